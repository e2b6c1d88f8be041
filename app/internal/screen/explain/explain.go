// Package explain is the screen that shows why a move wins or loses.
//
// It opens with a winning move selected, and the user can select any other. It first says what happens
// in the game (story.go), and then gives the arithmetic (sum.go and mex.go). The user can step into any
// piece to study it as a game of its own. That piece is the document's focus, and the pieces that they
// went through to reach it are its trail.
package explain

import (
	_ "embed"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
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

// Screen is Explain.
type Screen struct {
	ui.Defaults
	session *session.Session
	texts   *boardtext.Reader
	waiting waiting

	unfolded engine.Piece // the piece whose long row of values the user has asked to see in full
	program  int          // the index in programs of the language that "As code" shows
	sides    [4]string    // what is typed in the form that looks up a rectangle
}

// New returns the screen.
func New(s *session.Session, texts *boardtext.Reader) *Screen {
	return &Screen{session: s, texts: texts}
}

// Needs asks for the value that each move leaves, either in the piece that the user has stepped into or in the whole
// position. If a move is selected, it also asks for the reply that beats that move.
func (*Screen) Needs(s session.State) []engine.Call {
	q := session.PositionQuery(s.Doc)
	q.Explain, q.Focus = true, s.Doc.Focus()
	calls := []engine.Call{engine.Analyze.With(q)}
	if q, ok := replyQueryOf(s); ok {
		calls = append(calls, findReply.With(q))
	}
	return calls
}

// Update runs the action that was waiting for the worker, and keeps the keyboard's cursor inside the piece that is being studied.
func (m *Screen) Update(session.Change) {
	m.runWaiting()
	if d := m.session.Doc(); isInPiece(d) {
		m.session.Pointer.Cursor = grid.Nearest(d.Focus(), m.session.Pointer.Cursor)
	}
}

// Gesture selects the cell that is picked, or steps into the rectangle that is dragged over.
func (m *Screen) Gesture(g scene.Gesture) {
	switch g.Kind {
	case scene.Picked:
		m.selectMove(g.Cell)
	case scene.DragEnded:
		m.stepInto(grid.Spanning(g.From, g.Cell))
	}
}

// Escape clears the selection or, if there is none, steps out of the piece.
func (m *Screen) Escape() {
	if d := m.session.Doc(); d.Selected.OK || d.ChosenValue.OK {
		d.Display = doc.Display{Trail: d.Trail}
		m.session.SetDisplay(d)
	} else {
		m.stepOut()
	}
}

// isInPiece reports whether the user has stepped into a piece.
func isInPiece(d doc.Doc) bool { return !d.Focus().Empty() }

// wallAt returns the wall that a move at c would build. If the user has stepped into a piece, that piece is treated as
// a board of its own, and the game's walls are ignored.
func wallAt(s session.State, c solver.Cell) (doc.Wall, error) {
	switch {
	case !isInPiece(s.Doc):
		return s.Game.Wall(c)
	case !s.Doc.Focus().Contains(c):
		return doc.Wall{}, &ui.Refusal{Why: T("That cell is outside this piece. Step out of the piece to pick it.")}
	case s.Doc.Board.Marked(c):
		return doc.Wall{}, solver.ErrMarked
	default:
		return doc.Wall{Cell: c, Piece: s.Doc.Focus()}, nil
	}
}

// selectedMove returns the move at the selected cell, if that is legal.
func selectedMove(s session.State) (doc.Wall, bool) {
	wall, err := wallAt(s, s.Doc.Selected.Value)
	return wall, s.Doc.Selected.OK && err == nil
}

func (m *Screen) selectMove(c solver.Cell) {
	s := m.session.State()
	if !s.Doc.Board.Bounds().Contains(c) {
		return
	}
	_, err := wallAt(s, c)
	ui.ExplainRefusal(m.session, err)
	if err != nil {
		return
	}
	s.Doc.Selected = doc.Some(c)
	m.session.SetDisplay(s.Doc)
	m.session.AnnounceCell(c, messages.Plain)
}

func (m *Screen) playSelected() {
	s := m.session.State()
	if move, ok := selectedMove(s); ok && !isInPiece(s.Doc) {
		m.session.Step(s.With(s.Doc.WithMove(move.Cell, doc.Human)))
	}
}

func (m *Screen) stepInto(r solver.Rect) {
	d := m.session.Doc()
	board, lastCell := d.Board.Bounds(), solver.Cell{Row: r.Bottom - 1, Col: r.Right - 1}
	if board.Contains(solver.Cell{Row: r.Top, Col: r.Left}) && board.Contains(lastCell) {
		m.session.SetDisplay(d.SteppedInto(r))
		m.session.Announce(T("You are now looking at this piece: {1}.", messages.RectName(r)))
	}
}

func (m *Screen) stepOut() {
	if d := m.session.Doc(); isInPiece(d) {
		m.session.SetDisplay(d.SteppedOut(len(d.Trail) - 1))
	}
}

func (m *Screen) copyPiece() {
	if d := m.session.Doc(); isInPiece(d) {
		m.session.Copy(grid.Cropped(d.Board, d.Focus()).String(), T("The piece is copied as text."))
	}
}

// toggleValue highlights the moves that leave a value, or stops doing so.
func (m *Screen) toggleValue(value int) {
	d := m.session.Doc()
	if d.ChosenValue == doc.Some(value) {
		d.ChosenValue = doc.Maybe[int]{}
	} else {
		d.ChosenValue = doc.Some(value)
	}
	m.session.SetDisplay(d)
}

func (m *Screen) setNumbers(on bool) {
	settings := m.session.Doc().Settings
	settings.Numbers = on
	m.session.SetSettings(settings)
}

func (m *Screen) setHideAnswer(on bool) {
	settings := m.session.Doc().Settings
	settings.HideAnswer, settings.ShowAnswer = on, false
	m.session.SetSettings(settings)
}

// A stage is how much of the answer is shown. A teacher who has hidden the answer reveals it one stage at a time.
type stage int

const (
	nothingShown stage = iota
	winnerShown
	valuesShown
	movesShown
)

func stageOf(s session.State) stage {
	if !s.Doc.HideAnswer {
		return movesShown
	}
	return min(stage(s.Peeks), movesShown)
}

// shownValues returns the values of the moves and pieces, or nil while they are unknown or hidden.
func shownValues(s session.State) *engine.Explanation {
	if s.Analysis == nil || stageOf(s) < valuesShown {
		return nil
	}
	return s.Analysis.Explanation
}

// revealMore goes on to the next stage. Reaching the last stage normally turns off "Hide the answer". If the user has
// pasted several boards, the setting stays on, so that a class can still guess the answers to the other boards.
func (m *Screen) revealMore() {
	if s := m.session.State(); stageOf(s) == valuesShown && len(m.texts.Of(s.Work).Boards) <= 1 {
		m.session.Reveal()
	} else if stageOf(s) < movesShown {
		m.session.Peek()
	}
}
