package maker

import (
	"math/bits"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// A sketch is a board of up to 8×8 cells in one word. Dealing one puzzle can throw
// away thousands of boards, and a sketch is made and tested without allocating.
type sketch struct {
	height, width int
	empty         cellSet
}

// A cellSet has a byte for each row, and in it a bit for each column.
type cellSet uint64

const firstColumn cellSet = 0x0101_0101_0101_0101

func sketchOf(b solver.Board) sketch {
	s := sketch{height: b.Height(), width: b.Width()}
	for c := range b.Unmarked(b.Bounds()) {
		s.empty |= only(c)
	}
	return s
}

func (s sketch) board() solver.Board {
	return grid.New(s.height, s.width, func(c solver.Cell) bool { return s.empty&only(c) == 0 })
}

func (s sketch) transposed() sketch {
	turned := sketch{height: s.width, width: s.height}
	for c := range s.empty.all {
		turned.empty |= only(solver.Cell{Row: c.Col, Col: c.Row})
	}
	return turned
}

// pieces returns the empty cells of the four pieces that a move leaves.
func (s sketch) pieces(move solver.Cell) [4]cellSet {
	above, left := cellSet(1)<<(8*move.Row)-1, firstColumn<<move.Col-firstColumn
	rest := s.empty &^ wallOf(move)
	return [4]cellSet{rest & above & left, rest & above &^ left, rest & left &^ above, rest &^ above &^ left}
}

func only(c solver.Cell) cellSet     { return 1 << (8*c.Row + c.Col) }
func rowOf(c solver.Cell) cellSet    { return 0xff << (8 * c.Row) }
func columnOf(c solver.Cell) cellSet { return firstColumn << c.Col }
func wallOf(c solver.Cell) cellSet   { return rowOf(c) | columnOf(c) }

func (s cellSet) count() int { return bits.OnesCount64(uint64(s)) }

// first returns the first cell, in reading order, of a set that is not empty.
func (s cellSet) first() solver.Cell {
	i := bits.TrailingZeros64(uint64(s))
	return solver.Cell{Row: i >> 3, Col: i & 7}
}

// all yields the cells in reading order.
func (s cellSet) all(yield func(solver.Cell) bool) {
	for s != 0 && yield(s.first()) {
		s &= s - 1
	}
}

// isStraight reports whether the cells of a set that is not empty share a row or a column.
func (s cellSet) isStraight() bool { return s&^rowOf(s.first()) == 0 || s&^columnOf(s.first()) == 0 }
