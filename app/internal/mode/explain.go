package mode

import (
	"slices"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Explain.
const (
	Guide        Control = "guide"
	PlaySelected Control = "play-selected"
	Trail        Control = "trail"
	Piece        Control = "piece"
	Reach        Control = "mex"
	Numbers      Control = "numbers"
	Rectangle    Control = "rectangle"
)

// A Corner is a field of the form for any rectangle.
type Corner struct {
	Field Control
	Label messages.Message
	Most  int
}

// An ExplainPanel is Explain's panel.
type ExplainPanel struct {
	Trail   []solver.Rect
	After   state.Maybe[int] // the selected cell
	Alone   state.Maybe[int] // the value of the rectangle stepped into
	Working Working
	Strip   state.Maybe[Strip]
	Numbers bool
	Wins    WinList
	Moves   MoveList
	Corners []Corner
}

// A Working is an XOR of rectangles, and what it means.
type Working struct {
	Sentence, Note messages.Message
	Terms          []engine.Region
	Pieces         int // how many of the terms, from the first, are pieces of a move
	Rest, RestXOR  int // the regions too many to list
	Total          int
	TotalName      messages.Message
}

// A Strip is the values that one region's moves reach.
type Strip struct {
	Region engine.Region
	Moves  []int // how many reach each value
	Lit    state.Maybe[int]
	Target state.Maybe[int] // what a move there must reach to win, if there are other regions
}

// listedRegions is how many untouched regions a sum names; the rest make one term.
const listedRegions = 6

// explain shows why a move wins or loses.
type explain struct{}

// explaining returns d in Explain with c selected.
func explaining(d state.Doc, c solver.Cell) state.Doc {
	d.Mode, d.Lens = state.Explain, state.Lens{Selected: state.Some(c)}
	return d
}

func (*explain) enter(s *Session) { s.show(state.Explain) }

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
		if e.Kind == scene.Dropped && e.From != e.Cell {
			m.stepInto(s, state.Spanning(e.From, e.Cell))
		}
	case Filled:
		if e.Control == Rectangle {
			m.lookUp(s, e.Values)
		}
	case Pressed:
		m.press(s, e)
	}
}

func (m *explain) pick(s *Session, c solver.Cell) {
	if _, err := m.cut(s, c); !accepted(s, err) {
		return
	}
	s.doc.Selected = state.Some(c)
	if a := s.analysis(); a != nil {
		s.announce(meaning(s.doc, c, a.Explanation.Sum(c).After))
	} else {
		s.announce(s.View().Describe(c))
	}
}

func (m *explain) press(s *Session, e Pressed) {
	switch d := s.doc; e.Control {
	case PlaySelected:
		if c := m.selection(s); c.OK && d.Focus().Empty() {
			s.do(d.WithMove(c.Value))
		}
	case Trail:
		s.amend(d.SteppedOut(e.N))
	case Piece:
		if _, panel := m.study(s); e.N < len(panel.Working.Terms) {
			m.stepInto(s, panel.Working.Terms[e.N].Rect)
		}
	case Reach:
		if s.doc.Reach = state.Some(e.N); d.Reach == s.doc.Reach {
			s.doc.Reach = state.Maybe[int]{}
		}
	case Numbers:
		s.doc.Numbers = e.N == 1
	case Escape: // clears the selection or, if there is none, goes up the trail
		if d.Selected.OK || d.Reach.OK || len(d.Trail) == 0 {
			s.doc.Lens = state.Lens{Trail: d.Trail}
		} else {
			s.amend(d.SteppedOut(len(d.Trail) - 1))
		}
	default:
		step(s, e)
	}
}

