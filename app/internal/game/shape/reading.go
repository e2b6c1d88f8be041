package shape

import (
	"cmp"
	"slices"

	"wallgame/solver"
)

// A Piece is a rectangle of a board, with its shape.
type Piece struct {
	solver.Rect
	Shape Shape
}

// A Reading sorts the pieces of a position into three kinds, as a person does when working out the position's value.
type Reading struct {
	Straight []Piece    // each has the value 1
	Matching [][2]Piece // each pair cancels out
	Others   []Piece    // these have to be looked up in the book; no two of them match
}

// Read sorts the given pieces of b into the three kinds, and keeps their order within each kind. It leaves out pieces
// with no empty cell. Straight pieces are never listed as matching. If three pieces match, the last goes into Others.
func Read(b solver.Board, pieces []solver.Rect) Reading {
	var r Reading
	for _, rect := range pieces {
		r.Add(Piece{rect, Of(b, rect)})
	}
	return r
}

// Add sorts one more piece into r.
func (r *Reading) Add(piece Piece) {
	switch match := slices.IndexFunc(r.Others, func(other Piece) bool { return other.Shape == piece.Shape }); {
	case piece.Shape.IsStraight():
		r.Straight = append(r.Straight, piece)
	case match >= 0:
		r.Matching = append(r.Matching, [2]Piece{r.Others[match], piece})
		r.Others = slices.Delete(r.Others, match, match+1)
	case piece.Shape.cells > 0:
		r.Others = append(r.Others, piece)
	}
}

// After reads the whole position after a move at c, including the pieces that the move does not touch.
// For an illegal move it reads p itself.
func After(p solver.Position, c solver.Cell) Reading {
	next, _ := p.Play(c)
	return Read(next.Board(), next.Regions())
}

// Easiest returns the move whose result is easiest to work out, and the pieces that it leaves. In a tie it returns the
// earliest move. It reports false if every move leaves a piece whose value is needed but is not in the book.
func Easiest(p solver.Position, moves ...solver.Cell) (move solver.Cell, left Reading, ok bool) {
	least := MaxBookCells + 1
	for _, c := range moves {
		if r := After(p, c); r.CellsToKnow() < least {
			move, left, least = c, r, r.CellsToKnow()
		}
	}
	return move, left, least <= MaxBookCells
}

// Pieces returns all the pieces, in the reading order of their top left corners.
func (r Reading) Pieces() []Piece {
	pieces := slices.Concat(r.Straight, r.Others)
	for _, pair := range r.Matching {
		pieces = append(pieces, pair[:]...)
	}
	slices.SortFunc(pieces, func(a, b Piece) int { return cmp.Or(a.Top-b.Top, a.Left-b.Left) })
	return pieces
}

// CellsToKnow measures how hard the position is to work out. It is the number of empty cells in the
// largest piece that has to be looked up, or 0 if all the pieces are straight or matching.
func (r Reading) CellsToKnow() int {
	cells := 0
	for _, piece := range r.Others {
		cells = max(cells, piece.Shape.cells)
	}
	return cells
}

// Value returns the Grundy value of all the pieces together. It reports false if a piece that has to
// be looked up has over [MaxBookCells] empty cells.
func (r Reading) Value() (int, bool) {
	sum := len(r.Straight) % 2
	for _, piece := range r.Others {
		value, ok := piece.Shape.Value()
		if !ok {
			return 0, false
		}
		sum ^= value
	}
	return sum, true
}

// Groups returns the pairs of pieces that cancel out, and then each remaining piece as a group of one. Two pieces make
// a pair if they match, or if they are known to have the same value and that value is not 0.
func (r Reading) Groups() (groups [][]Piece) {
	for _, pair := range r.Matching {
		groups = append(groups, pair[:])
	}
	var single []Piece
	for _, piece := range slices.Concat(r.Straight, r.Others) {
		value, known := piece.Shape.Value()
		partner := slices.IndexFunc(single, func(other Piece) bool {
			otherValue, otherKnown := other.Shape.Value()
			return known && otherKnown && value > 0 && otherValue == value
		})
		if partner < 0 {
			single = append(single, piece)
			continue
		}
		groups, single = append(groups, []Piece{single[partner], piece}), slices.Delete(single, partner, partner+1)
	}
	return slices.AppendSeq(groups, slices.Chunk(single, 1))
}

// An Idea counts the kinds of piece that a move leaves. Moves with the same Idea are explained in the same words.
type Idea struct {
	Straight, Matching int
	WithValue          [MaxBookCells + 1]int // how many of the other pieces have each value
	Large              int                   // how many are too large to look up
}

// Idea counts the pieces of each kind.
func (r Reading) Idea() Idea {
	idea := Idea{Straight: len(r.Straight), Matching: len(r.Matching)}
	for _, piece := range r.Others {
		if value, known := piece.Shape.Value(); known {
			idea.WithValue[value]++
		} else {
			idea.Large++
		}
	}
	return idea
}
