package panel

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/ui/widget"
	"wallgame/solver"
)

// The controls of Edit's panel that concern the browser and not the mode.
const (
	OpenFile mode.Control = "open-file"
	File     mode.Control = "file"
)

type edit struct {
	app.Compo
	Kit widget.Kit
	mode.EditPanel
	Problem mode.Problem

	adding bool // the paste under way adds to the text, rather than replace it
}

func (p *edit) Render() app.UI {
	k := p.Kit
	side := func(c mode.Control, label messages.Message) app.UI {
		return k.Field(label, k.Reporting(widget.Number(c, solver.MaxSide), c, "change"))
	}
	density := el("input", "").Attr("type", "range").Attr("min", 0).Attr("max", 100).Attr("step", 5)
	file := el("input", "").Attr("id", string(File)).Attr("type", "file").Hidden(true)
	return el("div", "",
		&wins{Kit: k, WinList: p.Wins},
		el("div", "sizes", side(mode.Height, messages.Height), side(mode.Width, messages.Width), p.examples()),
		p.judgeText(),
		el("details", "", k.Say("summary", "", messages.More).Attr("id", "more"), el("div", "stack",
			k.Field(messages.Density.With(p.Density), k.Reporting(density, mode.Density, "input")),
			k.Checkbox(mode.ForSecond, messages.ForSecond.With(puzzle.MaxSecondSide), p.ForSecond),
			k.Button(OpenFile, messages.OpenFile),
			widget.On(file, "change", "", func(app.Event) { p.Kit.Press(File, 0) }),
			k.Say("p", "note", messages.OrPaste),
		)))
}

func (p *edit) examples() app.UI {
	options := []app.UI{p.Kit.Say("option", "", messages.Choose).Attr("value", -1)}
	for i, name := range p.Examples {
		options = append(options, p.Kit.Say("option", "", name).Attr("value", i))
	}
	return p.Kit.Field(messages.Examples, p.Kit.Reporting(el("select", "", options...), mode.Examples, "change"))
}

func (p *edit) judgeText() app.UI {
	k, invalid := p.Kit, p.Problem.Field == mode.BoardText
	area := el("textarea", "").Attr("id", string(mode.BoardText)).Attr("rows", 7).Attr("wrap", "off").Attr("spellcheck", "false").
		Attr("autocapitalize", "off").Attr("autocorrect", "off").Attr("autocomplete", "off").Aria("invalid", invalid)
	widget.On(area, "input", "", p.onTyped)
	widget.On(area, "paste", "", func(e app.Event) { p.adding = e.Get("target").Get("selectionStart").Int() > 0 })
	var problem app.UI
	if invalid {
		problem = k.Problem(p.Problem)
		area.Aria("describedby", "problem")
	}
	return el("section", "judge",
		el("div", "heading",
			k.Say("label", "label", messages.BoardText).Attr("for", string(mode.BoardText)),
			k.Button(mode.CopyText, messages.Copy).Class("quiet").Aria("label", k.T(messages.CopyOf.With(messages.BoardText)))),
		area, p.chooser(), problem)
}

func (p *edit) onTyped(e app.Event) {
	added := p.adding
	p.adding = false
	if typed, ok := browser.Bounded(e.Get("target").Get("value"), solver.MaxText); ok {
		p.Kit.Send(mode.Typed{Text: typed, Added: added})
	} else {
		p.Kit.Send(mode.Reported{Problem: messages.TooLong})
	}
}

func (p *edit) chooser() app.UI {
	k := p.Kit
	if p.Boards < 2 {
		return el("div", "").Hidden(true)
	}
	return el("div", "chooser",
		k.Field(messages.WhichBoard.With(p.Boards), k.Reporting(widget.Number(mode.WhichBoard, p.Boards), mode.WhichBoard, "change")),
		enabled(p.Chosen > 0, k.IconButton(mode.EarlierBoard, messages.EarlierBoard, widget.BackIcon)),
		enabled(p.Chosen < p.Boards-1, k.IconButton(mode.LaterBoard, messages.LaterBoard, widget.OnIcon)),
	).Hidden(false)
}
