package solver

import (
	"context"
	"iter"
)

// FindWinningMoves yields each winning first move on b once. It computes only the rectangles that it needs for the
// moves that it has tried so far, so leave the loop as soon as you know enough. For example, the first player wins
// exactly when any move is yielded. On most boards, finding one takes only a small part of the work of [Table.Update].
//
// The moves that are cheapest to work out are tried first. On a new board those are
// in the middle, and after a small edit they are near the edited cells. So the
// order depends on the table's earlier boards, but the set of moves does not.
//
// The table keeps what it has computed for later calls of Update or FindWinningMoves, but answers no query until an
// Update has finished. This method uses cores, reports progress and fails in the same way as Update, except that its
// progress stops short of 1. After an error, it yields nothing more.
func (t *Table) FindWinningMoves(ctx context.Context, b Board, progress func(done float64)) iter.Seq2[Cell, error] {
	return func(yield func(Cell, error) bool) {
		if b.Bounds().Empty() {
			yield(Cell{}, ErrSize)
			return
		}
		t.setBoard(b)
		r, center := t.newRun(ctx, progress), t.lastEdit
		wins := make([]Cell, 0, 16)
		for tried := (Rect{}); tried != b.Bounds(); {
			t.setBoard(b) // in case the body of the caller's loop has used the table
			w := r.widen(tried, center)
			if err := r.solve(window(w)); err != nil {
				yield(Cell{}, err)
				return
			}
			wins = wins[:0]
			for c := range b.Unmarked(w) {
				if pieces := b.Bounds().Split(c); !tried.Contains(c) && t.sum(pieces[:]) == 0 {
					wins = append(wins, c)
				}
			}
			for _, c := range wins {
				if !yield(c, nil) {
					return
				}
			}
			tried = w
		}
	}
}

// widen returns the next block of moves to try, which contains those already tried.
//
// The block keeps its rows and gains columns, until it finally becomes the whole board. A new column only adds strips
// to solve, whereas a new row would mean listing the moves of every strip again.
func (r *run) widen(tried Rect, center Cell) Rect {
	// A band of this many rows usually holds a winning move. If the band would cover half the board or more, all the
	// rows are used instead: the band would save little, and a miss would cost a second pass over the strips.
	const band = 12

	b := r.table.board
	rows, cols := b.Height(), tried.Right-tried.Left+1
	if rows > 2*band {
		rows = band
	}
	if r.parallel {
		// The strips that one new column adds must be solved one after another. Adding a column on each side gives two
		// cores work at the same time.
		cols++
	}
	if cols > b.Width()/2+1 {
		return b.Bounds() // there may well be no winning move, and one pass is the quickest way to finish
	}
	top, bottom := around(center.Row, rows, b.Height())
	left, right := around(center.Col, cols, b.Width())
	return Rect{top, left, bottom, right}
}

// around returns a range of the given length with center in its middle. If necessary, the range is shifted so that it
// lies between 0 and limit.
func around(center, length, limit int) (lo, hi int) {
	lo = min(max(center-length/2, 0), limit-length)
	return lo, lo + length
}
