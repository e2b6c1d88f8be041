package maker

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"
	"time"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// naiveGrade grades by the definition, with the naive solver.
func naiveGrade(b solver.Board) Grade {
	exact := naive.New(b)
	winning := exact.Winning()
	if len(winning) != 1 {
		return Grade{Flaw: map[bool]Flaw{true: NoWin, false: ManyWins}[len(winning) == 0]}
	}
	switch n, values := load(b, exact, winning[0]); {
	case len(values) < 2:
		return Grade{Flaw: TooPlain}
	case n > 5:
		return Grade{Flaw: Unreadable}
	default:
		return Grade{Difficulty: Difficulty(n / 2), Move: winning[0]}
	}
}

func TestGradesAndTogglesAgreeWithTheNaiveSolver(t *testing.T) {
	rng, flaws, difficulties := rand.New(rand.NewPCG(1, 1)), map[Flaw]bool{}, map[Difficulty]bool{}
	var analyzer strategy.Analyzer
	for range 120 {
		b := naive.RandomBoard(rng, 1+rng.IntN(7), 1+rng.IntN(7), 0.3+0.4*rng.Float64())
		var want Toggles
		firstLoses := naiveGrade(b).Flaw == NoWin
		for c := range grid.Cells(b) {
			toggled := grid.Toggled(b, c)
			grade := naiveGrade(toggled)
			if got, _ := GradeBoard(t.Context(), &analyzer, toggled); got != grade {
				t.Fatalf("%vis graded %+v, not %+v", toggled, got, grade)
			}
			if (grade.Flaw == NoWin) != firstLoses {
				want.Flips = append(want.Flips, c)
			}
			if grade.Flaw == NoFlaw {
				want.Puzzles, difficulties[grade.Difficulty] = append(want.Puzzles, c), true
			}
			flaws[grade.Flaw] = true
		}
		if got, err := TryToggles(t.Context(), &analyzer, b, func() {}); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%vhas the toggles %v, not %v (%v)", b, got, want, err)
		}
	}
	if len(flaws) != 5 || len(difficulties) != 3 {
		t.Errorf("came only upon %v and %v", flaws, difficulties)
	}
}

func TestNearestMakesAPuzzleOfTheDifficulty(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var analyzer strategy.Analyzer
	nearest := func(b solver.Board, difficulty Difficulty) solver.Board {
		found, err := Nearest(t.Context(), &analyzer, b, difficulty, 1, func() {})
		if err != nil || found != (solver.Board{}) &&
			(found.Bounds() != b.Bounds() || !naiveGrade(found).Is(difficulty)) {
			t.Fatalf("%vgave %v, %v", b, found, err)
		}
		return found
	}
	for difficulty := range Hard + 1 {
		for _, density := range []float64{0, 0.3, 0.6, 1} {
			b := naive.RandomBoard(rng, 6+rng.IntN(4), 6+rng.IntN(4), density)
			if nearest(b, difficulty) == (solver.Board{}) {
				t.Errorf("%vgave no puzzle of difficulty %d", b, difficulty)
			}
		}
		dealt := generate(t, difficulty, 1)
		near := grid.Toggled(grid.Toggled(dealt, solver.Cell{}), solver.Cell{Row: 2, Col: 3})
		if nearest(dealt, difficulty) != dealt || len(grid.Differences(near, nearest(near, difficulty))) > 2 {
			t.Errorf("difficulty %d: a puzzle two cells away was not found", difficulty)
		}
	}
	if found := nearest(grid.New(2, 2, nil), Hard); found != (solver.Board{}) {
		t.Errorf("a 2×2 board is too small to be a puzzle, but gave %v", found)
	}
}

// checkNearestSucceeds starts from an empty and from a fully marked board, which are the furthest from any puzzle.
func checkNearestSucceeds(t *testing.T, height, width int, seed uint64) {
	var analyzer strategy.Analyzer
	empty := grid.New(height, width, nil)
	for difficulty := range Hard + 1 {
		for _, b := range []solver.Board{empty, grid.Inverted(empty)} {
			found, err := Nearest(t.Context(), &analyzer, b, difficulty, seed, func() {})
			if err != nil || found.Bounds() != b.Bounds() || !naiveGrade(found).Is(difficulty) {
				t.Errorf("%vat difficulty %d with seed %d gave %v, %v", b, difficulty, seed, found, err)
			}
		}
	}
}

func TestNearestSucceedsOnTheSmallestBoard(t *testing.T) {
	for seed := range uint64(4) {
		checkNearestSucceeds(t, MinNearestSide, MinNearestSide, seed)
	}
}

// BenchmarkToggles gives the cost of trying every toggle, in full solves of the same boards.
func BenchmarkToggles(b *testing.B) {
	for _, side := range []int{8, MaxToggleSide} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			rng := rand.New(rand.NewPCG(1, 1))
			var analyzer strategy.Analyzer
			var solving, toggling time.Duration
			const rounds, solves = 20, 10
			for b.Loop() {
				for range rounds {
					board := naive.RandomBoard(rng, side, side, 0.2)
					for range solves {
						// After another size nothing can be reused, and nothing has to be allocated.
						_ = analyzer.Load(b.Context(), grid.New(1, 1, nil), nil)
						start := time.Now()
						_ = analyzer.Load(b.Context(), board, nil)
						solving += time.Since(start)
					}
					start := time.Now()
					_, _ = TryToggles(b.Context(), &analyzer, board, func() {})
					toggling += time.Since(start)
				}
			}
			b.ReportMetric(solves*toggling.Seconds()/solving.Seconds(), "solves")
			b.ReportMetric(toggling.Seconds()*1000/rounds/float64(b.N), "ms")
		})
	}
}

func TestSecondWins(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	var analyzer strategy.Analyzer
	for _, size := range [][2]int{{1, 1}, {1, 20}, {2, 20}, {3, 3}, {5, 5}, {7, 13}, {20, 3}, {20, 20}} {
		for _, density := range []float64{0, 0.25, 1} {
			start := naive.RandomBoard(rng, size[0], size[1], density)
			b, err := SecondWins(t.Context(), &analyzer, start, density, 1, func(int) {})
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
	_, err := SecondWins(ctx, &analyzer, naive.RandomBoard(rng, 20, 20, 0.2), 0.2, 1, func(int) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}
