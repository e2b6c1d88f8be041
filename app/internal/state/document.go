// Package state holds what the user has done, as values: the document, the game
// that follows from it, and the history.
package state

import (
	"slices"

	"wallgame/solver"
)

// A Mode decides what picking a cell means.
type Mode int

// The modes.
const (
	Edit Mode = iota
	Explain
	Play
	Puzzle
)

// modeNames are part of the link format and of the page's ids.
var modeNames = []string{Edit: "edit", Explain: "explain", Play: "play", Puzzle: "puzzle"}

func (m Mode) String() string { return modeNames[m] }

// ModeNamed returns the mode whose String is name.
func ModeNamed(name string) (Mode, bool) {
	i := slices.Index(modeNames, name)
	return Mode(i), i >= 0
}

// A Rival is who the user plays against.
type Rival int

// The rivals.
const (
	Perfect Rival = iota
	Casual
	Human
)

// A Doc is all that a link holds. Its slices are never written to.
type Doc struct {
	Board solver.Board
	Mode  Mode
	Moves []solver.Cell
	Ply   int // how many of the moves are shown

	Rival      Rival
	RivalOpens bool
	ShowAnswer bool // in Play
	GaveUp     bool // in Puzzle
	Numbers    bool // in Explain: write on each cell the value it leaves
	Lens
}

// A Lens is what Explain is looking at. It belongs to one position.
type Lens struct {
	Trail    []solver.Rect // the rectangles stepped into, outermost first
	Selected Maybe[solver.Cell]
	Reach    Maybe[int] // the value whose moves are lit
}

// A Maybe is a value that may be absent.
type Maybe[T any] struct {
	Value T
	OK    bool
}

// Some returns a Maybe that holds v.
func Some[T any](v T) Maybe[T] { return Maybe[T]{v, true} }

// Focus returns the rectangle that is studied alone, or an empty one.
func (l Lens) Focus() solver.Rect {
	if len(l.Trail) == 0 {
		return solver.Rect{}
	}
	return l.Trail[len(l.Trail)-1]
}

// WithBoard returns d in Edit with b. Another board has no use for the moves.
func (d Doc) WithBoard(b solver.Board) Doc {
	if b != d.Board {
		d = d.Truncated(0)
		d.GaveUp = false
	}
	d.Board, d.Mode = b, Edit
	return d
}

// At returns d showing the position after ply moves, or the nearest there is.
func (d Doc) At(ply int) Doc {
	if ply = min(max(ply, 0), len(d.Moves)); ply != d.Ply {
		d.Ply, d.Lens = ply, Lens{}
	}
	return d
}

// Truncated returns d with only its first moves.
func (d Doc) Truncated(moves int) Doc {
	d.Moves, d.Ply, d.Lens = d.Moves[:moves], moves, Lens{}
	return d
}

// WithMove returns d with c, which is legal, played in the position shown.
func (d Doc) WithMove(c solver.Cell) Doc {
	d.Moves = append(slices.Clone(d.Moves[:d.Ply]), c)
	return d.At(d.Ply + 1)
}

// SteppedInto returns d studying r. The trail keeps the rectangles around r.
func (d Doc) SteppedInto(r solver.Rect) Doc {
	around := slices.DeleteFunc(slices.Clone(d.Trail), func(outer solver.Rect) bool {
		return outer == r || r.Top < outer.Top || r.Left < outer.Left || r.Bottom > outer.Bottom || r.Right > outer.Right
	})
	d.Lens = Lens{Trail: append(around, r)}
	return d
}

// SteppedOut returns d with only the first steps of its trail. If the next one
// was a piece of a move, that move is selected again.
func (d Doc) SteppedOut(steps int) Doc {
	if steps >= len(d.Trail) {
		return d
	}
	piece := d.Trail[steps]
	d.Lens = Lens{Trail: d.Trail[:steps]}
	regions := []solver.Rect{d.Focus()}
	if steps == 0 {
		regions = d.Game().Regions()
	}
	for _, region := range regions {
		for c := range d.Board.Unmarked(region) {
			if pieces := region.Split(c); slices.Contains(pieces[:], piece) {
				d.Selected = Some(c)
			}
		}
	}
	return d
}

// Game returns the position after the moves that are shown.
func (d Doc) Game() Game {
	g, _ := Replay(d.Board, d.Moves[:d.Ply]) // a Doc holds only legal moves
	return g
}
