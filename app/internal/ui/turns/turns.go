// Package turns makes the user's moves and the computer's, for each screen on which a game is played.
package turns

import (
	_ "embed"
	"errors"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// replyDelay lets the user's wall finish growing before the computer's starts.
const replyDelay = 320 * time.Millisecond

// ErrWait says that the worker has yet to answer, or the computer has yet to move. A cell that the user picks in the
// meantime is played afterwards.
var ErrWait = errors.New("the computer has yet to move")

// A Referee is a screen on which moves are made.
type Referee interface {
	// ToMove returns who moves next. It is Human whenever the computer should not move.
	ToMove(session.State) doc.Player
	// CheckTurn returns an error if the user must not move now, as on the computer's turn.
	// It need not check that the game is still going or that the move is legal, because Turns does that.
	CheckTurn(session.State) error
}

// Turns holds the moves that are about to be made.
type Turns struct {
	session *session.Session
	referee Referee
	moved   func(before session.State, c solver.Cell)

	aimed  doc.Maybe[solver.Cell] // the cell that a finger has tapped once, and that a second tap would play
	queued doc.Maybe[solver.Cell] // the cell that was picked before it was the user's turn
	reply  session.Timer
}

// New returns the Turns for a screen, which must pass on its calls of Update and Gesture.
// After each move of the user's, moved is called with the state from before that move.
func New(s *session.Session, r Referee, moved func(before session.State, c solver.Cell)) *Turns {
	return &Turns{session: s, referee: r, moved: moved}
}

// wall returns the wall that the user would make by picking c, now or once it is their turn.
func (t *Turns) wall(s session.State, c solver.Cell) (doc.Wall, error) {
	if s.Game.Over {
		return doc.Wall{}, &ui.Refusal{Why: T("The game is over, because no white cell is left.")}
	}
	wall, err := s.Game.Wall(c)
	if err == nil {
		err = t.referee.CheckTurn(s)
	}
	return wall, err
}

// Gesture plays the cell that the user picks. A finger hides the cell under it, so the first tap only previews the
// move, and a second tap on the same cell plays it.
func (t *Turns) Gesture(g scene.Gesture) {
	if g.Kind != scene.Picked {
		return
	}
	if g.Device != scene.Finger || t.aimed == doc.Some(g.Cell) {
		t.Play(g.Cell)
		return
	}
	t.aimed.OK, t.queued.OK = false, false
	_, err := t.wall(t.session.State(), g.Cell)
	if err != ErrWait {
		ui.ExplainRefusal(t.session, err)
	}
	if err == nil || err == ErrWait {
		t.aimed = doc.Some(g.Cell)
		t.session.AnnounceCell(g.Cell, T("{1}. Tap it again to play."))
	}
}

// Play makes the user's move, at once or as soon as it is their turn.
func (t *Turns) Play(c solver.Cell) {
	t.aimed.OK, t.queued = false, doc.Some(c)
	t.playQueued()
}

func (t *Turns) playAimed() {
	if t.aimed.OK {
		t.Play(t.aimed.Value)
	}
}

func (t *Turns) playQueued() {
	s, c := t.session.State(), t.queued.Value
	_, err := t.wall(s, c)
	if err == ErrWait {
		return
	}
	t.queued.OK = false
	ui.ExplainRefusal(t.session, err)
	if err == nil {
		t.session.Step(s.With(s.Doc.WithMove(c, doc.Human)))
		t.session.AnnounceCell(c, messages.Plain)
		t.moved(s, c)
	}
}

// Update makes the computer's move a moment after the worker has chosen it. If the user picked a cell while they were
// waiting, Update plays that once it is their turn.
func (t *Turns) Update(change session.Change) {
	if change.Moved && !change.ByComputer { // a waiting pick was meant for the position that the user has just left
		t.aimed.OK, t.queued.OK = false, false
	}
	if change.Moved {
		t.reply.Stop()
	}
	if s := t.session.State(); t.computerIsReady(s) && !t.reply.Running() {
		t.reply.Set(t.session.Browser, replyDelay, func() { t.playComputersMove(s.Doc.Screen) })
	}
	if t.queued.OK {
		t.playQueued()
	}
}

func (t *Turns) computerIsReady(s session.State) bool {
	return s.ComputerMove != nil && t.referee.ToMove(s) != doc.Human
}

// playComputersMove makes the move as part of the user's last step, so that one Undo takes back both.
// It does nothing if the user has left the screen while the timer ran.
func (t *Turns) playComputersMove(screen doc.ScreenID) {
	s := t.session.State()
	if s.Doc.Screen != screen || !t.computerIsReady(s) {
		return
	}
	t.session.Amend(s.With(s.Doc.WithMove(*s.ComputerMove, t.referee.ToMove(s))))
	// When the computer plays both sides to finish a game, its moves are not read out one by one.
	if t.referee.ToMove(t.session.State()) == doc.Human {
		t.session.Announce(T("The computer played: {1}.", messages.CellName(*s.ComputerMove)))
	}
}

// Show previews the move that the user is about to make. Call it after setting the view's actions.
func (t *Turns) Show(s session.State, v *ui.View) {
	v.Preview(s, func(c solver.Cell) (doc.Wall, error) {
		wall, err := t.wall(s, c)
		if err == ErrWait && (t.aimed.OK || t.queued.OK) { // preview a cell that was picked before the user's turn
			err = nil
		}
		return wall, err
	}, t.queued, t.aimed, s.Pointed())
	if !t.aimed.OK || !v.Scene.Preview.OK {
		return
	}
	v.Scene.PreviewSelected = true
	for i := range v.Actions {
		v.Actions[i].Primary = false
	}
	kept := min(len(v.Actions), 2) // the "Build here" button comes third, so that the first two don't move
	build := ui.Action{ID: "build", Label: T("Build here"), Primary: true, Do: t.playAimed}
	v.Actions = append(v.Actions[:kept], build)
}
