package edit

import (
	"strconv"

	"wallgame/app/internal/game/puzzle"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// Making a puzzle.
var (
	msgMakePuzzle       = messages.New("Make it a puzzle", "퍼즐로 만들기")
	msgAnotherPuzzle    = messages.New("Another puzzle", "다른 퍼즐")
	msgTryIt            = messages.New("Try it", "풀어 보기")
	msgSendPuzzle       = messages.New("Send as a puzzle", "퍼즐로 보내기")
	msgLevelToMake      = messages.New("Level to make", "만들 난이도")
	msgTitle            = messages.New("Title of this puzzle (optional)", "이 퍼즐의 제목 (선택)")
	msgInvitation       = messages.New("Can you find the winning move?", "이기는 수를 찾을 수 있나요?")
	msgPuzzleLinkCopied = messages.New("Puzzle link copied ({1}).", "퍼즐 링크를 복사했습니다({1}).")
	msgLinkCopied       = messages.New("Puzzle link copied.", "퍼즐 링크를 복사했습니다.")
	msgPuzzleOf         = []messages.Message{
		messages.New("An Easy puzzle", "쉬움 퍼즐"), messages.New("A Medium puzzle", "보통 퍼즐"), messages.New("A Hard puzzle", "어려움 퍼즐"),
	}
	msgDecisions  = messages.Counted("1 move deep", "{1} moves deep", "깊이 {1}수")
	msgWinsAs     = messages.New("After the star, {1}.", "별에 두면 {1}.")
	msgNotAPuzzle = messages.New("Not a puzzle yet", "아직 퍼즐이 아닙니다")
	msgFlaws      = map[puzzle.Flaw]messages.Message{
		puzzle.NoWin:    messages.New("Second wins, so there is no first move to find.", "후공이 이기므로 찾을 첫 수가 없습니다."),
		puzzle.ManyWins: messages.New("Several moves win, and a puzzle has just one.", "이기는 수가 여럿입니다. 퍼즐에는 하나만 있어야 합니다."),
		puzzle.TooPlain: messages.New("The winning move leaves too little to think about.", "이기는 수가 남기는 조각이 너무 적어 생각할 것이 없습니다."),
		puzzle.Unreadable: messages.New(
			"One move wins, but nobody could see why by eye.",
			"이기는 수는 하나지만 눈으로는 알 수 없습니다."),
	}
	msgChanged = messages.Counted(
		"The outlined cell was changed. Undo takes that back.",
		"The {1} outlined cells were changed. Undo takes that back.",
		"테두리 친 {1}칸을 바꾸었습니다. 실행 취소로 되돌릴 수 있습니다.")
	msgIsPuzzleAlready = messages.New(
		"It is {1} already. For another, change some cells or the level.",
		"이미 난이도가 {1}입니다. 다른 퍼즐을 만들려면 칸이나 난이도를 바꾸세요.")
	msgFoundNone = messages.New(
		"No {1} puzzle was found near this board. Try again, or try another level or size.",
		"이 판과 가까운 {1} 퍼즐을 찾지 못했습니다. 다시 해 보거나 난이도나 크기를 바꾸세요.")
	msgCannotMake = messages.New(
		"Puzzles are made from boards with sides of {1} to {2}.",
		"퍼즐은 한 변이 {1}칸부터 {2}칸까지인 판으로 만듭니다.")
)

// What each toggle would do.
var (
	msgShowToggles   = messages.New("Show where marking or unmarking would…", "한 칸을 바꾸면…")
	msgFlipTheWinner = messages.New("change the winner", "승자가 바뀌는 칸")
	msgGiveAPuzzle   = messages.New("give a puzzle", "퍼즐이 되는 칸")
	msgToggleCell    = messages.New("toggle {1}", "{1} 바꾸기")
	msgNoFlips       = messages.New("No single toggle changes the winner.", "한 칸만 바꾸어서는 승자가 바뀌지 않습니다.")
	msgNoPuzzles     = messages.New("No single toggle gives a puzzle.", "한 칸만 바꾸어서는 퍼즐이 되지 않습니다.")
	msgFlips         = messages.Counted("◆ 1 toggle changes the winner.", "◆ {1} toggles change the winner.", "◆ 바꾸면 승자가 바뀌는 칸 {1}개")
	msgPuzzles       = messages.Counted("◆ 1 toggle gives a puzzle.", "◆ {1} toggles give a puzzle.", "◆ 바꾸면 퍼즐이 되는 칸 {1}개")
)

// The set.
var (
	msgYourSet     = messages.New("Your set: {1} of {2}", "내 세트: {1}/{2}")
	msgSendSet     = messages.New("Send the set", "세트 보내기")
	msgPrintSet    = messages.New("Worksheet", "활동지")
	msgEmptySet    = messages.New("Remove all", "모두 빼기")
	msgAddAll      = messages.New("Add all to the set", "모두 세트에 담기")
	msgMoveEarlier = messages.New("Move board {1} up", "{1}번 판을 앞으로")
	msgRemove      = messages.New("Remove board {1}", "{1}번 판 빼기")
	msgRemoved     = messages.New("Removed from the set.", "세트에서 뺐습니다.")
	msgSetCopied   = messages.Counted("Link to 1 puzzle copied.", "Link to all {1} puzzles copied.", "퍼즐 {1}개가 담긴 링크를 복사했습니다.")
)

// Edit.
var (
	msgEditTip = messages.New(
		"Click a cell to mark or unmark it, or drag.",
		"칸을 눌러 표시하거나 끌어서 칠하세요.")
	msgEditTipTouch = messages.New("Tap a cell to mark or unmark it.", "칸을 눌러 표시하거나 지우세요.")
	msgEditClears   = messages.Counted(
		"Editing clears the move played; Undo brings it back.",
		"Editing clears the {1} moves played; Undo brings them back.",
		"편집하면 지금까지 둔 {1}수가 지워집니다. 실행 취소로 되살릴 수 있습니다.")
	msgClear     = messages.New("Clear", "모두 지우기")
	msgTurn      = messages.New("Turn", "돌리기")
	msgFlip      = messages.New("Flip", "뒤집기")
	msgMoreEdits = messages.New("Turn, flip, examples and more", "돌리기, 뒤집기, 예제 등")
	msgInvert    = messages.New("Invert", "반전")
	msgRandom    = messages.New("Random", "무작위")
	msgHeight    = messages.New("Height", "높이")
	msgWidth     = messages.New("Width", "너비")
	msgExamples  = messages.New("Examples", "예제")
	msgChoose    = messages.New("Choose…", "고르기…")
	msgBoardText = messages.New("Judge text", "채점 입력 형식")
	msgDensity   = messages.New("Random marks {1}% of the cells", "무작위로 표시할 칸의 비율: {1}%")
	msgForSecond = messages.New(
		"Random makes a board that Second wins (up to {1}×{1})",
		"후공이 이기는 판 만들기 (최대 {1}×{1})")
	msgOpenFile = messages.New("Open a file…", "파일 열기…")
	msgOrPaste  = messages.New(
		"You can also paste or drop a board anywhere.",
		"페이지 어디에나 판을 붙여넣거나 파일을 끌어다 놓아도 됩니다.")
	msgSearching  = messages.New("Searching…", "찾는 중…")
	msgTried      = messages.Counted("1 board tried", "{1} boards tried", "판 {1}개를 확인했습니다")
	msgNotTheText = messages.New(
		"The text has an error, and is not read until that is mended.",
		"텍스트에 오류가 있어 고칠 때까지 읽지 않습니다.")
	msgPaste   = messages.New("Paste", "붙여넣기")
	msgUnshown = messages.New(
		"The text is too long to show, so this is only the board on screen.",
		"텍스트가 너무 길어서 화면의 판만 보여 줍니다.")
	msgShowLines    = messages.New("Show the lines", "해당 줄 보기")
	msgListReplaced = messages.New(
		"The paste replaced your boards. Undo brings them back.",
		"붙여넣은 내용으로 바꾸었습니다. 실행 취소로 되돌릴 수 있습니다.")
	msgCopyAnswers   = messages.New("Copy all answers", "답 모두 복사")
	msgSolvingAll    = messages.New("Solving {1} boards…", "판 {1}개를 푸는 중…")
	msgAnswersCopied = messages.New(
		"{1} answers copied, one a line.",
		"답 {1}개를 한 줄에 하나씩 복사했습니다.")
	// No name tells who wins, as the answer may be hidden.
	msgExampleOneMove = messages.New("The opening 6×6", "처음의 6×6")
	msgExampleMirror  = messages.New("A symmetric 7×7", "대칭인 7×7")
	msgExampleEmpty   = messages.New("Empty 10×10", "빈 10×10")
	msgExampleSecond  = messages.New("A rare 12×12", "보기 드문 12×12")
	msgExampleJudge   = messages.New("The judge’s largest, 20×20", "문제의 최대 크기, 20×20")
	msgExampleLargest = messages.New("Empty 64×64", "빈 64×64")
)

// Things that go wrong.
var (
	msgTooBigToOrder = messages.New(
		"Boards that Second wins are made up to {1}×{1}. Make the board smaller first.",
		"후공이 이기는 판은 {1}×{1}까지만 만들 수 있습니다. 먼저 판을 줄이세요.")
	msgMendInEdit = messages.New(
		"{1} The text is in Edit, to be mended.",
		"{1} 텍스트는 편집 모드에서 고칠 수 있습니다.")
	msgAtPlace = messages.New("Line {1}, column {2}: {3}", "{1}번째 줄 {2}번째 글자: {3}")
	msgNoBoard = messages.New("There is no board in the text.", "텍스트에 판이 없습니다.")
	msgBadSide = messages.New("a side is 1 to {1} cells.", "한 변은 1칸부터 {1}칸까지입니다.")
	msgBadCell = messages.New(
		"{1} is not a cell. Write . for an empty cell and X for a mark.",
		"{1} 문자는 칸이 아닙니다. 빈칸은 ‘.’, 표시는 ‘X’로 적으세요.")
	msgHashCell = messages.New(
		"'#' could be a mark or a wall. Write X for a mark.",
		"'#' 문자는 표시인지 벽인지 알 수 없습니다. 표시는 ‘X’로 적으세요.")
	msgBlankCell = messages.New(
		"a cell is left blank. Write . for an empty cell.",
		"비워 둔 칸이 있습니다. 빈칸은 ‘.’으로 적으세요.")
	msgRowLength = messages.Counted(
		"this row has 1 cell, not {2}.",
		"this row has {1} cells, not {2}.",
		"이 행은 {2}칸이어야 하는데 {1}칸입니다.")
	msgMissingRows = messages.Counted(
		"1 row promised, {2} found.",
		"{1} rows promised, {2} found.",
		"행이 {1}개여야 하는데 {2}개뿐입니다.")
	msgExtraRow = messages.New(
		"this is row {1}, but the size promised {2}.",
		"행이 {2}개여야 하는데 {1}번째 행이 있습니다.")
	msgSwappedSize = messages.New(
		"height and width look swapped. The height comes first.",
		"높이와 너비가 바뀐 것 같습니다. 높이를 먼저 적으세요.")
	msgNotUTF8 = messages.New(
		"this may be a row, but it is in another encoding. Save the file as UTF-8.",
		"행인 것 같지만 인코딩이 다릅니다. 파일을 UTF-8로 저장하세요.")
	msgDoubtfulRow = messages.New(
		"{1} is not a cell, so this may be a damaged row. Mend it, or put the height and width above the board.",
		"{1} 문자는 칸이 아니므로 손상된 행일 수 있습니다. 고치거나, 판 위에 높이와 너비를 적으세요.")
	msgOnlyMarks = messages.New(
		"these rows have only marks and no size, so a blank may be a cell. Write . for an empty cell, and put the height and width above the board.",
		"표시만 있고 크기가 없어서 공백이 칸일 수도 있습니다. 빈칸은 ‘.’으로 적고, 판 위에 높이와 너비를 적으세요.")
	msgNeedsSize = messages.New(
		"these rows can be read in more than one way. Put the height and width above each board.",
		"이 행들은 여러 가지로 읽을 수 있습니다. 판마다 위에 높이와 너비를 적으세요.")
)

// sayParseError returns the message for a refused text.
func sayParseError(e *solver.ParseError) messages.Message {
	cause := map[solver.ErrorKind]messages.Message{
		solver.NoBoard:     msgNoBoard,
		solver.TooLong:     messages.TooLong,
		solver.BadSide:     msgBadSide.With(solver.MaxSide),
		solver.BadCell:     msgBadCell.With(strconv.QuoteRune(e.Char)),
		solver.BlankCell:   msgBlankCell,
		solver.RowLength:   msgRowLength.With(e.Got, e.Want),
		solver.MissingRows: msgMissingRows.With(e.Want, e.Got),
		solver.ExtraRow:    msgExtraRow.With(e.Want+1, e.Want),
		solver.SwappedSize: msgSwappedSize,
		solver.NeedsSize:   msgNeedsSize,
		solver.NotUTF8:     msgNotUTF8,
		solver.DoubtfulRow: msgDoubtfulRow.With(strconv.QuoteRune(e.Char)),
		solver.OnlyMarks:   msgOnlyMarks,
	}[e.Kind]
	if e.Kind == solver.BadCell && e.Char == '#' {
		cause = msgHashCell
	}
	if e.Line == 0 {
		return cause
	}
	return msgAtPlace.With(e.Line, e.Column, cause)
}
