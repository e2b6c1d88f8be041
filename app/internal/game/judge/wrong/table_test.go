package wrong

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/solver"
)

// tableOf writes the values that are in reach.
func tableOf(b solver.Board, value func(solver.Rect) int) string {
	var text strings.Builder
	for r := range boards.Rects(b) {
		if v := value(r); v != judge.Unknown {
			fmt.Fprintln(&text, r.Top, r.Left, r.Bottom, r.Right, v)
		}
	}
	return text.String()
}

func compare(table string, b solver.Board) judge.TableReport {
	return judge.CompareTable([]byte(table), b, boards.Values(b), judge.KnownConvention{Chosen: &judge.Convention{HalfOpen: true}}, Suspects(b)...)
}

func TestATableNamesItsMistakeAndNoLookAlike(t *testing.T) {
	for i, s := range Solvers {
		b := judge.Pack()[46].Board
		if s.Mistake == judge.Mask32 || strings.HasPrefix(s.Name, "mask") || strings.HasPrefix(s.Name, "up-to") {
			b = judge.Pack()[83].Board // whose values pass 32
		}
		if got := compare(tableOf(b, Suspects(b)[i].Value), b); got.Mistake != s.Mistake || got.Compared == 0 {
			t.Errorf("%s: got %+v", s.Name, got)
		}
	}
}

func TestOneOtherEntryWithdrawsTheName(t *testing.T) {
	b := judge.Pack()[46].Board
	table := tableOf(b, Solvers[0].values(b))
	for extra, want := range map[string]judge.Mistake{
		"1 1 1 3 0": judge.WinLose, "0 0 1 1 -1": judge.WinLose, "0 0 1 1 9": "", "1 1 1 3 1": "",
	} {
		if got := compare(table+extra, b); got.Mistake != want {
			t.Errorf("with %s: got %+v", extra, got)
		}
	}
}

func TestATableThatSeveralMistakesGiveIsNotNamed(t *testing.T) {
	b := grid.New(2, 5, nil)
	if got := compare("0 0 2 3 0\n0 1 2 4 0\n0 2 2 5 0\n", b); got.Wrong != 3 || got.Mistake != "" {
		t.Errorf("got %+v", got)
	}
}

func TestABoardBeyondTheJudgesHasNoSuspects(t *testing.T) {
	if got := Suspects(grid.New(1, judge.JudgeSide+1, nil)); got != nil {
		t.Errorf("got %d", len(got))
	}
}

// BenchmarkNaming compares whole tables of a 20×20 board, and reports how many times as long as a right one each takes.
func BenchmarkNaming(b *testing.B) {
	board := grid.Random(rand.New(rand.NewPCG(1, 1)), judge.JudgeSide, judge.JudgeSide, 0.2)
	right := boards.Values(board)
	timeOf := func(value func(solver.Rect) int, want judge.Mistake) time.Duration {
		table := []byte(tableOf(board, value))
		start := time.Now()
		got := judge.CompareTable(table, board, right, judge.KnownConvention{Chosen: &judge.Convention{HalfOpen: true}}, Suspects(board)...)
		if got.Mistake != want {
			b.Fatalf("got %+v, want %q", got, want)
		}
		return time.Since(start)
	}
	for _, s := range Solvers {
		if s.Mistake == judge.WinLose || s.Mistake == judge.Mask32 {
			b.Run(s.Name, func(b *testing.B) {
				reading, naming := timeOf(right, ""), timeOf(s.values(board), s.Mistake)
				b.ReportMetric(float64(naming), "ns/op")
				b.ReportMetric(float64(naming)/float64(reading), "wrong/right")
			})
		}
	}
}
