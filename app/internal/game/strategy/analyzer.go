// Package strategy chooses the moves of every computer opponent, and deals the boards to play on.
package strategy

import (
	"context"
	"iter"
	"slices"

	"wallgame/solver"
)

// An Analyzer answers questions about the board of its last successful Load. Asking about another
// board is a bug in the caller, so it panics rather than answer wrongly.
type Analyzer struct {
	solved solver.Table
}

// Load solves b. It reuses the values of any rectangles that have not changed since the previous board.
func (a *Analyzer) Load(ctx context.Context, b solver.Board, progress func(done float64)) error {
	return a.solved.Update(ctx, b, progress)
}

// FindWinning yields b's winning first moves, starting with those that are quickest to find. It solves only as much of
// b as it needs, so a caller saves time by stopping early. Afterwards no board is loaded until the next Load.
func (a *Analyzer) FindWinning(
	ctx context.Context, b solver.Board, progress func(done float64),
) iter.Seq2[solver.Cell, error] {
	return a.solved.FindWinningMoves(ctx, b, progress)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// RectValue returns the value of r as a game of its own.
func (a *Analyzer) RectValue(r solver.Rect) int { return must(a.solved.Value(r)) }

// PositionValue returns the value of p.
func (a *Analyzer) PositionValue(p solver.Position) int { return must(a.solved.PositionValue(p)) }

// Winning returns the winning moves in p, in reading order.
func (a *Analyzer) Winning(p solver.Position) []solver.Cell { return must(a.solved.WinningMoves(p)) }

// After returns the position after c, which is legal in p.
func After(p solver.Position, c solver.Cell) solver.Position { return must(p.Play(c)) }

// leaves returns the combined value of the four pieces into which a move at c cuts r.
func (a *Analyzer) leaves(r solver.Rect, c solver.Cell) int {
	pieces := r.Split(c)
	return a.RectValue(pieces[0]) ^ a.RectValue(pieces[1]) ^ a.RectValue(pieces[2]) ^ a.RectValue(pieces[3])
}

// Settled reports whether the winner of p is fixed, whatever either player does. That is so when each
// piece always lasts an odd number of moves, or always an even number.
func (a *Analyzer) Settled(p solver.Position) bool {
	visited := map[solver.Rect]bool{}
	var unsettled func(solver.Rect) bool
	unsettled = func(r solver.Rect) bool {
		if visited[r] { // if r were unsettled, the search would have ended at the first visit
			return false
		}
		visited[r] = true
		for c := range p.Board().Unmarked(r) {
			if a.RectValue(r) > 1 || a.leaves(r, c) != a.RectValue(r)^1 {
				return true
			}
		}
		for c := range p.Board().Unmarked(r) {
			if pieces := r.Split(c); slices.ContainsFunc(pieces[:], unsettled) {
				return true
			}
		}
		return false
	}
	return !slices.ContainsFunc(p.Regions(), unsettled)
}
