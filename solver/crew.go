package solver

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// This file spreads one update over several cores.
//
// A strip needs only the strips inside it, so it is ready once the two that
// are a column narrower are solved:
//
//	0–1   1–2   2–3
//	   ╲ ╱   ╲ ╱
//	   0–2   1–3
//	      ╲ ╱
//	      0–3
//
// Whoever solves the second of the two queues it. No core waits for a whole
// width to finish, so two cores are both busy until the last strip.

// Wasm has one thread. As a constant, this keeps the file out of its binary.
const multicore = runtime.GOARCH != "wasm"

// sharedMoves is the size of a 25×25 board's search, which takes about 8 ms.
// Smaller boards are better solved side by side than each by a crew.
const sharedMoves = 8_000_000

// worthSharing reports whether strips whose widths add up to work need a crew.
func worthSharing(height, work int) bool {
	return work*(height*(height+1)*(height+2)/6) >= sharedMoves && runtime.GOMAXPROCS(0) > 1
}

var (
	// busyCores counts the members of all crews. Without it, n updates at once
	// on n cores would take n² goroutines, each with its working space.
	busyCores atomic.Int32

	spareSweeps = sync.Pool{New: func() any { return new(sweep) }}
)

type columns struct{ left, right int }

// A crew is the goroutine that called Update, and its helpers.
type crew struct {
	table   *Table
	ready   chan columns // closed once the crew has stopped
	stopped atomic.Bool
	done    atomic.Int32 // the widths of the solved strips, added up
	mu      sync.Mutex   // held to change table.stale, and to send on or close ready

	// Only the caller uses these.
	cores     int32 // of the whole program
	vacancies int
	helpers   sync.WaitGroup
}

// solveTogether is solveAlone with helpers on the cores that are free.
func (t *Table) solveTogether(ctx context.Context, work int, progress func(done float64)) error {
	c := newCrew(t)
	busyCores.Add(1)
	defer c.disband() // also if progress panics
	for done := 0; done < work; {
		if err := ctx.Err(); err != nil {
			return err
		}
		c.recruit()
		if strip, ok := <-c.ready; ok {
			c.solve(t.sweep, strip)
		}
		done = int(c.done.Load())
		if progress != nil {
			progress(float64(done) / float64(work))
		}
	}
	return nil
}

func newCrew(t *Table) *crew {
	c := &crew{
		table: t,
		// No ready strip contains another, so no two start at the same column.
		ready: make(chan columns, t.board.width),
		cores: int32(runtime.GOMAXPROCS(0)),
		// Few wide strips are ready at once, so more helpers would mostly wait.
		vacancies: t.board.width / 2,
	}
	for left, right := range t.staleStrips {
		c.offer(left, right)
	}
	return c
}

// recruit starts a helper on each free core, such as one that another crew has left.
func (c *crew) recruit() {
	for c.vacancies > 0 && !c.stopped.Load() {
		busy := busyCores.Load()
		if busy >= c.cores {
			return
		}
		if busyCores.CompareAndSwap(busy, busy+1) {
			c.vacancies--
			c.helpers.Go(c.help)
		}
	}
}

func (c *crew) help() {
	defer busyCores.Add(-1)
	s := spareSweeps.Get().(*sweep)
	defer spareSweeps.Put(s)
	s.load(c.table.board)
	for strip := range c.ready {
		if c.stopped.Load() {
			return
		}
		c.solve(s, strip)
	}
}

// solve computes a strip, and queues those that were waiting only for it.
func (c *crew) solve(s *sweep, strip columns) {
	t, left, right := c.table, strip.left, strip.right
	t.solveStrip(s, left, right)

	c.mu.Lock()
	defer c.mu.Unlock()
	t.stale[rangeIndex(left, right)] = 0
	c.done.Add(int32(right - left))
	if right-left == t.board.width {
		c.stop()
	}
	if left > 0 {
		c.offer(left-1, right)
	}
	if right < t.board.width {
		c.offer(left, right+1)
	}
}

// offer queues a stale strip if it is ready.
func (c *crew) offer(left, right int) {
	if !c.stopped.Load() && c.isSolved(left+1, right) && c.isSolved(left, right-1) {
		c.ready <- columns{left, right}
	}
}

// isSolved reports whether a strip is up to date, as one of no columns always is.
func (c *crew) isSolved(left, right int) bool {
	return left == right || c.table.stale[rangeIndex(left, right)] == 0
}

func (c *crew) stop() {
	if !c.stopped.Swap(true) {
		close(c.ready)
	}
}

// disband waits for the helpers to finish the strips that they have begun.
func (c *crew) disband() {
	c.mu.Lock()
	c.stop()
	c.mu.Unlock()
	c.helpers.Wait()
	busyCores.Add(-1)
}
