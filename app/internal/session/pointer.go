package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

// A Pointer is where the user is on the board.
type Pointer struct {
	Hover  doc.Maybe[solver.Cell]
	InList doc.Maybe[solver.Cell] // the move that the user is pointing at in the list of winning moves
	Cursor solver.Cell
	ByKeys bool                   // the cursor is in use, and so is shown
	Drag   doc.Maybe[solver.Rect] // the rectangle that the user is dragging over
}

// After returns the pointer after a gesture.
func (p Pointer) After(g scene.Gesture) Pointer {
	byMouse := g.Device == scene.Mouse
	p.Drag = doc.Maybe[solver.Rect]{Value: grid.Spanning(g.From, g.Cell), OK: g.Kind == scene.Dragged}
	switch {
	case g.Kind == scene.Exited && !byMouse:
		p.ByKeys = false
	case g.Kind == scene.Exited, g.Kind == scene.DragEnded:
		p.Hover.OK = false
	case byMouse && g.Kind != scene.Picked:
		p.Hover = doc.Some(g.Cell)
	default:
		p.Cursor, p.ByKeys = g.Cell, g.Device == scene.Keys
		p.Hover.OK, p.InList.OK = p.Hover.OK && byMouse, false
	}
	return p
}

// Cursor returns the keyboard's cursor. If the board has shrunk and left the cursor outside, it returns the nearest
// cell.
func (s State) Cursor() solver.Cell { return grid.Nearest(s.Doc.Board.Bounds(), s.Pointer.Cursor) }

// Pointed returns the cell under the mouse or the keyboard's cursor.
func (s State) Pointed() doc.Maybe[solver.Cell] {
	if hover := s.Pointer.Hover; hover.OK || !s.Pointer.ByKeys {
		hover.OK = hover.OK && s.Doc.Board.Bounds().Contains(hover.Value)
		return hover
	}
	return doc.Some(s.Cursor())
}
