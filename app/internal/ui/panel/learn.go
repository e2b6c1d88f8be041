package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/lesson"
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
		el("nav", "lessons",
			k.Say("h2", "label", messages.FirstPart), el("ol", "", steps[:lesson.SecondPart-1]...),
			k.Say("h2", "label", messages.SecondPart), el("ol", "", steps[lesson.SecondPart-1:]...),
		).Aria("label", k.T(messages.AllSteps)),
		k.Say("p", "note", p.WhyNotSaved),
	).Attr("id", "lesson").DataSet("step", p.Step)
}
