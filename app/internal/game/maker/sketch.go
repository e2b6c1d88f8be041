package maker

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// A sketch is a board of up to 8×8 cells, stored in one uint64. Dealing one puzzle can throw away thousands of boards,
// and a sketch can be made and tested without allocating.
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

// build lays the pieces out around a move, and returns that move and a board with no fully marked row or
// column. It turns and places the pieces at random, and reports false if they are then too large for the recipe.
func (r recipe) build(rng *rand.Rand, pieces []sketch) (s sketch, move solver.Cell, ok bool) {
	const markedPercent = 55 // the chance that a cell under the move's wall is marked
	var corners [4]sketch    // in the order of Rect.Split
	order := shuffled(rng, 4)
	for i, piece := range pieces {
		if rng.IntN(2) == 0 {
			piece = piece.transposed()
		}
		corners[order[i]] = piece
	}
	above, below := max(corners[0].height, corners[1].height), max(corners[2].height, corners[3].height)
	left, right := max(corners[0].width, corners[2].width), max(corners[1].width, corners[3].width)
	if max(above+1+below, left+1+right) > r.maxSide {
		return s, move, false
	}
	s.height = between(rng, max(r.minSide, above+1+below), r.maxSide)
	s.width = between(rng, max(r.minSide, left+1+right), r.maxSide)
	move = solver.Cell{Row: between(rng, above, s.height-1-below), Col: between(rng, left, s.width-1-right)}

	s.empty = only(move)
	for i, corner := range (solver.Rect{Bottom: s.height, Right: s.width}).Split(move) {
		rows := scatter(rng, corners[i].height, corner.Top, corner.Bottom)
		cols := scatter(rng, corners[i].width, corner.Left, corner.Right)
		for c := range corners[i].empty.all {
			s.empty |= only(solver.Cell{Row: int(rows[c.Row]), Col: int(cols[c.Col])})
		}
	}
	// The move's wall covers its row and column, so marking those cells does not change the pieces. They
	// are marked at random, except where that would leave a row or column fully marked.
	onBoard := (firstColumn<<s.width - firstColumn) & (1<<(8*s.height) - 1)
	for c := range (wallOf(move) & onBoard &^ only(move)).all {
		crossing := columnOf(c)
		if c.Col == move.Col {
			crossing = rowOf(c)
		}
		if s.empty&crossing == 0 || rng.IntN(100) >= markedPercent {
			s.empty |= only(c)
		}
	}
	return s, move, true
}

// scatter chooses the rows or columns on which a piece will lie. It returns n different numbers that are at least first
// and less than end. They are in rising order half the time, and otherwise in falling order, which flips the piece.
func scatter(rng *rand.Rand, n, first, end int) (drawn [8]uint8) {
	order := shuffled(rng, end-first)
	var chosen uint // reading these bits from the lowest is quicker than sorting
	for _, i := range order[:n] {
		chosen |= 1 << (first + int(i))
	}
	for i := range n {
		drawn[i] = uint8(bits.TrailingZeros(chosen))
		chosen &= chosen - 1
	}
	if rng.IntN(2) == 0 {
		slices.Reverse(drawn[:n])
	}
	return drawn
}

// shuffled is rng.Perm(n) for n up to 8, without its allocation.
func shuffled(rng *rand.Rand, n int) [8]uint8 {
	order := [8]uint8{0, 1, 2, 3, 4, 5, 6, 7}
	rng.Shuffle(n, func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}
