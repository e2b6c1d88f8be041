package scene

import (
	"math"
	"slices"
	"strconv"

	"wallgame/solver"
)

// fewRegions is how many regions get a badge however small the cells are.
const fewRegions = 6

// badges draws the values of rectangles, unless they would hide the numbers on the cells.
func (s Scene) badges(cellSize int, numbered bool) Node {
	all, drawn := s.PieceBadges, group("badges")
	side := cellSize * max(s.Board.Height(), s.Board.Width())
	// A badge stays readable however small the cells are, and from further away on a large screen.
	font := min(max(cellSize*2/5, min(side/36, cellSize*3/5), 14), 48)
	if cellSize >= ReadableCell || len(s.RegionBadges) <= fewRegions {
		all = slices.Concat(all, s.RegionBadges)
	}
	for _, b := range all {
		if !numbered {
			drawn = drawn.with(b.draw(float64(font*unit)/float64(cellSize), s))
		}
	}
	return drawn
}

func (b Badge) draw(size float64, s Scene) Node {
	label := strconv.Itoa(b.Value)
	width, height := size*(0.85+0.6*float64(len(label))), size*1.45
	x, y := b.place(width, height, s.Board, s.Stars)
	return node("g").with(
		node("rect", "x", number(x-width/2), "y", number(y-height/2), "width", number(width), "height", number(height),
			"rx", number(size/3), "stroke-width", number(size/14)),
		node("text", "x", number(x), "y", number(y+0.35*size), "font-size", number(size)).saying(label))
}

// place returns a centre for a badge of that size: as near its rectangle's middle as hides least of the stars and marks.
func (b Badge) place(width, height float64, board solver.Board, stars []solver.Cell) (x, y float64) {
	const (
		radius     = 4  // of a mark, and of a star without its points
		starWeight = 10 // against a mark's 1, as a marked cell is also shaded
	)
	overlap := func(centre, size float64, line int) float64 {
		return min(max(size/2+radius-math.Abs(centre-float64(line*unit+unit/2)), 0), 2*radius)
	}
	stars = slices.DeleteFunc(slices.Clone(stars), func(c solver.Cell) bool { return !b.Contains(c) })
	least := math.Inf(1)
	for i, atY := range places(b.Top, b.Bottom, board.Height()) {
		for j, atX := range places(b.Left, b.Right, board.Width()) {
			cost := float64(i + j)
			for _, star := range stars {
				cost += starWeight * overlap(atX, width, star.Col) * overlap(atY, height, star.Row)
			}
			for row := int(atY-height/2) / unit; row <= int(atY+height/2)/unit; row++ {
				for col := int(atX-width/2) / unit; col <= int(atX+width/2)/unit; col++ {
					if board.Marked(solver.Cell{Row: row, Col: col}) {
						cost += overlap(atX, width, col) * overlap(atY, height, row)
					}
				}
			}
			if cost < least {
				least, x, y = cost, atX, atY
			}
		}
	}
	return x, y
}

// places returns the grid lines near the middle of a range, where a badge hides
// least of the cells, nearest first. A range of one cell has its centre, and
// then the sides that are wall. size is the board's.
func places(lo, hi, size int) (all []float64) {
	if hi-lo == 1 {
		all = append(all, float64(lo*unit+unit/2))
		lo, hi = max(lo-1, 0), min(hi+1, size)
	}
	for _, offset := range []int{0, 1, -1, 2, -2} {
		if line := (lo+hi)/2 + offset; lo < line && line < hi {
			all = append(all, float64(line*unit))
		}
	}
	if size == 1 { // no wall runs along the board
		all = append(all, unit-unit/6)
	}
	return all
}
