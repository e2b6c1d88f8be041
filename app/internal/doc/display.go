package doc

import (
	"slices"

	"wallgame/solver"
)

// A Display is what the user is looking at within one position. It is cleared when the position changes.
type Display struct {
	Trail       []solver.Rect // the rectangles that the user has opened in Explain, outermost first
	Selected    Maybe[solver.Cell]
	ChosenValue Maybe[int] // the moves that leave this value are highlighted
	Hints       int
	Why         bool // in a puzzle, show why the wrong move loses
	PlayOut     bool // in a puzzle, play on after the wrong move
}

// Focus returns the rectangle that Explain is showing as a game of its own. It returns an empty rectangle if the user
// has not opened one.
func (d Display) Focus() solver.Rect {
	if len(d.Trail) == 0 {
		return solver.Rect{}
	}
	return d.Trail[len(d.Trail)-1]
}

// SteppedInto returns d with r as its focus. The trail keeps only the rectangles that contain r.
func (d Doc) SteppedInto(r solver.Rect) Doc {
	first, last := corners(r)
	around := slices.DeleteFunc(slices.Clone(d.Trail), func(outer solver.Rect) bool {
		return outer == r || !outer.Contains(first) || !outer.Contains(last)
	})
	d.Display = Display{Trail: append(around, r)}
	return d
}

// corners returns the first and the last cell of r.
func corners(r solver.Rect) (first, last solver.Cell) {
	return solver.Cell{Row: r.Top, Col: r.Left}, solver.Cell{Row: r.Bottom - 1, Col: r.Right - 1}
}

// SteppedOut returns d with its trail cut back to the given number of rectangles. If the rectangle that the user leaves
// was cut off by a move, that move is selected again, so that they are back where they were.
func (d Doc) SteppedOut(steps int) Doc {
	if steps >= len(d.Trail) {
		return d
	}
	left := d.Trail[steps]
	d.Display = Display{Trail: append([]solver.Rect(nil), d.Trail[:steps]...)}
	open := []solver.Rect{d.Focus()}
	if steps == 0 {
		open = d.Game().Regions()
	}
	for _, piece := range open {
		for c := range d.Board.Unmarked(piece) {
			if pieces := piece.Split(c); slices.Contains(pieces[:], left) {
				d.Selected = Some(c)
			}
		}
	}
	return d
}

// Explaining returns d in Explain with c selected.
func (d Doc) Explaining(c solver.Cell) Doc {
	d.Screen, d.Display = Explain, Display{Selected: Some(c)}
	return d
}
