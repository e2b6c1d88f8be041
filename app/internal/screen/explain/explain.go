// Package explain is the screen that shows why a move wins or loses.
package explain

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// The controls of Explain.
const (
	PlaySelected session.Control = "play-selected"
	Trail        session.Control = "trail"
	StepOut      session.Control = "step-out"
	Piece        session.Control = "piece"
	ChosenValue  session.Control = "mex"
	WholeRow     session.Control = "whole-strip"
	HideAnswer   session.Control = "conceal"
	RevealMore   session.Control = "reveal-more"
	CopyPiece    session.Control = "copy-piece"
	Numbers      session.Control = "numbers"
	Rectangle    session.Control = "rectangle"
)

// Screen is Explain.
type Screen struct {
	texts    *boardtext.Reader
	unfolded engine.Piece // the one whose row of values the user has asked to see whole
	code     codeChoice
}

// New returns the screen.
func New(texts *boardtext.Reader) *Screen { return &Screen{texts: texts} }

func (*Screen) Query(s session.State) engine.Query {
	q := session.PositionQuery(s.Doc)
	q.Explain, q.Focus = true, s.Doc.Focus()
	return q
}

// cut returns the walls that c would make. A rectangle studied alone has none yet.
func (*Screen) cut(s session.State, c solver.Cell) (doc.Cut, error) {
	switch focus := s.Doc.Focus(); {
	case focus.Empty():
		return s.Game.Cut(c)
	case !focus.Contains(c):
		return doc.Cut{}, &session.Refusal{Why: T("That cell is outside this piece. Step back out to reach it.")}
	case s.Doc.Board.Marked(c):
		return doc.Cut{}, solver.ErrMarked
	default:
		return doc.Cut{Cell: c, Piece: focus}, nil
	}
}

// selection returns the selected cell, if it is a legal move.
func (m *Screen) selection(s session.State) doc.Maybe[solver.Cell] {
	selected := s.Doc.Selected
	_, err := m.cut(s, selected.Value)
	selected.OK = selected.OK && err == nil
	return selected
}

func (m *Screen) Handle(p session.Page, e session.Event) {
	boardtext.StepThroughBoards(p, m.texts, e)
	m.code.handle(p, e)
	s := p.State()
	if c, ok := s.Picked(e); ok {
		m.pick(p, c)
	}
	switch e := e.(type) {
	case session.Gestured:
		if e.Kind == scene.DragEnded && s.Doc.Board.Bounds().Contains(e.From) && s.Doc.Board.Bounds().Contains(e.Cell) {
			m.stepInto(p, grid.Spanning(e.From, e.Cell))
		}
	case session.Filled:
		if e.Control == Rectangle {
			m.lookUp(p, e.Values)
		}
	case session.Pressed:
		m.press(p, e)
	}
	if now := p.State(); !now.Doc.Focus().Empty() {
		now.Pointer.Cursor = grid.Nearest(now.Doc.Focus(), now.Pointer.Cursor)
		p.SetPointer(now.Pointer)
	}
}

func (m *Screen) pick(p session.Page, c solver.Cell) {
	s := p.State()
	_, err := m.cut(s, c)
	session.ExplainRefusal(p, err)
	if err != nil {
		return
	}
	s.Doc.Selected = doc.Some(c)
	p.SetDisplay(s.Doc)
	if v, panel := m.study(s); panel.After.OK {
		p.Announce(meaning(s.Doc, c, panel.After.Value))
	} else {
		p.Announce(v.Describe(c))
	}
}

func (m *Screen) press(p session.Page, e session.Pressed) {
	s := p.State()
	switch d := s.Doc; e.Control {
	case PlaySelected:
		if c := m.selection(s); c.OK && d.Focus().Empty() {
			p.Step(s.With(d.WithMove(c.Value, doc.Human)))
		}
	case Trail, StepOut:
		p.SetDisplay(d.SteppedOut(e.N))
	case Piece, Call:
		if _, panel := m.study(s); e.N < len(panel.Calculation.Terms) {
			m.stepInto(p, panel.Calculation.Terms[e.N].Rect)
		}
		if e.Control == Call { // the panel above the calls changes its height
			p.Run(session.ScrollTo{Control: "trace"})
		}
	case ChosenValue:
		if d.ChosenValue == doc.Some(e.N) {
			d.ChosenValue = doc.Maybe[int]{}
		} else {
			d.ChosenValue = doc.Some(e.N)
		}
		p.SetDisplay(d)
	case Numbers:
		d.Numbers = e.N == 1
		p.SetSettings(d.Settings)
	case WholeRow:
		_, panel := m.study(s)
		m.unfolded = panel.ValueRow.Value.Piece
	case RevealMore:
		m.revealMore(p)
	case HideAnswer:
		d.HideAnswer, d.ShowAnswer = e.N == 1, false
		p.SetSettings(d.Settings)
	case CopyPiece:
		if focus := d.Focus(); !focus.Empty() {
			p.Run(session.Copy{Text: grid.Cropped(d.Board, focus).String(), Done: T("Piece copied as judge text.")})
		}
	case session.Escape: // clears the selection or, if there is none, goes up the trail
		if d.Selected.OK || d.ChosenValue.OK || len(d.Trail) == 0 {
			d.Display = doc.Display{Trail: d.Trail}
			p.SetDisplay(d)
		} else {
			p.SetDisplay(d.SteppedOut(len(d.Trail) - 1))
		}
	default:
		session.StepThrough(p, e)
	}
}

func (*Screen) stepInto(p session.Page, r solver.Rect) {
	s := p.State()
	p.Descend(s.Doc.SteppedInto(r))
	p.Announce(T("Now studying: {1}", messages.RectName(r)))
}

func corners(b solver.Board) []Corner {
	return []Corner{
		{"top", T("Top"), b.Height()}, {"left", T("Left"), b.Width()},
		{"bottom", T("Bottom"), b.Height()}, {"right", T("Right"), b.Width()},
	}
}

func (m *Screen) lookUp(p session.Page, values []string) {
	s := p.State()
	var at []int
	for i, corner := range corners(s.Doc.Board) {
		n, ok := session.ReadNumber(p, corner.Field, values[i], corner.Label, corner.Most)
		if !ok {
			return
		}
		at = append(at, n-1)
	}
	m.stepInto(p, grid.Spanning(solver.Cell{Row: at[0], Col: at[1]}, solver.Cell{Row: at[2], Col: at[3]}))
}
