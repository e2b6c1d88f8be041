package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/state"
	"wallgame/solver"
)

// unit is the side of a cell in a drawing's own coordinates.
const unit = 20

// A drawing is a board as one SVG with a path for each layer; a node for each
// cell would take ten times as long at 64×64. It is handed what to draw and knows
// no rules. web/css/board.css gives the layers their looks.
type drawing struct {
	app.Compo
	Rows, Cols int
	CellSize   int // in pixels
	Layers     [layerCount]string
	Numbers    []numberRow
	Badges     []badge
	Growth     int // changes to start the last move's animation, which 0 leaves out
}

// The layers, from the bottom up.
const (
	groundLayer = iota
	shadeLayer  // behind marks, which are too fine to see in small cells
	pieceLayer  // and the next three
	litLayer    = iota + 3
	wallLayer
	lastWallLayer
	previewLayer
	gridLayer
	markLayer
	walledMarkLayer
	dimLayer
	outlineLayer
	starLayer
	ringLayer
	choiceLayer
	hoverLayer
	cursorLayer
	layerCount
)

var layerNames = [layerCount]string{
	"ground", "shade", "piece-0", "piece-1", "piece-2", "piece-3", "lit", "wall", "last-wall", "preview", "grid",
	"mark", "walled-mark", "dim", "outline", "star", "ring", "choice", "hover", "cursor",
}

// A numberRow is one row's numbers as a single text, with a place for each digit.
type numberRow struct{ Digits, X string }

// A badge is a value written on a rectangle.
type badge struct {
	Rect  solver.Rect
	Value int
}

func (d *drawing) Render() app.UI {
	nodes := make([]app.UI, 0, layerCount+2)
	for i, path := range d.Layers {
		layer := svg("path").DataSet("layer", layerNames[i])
		if path != "" {
			layer.Attr("d", path)
		}
		switch i {
		case gridLayer:
			layer.Attr("stroke-width", float64(unit)/float64(d.CellSize))
		case lastWallLayer:
			layer.Attr("pathLength", 1)
		}
		nodes = append(nodes, layer)
	}
	var numbers, badges []app.UI
	for row, n := range d.Numbers {
		if n.Digits != "" {
			numbers = append(numbers, svg("text").Attr("x", n.X).Attr("y", row*unit+unit*2/3).Text(n.Digits))
		}
	}
	for _, b := range d.Badges {
		badges = append(badges, b.render(d.CellSize))
	}
	nodes = append(nodes, svg("g", numbers...).DataSet("layer", "numbers"), svg("g", badges...).DataSet("layer", "badges"))
	return svg("svg", nodes...).
		Attr("viewBox", "0 0 "+strconv.Itoa(d.Cols*unit)+" "+strconv.Itoa(d.Rows*unit)).
		Attr("width", d.Cols*d.CellSize).Attr("height", d.Rows*d.CellSize).
		DataSet("drawing", d.Growth).DataSet("tiny", d.CellSize < tinyCell).Aria("hidden", true)
}

// render keeps a badge readable on screen however small the cells are.
func (b badge) render(cellSize int) app.UI {
	label := strconv.Itoa(b.Value)
	size := float64(min(max(cellSize*2/5, 14), 28)) * unit / float64(cellSize)
	x, y := middle(b.Rect.Left, b.Rect.Right), middle(b.Rect.Top, b.Rect.Bottom)
	width, height := size*(0.85+0.6*float64(len(label))), size*1.45
	return svg("g",
		svg("rect").Attr("x", x-width/2).Attr("y", y-height/2).Attr("width", width).Attr("height", height).
			Attr("rx", size/3).Attr("stroke-width", size/14),
		svg("text").Attr("x", x).Attr("y", y+0.35*size).Attr("font-size", size).Text(label))
}

// middle returns the grid line nearest the middle of a range, where a badge
// hides no mark or star. A range of one cell has only its centre.
func middle(lo, hi int) float64 {
	if hi-lo == 1 {
		return float64(lo*unit + unit/2)
	}
	return float64((lo + hi) / 2 * unit)
}

// newDrawing draws a board with the walls of its moves, and rings the last.
func newDrawing(b solver.Board, moves []state.Cut, cellSize int) *drawing {
	d := &drawing{Rows: b.Height(), Cols: b.Width(), CellSize: cellSize}
	var grid, shade, marks, walledMarks path
	for row := range d.Rows + 1 {
		grid.add("M", 0, row*unit)
		grid.add("H", d.Cols*unit)
	}
	for col := range d.Cols + 1 {
		grid.add("M", col*unit, 0)
		grid.add("V", d.Rows*unit)
	}
	var walled [solver.MaxSide][solver.MaxSide]bool
	for _, m := range moves {
		for row := m.Region.Top; row < m.Region.Bottom; row++ {
			walled[row][m.Col] = true
		}
		for col := m.Region.Left; col < m.Region.Right; col++ {
			walled[m.Row][col] = true
		}
	}
	for i := range d.Rows * d.Cols {
		if c := (solver.Cell{Row: i / d.Cols, Col: i % d.Cols}); !b.Marked(c) {
			continue
		} else if walled[c.Row][c.Col] {
			walledMarks.shape(c, crossShape)
		} else {
			shade.shape(c, squareShape)
			marks.shape(c, crossShape)
		}
	}
	d.Layers[groundLayer], d.Layers[gridLayer] = rects(b.Bounds()), string(grid)
	d.Layers[shadeLayer], d.Layers[markLayer], d.Layers[walledMarkLayer] = string(shade), string(marks), string(walledMarks)
	if last := len(moves) - 1; last >= 0 {
		d.Layers[wallLayer], d.Layers[lastWallLayer] = cuts(moves[:last]...), cuts(moves[last])
		d.Layers[ringLayer] = shapes(ringShape, moves[last].Cell)
	}
	return d
}

// showPieces tints the pieces of a move and writes their values on them.
func (d *drawing) showPieces(pieces []badge) {
	for i, piece := range pieces {
		d.Layers[pieceLayer+i] = rects(piece.Rect)
	}
	d.Badges = append(d.Badges, pieces...)
}

// writeNumber adds a number to a cell.
func (d *drawing) writeNumber(c solver.Cell, n int) {
	const digitWidth = 5.4
	if d.Numbers == nil {
		d.Numbers = make([]numberRow, d.Rows)
	}
	row, digits := &d.Numbers[c.Row], strconv.Itoa(n)
	var places []byte
	for i := range digits {
		x := float64(c.Col*unit+unit/2) + digitWidth*(float64(i)-float64(len(digits)-1)/2)
		places = append(strconv.AppendFloat(places, x, 'f', 1, 32), ' ')
	}
	row.Digits, row.X = row.Digits+digits, row.X+string(places)
}
