package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode/learn"
	"wallgame/app/internal/ui/widget"
)

type learnPanel struct {
	app.Compo
	Kit widget.Kit
	learn.Panel
}

func (p *learnPanel) Render() app.UI {
	k := p.Kit
	var steps []app.UI
	for i, title := range p.Titles {
		link := k.Link(learn.StepAddress(i+1), title).Attr("id", "step-"+strconv.Itoa(i+1))
		steps = append(steps, el("li", "", link.Aria("current", i+1 == p.Step).DataSet("passed", p.Done>>i&1 == 1)))
	}
	return el("div", "stack",
		el("nav", "lessons", el("ol", "", steps...)).Aria("label", k.T(messages.AllSteps)),
		k.Say("p", "note", p.Trouble),
	).Attr("id", "lesson").DataSet("step", p.Step)
}
