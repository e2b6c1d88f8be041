// Package advice puts the judge's findings into words, for the page and for wallcheck.
package advice

import (
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
)

// SanitizerFlags go after [Sanitizers]. They have no comma, which PowerShell would take for its own.
const SanitizerFlags = "-g -fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all"

// For returns the advice that a report calls for, the most important first.
func For(r judge.Report) (advice []messages.Message) {
	add := func(applies bool, m messages.Message) {
		if applies {
			advice = append(advice, m)
		}
	}
	add(r.OtherCase != "", notExact.With("“"+r.OtherCase+"”"))
	add(r.Mistake == judge.Flaky, runAgain.With(Did(r.Other)))
	add(r.Mistake != "", Mistakes[r.Mistake])
	for _, trait := range r.Shared {
		add(true, sayTrait(trait, r.Above))
	}
	add(r.Mistake == "" && r.Failure != nil && r.Failure.Got.Kind == judge.Unreadable, printOnly)
	add(r.WinnersRight, winnersRight)
	add(r.StopsAt32, stopsAt32)
	add(r.Passed() && !r.ByValue, printValues)
	return advice
}

var (
	notExact = messages.New(
		"The judge wants exactly First or Second, but your program printed {1}.",
		"채점기는 정확히 First 또는 Second를 요구하는데, 출력은 {1}입니다.")
	printValues = messages.New(
		"For a far stricter test, print the Grundy value in place of First or Second, and run it again.",
		"First나 Second 대신 그런디 수를 출력해서 다시 실행하면 훨씬 엄격하게 검사합니다.")
	Sanitizers = messages.New(
		"An overrun array can still give right answers. In C or C++, build with these flags and run it again:",
		"배열 범위를 벗어나도 답은 맞을 수 있습니다. C나 C++라면 다음 옵션으로 빌드해서 다시 실행해 보세요:")
	runAgain  = messages.New("On another run of the same board, {1}.", "같은 판을 다시 실행했을 때는 {1}.")
	printOnly = messages.New(
		"Print only First or Second, or only the Grundy value. Standard error is free for anything else.",
		"First나 Second, 또는 그런디 수만 출력하세요. 그 밖의 내용은 표준 오류로 보내면 됩니다.")
	allHave  = messages.New("Every board that fails has {1}.", "틀리는 판의 공통점: {1}.")
	checkMex = messages.New(
		"{1} That need not be your program’s limit: the fault may start at far lower values. "+
			"Check the size of the mex’s array and the bound of its loop; 512 is enough for any 20×20 board.",
		"{1} 이 수가 프로그램의 한계라는 뜻은 아닙니다. 훨씬 작은 값부터 틀릴 수도 있습니다. mex 배열의 크기와 반복문의 범위를 확인하세요. 20×20 판까지는 512면 충분합니다.")
	winnersRight = messages.New(
		"Each number gives the right winner, but a number is compared as the Grundy value.",
		"숫자가 가리키는 승자는 모두 맞지만, 숫자는 그런디 수로 비교합니다.")
	stopsAt32 = messages.New(
		"That is one of the first boards on which a value reaches 32. "+
			"If the mex is kept in a 32-bit mask, the search for a clear bit may never end.",
		"값이 처음 32에 이르는 판입니다. mex를 32비트 마스크로 구한다면 빈 비트를 찾는 반복이 끝나지 않을 수 있습니다.")
	// traits names what failing boards can share. The gap is for the report's Above.
	traits = map[judge.Trait]messages.Message{
		judge.OneLine:   messages.New("a single row or column", "한 행 또는 한 열짜리"),
		judge.Tall:      messages.New("more rows than columns", "행이 열보다 많음"),
		judge.Wide:      messages.New("more columns than rows", "열이 행보다 많음"),
		judge.NonSquare: messages.New("a height that differs from its width", "높이와 너비가 다름"),
		judge.FullSide:  messages.New("a side of 20", "한 변이 20"),
		judge.HighValues: messages.New(
			"a rectangle whose Grundy value is above {1}",
			"그런디 수 {1} 초과인 직사각형이 있음"),
	}
	// signals is keyed by a shell's status for each: 128 and the number that Linux and macOS share.
	signals = map[int]messages.Message{
		132: messages.New(
			"illegal instruction: usually a function that ends without its return",
			"잘못된 명령어: 주로 return 없이 끝나는 함수"),
		134: messages.New(
			"aborted: usually a failed assertion, an uncaught exception or an overrun array",
			"중단됨: 주로 assert 실패, 잡지 않은 예외, 배열 범위 초과"),
		136: messages.New(
			"floating point exception: usually a division by zero",
			"산술 예외: 주로 0으로 나누기"),
		137: messages.New("killed: usually for taking too much memory", "강제 종료: 주로 메모리 초과"),
		139: messages.New(
			"segmentation fault: usually an index out of range, or a recursion that never ends",
			"세그멘테이션 오류: 주로 배열 범위 초과나 끝나지 않는 재귀"),
		141: messages.New(
			"broken pipe: usually far more output than one answer",
			"파이프 끊김: 주로 답 하나보다 훨씬 많은 출력"),
	}
	printed        = messages.New("the program printed “{1}”", "출력은 “{1}”입니다")
	printedNothing = messages.New("the program printed nothing", "아무것도 출력하지 않았습니다")
	crashed        = messages.New("the program crashed", "프로그램이 비정상 종료했습니다")
	crashedWith    = messages.New(
		"the program crashed with status {1}",
		"프로그램이 종료 코드 {1}번으로 비정상 종료했습니다")
	crashedBy  = messages.New("{1} ({2})", "{1}({2})")
	timedOut   = messages.New("the program ran out of time", "제한 시간 안에 끝나지 않았습니다")
	overMemory = messages.New("the program took too much memory", "메모리를 너무 많이 썼습니다")
)

