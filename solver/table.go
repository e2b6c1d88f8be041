package solver

import (
	"context"
	"errors"
	"math/bits"
	"slices"
)

// A table's queries return these errors when they cannot give an answer.
var (
	ErrUnsolved   = errors.New("the table is not solved")
	ErrOtherBoard = errors.New("the position is of another board")
)

// A Table holds the Grundy value of every rectangle of one board.
//
// The zero Table is ready for [Table.Update] or [Table.FindWinningMoves]. Until
// an update has finished, all queries return [ErrUnsolved]. Queries may run
// concurrently with each other, but not with those two methods. A Table must
// not be copied.
type Table struct {
	board  Board
	solved bool
	values []byte // stored by strip, which is a range of columns; sweep.go shows the layout
	stride int    // the number of bytes that each strip takes in values
	blank  *blankValues
	sweep  *sweep

	// stale says which values are out of date. If a rectangle is stale, so is
	// every rectangle that contains it. So it is enough to store, for each strip
	// and each top, the first bottom at which a rectangle is stale, or height+1
	// if none is. For example, after row 2 of a solved strip of 5 rows changes:
	//
	//	top                 0 1 2 3 4 5
	//	first stale bottom  3 3 3 6 6 6
	stale []uint8

	// lastEdit is the middle of the cells that changed in the latest edit, or the middle of the board if its size is
	// new. FindWinningMoves starts its search there.
	lastEdit Cell
}

// Solve returns the table of b. It calls [Table.Update] on a new table, and returns nil and the error if that fails.
//
// An H×W board takes time in proportion to H³W³. Its table takes about H²W²/2 bytes, and each core in use needs
// another 1.2 MB of working space.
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
// Work of more than a few milliseconds is spread over up to [runtime.GOMAXPROCS] cores, minus any cores that other
// tables are using. No goroutine outlives the call.
//
// Unless progress is nil, Update calls it with the fraction of the work that is done, which rises to 1. The
// calls are at most a few milliseconds apart, and are all made on the caller's goroutine. If there is no
// work to do, there is no call.
//
// If ctx ends first, Update returns ctx.Err() and t answers no query until a
// later Update finishes. The work is not lost: the later call, even for another
// board, keeps every value that is still right.
func (t *Table) Update(ctx context.Context, b Board, progress func(done float64)) error {
	if b.Bounds().Empty() {
		return ErrSize
	}
	t.setBoard(b)
	r := t.newRun(ctx, progress)
	err := r.solve(everything)
	t.solved = err == nil
	return err
}

// setBoard makes b the table's board, and marks as stale the values that may no longer hold.
func (t *Table) setBoard(b Board) {
	t.solved = false
	if b == t.board {
		return
	}
	if b.Bounds() != t.board.Bounds() {
		t.resize(b)
	} else {
		t.markChanges(b)
	}
	t.board = b
	t.sweep.load(b)
}

// resize lays the table out for b's size, with everything stale.
func (t *Table) resize(b Board) {
	strips := rangeIndex(b.Width(), b.Width()) + 1
	t.stride = stripSize(b.Height())
	if n := strips * t.stride; n <= cap(t.values) {
		t.values = t.values[:n]
		clear(t.values)
	} else {
		t.values = make([]byte, n)
	}
	t.stale = slices.Grow(t.stale[:0], strips*(b.Height()+1))
	for range strips {
		for top := range b.Height() + 1 {
			t.stale = append(t.stale, uint8(top+1))
		}
	}
	t.lastEdit = Cell{b.Height() / 2, b.Width() / 2}
	if t.sweep == nil {
		t.sweep, t.blank = new(sweep), new(blankValues)
	}
	t.blank.extend(b.Height(), b.Width())
}

// markChanges marks as stale each rectangle that holds a cell in which b differs from the table's board. The two boards
// must have the same size, and differ in at least one cell.
func (t *Table) markChanges(b Board) {
	var changedIn [MaxSide]uint64 // for each column, a mask of the rows that changed
	var rows, cols uint64
	for row := range b.Height() {
		changed := b.rowMarks(row) ^ t.board.rowMarks(row)
		cols |= changed
		for ; changed != 0; changed &= changed - 1 {
			changedIn[bits.TrailingZeros64(changed)] |= 1 << row
			rows |= 1 << row
		}
	}
	t.lastEdit = Cell{middleBit(rows), middleBit(cols)}

	for left := range bits.Len64(cols) {
		var changed uint64
		for right := left + 1; right <= b.Width(); right++ {
			changed |= changedIn[right-1]
			stale := t.staleFrom(left, right)
			for top := range bits.Len64(changed) {
				stale[top] = min(stale[top], uint8(firstBottom(changed, top)))
			}
		}
	}
}

// middleBit returns the position halfway between the lowest and the highest set bit. The mask must not be 0.
func middleBit(mask uint64) int { return (bits.TrailingZeros64(mask) + bits.Len64(mask)) / 2 }

// staleFrom returns a strip's part of t.stale: the first stale bottom for each top.
func (t *Table) staleFrom(left, right int) []uint8 {
	tops := t.board.Height() + 1
	return t.stale[rangeIndex(left, right)*tops:][:tops]
}

// Value returns the Grundy value of r as a game of its own. That is 0 for any
// empty rectangle. If r has a cell off the board, Value returns [ErrOffBoard].
func (t *Table) Value(r Rect) (int, error) {
	if !t.solved {
		return 0, ErrUnsolved
	}
	if !r.Empty() && (r.Top < 0 || r.Left < 0 || r.Bottom > t.board.Height() || r.Right > t.board.Width()) {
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
