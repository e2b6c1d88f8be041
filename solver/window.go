package solver

import (
	"context"
	"iter"
)

// This file decides which rectangles are computed, and in what order.

// A window is a block of cells, each of which we want to try as the first move. A first move's wall crosses the whole
// board, so the move needs only the values of rectangles that avoid its row and its column. A rectangle that covers all
// of the window's rows avoids none of them, so no move in the window needs it. The same goes for columns.
//
// The rectangles that this skips are the large ones, which take the most time. Trying one move in the middle of the
// board takes a sixteenth of the work of the whole table.
type window Rect

// everything is the window that needs every rectangle, because it is too large for any rectangle to span.
var everything = window{-1, -1, MaxSide + 1, MaxSide + 1}

// lastBottom returns the largest bottom among the rectangles that start at top and are needed for w.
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
	// Every rectangle that w needs lies either wholly above w's last row or wholly below its first row. So it is enough
	// to check the tallest rectangle of each kind, which is stale if any rectangle inside it is.
	stale, height := t.staleFrom(left, right), t.board.Height()
	return int(stale[0]) <= w.lastBottom(0, height) || int(stale[w.Top+1]) <= height
}

// dueStrips yields the strips that have a stale rectangle that w needs. Each strip comes after
// all the strips inside it.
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

// work estimates how long it will take to compute the stale rectangles that w needs. It
// returns the sum of their widths.
func (t *Table) work(w window) (work int) {
	for left, right := range t.dueStrips(w) {
		for top, first := range t.staleFrom(left, right) {
			work += (right - left) * max(w.lastBottom(top, t.board.Height())+1-int(first), 0)
		}
	}
	return work
}

// markSolved records that the rectangles that w needs in one strip are now up to date. It returns the amount of work
// that they took, in the units of [Table.work].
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
	done, total int // the work done so far, and the work that the whole table needed at the start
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
		// done can pass total if the body of a FindWinningMoves loop uses the table for another board.
		r.progress(float64(r.done) / float64(max(r.total, r.done)))
	}
}
