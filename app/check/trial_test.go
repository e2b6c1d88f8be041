package check

import (
	"context"
	"errors"
	"reflect"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"wallgame/app/check/internal/process"
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// Solving a board makes far more garbage than these tests keep, so by default they would mostly collect it.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

var solvedBoards sync.Map

// truth is solved with a cache, since the tests' solutions meet the same boards again and again.
func truth(b solver.Board) judge.Case {
	c, ok := solvedBoards.Load(b)
	if !ok {
		c = solved(b)
		solvedBoards.Store(b, c)
	}
	return c.(judge.Case)
}

func cells(b solver.Board) int { return b.Height() * b.Width() }

func says(text string) judge.Answer { return judge.ReadAnswer([]byte(text)) }

func right(b solver.Board) judge.Answer { return says(judge.Winner(truth(b).Value)) }

func flipped(b solver.Board) judge.Answer { return says(judge.Winner(1 - right(b).Value)) }

func wrongIf(bad func(solver.Board) bool) func(solver.Board) judge.Answer {
	return func(b solver.Board) judge.Answer {
		if bad(b) {
			return flipped(b)
		}
		return right(b)
	}
}

func runWith(ctx context.Context, options Options, answer func(solver.Board) judge.Answer) (Report, error) {
	t := newTrial("./a.out", options)
	t.shrinkTime = time.Hour
	t.solution = func(ctx context.Context, b solver.Board) (process.Result, error) {
		a := answer(b)
		return process.Result{Answer: a, Output: a.Text + "\n"}, ctx.Err()
	}
	return t.run(ctx)
}

func mustFail(t *testing.T, options Options, answer func(solver.Board) judge.Answer) Report {
	t.Helper()
	r, err := runWith(t.Context(), options, answer)
	if err != nil || r.Failure == nil {
		t.Fatalf("got %+v, %v", r, err)
	}
	return r
}

func TestGeneratedBoardsAreJudgedByTheirTrueValues(t *testing.T) {
	t.Parallel()
	done := map[string]int{}
	options := Options{Jobs: 3, Boards: 40, Seed: 7, Progress: func(stage string, n, _ int) { done[stage] = n }}
	r, err := runWith(t.Context(), options, func(b solver.Board) judge.Answer {
		if max(b.Height(), b.Width()) > judge.JudgeSide {
			t.Errorf("too large for the judge:\n%v", b)
		}
		return says(strconv.Itoa(naive.New(b).Value(b.Bounds())))
	})
	if err != nil || r.Outcome != "passed" || r.Boards != 140 || done["the test pack"] != 100 ||
		done["new boards"] != 40 {
		t.Errorf("got %+v, %v, after %v", r, err, done)
	}
}

func TestTheTrueMinimumIsFoundAmongTinyBoards(t *testing.T) {
	t.Parallel()
	tiny := boards.UpTo(exhaustiveCells)
	if len(tiny) != 394 {
		t.Fatalf("there are %d tiny boards", len(tiny))
	}
	for i := 0; i < len(tiny); i += 97 {
		// No cut leads from the large failures to the tiny one.
		r := mustFail(t, Options{Jobs: 4}, wrongIf(func(b solver.Board) bool { return b == tiny[i] || cells(b) > 300 }))
		if r.Board != tiny[i].String() {
			t.Errorf("got\n%swant\n%v", r.Board, tiny[i])
		}
	}
}

func TestAFailureBeyondThePackIsShrunkAndLinked(t *testing.T) {
	t.Parallel()
	answer := wrongIf(func(b solver.Board) bool {
		return b.Height() > 1 && b.Width() > 3 && b.Marked(solver.Cell{Row: 1, Col: 3}) &&
			!slices.ContainsFunc(judge.Pack(), func(c judge.Case) bool { return c.Board == b })
	})
	r := mustFail(t, Options{Jobs: 1, Boards: 30, Site: "https://example.org/"}, answer)
	if r.Board != "2 4\n....\n...X\n" || r.Mistake != "" || r.Want != "First" || r.Got != "Second" {
		t.Errorf("got %+v", r.Failure)
	}
	d, err := doc.Decode(strings.TrimPrefix(r.Link, "https://example.org/#"))
	if err != nil || d.Board.String() != r.Board || d.Screen != doc.Explain {
		t.Errorf("%s opens %+v, %v", r.Link, d, err)
	}
	parallel := mustFail(t, Options{Jobs: 8, Boards: 30, Site: "https://example.org/"}, answer)
	if !reflect.DeepEqual(parallel, r) {
		t.Errorf("with more jobs the report is %+v, not %+v", parallel, r)
	}
}

func TestANameIsWithdrawnIfShrinkingContradictsIt(t *testing.T) {
	var wholeLines func(solver.Board) int
	for _, s := range wrong.Solvers {
		if s.Mistake == judge.WholeLines {
			wholeLines = s.Value
		}
	}
	for odd, want := range map[string]string{"": "whole-lines", "1 4\n.XX.\n": ""} {
		r := mustFail(t, Options{Jobs: 2}, func(b solver.Board) judge.Answer {
			switch {
			case cells(b) > 16:
				return judge.Answer{Kind: judge.TimedOut}
			case b.String() == odd:
				return flipped(b)
			}
			return says(judge.Winner(wholeLines(b)))
		})
		if r.Outcome != "wrong" || r.Mistake != want {
			t.Errorf("got %s and %+v, want mistake %q", r.Outcome, r.Failure, want)
		}
	}
}

func TestAWrongAnswerComesBeforeASmallerTimeOut(t *testing.T) {
	t.Parallel()
	var large solver.Board
	r := mustFail(t, Options{Jobs: 1, Boards: 250}, func(b solver.Board) judge.Answer {
		switch {
		case truth(b).Number != 0:
		case large == solver.Board{} && cells(b) > 30:
			large = b
			fallthrough
		case b == large:
			return flipped(b)
		case large != solver.Board{} && cells(b) < 10:
			return judge.Answer{Kind: judge.TimedOut}
		}
		return right(b)
	})
	if r.Outcome != "wrong" || r.Board != large.String() {
		t.Errorf("got %s and %+v", r.Outcome, r.Failure)
	}
}

func TestATraitIsWithdrawnIfTheSmallestFailureLacksIt(t *testing.T) {
	for odd, want := range map[string]bool{"": true, "1 2\nXX\n": false} {
		r := mustFail(t, Options{Jobs: 2}, wrongIf(func(b solver.Board) bool {
			return b.Height() > b.Width() && cells(b) > 2 || b.String() == odd
		}))
		if strings.Contains(strings.Join(r.Notes, ""), "more rows than columns") != want {
			t.Errorf("on\n%sthe notes are %q", r.Board, r.Notes)
		}
	}
}

func TestATimeOutIsConfirmedOnceAndEndsTheRun(t *testing.T) {
	t.Parallel()
	timeOuts := 0
	r := mustFail(t, Options{Jobs: 1, Boards: 500}, func(b solver.Board) judge.Answer {
		if truth(b).Peak >= 32 {
			timeOuts++
			return judge.Answer{Kind: judge.TimedOut}
		}
		return right(b)
	})
	if r.Outcome != "timeout" || timeOuts != 2 || r.Mistake != "" ||
		!strings.Contains(strings.Join(r.Notes, ""), "32-bit mask") {
		t.Errorf("got %+v after %d time-outs", r, timeOuts)
	}
}

func TestACloseCallOnTimeIsNotFlaky(t *testing.T) {
	for again, want := range map[time.Duration]string{JudgeTime * 9 / 10: "", JudgeTime / 10: "flaky"} {
		runs := 0
		run := newTrial("./a.out", Options{Jobs: 1})
		run.solution = func(_ context.Context, b solver.Board) (process.Result, error) {
			runs++
			if runs == 1 {
				return process.Result{Answer: judge.Answer{Kind: judge.TimedOut}}, nil
			}
			return process.Result{Answer: right(b), Usage: process.Usage{CPU: again}}, nil
		}
		if r, err := run.run(t.Context()); err != nil || r.Outcome != "timeout" || r.Mistake != want {
			t.Errorf("with a second run of %v: got %+v, %+v, %v", again, r, r.Failure, err)
		}
	}
}

func TestAnInterruptedRunNeverPasses(t *testing.T) {
	for _, fails := range []bool{false, true} {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		r, err := runWith(ctx, Options{Jobs: 1}, wrongIf(func(b solver.Board) bool {
			if cells(b) > 50 {
				cancel()
			}
			return fails && cells(b) == 9
		}))
		if errors.Is(err, context.Canceled) == fails || (r.Outcome == "wrong") != fails {
			t.Errorf("with a failure %v: got %+v, %v", fails, r, err)
		}
	}
}
