package solver

import (
	"encoding/binary"
	"math/bits"
)

// This file computes the values, and is where nearly all the time goes. It is
// tuned for WebAssembly, in which Go's calls and loop iterations are slow, so
// its loops are unrolled by hand. docs/performance.md has the measurements.
//
// A strip is a range of columns. Its rectangles are those that span exactly those columns, with any top and bottom. A
// move's pieces are all narrower than its rectangle, so the rectangles of one strip do not depend on each other. The
// table stores one strip after another, and each strip has a 16-bit value for every range of rows. The table is a slice
// of bytes so that four values can be loaded as one 64-bit word.
//
// A move leaves the value (upper left ^ upper right) ^ (lower left ^ lower right).
// Call those two terms the move's upper and lower halves. The upper half is the
// same in all of the strip's rectangles that share a top, and the lower half in
// all that share a bottom. So for each top and each bottom, the halves of the
// strip's moves are listed once, in reading order. Here the moves are a to g:
//
//	        a X b
//	top     c d X        upper halves for top        c d e f g ...
//	        X e f        lower halves for bottom a b c d e f ∅ ∅ ...
//	bottom  g . .                                    └─────┘
//
// The moves of the rectangle from top to bottom, c to f, are then side by side in both lists. One XOR of a word from
// each list gives the values that four moves leave, and it then takes one store to record each value as seen.
//
// Many indexes are masked, as in i&(maxCells-1). That never changes them. It
// only shows the compiler that they are in range, so that it adds no check.
const (
	valueSize = 2 // bytes
	maxCells  = MaxSide * MaxSide

	// A value is at most the number of moves, so an XOR of values is below this.
	valueLimit = 2 * maxCells

	// The loops handle a chunk of 16 values at a time, and run past the end of a
	// list rather than finish with a second loop. So each list of lower halves
	// ends with a chunk of padding, drawn as ∅ above. Its high bit makes the
	// extra XORs larger than any real value, so they cannot affect a mex.
	chunkSize = 16 * valueSize
	padding   = 0x8000_8000_8000_8000

	sidesSize = 1 << 19 // enough bytes for MaxSide strips of the tallest board
)

var le = binary.LittleEndian

// rangeIndex numbers the ranges of rows or columns, 0–0, 0–1, 1–1, 0–2 and so on, without gaps.
func rangeIndex(lo, hi int) int { return hi*(hi+1)>>1 + lo }

// stripSize returns how many bytes a strip takes on a board of that height, rounded up to whole chunks.
func stripSize(height int) int {
	return (rangeIndex(height, height)*valueSize/chunkSize + 1) * chunkSize
}

func (t *Table) strip(left, right int) []byte {
	return t.values[rangeIndex(left, right)*t.stride:][:t.stride]
}

// lookup returns the value of r, which must be empty or lie within the board.
func (t *Table) lookup(r Rect) int {
	if r.Empty() {
		return 0
	}
	return int(le.Uint16(t.values[rangeIndex(r.Left, r.Right)*t.stride+rangeIndex(r.Top, r.Bottom)*valueSize:]))
}

// A sweep is the working space in which one goroutine solves one strip at a time.
type sweep struct {
	// seen[v] equals stamp if a move of the current rectangle leaves the value v.
	// Each rectangle takes a new stamp, so seen needs clearing only once every 255 rectangles.
	seen  [1 << 16]byte
	stamp byte

	upper halves              // the upper halves for the current top
	lower [MaxSide + 1]halves // the lower halves for each bottom

	// A wall down a column cuts the strip into two narrower ones. For each column,
	// sides holds the XOR of those two strips' values, for every range of rows.
	// Every half of every move is one of these entries.
	sides [sidesSize + 1]byte

	marks    [MaxSide]uint64  // for each row of the board, a mask of its marked columns
	rowStart [MaxSide + 1]int // the number of the strip's moves above each row

	// upperAt[i] is the offset in sides of move i's upper half when the top is 0, and lowerAt[i] is the offset of its
	// lower half when the bottom is 0. Any other top or bottom shifts the offsets of all moves by the same amount.
	upperAt, lowerAt places
}

