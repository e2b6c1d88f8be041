package mode

import (
	"wallgame/app/internal/messages"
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

// Steps says which way the user can step through the moves.
type Steps struct{ Back, On bool }

// stepThrough shows an earlier or later position, if e asks for one.
func stepThrough(s *Session, e Pressed) {
	d := s.doc
	ply, steps := map[Control]int{Moves: e.N + 1, ToStart: 0, StepBack: d.Ply - 1, StepOn: d.Ply + 1, ToEnd: len(d.Moves)}[e.Control]
	if !steps || len(d.Moves) == 0 {
		return
	}
	if s.doc = d.At(ply); s.doc.Ply == 0 {
		s.announce(messages.NoMovesYet)
	} else {
		s.announce(messages.MoveName.With(s.doc.Ply, messages.CellName(d.Moves[s.doc.Ply-1])))
	}
}
