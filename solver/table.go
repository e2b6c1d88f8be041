package solver

import (
	"context"
	"errors"
	"slices"
)

// Reasons why a table gives no answer.
var (
	ErrUnsolved   = errors.New("the table is not solved")
	ErrOtherBoard = errors.New("the position is of another board")
)

// A Table holds the Grundy value of every rectangle of one board.
//
// The zero Table is ready for [Table.Update]. Until an update has finished, all
// queries return [ErrUnsolved]. Queries may run concurrently with each other,
// but not with Update. A Table must not be copied.
type Table struct {
	board  Board
	solved bool
	values []byte // sweep.go shows the layout
	stride int    // bytes in a strip
	blank  *blankValues
	sweep  *sweep

	// stale has, for each strip, a mask of rows. The strip's rectangles that
	// touch none of those rows are up to date. A strip is stale whenever one
	// that it contains is.
	stale []uint64
}

// Solve returns the table of b. It is [Table.Update] on a new table, except
// that it returns no table with an error.
//
// An H×W board takes time in proportion to H³W³ and about H²W²/2 bytes, beside
// 1.2 MB of working space for each core in use.
func Solve(ctx context.Context, b Board, progress func(done float64)) (*Table, error) {
	t := new(Table)
	if err := t.Update(ctx, b, progress); err != nil {
		return nil, err
	}
	return t, nil
}

// Update makes t the table of b. If the size is unchanged, it computes only
// the rectangles that hold a changed cell. For the zero Board it returns
// [ErrSize] and leaves t alone.
//
// Work of more than a few milliseconds is spread over those of the
// [runtime.GOMAXPROCS] cores that other such updates leave free. No goroutine
// outlives the call.
//
// Unless progress is nil, Update calls it every few milliseconds at most with
// the share of the work done, rising to 1. It is called only on the caller's
// goroutine, and not at all if there is no work.
//
// If ctx ends first, Update returns ctx.Err() and t answers no query until a
// later Update finishes. That one, for whatever board, keeps the work that
// still holds.
func (t *Table) Update(ctx context.Context, b Board, progress func(done float64)) error {
	if b.Bounds().Empty() {
		return ErrSize
	}
	t.solved = false
	if b.Bounds() == t.board.Bounds() {
		t.markChanges(b)
	} else {
		t.resize(b)
	}
	t.board = b
	t.sweep.load(b)

	work := 0 // a strip takes time in proportion to its width
	for left, right := range t.staleStrips {
		work += right - left
	}
	var err error
	if multicore && worthParallel(b.height, work) {
		err = t.solveParallel(ctx, work, progress)
	} else {
		err = t.solveSerial(ctx, work, progress)
	}
	t.solved = err == nil
	return err
}

// solveSerial computes the stale strips, whose widths add up to work.
func (t *Table) solveSerial(ctx context.Context, work int, progress func(done float64)) error {
	done := 0
	for left, right := range t.staleStrips {
		if err := ctx.Err(); err != nil {
			return err
		}
		t.solveStrip(t.sweep, left, right)
		t.stale[rangeIndex(left, right)] = 0
		done += right - left
		if progress != nil {
			progress(float64(done) / float64(work))
		}
	}
	return nil
}

// resize lays the table out for b's size, with everything stale.
func (t *Table) resize(b Board) {
	strips := rangeIndex(b.width, b.width) + 1
	t.stride = stripSize(b.height)
	if n := strips * t.stride; n <= cap(t.values) {
		t.values = t.values[:n]
		clear(t.values)
	} else {
		t.values = make([]byte, n)
	}
	t.stale = slices.Grow(t.stale[:0], strips)[:strips]
	for i := range t.stale {
		t.stale[i] = bitRange(0, b.height)
	}
	if t.sweep == nil {
		t.sweep, t.blank = new(sweep), new(blankValues)
	}
	t.blank.extend(b.height, b.width)
}

// markChanges marks as stale each row of each strip in which b differs from
// the table's board.
func (t *Table) markChanges(b Board) {
	for row := range b.height {
		changed := b.rowMarks(row) ^ t.board.rowMarks(row)
		if changed == 0 {
			continue
		}
		for right := 1; right <= b.width; right++ {
			for left := range right {
				if changed&bitRange(left, right) != 0 {
					t.stale[rangeIndex(left, right)] |= 1 << row
				}
			}
		}
	}
}

// staleStrips yields the strips with work to do, each after all that it contains.
func (t *Table) staleStrips(yield func(left, right int) bool) {
	for right := 1; right <= t.board.width; right++ {
		for left := right - 1; left >= 0; left-- {
			if t.stale[rangeIndex(left, right)] != 0 && !yield(left, right) {
				return
			}
		}
	}
}

// Value returns the Grundy value of r as a game of its own. That is 0 for any
// empty rectangle. If r has a cell off the board, Value returns [ErrOffBoard].
func (t *Table) Value(r Rect) (int, error) {
	if !t.solved {
		return 0, ErrUnsolved
	}
	if !r.Empty() && (r.Top < 0 || r.Left < 0 || r.Bottom > t.board.height || r.Right > t.board.width) {
		return 0, ErrOffBoard
	}
	return t.lookup(r), nil
}

// PositionValue returns the Grundy value of p. The player to move wins exactly
// when it is not 0. If p's board is not t's, it returns [ErrOtherBoard].
func (t *Table) PositionValue(p Position) (int, error) {
	if !t.solved {
		return 0, ErrUnsolved
	}
	if p.board != t.board {
		return 0, ErrOtherBoard
	}
	return t.sum(p.regions), nil
}

// WinningMoves returns the moves in p that leave value 0, in reading order.
// Its errors are those of [Table.PositionValue].
func (t *Table) WinningMoves(p Position) ([]Cell, error) {
	value, err := t.PositionValue(p)
	if err != nil {
		return nil, err
	}
	var moves []Cell
	for _, region := range p.regions {
		others := value ^ t.lookup(region)
		for c := range t.board.Unmarked(region) {
			if pieces := region.Split(c); t.sum(pieces[:]) == others {
				moves = append(moves, c)
			}
		}
	}
	slices.SortFunc(moves, readingOrder)
	return moves, nil
}

func (t *Table) sum(rects []Rect) int {
	value := 0
	for _, r := range rects {
		value ^= t.lookup(r)
	}
	return value
}
