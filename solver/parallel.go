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

// parallelMoves is the size of a 25×25 board's search, which takes about 8 ms.
// Smaller boards are better solved side by side than each on several cores.
const parallelMoves = 8_000_000

// worthParallel reports whether strips whose widths add up to work need several cores.
func worthParallel(height, work int) bool {
	return work*(height*(height+1)*(height+2)/6) >= parallelMoves && runtime.GOMAXPROCS(0) > 1
}

var (
	// busyCores counts the goroutines of all worker groups. Without it, n updates at once
	// on n cores would take n² goroutines, each with its working space.
	busyCores atomic.Int32

	spareSweeps = sync.Pool{New: func() any { return new(sweep) }}
)

type columns struct{ left, right int }

// A workerGroup is the goroutine that called Update, and its helpers.
type workerGroup struct {
	table   *Table
	ready   chan columns // closed once the group has stopped
	stopped atomic.Bool
	done    atomic.Int32 // the widths of the solved strips, added up
	mu      sync.Mutex   // held to change table.stale, and to send on or close ready

	// Only the caller uses these.
	cores         int32 // of the whole program
	helpersWanted int
	helpers       sync.WaitGroup
}

// solveParallel is solveSerial with helpers on the cores that are free.
func (t *Table) solveParallel(ctx context.Context, work int, progress func(done float64)) error {
	g := newWorkerGroup(t)
	busyCores.Add(1)
	defer g.finish() // also if progress panics
	for done := 0; done < work; {
		if err := ctx.Err(); err != nil {
			return err
		}
		g.startHelpers()
		if strip, ok := <-g.ready; ok {
			g.solve(t.sweep, strip)
		}
		done = int(g.done.Load())
		if progress != nil {
			progress(float64(done) / float64(work))
		}
	}
	return nil
}

func newWorkerGroup(t *Table) *workerGroup {
	g := &workerGroup{
		table: t,
		// No ready strip contains another, so no two start at the same column.
		ready: make(chan columns, t.board.width),
		cores: int32(runtime.GOMAXPROCS(0)),
		// Few wide strips are ready at once, so more helpers would mostly wait.
		helpersWanted: t.board.width / 2,
	}
	for left, right := range t.staleStrips {
		g.queueIfReady(left, right)
	}
	return g
}

// startHelpers starts a helper on each free core, such as one that another group has left.
func (g *workerGroup) startHelpers() {
	for g.helpersWanted > 0 && !g.stopped.Load() {
		busy := busyCores.Load()
		if busy >= g.cores {
			return
		}
		if busyCores.CompareAndSwap(busy, busy+1) {
			g.helpersWanted--
			g.helpers.Go(g.help)
		}
	}
}

func (g *workerGroup) help() {
	defer busyCores.Add(-1)
	s := spareSweeps.Get().(*sweep)
	defer spareSweeps.Put(s)
	s.load(g.table.board)
	for strip := range g.ready {
		if g.stopped.Load() {
			return
		}
		g.solve(s, strip)
	}
}

// solve computes a strip, and queues those that were waiting only for it.
func (g *workerGroup) solve(s *sweep, strip columns) {
	t, left, right := g.table, strip.left, strip.right
	t.solveStrip(s, left, right)

	g.mu.Lock()
	defer g.mu.Unlock()
	t.stale[rangeIndex(left, right)] = 0
	g.done.Add(int32(right - left))
	if right-left == t.board.width {
		g.stop()
	}
	if left > 0 {
		g.queueIfReady(left-1, right)
	}
	if right < t.board.width {
		g.queueIfReady(left, right+1)
	}
}

// queueIfReady queues a stale strip if it is ready.
func (g *workerGroup) queueIfReady(left, right int) {
	if !g.stopped.Load() && g.isSolved(left+1, right) && g.isSolved(left, right-1) {
		g.ready <- columns{left, right}
	}
}

// isSolved reports whether a strip is up to date, as one of no columns always is.
func (g *workerGroup) isSolved(left, right int) bool {
	return left == right || g.table.stale[rangeIndex(left, right)] == 0
}

func (g *workerGroup) stop() {
	if !g.stopped.Swap(true) {
		close(g.ready)
	}
}

// finish waits for the helpers to finish the strips that they have begun.
func (g *workerGroup) finish() {
	g.mu.Lock()
	g.stop()
	g.mu.Unlock()
	g.helpers.Wait()
	busyCores.Add(-1)
}
