// Package edit is the screen on which a board is changed, and made into a puzzle.
// It shows the board before any move.
package edit

import (
	"math/rand/v2"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// The controls of Edit.
const (
	Clear       session.Control = "clear"
	Invert      session.Control = "invert"
	Random      session.Control = "random"
	Turn        session.Control = "turn"
	Flip        session.Control = "flip"
	Cancel      session.Control = "cancel"
	Height      session.Control = "height"
	Width       session.Control = "width"
	Examples    session.Control = "examples"
	Density     session.Control = "density"
	ForSecond   session.Control = "for-second"
	BoardText   session.Control = "board-text"
	CopyAnswers session.Control = "copy-answers"
	ShowLines   session.Control = "show-lines"
)

const defaultDensity = 25

// A Panel is Edit's panel.
type Panel struct {
	Wins session.WinList
	boardtext.BoardList
	BadText   bool
	TooLong   bool // the text is too long for its area
	Density   int  // in percent
	ForSecond bool

	Grade         Grade
	Toggles       ToggleList
	Difficulty    maker.Difficulty // that Make it a puzzle aims for
	Set           []SetBoard
	SetWasDamaged bool
}

// Screen is Edit.
type Screen struct {
	texts     *boardtext.Reader
	keeper    *progress.Keeper
	rng       *rand.Rand
	density   int
	forSecond bool
	stroke    doc.Maybe[stroke]
	offcuts   offcuts

	difficulty maker.Difficulty
	toggles    session.Control // the switch that is on, if any
	made       change
	grades     map[solver.Board]maker.Grade // of the set's boards
}

// New returns the screen.
func New(texts *boardtext.Reader, keeper *progress.Keeper, rng *rand.Rand) *Screen {
	return &Screen{
		texts: texts, keeper: keeper, rng: rng,
		density: defaultDensity, difficulty: maker.Medium, grades: map[solver.Board]maker.Grade{},
	}
}

// A stroke is a drag that paints.
type stroke struct {
	board solver.Board // as the stroke left it: any other change ends it
	at    solver.Cell
}

func (*Screen) Query(s session.State) engine.Query { return query(s.Doc.Board) }

func query(b solver.Board) engine.Query { return engine.Query{Board: b, Grade: true} }

func (m *Screen) Handle(p session.Page, e session.Event) {
	boardtext.StepThroughBoards(p, m.texts, e)
	switch e := e.(type) {
	case session.Gestured:
		m.paint(p, e.Gesture)
	case session.Typed:
		if e.Control == BoardText {
			m.takeTyped(p, e)
		}
	case session.PasteRequested:
		m.takePasted(p, e)
	case session.Filled:
		m.fill(p, e.Control, e.Values[0])
	case session.PickedInList:
		at := p.State().Pointer
		at.InList, at.Cursor = doc.Some(e.Cell), e.Cell
		p.SetPointer(at)
	case session.Pressed:
		m.press(p, e)
	}
}

// setBoard changes the board, which stays the same puzzle and so keeps its title.
func (m *Screen) setBoard(p session.Page, b solver.Board) { p.Step(m.withBoard(p.State().Work, b)) }

func (m *Screen) withBoard(w doc.Work, b solver.Board) doc.Work {
	changed := m.texts.WithBoard(w, b)
	changed.Drafts.Title = w.Drafts.Title
	return changed
}

// startAfresh puts an unrelated board in place of the one on screen, whose title goes with it.
func (m *Screen) startAfresh(p session.Page, b solver.Board) {
	if s := p.State(); b != s.Doc.Board {
		w := m.texts.WithBoard(s.Work, b)
		w.Drafts.Title = ""
		p.Step(w)
	}
}

func (m *Screen) paint(p session.Page, g scene.Gesture) {
	s := p.State()
	switch b := s.Doc.Board; {
	case g.Kind == scene.Picked:
		m.setBoard(p, grid.Toggled(b, g.Cell))
		p.Announce(m.View(p.State()).Describe(g.Cell))
	case g.Kind == scene.Dragged && m.stroke.OK && m.stroke.Value.board == b:
		p.Amend(m.withBoard(s.Work, grid.Painted(b, m.stroke.Value.at, g.Cell, b.Marked(g.From))))
	default:
		m.stroke.OK = false
		return
	}
	painted := p.State().Doc.Board
	m.stroke = doc.Some(stroke{painted, g.Cell})
	m.offcuts.follow(s.Doc.Board, painted)
}

func (m *Screen) press(p session.Page, e session.Pressed) {
	s := p.State()
	switch b, text := s.Doc.Board, m.texts.Of(s.Work); e.Control {
	case Clear:
		m.startAfresh(p, grid.Cleared(b))
	case Invert:
		m.setBoard(p, grid.Inverted(b))
	case Turn:
		m.setBoard(p, grid.Turned(b))
	case Flip:
		m.setBoard(p, grid.Flipped(b))
	case Random:
		m.fillRandomly(p)
	case Cancel:
		p.CancelJob()
	case ForSecond:
		m.forSecond = e.N == 1
	case session.CopyText:
		p.Run(session.Copy{Text: b.String(), Done: messages.TextCopied})
	case CopyAnswers:
		session.AskIfHidden(p, func() { copyAnswers(p, text.Boards) })
	case ShowLines:
		if guess, ok := text.GuessAt(s.Drafts.Chosen); ok {
			p.Run(session.Select{Field: BoardText, Line: guess.FirstLine, LastLine: guess.LastLine})
		}
		selectError(p, text)
	default:
		m.pressToMake(p, e)
	}
}

func (m *Screen) fill(p session.Page, field session.Control, value string) {
	s := p.State()
	b := s.Doc.Board
	height, width, ok := b.Height(), b.Width(), false
	switch n, err := strconv.Atoi(value); field {
	case Height:
		height, ok = session.ReadNumber(p, field, value, T("Height"), solver.MaxSide)
	case Width:
		width, ok = session.ReadNumber(p, field, value, T("Width"), solver.MaxSide)
	case Title:
		s.Drafts.Title = doc.CutTitle(value)
		p.Keystroke(Title, s.Work)
	case SetTitle:
		m.keeper.NameSet(doc.CutTitle(value))
	case Density:
		m.density = n
	case Examples:
		if err == nil && 0 <= n && n < len(ExampleBoards) {
			m.startAfresh(p, ExampleBoards[n].board())
		}
	}
	if ok {
		m.setBoard(p, m.offcuts.resize(b, height, width))
	}
}

func (m *Screen) fillRandomly(p session.Page) {
	s := p.State()
	density := float64(m.density) / 100
	b := grid.Random(m.rng, s.Doc.Board.Height(), s.Doc.Board.Width(), density)
	if !m.forSecond {
		m.startAfresh(p, b)
	} else if max(b.Height(), b.Width()) > maker.MaxSecondSide {
		p.Report("",
			T("Boards that Second wins are made up to {1}×{1}. Make the board smaller first.", maker.MaxSecondSide))
	} else {
		show := func(found solver.Board) { m.startAfresh(p, found) }
		session.AskIfHidden(p, func() { session.Start(p, findSecondWins, secondSearch{b, density, m.rng.Uint64()}, show) })
	}
}

func (m *Screen) View(s session.State) session.View {
	v, _ := m.show(s)
	return v
}

// Panel implements [ui.Screen].
func (m *Screen) Panel(s session.State) ui.Panel {
	_, panel := m.show(s)
	return panel
}

func (m *Screen) show(s session.State) (session.View, Panel) {
	b := s.Doc.Board
	start := doc.Doc{Board: b}.Game()
	v := session.View{Scene: scene.Of(start), Rulers: true, Paints: true, Drags: true, OffersUndo: true}
	panel := Panel{Density: m.density, ForSecond: m.forSecond}
	panel.Wins = v.ShowAnswer(s, start)
	v.Scene.Hover = s.Pointer.Hover
	v.Preview(s, start.Cut)
	v.Caption = tip(s)
	if b == doc.Welcome().Board && !s.Doc.HideAnswer && !s.Framed {
		v.Status.Detail, v.Caption = v.Caption, messages.RulesInBrief
	}
	v.Fields = map[session.Control]string{
		Height: strconv.Itoa(b.Height()), Width: strconv.Itoa(b.Width()), Density: strconv.Itoa(m.density),
		boardtext.WhichBoard: strconv.Itoa(s.Drafts.Chosen + 1), Examples: "-1",
	}
	for i, example := range ExampleBoards {
		if example.board() == b {
			v.Fields[Examples] = strconv.Itoa(i)
		}
	}
	m.showMaking(s, &v, &panel)
	m.showText(s, &v, &panel)
	m.showJob(s, &v)
	return v, panel
}

// tip says what a click does, after the rules where a newcomer may be reading.
func tip(s session.State) messages.Message {
	words, moves := T("Click a cell to mark or unmark it, or drag."), len(s.Doc.Moves)
	if moves > 0 {
		words = msgEditClears.With(moves)
	} else if s.Touch {
		words = T("Tap a cell to mark or unmark it.")
	}
	if s.Framed {
		return messages.Sentences.With(messages.RulesInBrief, words)
	}
	return words
}

// showJob puts the engine's work in place of the verdict.
func (*Screen) showJob(s session.State, v *session.View) {
	if _, searching := findSecondWins.Input(s.Running); searching {
		v.Status = session.Status{Headline: T("Searching…"),
			Label: Plural("1 board tried", "{1} boards tried", s.Progress.Tried), Searching: true}
	} else if _, searching := findNearest.Input(s.Running); searching {
		v.Status = session.Status{Headline: T("Searching…"), Searching: true}
	} else if boards, solving := solveAll.Input(s.Running); solving {
		v.Status = session.Status{
			Headline: T("Solving {1} boards…", len(boards)), Searching: true, Fraction: s.Progress.Fraction,
		}
	} else {
		return
	}
	v.Verdict.OK = false
	if len(v.Actions) > 0 {
		v.Actions[0] = session.Action{Control: Cancel, Label: messages.Cancel}
	}
}
