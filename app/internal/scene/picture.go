package scene

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// Picture returns the scene as it is saved to a file. It has row and column numbers, is large enough for a slide, and
// leaves out the pointer and the cursor.
func (s Scene) Picture() (picture Node, width, height int) {
	const side, gutter, margin, leastCell = 1200, 40, 24, 24
	rows, cols := s.Board.Height(), s.Board.Width()
	size := max(side/max(rows, cols, 4), leastCell)
	s.Hover.OK, s.Cursor.OK, s.Grows = false, false, false
	// The board is drawn at half of the picture's size, which is about its size on a desktop screen, and is then
	// enlarged. That way a large board keeps the style that the page uses for small cells, such as the rings around its
	// stars.
	sizeOnScreen := size / 2
	if len(s.Numbers) > 0 { // as on the page, the cells must be large enough for their numbers to be drawn
		sizeOnScreen = max(sizeOnScreen, ReadableCell)
	}
	board := new(Drawer).draw(s, sizeOnScreen, numberCells).set("width", number(cols*size), "height", number(rows*size))
	width, height = 2*margin+gutter+cols*size, 2*margin+gutter+rows*size
	background := node("rect", "width", number(width), "height", number(height), "data-layer", "table")
	picture = canvas(width, height, "width", number(width), "height", number(height)).with(background)
	return picture.with(s.withRulers(board, size, gutter, margin)...), width, height
}

// withRulers places the drawing of the board between its row and column numbers.
func (s Scene) withRulers(board Node, cellSize, gutter, margin int) []Node {
	at := func(n Node, x, y int) Node {
		return n.set("x", number(margin+x), "y", number(margin+y), "overflow", "visible")
	}
	return []Node{
		at(Ruler(s.Board.Width(), cellSize, gutter, false), gutter, 0),
		at(Ruler(s.Board.Height(), cellSize, gutter, true), 0, gutter),
		at(board, gutter, gutter),
	}
}

// Figure returns a small board with its row and column numbers, in a square that a style sheet can scale.
func (s Scene) Figure() Node {
	const side, gutter = 252, 26 // 252 divides evenly into 4, 6, 7 or 9 cells
	size := side / max(s.Board.Height(), s.Board.Width(), 4)
	figure := canvas(gutter+side, gutter+side, "data-figure", "true", "aria-hidden", "true")
	return figure.with(s.withRulers(s.Draw(size), size, gutter, 0)...)
}

// Rules returns the picture of the rules: a move whose wall runs through a marked cell, and a reply whose wall stops at
// the first wall. On the loading screen, the style sheet plays the two moves in a loop.
func Rules() Node {
	game, _ := doc.Replay(grid.MustParse("...../X..../...../...../...X."),
		[]solver.Cell{{Row: 1, Col: 3}, {Row: 3, Col: 1}})
	return Of(game).drawSwept(56, 0).set("data-drawing", "rules")
}

// DrawSpreading draws the scene so that a style sheet can spread its last wall slowly, over the tiles that were there.
func (s Scene) DrawSpreading(cellSize int) Node {
	return s.drawSwept(cellSize, len(s.Walls)-1).set("data-drawing", "spreading")
}

// drawSwept draws the scene so that its later walls can be animated. It draws the tiles as they were after the given
// number of moves. Under each later wall it puts a wide stroke in the background's colour, which hides the tiles as the
// wall grows.
func (s Scene) drawSwept(cellSize, moves int) Node {
	before, _, _ := new(Drawer).cells(Scene{Board: s.Board, Walls: s.Walls[:moves]}, false)
	under := []Node{before}
	for ply := moves; ply < len(s.Walls); ply++ {
		var arms path
		arms.wall(s.Walls[ply])
		under = append(under, layer("swept", string(arms), "pathLength", "1", "data-side", number(ply%2)))
	}
	drawing := s.Draw(cellSize)
	// The first child is dropped, because it holds the tiles as they are after all the moves.
	drawing.Children = append(under, drawing.Children[1:]...)
	return drawing
}

// DrawShape returns the white cells of b as a small SVG. It has a single path, since a page may show hundreds of these.
// An × is drawn only if its whole row or column is marked, since that would otherwise look like an unexplained gap.
// Each cell is 1em wide, so the font size sets the size.
func DrawShape(b solver.Board) Node {
	rows, cols := b.Height(), b.Width()
	white := slices.Collect(b.Unmarked(b.Bounds()))
	gaps := slices.DeleteFunc(slices.Collect(grid.Marks(b)), func(mark solver.Cell) bool {
		return slices.ContainsFunc(white, func(c solver.Cell) bool { return c.Row == mark.Row }) &&
			slices.ContainsFunc(white, func(c solver.Cell) bool { return c.Col == mark.Col })
	})
	return canvas(cols*unit, rows*unit, "width", number(cols)+"em", "height", number(rows)+"em", "aria-hidden", "true").
		with(stroke(shapes(tileShape, white...) + shapes(largeCrossShape, gaps...)))
}
