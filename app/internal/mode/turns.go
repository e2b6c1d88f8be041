package mode

import (
	"time"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// replyDelay lets the user's walls finish growing before the opponent's start.
const replyDelay = 320 * time.Millisecond

// A referee is a mode in which moves are made.
type referee interface {
	// due returns who moves next. It is a person if nobody does.
	due(s *Session) state.Player
	// allows returns why the user may not move now, if so.
	allows(s *Session) error
}

// turns makes the user's moves and the engine's.
type turns struct {
	aimed  state.Maybe[solver.Cell] // by a finger's first tap
	queued state.Maybe[solver.Cell] // picked before it was the user's turn
	timing bool                     // the engine's move is ready, and its timer set
}

// gameCut returns the walls that the user would make by picking c, now or once it is their turn.
func gameCut(s *Session, r referee, c solver.Cell) (state.Cut, error) {
	if s.game().Over {
		return state.Cut{}, errOver
	}
	cut, err := s.game().Cut(c)
	if err == nil {
		err = r.allows(s)
	}
	return cut, err
}

func (t *turns) handle(s *Session, r referee, e Event) {
	if _, changed := e.(moved); changed || s.stepped {
		if t.timing = false; s.stepped || !s.grown { // only the opponent's reply leaves an aim standing
			t.aimed.OK, t.queued.OK = false, false
		}
	}
	if c, ok := picked(s, e); ok {
		t.pick(s, r, c, e)
	}
	t.reply(s, r, e)
	if c := t.queued; c.OK {
		if _, err := gameCut(s, r, c.Value); err != errWait {
			if t.queued.OK = false; accepted(s, err) {
				s.do(s.doc.WithMove(c.Value, state.Human))
				s.announce(s.View().Describe(c.Value))
			}
		}
	}
}

// pick queues c. A finger hides the cell it is on, so its first tap only aims.
func (t *turns) pick(s *Session, r referee, c solver.Cell, e Event) {
	if g, ok := e.(Gestured); !ok || g.Device != scene.Finger || t.aimed == state.Some(c) {
		t.aimed, t.queued = state.Maybe[solver.Cell]{}, state.Some(c)
		return
	}
	_, err := gameCut(s, r, c)
	if t.aimed, t.queued.OK = (state.Maybe[solver.Cell]{}), false; err == errWait || accepted(s, err) {
		t.aimed = state.Some(c)
		s.announce(messages.TapAgain)
	}
}

// reply makes the engine's move a moment after it is ready, as part of the user's last step.
func (t *turns) reply(s *Session, r referee, e Event) {
	a, by := s.analysis(), r.due(s)
	switch {
	case a == nil || a.Move == nil || by == state.Human:
		t.timing = false
	case !t.timing:
		t.timing = true
		s.run(Wait{replyTimer, replyDelay})
	case e == Event(Elapsed{replyTimer}):
		s.doc, t.timing = s.doc.WithMove(*a.Move, by), false
		s.announce(messages.RivalPlayed.With(messages.CellName(*a.Move)))
	}
}

// show previews the move that the user is about to make.
func (t *turns) show(s *Session, r referee, v *View) {
	v.preview(s, func(c solver.Cell) (state.Cut, error) {
		cut, err := gameCut(s, r, c)
		if err == errWait && (t.aimed.OK || t.queued.OK) {
			err = nil
		}
		return cut, err
	}, t.queued, t.aimed, s.pointed())
	if t.aimed.OK && v.Scene.Preview.OK {
		v.Scene.Chosen, v.Caption = true, messages.TapAgain
	}
}
