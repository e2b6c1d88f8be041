package solver

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"
	"strings"
)

// MaxSide is the largest height or width of a board.
const MaxSide = 64

// ErrSize is returned for a board with a side outside 1 to [MaxSide].
var ErrSize = errors.New("a side is 1 to 64 cells")

// A Board is a grid of empty and marked cells. Boards are immutable and can be
// compared with ==. The zero Board has no cells.
type Board struct {
	// data has a byte for the height, one for the width, and then a bit for each cell, with each row
	// starting a new byte. Packing it all into one string keeps a Board small, which matters because one
	// input can hold millions of boards.
	data string
}

// NewBoard returns a board of the given size. It calls marked once for each cell, in reading order, and marks the cell
// if the result is true. If marked is nil, no cell is marked.
func NewBoard(height, width int, marked func(Cell) bool) (Board, error) {
	if !validSide(height) || !validSide(width) {
		return Board{}, ErrSize
	}
	var rows [MaxSide]uint64
	for row := range height {
		for col := range width {
			if marked != nil && marked(Cell{row, col}) {
				rows[row] |= 1 << col
			}
		}
	}
	return packBoard(rows[:height], width), nil
}

func validSide(n int) bool { return 1 <= n && n <= MaxSide }

// packBoard makes a board from a bit mask for each row, in which bit i is set if column i is marked.
func packBoard(rows []uint64, width int) Board {
	// The buffer stays on the stack, so only the string of the exact length is allocated.
	return Board{string(appendBoard(make([]byte, 0, sizeBytes+MaxSide*MaxSide/8), rows, width))}
}

// sizeBytes is how many bytes of a board's data come before its cells.
const sizeBytes = 2

// appendBoard appends a board in the format of Board.data. Each of rows has bit i set if column i is marked.
func appendBoard(data []byte, rows []uint64, width int) []byte {
	data = append(data, byte(len(rows)), byte(width))
	for _, row := range rows {
		for col := 0; col < width; col += 8 {
			data = append(data, byte(row>>col))
		}
	}
	return data
}

func (b Board) rowBytes() int { return (b.Width() + 7) / 8 }

// rowMarks returns a mask with bit i set if column i of the row is marked.
func (b Board) rowMarks(row int) uint64 {
	var mask uint64
	n := b.rowBytes()
	for i := range n {
		mask |= uint64(b.data[sizeBytes+row*n+i]) << (8 * i)
	}
	return mask
}

// bitRange returns a mask in which the bits from lo to hi-1 are set.
func bitRange(lo, hi int) uint64 { return (1<<(hi-lo) - 1) << lo }

// Height returns the number of rows.
func (b Board) Height() int { return b.side(0) }

// Width returns the number of columns.
func (b Board) Width() int { return b.side(1) }

func (b Board) side(i int) int {
	if len(b.data) < sizeBytes {
		return 0
	}
	return int(b.data[i])
}

// byteOf returns the index in b.data of the byte that holds a cell of the board.
func (b Board) byteOf(c Cell) int { return sizeBytes + c.Row*b.rowBytes() + c.Col/8 }

// Bounds returns the rectangle of all of b's cells.
func (b Board) Bounds() Rect { return Rect{Bottom: b.Height(), Right: b.Width()} }

// Marked reports whether c is marked. A cell off the board is not.
func (b Board) Marked(c Cell) bool {
	return b.Bounds().Contains(c) && b.data[b.byteOf(c)]>>(c.Col%8)&1 != 0
}

// WithMark returns b with c marked or cleared. If c is off the board, it
// returns b unchanged.
func (b Board) WithMark(c Cell, marked bool) Board {
	if b.Bounds().Contains(c) && b.Marked(c) != marked {
		data := []byte(b.data)
		data[b.byteOf(c)] ^= 1 << (c.Col % 8)
		b.data = string(data)
	}
	return b
}

// Unmarked yields the unmarked cells of r in reading order. It ignores any
// part of r that is off the board.
func (b Board) Unmarked(r Rect) iter.Seq[Cell] {
	r = Rect{max(r.Top, 0), max(r.Left, 0), min(r.Bottom, b.Height()), min(r.Right, b.Width())}
	return func(yield func(Cell) bool) {
		if r.Empty() {
			return
		}
		for row := r.Top; row < r.Bottom; row++ {
			for free := bitRange(r.Left, r.Right) &^ b.rowMarks(row); free != 0; free &= free - 1 {
				if !yield(Cell{row, bits.TrailingZeros64(free)}) {
					return
				}
			}
		}
	}
}

// String returns b in the contest's input format: the height and width, then a line for each row, with '.' for an empty
// cell and 'X' for a marked one.
func (b Board) String() string {
	text := fmt.Appendf(nil, "%d %d\n", b.Height(), b.Width())
	for row := range b.Height() {
		marks := b.rowMarks(row)
		for col := range b.Width() {
			text = append(text, ".X"[marks>>col&1])
		}
		text = append(text, '\n')
	}
	return string(text)
}

// MarshalText returns the same text as [Board.String], so that a board can be encoded as a JSON string.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what [Board.MarshalText] wrote. Unlike [Parse], it accepts no other form.
func (b *Board) UnmarshalText(text []byte) error {
	lines := strings.Split(string(text), "\n")
	rows := lines[1:max(len(lines)-1, 1)]
	var read Board
	if len(rows) > 0 {
		read, _ = NewBoard(len(rows), len(rows[0]), func(c Cell) bool { // a bad size gives the zero Board
			return c.Col < len(rows[c.Row]) && rows[c.Row][c.Col] == 'X'
		})
	}
	if read.String() != string(text) {
		return errors.New("not a board in the judge's form")
	}
	*b = read
	return nil
}
