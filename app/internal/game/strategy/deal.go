package strategy

import (
	"context"
	"math/rand/v2"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// Sides are those of the square boards that can be dealt.
var Sides = []int{4, 5, 6, 8}

// Deal returns a board with one of the [Sides] that the given player wins. It looks as large
// as it is, having no fully marked row or column, and no first move ends the game.
func Deal(ctx context.Context, analyzer *Analyzer, side int, secondWins bool, seed uint64) (solver.Board, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	percent := 25 + rng.IntN(26) // drawn once, or the search would favour the density that succeeds most
	for {
		b := grid.New(side, side, func(solver.Cell) bool { return rng.IntN(100) < percent })
		suits, err := suitsGame(ctx, analyzer, b, secondWins)
		if err != nil {
			return solver.Board{}, err
		}
		if suits && shape.Squeeze(b, b.Bounds()) == b {
			return b, nil
		}
	}
}

// suitsGame reports whether the given player wins b, and no first move ends the game.
func suitsGame(ctx context.Context, analyzer *Analyzer, b solver.Board, secondWins bool) (bool, error) {
	firstWins := false
	for move, err := range analyzer.FindWinning(ctx, b, nil) {
		if err != nil || secondWins || len(After(solver.Start(b), move).Moves()) == 0 {
			return false, err
		}
		firstWins = true
	}
	return firstWins != secondWins, nil
}