type (
	chunk  = [chunkSize]byte
	halves [maxCells*valueSize + chunkSize]byte
	places [maxCells + 8]uint32
)

func (s *sweep) load(b Board) {
	for row := range b.Height() {
		s.marks[row] = b.rowMarks(row)
	}
}

// solveStrip computes a strip's stale rectangles, but only those that are needed to try the moves in w. It writes
// only to s and to that strip's values, so other goroutines can solve other strips meanwhile. The caller must then
// record the work with markSolved.
func (t *Table) solveStrip(s *sweep, left, right int, w window) {
	values, height, stale := t.strip(left, right), t.board.Height(), t.staleFrom(left, right)
	var marked uint64 // the rows in which the strip has a marked cell
	for row, marks := range s.marks[:height] {
		if marks&bitRange(left, right) != 0 {
			marked |= 1 << row
		}
	}
	listed := 0 // the first bottom whose lower halves are still to be listed, or 0 before any list is made
	for top := range height {
		// A rectangle with no marked cell needs no search, since its size gives its value.
		bottom, last := int(stale[top]), w.lastBottom(top, height)
		for end := min(firstBottom(marked, top), last+1); bottom < end; bottom++ {
			le.PutUint16(values[rangeIndex(top, bottom)*valueSize:], t.blank.value[bottom-top][right-left])
		}
		if bottom > last {
			continue
		}
		if listed == 0 {
			t.listMoves(s, left, right)
		}
		// Each bottom's list is made only once. A list that was made for an earlier top includes all the moves of this
		// top, and a bottom that is skipped here is never needed by a later top.
		for listed = max(listed, bottom); listed <= last; listed++ {
			s.listLower(top, listed)
		}
		s.gather(&s.upper, &s.upperAt, s.rowStart[top], s.rowStart[last], top)
		s.solveTop(values, top, bottom, last)
	}
}

// firstBottom returns the smallest bottom for which the rows from top to bottom include one of the rows in the mask. If
// there is no such bottom, the result is more than MaxSide.
func firstBottom(rows uint64, top int) int {
	return top + bits.TrailingZeros64(rows>>top) + 1
}

// listLower lists the lower halves of the moves between top and bottom, and pads the list.
func (s *sweep) listLower(top, bottom int) {
	lower, end := &s.lower[bottom], s.rowStart[bottom]
	s.gather(lower, &s.lowerAt, s.rowStart[top], end, rangeIndex(0, bottom))
	pad := (*chunk)(lower[end*valueSize:])
	le.PutUint64(pad[0:], padding)
	le.PutUint64(pad[8:], padding)
	le.PutUint64(pad[16:], padding)
	le.PutUint64(pad[24:], padding)
}

// listMoves numbers a strip's moves in reading order, and fills sides, rowStart, upperAt and lowerAt.
func (t *Table) listMoves(s *sweep, left, right int) {
	n := 0
	for col := left; col < right; col++ {
		xorChunks(s.sides[col*t.stride:], t.strip(left, col), t.strip(col+1, right))
	}
	for row, marks := range s.marks[:t.board.Height()] {
		upper, lower := rangeIndex(0, row)*valueSize, (row+1)*valueSize
		for free := bitRange(left, right) &^ marks; free != 0; free &= free - 1 {
			at := bits.TrailingZeros64(free) * t.stride
			s.upperAt[n&(maxCells-1)], s.lowerAt[n&(maxCells-1)] = uint32(at+upper), uint32(at+lower)
			n++
		}
		s.rowStart[row+1] = n
	}
}

