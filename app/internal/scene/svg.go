package scene

import (
	"cmp"
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/solver"
)

// A Node is an SVG element. It has text or children, never both.
type Node struct {
	Tag        string
	Attributes []string // names and values in turn
	Text       string
	Children   []Node
}

func node(tag string, attributes ...string) Node { return Node{Tag: tag, Attributes: attributes} }

// canvas returns an svg element whose own coordinates span this width and height.
func canvas(width, height int, attributes ...string) Node {
	return node("svg", append([]string{"viewBox", "0 0 " + number(width) + " " + number(height)}, attributes...)...)
}

func (n Node) with(children ...Node) Node {
	n.Children = append(n.Children, children...)
	return n
}

func (n Node) saying(text string) Node {
	n.Text = text
	return n
}

func number[T int | float64](v T) string { return strconv.FormatFloat(float64(v), 'f', -1, 32) }

// set returns a copy of n with these attributes, which replace any of the same name.
func (n Node) set(attributes ...string) Node {
	n.Attributes = slices.Clone(n.Attributes)
next:
	for pair := range slices.Chunk(attributes, 2) {
		for i := 0; i < len(n.Attributes); i += 2 {
			if n.Attributes[i] == pair[0] {
				n.Attributes[i+1] = pair[1]
				continue next
			}
		}
		n.Attributes = append(n.Attributes, pair...)
	}
	return n
}

// String returns n as markup. Nothing needs escaping, as a drawing holds only numbers and names from this package.
func (n Node) String() string {
	markup := "<" + n.Tag
	for pair := range slices.Chunk(n.Attributes, 2) {
		markup += " " + pair[0] + `="` + pair[1] + `"`
	}
	markup += ">" + n.Text
	for _, child := range n.Children {
		markup += child.String()
	}
	return markup + "</" + n.Tag + ">"
}

// A path is SVG path data under construction.
type path []byte

func (p *path) add(command string, numbers ...int) {
	*p = append(*p, command...)
	for _, n := range numbers {
		*p = append(strconv.AppendInt(*p, int64(n), 10), ' ')
	}
}

// shape adds a shape on a cell. Its path data is relative to the cell's top left corner.
func (p *path) shape(c solver.Cell, data string) {
	p.add("M", c.Col*unit, c.Row*unit)
	*p = append(*p, data...)
}

func (p *path) rect(r solver.Rect) {
	if !r.Empty() {
		p.add("M", r.Left*unit, r.Top*unit)
		p.add("H", r.Right*unit)
		p.add("V", r.Bottom*unit)
		p.add("H", r.Left*unit)
		p.add("z")
	}
}

// wall adds a move's wall as four arms. They start at the move, so that they can grow outward.
func (p *path) wall(c doc.Wall) {
	// An arm ends this far past the middle of its last cell, which leaves room in the cell for its round end.
	const beyond = 5
	arm := func(command string, cells int) {
		p.add("M", c.Col*unit+unit/2, c.Row*unit+unit/2)
		p.add(command, cells*unit+cmp.Compare(cells, 0)*beyond)
	}
	arm("v", c.Piece.Top-c.Row)
	arm("v", c.Piece.Bottom-1-c.Row)
	arm("h", c.Piece.Left-c.Col)
	arm("h", c.Piece.Right-1-c.Col)
}

// These shapes are relative to a cell's top left corner. A hub marks the cell that a wall grew from.
// web/page/preview.js has copies of the first four.
const (
	tileShape       = "m4 1h12q3 0 3 3v12q0 3-3 3h-12q-3 0-3-3v-12q0-3 3-3z"
	crossShape      = "m7.6 7.6l4.8 4.8m0-4.8l-4.8 4.8"
	roundHub        = "m3.4 10a6.6 6.6 0 1 0 13.2 0a6.6 6.6 0 1 0-13.2 0z"
	squareHub       = "m5 3.4h10l1.6 1.6v10l-1.6 1.6h-10l-1.6-1.6v-10z"
	largeCrossShape = "m5 5l10 10m0-10l-10 10"
	missedShape     = "m5.5 10a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0zm1.3 3.2l6.4-6.4"
	diamondShape    = "m15.4 1.2l3.4 3.4-3.4 3.4-3.4-3.4z"
	starShape       = "m10 3.4l2.06 4.57 4.98.54-3.71 3.37 1.02 4.91-4.35-2.49-4.35 2.49 1.02-4.91-3.71-3.37 4.98-.54z"
	smallStarShape  = "m15.4 1.4l.9 2 2.2.25-1.63 1.48.45 2.16-1.92-1.1-1.92 1.1.45-2.16-1.63-1.48 2.2-.25z"
)

// hubShapes has a shape for each player's moves, so that the players can be told apart without colour.
var hubShapes = [2]string{roundHub, squareHub}

func shapes(data string, cells ...solver.Cell) string {
	var p path
	for _, c := range cells {
		p.shape(c, data)
	}
	return string(p)
}

// outlines returns rounded frames around rectangles. They run in the gaps between the tiles.
func outlines(all ...solver.Rect) string {
	const corners = 8 // how much of a side its two rounded corners take
	var p path
	for _, r := range all {
		if r.Empty() {
			continue
		}
		width, height := (r.Right-r.Left)*unit-corners, (r.Bottom-r.Top)*unit-corners
		p.shape(solver.Cell{Row: r.Top, Col: r.Left}, "m4 0")
		p.add("h", width)
		p.add("q4 0 4 4v", height)
		p.add("q0 4-4 4h", -width)
		p.add("q-4 0-4-4v", -height)
		p.add("q0-4 4-4z")
	}
	return string(p)
}

// maybe returns the shape on a cell, or an empty path if there is no cell.
func maybe(data string, c doc.Maybe[solver.Cell]) string {
	if !c.OK {
		return ""
	}
	return shapes(data, c.Value)
}

func gridLines(rows, cols int) string {
	var p path
	for row := range rows + 1 {
		p.add("M", 0, row*unit)
		p.add("H", cols*unit)
	}
	for col := range cols + 1 {
		p.add("M", col*unit, 0)
		p.add("V", rows*unit)
	}
	return string(p)
}
