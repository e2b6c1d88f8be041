package edit

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// describedAnswer returns the answer that Puzzle tools describes, if there is one. While the worker is solving a small
// board, this is still the answer from before the edit. The wait is very short, and clearing the text would flicker.
func describedAnswer(s session.State) session.Answer {
	// Reuse an old answer only if Edit asked for it. One from another screen could give away a puzzle that the user is
	// still solving.
	askedByEdit := analyze(s.Last.Query.Board).Equal(engine.Analyze.With(s.Last.Query))
	if s.Analysis != nil || askedByEdit && ui.CanRead(s.Doc.Board) {
		return s.Last
	}
	return session.Answer{}
}

// difficultyLabel names the board's difficulty beside the heading of Puzzle tools. The label is empty unless the board
// has exactly one winning move.
func difficultyLabel(k ui.Kit, s session.State) app.HTMLElem {
	var name messages.Message
	switch a := describedAnswer(s).Analysis; {
	case a == nil:
	case a.Grade.Flaw == maker.NoFlaw:
		name = []messages.Message{T("Easy puzzle"), T("Medium puzzle"), T("Hard puzzle")}[a.Grade.Difficulty]
	case len(a.Winning) == 1:
		name = messages.GradeName(a.Grade)
	}
	label := k.Say("span", "grade", name).Attr("id", "grade")
	if a := s.Analysis; a != nil && a.Grade.Flaw == maker.NoFlaw {
		label.DataSet("level", []string{"easy", "medium", "hard"}[a.Grade.Difficulty])
	} else if a != nil {
		label.DataSet("level", "none")
	}
	return label
}

var flaws = map[maker.Flaw]messages.Message{
	maker.NoWin:      T("The second player wins, so there is no winning move to find."),
	maker.ManyWins:   T("Several moves win here, and a good puzzle has only one."),
	maker.TooPlain:   T("There is one winning move, and it is very easy to spot."),
	maker.Unreadable: T("There is one winning move, and it is very hard to spot."),
}

// sayDifficulty says in a sentence how difficult a puzzle is, or what makes it a poor one.
func sayDifficulty(g maker.Grade) messages.Message {
	if g.Flaw != maker.NoFlaw {
		return flaws[g.Flaw]
	}
	return []messages.Message{T("This one is easy."), T("This one is of medium difficulty."), T("This one is hard.")}[g.Difficulty]
}

// difficultyReason shows the pieces that a good puzzle's winning move leaves, or says what makes the board a poor puzzle.
func difficultyReason(k ui.Kit, s session.State) app.HTMLElem {
	var reason messages.Message
	var pictures []ui.Shape
	switch answer := describedAnswer(s); {
	case answer.Analysis == nil:
	case answer.Analysis.Grade.Flaw != maker.NoFlaw || !ui.CanRead(answer.Query.Board):
		reason = sayDifficulty(answer.Analysis.Grade)
	default:
		left := shape.After(solver.Start(answer.Query.Board), answer.Analysis.Grade.Move)
		reason = T("The winning move leaves {1}.", messages.Pieces(left))
		if depth := answer.Analysis.Depth; depth > 0 {
			reason = messages.Paragraph(reason, Plural("Only the first move takes thought.", "Solving it takes {1} careful moves.", depth))
		}
		for _, piece := range ui.Paired(left) {
			pictures = append(pictures, piece)
		}
	}
	return ui.El("div", "grade-reason", k.Say("p", "", reason), k.Shapes(pictures)).Attr("id", "grade-reason").Hidden(s.Doc.HideAnswer)
}
