package maker

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

func generate(t testing.TB, difficulty Difficulty, seed uint64) solver.Board {
	t.Helper()
	b, err := Generate(t.Context(), new(strategy.Analyzer), difficulty, seed)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// squeeze writes a piece without its fully marked rows and columns. Like load, it shares nothing with package shape.
func squeeze(b solver.Board, r solver.Rect) (rows []string) {
	for _, row := range strings.Fields(b.String())[2:][r.Top:r.Bottom] {
		rows = append(rows, row[r.Left:r.Right])
	}
	for range 2 {
		rows = turn(slices.DeleteFunc(rows, func(row string) bool { return !strings.Contains(row, ".") }))
	}
	return rows
}

func turn(rows []string) (turned []string) {
	for _, row := range rows {
		turned = append(turned, make([]string, len(row)-len(turned))...)
		for col := range row {
			turned[col] = row[col:col+1] + turned[col]
		}
	}
	return turned
}

// load returns a move's load, and the values of the pieces that it leaves, with "S" for a straight
// piece and "M" for a matching one.
func load(b solver.Board, exact *naive.Solver, move solver.Cell) (load int, values []string) {
	unpaired := map[string]bool{}
	for _, r := range b.Bounds().Split(move) {
		rows := squeeze(b, r)
		if len(rows) == 0 {
			continue
		}
		if len(rows) == 1 || len(rows[0]) == 1 {
			values = append(values, "S")
			continue
		}
		var views []string
		for i := range 8 {
			rows = turn(rows)
			if i == 4 {
				slices.Reverse(rows)
			}
			views = append(views, strings.Join(rows, "/"))
		}
		name := slices.Min(views)
		unpaired[name] = !unpaired[name]
		value := strconv.Itoa(exact.Value(r))
		if !unpaired[name] {
			values[slices.Index(values, value)], value = "M", "M"
		}
		values = append(values, value)
	}
	for name, alone := range unpaired {
		if alone {
			load = max(load, strings.Count(name, "."))
		}
	}
	slices.Sort(values)
	return load, values
}

// checkDealt checks a dealt puzzle against the naive solver. It returns the winning move and what that leaves.
func checkDealt(t *testing.T, b solver.Board, difficulty Difficulty, long bool) (move solver.Cell, idea string) {
	t.Helper()
	want := map[Difficulty]struct{ minSide, maxSide, minLoad, maxLoad, depth int }{
		Easy: {4, 5, 0, 0, 1}, Medium: {5, 7, 2, 3, 2}, Hard: {6, 7, 4, 5, 3},
	}[difficulty]
	exact := naive.New(b)
	decoyLoad := want.maxLoad
	if long && difficulty == Easy {
		want.minSide, want.maxSide, want.depth, decoyLoad = 5, 6, 2, 3
	}
	winning, squeezed := exact.Winning(), squeeze(b, b.Bounds())
	if len(winning) != 1 || len(squeezed) != b.Height() || len(squeezed[0]) != b.Width() {
		t.Fatalf("%vis won by %v, and squeezes to %v", b, winning, squeezed)
	}
	winner, values := load(b, exact, winning[0])
	readable := slices.DeleteFunc(exact.Legal(), func(c solver.Cell) bool {
		n, _ := load(b, exact, c)
		return n > decoyLoad
	})
	if min(b.Height(), b.Width()) < want.minSide || max(b.Height(), b.Width()) > want.maxSide ||
		winner < want.minLoad || winner > want.maxLoad || len(values) < 2 || len(readable) < 3 {
		t.Fatalf("%vis not of difficulty %d: it leaves %v with load %d, and %v can be read",
			b, difficulty, values, winner, readable)
	}
	if depth := 1 + exact.Depth(winning[0]); depth < want.depth {
		t.Fatalf("%vhas depth %d at difficulty %d", b, depth, difficulty)
	}
	return winning[0], strings.Join(values, "")
}

func TestPuzzlesKeepToTheirDifficulties(t *testing.T) {
	for difficulty := range Hard + 1 {
		for seed := range uint64(20) {
			checkDealt(t, generate(t, difficulty, seed), difficulty, false)
		}
	}
}

func TestGenerateRefusesAndStops(t *testing.T) {
	if _, err := Generate(t.Context(), new(strategy.Analyzer), Hard+1, 1); err == nil {
		t.Error("there is a difficulty after Hard")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Generate(ctx, new(strategy.Analyzer), Easy, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
	if _, err := GenerateAfter(ctx, new(strategy.Analyzer), Easy, 1, solver.Board{}, true); !errors.Is(err, ctx.Err()) {
		t.Errorf("GenerateAfter, after cancelling: %v", err)
	}
}

func TestAPuzzleDoesNotRepeatTheOneBefore(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	var analyzer strategy.Analyzer
	var previous solver.Board
	var lastIdea string
	var lastShapes []shape.Shape
	for _, difficulty := range []Difficulty{Easy, Medium, Hard, Medium, Easy} {
		for i := range 16 {
			preferDeep := i >= 4
			b, err := GenerateAfter(t.Context(), &analyzer, difficulty, rng.Uint64(), previous, preferDeep)
			if err != nil {
				t.Fatal(err)
			}
			move, idea := checkDealt(t, b, difficulty, preferDeep)
			var shapes []shape.Shape
			inCommon := 0
			for _, piece := range b.Bounds().Split(move) {
				if s := shape.Of(b, piece); s.Cells() > 0 && !s.IsStraight() {
					shapes = append(shapes, s)
					if at := slices.Index(lastShapes, s); at >= 0 {
						lastShapes, inCommon = slices.Delete(lastShapes, at, at+1), inCommon+1
					}
				}
			}
			if idea == lastIdea || inCommon >= 2 {
				t.Fatalf("%vleaves %s, with %d shapes in common with\n%v", b, idea, inCommon, previous)
			}
			if preferDeep && naive.New(b).Depth(move) == 0 {
				t.Fatalf("%vhas no second decision, and follows a puzzle that left %s", b, lastIdea)
			}
			previous, lastIdea, lastShapes = b, idea, shapes
		}
	}
}

func TestLongEasyPuzzlesLeaveManyDifferentPairs(t *testing.T) {
	var analyzer strategy.Analyzer
	pairs := map[shape.Shape]int{}
	for seed := range uint64(40) {
		b, err := GenerateAfter(t.Context(), &analyzer, Easy, seed, solver.Board{}, true)
		if err != nil {
			t.Fatal(err)
		}
		move, _ := checkDealt(t, b, Easy, true)
		pairs[leaves(b, move).Matching[0][0].Shape]++
	}
	if counts := slices.Sorted(maps.Values(pairs)); len(counts) < 6 || slices.Max(counts) > 20 {
		t.Errorf("the different pairs came up this often: %v", counts)
	} else {
		t.Log(counts)
	}
}

func TestWithNoPuzzleBeforeItAnyPuzzleWillDo(t *testing.T) {
	for _, previous := range []solver.Board{{}, grid.New(9, 9, nil)} {
		b, err := GenerateAfter(t.Context(), new(strategy.Analyzer), Easy, 7, previous, false)
		if err != nil || b != generate(t, Easy, 7) {
			t.Errorf("after %vit dealt %v, %v", previous, b, err)
		}
	}
}

// BenchmarkGenerate deals the same 200 puzzles of each difficulty.
func BenchmarkGenerate(b *testing.B) {
	for difficulty, name := range []string{Easy: "Easy", Medium: "Medium", Hard: "Hard"} {
		b.Run(name, func(b *testing.B) {
			var analyzer strategy.Analyzer
			var times []float64
			for b.Loop() {
				for seed := range uint64(200) {
					start := time.Now()
					if _, err := Generate(b.Context(), &analyzer, Difficulty(difficulty), seed); err != nil {
						b.Fatal(err)
					}
					times = append(times, time.Since(start).Seconds()*1000)
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "median-ms")
			b.ReportMetric(times[len(times)*95/100], "p95-ms")
		})
	}
}
