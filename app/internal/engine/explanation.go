package engine

import (
	"encoding/binary"
	"iter"
	"slices"

	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// An Explanation holds all the values needed to explain any move of a position.
type Explanation struct {
	Pieces []Piece // the pieces that have a legal move
	Width  int     // the width of the board

	// Parts has, for each cell, the 16-bit values of the four pieces that a move there
	// would leave. They are packed into bytes, because a JSON list of numbers is slow to decode.
	Parts []byte
}

// A Piece is a rectangle between walls, with its value.
type Piece struct {
	solver.Rect
	Value int
}

const bytesPerCell = 8

func explain(table *strategy.Analyzer, b solver.Board, rects []solver.Rect) *Explanation {
	e := &Explanation{Width: b.Width(), Parts: make([]byte, b.Height()*b.Width()*bytesPerCell)}
	for _, r := range rects {
		hasMove := false
		for c := range b.Unmarked(r) {
			hasMove = true
			for i, piece := range r.Split(c) {
				binary.LittleEndian.PutUint16(e.slot(c, i), uint16(table.RectValue(piece)))
			}
		}
		if hasMove {
			e.Pieces = append(e.Pieces, Piece{r, table.RectValue(r)})
		}
	}
	return e
}

// slot returns the tail of Parts that starts at the value of one piece that a move at c leaves. The piece is numbered
// from 0 to 3, in the order of [solver.Rect.Split].
func (e *Explanation) slot(c solver.Cell, piece int) []byte {
	return e.Parts[(c.Row*e.Width+c.Col)*bytesPerCell+2*piece:]
}

// Value returns the value of all the pieces together.
func (e *Explanation) Value() int { return XOR(e.Pieces) }

// XOR returns the value of the pieces as one game.
func XOR(pieces []Piece) int {
	value := 0
	for _, r := range pieces {
		value ^= r.Value
	}
	return value
}

// PieceAt returns the piece that holds c.
func (e *Explanation) PieceAt(c solver.Cell) (Piece, bool) {
	i := slices.IndexFunc(e.Pieces, func(r Piece) bool { return r.Contains(c) })
	if i < 0 {
		return Piece{}, false
	}
	return e.Pieces[i], true
}

// Leaves returns the combined value of the four pieces into which a legal move at c cuts its piece.
func (e *Explanation) Leaves(c solver.Cell) int {
	four := binary.LittleEndian.Uint64(e.slot(c, 0))
	return int(uint16(four ^ four>>16 ^ four>>32 ^ four>>48))
}

// Target returns the XOR of the values of all the pieces other than r. A move in r wins exactly when what it leaves of
// r has this value.
func (e *Explanation) Target(r Piece) int { return e.Value() ^ r.Value }

// Afters yields each legal move, with the combined value of all the pieces after that move.
func (e *Explanation) Afters(b solver.Board) iter.Seq2[solver.Cell, int] {
	return func(yield func(solver.Cell, int) bool) {
		for _, r := range e.Pieces {
			others := e.Target(r)
			for c := range b.Unmarked(r.Rect) {
				if !yield(c, others^e.Leaves(c)) {
					return
				}
			}
		}
	}
}

// A Sum is what one move leaves, piece by piece.
type Sum struct {
	Piece  Piece   // the piece in which the move is made
	Parts  []Piece // the pieces into which the move cuts Piece, leaving out those with no cells
	Others []Piece // the pieces that the move does not touch
	After  int     // the XOR of Parts and Others
}

// Sum returns what a move at c leaves. The move must be legal.
func (e *Explanation) Sum(c solver.Cell) Sum {
	var s Sum
	s.Piece, _ = e.PieceAt(c)
	for i, piece := range s.Piece.Split(c) {
		if !piece.Empty() {
			s.Parts = append(s.Parts, Piece{piece, int(binary.LittleEndian.Uint16(e.slot(c, i)))})
		}
	}
	s.Others = slices.DeleteFunc(slices.Clone(e.Pieces), func(r Piece) bool { return r == s.Piece })
	s.After = e.Target(s.Piece) ^ e.Leaves(c)
	return s
}

// Reached counts the moves in r by their result: element v is the number of moves that cut r into pieces whose combined
// value is v. The list always goes at least as far as r's own value, which is the first element that is 0.
func (e *Explanation) Reached(b solver.Board, r Piece) []int {
	counts := make([]int, r.Value+1)
	for c := range b.Unmarked(r.Rect) {
		value := e.Leaves(c)
		counts = append(counts, make([]int, max(value+1-len(counts), 0))...)
		counts[value]++
	}
	return counts
}
