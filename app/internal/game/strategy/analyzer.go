// Package strategy chooses the moves of every computer opponent, and deals the boards to play on.
package strategy

import (
	"context"
	"iter"
	"math/rand/v2"

	"wallgame/solver"
)

// An Analyzer answers questions about the board of its last successful Load. Asking about another
// board is a bug in the caller, so it panics rather than answer wrongly.
type Analyzer struct {
	solved solver.Table
}

// Load solves b, reusing what still holds of earlier boards.
func (t *Analyzer) Load(ctx context.Context, b solver.Board, progress func(done float64)) error {
	return t.solved.Update(ctx, b, progress)
}

// FindWinning yields b's winning first moves, the cheapest to find first, and
// solves no more than those need. Afterwards no board is loaded until the next Load.
func (t *Analyzer) FindWinning(
	ctx context.Context, b solver.Board, progress func(done float64),
) iter.Seq2[solver.Cell, error] {
	return t.solved.FindWinningMoves(ctx, b, progress)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// RectValue returns the value of r as a game of its own.
func (t *Analyzer) RectValue(r solver.Rect) int { return must(t.solved.Value(r)) }

// PositionValue returns the value of p.
func (t *Analyzer) PositionValue(p solver.Position) int { return must(t.solved.PositionValue(p)) }

// Winning returns the winning moves in p, in reading order.
func (t *Analyzer) Winning(p solver.Position) []solver.Cell { return must(t.solved.WinningMoves(p)) }

// After returns the position after c, which is legal in p.
func After(p solver.Position, c solver.Cell) solver.Position { return must(p.Play(c)) }

// leaves returns the value of what a move at c leaves of r.
func (t *Analyzer) leaves(r solver.Rect, c solver.Cell) int {
	pieces := r.Split(c)
	return t.RectValue(pieces[0]) ^ t.RectValue(pieces[1]) ^ t.RectValue(pieces[2]) ^ t.RectValue(pieces[3])
}

// Perfect returns any winning move in p or, if there is none, any move that
// leaves the fewest winning replies. p has a legal move.
func (t *Analyzer) Perfect(p solver.Position, rng *rand.Rand) solver.Cell {
	if winning := t.Winning(p); len(winning) > 0 {
		return winning[rng.IntN(len(winning))]
	}
	return t.toughest(p, rng)
}

// Casual returns any legal move in p, which has one.
func Casual(p solver.Position, rng *rand.Rand) solver.Cell {
	moves := p.Moves()
	return moves[rng.IntN(len(moves))]
}

// toughest returns a move that leaves the fewest winning replies in p, whose
// value is 0. A reply wins if it changes the value by as much as the move did.
func (t *Analyzer) toughest(p solver.Position, rng *rand.Rand) solver.Cell {
	type move struct {
		cell   solver.Cell
		piece  solver.Rect
		change int
	}
	type pieceChange struct {
		piece  solver.Rect
		change int
	}
	var moves []move
	anywhere, within := map[int]int{}, map[pieceChange]int{}
	for _, piece := range p.Regions() {
		for c := range p.Board().Unmarked(piece) {
			change := t.RectValue(piece) ^ t.leaves(piece, c)
			moves = append(moves, move{c, piece, change})
			anywhere[change]++
			within[pieceChange{piece, change}]++
		}
	}
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })

	best, fewest := moves[0].cell, len(moves)
	for _, m := range moves {
		replies := anywhere[m.change] - within[pieceChange{m.piece, m.change}]
		for _, piece := range m.piece.Split(m.cell) {
			replies += t.countMovesTo(p.Board(), piece, t.RectValue(piece)^m.change, fewest-replies)
		}
		if replies < fewest {
			best, fewest = m.cell, replies
		}
		if fewest == 1 { // there is always at least one winning reply, so no move can do better
			break
		}
	}
	return best
}

// countMovesTo counts the moves in r that leave value, stopping at limit.
func (t *Analyzer) countMovesTo(b solver.Board, r solver.Rect, value, limit int) int {
	count := 0
	for c := range b.Unmarked(r) {
		if count >= limit {
			break
		}
		if t.leaves(r, c) == value {
			count++
		}
	}
	return count
}
