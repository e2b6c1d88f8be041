package scene

import (
	"strconv"

	"wallgame/solver"
)

// unit is the side of a cell in a drawing's own coordinates.
const unit = 20

// Sizes of a cell in pixels.
const (
	tinyCell = 13 // below this, shapes need more weight

	// ReadableCell is the least on which a number can be read.
	ReadableCell = 20
)

// fewRegions is how many regions get a badge however small the cells are.
const fewRegions = 6

// Draw returns the scene as one SVG with a path for each layer; a node for each
// cell would take ten times as long at 64×64. Every layer is always there, so
// that a redrawing changes only attributes. web/css gives them their looks.
func (s Scene) Draw(cellSize int) Node {
	rows, cols := s.Board.Height(), s.Board.Width()
	numbered := len(s.Numbers) > 0 && cellSize >= ReadableCell
	growth := 0
	if s.Grows {
		growth = 1 + len(s.Cuts)%2
	}
	svg := node("svg", "viewBox", "0 0 "+number(cols*unit)+" "+number(rows*unit),
		"width", number(cols*cellSize), "height", number(rows*cellSize),
		"data-drawing", number(growth), "data-tiny", strconv.FormatBool(cellSize < tinyCell), "aria-hidden", "true")
	layer := func(name, data string, attributes ...string) {
		if data != "" {
			attributes = append(attributes, "d", data)
		}
		svg.Children = append(svg.Children, node("path", append(attributes, "data-layer", name)...))
	}
	open, walled := s.marks()
	layer("ground", rects(s.Board.Bounds()))
	layer("shade", shapes(squareShape, open...)) // marks alone are too fine to see in small cells
	for i := range 4 {
		var piece solver.Rect
		if i < len(s.Pieces) {
			piece = s.Pieces[i].Rect
		}
		layer("piece-"+number(i), rects(piece))
	}
	layer("lit", rects(s.Lit...))
	last := max(len(s.Cuts)-1, 0)
	layer("wall", cuts(s.Cuts[:last]...))
	layer("last-wall", cuts(s.Cuts[last:]...), "pathLength", "1")
	var preview, choice, dim, ring string
	if s.Preview.OK {
		preview = cuts(s.Preview.Value)
		choice = maybe(insetShape, s.Preview.Value.Cell, s.Chosen)
	}
	if !s.Focus.Empty() {
		dim = rects(s.Board.Bounds(), s.Focus)
	}
	if len(s.Cuts) > 0 {
		ring = shapes(ringShape, s.Cuts[last].Cell)
	}
	star := starShape
	if numbered {
		star = smallStarShape
	}
	layer("preview", preview)
	layer("grid", grid(rows, cols), "stroke-width", number(float64(unit)/float64(cellSize)))
	layer("mark", shapes(crossShape, open...))
	layer("walled-mark", shapes(crossShape, walled...))
	layer("dim", dim)
	layer("outline", rects(s.Outlined...)+maybe(insetShape, s.Wrong.Value, s.Wrong.OK))
	layer("star", shapes(star, s.Stars...))
	layer("ring", ring)
	layer("choice", choice)
	layer("hover", maybe(squareShape, s.Hover.Value, s.Hover.OK))
	layer("cursor", maybe(insetShape, s.Cursor.Value, s.Cursor.OK))

	numbers, badges := node("g", "data-layer", "numbers"), node("g", "data-layer", "badges")
	if numbered { // badges would hide numbers
		return svg.with(numbers.with(numberRows(s.Numbers)...), badges)
	}
	for _, b := range s.Pieces {
		badges = badges.with(b.draw(cellSize))
	}
	if cellSize >= ReadableCell || len(s.Regions) <= fewRegions {
		for _, b := range s.Regions {
			badges = badges.with(b.draw(cellSize))
		}
	}
	return svg.with(numbers, badges)
}

// marks returns the marked cells that are open, and those under wall.
func (s Scene) marks() (open, walled []solver.Cell) {
	var wall [solver.MaxSide]uint64
	for _, cut := range s.Cuts {
		for row := cut.Region.Top; row < cut.Region.Bottom; row++ {
			wall[row] |= 1 << cut.Col
		}
		wall[cut.Row] |= 1<<cut.Region.Right - 1<<cut.Region.Left
	}
	for row := range s.Board.Height() {
		for col := range s.Board.Width() {
			if c := (solver.Cell{Row: row, Col: col}); !s.Board.Marked(c) {
				continue
			} else if wall[row]>>col&1 != 0 {
				walled = append(walled, c)
			} else {
				open = append(open, c)
			}
		}
	}
	return open, walled
}
