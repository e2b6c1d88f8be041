package check

import (
	"context"
	"slices"
	"sync"
	"time"

	"wallgame/app/internal/checker"
	"wallgame/app/internal/checker/boards"
	"wallgame/app/internal/checker/process"
	"wallgame/solver"
)

// A trial is the testing of one solution.
type trial struct {
	Options
	solution   func(context.Context, solver.Board) (process.Result, error)
	shrinkTime time.Duration // for the search among boards that are too many to try all

	tested      map[solver.Board]bool
	stage       string
	done, total int // of the stage
}

// An attempt is one run of the solution. The zero attempt was not run.
type attempt struct {
	checker.Case
	got process.Result
}

func (a attempt) failed() bool   { return a.got.Kind != checker.Missing && !a.got.Fits(a.Value) }
func (a attempt) timedOut() bool { return a.got.Kind == checker.TimedOut }

func (t *trial) run(ctx context.Context) (Report, error) {
	t.tested = map[solver.Board]bool{}
	pack := checker.Pack()
	t.begin("pack", len(pack))
	// Later boards are larger, so after one time-out each would only cost another.
	sample, err := t.runAll(ctx, len(pack), func(_ context.Context, i int) (solver.Board, error) { return pack[i].Board, nil }, attempt.timedOut)
	answers := make([]checker.Answer, len(pack))
	for i, a := range sample {
		answers[i] = a.got.Answer
	}
	onPack := checker.Assess(answers)
	if err == nil && onPack.Passed() {
		var generated []attempt
		generated, err = t.runGenerated(ctx)
		sample = append(sample, generated...)
	}

	failures := slices.DeleteFunc(slices.Clone(sample), func(a attempt) bool { return !a.failed() })
	switch {
	case err != nil && (ctx.Err() == nil || len(failures) == 0):
		return Report{}, err
	case len(failures) == 0:
		return t.passed(onPack), nil
	}
	// A time-out may be the machine's fault, so any other failure comes first.
	if slices.ContainsFunc(failures, func(a attempt) bool { return !a.timedOut() }) {
		failures = slices.DeleteFunc(failures, attempt.timedOut)
	}
	s := shrinker{trial: t, best: slices.MinFunc(failures, func(a, b attempt) int { return checker.CompareSize(a.Board, b.Board) })}
	s.shrink(ctx)
	return t.failed(onPack, sample, s.best, s.attempts), nil
}

// runGenerated runs the generated boards in batches until one holds a failure, and returns
// the last batch. A whole batch shows what the failures share.
func (t *trial) runGenerated(ctx context.Context) (batch []attempt, err error) {
	const batchSize = 250
	for start := 0; start < t.Boards && err == nil && !slices.ContainsFunc(batch, attempt.failed); start += batchSize {
		if start == 0 {
			t.begin("fresh boards", t.Boards)
		}
		batch, err = t.runAll(ctx, min(batchSize, t.Boards-start), func(ctx context.Context, i int) (solver.Board, error) {
			return boards.Generate(ctx, t.Seed, start+i)
		}, attempt.timedOut)
	}
	return batch, err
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
func (t *trial) runAll(ctx context.Context, n int, board func(context.Context, int) (solver.Board, error), isLast func(attempt) bool) ([]attempt, error) {
	var (
		mu       sync.Mutex
		attempts = make([]attempt, n)
		cancels  []context.CancelFunc // of the boards started so far
		end      = n                  // boards from here on are not wanted
		failure  error                // that of the board at end
	)
	next := func() (int, context.Context) {
		mu.Lock()
		defer mu.Unlock()
		if len(cancels) >= end {
			return 0, nil
		}
		ctx, cancel := context.WithCancel(ctx)
		cancels = append(cancels, cancel)
		return len(cancels) - 1, ctx
	}
	finish := func(i int, a attempt, err error) {
		mu.Lock()
		defer mu.Unlock()
		cancels[i]()
		switch {
		case i >= end:
			return
		case err != nil:
			end, failure = i, err
		case isLast(a):
			end, failure = i+1, nil
		}
		for _, cancel := range cancels[min(end, len(cancels)):] {
			cancel()
		}
		if err == nil {
			attempts[i] = a
			t.done++
			t.showProgress()
		}
	}
	var workers sync.WaitGroup
	for range min(t.Jobs, n) {
		workers.Go(func() {
			for i, ctx := next(); ctx != nil; i, ctx = next() {
				var a attempt
				b, err := board(ctx, i)
				if err == nil {
					a.Case = solved(b)
					a.got, err = t.solution(ctx, b)
				}
				finish(i, a, err)
			}
		})
	}
	workers.Wait()
	for _, a := range attempts[:end] {
		t.tested[a.Board] = true
	}
	return attempts[:end], failure
}

// solved returns b with its values, which the pack has ready for its own boards.
func solved(b solver.Board) checker.Case {
	if i := slices.IndexFunc(checker.Pack(), func(c checker.Case) bool { return c.Board == b }); i >= 0 {
		return checker.Pack()[i]
	}
	return boards.Solved(b)
}
