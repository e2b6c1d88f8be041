package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/learn"
	"wallgame/app/internal/ui"
)

// howToPlay gives the rules with their picture, and how a puzzle is solved.
func howToPlay(k ui.Kit, framed bool) []app.HTMLElem {
	return []app.HTMLElem{
		el("div", "rules-picture", ui.SVG(scene.Rules())).Attr("role", "img").Aria("label",
			k.T(T("A move’s wall grows through a mark. The reply’s wall stops where it meets the first."))),
		k.Say("p", "", messages.Sentences.With(messages.RuleMove, messages.RuleEnd)),
		k.Say("p", "", msgPuzzleIdea),
		el("div", "actions",
			k.Link(learn.StepAddress(learn.SecondPart), T("How to solve it")).Class("button").
				Attr("id", "how-to-solve").
				Hidden(framed),
			ui.Primary(k.Button(closeDialog, T("Got it"))).Attr("id", "got-it")),
	}
}
