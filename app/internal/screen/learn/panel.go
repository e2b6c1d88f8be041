package learn

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// Draw implements [ui.Panel].
func (p Panel) Draw(k ui.Kit, _ session.View) app.UI { return &drawn{Kit: k, Panel: p} }

type drawn struct {
	app.Compo
	Kit ui.Kit
	Panel
}

func (p *drawn) Render() app.UI {
	k := p.Kit
	var steps []app.HTMLElem
	for place, n := range order {
		link := k.Link(StepAddress(n), T("{1}. {2}", place+1, Steps[n-1].Title)).Attr("id", "step-"+strconv.Itoa(n))
		steps = append(steps, ui.El("li", "", link.Aria("current", n == p.Step).DataSet("passed", p.Done>>(n-1)&1 == 1)))
	}
	second, last := slices.Index(order, SecondPart), len(order)-1
	return ui.El("div", "", k.Details("all-steps", T("All the steps"), ui.El("nav", "lessons",
		k.Say("h2", "label", T("The rules, and why a move wins")), ui.El("ol", "", steps[:second]...),
		k.Say("h2", "label", T("Solving puzzles by eye")), ui.El("ol", "", steps[second:last]...),
		k.Say("h2", "label", T("Any board at all")), ui.El("ol", "", steps[last:]...),
	).Aria("label", k.T(T("All the steps"))))).Attr("id", "lesson").DataSet("step", p.Step)
}
