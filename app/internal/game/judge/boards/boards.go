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

// NearLoss is like SecondWins, but then changes one cell. If First now wins, it
// is by few moves, which a bug can miss.
func NearLoss(ctx context.Context, rng *rand.Rand, height, width int, density float64) (solver.Board, error) {
	b, err := SecondWins(ctx, rng, height, width, density)
	c := solver.Cell{Row: rng.IntN(height), Col: rng.IntN(width)}
	return b.WithMark(c, !b.Marked(c)), err
}

// Solved returns b as a case without a number.
func Solved(b solver.Board) judge.Case {
	value := Values(b)
	c := judge.Case{Board: b, Value: value(b.Bounds())}
	for r := range Rects(b) {
		c.Peak = max(c.Peak, value(r))
	}
	return c
}

// Values returns the Grundy value of each rectangle of b, which has cells.
func Values(b solver.Board) func(solver.Rect) int {
	table, err := solver.Solve(context.Background(), b, nil)
	if err != nil {
		panic(err)
	}
	return func(r solver.Rect) int {
		value, err := table.Value(r)
		if err != nil {
			panic(err)
		}
		return value
	}
}

// Rects yields the rectangles of b that have cells, each after all inside it.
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
