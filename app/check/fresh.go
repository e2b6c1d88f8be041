package check

import (
	"context"
	"maps"
	"slices"
	"sync"

	"wallgame/app/internal/game/judge/boards"
	"wallgame/solver"
)

const batchSize = 250

// runFresh runs newly generated boards in batches until a batch has a failure, and returns the last batch that it ran.
// It goes on to the end of that batch, since it takes several failures to see what they have in common. Only a run that
// uses up its time, memory or stack ends the batch early.
func (t *trial) runFresh(ctx context.Context) (batch []attempt, err error) {
	fresh := freshBoards{seed: t.Seed, seen: maps.Clone(t.tested)}
	if t.Boards > 0 {
		t.begin("new boards", t.Boards)
	}
	for start := 0; start < t.Boards; start += batchSize {
		fromBatch := func(ctx context.Context, i int) (solver.Board, error) { return fresh.at(ctx, start+i) }
		batch, err = t.runAll(ctx, min(batchSize, t.Boards-start), fromBatch, attempt.slowToRepeat)
		if err != nil || slices.ContainsFunc(batch, attempt.rejected) {
			break
		}
	}
	return batch, err
}

// freshBoards is the sequence of generated boards, leaving out any board that has been seen before.
type freshBoards struct {
	mu    sync.Mutex
	seed  uint64
	drawn int
	seen  map[solver.Board]bool
	list  []solver.Board
}

func (f *freshBoards) at(ctx context.Context, i int) (solver.Board, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for ; len(f.list) <= i; f.drawn++ {
		b, err := boards.Generate(ctx, f.seed, f.drawn)
		if err != nil {
			return b, err
		}
		if !f.seen[b] {
			f.seen[b], f.list = true, append(f.list, b)
		}
	}
	return f.list[i], nil
}
