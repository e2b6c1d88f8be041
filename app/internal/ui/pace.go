package ui

import (
	"time"

	"wallgame/solver"
)

// A change to a quick board is usually answered within a frame, so drawing waits
// up to answerHold and shows both at once. It also waits, up to pressHold, for the
// click of a press that has left a field: what the field then reports could move
// the button from under the pointer.
const (
	answerHold = 25 * time.Millisecond
	pressHold  = time.Second
)

func quick(b solver.Board) bool { return b.Height()*b.Width() <= 32*32 }
