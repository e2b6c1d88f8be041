package mode

import (
	"strconv"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Edit.
const (
	Clear        Control = "clear"
	Invert       Control = "invert"
	Random       Control = "random"
	Cancel       Control = "cancel"
	Height       Control = "height"
	Width        Control = "width"
	Examples     Control = "examples"
	Density      Control = "density"
	ForSecond    Control = "for-second"
	BoardText    Control = "board-text"
	CopyText     Control = "copy-text"
	WhichBoard   Control = "which-board"
	EarlierBoard Control = "earlier-board"
	LaterBoard   Control = "later-board"
)

const defaultDensity = 25

// An EditPanel is Edit's panel.
type EditPanel struct {
	Wins           WinList
	Examples       []messages.Message
	Boards, Chosen int // of the last text
	Density        int // in percent
	ForSecond      bool
}

// edit changes the board, which it shows before any move.
type edit struct {
	density   int
	forSecond bool
	painted   solver.Cell // where the drag has come to
}

func (*edit) enter(s *Session) { s.show(state.Edit) }

func (*edit) query(s *Session) engine.Query { return positionQuery(state.Doc{Board: s.doc.Board}) }

func (m *edit) handle(s *Session, e Event) {
	switch e := e.(type) {
	case Gestured:
		m.paint(s, e.Gesture)
	case Typed:
		s.text.take(s, e)
	case Filled:
		m.fill(s, e.Control, e.Values[0])
	case Pressed:
		m.press(s, e)
	}
}

// setBoard replaces the board in a step that Undo reverses.
func setBoard(s *Session, b solver.Board) {
	s.do(s.doc.WithBoard(b))
	s.text.draft, s.feedback.Problem = state.Maybe[string]{}, Problem{}
}

func (m *edit) paint(s *Session, g scene.Gesture) {
	switch d := s.doc; g.Kind {
	case scene.Picked:
		s.do(d.WithBoard(d.Board.WithMark(g.Cell, !d.Board.Marked(g.Cell))))
		m.painted, s.feedback.Notice = g.Cell, messages.Message{}
		s.announce(s.View().Describe(g.Cell))
	case scene.Dragged:
		s.amend(d.WithBoard(state.Painted(d.Board, m.painted, g.Cell, d.Board.Marked(g.From))))
		m.painted = g.Cell
	}
}

func (m *edit) press(s *Session, e Pressed) {
	switch b := s.doc.Board; e.Control {
	case Clear:
		setBoard(s, state.Cleared(b))
	case Invert:
		setBoard(s, state.Inverted(b))
	case Random:
		m.fillRandomly(s)
	case Cancel:
		s.engine.cancelOrder()
	case ForSecond:
		m.forSecond = e.N == 1
	case CopyText:
		s.run(Copy{b.String(), BoardText, messages.TextCopied})
	case EarlierBoard:
		s.text.choose(s, s.text.chosen-1)
	case LaterBoard:
		s.text.choose(s, s.text.chosen+1)
	case Win:
		if c, ok := picked(s, e); ok {
			s.pointer.listed = state.Some(c)
		}
	}
}

func (m *edit) fill(s *Session, field Control, value string) {
	b := s.doc.Board
	height, width, ok := b.Height(), b.Width(), false
	switch n, err := strconv.Atoi(value); field {
	case Height:
		height, ok = readNumber(s, field, value, messages.Height, solver.MaxSide)
	case Width:
		width, ok = readNumber(s, field, value, messages.Width, solver.MaxSide)
	case Density:
		m.density = n
	case Examples:
		if err == nil && 0 <= n && n < len(examples) {
			setBoard(s, examples[n].board())
		}
	case WhichBoard:
		count := len(s.text.boards)
		if n, ok := readNumber(s, field, value, messages.WhichBoard.With(count), count); ok {
			s.text.choose(s, n-1)
		}
	}
	if resized, err := state.Resized(b, height, width); ok && err == nil {
		setBoard(s, resized)
	}
}

func (m *edit) fillRandomly(s *Session) {
	density := float64(m.density) / 100
	b := state.Filled(s.doc.Board, density, s.rng)
	if !m.forSecond {
		setBoard(s, b)
	} else if max(b.Height(), b.Width()) > puzzle.MaxSecondSide {
		s.report("", messages.TooBigToOrder.With(puzzle.MaxSecondSide))
	} else {
		order := engine.Order{Seed: s.rng.Uint64(), Like: &engine.Board{Board: b}, Density: density}
		s.engine.order(s, order, func(b solver.Board) { setBoard(s, b) })
	}
}

func (m *edit) view(s *Session) View {
	b := s.doc.Board
	start := state.Doc{Board: b}.Game()
	v := View{Scene: scene.Of(start), Paints: true, Drags: true, Caption: messages.EditTip}
	panel := EditPanel{Boards: len(s.text.boards), Chosen: s.text.chosen, Density: m.density, ForSecond: m.forSecond}
	panel.Wins = v.reveal(s, start)
	v.Scene.Hover = s.pointer.hover
	v.preview(s, start.Cut)
	if len(s.doc.Moves) > 0 {
		v.Caption = messages.EditClears.With(len(s.doc.Moves))
	} else if s.host.Touch {
		v.Caption = messages.EditTipTouch
	}
	v.Actions = []Action{{Clear, messages.Clear, true, false}, {Invert, messages.Invert, true, false}, {Random, messages.Random, true, false}}
	if order := s.engine.request.Order; order != nil && order.Like != nil && s.engine.failure.IsZero() {
		v.Verdict.OK = false
		v.Status = Status{Headline: messages.Searching, Detail: messages.Tried.With(s.engine.progress.Tried), Searching: true}
		v.Actions[2].Control, v.Actions[2].Label = Cancel, messages.Cancel
	}
	for _, example := range examples {
		panel.Examples = append(panel.Examples, example.name)
	}
	v.Fields = map[Control]string{
		Height: strconv.Itoa(b.Height()), Width: strconv.Itoa(b.Width()), Density: strconv.Itoa(m.density), Examples: "-1",
		WhichBoard: strconv.Itoa(s.text.chosen + 1), BoardText: s.text.shown(b),
	}
	v.Panel = func(p Panels) { p.Edit(panel) }
	return v
}
