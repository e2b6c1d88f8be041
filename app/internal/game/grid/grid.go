// Package grid makes and takes apart boards and rectangles. It knows nothing of the game.
package grid

import (
	"iter"
	"math/rand/v2"
	"strings"

	"wallgame/solver"
)

// New is [solver.NewBoard] for sides that are known to be valid.
func New(height, width int, marked func(solver.Cell) bool) solver.Board {
	b, err := solver.NewBoard(height, width, marked)
	if err != nil {
		panic(err)
	}
	return b
}

// FromRows returns the board with those rows of '.' and 'X', which are known to be valid.
func FromRows(rows []string) solver.Board {
	return New(len(rows), len(rows[0]), func(c solver.Cell) bool { return rows[c.Row][c.Col] == 'X' })
}

// MustParse returns the board in a text that is written into the program, and so is known to be valid.
func MustParse(text string) solver.Board {
	boards, err := solver.Parse([]byte(text))
	if err != nil {
		panic(err)
	}
	return boards[0]
}

// Rows returns b's rows as FromRows takes them.
func Rows(b solver.Board) []string { return strings.Fields(b.String())[2:] }

// Random returns a board on which each cell is marked with the given chance.
func Random(rng *rand.Rand, height, width int, density float64) solver.Board {
	return New(height, width, func(solver.Cell) bool { return rng.Float64() < density })
}

// Cleared returns b with no cell marked.
func Cleared(b solver.Board) solver.Board { return New(b.Height(), b.Width(), nil) }

// Inverted returns b with empty and marked cells swapped.
func Inverted(b solver.Board) solver.Board {
	return New(b.Height(), b.Width(), func(c solver.Cell) bool { return !b.Marked(c) })
}

// Toggled returns b with a cell marked if it was empty, or emptied if it was marked.
func Toggled(b solver.Board, c solver.Cell) solver.Board { return b.WithMark(c, !b.Marked(c)) }

// Flipped returns b with its left and right swapped.
func Flipped(b solver.Board) solver.Board {
	return New(b.Height(), b.Width(), func(c solver.Cell) bool {
		return b.Marked(solver.Cell{Row: c.Row, Col: b.Width() - 1 - c.Col})
	})
}

// Turned returns b turned a quarter clockwise.
func Turned(b solver.Board) solver.Board {
	return New(b.Width(), b.Height(), func(c solver.Cell) bool {
		return b.Marked(solver.Cell{Row: b.Height() - 1 - c.Col, Col: c.Row})
	})
}

// Marks yields b's marked cells in reading order.
func Marks(b solver.Board) iter.Seq[solver.Cell] { return Inverted(b).Unmarked(b.Bounds()) }

// Cells yields all of b's cells in reading order.
func Cells(b solver.Board) iter.Seq[solver.Cell] { return Cleared(b).Unmarked(b.Bounds()) }

// Differences returns the cells in which two boards of one size differ.
func Differences(a, b solver.Board) (cells []solver.Cell) {
	for row := range a.Height() {
		for col := range a.Width() {
			if c := (solver.Cell{Row: row, Col: col}); a.Marked(c) != b.Marked(c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// Painted returns b with every cell on the line from one cell to another marked or cleared. The whole line is painted
// because the browser reports only some of the cells that a quick drag crosses.
func Painted(b solver.Board, from, to solver.Cell, marked bool) solver.Board {
	rows, cols := to.Row-from.Row, to.Col-from.Col
	steps := max(rows, -rows, cols, -cols, 1)
	for i := range steps + 1 {
		nearest := func(start, distance int) int { return (start*steps + distance*i + steps/2) / steps }
		b = b.WithMark(solver.Cell{Row: nearest(from.Row, rows), Col: nearest(from.Col, cols)}, marked)
	}
	return b
}

// Spanning returns the rectangle that has the two cells at opposite corners.
func Spanning(a, b solver.Cell) solver.Rect {
	return solver.Rect{
		Top: min(a.Row, b.Row), Bottom: max(a.Row, b.Row) + 1,
		Left: min(a.Col, b.Col), Right: max(a.Col, b.Col) + 1,
	}
}

// Cropped returns the rectangle r of b as a board of its own. The rectangle must have at least one cell.
func Cropped(b solver.Board, r solver.Rect) solver.Board {
	return New(r.Bottom-r.Top, r.Right-r.Left, func(c solver.Cell) bool {
		return b.Marked(solver.Cell{Row: r.Top + c.Row, Col: r.Left + c.Col})
	})
}

// Nearest returns the cell of r that is nearest to c. The rectangle must have at least one cell.
func Nearest(r solver.Rect, c solver.Cell) solver.Cell {
	return solver.Cell{Row: min(max(c.Row, r.Top), r.Bottom-1), Col: min(max(c.Col, r.Left), r.Right-1)}
}

// Around returns the smallest rectangle that holds the cells. There must be at least one.
func Around(cells []solver.Cell) solver.Rect {
	first, last := cells[0], cells[0]
	for _, c := range cells {
		first = solver.Cell{Row: min(first.Row, c.Row), Col: min(first.Col, c.Col)}
		last = solver.Cell{Row: max(last.Row, c.Row), Col: max(last.Col, c.Col)}
	}
	return Spanning(first, last)
}