// sayTrait returns the message for a trait of every failing board.
func sayTrait(t judge.Trait, above int) messages.Message {
	m := allHave.With(traits[t].With(above))
	if t == judge.HighValues {
		return checkMex.With(m)
	}
	return m
}

// Did returns the clause that says what a program did on a board.
func Did(a judge.Answer) messages.Message {
	switch {
	case a.Kind == judge.Silent:
		return printedNothing
	case a.Kind == judge.Crashed && !signals[a.Status].IsZero():
		return crashedBy.With(crashedWith.With(a.Status), signals[a.Status])
	case a.Kind == judge.Crashed && a.Status != 0:
		return crashedWith.With(a.Status)
	case a.Kind == judge.Crashed:
		return crashed
	case a.Kind == judge.TimedOut:
		return timedOut
	case a.Kind == judge.OverMemory:
		return overMemory
	}
	return printed.With(a.Text)
}

// Mistakes says what each mistake is, and what to change. The checker sees only answers, and
// never the code, so for a mistake in the algorithm it claims no more than that they match.
var Mistakes = map[judge.Mistake]messages.Message{
	judge.WinLose: messages.New(
		"The answers match this mistake: keeping only 0 or 1 for each rectangle. Two pieces that are both wins "+
			"cancel only when their Grundy values are equal, so store the whole Grundy value: "+
			"the least number that no move leaves (the mex).",
		"답이 직사각형마다 0 또는 1만 저장하는 실수와 일치합니다. 이기는 조각 두 개는 그런디 수가 같을 때만 상쇄됩니다. 어떤 수를 두어도 나오지 않는 가장 작은 값(mex)인 그런디 수를 그대로 저장하세요."),
	judge.Sum: messages.New(
		"The answers match this mistake: adding or ORing the four pieces, so that two of equal value never cancel. "+
			"Combine their Grundy values with XOR (^).",
		"답이 네 조각의 값을 더하거나 OR로 합치는 실수와 일치합니다. 그러면 값이 같은 두 조각이 상쇄되지 않습니다. 조각들의 그런디 수를 XOR(^)로 합치세요."),
	judge.StopsAtMarks: messages.New(
		"The answers match this mistake: stopping a wall at a marked cell. Let the wall run through marked cells, "+
			"to another wall or the edge, so that every move cuts its rectangle into four.",
		"답이 표시된 칸에서 벽을 멈추는 실수와 일치합니다. 벽이 표시된 칸을 지나 기존 벽이나 판의 끝까지 뻗게 해서, 한 수가 직사각형을 네 조각으로 나누도록 하세요."),
	judge.WholeLines: messages.New(
		"The answers match this mistake: letting a wall cross another, so that a move takes its whole row and column. "+
			"Stop each wall at the first one it meets, so that a move changes only its own rectangle.",
		"답이 벽이 기존 벽을 넘어가서 그 행과 열 전체를 없애는 실수와 일치합니다. 벽이 처음 만나는 기존 벽에서 멈추게 해서, 한 수가 자기 직사각형만 바꾸도록 하세요."),
	judge.IgnoresMarks: messages.New(
		"The answers match this mistake: letting a player pick a marked cell. "+
			"Skip each cell that holds a capital X when you try the moves.",
		"답이 표시된 칸도 고를 수 있게 하는 실수와 일치합니다. 둘 수 있는 칸을 살펴볼 때 대문자 X가 있는 칸은 건너뛰세요."),
	judge.Mask32: messages.New(
		"The answers match this mistake: finding the mex in a 32-bit mask, whose shift wraps round once a value "+
			"reaches 32. Values on a 20×20 board reach at least 56, so use an array of 512 flags or a bitset.",
		"답이 mex를 32비트 마스크로 구하는 실수와 일치합니다. 값이 32 이상이면 시프트가 한 바퀴 돌아 버리는데, 20×20 판에서는 값이 적어도 56까지 나옵니다. "+
			"크기가 512인 배열이나 bitset을 사용하세요."),
	judge.Inverted: messages.New(
		"The answers match this mistake: swapping First and Second. "+
			"Print Second when the whole board’s Grundy value is 0, and First otherwise.",
		"답이 First와 Second를 반대로 출력하는 실수와 일치합니다. 판 전체의 그런디 수가 0이면 Second, 아니면 First를 출력하세요."),
	judge.NoAnswer: messages.New(
		"Your program answers no board at all, so the fault is probably in how it is run. The usual causes are a "+
			"file such as input.txt or output.txt in place of standard input and output (freopen), a wrong path, a "+
			"missing argument, a Java class that is not found (java -cp FOLDER Main), "+
			"and printing more than the answer.",
		"프로그램이 어떤 판에도 답하지 않으므로 실행 방법에 문제가 있을 가능성이 큽니다. 흔한 원인은 표준 입출력 대신 input.txt나 output.txt 같은 파일을 쓰는 "+
			"경우(freopen), 잘못된 경로, 빠진 인자, 찾을 수 없는 Java 클래스(java -cp 폴더 Main), 답 이외의 출력입니다."),
	judge.AlwaysFirst: messages.New(
		"Your program answers First on every board, so it probably does not read its input. "+
			"Read the board from standard input, and remove any freopen or file such as input.txt.",
		"프로그램이 모든 판에 First라고 답하므로 입력을 읽지 않는 것 같습니다. 판을 표준 입력에서 읽고, freopen이나 input.txt 같은 파일은 없애세요."),
	judge.AlwaysSecond: messages.New(
		"Your program answers Second on every board, so it probably does not read its input. "+
			"Read the board from standard input, and remove any freopen or file such as input.txt.",
		"프로그램이 모든 판에 Second라고 답하므로 입력을 읽지 않는 것 같습니다. 판을 표준 입력에서 읽고, freopen이나 input.txt 같은 파일은 없애세요."),
	judge.Flaky: messages.New(
		"Your program answers one board in two ways. Look for uninitialised memory, "+
			"such as a local array that is never cleared, and for an index outside its array.",
		"프로그램이 같은 판에 서로 다른 답을 냅니다. 값을 채우지 않은 지역 배열처럼 초기화하지 않은 메모리나, 배열 범위를 벗어난 인덱스를 찾아보세요."),
}
