package messages

import "wallgame/solver"

// The worksheet and its key.
var (
	Worksheet   = say("Worksheet", "활동지")
	ToWorksheet = say("A worksheet to print", "인쇄용 활동지")
	SheetPrints = say("The puzzles print on one page, and the key on a second. The link opens this same sheet.",
		"첫 쪽에는 퍼즐이, 둘째 쪽에는 정답이 인쇄됩니다. 링크를 열면 같은 활동지가 나옵니다.")
	KeyIsHidden = say("The key is left out of the screen, the printout and the link until you show it.",
		"정답을 보기 전까지는 화면과 인쇄물, 링크에 정답이 나오지 않습니다.")
	Print    = say("Print", "인쇄")
	NewSheet = say("New puzzles", "새 퍼즐")
	HideKey  = say("Hide the key", "정답 숨기기")
	ShowKey  = say("Show the key", "정답 보기")
	Mixed    = say("Mixed", "섞어서")

	PupilName = say("Name:", "이름:")
	SheetTask = say("You move first. On each board, circle the cell that wins.", "내가 먼저 둡니다. 판마다 이기는 칸에 동그라미를 치세요.")
	SheetWay  = say("A move cuts the board into up to four pieces. It wins if their values cancel, leaving 0.",
		"한 수를 두면 판이 많게는 네 조각으로 나뉩니다. 조각들의 값이 상쇄되어 0이 되면 이깁니다.")
	PuzzleNumber = say("{1}.", "{1}.")
	Numbered     = say("{1}. {2}", "{1}. {2}")

	SheetKey      = say("Wall Making Game: the key", "벽 만들기 게임: 정답")
	KeyLegend     = say("The star is the winning move. Beside each board are the pieces that it leaves, squeezed, with their values.", "별이 이기는 수입니다. 판 옆에는 그 수가 남기는 조각을 줄인 모양과 그 값이 있습니다.")
	ItWins        = say("It leaves 0: {1}.", "남는 값은 0입니다: {1}.")
	NoReadableWin = say("No move here can be read as winning.", "이 판에는 모양만 보고 알 수 있는 이기는 수가 없습니다.")
)

var boardInWords = say("{1}, empty at {2}", "{1}, 빈칸은 {2}")

// BoardInWords describes a small board to someone who cannot see it.
func BoardInWords(b solver.Board) Message {
	return boardInWords.With(BoardName.With(b.Height(), b.Width()), emptyCells(b))
}
