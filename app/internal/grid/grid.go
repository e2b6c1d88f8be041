// Package grid makes boards and rectangles from other ones. It knows nothing of the game.
package grid

import (
	"math/rand/v2"

	"wallgame/solver"
)

// Resized returns b at another size, with the marks that still fit.
func Resized(b solver.Board, height, width int) (solver.Board, error) {
	return solver.NewBoard(height, width, b.Marked)
}

// withMarks returns a board of b's size, which is valid, with other marks.
func withMarks(b solver.Board, marked func(solver.Cell) bool) solver.Board {
	b, _ = solver.NewBoard(b.Height(), b.Width(), marked)
	return b
}

// Cleared returns b without marks.
func Cleared(b solver.Board) solver.Board { return withMarks(b, nil) }

// Inverted returns b with empty and marked cells swapped.
func Inverted(b solver.Board) solver.Board {
	return withMarks(b, func(c solver.Cell) bool { return !b.Marked(c) })
}

// Randomized returns a board of b's size on which each cell is marked with the given chance.
func Randomized(b solver.Board, density float64, rng *rand.Rand) solver.Board {
	return withMarks(b, func(solver.Cell) bool { return rng.Float64() < density })
}

// Painted returns b with the cells on the line from one cell to another marked
// or cleared. A quick drag reports only some of the cells it crosses.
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
	return solver.Rect{Top: min(a.Row, b.Row), Left: min(a.Col, b.Col), Bottom: max(a.Row, b.Row) + 1, Right: max(a.Col, b.Col) + 1}
}

// Cropped returns a rectangle of b, which is not empty, as a board of its own.
func Cropped(b solver.Board, r solver.Rect) solver.Board {
	cropped, _ := solver.NewBoard(r.Bottom-r.Top, r.Right-r.Left, func(c solver.Cell) bool {
		return b.Marked(solver.Cell{Row: r.Top + c.Row, Col: r.Left + c.Col})
	})
	return cropped
}

// Nearest returns the cell of r, which is not empty, that is nearest to c.
func Nearest(r solver.Rect, c solver.Cell) solver.Cell {
	return solver.Cell{Row: min(max(c.Row, r.Top), r.Bottom-1), Col: min(max(c.Col, r.Left), r.Right-1)}
}

// MustParse returns the board in text that is part of the program.
func MustParse(text string) solver.Board {
	boards, err := solver.Parse([]byte(text))
	if err != nil {
		panic(err)
	}
	return boards[0]
}
