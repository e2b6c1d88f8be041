package ui

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
)

// Winner names the player who wins.
func Winner(v session.Verdict) messages.Message {
	if v.FirstWins {
		return messages.FirstPlayer
	}
	return messages.SecondPlayer
}

// SayVerdict says who wins g.
func SayVerdict(v session.Verdict, g doc.Game) messages.Message {
	switch winner := Winner(v); {
	case len(v.Winning) > 0:
		return Plural("{2} wins, and has one winning move.", "{2} wins, and has {1} winning moves.", len(v.Winning), winner)
	case g.Over:
		return T("{1} wins, as no white cell is left.", winner)
	case len(g.Walls) > 0:
		return T("{1} wins, whatever the other player replies.", winner)
	default:
		return T("{1} wins, whichever first move is made.", winner)
	}
}

// sayWinningMoves says which moves win g.
func sayWinningMoves(v session.Verdict, g doc.Game) messages.Message {
	switch {
	case len(v.Winning) == 1:
		return T("★ Winning move: row {1}, column {2}", v.Winning[0].Row+1, v.Winning[0].Col+1)
	case len(v.Winning) > 1:
		return T("★ {1} winning moves", len(v.Winning))
	case g.Over:
		return messages.NoMoveAtAll
	}
	return T("{1} has no winning move", messages.PlayerName(len(g.Walls)))
}

// ShowAnswer makes the view show the answer once it is known, and returns the list of winning moves. If the answer is
// hidden, the view asks the user to guess instead.
func (v *View) ShowAnswer(k Kit, s session.State, g doc.Game) WinList {
	if s.Doc.HideAnswer && s.Peeks == 0 {
		v.Status, v.Actions = Guess, []Action{{ID: "reveal", Label: T("Show the answer"), Do: k.Session.Reveal}}
		return WinList{}
	}
	v.Verdict, v.Status = s.Verdict(), Status{Headline: messages.Solving, Solving: true}
	answer := v.Verdict.Value
	if v.Verdict.OK {
		v.Status = Status{Headline: messages.Wins.With(Winner(answer)), Label: sayWinningMoves(answer, g)}
	}
	v.Scene.Stars = answer.Winning
	return WinList{Shown: true, Known: v.Verdict.OK, Cells: answer.Winning}
}

// Guess is the status while the answer is hidden.
var Guess = Status{Headline: T("Who wins, and how?"), Label: T("The answer is hidden until you show it.")}
