package wrong

import (
	"math/bits"
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// rules describes a solver that uses the usual recurrence over rectangles, but gets
// some steps of it wrong. Any step that is nil is done correctly.
type rules struct {
	canPick func(solver.Board, solver.Rect, solver.Cell) bool // whether a cell of a rectangle is a legal move
	combine func(a, b, c, d int) int                          // the value of the four pieces that a move leaves
	mex     func(reached []int) int                           // a rectangle's value, given the values after its moves
}

// values returns a function that gives the solver's value for a rectangle of b. The function solves only the rectangles
// that it is asked about, and those inside them.
func (s rules) values(b solver.Board) func(solver.Rect) int {
	if s.mex == nil {
		s.mex = mex
	}
	rows, cols := b.Height()+1, b.Width()+1
	marked := make([]bool, rows*cols)
	for c := range grid.Marks(b) {
		marked[c.Row*cols+c.Col] = true
	}
	// Both slices have an entry for each rectangle, at the index that solve computes.
	// A rectangle without cells is never solved, and keeps the value 0.
	value, solved := make([]int16, rows*rows*cols*cols), make([]bool, rows*rows*cols*cols)
	var reached []int
	var solve func(top, left, bottom, right int) int
	solve = func(top, left, bottom, right int) int {
		at := ((top*rows+bottom)*cols+left)*cols + right
		if solved[at] || top >= bottom || left >= right {
			return int(value[at])
		}
		// Every smaller rectangle lies in one of these four. Solving them first lets the loop below,
		// which runs two million times on a 20×20 board, read values without making a call.
		solve(top+1, left, bottom, right)
		solve(top, left, bottom-1, right)
		solve(top, left+1, bottom, right)
		solve(top, left, bottom, right-1)

		r := solver.Rect{Top: top, Left: left, Bottom: bottom, Right: right}
		reached = reached[:0]
		for row := top; row < bottom; row++ {
			above, below := value[(top*rows+row)*cols*cols:], value[((row+1)*rows+bottom)*cols*cols:]
			for col := left; col < right; col++ {
				canPick := !marked[row*cols+col]
				if s.canPick != nil {
					canPick = s.canPick(b, r, solver.Cell{Row: row, Col: col})
				}
				if !canPick {
					continue
				}
				west, east := left*cols+col, (col+1)*cols+right
				nw, ne, sw, se := int(above[west]), int(above[east]), int(below[west]), int(below[east])
				after := nw ^ ne ^ sw ^ se
				if s.combine != nil {
					after = s.combine(nw, ne, sw, se)
				}
				reached = append(reached, after)
			}
		}
		value[at], solved[at] = int16(s.mex(reached)), true
		return int(value[at])
	}
	return func(r solver.Rect) int { return solve(r.Top, r.Left, r.Bottom, r.Right) }
}

// mex returns the least number that is not among the values.
func mex(values []int) int {
	seen := make([]bool, len(values)+1)
	for _, value := range values {
		if value < len(seen) {
			seen[value] = true
		}
	}
	return slices.Index(seen, false)
}

// mexUpTo returns a mex that never exceeds the limit.
func mexUpTo(limit int) func([]int) int {
	return func(reached []int) int { return min(mex(reached), limit) }
}

// mexInMask returns a mex that records the values as bits of an integer with the given width. A larger value wraps
// round, as a shift does on x86, in Java and in JavaScript. If every bit is set, the mex returns the argument full.
func mexInMask(width, full int) func([]int) int {
	return func(reached []int) int {
		var mask uint64
		for _, value := range reached {
			if value >= width { // this is rare, and testing for it is quicker than always dividing
				value %= width
			}
			mask |= 1 << value
		}
		if least := bits.TrailingZeros64(^mask); least < width {
			return least
		}
		return full
	}
}
