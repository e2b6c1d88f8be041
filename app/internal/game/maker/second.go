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

// SecondWins returns a board of start's size that Second wins. Where possible, the share
// of its cells that are marked is near density. It calls tried after each board that it tries.
//
// A large random board is almost never won by Second. So the search changes one cell at a time, and keeps
// each change that adds no winning move. Now and then it keeps one that does, to get out of a dead end.
func SecondWins(
	ctx context.Context, analyzer *strategy.Analyzer, start solver.Board, density float64, seed uint64,
	tried func(count int),
) (solver.Board, error) {
	const (
		temperature = 0.4         // the higher this is, the more often a worse board is kept
		drift       = 1.0 / 20000 // each try raises the density by this, as some sizes need many marked cells
	)
	rng := rand.New(rand.NewPCG(seed, 0))
	board, candidate, winning := start, start, math.MaxInt32
	for count := 1; ; count++ {
		// The random number is drawn first, so that solving can stop once the candidate has too many winning moves.
		chance, n := rng.Float64(), 0
		isKept := func() bool { return chance < math.Exp(float64(winning-n)/temperature) }
		for _, err := range analyzer.FindWinning(ctx, candidate, nil) {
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
