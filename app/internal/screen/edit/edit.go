// Package edit is the screen on which the user changes a board and makes it into a puzzle.
// It always shows the board as it was before any move.
package edit

import (
	_ "embed"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// Screen is Edit.
type Screen struct {
	ui.Defaults
	session *session.Session
	texts   *boardtext.Reader

	stroke  doc.Maybe[stroke]
	offcuts offcuts

	density   int  // the percentage of the cells that Random marks
	forSecond bool // Random searches for a board that the second player wins

	difficulty maker.Difficulty // that "Make it a puzzle" aims for
	made       change           // what that button last did
	highlight  highlight
}

// New returns the screen.
func New(s *session.Session, texts *boardtext.Reader) *Screen {
	return &Screen{session: s, texts: texts, density: 25, difficulty: maker.Medium}
}

// Needs asks first for the board's answer, so that this never waits for the rest.
func (m *Screen) Needs(s session.State) []engine.Call {
	needs := []engine.Call{analyze(s.Doc.Board)}
	if boards := m.session.Keeper.Set().Boards; len(boards) > 0 {
		needs = append(needs, gradeAll.With(boards))
	}
	if m.highlight != noCells && canHighlight(s.Doc) {
		needs = append(needs, tryToggles.With(s.Doc.Board))
	}
	return needs
}

func analyze(b solver.Board) engine.Call {
	return engine.Analyze.With(engine.Query{Board: b, Grade: true})
}

// withBoard returns w with an edited board. That is still the same puzzle, so it keeps its title.
func (m *Screen) withBoard(w doc.Work, b solver.Board) doc.Work {
	edited := m.texts.WithBoard(w, b)
	edited.Drafts.Title = w.Drafts.Title
	return edited
}

// setBoard edits the board, in one step for Undo.
func (m *Screen) setBoard(b solver.Board) { m.session.Step(m.withBoard(m.session.State().Work, b)) }

// startAfresh replaces the board with an unrelated one, which the old title would not fit.
func (m *Screen) startAfresh(b solver.Board) {
	if s := m.session.State(); b != s.Doc.Board {
		w := m.texts.WithBoard(s.Work, b)
		w.Drafts.Title = ""
		m.session.Step(w)
	}
}

// toggle marks an empty cell, or empties a marked one.
func (m *Screen) toggle(c solver.Cell) {
	before := m.session.Doc().Board
	m.setBoard(grid.Toggled(before, c))
	m.offcuts.follow(before, m.session.Doc().Board)
}

// A stroke is a drag that paints cells. All of it is one step for Undo.
type stroke struct {
	board solver.Board // as the stroke left it. If anything else changes the board, the stroke is over
	at    solver.Cell
}

// Gesture toggles the cell that is picked. A drag makes the cells that it crosses the same as that one.
func (m *Screen) Gesture(g scene.Gesture) {
	s := m.session.State()
	switch b := s.Doc.Board; {
	case g.Kind == scene.Picked:
		m.toggle(g.Cell)
		m.session.AnnounceCell(g.Cell, messages.Plain)
	case g.Kind == scene.Dragged && m.stroke.OK && m.stroke.Value.board == b:
		painted := grid.Painted(b, m.stroke.Value.at, g.Cell, b.Marked(g.From))
		m.session.Amend(m.withBoard(s.Work, painted))
		m.offcuts.follow(b, painted)
	default:
		m.stroke.OK = false
		return
	}
	m.stroke = doc.Some(stroke{m.session.Doc().Board, g.Cell})
}

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	start := doc.Doc{Board: s.Doc.Board}.Game()
	v := ui.View{Scene: scene.Of(start), Rulers: true, Paints: true, Drags: true, OffersUndo: true, Caption: tip(s)}
	wins := v.ShowAnswer(k, s, start)
	v.Scene.Hover = s.Pointer.Hover
	v.Preview(s, start.Cut)

	// The caption has room for one thing, so each of these takes the place of those before it.
	if mayBeNewcomer := s.Doc.Board == doc.Welcome().Board && !s.Doc.HideAnswer && !s.Framed; mayBeNewcomer {
		v.Status.Detail, v.Caption = v.Caption, messages.RulesInBrief
	}
	if cells, ready := m.highlight.cells(s); ready {
		v.Scene.Toggles, v.Caption = cells, m.highlight.say(len(cells))
	}
	m.made.show(&v, s)
	if err := m.texts.Of(s.Work).Err; err != nil {
		v.Caption = T("The text has an error, and is not read until that is mended.")
		k = v.Report(k, textArea, sayParseError(err))
	}

	if !s.Framed {
		v.Actions = m.puzzleActions(s, v.Actions)
	}
	m.showJob(&v, s)
	v.Strip = gradeStrip(k, s)
	v.Panel = ui.El("div", "stack",
		m.sizeFields(k, s.Doc.Board),
		m.puzzleCard(k, s),
		setCard(k, s),
		k.Wins(wins, m.pointAt),
		m.textSection(k, s),
		m.moreEdits(k, s.Doc.Board))
	return v
}

// pointAt moves the cursor to a winning move that was pressed in its list, which shows that move's walls.
func (m *Screen) pointAt(c solver.Cell) {
	m.session.Pointer.InList, m.session.Pointer.Cursor = doc.Some(c), c
}

// tip says what a click does. Inside another site's page it gives the rules first, as the reader may not know them.
func tip(s session.State) messages.Message {
	words := T("Click a cell to mark or unmark it, or drag.")
	if moves := len(s.Doc.Moves); moves > 0 {
		words = Plural("Editing clears the move played; Undo brings it back.",
			"Editing clears the {1} moves played; Undo brings them back.", moves)
	} else if s.Touch {
		words = T("Tap a cell to mark or unmark it.")
	}
	if s.Framed {
		return messages.Sentences.With(messages.RulesInBrief, words)
	}
	return words
}

// showJob says what the worker is doing in place of who wins, and turns the first button into Cancel.
func (m *Screen) showJob(v *ui.View, s session.State) {
	switch s.Running.Job {
	case findSecondWins.Name:
		v.Status = ui.Status{Headline: T("Searching…"), Label: Plural("1 board tried", "{1} boards tried", s.Progress.Tried)}
	case findNearest.Name:
		v.Status = ui.Status{Headline: T("Searching…")}
	case solveAll.Name:
		boards, _ := solveAll.Input(s.Running)
		v.Status = ui.Status{Headline: T("Solving {1} boards…", len(boards)), Fraction: s.Progress.Fraction}
	default:
		return
	}
	v.Status.Searching, v.Verdict.OK = true, false
	if len(v.Actions) > 0 {
		v.Actions[0] = ui.Action{ID: "cancel", Label: messages.Cancel, Do: m.session.CancelJob}
	}
}

// titleField makes a field for the title of a puzzle or of the set.
func titleField(k ui.Kit, id string, label messages.Message, title string, change func(string)) app.HTMLElem {
	field := ui.El("input", "").Attr("type", "text").Attr("autocomplete", "off").Attr("dir", "auto").
		Attr("maxlength", 2*doc.MaxTitle) // the browser counts an emoji as two characters
	return k.Field(label, k.Input(field, id, title, "input", func(typed string) { change(doc.CutTitle(typed)) }))
}
