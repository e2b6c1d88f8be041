package scene

import (
	"slices"
	"strconv"
)

// fewRegions is how many regions get a badge however small the cells are.
const fewRegions = 6

// badges draws the values of rectangles, unless they would hide the numbers on the cells.
func (s Scene) badges(cellSize int, numbered bool) Node {
	all, drawn := s.Pieces, group("badges")
	if cellSize >= ReadableCell || len(s.Regions) <= fewRegions {
		all = slices.Concat(all, s.Regions)
	}
	for _, b := range all {
		if !numbered {
			drawn = drawn.with(b.draw(cellSize))
		}
	}
	return drawn
}

// draw keeps a badge readable on screen however small the cells are.
func (b Badge) draw(cellSize int) Node {
	label := strconv.Itoa(b.Value)
	size := float64(min(max(cellSize*2/5, 14), 48)) * unit / float64(cellSize)
	x, y := middle(b.Left, b.Right), middle(b.Top, b.Bottom)
	width, height := size*(0.85+0.6*float64(len(label))), size*1.45
	return node("g").with(
		node("rect", "x", number(x-width/2), "y", number(y-height/2), "width", number(width), "height", number(height),
			"rx", number(size/3), "stroke-width", number(size/14)),
		node("text", "x", number(x), "y", number(y+0.35*size), "font-size", number(size)).saying(label))
}

// middle returns the grid line nearest the middle of a range, where a badge
// hides no mark or star. A range of one cell has only its centre.
func middle(lo, hi int) float64 {
	if hi-lo == 1 {
		return float64(lo*unit + unit/2)
	}
	return float64((lo + hi) / 2 * unit)
}
