package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// The controls of a list of moves.
const (
	Moves       Control = "moves"
	ToStart     Control = "to-start"
	StepBack    Control = "step-back"
	StepForward Control = "step-on"
	ToEnd       Control = "to-end"
)

// A MoveList is the moves of a game.
type MoveList struct {
	Moves    []solver.Cell
	Ply      int
	Mistakes []int // the plies that threw away a win
	Fixed    bool  // the user cannot step through them
}

// MoveButtons says which way the user can step through the moves.
type MoveButtons struct{ Back, Forward bool }

// MoveButtonsFor returns the ways that are open from the position that d shows.
func MoveButtonsFor(d doc.Doc) MoveButtons { return MoveButtons{d.Ply > 0, d.Ply < len(d.Moves)} }

// StepThrough shows an earlier or later position, if e asks for one.
func StepThrough(p Page, e Pressed) {
	d := p.State().Doc
	ply, steps := map[Control]int{
		Moves: e.N + 1, ToStart: 0, StepBack: d.Ply - 1, StepForward: d.Ply + 1, ToEnd: len(d.Moves),
	}[e.Control]
	if !steps || len(d.Moves) == 0 {
		return
	}
	d = d.At(ply)
	p.SetDisplay(d)
	if d.Ply == 0 {
		p.Announce(T("No move yet"))
	} else {
		p.Announce(messages.MoveName.With(d.Ply, messages.CellName(d.Moves[d.Ply-1])))
	}
}
