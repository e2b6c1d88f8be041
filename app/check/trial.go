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
	limits      Limits    // those of the options, as they are reported
	judgeAllows allowance // what the judge would allow, whatever the options say
	solution    func(context.Context, solver.Board) (process.Result, error)
	shrinkTime  time.Duration // for the search among boards that are too many to try all

	tested           map[solver.Board]bool
	slowest, largest attempt // by CPU time and by memory
	byValue          bool    // some answer was a number
	inexact          attempt // the run to quote in a note on the format; one that fails comes first

	stage       string
	done, total int // of the stage
}

// A boardSource returns the board at an index. Generating one can take long, so it has a context.
type boardSource func(ctx context.Context, i int) (solver.Board, error)

// run tests the solution on the pack and, if it passes that, on fresh boards. After a failure it
// looks for a smaller one, and runs that again to see whether the solution fails it every time.
func (t *trial) run(ctx context.Context) (Report, error) {
	t.tested = map[solver.Board]bool{}
	pack := judge.Pack()
	t.begin("the test pack", len(pack))
	// The boards grow, so once one has run out of time or memory, the rest would only do the same.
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

// runAgain repeats a failure, and returns a run that went another way if there is one.
func (t *trial) runAgain(ctx context.Context, failure attempt) (other attempt, differs bool) {
	runs := 12 // a solution that tosses a coin goes unnoticed once in 4096 times
	if failure.slowToRepeat() {
		runs = 1
	}
	// A run just over a limit and one just under it are no sign of a flaky program, so one must be far under.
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

// runAll runs the solution on n boards, several at once, and returns what running
// them in order would: the attempts up to the first for which isLast is true, or
// those before the first error.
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

// errEnough makes the workers drop the boards after the one that returns it.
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

// solved returns b with its values, which the pack has ready for its own boards.
func solved(b solver.Board) judge.Case {
	if i := slices.IndexFunc(judge.Pack(), func(c judge.Case) bool { return c.Board == b }); i >= 0 {
		return judge.Pack()[i]
	}
	return boards.Solved(b)
}
