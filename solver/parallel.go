package solver

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// This file spreads the work on one table over several cores.
//
// A strip, which is a range of columns, depends only on the strips inside it. So it is ready as soon as the two strips
// inside it that are one column narrower are solved. Here each strip is written as left–right:
//
//	0–1   1–2   2–3
//	   ╲ ╱   ╲ ╱
//	   0–2   1–3
//	      ╲ ╱
//	      0–3
//
// The goroutine that finishes the second of those two puts the wider strip in a queue, from which all the
// goroutines take their work. So no core has to wait for all the strips of one width to finish, and two cores are
// both busy until the last strip.

// multicore is false in WebAssembly, which has only one thread. Since it is a constant, the compiler leaves the rest of
// this file out of the WebAssembly build.
const multicore = runtime.GOARCH != "wasm"

// parallelMoves is the least work that is spread over several cores. It is about how many moves are examined to solve a
// 25×25 board, which takes about 8 ms. With smaller boards, it is faster to give each core a board of its own.
const parallelMoves = 8_000_000

// worthParallel reports whether so much work, as [Table.work] counts it, should be spread over several cores.
func worthParallel(height, work int) bool {
	meanHeight := (height + 2) / 3 // the average height of the board's rectangles
	return work*meanHeight >= parallelMoves && runtime.GOMAXPROCS(0) > 1
}

var (
	// busyCores counts the goroutines that are solving strips, in all worker groups. Without it,
	// n tables updated at once on n cores would take n² goroutines, each with its working space.
	busyCores atomic.Int32

	spareSweeps = sync.Pool{New: func() any { return new(sweep) }}
)

type columns struct{ left, right int }

// A workerGroup solves the strips that one window needs. It consists of the caller's goroutine
// and some helper goroutines.
type workerGroup struct {
	table   *Table
	window  window
	ready   chan columns // the strips that can be solved now; closed once the group has stopped
	stopped atomic.Bool
	undone  atomic.Int32 // the work that remains
	mu      sync.Mutex   // held to change table.stale, and to send on or close ready

	// Only the caller's goroutine uses these.
	cores         int32 // how many cores the whole program may use
	helpersWanted int
	helpers       sync.WaitGroup
}

// solveParallel does what solveSerial does, with a helper on each core that is free.
func (r *run) solveParallel(w window) error {
	g := newWorkerGroup(r.table, w)
	busyCores.Add(1)
	defer g.finish() // deferred, so that the helpers stop even if the progress function panics
	for undone := g.undone.Load(); undone > 0; {
		if err := r.ctx.Err(); err != nil {
			return err
		}
		g.startHelpers()
		if strip, ok := <-g.ready; ok {
			g.solve(r.table.sweep, strip)
		}
		before := undone
		undone = g.undone.Load()
		r.advance(int(before - undone))
	}
	return nil
}

func newWorkerGroup(t *Table, w window) *workerGroup {
	g := &workerGroup{
		table:  t,
		window: w,
		// No ready strip contains another, so no two start at the same column, and a send never blocks.
		ready: make(chan columns, t.board.Width()),
		cores: int32(runtime.GOMAXPROCS(0)),
		// Only a few of the wide strips can be ready at the same time, so more helpers than this would mostly wait.
		helpersWanted: t.board.Width() / 2,
	}
	g.undone.Store(int32(t.work(w)))
	for left, right := range t.dueStrips(w) {
		g.queueIfReady(left, right)
	}
	return g
}

// startHelpers starts a helper on each free core. It is called again after
// every strip, because another group may have finished and freed its cores.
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

// solve computes a strip, and queues any wider strip that has become ready as a result.
func (g *workerGroup) solve(s *sweep, strip columns) {
	t, left, right := g.table, strip.left, strip.right
	t.solveStrip(s, left, right, g.window)

	g.mu.Lock()
	defer g.mu.Unlock()
	if work := t.markSolved(left, right, g.window); g.undone.Add(-int32(work)) == 0 {
		g.stop()
	}
	if left > 0 {
		g.queueIfReady(left-1, right)
	}
	if right < t.board.Width() {
		g.queueIfReady(left, right+1)
	}
}

// queueIfReady queues a strip that still needs solving, once the two strips inside it that are one column narrower
// have been solved.
func (g *workerGroup) queueIfReady(left, right int) {
	t, w := g.table, g.window
	if !g.stopped.Load() && t.isDue(left, right, w) && !t.isDue(left+1, right, w) && !t.isDue(left, right-1, w) {
		g.ready <- columns{left, right}
	}
}

// stop lets every goroutine of the group leave its loop. The caller holds g.mu.
func (g *workerGroup) stop() {
	if !g.stopped.Swap(true) {
		close(g.ready)
	}
}

// finish stops the group, and waits for the helpers to complete the strips that they have begun.
func (g *workerGroup) finish() {
	g.mu.Lock()
	g.stop()
	g.mu.Unlock()
	g.helpers.Wait()
	busyCores.Add(-1)
}
