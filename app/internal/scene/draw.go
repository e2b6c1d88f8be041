package scene

import (
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/solver"
)

// unit is the side of a cell in a drawing's own coordinates.
const unit = 20

// ReadableCell is the smallest size of a cell, in pixels, on which a number can be read. Smaller cells are drawn as
// plain squares, without numbers.
const ReadableCell = 20

// Draw returns the scene as one SVG with a path for each layer, since a node for each cell would take ten times as long
// at 64×64. Empty layers are included, so that drawing the next scene changes only attributes. The colours are in
// web/css/board.css.
func (s Scene) Draw(cellSize int) Node { return new(Drawer).Draw(s, cellSize) }

// A Drawer draws one scene after another, and reuses the paths of rows that have not changed. Its zero value is ready
// to use.
type Drawer struct {
	bands [solver.MaxSide / bandRows]band
}

// Draw returns the same drawing as [Scene.Draw].
func (d *Drawer) Draw(s Scene, cellSize int) Node { return d.draw(s, cellSize, numberRows) }

// draw does the work of Draw. The function write draws the numbers on cells, which a saved picture does in another way
// than the page.
func (d *Drawer) draw(s Scene, cellSize int, write func([]Number) []Node) Node {
	rows, cols, small := s.Board.Height(), s.Board.Width(), cellSize < ReadableCell
	// The style sheet animates the latest wall when growth is 1 or 2. The number alternates from one move to the next,
	// because the browser restarts the animation only when it changes.
	growth := 0
	if s.Grows {
		growth = 1 + len(s.Walls)%2
	}
	empty, marks, buried := d.cells(s, small)
	svg := canvas(cols*unit, rows*unit, "width", number(cols*cellSize), "height", number(rows*cellSize),
		"data-drawing", number(growth), "data-small", strconv.FormatBool(small), "aria-hidden", "true",
	).with(empty)
	for i, pieces := range s.Tinted {
		var cells []solver.Cell
		for _, piece := range pieces {
			cells = slices.AppendSeq(cells, s.Board.Unmarked(piece))
		}
		svg = svg.with(layer("piece", tiles(small, cells), "data-tint", number(i)))
	}
	var lines string
	if small {
		lines = gridLines(rows, cols)
	}
	var dim path
	if !s.Focus.Empty() { // the style sheet fills only what lies between the two rectangles
		dim.rect(s.Board.Bounds())
		dim.rect(s.Focus)
	}
	numbers, badges, crowded := group("numbers"), group("badges"), s.Stars
	if len(s.Numbers) > 0 && !small {
		numbers = numbers.with(write(s.Numbers)...)
	} else {
		badges, crowded = s.badges(cellSize)
	}
	pixel := float64(unit) / float64(cellSize)
	// Some strokes are given a width in pixels, so that they can be seen however small the cells are. For larger cells,
	// the style sheet overrides that width.
	inPixels := func(n Node, width float64) Node { return n.set("stroke-width", number(width*pixel)) }
	// The grid is moved by half a pixel, because a line between two rows of pixels could be rounded away.
	grid := layer("grid", lines, "transform", "translate("+number(-pixel/2)+" "+number(-pixel/2)+")")
	stars, starHalos := s.stars(crowded), ""
	if small {
		starHalos = stars
	}
	cursor := maybe(tileShape, s.Cursor)
	return svg.with(
		inPixels(grid, 1),
		layer("lit", outlines(s.Lit...)), marks,
		layer("missed", shapes(missedShape, s.Missed...)),
		s.preview("preview", s.Preview, len(s.Walls)%2), s.preview("reply", s.Reply, 1-len(s.Walls)%2),
		s.walls(0, small), s.walls(1, small), s.lastWall(small), buried,
		layer("dim", string(dim)),
		inPixels(layer("outline", outlines(s.Outlined...)), 2),
		layer("wrong", maybe(tileShape, s.Wrong)),
		layer("hover", maybe(tileShape, s.Hover)),
		numbers, badges,
		inPixels(layer("star-halo", starHalos), 7), inPixels(layer("star", stars), 3.5),
		layer("toggle", shapes(diamondShape, s.Toggles...)),
		layer("halo", cursor), layer("cursor", cursor))
}

// stars draws the winning moves. The crowded ones share their cell with a number, so they are small and in its corner.
func (s Scene) stars(crowded []solver.Cell) string {
	if len(crowded) == len(s.Stars) {
		return shapes(smallStarShape, crowded...)
	}
	roomy := slices.DeleteFunc(slices.Clone(s.Stars), func(c solver.Cell) bool { return slices.Contains(crowded, c) })
	return shapes(starShape, roomy...) + shapes(smallStarShape, crowded...)
}

func layer(name, data string, attributes ...string) Node {
	return stroke(data, append(attributes, "data-layer", name)...)
}

func stroke(data string, attributes ...string) Node {
	if data != "" {
		attributes = append(attributes, "d", data)
	}
	return node("path", attributes...)
}

func group(name string) Node { return node("g", "data-layer", name) }

// walls draws the walls of the first player (side 0) or the second (side 1). It leaves out the latest move, which has
// its own layer so that it can be animated.
func (s Scene) walls(side int, small bool) Node {
	var plies []int
	for ply := side; ply < len(s.Walls)-1; ply += 2 {
		plies = append(plies, ply)
	}
	return s.wallGroup("wall", side, small, plies...)
}

func (s Scene) lastWall(small bool) Node {
	last := len(s.Walls) - 1
	if last < 0 {
		return s.wallGroup("last-wall", 0, small)
	}
	return s.wallGroup("last-wall", last%2, small, last)
}

func (s Scene) wallGroup(name string, side int, small bool, plies ...int) Node {
	var bars, hubs path
	var numbers []Number
	for _, ply := range plies {
		bars.wall(s.Walls[ply])
		hubs.shape(s.Walls[ply].Cell, hubShapes[side])
		if !small && !s.PlainWalls {
			numbers = append(numbers, Number{s.Walls[ply].Cell, ply + 1})
		}
	}
	return group(name).set("data-side", number(side)).with(
		// With pathLength set to 1, one dash animation in the style sheet can grow a wall of any length.
		layer("bar", string(bars), "pathLength", "1"),
		layer("hub", string(hubs)),
		group("moves").with(numberCells(numbers)...))
}

// preview draws the wall that a move would build, and dims the tiles that it would cover.
func (s Scene) preview(name string, move doc.Maybe[doc.Wall], side int) Node {
	var covered, bar, hub path
	if c, r := move.Value, move.Value.Piece; move.OK {
		covered.rect(solver.Rect{Top: c.Row, Left: r.Left, Bottom: c.Row + 1, Right: r.Right})
		covered.rect(solver.Rect{Top: r.Top, Left: c.Col, Bottom: r.Bottom, Right: c.Col + 1})
		bar.wall(c)
		if len(s.Numbers) == 0 {
			hub.shape(c.Cell, hubShapes[side])
		}
	}
	return group(name).set("data-side", number(side), "data-selected", strconv.FormatBool(s.PreviewSelected)).with(
		layer("covered", string(covered)), layer("bar", string(bar)), layer("hub", string(hub)))
}
