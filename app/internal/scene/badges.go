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
	all, drawn := s.Pieces, group("badges")
	side := cellSize * max(s.Board.Height(), s.Board.Width())
	// A badge stays readable however small the cells are, and from further away on a large screen.
	font := min(max(cellSize*2/5, min(side/36, cellSize*3/5), 14), 48)
	if cellSize >= ReadableCell || len(s.Regions) <= fewRegions {
		all = slices.Concat(all, s.Regions)
	}
	for _, b := range all {
		if !numbered {
			drawn = drawn.with(b.draw(float64(font*unit)/float64(cellSize), s.Stars))
		}
	}
	return drawn
}

func (b Badge) draw(size float64, stars []solver.Cell) Node {
	label := strconv.Itoa(b.Value)
	width, height := size*(0.85+0.6*float64(len(label))), size*1.45
	x, y := b.place(width, height, stars)
	return node("g").with(
		node("rect", "x", number(x-width/2), "y", number(y-height/2), "width", number(width), "height", number(height),
			"rx", number(size/3), "stroke-width", number(size/14)),
		node("text", "x", number(x), "y", number(y+0.35*size), "font-size", number(size)).saying(label))
}

// place returns a centre for a badge of that size: as near its rectangle's middle as hides least of the stars.
func (b Badge) place(width, height float64, stars []solver.Cell) (x, y float64) {
	const starRadius = 4 // without its points
	overlap := func(centre, size float64, line int) float64 {
		return min(max(size/2+starRadius-math.Abs(centre-float64(line*unit+unit/2)), 0), 2*starRadius)
	}
	stars = slices.DeleteFunc(slices.Clone(stars), func(c solver.Cell) bool { return !b.Contains(c) })
	least := math.Inf(1)
	for i, atY := range places(b.Top, b.Bottom) {
		for j, atX := range places(b.Left, b.Right) {
			cost := float64(i + j)
			for _, star := range stars {
				cost += overlap(atX, width, star.Col) * overlap(atY, height, star.Row)
			}
			if cost < least {
				least, x, y = cost, atX, atY
			}
		}
	}
	return x, y
}

// places returns the grid lines near the middle of a range, where a badge hides
// least of the cells, nearest first. A range of one cell has its centre and its side.
func places(lo, hi int) (all []float64) {
	if hi-lo == 1 {
		return []float64{float64(lo*unit + unit/2), float64(hi*unit - unit/6)}
	}
	for _, offset := range []int{0, 1, -1, 2, -2} {
		if line := (lo+hi)/2 + offset; lo < line && line < hi {
			all = append(all, float64(line*unit))
		}
	}
	return all
}
