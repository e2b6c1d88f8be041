package mode

import (
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Explain.
const (
	PlaySelected Control = "play-selected"
	Trail        Control = "trail"
	StepOut      Control = "step-out"
	Piece        Control = "piece"
	ChosenValue  Control = "mex"
	WholeStrip   Control = "whole-strip"
	Conceal      Control = "conceal"
	CopyPiece    Control = "copy-piece"
	Numbers      Control = "numbers"
	Rectangle    Control = "rectangle"
)

// explain shows why a move wins or loses.
type explain struct {
	unfolded engine.Region // the one whose strip the user has asked to see whole
}

// explaining returns d in Explain with c selected.
func explaining(d state.Doc, c solver.Cell) state.Doc {
	d.Mode, d.Display = state.Explain, state.Display{Selected: state.Some(c)}
	return d
}

func (*explain) query(s *Session) engine.Query {
	q := positionQuery(s.doc)
	q.Explain, q.Focus = true, s.doc.Focus()
	return q
}

// cut returns the walls that c would make. A rectangle studied alone has none yet.
func (*explain) cut(s *Session, c solver.Cell) (state.Cut, error) {
	switch focus := s.doc.Focus(); {
	case focus.Empty():
		return s.game().Cut(c)
	case !focus.Contains(c):
		return state.Cut{}, errOutside
	case s.doc.Board.Marked(c):
		return state.Cut{}, solver.ErrMarked
	default:
		return state.Cut{Cell: c, Region: focus}, nil
	}
}

// selection returns the selected cell, if it is a legal move.
func (m *explain) selection(s *Session) state.Maybe[solver.Cell] {
	selected := s.doc.Selected
	_, err := m.cut(s, selected.Value)
	selected.OK = selected.OK && err == nil
	return selected
}

func (m *explain) handle(s *Session, e Event) {
	if c, ok := picked(s, e); ok {
		m.pick(s, c)
	}
	switch e := e.(type) {
	case Gestured:
		if e.Kind == scene.Dropped && s.doc.Board.Bounds().Contains(e.From) && s.doc.Board.Bounds().Contains(e.Cell) {
			m.stepInto(s, state.Spanning(e.From, e.Cell))
		}
	case Filled:
		if e.Control == Rectangle {
			m.lookUp(s, e.Values)
		}
	case Pressed:
		m.press(s, e)
	}
	if focus := s.doc.Focus(); !focus.Empty() {
		s.pointer.cursor = state.Nearest(focus, s.pointer.cursor)
	}
}

func (m *explain) pick(s *Session, c solver.Cell) {
	if _, err := m.cut(s, c); !accepted(s, err) {
		return
	}
	s.doc.Selected = state.Some(c)
	if _, panel := m.study(s); panel.After.OK {
		s.announce(meaning(s.doc, c, panel.After.Value))
	} else {
		s.announce(s.View().Describe(c))
	}
}

func (m *explain) press(s *Session, e Pressed) {
	switch d := s.doc; e.Control {
	case PlaySelected:
		if c := m.selection(s); c.OK && d.Focus().Empty() {
			s.do(d.WithMove(c.Value, state.Human))
		}
	case Trail, StepOut:
		s.doc = d.SteppedOut(e.N)
	case Piece:
		if _, panel := m.study(s); e.N < len(panel.Working.Terms) {
			m.stepInto(s, panel.Working.Terms[e.N].Rect)
		}
	case ChosenValue:
		if s.doc.ChosenValue = state.Some(e.N); d.ChosenValue == s.doc.ChosenValue {
			s.doc.ChosenValue = state.Maybe[int]{}
		}
	case Numbers:
		s.doc.Numbers = e.N == 1
	case WholeStrip:
		_, panel := m.study(s)
		m.unfolded = panel.Strip.Value.Region
	case Conceal:
		s.doc.HideAnswer = e.N == 1
	case CopyPiece:
		if focus := d.Focus(); !focus.Empty() {
			s.run(Copy{state.Cropped(d.Board, focus).String(), messages.PieceCopied})
		}
	case Escape: // clears the selection or, if there is none, goes up the trail
		if d.Selected.OK || d.ChosenValue.OK || len(d.Trail) == 0 {
			s.doc.Display = state.Display{Trail: d.Trail}
		} else {
			s.doc = d.SteppedOut(len(d.Trail) - 1)
		}
	default:
		stepThrough(s, e)
	}
}

func (*explain) stepInto(s *Session, r solver.Rect) {
	s.doc = s.doc.SteppedInto(r)
	s.announce(messages.SteppedInto.With(messages.RectName(r)))
}

func corners(b solver.Board) []Corner {
	return []Corner{
		{"top", messages.TopRow, b.Height()}, {"left", messages.LeftColumn, b.Width()},
		{"bottom", messages.BottomRow, b.Height()}, {"right", messages.RightColumn, b.Width()},
	}
}

func (m *explain) lookUp(s *Session, values []string) {
	var at []int
	for i, corner := range corners(s.doc.Board) {
		n, ok := readNumber(s, corner.Field, values[i], corner.Label, corner.Most)
		if !ok {
			return
		}
		at = append(at, n-1)
	}
	m.stepInto(s, state.Spanning(solver.Cell{Row: at[0], Col: at[1]}, solver.Cell{Row: at[2], Col: at[3]}))
}
