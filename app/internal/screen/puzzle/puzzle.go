// Package puzzle is the screen on which the user must find the winning moves against the computer.
//
// Begin with outcome.go, which judges the moves so far. The other files fall into three groups.
//
//   - What is drawn: view.go has the board and the words around it, buttons.go chooses the buttons, and panel.go
//     has what lies below them, including the lists from history.go and the totals from progress.go.
//   - Working on a puzzle: solving.go has Retry, giving up and Analyse, and hint.go the hints. reason.go says why
//     a move won or lost, loss.go plays a lost game to its end, and details.go has the fuller explanations.
//   - Going from puzzle to puzzle: record.go logs the user's attempts, with link.go for links and set.go for sets.
//     result.go puts an attempt into words, next.go opens another puzzle, and ladder.go chooses its difficulty.
package puzzle

import (
	_ "embed"
	"slices"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/turns"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// lastWallTime is how long the end of a won game stays on screen, before the board goes back to the user's first move.
const lastWallTime = 1500 * time.Millisecond

// Screen is the Puzzle screen.
type Screen struct {
	ui.Defaults
	session      *session.Session
	turns        *turns.Turns
	lastWall     session.Timer // runs for lastWallTime after the last move of a game
	sawExample   bool          // "Show me how it works" has been pressed, so it is no longer highlighted
	showsReplies bool          // the user has pressed "Show how" since the position last changed

	loss     *lossPlayer
	hinter   *hinter
	recorder *recorder
	ladder   *ladder
	dealer   *dealer
	progress *progressSection
}

// New returns the screen.
func New(s *session.Session) *Screen {
	steps := &ladder{keeper: s.Keeper, run: stored[run]{store: s.Store(runStore)}}
	records := &recorder{session: s, ladder: steps, unlogged: map[string]help{}, opened: stored[[]doc.Day]{store: s.Store(openedStore)}}
	m := &Screen{
		session: s, recorder: records, ladder: steps,
		loss:     &lossPlayer{session: s},
		hinter:   &hinter{session: s, recorder: records},
		dealer:   &dealer{session: s, recorder: records, ladder: steps},
		progress: &progressSection{session: s, recorder: records},
	}
	m.turns = turns.New(s, m, records.recordMove)
	return m
}

// Needs asks for the computer's move on every turn, even the user's. The user always gets the winning side, so we don't
// know whose turn it is until the worker has answered.
func (*Screen) Needs(s session.State) []engine.Call {
	q := session.PositionQuery(s.Doc)
	q.Mover, q.Explain, q.Grade, q.Start = engine.Stubborn, s.Doc.Why, true, s.Doc.Given
	q.Ending = s.Doc.Why && ui.CanRead(s.Doc.Board) // a large board's game is too long to watch
	return []engine.Call{engine.Analyze.With(q)}
}

// Update brings the record up to date with what is on screen, and then lets the game go on.
func (m *Screen) Update(change session.Change) {
	s := m.session.State()
	o := judge(s)
	if opens := o.first%2 == 1; o.grade.OK && s.Doc.OpponentOpens != opens {
		s.Doc.OpponentOpens = opens // Undo needs this to tell the user's moves from the opponent's
		m.session.Amend(s.Work)
	}
	m.recorder.noteOpened(s)
	m.recorder.dropFrameAttempts(s)
	m.recorder.noteHelp(s.Doc, o.right)
	m.recorder.recordWin(o)
	if change.Moved {
		m.progress.confirmingReset, m.showsReplies = false, false
		m.lastWall.Stop()
		if justPlayed := change.ByComputer || m.recorder.justPlayed != nil; justPlayed && s.Game.Over {
			m.lastWall.Set(m.session.Browser, lastWallTime, func() {}) // the page is drawn again when any timer ends
		}
	}
	m.loss.update(s, o, change)
	m.turns.Update(change)
}

// Gesture plays the cell that is picked, unless the user has already tried it and lost. Without that check, pressing
// Enter twice on Retry would take the losing move back and then play it again.
func (m *Screen) Gesture(g scene.Gesture) {
	if g.Kind == scene.Picked && slices.Contains(missedCells(m.session.State().Work), g.Cell) {
		m.session.Notify(T("You have already tried that cell, and it loses."))
		return
	}
	m.turns.Gesture(g)
}

// ToMove implements [turns.Referee]. Once the puzzle is solved, the computer plays both sides to the end.
func (*Screen) ToMove(s session.State) doc.Player {
	if o := judge(s); o.opponentsTurn || o.solved {
		return doc.Perfect
	}
	return doc.Human
}

// CheckTurn implements [turns.Referee]. The user's move has to wait until the worker has solved the position, because
// the move is recorded as right or wrong as soon as it is made.
func (*Screen) CheckTurn(s session.State) error {
	switch o := judge(s); {
	case o.refuted:
		return &ui.Refusal{Why: T("You can’t win from here. Press Retry to take your move back.")}
	case o.solved:
		return &ui.Refusal{Why: T("You have solved it, so there is nothing more to play.")}
	case o.opponentsTurn || s.Analysis == nil:
		return turns.ErrWait
	}
	return nil
}

// Enter returns to the last puzzle or set if that is unfinished, and otherwise deals a new puzzle.
func (m *Screen) Enter() { m.dealer.resume() }

// Leave takes the puzzle along to Explain, because a user who chooses that tab wants this puzzle explained.
func (m *Screen) Leave(to doc.ScreenID) bool {
	if to == doc.Explain {
		m.askToAnalyse()
	}
	return to == doc.Explain
}

// OpenAddress opens the daily puzzle with that number, or today's for 0.
func (m *Screen) OpenAddress(number int) { m.dealer.openDaily(number) }

// Address adds the user's attempts to a frame's address, so that its link to the full page carries them along.
func (m *Screen) Address(s session.State) string {
	if !s.Framed {
		return ""
	}
	return doc.Encode(m.recorder.withFrameAttempts(s.Doc))
}

// Import takes a file of saved progress.
func (m *Screen) Import(f session.File) bool { return m.progress.importFile(f) }
