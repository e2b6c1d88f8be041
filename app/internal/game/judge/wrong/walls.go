package wrong

import (
	"math/bits"

	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

// This file holds the two solvers that misunderstand how a wall spreads. Under their rules a move does
// not cut the board into rectangles, so they search every position, which is possible only on small boards.

// A cellSet has a bit for each cell, in reading order.
type cellSet = uint64

const maxCells = 64

// A layout is the size of a board, which decides which bit of a cellSet stands for which cell.
type layout struct{ height, width int }

// bit returns the set that holds just one cell, or the empty set if that cell is off the board.
func (l layout) bit(row, col int) cellSet {
	if row < 0 || row >= l.height || col < 0 || col >= l.width {
		return 0
	}
	return 1 << (row*l.width + col)
}

// first returns the first cell of a set that is not empty.
func (l layout) first(s cellSet) (row, col int) {
	i := bits.TrailingZeros64(s)
	return i / l.width, i % l.width
}

var directions = [4]solver.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

// search returns the value of b under the rules that play defines, or [judge.Unknown] if b is too large. Given the
// cells that can still be picked and a move, play returns the cells that remain, in groups that cannot affect each
// other.
func search(b solver.Board, play func(l layout, free cellSet, row, col int) []cellSet) int {
	l := layout{b.Height(), b.Width()}
	if l.height*l.width > maxCells {
		return judge.Unknown
	}
	memo := map[cellSet]int{}
	var value func(cellSet) int
	value = func(free cellSet) int {
		if known, ok := memo[free]; ok {
			return known
		}
		var reached []int
		for rest := free; rest != 0; rest &= rest - 1 {
			row, col := l.first(rest)
			sum := 0
			for _, part := range play(l, free, row, col) {
				sum ^= value(part)
			}
			reached = append(reached, sum)
		}
		memo[free] = mex(reached)
		return memo[free]
	}
	var free cellSet
	for c := range b.Unmarked(b.Bounds()) {
		free |= l.bit(c.Row, c.Col)
	}
	return value(free)
}

// wholeLines lets a wall cross an older wall, so that a move takes its whole row and column.
func wholeLines(b solver.Board) int {
	return search(b, func(l layout, free cellSet, row, col int) []cellSet {
		for i := range max(l.height, l.width) {
			free &^= l.bit(row, i) | l.bit(i, col)
		}
		return []cellSet{free}
	})
}

// stopsAtMarks stops a wall at a marked cell, as well as at an older wall.
func stopsAtMarks(b solver.Board) int {
	return search(b, func(l layout, free cellSet, row, col int) (islands []cellSet) {
		free &^= l.bit(row, col)
		for _, d := range directions {
			for r, c := row+d.Row, col+d.Col; free&l.bit(r, c) != 0; r, c = r+d.Row, c+d.Col {
				free &^= l.bit(r, c)
			}
		}
		for free != 0 {
			row, col := l.first(free)
			rest := l.flood(free, row, col)
			islands, free = append(islands, free&^rest), rest
		}
		return islands
	})
}

// flood returns s without the cells that are connected to the given one.
func (l layout) flood(s cellSet, row, col int) cellSet {
	if s&l.bit(row, col) == 0 {
		return s
	}
	s &^= l.bit(row, col)
	for _, d := range directions {
		s = l.flood(s, row+d.Row, col+d.Col)
	}
	return s
}
