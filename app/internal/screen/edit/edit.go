// Package edit is the screen on which the user changes a board, sees who wins it, and sends it as a puzzle.
// It always shows the board as it was before any move.
package edit

import (
	_ "embed"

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

	toolsOpen  bool             // Puzzle tools is unfolded
	difficulty maker.Difficulty // what "Make it a puzzle" aims for
	made       change           // what "Make it a puzzle" last did
	highlight  highlight
}

// New returns the screen.
func New(s *session.Session, texts *boardtext.Reader) *Screen {
	tools, _ := s.Store(toolsStore).Load()
	return &Screen{session: s, texts: texts, density: 25, toolsOpen: tools == "open", difficulty: maker.Medium}
}

// Needs lists the board's own answer first, so that the worker sends it before starting on the slower jobs.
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

// withBoard returns w with its board replaced by b. An edited board is still the same puzzle, so the title is kept.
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

// toggle marks a white cell, or makes a marked one white.
func (m *Screen) toggle(c solver.Cell) {
	before := m.session.Doc().Board
	m.setBoard(grid.Toggled(before, c))
	m.offcuts.follow(before, m.session.Doc().Board)
}

// A stroke is a drag that paints cells. All of it is one step for Undo.
type stroke struct {
	board solver.Board // the board after the stroke's last change; if anything else changes it, the stroke ends
	at    solver.Cell
}

// Gesture toggles the cell that the user picks. If they go on to drag, every cell that they cross is made the same as
// that first cell, either marked or white.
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