// xorChunks sets dst to a ^ b. subtle.XORBytes does the same, but in WebAssembly it works one byte at a time.
func xorChunks(dst, a, b []byte) {
	for i := 0; i < len(a); i += chunkSize {
		dst, a, b := (*chunk)(dst[i:i+chunkSize]), (*chunk)(a[i:i+chunkSize]), (*chunk)(b[i:i+chunkSize])
		le.PutUint64(dst[0:], le.Uint64(a[0:])^le.Uint64(b[0:]))
		le.PutUint64(dst[8:], le.Uint64(a[8:])^le.Uint64(b[8:]))
		le.PutUint64(dst[16:], le.Uint64(a[16:])^le.Uint64(b[16:]))
		le.PutUint64(dst[24:], le.Uint64(a[24:])^le.Uint64(b[24:]))
	}
}

// gather copies the upper or the lower halves of the moves first to end-1 from sides into dst. The caller passes
// upperAt or lowerAt as at, and an offset that selects the top or the bottom.
func (s *sweep) gather(dst *halves, at *places, first, end, offset int) {
	_, _, _ = s.seen[0], dst[0], at[0] // checking for nil here saves doing so in the loop
	offset *= valueSize
	for ; first < end; first += 8 {
		i := first & (maxCells - 1)
		at, dst := (*[8]uint32)(at[i:]), (*[8 * valueSize]byte)(dst[i*valueSize:])
		le.PutUint64(dst[0:], s.side(at[0], offset)|s.side(at[1], offset)<<16|
			s.side(at[2], offset)<<32|s.side(at[3], offset)<<48)
		le.PutUint64(dst[8:], s.side(at[4], offset)|s.side(at[5], offset)<<16|
			s.side(at[6], offset)<<32|s.side(at[7], offset)<<48)
	}
}

// side returns one 16-bit entry of sides.
func (s *sweep) side(at uint32, offset int) uint64 {
	i := (int(at) + offset) & (sidesSize - 1)
	return uint64(s.sides[i]) | uint64(s.sides[i+1])<<8
}

// solveTop computes the rectangles that start at top and end anywhere from bottom to last.
func (s *sweep) solveTop(values []byte, top, bottom, last int) {
	first := s.rowStart[top] * valueSize
	for ; bottom <= last; bottom++ {
		s.stamp++
		if s.stamp == 0 {
			s.stamp = 1
			clear(s.seen[:maxCells+1])
		}
		stamp, lower := s.stamp, &s.lower[bottom]
		for at, end := first, s.rowStart[bottom]*valueSize; at < end; at += chunkSize {
			i := at & (maxCells*valueSize - 1)
			u, l := (*chunk)(s.upper[i:i+chunkSize]), (*chunk)(lower[i:i+chunkSize])
			s.reach(le.Uint64(u[0:])^le.Uint64(l[0:]), stamp)
			s.reach(le.Uint64(u[8:])^le.Uint64(l[8:]), stamp)
			s.reach(le.Uint64(u[16:])^le.Uint64(l[16:]), stamp)
			s.reach(le.Uint64(u[24:])^le.Uint64(l[24:]), stamp)
		}
		// The mex is the first byte of seen that lacks the stamp. Compare eight at a time.
		mex, missing := -8, uint64(0)
		for stamps := uint64(stamp) * 0x0101_0101_0101_0101; missing == 0; {
			mex = (mex + 8) & (valueLimit - 1)
			missing = le.Uint64((*[8]byte)(s.seen[mex:])[:]) ^ stamps
		}
		le.PutUint16(values[rangeIndex(top, bottom)*valueSize:], uint16(mex+bits.TrailingZeros64(missing)>>3))
	}
}

// reach marks as seen the four 16-bit values that are packed into one word.
func (s *sweep) reach(values uint64, stamp byte) {
	s.seen[values&0xffff] = stamp
	s.seen[values>>16&0xffff] = stamp
	s.seen[values>>32&0xffff] = stamp
	s.seen[values>>48] = stamp
}
