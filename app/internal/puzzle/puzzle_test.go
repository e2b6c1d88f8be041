package puzzle

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"wallgame/app/internal/naive"
	"wallgame/app/internal/oracle"
	"wallgame/solver"
)

func parse(t *testing.T, text string) solver.Board {
	t.Helper()
	boards, err := solver.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return boards[0]
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func TestLevelsAreInOrderAndBoardsVary(t *testing.T) {
	const seeds = 300
	var o oracle.Oracle
	var easier [3][]float64
	rng := rand.New(rand.NewPCG(1, 1))
	for _, level := range []Level{Easy, Medium, Hard} {
		boards, answers := map[solver.Board]bool{}, map[solver.Cell]bool{}
		var measured [3][]float64
		for seed := range uint64(seeds) {
			b, err := Generate(t.Context(), &o, level, seed)
			if err != nil {
				t.Fatal(err)
			}
			winning := naive.New(b).Winning()
			if len(winning) != 1 || b.Height() > 8 || b.Width() > 8 || winsByMirroring(b, winning[0]) {
				t.Fatalf("%vis no puzzle; it is won by %v", b, winning)
			}
			boards[b], answers[winning[0]] = true, true
			grade := Measure(&o, b, rng) // with other games than the generator's
			for i, value := range []float64{float64(grade.Choices), grade.Length, grade.Odds} {
				measured[i] = append(measured[i], value)
			}
		}
		t.Logf("level %d: median choices %.0f, length %.1f, odds %.0f", level, median(measured[0]), median(measured[1]), median(measured[2]))
		if len(boards) < seeds-5 || len(answers) < 15 {
			t.Errorf("level %d has %d boards and %d answers", level, len(boards), len(answers))
		}
		for i, name := range []string{"choices", "length", "odds"} {
			if level > Easy && median(measured[i]) <= median(easier[i]) {
				t.Errorf("level %d has no more %s than the one before", level, name)
			}
		}
		if level > Easy && slices.Min(measured[2]) <= slices.Max(easier[2]) {
			t.Errorf("the odds of level %d overlap with the one before", level)
		}
		easier = measured
	}
}

func TestOddsMatchRandomPlay(t *testing.T) {
	var o oracle.Oracle
	b, err := Generate(t.Context(), &o, Easy, 1)
	if err != nil {
		t.Fatal(err)
	}
	const games = 20000
	rng, wins := rand.New(rand.NewPCG(2, 2)), 0
	for range games {
		moves := 0
		for p := solver.Start(b); len(p.Moves()) > 0; moves++ {
			p = oracle.After(p, []func(solver.Position, *rand.Rand) solver.Cell{oracle.Casual, o.Perfect}[moves%2](p, rng))
		}
		wins += moves % 2
	}
	if ratio := Measure(&o, b, rng).Odds * float64(wins) / games; ratio < 0.7 || ratio > 1.4 {
		t.Errorf("the odds are %.2f times those seen in play", ratio)
	}
}

func TestMirroring(t *testing.T) {
	for rows, want := range map[string]bool{
		"X..../...../...../...../....X": true, // turned about the centre
		".X.X./...../...../...../.....": true, // flipped left to right
		"XX.XX/XX.XX/...../XX.XX/XX.XX": true, // nothing is left
		"..XX./..XX./...../.X.XX/.X...": false,
		"XX.XX/.X.../...../XX.X./XX.XX": false,
		"XX.XX/...../...../.X.XX/.X...": true, // alike but for marked lines
	} {
		if got := winsByMirroring(parse(t, rows), solver.Cell{Row: 2, Col: 2}); got != want {
			t.Errorf("%s: got %v", rows, got)
		}
	}
}

// Everyone must get the same board on a date, whichever release they have.
func TestDailyPuzzleIsFixed(t *testing.T) {
	daily := func(day int) solver.Board {
		level, seed := Daily(2027, 1, day)
		b, err := Generate(t.Context(), new(oracle.Oracle), level, seed)
		if err != nil {
			t.Fatal(err)
		}
		return b
	}
	if got := daily(1); got != parse(t, ".XX.../...XX./X.X.../.XX.../..XX../X..X..") || daily(2) == got {
		t.Errorf("got %q", got)
	}
}

func TestSecondWins(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	var o oracle.Oracle
	for _, size := range [][2]int{{1, 1}, {1, 20}, {2, 20}, {3, 3}, {5, 5}, {7, 13}, {20, 3}, {20, 20}} {
		for _, density := range []float64{0, 0.25, 1} {
			b, err := SecondWins(t.Context(), &o, naive.RandomBoard(rng, size[0], size[1], density), density, 1, func(int) {})
			if err != nil || b.Height() != size[0] || b.Width() != size[1] || naive.New(b).After() != 0 {
				t.Fatalf("%v at %v: %v, %v", size, density, b, err)
			}
			if empty := len(solver.Start(b).Moves()); size[1] == size[0] && size[0] == 20 && density == 0.25 && (empty < 260 || empty > 340) {
				t.Errorf("%vstrays from the density asked for", b)
			}
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := SecondWins(ctx, &o, naive.RandomBoard(rng, 20, 20, 0.2), 0.2, 1, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}
