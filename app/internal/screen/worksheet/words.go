package worksheet

import (
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// The worksheet and its key.
var (
	msgSheetPrints = messages.New("Print gives six puzzles to a page, without the key. The QR code opens them on a phone.",
		"한 쪽에 퍼즐 여섯 개가 정답 없이 인쇄됩니다. QR 코드를 찍으면 휴대폰으로 풀 수 있습니다.")
	msgKeyIsHidden = messages.New("The key is left out of the screen, the printout and the link until you show it.",
		"정답을 보기 전까지는 화면과 인쇄물, 링크에 정답이 나오지 않습니다.")
	msgKeyAsk = messages.New(
		"The key shows every answer, so these puzzles will not count as solved. Do you want to see it?",
		"정답을 보면 이 퍼즐들은 푼 것으로 기록되지 않습니다. 볼까요?")
	msgPrint        = messages.New("Print", "인쇄")
	msgNewSheet     = messages.New("New puzzles", "새 퍼즐")
	msgPlayOnScreen = messages.New("Play on screen", "화면에서 풀기")
	msgDealAnother  = messages.New("New puzzles of this level", "이 난이도로 새 퍼즐")
	msgQRCode       = messages.New("QR code of these puzzles’ link", "이 퍼즐들의 링크 QR 코드")
	msgHideKey      = messages.New("Hide the key", "정답 숨기기")
	msgShowKey      = messages.New("Show the key", "정답 보기")
	msgMixed        = messages.New("Mixed", "섞어서")
	msgPupilName    = messages.New("Name:", "이름:")
	msgSheetTask    = messages.New(
		"You move first. On each board, circle the cell that wins.",
		"내가 먼저 둡니다. 판마다 이기는 칸에 동그라미를 치세요.")
	msgSheetWay = messages.New("Its wall cuts the board into up to four pieces, whose values cancel.",
		"그 칸의 벽은 판을 많게는 네 조각으로 나누고, 그 조각들의 값은 상쇄됩니다.")
	msgSheetTerms = messages.New("A line has all its empty cells in one row or one column, and twins are two pieces of one shape.",
		"막대는 빈칸이 모두 한 행이나 한 열에 있는 조각이고, 쌍둥이는 모양이 같은 두 조각입니다.")
	msgSheetCancel = messages.New("Cross out twins, pieces with no empty cell, each 0, and each two equal values. The move wins if nothing is left over.",
		"쌍둥이, 빈칸이 없는 조각, 값이 0인 조각, 값이 같은 두 조각을 지웁니다. 남는 것이 없으면 이기는 수입니다.")
	msgSheetHard = messages.New("Hard has shapes of four or five empty cells. Work out the value that each move in the shape leaves: the shape is worth the first number, from 0, that is missing. Together 1 and 2 make 3, so 1, 2 and 3 also cancel.",
		"어려움에는 빈칸이 네댓 개인 모양이 나옵니다. 그 모양 안의 각 수가 남기는 값을 구하면, 0부터 셀 때 처음 빠진 숫자가 그 모양의 값입니다. 1과 2를 합치면 3이므로 1, 2, 3도 한꺼번에 지웁니다.")
	msgPuzzleNumber = messages.New("{1}.", "{1}.")
	msgNumbered     = messages.New("{1}. {2}", "{1}. {2}")
	msgSheetKey     = messages.New("Wall Making Game: the key", "벽 만들기 게임: 정답")
	msgKeyLegend    = messages.New(
		"The star is the winning move. Beside each board are the pieces that it leaves, squeezed, with their values.",
		"별이 이기는 수입니다. 판 옆에는 그 수가 남기는 조각을 압축한 모양과 그 값이 있습니다.")
	msgItWins        = messages.New("It leaves 0: {1}.", "남는 값은 0입니다: {1}.")
	msgNoReadableWin = messages.New(
		"No move here can be read as winning. Any that wins has a star.",
		"모양만 보고 알 수 있는 이기는 수가 없습니다. 이기는 수가 있다면 별로 표시했습니다.")
)

var msgBoardInWords = messages.New("{1}, empty at {2}", "{1}, 빈칸은 {2}")

// sayBoardInWords describes a small board to someone who cannot see it.
func sayBoardInWords(b solver.Board) messages.Message {
	return msgBoardInWords.With(messages.BoardName.With(b.Height(), b.Width()), messages.EmptyCells(b))
}
