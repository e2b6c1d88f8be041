package mode

import (
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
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

// Reveal is the control that shows an answer that has been kept back.
const Reveal Control = "reveal"

// keptBack returns why Edit and Explain keep the answer back, if they do. One
// stray tap on their tabs would otherwise spoil the daily puzzle.
func keptBack(s *Session) (why messages.Message, kept bool) {
	d := s.doc
	if d.PuzzleMoves.OK && d.Day != 0 {
		if log := s.progress.record(d).Log; !log.Ended() && log.Count(progress.Looked) == 0 {
			return messages.LookingCounts, true
		}
	}
	return messages.GuessFirst, d.HideAnswer
}

// revealUnlessKept is reveal, or else asks the question and offers the answer.
func (v *View) revealUnlessKept(s *Session, g state.Game) (wins WinList, kept bool) {
	why, kept := keptBack(s)
	if !kept {
		return v.reveal(s, g), false
	}
	v.Status = Status{Headline: messages.WhoWins, Detail: why}
	v.Actions = append(v.Actions, Action{Control: Reveal, Label: messages.Reveal})
	return WinList{}, true
}
