package check

import "wallgame/app/internal/messages"

// The screen, and a run over the pack.
var (
	msgCheck   = messages.New("Check my solution", "내 풀이 검사")
	msgCheckIs = messages.New(
		"Find a small board that your program gets wrong.",
		"내 프로그램이 틀리는 작은 판을 찾아 줍니다.")
	msgWholePack = messages.New("The thorough way: the whole pack", "꼼꼼한 방법: 테스트 묶음 전체")
	msgGetPack   = messages.New(
		"1. Unzip the {1} test boards beside your program",
		"1. 테스트 판 {1}개를 프로그램 옆에 압축 해제하세요")
	msgDownload    = messages.New("Download the pack", "테스트 묶음 받기")
	msgRunPack     = messages.New("2. Run one line in that folder", "2. 그 폴더에서 한 줄을 실행하세요")
	msgRunCommand  = messages.New("The command that runs your program", "내 프로그램의 실행 명령")
	msgPosix       = messages.New("Linux, macOS (bash, zsh, fish)", "리눅스, 맥 (bash, zsh, fish)")
	msgPowerShell  = messages.New("Windows (PowerShell)", "윈도우 (PowerShell)")
	msgLineCopied  = messages.New("Command line copied.", "명령줄을 복사했습니다.")
	msgPasteOutput = messages.New("3. Paste what it prints", "3. 출력을 붙여넣으세요")
	msgOutputIs    = messages.New(
		"One answer a line, in pack order, works too. Nothing is uploaded.",
		"판 순서대로 한 줄에 답 하나씩 넣어도 됩니다. 아무것도 업로드하지 않습니다.")
	msgCopyBoard = messages.New("Copy board", "판 복사")
	msgLongText  = messages.New(
		"All {1} KiB were read. The text is just too long to show here.",
		"텍스트 {1} KiB를 모두 읽었습니다. 너무 길어서 여기에 표시하지 않을 뿐입니다.")
	msgTextSize  = messages.New("{1} KiB read", "{1} KiB 읽음")
	msgWallcheck = messages.New(
		"With Go and this site’s source code, the wallcheck command does all three steps. "+
			"It also tries more boards, shrinks a failure, and measures time and memory.",
		"Go와 이 사이트의 소스 코드가 있다면 wallcheck 명령 하나로 세 단계를 모두 할 수 있습니다. 더 많은 판을 시험하고, 틀린 판을 작게 줄이고, 시간과 메모리도 잽니다.")
	msgClosed    = messages.New("{1} (closed)", "{1} (서비스 종료)")
	msgNoFailure = messages.New("No failure on {1} boards", "판 {1}개에서 틀린 곳이 없습니다")
	msgPassed    = messages.New(
		"There was no failure on {1} boards, which is no proof that the solution is right. "+
			"Time and memory were not measured.",
		"판 {1}개에서 틀린 곳이 없었지만, 풀이가 옳다는 증명은 아닙니다. 시간과 메모리는 재지 않았습니다.")
	msgCompilerFlags = messages.New("Compiler flags", "컴파일 옵션")
	msgOtherCase     = messages.New("The winners are right, but the spelling is not", "승자는 맞지만 대소문자가 틀립니다")
	msgTwoRuns       = messages.New(
		"Lines {1} and {2} are from different runs. If you changed the program between them, paste only the last run.",
		"{1}번째 줄과 {2}번째 줄은 서로 다른 실행의 결과입니다. 그 사이에 프로그램을 고쳤다면 마지막 실행 결과만 붙여넣으세요.")
	msgNotABoard  = messages.New("No board is to blame", "판의 문제가 아닙니다")
	msgNotRun     = messages.New("Your program was not run", "프로그램이 실행되지 않았습니다")
	msgPartialRun = messages.New(
		"Answers for only {1} of {2} boards",
		"판 {2}개 가운데 {1}개에만 답이 있습니다")
	msgNotJudged    = messages.New("The output cannot be judged", "출력을 채점할 수 없습니다")
	msgSeeStep3     = messages.New("Step 3 says why.", "이유는 3단계에 나와 있습니다.")
	msgOnFirst      = messages.New("On the first board, {1}.", "첫 판에서 {1}.")
	msgItsErrors    = messages.New("Its standard error ends with:", "표준 오류의 마지막 부분:")
	msgScrolledAway = messages.New(
		"The text starts at board {1}, so the first boards have probably scrolled away. "+
			"Add > out.txt to the line, and paste that file.",
		"텍스트가 {1}번 판부터 시작합니다. 앞부분이 화면 위로 밀려난 것 같습니다. 명령줄 끝에 > out.txt를 붙여 실행하고 그 파일을 붙여넣으세요.")
	msgBoardFails  = messages.New("Board {1} is the smallest that fails", "틀리는 가장 작은 판은 {1}번입니다")
	msgBoardVaries = messages.New(
		"Board {1} gets two different answers",
		"{1}번 판에서 답이 두 가지로 나옵니다")
	msgExpectedGot = messages.New("Expected {1}, got {2}.", "정답은 {1}, 출력은 {2}입니다.")
	msgExpectedBut = messages.New("Expected {1}, but {2}.", "정답은 {1}인데 {2}.")
	msgLineLimit   = messages.New(
		"The line allows {1} seconds for a board.",
		"이 명령줄은 판 하나에 {1}초를 줍니다.")
	msgSeeError = messages.New(
		"To see the error, run your program with {1}.in as its input.",
		"오류 내용은 프로그램에 {1}.in 파일을 입력으로 주어 실행하면 볼 수 있습니다.")
	msgExplainRect  = messages.New("Explain this rectangle", "이 직사각형 해설 보기")
	msgFailureCount = messages.New(
		"{1} of {2} boards fail. The smallest is {3}.in.",
		"판 {2}개 가운데 {1}개에서 틀립니다. 가장 작은 판은 {3}.in입니다.")
	msgPackSent   = messages.New("Look for {1} in your downloads.", "다운로드 폴더에서 {1} 파일을 찾으세요.")
	msgPackFailed = messages.New(
		"The pack could not be fetched. Check your connection.",
		"테스트 묶음을 가져오지 못했습니다. 연결을 확인하세요.")
)
