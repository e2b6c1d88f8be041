package boards

import (
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

// UpTo returns every board that has at most the given number of cells, smallest first.
func UpTo(cells int) (all []solver.Board) {
	for height := 1; height <= cells; height++ {
		for width := 1; height*width <= cells; width++ {
			for marks := range 1 << (height * width) {
				all = append(all, grid.New(height, width, func(c solver.Cell) bool {
					return marks>>(c.Row*width+c.Col)&1 != 0
				}))
			}
		}
	}
	slices.SortFunc(all, judge.CompareSize)
	return all
}

// Cuts returns smaller boards that are cut from b, smallest first. They are b with any one row or column removed, and
// the 40 largest rectangles inside b that Second wins.
func Cuts(b solver.Board) (cuts []solver.Board) {
	height, width := b.Height(), b.Width()
	value := Values(b)
	for r := range Rects(b) {
		if r != b.Bounds() && value(r) == 0 {
			cuts = append(cuts, grid.Cropped(b, r))
		}
	}
	const mostRects = 40
	cuts = smallestFirst(cuts)
	cuts = cuts[max(0, len(cuts)-mostRects):]

	past := func(i, dropped int) int {
		if i >= dropped {
			return i + 1
		}
		return i
	}
	for row := 0; row < height && height > 1; row++ {
		cuts = append(cuts, grid.New(height-1, width, func(c solver.Cell) bool {
			return b.Marked(solver.Cell{Row: past(c.Row, row), Col: c.Col})
		}))
	}
	for col := 0; col < width && width > 1; col++ {
		cuts = append(cuts, grid.New(height, width-1, func(c solver.Cell) bool {
			return b.Marked(solver.Cell{Row: c.Row, Col: past(c.Col, col)})
		}))
	}
	return smallestFirst(cuts)
}

// Cleared returns b with every × removed, and b with each single × removed, smallest first.
func Cleared(b solver.Board) (cleared []solver.Board) {
	for c := range grid.Marks(b) {
		cleared = append(cleared, grid.Cleared(b), b.WithMark(c, false))
	}
	return smallestFirst(cleared)
}

func smallestFirst(list []solver.Board) []solver.Board {
	slices.SortFunc(list, judge.CompareSize)
	return slices.Compact(list)
}
