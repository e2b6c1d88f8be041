// Package naive is the plain solver that tests and benchmarks compare the real solver with. It shares no logic with the
// page or the commands, and they never import it.
package naive

import (
	"math/rand/v2"

	"wallgame/solver"
)

// A Solver finds the values of one board by memoised recursion.
type Solver struct {
	height, width int
	marked        [solver.MaxSide][solver.MaxSide]bool
	memo          []uint16 // the value plus 1, or 0 if unknown

	Visits int // legal moves examined so far
}

// New returns a solver that has computed nothing yet.
func New(b solver.Board) *Solver {
	s := &Solver{height: b.Height(), width: b.Width()}
	for row := range s.height {
		for col := range s.width {
			s.marked[row][col] = b.Marked(solver.Cell{Row: row, Col: col})
		}
	}
	s.memo = make([]uint16, (s.height+1)*(s.height+1)*(s.width+1)*(s.width+1))
	return s
}

// Value returns the Grundy value of r.
func (s *Solver) Value(r solver.Rect) int { return s.value(r.Top, r.Left, r.Bottom, r.Right) }

func (s *Solver) value(top, left, bottom, right int) int {
	slot := &s.memo[((top*(s.height+1)+bottom)*(s.width+1)+left)*(s.width+1)+right]
	if *slot == 0 {
		*slot = uint16(s.mex(top, left, bottom, right)) + 1
	}
	return int(*slot) - 1
}

func (s *Solver) mex(top, left, bottom, right int) int {
	reached := make([]bool, (bottom-top)*(right-left)+1)
	for row := top; row < bottom; row++ {
		for col := left; col < right; col++ {
			if s.marked[row][col] {
				continue
			}
			s.Visits++
			sum := s.value(top, left, row, col) ^ s.value(top, col+1, row, right) ^
				s.value(row+1, left, bottom, col) ^ s.value(row+1, col+1, bottom, right)
			if sum < len(reached) {
				reached[sum] = true
			}
		}
	}
	mex := 0
	for reached[mex] {
		mex++
	}
	return mex
}

// A cellSet has a mask of columns for each row.
type cellSet [solver.MaxSide]uint64

func (s *cellSet) has(row, col int) bool { return s[row]>>col&1 != 0 }
func (s *cellSet) add(row, col int)      { s[row] |= 1 << col }

// walls paints the walls of the moves, cell by cell.
func (s *Solver) walls(moves []solver.Cell) (wall cellSet) {
	for _, m := range moves {
		wall.add(m.Row, m.Col)
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			row, col := m.Row+step[0], m.Col+step[1]
			for row >= 0 && row < s.height && col >= 0 && col < s.width && !wall.has(row, col) {
				wall.add(row, col)
				row, col = row+step[0], col+step[1]
			}
		}
	}
	return wall
}

// After returns the value of the position after the moves, which are legal.
func (s *Solver) After(moves ...solver.Cell) int {
	wall, sum := s.walls(moves), 0
	for top := range s.height {
		for left := range s.width {
			if wall.has(top, left) || top > 0 && !wall.has(top-1, left) || left > 0 && !wall.has(top, left-1) {
				continue
			}
			bottom, right := top, left
			for bottom < s.height && !wall.has(bottom, left) {
				bottom++
			}
			for right < s.width && !wall.has(top, right) {
				right++
			}
			sum ^= s.value(top, left, bottom, right)
		}
	}
	return sum
}

// Legal returns the legal moves after the given ones, in reading order.
func (s *Solver) Legal(moves ...solver.Cell) (legal []solver.Cell) {
	wall := s.walls(moves)
	for row := range s.height {
		for col := range s.width {
			if !wall.has(row, col) && !s.marked[row][col] {
				legal = append(legal, solver.Cell{Row: row, Col: col})
			}
		}
	}
	return legal
}

// Winning returns the winning moves after the given ones, in reading order.
func (s *Solver) Winning(moves ...solver.Cell) (winning []solver.Cell) {
	for _, c := range s.Legal(moves...) {
		if s.After(append(moves[:len(moves):len(moves)], c)...) == 0 {
			winning = append(winning, c)
		}
	}
	return winning
}

// RandomBoard returns a board with about the given share of marked cells.
func RandomBoard(rng *rand.Rand, height, width int, density float64) solver.Board {
	b, err := solver.NewBoard(height, width, func(solver.Cell) bool { return rng.Float64() < density })
	if err != nil {
		panic(err)
	}
	return b
}

// Depth returns how many decisions the opponent can force after the moves, whichever winning
// moves the player picks. A decision is a turn on which some move loses.
func (s *Solver) Depth(moves ...solver.Cell) int {
	known := map[cellSet]int{}
	var depth func(moves []solver.Cell) int
	depth = func(moves []solver.Cell) int {
		key := s.walls(moves)
		if found, ok := known[key]; ok {
			return found
		}
		after := func(c solver.Cell) int { return depth(append(moves[:len(moves):len(moves)], c)) }
		legal, winning, found := s.Legal(moves...), s.Winning(moves...), 0
		if len(winning) == 0 {
			for _, reply := range legal {
				found = max(found, after(reply))
			}
		} else {
			found = len(legal)
			for _, c := range winning {
				found = min(found, after(c))
			}
			found += min(len(legal)-len(winning), 1)
		}
		known[key] = found
		return found
	}
	return depth(moves)
}

// CanLose reports whether, in any game that follows the moves, the player who is winning could pick a losing move.
func (s *Solver) CanLose(moves ...solver.Cell) bool {
	legal, winning := s.Legal(moves...), s.Winning(moves...)
	if 0 < len(winning) && len(winning) < len(legal) {
		return true
	}
	for _, c := range legal {
		if s.CanLose(append(moves[:len(moves):len(moves)], c)...) {
			return true
		}
	}
	return false
}
