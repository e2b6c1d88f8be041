package explain

import (
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
)

// A stage is how much of a hidden answer the user has asked for. It lasts while the
// position is on screen, and no link holds it, so that nothing else shows an answer.
type stage int

const (
	nothing stage = iota
	winner
	values
	moves
)

// reached returns how much of the answer may be shown.
func reached(s session.State) stage {
	if !s.Doc.HideAnswer {
		return moves
	}
	return min(stage(s.Peeks), moves)
}

// revealMore goes on to the next stage. The last ends the hiding, unless
// there are more boards to step through, whose answers a class has yet to guess.
func (m *Screen) revealMore(p session.Page) {
	if s := p.State(); reached(s) == values && len(m.texts.Of(s.Work).Boards) <= 1 {
		p.Reveal()
	} else if reached(s) < moves {
		p.Peek()
	}
}

// showStage shows as much of the verdict as has been asked for, and offers the next stage.
func (m *Screen) showStage(s session.State, v *session.View) session.WinList {
	reached, answer := reached(s), s.Verdict()
	if reached == moves {
		return v.ShowAnswer(s, s.Game)
	}
	v.Status = session.Guess
	next := []messages.Message{nothing: T("Show who wins"), winner: T("Show the values"),
		values: T("Show the moves")}[reached]
	v.Actions = []session.Action{{Control: RevealMore, Label: next}}
	switch {
	case reached == nothing:
	case !answer.OK:
		v.Status = session.Status{Headline: messages.Solving, Solving: true}
	default:
		v.Status = session.Status{Headline: messages.Wins.With(answer.Value.Winner()),
			Label: T("The values and the moves are still hidden.")}
		if reached == values {
			v.Status.Label = sayValue(s, answer.Value)
		}
	}
	return session.WinList{}
}

// sayValue names the player to move, and the value that they face.
func sayValue(s session.State, answer session.Verdict) messages.Message {
	return T("{1} to move · value {2}", messages.PlayerName(s.Doc.Ply), answer.Value)
}
