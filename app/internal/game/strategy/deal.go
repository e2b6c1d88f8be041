package strategy

import (
	"context"
	"math/rand/v2"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// Sides lists the side lengths of the square boards that Deal can make.
var Sides = []int{4, 5, 6, 8}

// Deal returns a random square board, whose side must be one of [Sides]. The second player wins it if secondWins is
// set, and otherwise the first player does. No first move ends the game. No row or column is fully marked, since the
// board would then play like a smaller one.
func Deal(ctx context.Context, analyzer *Analyzer, side int, secondWins bool, seed uint64) (solver.Board, error) {
	rng := rand.New(rand.NewPCG(seed, 0))
	// The density is chosen once. If each try chose its own, most boards would have the density that succeeds most
	// often.
	percent := 25 + rng.IntN(26)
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

// suitsGame reports whether b has the winner that secondWins asks for, and no first move ends the game.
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
