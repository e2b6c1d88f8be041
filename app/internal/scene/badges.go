package scene

import (
	"math"
	"slices"
	"strconv"

	"wallgame/solver"
)

// When cells are small, OtherBadges are drawn only if there are at most this many, as more would hide the board.
const fewBadges = 6

// badges draws each value in a small box on its piece. It also returns the stars that a box would cover, which the
// caller moves into the corners of their cells.
func (s Scene) badges(cellSize int) (drawn Node, crowded []solver.Cell) {
	all, drawn := s.PieceBadges, group("badges")
	if cellSize >= ReadableCell || len(s.OtherBadges) <= fewBadges {
		all = slices.Concat(all, s.OtherBadges)
	}
	const leastFont = 13 // pixels
	for _, b := range all {
		label := strconv.Itoa(b.Value)
		// A badge keeps a readable size however small the cells are, but it shrinks to fit inside its piece.
		wide, high := 0.8+0.6*float64(len(label)), 1.4
		font := min(max(7.5, leastFont*unit/float64(cellSize)), float64((b.Right-b.Left)*unit-2)/wide,
			float64((b.Bottom-b.Top)*unit-2)/high)
		width, height := font*wide, font*high
		x, y, under := b.place(width, height, s)
		crowded = append(crowded, under...)
		drawn = drawn.with(node("g", "data-tint", s.TintName(b.Rect)).with(
			node("rect", "x", number(x-width/2), "y", number(y-height/2), "width", number(width), "height", number(height),
				"rx", number(font/3), "stroke-width", number(font/14)),
			node("text", "x", number(x), "y", number(y+0.35*font), "font-size", number(font)).saying(label)))
	}
	return drawn, crowded
}

// place chooses where to draw a badge of the given size. It returns the badge's centre, and the stars that the badge
// covers there. It tries the cells near the middle of the piece, and keeps the badge wholly inside the piece. Above all
// it avoids covering a star, and after that it prefers a marked cell to one that can be played.
func (b Badge) place(width, height float64, s Scene) (x, y float64, under []solver.Cell) {
	const (
		reach      = 3 // how many cells from the middle a badge may stand
		starRadius = 7
		tileCost   = 2
		starCost   = 100
	)
	centre := func(line int) float64 { return float64(line*unit + unit/2) }
	inside := func(at, size float64, from, to int) float64 {
		return min(max(at, float64(from*unit)+size/2), float64(to*unit)-size/2)
	}
	stars := slices.DeleteFunc(slices.Clone(s.Stars), func(c solver.Cell) bool { return !b.Contains(c) })
	middleRow, middleCol, least := (b.Top+b.Bottom)/2, (b.Left+b.Right)/2, math.Inf(1)
	for row := max(middleRow-reach, b.Top); row < min(middleRow+reach+1, b.Bottom); row++ {
		for col := max(middleCol-reach, b.Left); col < min(middleCol+reach+1, b.Right); col++ {
			atX, atY := inside(centre(col), width, b.Left, b.Right), inside(centre(row), height, b.Top, b.Bottom)
			touched := slices.DeleteFunc(slices.Clone(stars), func(c solver.Cell) bool {
				return math.Abs(centre(c.Col)-atX) >= width/2+starRadius ||
					math.Abs(centre(c.Row)-atY) >= height/2+starRadius
			})
			fromMiddle := math.Hypot(float64(2*row+1-b.Top-b.Bottom), float64(2*col+1-b.Left-b.Right)) / 2
			cost := fromMiddle + starCost*float64(len(touched))
			if !s.Board.Marked(solver.Cell{Row: row, Col: col}) {
				cost += tileCost
			}
			if cost < least {
				least, x, y, under = cost, atX, atY, touched
			}
		}
	}
	if len(under) > 0 { // a covered star moves to its cell's top right corner, so the badge moves the other way
		x, y = inside(x-2.5, width, b.Left, b.Right), inside(y+2.5, height, b.Top, b.Bottom)
	}
	return x, y, under
}
