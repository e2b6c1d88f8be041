package solver

import (
	"context"
	"iter"
)

// This file decides which rectangles are computed, and in what order.

// A window is a block of cells whose first moves we want to judge. A move's
// wall crosses the whole board, so its pieces, and all the rectangles inside
// them, avoid both its row and its column. The window's moves therefore never
// need a rectangle that spans all the window's rows, or all its columns.
//
// Those are the large rectangles, which take the most time. One move in the
// middle of the board needs a sixteenth of the work of the whole table.
type window Rect

// everything is a window too large for any rectangle to span, so it needs them all.
var everything = window{-1, -1, MaxSide + 1, MaxSide + 1}

// lastBottom returns the bottom of the tallest rectangle from top that w needs.
func (w window) lastBottom(top, height int) int {
	if top <= w.Top {
		return w.Bottom - 1
	}
	return height
}

// isDue reports whether a strip has a stale rectangle that w needs.
func (t *Table) isDue(left, right int, w window) bool {
	if left == right || left <= w.Left && right >= w.Right {
		return false
	}
	// Every rectangle that w needs lies within one of two: the one that leaves out only
	// w's last row and those below, or the one that leaves out its first row and those above.
	stale, height := t.staleFrom(left, right), t.board.Height()
	return int(stale[0]) <= w.lastBottom(0, height) || int(stale[w.Top+1]) <= height
}

// dueStrips yields the strips that are due, each after all those inside it.
func (t *Table) dueStrips(w window) iter.Seq2[int, int] {
	return func(yield func(left, right int) bool) {
		for right := 1; right <= t.board.Width(); right++ {
			for left := right - 1; left >= 0; left-- {
				if t.isDue(left, right, w) && !yield(left, right) {
					return
				}
			}
		}
	}
}

// work estimates the time that w's stale rectangles will take, as the sum of their widths.
func (t *Table) work(w window) (work int) {
	for left, right := range t.dueStrips(w) {
		for top, first := range t.staleFrom(left, right) {
			work += (right - left) * max(w.lastBottom(top, t.board.Height())+1-int(first), 0)
		}
	}
	return work
}

// markSolved records that a strip's rectangles are up to date as far as w
// needs them, and returns by how much that lowers [Table.work].
func (t *Table) markSolved(left, right int, w window) (work int) {
	stale := t.staleFrom(left, right)
	for top, first := range stale {
		stale[top] = max(first, uint8(w.lastBottom(top, t.board.Height())+1))
		work += (right - left) * int(stale[top]-first)
	}
	return work
}

// A run is one call of [Table.Update] or [Table.FindWinningMoves].
type run struct {
	ctx         context.Context
	table       *Table
	progress    func(done float64)
	done, total int // the work so far, and all that the table lacked at the start
	parallel    bool
}

func (t *Table) newRun(ctx context.Context, progress func(done float64)) run {
	r := run{ctx: ctx, table: t, progress: progress, total: t.work(everything)}
	r.parallel = multicore && worthParallel(t.board.Height(), r.total)
	return r
}

// solve computes the stale rectangles that w needs.
func (r *run) solve(w window) error {
	if multicore && r.parallel {
		return r.solveParallel(w)
	}
	return r.solveSerial(w)
}

func (r *run) solveSerial(w window) error {
	t := r.table
	for left, right := range t.dueStrips(w) {
		if err := r.ctx.Err(); err != nil {
			return err
		}
		t.solveStrip(t.sweep, left, right, w)
		r.advance(t.markSolved(left, right, w))
	}
	return nil
}

// advance reports that some more work is done.
func (r *run) advance(work int) {
	r.done += work
	if r.progress != nil {
		r.progress(float64(r.done) / float64(max(r.total, r.done))) // the loop over a search may add work
	}
}
