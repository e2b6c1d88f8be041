// Package shape works out a position in the way that a person can. It ignores fully marked rows and columns,
// counts the straight pieces, cancels matching pieces, and knows the values of the small shapes in the book.
package shape

import (
	"math/bits"
	"slices"

	"wallgame/solver"
)

// A Shape is a piece without its fully marked rows and columns. Two pieces have the same Shape, and
// are said to match, if they differ only by such rows and columns, by turning or by flipping. None of
// those changes a piece's value. The zero Shape has no empty cell.
type Shape struct {
	picture solver.Board
	cells   int
}

// Of returns the shape of a piece of b, in time proportional to its area.
func Of(b solver.Board, piece solver.Rect) Shape {
	v, cells := squeezed(b, piece)
	best := v
	for _, rows := range [][]int{v.rows, reversed(v.rows)} {
		for _, cols := range [][]int{v.cols, reversed(v.cols)} {
			for _, other := range []view{{v.empty, rows, cols, false}, {v.empty, cols, rows, true}} {
				if other.before(&best) {
					best = other
				}
			}
		}
	}
	return Shape{best.picture(), cells}
}

// Squeeze returns a piece of b without its fully marked rows and columns. Unlike Of, it does not turn or flip the
// piece. It returns the zero Board if the piece has no empty cell.
func Squeeze(b solver.Board, piece solver.Rect) solver.Board {
	v, _ := squeezed(b, piece)
	return v.picture()
}

// Cells returns the number of empty cells.
func (s Shape) Cells() int { return s.cells }

// IsStraight reports whether there are empty cells, all in one row or one column.
func (s Shape) IsStraight() bool { return s.picture.Height() == 1 }

// Matches reports whether two pieces play alike: they have one shape, or both are straight and so take one move.
func (s Shape) Matches(other Shape) bool { return s == other || s.IsStraight() && other.IsStraight() }

// Board returns the shape's picture, which is no taller than wide.
func (s Shape) Board() solver.Board { return s.picture }

// Value returns the Grundy value of a straight piece, or of one with up to [MaxBookCells] empty cells.
// It reports false for any other.
func (s Shape) Value() (int, bool) {
	switch {
	case s.IsStraight():
		return 1, true
	case s.cells > MaxBookCells:
		return 0, false
	}
	return value(slices.Collect(s.picture.Unmarked(s.picture.Bounds())), s.picture.Bounds()), true
}

// value finds the value of r by playing out every game, which is quick only because r has few empty cells.
func value(empty []solver.Cell, r solver.Rect) int {
	var reached uint
	for _, c := range empty {
		if r.Contains(c) {
			p := r.Split(c)
			reached |= 1 << (value(empty, p[0]) ^ value(empty, p[1]) ^ value(empty, p[2]) ^ value(empty, p[3]))
		}
	}
	return bits.TrailingZeros(^reached)
}

// A view shows some rows and columns of a board, in any order, without copying them.
type view struct {
	empty      []uint64 // for each row of the board, a bit for each column that is empty
	rows, cols []int
	transposed bool // rows holds columns of the board, and cols holds rows
}

// squeezed returns a view of just those rows and columns in which the piece has an empty cell. It also returns how many
// empty cells the piece has.
func squeezed(b solver.Board, piece solver.Rect) (v view, cells int) {
	var rows, cols uint64
	empty := make([]uint64, b.Height())
	for c := range b.Unmarked(piece) {
		empty[c.Row] |= 1 << c.Col
		rows |= 1 << c.Row
		cols |= 1 << c.Col
		cells++
	}
	return view{empty, setBits(rows), setBits(cols), false}, cells
}

func setBits(mask uint64) []int {
	indexes := make([]int, 0, bits.OnesCount64(mask))
	for ; mask != 0; mask &= mask - 1 {
		indexes = append(indexes, bits.TrailingZeros64(mask))
	}
	return indexes
}

func reversed(indexes []int) []int {
	indexes = slices.Clone(indexes)
	slices.Reverse(indexes)
	return indexes
}

func (v *view) marked(c solver.Cell) bool {
	row, col := v.rows[c.Row], v.cols[c.Col]
	if v.transposed {
		row, col = col, row
	}
	return v.empty[row]>>col&1 == 0
}

// before orders the views of one piece, so that all matching pieces settle on the same picture. The
// view with fewer rows comes first, and then the one that is empty at the first cell where they differ.
func (v *view) before(other *view) bool {
	if len(v.rows) != len(other.rows) {
		return len(v.rows) < len(other.rows)
	}
	for row := range v.rows {
		for col := range v.cols {
			if c := (solver.Cell{Row: row, Col: col}); v.marked(c) != other.marked(c) {
				return other.marked(c)
			}
		}
	}
	return false
}

func (v *view) picture() solver.Board {
	// NewBoard fails only for a view without cells, and then gives the zero Board.
	b, _ := solver.NewBoard(len(v.rows), len(v.cols), v.marked)
	return b
}
