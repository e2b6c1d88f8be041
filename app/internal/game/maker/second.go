package maker

import (
	"context"
	"math"
	"math/rand/v2"

	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// MaxSecondSide is the largest side for which SecondWins is quick enough to offer.
const MaxSecondSide = 20

// SecondWins returns a board like start that Second wins, with about the given
// share of marks where that is possible. It calls tried after each candidate.
//
// Chance almost never gives a large one. So the search changes one cell at a
// time and keeps changes that leave no more winning moves, and now and then a
// worse one to get out of dead ends.
func SecondWins(
	ctx context.Context, table *strategy.Analyzer, start solver.Board, density float64, seed uint64, tried func(count int),
) (solver.Board, error) {
	const (
		temperature = 0.4
		drift       = 1.0 / 20000 // some sizes have no sparse answer, so marks slowly increase
	)
	rng := rand.New(rand.NewPCG(seed, 0))
	board, candidate, winning := start, start, math.MaxInt32
	for count := 1; ; count++ {
		// The dice are thrown first, so that solving can stop once the candidate has too many winning moves.
		chance, n := rng.Float64(), 0
		isKept := func() bool { return chance < math.Exp(float64(winning-n)/temperature) }
		for _, err := range table.FindWinning(ctx, candidate, nil) {
			if err != nil {
				return solver.Board{}, err
			}
			n++
			if !isKept() {
				break
			}
		}
		if n == 0 {
			return candidate, nil
		}
		if isKept() {
			board, winning = candidate, n
		}
		tried(count)
		share := max(density, 0.02) + float64(count)*drift
		for candidate = board; candidate == board; {
			c := solver.Cell{Row: rng.IntN(board.Height()), Col: rng.IntN(board.Width())}
			candidate = board.WithMark(c, rng.Float64() < share)
		}
	}
}
