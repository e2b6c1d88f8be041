package maker

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

func TestSecondWins(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	var table strategy.Analyzer
	for _, size := range [][2]int{{1, 1}, {1, 20}, {2, 20}, {3, 3}, {5, 5}, {7, 13}, {20, 3}, {20, 20}} {
		for _, density := range []float64{0, 0.25, 1} {
			start := naive.RandomBoard(rng, size[0], size[1], density)
			b, err := SecondWins(t.Context(), &table, start, density, 1, func(int) {})
			if err != nil || b.Height() != size[0] || b.Width() != size[1] || naive.New(b).After() != 0 {
				t.Fatalf("%v at %v: %v, %v", size, density, b, err)
			}
			empty := len(solver.Start(b).Moves())
			if size == [2]int{20, 20} && density == 0.25 && (empty < 260 || empty > 340) {
				t.Errorf("%vstrays from the density asked for", b)
			}
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := SecondWins(ctx, &table, naive.RandomBoard(rng, 20, 20, 0.2), 0.2, 1, func(int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}
