package wrong

import (
	"math/rand/v2"
	"testing"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func TestUnchangedRulesAreRight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 100 {
		b := naive.RandomBoard(rng, 1+rng.IntN(9), 1+rng.IntN(9), rng.Float64())
		if got, want := (rules{}).values(b)(b.Bounds()), naive.New(b).Value(b.Bounds()); got != want {
			t.Fatalf("got %d, want %d for\n%v", got, want, b)
		}
	}
}

func TestMisreadWallsOnEmptyBoards(t *testing.T) {
	for height := 1; height <= 6; height++ {
		for width := 1; width <= 6; width++ {
			b, _ := solver.NewBoard(height, width, nil)
			if got, want := stopsAtMarks(b), naive.New(b).Value(b.Bounds()); got != want {
				t.Errorf("%d×%d has no mark to stop at, but the value is %d and not %d", height, width, got, want)
			}
			// Each move takes one row and one column.
			if got, want := wholeLines(b), min(height, width)%2; got != want {
				t.Errorf("%d×%d with whole lines is %d, want %d", height, width, got, want)
			}
		}
	}
}

// A mex that stops at a side of the board first fails on large boards, as a 32-bit mask does.
func TestALimitThatGrowsWithTheBoardIsNotTakenForAMask(t *testing.T) {
	for name, limit := range map[string]func(solver.Board) int{
		"the longer side":           func(b solver.Board) int { return max(b.Height(), b.Width()) },
		"the longer side, less one": func(b solver.Board) int { return max(b.Height(), b.Width()) - 1 },
		"the height":                solver.Board.Height,
	} {
		var replies []judge.Reply
		q := judge.QuizAfter(nil)
		for ; q.Next != 0; q = judge.QuizAfter(replies) {
			b := judge.Pack()[q.Next-1].Board
			value := rules{mex: mexUpTo(limit(b))}.values(b)(b.Bounds())
			replies = append(replies, judge.Reply{Board: q.Next, Text: judge.Winner(value)})
		}
		if q.Failure == nil || q.Mistake != "" {
			t.Errorf("a mex that stops at %s gets %+v", name, q)
		}
	}
}
