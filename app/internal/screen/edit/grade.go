package edit

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// gradedAnswer returns the answer that the strip under the board describes, if there is one. A small board is solved
// in a moment, so until then the strip goes on describing the board before the edit, and does not flicker.
func gradedAnswer(s session.State) session.Answer {
	// An answer that another screen asked for will not do, as it could give away a puzzle that is still being solved.
	askedByEdit := analyze(s.Last.Query.Board).Equal(engine.Analyze.With(s.Last.Query))
	if s.Analysis != nil || askedByEdit && ui.CanRead(s.Doc.Board) {
		return s.Last
	}
	return session.Answer{}
}

// gradeStrip says how difficult the board is as a puzzle, or why it is not one.
func gradeStrip(k ui.Kit, s session.State) app.HTMLElem {
	name, detail, shapes := describeGrade(gradedAnswer(s))
	if title := doc.CleanTitle(s.Drafts.Title); title != "" && !name.IsZero() {
		name = messages.Dotted.With(name, title)
	}
	strip := ui.El("div", "grade",
		k.Say("b", "", name),
		ui.El("div", "told", k.Shapes(shapes), k.Say("p", "note", detail)))
	if a := s.Analysis; a != nil && a.Grade.Flaw == maker.NoFlaw {
		strip.DataSet("level", []string{"easy", "medium", "hard"}[a.Grade.Difficulty])
	} else if a != nil {
		strip.DataSet("level", "none")
	}
	return strip.Attr("id", "grade")
}

var flaws = map[maker.Flaw]messages.Message{
	maker.NoWin:      T("Second wins, so there is no first move to find."),
	maker.ManyWins:   T("Several moves win, and a puzzle has just one."),
	maker.TooPlain:   T("The winning move leaves too little to think about."),
	maker.Unreadable: T("One move wins, but nobody could see why by eye."),
}

// describeGrade returns the strip's two texts. For a puzzle, it also returns the pieces that the winning move leaves.
func describeGrade(answer session.Answer) (name, detail messages.Message, shapes []ui.Shape) {
	switch a, b := answer.Analysis, answer.Query.Board; {
	case a == nil:
	case !ui.CanRead(b):
		detail = messages.GradeName(a.Grade)
	case a.Grade.Flaw != maker.NoFlaw:
		name, detail = T("Not a puzzle yet"), flaws[a.Grade.Flaw]
	default:
		name = []messages.Message{T("An Easy puzzle"), T("A Medium puzzle"), T("A Hard puzzle")}[a.Grade.Difficulty]
		if a.Depth > 0 {
			name = messages.Dotted.With(name, Plural("1 move deep", "{1} moves deep", a.Depth))
		}
		left := shape.After(solver.Start(b), a.Grade.Move)
		detail = T("After the star, {1}.", messages.Reason(left))
		for _, piece := range ui.Paired(left) {
			shapes = append(shapes, piece)
		}
	}
	return name, detail, shapes
}
