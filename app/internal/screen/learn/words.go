package learn

import (
	_ "embed"

	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// The lesson's steps. The tests check what they claim.
var (
	msgPiecesShown = T(
		"No later wall can leave its piece, so each piece is a separate little game. On your turn you move in one of them.")
	msgCopyTask = T(
		"The two sides were twins, exactly alike, until the opponent took the bottom right corner of one. Take the bottom right corner of the other, and keep copying.")
	msgSumShown = T(
		"Those two pieces were a win for you. The two that you left each win alone too, but together they lose. So a piece needs a number.")
	msgValueTask = T(
		"A piece has a value: 0 with no empty cell, 1 with just one. Each cell here shows the value that a move there leaves. Counting from 0, which number is the first that no cell shows?")
	msgValueShown = T(
		"That first gap is this piece’s own value, or Grundy value: 2. Every value is found that way. Any above 0 is a win, because some move leaves 0.")
	msgXORTask = T(
		"Split each piece’s value into 1s, 2s and 4s, so 3 is 2\u00a0+\u00a01. Equal parts cancel in pairs, like twins. What remains of 1, 2 and 3?")
	msgMethodTask = T(
		"Point at a cell, or tap it once, to see the values that it would leave. Play one that leaves an XOR of 0, and keep doing so until you win.")
)

// The lesson's second part, which needs no more of the first than the rules.
var (
	msgSqueezeTask = T(
		"Point at a cell, or tap it once: the pieces it would leave show under the board, without rows and columns that have only marks. Leave this shape.")
	msgSqueezeShown = T(
		"The outlined piece looks big, but squeezed it is a small L. Only that shape counts, however it is turned or flipped.")
	msgLinesTask = T(
		"A line is a piece whose empty cells share one row or column. One cell is a line too. One move uses up a line. Leave just two lines, then win.")
	msgLinesShown = T(
		"Your first move left these two lines: the opponent took one, and you the other. A line is worth 1, and two equal values cancel to 0. Leave 0 and you win.")
	msgTwinsTask = T(
		"Two pieces that squeeze to the same shape are twins. Find the move that leaves twins. Then answer each move with the same move in the other twin.")
	msgWorthTitle = T("Shapes worth {1}")
	msgTwoTask    = T(
		"The L and the V are worth 2, which only another 2 cancels. Leave an L and a V. If the reply clears one, clear the other; if it leaves a line, leave a line.")
	msgTwoShown = T(
		"2 and 2 make 0. Those are all six small shapes. The Shapes button shows them, in puzzles too, and looking is no hint.")
	msgCrossOutShown = T(
		"The 0 goes, the two 1s cancel, and 2 is left over. So this move loses. A move wins only if nothing is left over.")
	msgEasyTask = T(
		"Don’t guess: search. Point at the empty cells one by one, or tap each once, row by row: the winning cell can be anywhere. Each is read for you here.")
	msgMediumTask = T(
		"Search row by row again. Pass over a cell that leaves a big piece. For the others you get the values, and you do the crossing out.")
	msgMediumShown = T(
		"Point, pass over big pieces, cross out, and play when nothing is left over. Do that on every move. The Puzzle tab starts at Easy; the daily puzzle is Hard at weekends.")
)

// Around those steps.
var msgCrossOutHere = T(
	"These pieces are small enough. Cross out twins, 0s and pairs of equal values. Play here only if nothing is left over.")
