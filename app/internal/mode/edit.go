package mode

import (
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/checker"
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
	CopyAnswers  Control = "copy-answers"
	GuessNote    Control = "guess"
	ShowLines    Control = "show-lines"
	WhichBoard   Control = "which-board"
	EarlierBoard Control = "earlier-board"
	LaterBoard   Control = "later-board"
)

const defaultDensity = 25

// An EditPanel is Edit's panel.
type EditPanel struct {
	Wins           WinList
	Examples       []messages.Message
	Boards, Chosen int // of the text
	BadText        bool
	Guess          messages.Message // what the reader took, if it had to guess
	TooLong        bool             // the text is too long for its area
	Density        int              // in percent
	ForSecond      bool
}

// edit changes the board, which it shows before any move.
type edit struct {
	density   int
	forSecond bool
	stroke    state.Maybe[stroke]
}

// A stroke is a drag that paints.
type stroke struct {
	board solver.Board // as the stroke left it: any other change ends it
	at    solver.Cell
}

func (*edit) query(s *Session) engine.Query { return positionQuery(state.Doc{Board: s.doc.Board}) }

func (m *edit) handle(s *Session, e Event) {
	switch e := e.(type) {
	case Gestured:
		m.paint(s, e.Gesture)
	case Typed:
		if e.Control == BoardText {
			takeTyped(s, e)
		}
	case Filled:
		m.fill(s, e.Control, e.Values[0])
	case Pressed:
		m.press(s, e)
	}
}

func setBoard(s *Session, b solver.Board) { s.do(s.doc.WithBoard(b)) }

func (m *edit) paint(s *Session, g scene.Gesture) {
	switch b := s.doc.Board; {
	case g.Kind == scene.Picked:
		setBoard(s, b.WithMark(g.Cell, !b.Marked(g.Cell)))
		s.announce(s.View().Describe(g.Cell))
	case g.Kind == scene.Dragged && m.stroke.OK && m.stroke.Value.board == b:
		s.doc = s.doc.WithBoard(state.Painted(b, m.stroke.Value.at, g.Cell, b.Marked(g.From)))
	default:
		m.stroke.OK = false
		return
	}
	m.stroke = state.Some(stroke{s.doc.Board, g.Cell})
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
		s.run(Copy{b.String(), messages.TextCopied})
	case CopyAnswers:
		copyAnswers(s)
	case ShowLines:
		if guess, ok := chosenGuess(s); ok {
			s.run(Select{Field: BoardText, Line: guess.FirstLine, LastLine: guess.LastLine})
		}
		showError(s)
	case EarlierBoard:
		choose(s, s.drafts.Chosen-1)
	case LaterBoard:
		choose(s, s.drafts.Chosen+1)
	case Win:
		if c, ok := picked(s, e); ok {
			s.pointer.listed, s.pointer.cursor = state.Some(c), c
		}
	}
}

// choose opens another of the text's boards.
func choose(s *Session, i int) {
	if boards := s.reading().boards; boards != nil {
		s.step(s.withText(s.drafts.Board.Value, boards, i))
	}
}

func chosenGuess(s *Session) (solver.Guess, bool) {
	guesses := s.reading().guesses
	i, found := slices.BinarySearchFunc(guesses, s.drafts.Chosen, func(g solver.Guess, board int) int { return g.Board - board })
	if !found {
		return solver.Guess{}, false
	}
	return guesses[i], true
}

func copyAnswers(s *Session) {
	var order engine.Order
	for _, b := range s.reading().boards {
		order.Solve = append(order.Solve, engine.Board{Board: b})
	}
	if order.Solve == nil {
		return
	}
	s.engine.order(s, order, func(reply engine.Reply) {
		var answers strings.Builder
		for _, value := range reply.Values {
			answers.WriteString(checker.Winner(value) + "\n")
		}
		s.run(Copy{answers.String(), messages.AnswersCopied.With(len(reply.Values))})
	})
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
		count := len(s.reading().boards)
		if n, ok := readNumber(s, field, value, messages.WhichBoard.With(count), count); ok {
			choose(s, n-1)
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
		s.engine.order(s, order, func(reply engine.Reply) { setBoard(s, reply.Board.Board) })
	}
}

func (m *edit) view(s *Session) View {
	b := s.doc.Board
	start := state.Doc{Board: b}.Game()
	v := View{Scene: scene.Of(start), Paints: true, Drags: true, Caption: messages.EditTip, Legend: []Symbol{MarkSymbol, StarSymbol}}
	panel := EditPanel{Density: m.density, ForSecond: m.forSecond}
	v.Actions = []Action{{Control: Clear, Label: messages.Clear}, {Control: Random, Label: messages.Random}}
	if panel.Wins, _ = v.revealUnlessKept(s, start); v.Verdict.OK {
		v.Status.Detail = messages.ValueIs.With(v.Verdict.Value.Value)
	}
	v.Scene.Hover = s.pointer.hover
	v.preview(s, start.Cut)
	if len(s.doc.Moves) > 0 {
		v.Caption = messages.EditClears.With(len(s.doc.Moves))
	} else if s.host.Touch {
		v.Caption = messages.EditTipTouch
	}
	v.offerOwnBoard(s)
	v.Fields = map[Control]string{
		Height: strconv.Itoa(b.Height()), Width: strconv.Itoa(b.Width()), Density: strconv.Itoa(m.density),
		WhichBoard: strconv.Itoa(s.drafts.Chosen + 1), Examples: "-1",
	}
	for i, example := range examples {
		if panel.Examples = append(panel.Examples, example.name); example.board() == b {
			v.Fields[Examples] = strconv.Itoa(i)
		}
	}
	m.showText(s, &v, &panel)
	m.showOrder(s, &v)
	v.Panel = func(p Panels) { p.Edit(panel) }
	return v
}

func (*edit) showText(s *Session, v *View, panel *EditPanel) {
	b, draft, r := s.doc.Board, s.drafts.Board, s.reading()
	panel.Boards, panel.Chosen, panel.TooLong = len(r.boards), s.drafts.Chosen, draft.OK && !showable(draft.Value)
	if v.Fields[BoardText] = draft.Value; !draft.OK || panel.TooLong {
		v.Fields[BoardText] = b.String()
	}
	if guess, ok := chosenGuess(s); ok {
		panel.Guess = messages.Guess(b, guess)
	}
	if panel.BadText = r.err != nil; panel.BadText {
		v.Status.Detail, v.Problem = messages.NotTheText, Problem{Message: messages.ParseError(r.err), Field: BoardText}
		if r.err.Line > 0 {
			v.Problem.Button, v.Problem.ButtonLabel = ShowLines, messages.Show
		}
	}
}

// showOrder puts the engine's work in place of the verdict.
func (*edit) showOrder(s *Session, v *View) {
	switch order := s.engine.request.Order; {
	case order == nil || !s.engine.failure.IsZero():
		return
	case order.Like != nil:
		v.Status = Status{Headline: messages.Searching, Detail: messages.Tried.With(s.engine.progress.Tried), Searching: true}
	case order.Solve != nil:
		v.Status = Status{Headline: messages.SolvingAll.With(len(order.Solve)), Searching: true, Share: s.engine.progress.Share}
	default:
		return
	}
	v.Verdict.OK, v.Actions[1] = false, Action{Control: Cancel, Label: messages.Cancel}
}
