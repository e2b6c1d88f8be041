package mode

import (
	"slices"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// pointer is where the user is on the board. None of it is saved or undone.
type pointer struct {
	hover  state.Maybe[solver.Cell]
	listed state.Maybe[solver.Cell] // the winning move pointed at in its list
	cursor solver.Cell
	byKeys bool // the cursor is in use, and so is shown
	drag   state.Maybe[drag]
}

type drag struct{ from, to solver.Cell }

func (p *pointer) follow(g scene.Gesture) {
	byMouse := g.Device == scene.Mouse
	p.drag = state.Maybe[drag]{Value: drag{g.From, g.Cell}, OK: g.Kind == scene.Dragged}
	switch {
	case g.Kind == scene.Left && !byMouse:
		p.byKeys = false
	case g.Kind == scene.Left, g.Kind == scene.Dropped:
		p.hover.OK = false
	case byMouse && g.Kind != scene.Picked:
		p.hover = state.Some(g.Cell)
	default:
		p.cursor, p.byKeys = g.Cell, g.Device == scene.Keys
		p.hover.OK, p.listed.OK = p.hover.OK && byMouse, false
	}
}

// speak tells a screen reader where the keys have taken the cursor.
func (p *pointer) speak(s *Session, g scene.Gesture) {
	if g.Kind == scene.Pointed && g.Device == scene.Keys {
		s.announce(s.View().Describe(s.cursor()))
	}
}

// show draws the cursor, and names the cell that is pointed at.
func (p *pointer) show(s *Session, v *View) {
	if p.byKeys {
		v.Scene.Cursor = state.Some(s.cursor())
	}
	if c := s.pointed(); c.OK {
		v.Caption = messages.CellName(c.Value)
	}
}

func (s *Session) cursor() solver.Cell { return state.Nearest(s.doc.Board.Bounds(), s.pointer.cursor) }

// pointed returns the cell under the mouse or the keyboard's cursor.
func (s *Session) pointed() state.Maybe[solver.Cell] {
	if hover := s.pointer.hover; hover.OK || !s.pointer.byKeys {
		hover.OK = hover.OK && s.doc.Board.Bounds().Contains(hover.Value)
		return hover
	}
	return state.Some(s.cursor())
}

// preview shows the walls of the star that is pointed at in its list, or else
// of the first candidate that cut allows.
func (v *View) preview(s *Session, cut func(solver.Cell) (state.Cut, error), candidates ...state.Maybe[solver.Cell]) {
	listed := s.pointer.listed
	listed.OK = listed.OK && slices.Contains(v.Scene.Stars, listed.Value)
	if listed.OK && listed.Value == s.pointer.cursor { // chosen, and not merely pointed at
		v.Scene.Interest = state.Spanning(listed.Value, listed.Value)
	}
	for _, c := range append([]state.Maybe[solver.Cell]{listed}, candidates...) {
		if !c.OK {
			continue
		}
		if made, err := cut(c.Value); err == nil {
			v.Scene.Preview = state.Some(made)
			return
		}
	}
}

// picked returns the cell that e picks, on the board or in the list of winning moves.
func picked(s *Session, e Event) (solver.Cell, bool) {
	switch e := e.(type) {
	case Gestured:
		return e.Cell, e.Kind == scene.Picked && s.doc.Board.Bounds().Contains(e.Cell)
	case Pressed:
		if e.Control == Win {
			if stars := s.View().Scene.Stars; e.N < len(stars) {
				return stars[e.N], true
			}
		}
	}
	return solver.Cell{}, false
}
