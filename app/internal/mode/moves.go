package mode

import (
	"slices"
	"time"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of a list of moves.
const (
	Moves    Control = "moves"
	ToStart  Control = "to-start"
	StepBack Control = "step-back"
	StepOn   Control = "step-on"
	ToEnd    Control = "to-end"
)

// A MoveList is the moves of a game.
type MoveList struct {
	Moves    []solver.Cell
	Ply      int
	Mistakes []int // the plies that threw away a win
	Fixed    bool  // the user cannot step through them
}

// step shows an earlier or later position, if e asks for one.
func step(s *Session, e Pressed) {
	d := s.doc
	ply, steps := map[Control]int{Moves: e.N + 1, ToStart: 0, StepBack: d.Ply - 1, StepOn: d.Ply + 1, ToEnd: len(d.Moves)}[e.Control]
	if !steps || len(d.Moves) == 0 {
		return
	}
	if d = d.At(ply); d.Ply == 0 {
		s.announce(messages.NoMovesYet)
	} else {
		s.announce(messages.MoveName.With(d.Ply, messages.CellName(d.Moves[d.Ply-1])))
	}
	s.amend(d)
}

// replyDelay lets the user's walls finish growing before the opponent's start.
const replyDelay = 320 * time.Millisecond

// An opponent makes the engine's moves.
type opponent struct {
	due []solver.Cell // unless nil, the game with the reply that the timer will add
}

// follow makes the opponent's move a moment after it is ready, as part of the
// user's last step. toMove says whether it is the opponent's turn.
func (o *opponent) follow(s *Session, e Event, toMove bool) {
	a := s.analysis()
	if a == nil || a.Move == nil || !toMove {
		o.due = nil
		return
	}
	next := s.doc.WithMove(*a.Move)
	if _, changed := e.(moved); changed || !slices.Equal(o.due, next.Moves) {
		o.due = next.Moves
		s.run(Wait{replyTimer, replyDelay})
	} else if e == (Elapsed{replyTimer}) {
		s.amend(next)
		s.announce(messages.RivalPlayed.With(messages.CellName(*a.Move)))
	}
}

// gameCut returns the walls that the user would make by picking c in a game.
func gameCut(g state.Game, c solver.Cell) (state.Cut, error) {
	if g.Over {
		return state.Cut{}, errOver
	}
	return g.Cut(c)
}
