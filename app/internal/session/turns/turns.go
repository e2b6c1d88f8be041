// Package turns makes the user's moves and the engine's, for each screen on which a game is played.
package turns

import (
	_ "embed"
	"errors"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// ReplyTimer lets the user's walls finish growing before the opponent's start.
const (
	ReplyTimer session.Timer = "reply"
	replyDelay               = 320 * time.Millisecond
)

// Build is the button that makes the move which a finger has aimed at.
const Build session.Control = "build"

// ErrWait says that the engine has yet to answer or to move. Such a pick is kept, not refused.
var ErrWait = errors.New("the engine has yet to move")

// A Referee is a screen on which moves are made.
type Referee interface {
	session.Screen
	// ToMove returns who moves next. It is Human whenever the engine should not move.
	ToMove(session.State) doc.Player
	// CheckTurn returns why the user may not move now, if so.
	CheckTurn(session.State) error
}

// Turns holds the moves that are about to be made. The zero Turns is ready.
type Turns struct {
	aimed    doc.Maybe[solver.Cell] // by a finger's first tap
	queued   doc.Maybe[solver.Cell] // picked before it was the user's turn
	pickedIn doc.Doc                // when either was
	replying bool                   // the engine's move is ready, and its timer set
}

// cut returns the walls that the user would make by picking c, now or once it is their turn.
func cut(s session.State, r Referee, c solver.Cell) (doc.Cut, error) {
	if s.Game.Over {
		return doc.Cut{}, &session.Refusal{Why: T("The game is over: it ended with no empty cell left.")}
	}
	walls, err := s.Game.Cut(c)
	if err == nil {
		err = r.CheckTurn(s)
	}
	return walls, err
}

// Handle makes whichever move e calls for, and returns it if it is the user's.
// It is for every event but the press of a button other than [Build].
func (t *Turns) Handle(p session.Page, r Referee, e session.Event) (made doc.Maybe[solver.Cell]) {
	if e == session.Event(session.Pressed{Control: Build}) && t.aimed.OK {
		e = session.PickedInList{Cell: t.aimed.Value}
	}
	if change, ok := e.(session.Changed); ok {
		t.replying = false
		if !change.ByReply {
			t.aimed.OK, t.queued.OK = false, false
		}
	}
	if d := p.State().Doc; d.Board != t.pickedIn.Board || len(d.Moves) < len(t.pickedIn.Moves) { // Changed has yet to come
		t.aimed.OK, t.queued.OK = false, false
	}
	if c, ok := p.State().Picked(e); ok {
		t.pickedIn = p.State().Doc
		t.pick(p, r, c, e)
	}
	t.reply(p, r, e)
	if !t.queued.OK {
		return made
	}
	s, c := p.State(), t.queued.Value
	_, err := cut(s, r, c)
	if err == ErrWait {
		return made
	}
	t.queued.OK = false
	session.ExplainRefusal(p, err)
	if err == nil {
		p.Step(s.With(s.Doc.WithMove(c, doc.Human)))
		p.Announce(r.View(p.State()).Describe(c))
		made = doc.Some(c)
	}
	return made
}

// pick queues c. A finger hides the cell it is on, so its first tap only aims.
func (t *Turns) pick(p session.Page, r Referee, c solver.Cell, e session.Event) {
	g, onBoard := e.(session.Gestured)
	firstTap := onBoard && g.Device == scene.Finger && t.aimed != doc.Some(c)
	t.aimed, t.queued = doc.Maybe[solver.Cell]{}, doc.Maybe[solver.Cell]{Value: c, OK: !firstTap}
	if !firstTap {
		return
	}
	_, err := cut(p.State(), r, c)
	if err != ErrWait {
		session.ExplainRefusal(p, err)
	}
	if err == nil || err == ErrWait {
		t.aimed = doc.Some(c)
		p.Announce(T("{1}. {2}", r.View(p.State()).Describe(c), T("Tap it again to play.")))
	}
}

// reply makes the engine's move a moment after it is ready, as part of the user's last step.
func (t *Turns) reply(p session.Page, r Referee, e session.Event) {
	s := p.State()
	switch move, by := s.ComputerMove, r.ToMove(s); {
	case move == nil || by == doc.Human:
		t.replying = false
	case !t.replying:
		t.replying = true
		p.Run(session.Wait{Timer: ReplyTimer, Delay: replyDelay})
	case e == session.Event(session.Elapsed{Timer: ReplyTimer}):
		t.replying = false
		p.Amend(s.With(s.Doc.WithMove(*move, by)))
		if r.ToMove(p.State()) == doc.Human { // and not in an ending that plays itself
			p.Announce(T("The opponent played: {1}.", messages.CellName(*move)))
		}
	}
}

// Show previews the move that the user is about to make. The view has its actions by then.
func (t *Turns) Show(s session.State, r Referee, v *session.View) {
	v.Preview(s, func(c solver.Cell) (doc.Cut, error) {
		walls, err := cut(s, r, c)
		if err == ErrWait && (t.aimed.OK || t.queued.OK) {
			err = nil
		}
		return walls, err
	}, t.queued, t.aimed, s.Pointed())
	if t.aimed.OK && v.Scene.Preview.OK {
		v.Scene.PreviewSelected = true
		for i := range v.Actions {
			v.Actions[i].Primary = false
		}
		last := min(len(v.Actions), 2) // it takes the place of a third button, so the others stay put
		v.Actions = append(v.Actions[:last], session.Action{Control: Build, Label: T("Build here"), Primary: true})
	}
}
