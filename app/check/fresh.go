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

// runFresh runs the fresh boards in batches until one holds a failure, and returns the last batch. It
// finishes that batch, since several failures are needed to see what they have in common.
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

// freshBoards is the sequence of generated boards without its repeats.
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
