package puzzle

import (
	"maps"
	"slices"

	"wallgame/solver"
)

// winsByMirroring reports whether the move leaves pieces that pair off, so that
// copying each of the opponent's moves in the twin piece wins without thought.
// Taking the centre of a symmetric board is the best-known case.
func winsByMirroring(b solver.Board, move solver.Cell) bool {
	pieces := b.Bounds().Split(move)
	_, paired := Twins(b, pieces[:])
	return paired
}

// Twins pairs off pieces of the same shape, and reports whether that left none over that has a move.
func Twins(b solver.Board, pieces []solver.Rect) (twins [][2]solver.Rect, all bool) {
	unpaired := map[string]solver.Rect{}
	for _, piece := range pieces {
		shape := shapeOf(b, piece)
		if twin, found := unpaired[shape]; found {
			twins = append(twins, [2]solver.Rect{twin, piece})
			delete(unpaired, shape)
		} else if shape != "" {
			unpaired[shape] = piece
		}
	}
	return twins, len(unpaired) == 0
}

// shapeOf returns a name that two pieces share if they differ only by turning,
// flipping, and fully marked rows or columns. A piece with no move has none.
func shapeOf(b solver.Board, piece solver.Rect) string {
	usedRows, usedCols := map[int]bool{}, map[int]bool{}
	for c := range b.Unmarked(piece) {
		usedRows[c.Row], usedCols[c.Col] = true, true
	}
	rows, cols := slices.Sorted(maps.Keys(usedRows)), slices.Sorted(maps.Keys(usedCols))
	var names []string
	for range 2 {
		for range 2 {
			names = append(names,
				spell(rows, cols, func(row, col int) bool { return b.Marked(solver.Cell{Row: row, Col: col}) }),
				spell(cols, rows, func(col, row int) bool { return b.Marked(solver.Cell{Row: row, Col: col}) }))
			slices.Reverse(cols)
		}
		slices.Reverse(rows)
	}
	return slices.Min(names)
}

func spell(outer, inner []int, marked func(i, j int) bool) string {
	var name []byte
	for _, i := range outer {
		for _, j := range inner {
			if marked(i, j) {
				name = append(name, 'X')
			} else {
				name = append(name, '.')
			}
		}
		name = append(name, '/')
	}
	return string(name)
}