func (*explain) stepInto(s *Session, r solver.Rect) {
	s.amend(s.doc.SteppedInto(r))
	s.feedback.Problem = Problem{}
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

func (m *explain) view(s *Session) View {
	v, panel := m.study(s)
	v.Actions = []Action{
		{Guide, messages.HowItWorks, true, false},
		{PlaySelected, messages.PlayThis, m.selection(s).OK && s.doc.Focus().Empty(), false},
	}
	v.Panel = func(p Panels) { p.Explain(panel) }
	return v
}

// study returns the board and the panel for the move that is previewed or, without one, for the position.
func (m *explain) study(s *Session) (View, ExplainPanel) {
	d, g, focus := s.doc, s.game(), s.doc.Focus()
	v := View{Scene: scene.Of(g), Drags: true, HasMoves: len(d.Moves) > 0}
	panel := ExplainPanel{Trail: d.Trail, Numbers: d.Numbers, Moves: MoveList{Moves: d.Moves, Ply: d.Ply}, Corners: corners(d.Board)}
	if panel.Wins = v.reveal(s, g); !focus.Empty() {
		v.Scene, panel.Wins = scene.Scene{Board: d.Board, Focus: focus, Outlined: []solver.Rect{focus}}, WinList{}
		if v.Verdict.OK {
			v.Status.Detail = messages.OfTheWhole.With(v.Verdict.Value.Value)
		}
	}
	if drag := s.pointer.drag; drag.OK && drag.Value.from != drag.Value.to {
		v.Scene.Outlined = []solver.Rect{state.Spanning(drag.Value.from, drag.Value.to)}
	} else {
		v.preview(s, func(c solver.Cell) (state.Cut, error) { return m.cut(s, c) }, s.pointed(), d.Selected)
	}
	a := s.analysis()
	if a == nil {
		return v, panel
	}
	e, selected := a.Explanation, m.selection(s)
	if selected.OK {
		panel.After = state.Some(e.Sum(selected.Value).After)
	}
	panel.Alone = state.Maybe[int]{Value: e.Value(), OK: !focus.Empty()}
	panel.Working = v.showSum(d, e)
	panel.Strip = v.showStrip(d, e, selected)
	if d.Numbers {
		for c, after := range e.Afters(d.Board) {
			v.Scene.Numbers = append(v.Scene.Numbers, scene.Number{Cell: c, Value: after})
		}
	}
	return v, panel
}

// meaning says what leaving a value means for the player.
func meaning(d state.Doc, c solver.Cell, after int) messages.Message {
	sentence := messages.MoveWins.With(messages.CellName(c))
	if after != 0 {
		sentence = messages.MoveLoses.With(messages.CellName(c), after)
	}
	if !d.Focus().Empty() {
		return messages.Alone.With(sentence)
	}
	return sentence
}

func badges(regions []engine.Region) (all []scene.Badge) {
	for _, r := range regions {
		all = append(all, scene.Badge(r))
	}
	return all
}

// showSum writes the values of the previewed move's pieces, or else of the regions, on the board.
func (v *View) showSum(d state.Doc, e *engine.Explanation) Working {
	w := Working{Sentence: messages.PickACell.With(e.Value()), Total: e.Value(), TotalName: messages.XORNow}
	switch c := v.Scene.Preview.Value.Cell; {
	case v.Scene.Preview.OK:
		sum := e.Sum(c)
		v.Scene.Chosen, v.Scene.Pieces, v.Scene.Regions = true, badges(sum.Pieces), badges(sum.Others)
		v.Leaves = state.Some(sum.After)
		w = Working{Sentence: meaning(d, c, sum.After), Total: sum.After, TotalName: messages.XORAfter}
		if w.Terms, w.Pieces = slices.Concat(sum.Pieces, sum.Others), len(sum.Pieces); len(w.Terms) == 0 {
			w.Note = messages.NoPieceLeft
		}
	case len(e.Regions) == 0:
		w.Sentence = messages.NothingLeft
	case !d.Focus().Empty():
		w.Sentence = messages.PickInPiece.With(e.Value())
	case len(e.Regions) > 1: // one region's value is the position's
		v.Scene.Regions, w.Terms = badges(e.Regions), e.Regions
	}
	if listed := w.Pieces + listedRegions - 1; len(w.Terms) > listed+1 {
		w.Rest, w.RestXOR, w.Terms = len(w.Terms)-listed, engine.XOR(w.Terms[listed:]), w.Terms[:listed]
	}
	return w
}

// showStrip lights the moves that reach the chosen number, in the selected cell's region or else the first.
func (v *View) showStrip(d state.Doc, e *engine.Explanation, selected state.Maybe[solver.Cell]) state.Maybe[Strip] {
	if len(e.Regions) == 0 {
		return state.Maybe[Strip]{}
	}
	region := e.Regions[0]
	if selected.OK {
		region, _ = e.RegionOf(selected.Value)
	}
	if d.Reach.OK {
		for c := range d.Board.Unmarked(region.Rect) {
			if e.Leaves(c) == d.Reach.Value {
				v.Scene.Lit = append(v.Scene.Lit, state.Spanning(c, c))
			}
		}
		v.Scene.Outlined = append(v.Scene.Outlined, v.Scene.Lit...)
	}
	return state.Some(Strip{region, e.Reached(d.Board, region), d.Reach, state.Maybe[int]{Value: e.Target(region), OK: len(e.Regions) > 1}})
}
