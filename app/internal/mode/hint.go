package mode

import (
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

const hintSteps = 3

// hintAt returns a part of the board that holds c. It narrows with the step: a
// quarter of the board, the row within it, the cell.
func hintAt(b solver.Board, c solver.Cell, step int) (r solver.Rect, words messages.Message) {
	r.Top, r.Bottom = halfWith(c.Row, b.Height())
	r.Left, r.Right = halfWith(c.Col, b.Width())
	if step == 1 {
		return r, messages.HintArea.With(messages.RectName(r))
	}
	if r.Top, r.Bottom = c.Row, c.Row+1; step == 2 {
		return r, messages.HintRow.With(r.Bottom)
	}
	r.Left, r.Right = c.Col, c.Col+1
	return r, messages.HintWins.With(messages.CellName(c))
}

// halfWith returns the half of 0 to n that holds i. Both halves have an odd middle.
func halfWith(i, n int) (lo, hi int) {
	if half := (n + 1) / 2; i >= half {
		return n - half, n
	}
	return 0, (n + 1) / 2
}
