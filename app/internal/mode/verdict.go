package mode

import (
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// A Verdict is the answer for a position.
type Verdict struct {
	Value     int
	FirstWins bool // the player who opened the game, whoever is to move
	Winning   []solver.Cell
}

// verdict returns the answer for the position that the mode asks about, if it is known.
func (s *Session) verdict() state.Maybe[Verdict] {
	a, ply := s.analysis(), s.engine.answered.Ply
	if a == nil {
		return state.Maybe[Verdict]{}
	}
	return state.Some(Verdict{a.Values[ply], (a.Values[ply] != 0) == (ply%2 == 0), a.Winning})
}

func (v Verdict) sentence(g state.Game) messages.Message {
	winner := messages.SecondPlayer
	if v.FirstWins {
		winner = messages.FirstPlayer
	}
	switch {
	case len(v.Winning) > 0:
		return messages.WinsBy.With(len(v.Winning), winner)
	case g.Over:
		return messages.WinsNoMove.With(winner)
	case len(g.Cuts) > 0:
		return messages.WinsAnyReply.With(winner)
	}
	return messages.WinsAnyway.With(winner)
}

// reveal makes the view show the answer, once it is known, and returns the list of its stars.
func (v *View) reveal(s *Session, g state.Game) WinList {
	v.Verdict, v.Status = s.verdict(), Status{Headline: messages.Solving, Solving: true}
	answer := v.Verdict.Value
	if v.Verdict.OK {
		v.Status = Status{Headline: answer.sentence(g), Detail: messages.ToMoveValue.With(messages.PlayerName(len(g.Cuts)), answer.Value)}
	}
	v.Scene.Stars = answer.Winning
	return WinList{Shown: true, Known: v.Verdict.OK, Cells: answer.Winning}
}
