package check

import (
	"context"
	"errors"
	"slices"
	"time"

	"wallgame/app/check/internal/process"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/app/ordered"
	"wallgame/solver"
)

// A trial is the testing of one solution.
type trial struct {
	Options
	limits      Limits    // the limits in force, in the form in which the report gives them
	judgeAllows allowance // what the judge would allow, whatever the options say
	solution    func(context.Context, solver.Board) (process.Result, error)
	shrinkTime  time.Duration // how long to search for a smaller failure, once all the tiny boards have been tried

	tested           map[solver.Board]bool
	slowest, largest attempt // the runs that took the most CPU time and the most memory
	byValue          bool    // some answer was a number
	inexact          attempt // the run to quote in the note on the format, preferably one that was rejected

	stage       string
	done, total int // how many boards of the current stage have been run, and how many it has
}

// A boardSource returns the board at an index. Generating one can take long, so it has a context.
type boardSource func(ctx context.Context, i int) (solver.Board, error)

// run tests the solution on the pack and, if it passes that, on fresh boards. After a failure it looks for a smaller
// failing board, and runs that board again to see whether the solution fails it every time.
func (t *trial) run(ctx context.Context) (Report, error) {
	t.tested = map[solver.Board]bool{}
	pack := judge.Pack()
	t.begin("the test pack", len(pack))
	// The pack goes from small boards to large ones. So it stops at the first that uses up its time, memory or stack,
	// since the rest would only do the same.
	fromPack := func(_ context.Context, i int) (solver.Board, error) { return pack[i].Board, nil }
	sample, err := t.runAll(ctx, len(pack), fromPack, attempt.slowToRepeat)
	answers := make([]judge.Answer, len(pack))
	for i, a := range sample {
		answers[i] = a.got.Answer
	}
	onPack := judge.Assess(answers)
	if err == nil && onPack.AllRight() {
		var generated []attempt
		generated, err = t.runFresh(ctx)
		sample = append(sample, generated...)
	}

	failures := slices.DeleteFunc(slices.Clone(sample), func(a attempt) bool { return !a.rejected() })
	switch {
	case err != nil && (ctx.Err() == nil || len(failures) == 0):
		return Report{}, err
	case len(failures) == 0:
		return t.reportPass(), nil
	case onPack.Mistake.InSetup():
		return t.reportBadSetup(slices.MinFunc(failures, worstFirst), onPack.Mistake), nil
	}
	s := shrinker{trial: t, smallest: slices.MinFunc(failures, worstFirst)}
	s.shrink(ctx)
	if other, differs := t.runAgain(ctx, s.smallest); differs {
		return t.reportFlaky(s.smallest, other), nil
	}
	return t.reportFailure(onPack, sample, s.attempts, s.smallest), nil
}

// runAgain runs a failing board again, usually several times, and returns a run that had a
// different result if there is one.
func (t *trial) runAgain(ctx context.Context, failure attempt) (other attempt, differs bool) {
	runs := 12 // a solution that tosses a coin goes unnoticed once in 4096 times
	if failure.slowToRepeat() {
		runs = 1
	}
	// One run just over a limit and another just under it do not show that a program is flaky. So the two count as
	// different only if one of them used less than half of both the time and the memory allowed.
	farBelow := func(a attempt) bool {
		return !a.overLimit() && a.got.CPU < t.TimeLimit/2 && a.got.Memory>>20 < int64(t.MemoryMB/2)
	}
	isOther := func(a attempt) bool {
		if a.overLimit() || failure.overLimit() {
			return farBelow(a) || farBelow(failure)
		}
		return a.got.Differs(failure.got.Answer)
	}
	t.begin("the failing board again", runs)
	again, _ := t.runAll(ctx, runs, func(context.Context, int) (solver.Board, error) { return failure.Board, nil },
		func(a attempt) bool { return isOther(a) || a.overLimit() })
	if i := slices.IndexFunc(again, isOther); i >= 0 {
		return again[i], true
	}
	return attempt{}, false
}

func (t *trial) begin(stage string, total int) {
	t.stage, t.done, t.total = stage, 0, total
	t.showProgress()
}

func (t *trial) showProgress() {
	if t.Progress != nil {
		t.Progress(t.stage, t.done, t.total)
	}
}

// runAll runs the solution on n boards, several at once, but returns the same as if it had run them in order. The
// attempts end with the first one for which isLast is true, or just before the first error.
func (t *trial) runAll(ctx context.Context, n int, board boardSource, isLast func(attempt) bool) ([]attempt, error) {
	attempts := make([]attempt, n)
	indexes := func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
		}
	}
	runOne := func(ctx context.Context, _, i int) error {
		b, err := board(ctx, i)
		if err != nil {
			return err
		}
		a := &attempts[i]
		a.Case, a.strict = solved(b), t.Strict
		a.got, err = t.solution(ctx, b)
		if err == nil && isLast(*a) {
			return errEnough
		}
		return err
	}
	count := 0
	for i, wait := range ordered.Run(ctx, indexes, min(t.Jobs, n), n, runOne) {
		if err := wait(); err != nil && err != errEnough {
			return attempts[:i], err
		}
		count++
		t.record(attempts[i])
		t.done++
		t.showProgress()
	}
	return attempts[:count], nil
}

// A job in runAll returns errEnough to cancel the boards that come after its own.
var errEnough = errors.New("no later board is wanted")

func (t *trial) record(a attempt) {
	isFirst := len(t.tested) == 0
	t.tested[a.Board] = true
	t.byValue = t.byValue || a.got.Kind == judge.Number
	if isFirst || a.got.CPU > t.slowest.got.CPU {
		t.slowest = a
	}
	if isFirst || a.got.Memory > t.largest.got.Memory {
		t.largest = a
	}
	if a.inexact() && !t.inexact.inexact() || a.badFormat() && !t.inexact.badFormat() {
		t.inexact = a
	}
}

// solved returns b together with its right answer. If b is in the test pack, the answer is already known.
func solved(b solver.Board) judge.Case {
	if i := slices.IndexFunc(judge.Pack(), func(c judge.Case) bool { return c.Board == b }); i >= 0 {
		return judge.Pack()[i]
	}
	return boards.Solved(b)
}
