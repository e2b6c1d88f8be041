// Package boards makes the boards that solutions are tested on.
package boards

import (
	"context"
	"iter"
	"math/rand/v2"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// SecondWins is like [grid.Random], but returns a board that Second wins. Its only
// error is that of ctx.
func SecondWins(ctx context.Context, rng *rand.Rand, height, width int, density float64) (solver.Board, error) {
	start := grid.Random(rng, height, width, density)
	return maker.SecondWins(ctx, new(strategy.Analyzer), start, density, rng.Uint64(), func(int) {})
}

// NearLoss is like SecondWins, but then changes one cell. If First now wins, there are usually few
// winning moves, so a buggy program is likely to miss them all.
func NearLoss(ctx context.Context, rng *rand.Rand, height, width int, density float64) (solver.Board, error) {
	b, err := SecondWins(ctx, rng, height, width, density)
	return grid.Toggled(b, solver.Cell{Row: rng.IntN(height), Col: rng.IntN(width)}), err
}

// Solved solves b and returns it as a test case. The case's Number is left at 0.
func Solved(b solver.Board) judge.Case {
	value := Values(b)
	c := judge.Case{Board: b, Value: value(b.Bounds())}
	for r := range Rects(b) {
		c.Peak = max(c.Peak, value(r))
	}
	return c
}

// Values solves b, and returns a function that gives the Grundy value of any of its rectangles.
func Values(b solver.Board) func(solver.Rect) int {
	var analyzer strategy.Analyzer
	_ = analyzer.Load(context.Background(), b, nil) // only a context can make it fail
	return analyzer.RectValue
}

// Rects yields every rectangle of b that has cells. Each comes after all those that lie inside it.
func Rects(b solver.Board) iter.Seq[solver.Rect] {
	return func(yield func(solver.Rect) bool) {
		for height := 1; height <= b.Height(); height++ {
			for width := 1; width <= b.Width(); width++ {
				for top := range b.Height() - height + 1 {
					for left := range b.Width() - width + 1 {
						if !yield(solver.Rect{Top: top, Left: left, Bottom: top + height, Right: left + width}) {
							return
						}
					}
				}
			}
		}
	}
}

// Generate returns a board within the judge's limits. The same seed and index always give the same board. Most of the
// boards are small, since a solution in any language solves those quickly.
func Generate(ctx context.Context, seed uint64, index int) (solver.Board, error) {
	rng := rand.New(rand.NewPCG(seed, uint64(index)))
	between := func(least, most int) int { return least + rng.IntN(most-least+1) }
	var height, width int
	switch percent := rng.IntN(100); {
	case percent < 50:
		height, width = between(1, 6), between(1, 6)
	case percent < 75:
		height, width = between(4, 12), between(4, 12)
	case percent < 92:
		height, width = between(1, judge.JudgeSide), between(1, judge.JudgeSide)
	default:
		height, width = between(15, judge.JudgeSide), between(15, judge.JudgeSide)
	}
	return Tricky(ctx, rng, height, width)
}

// Tricky returns a board of the given size, of a kind likely to show a bug.
func Tricky(ctx context.Context, rng *rand.Rand, height, width int) (solver.Board, error) {
	density := 0.2 + 0.5*rng.Float64() // with fewer marked cells, SecondWins takes a long time
	switch rng.IntN(5) {
	case 0:
		return grid.Random(rng, height, width, rng.Float64()), nil
	case 1:
		return NearLoss(ctx, rng, height, width, density)
	}
	return SecondWins(ctx, rng, height, width, density)
}
