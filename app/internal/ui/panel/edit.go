package panel

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/ui/widget"
	"wallgame/solver"
)

// The controls of Edit's panel that concern the browser and not the mode.
const (
	Paste    mode.Control = "paste"
	OpenFile mode.Control = "open-file"
	File     mode.Control = "file"
)

type edit struct {
	app.Compo
	Kit widget.Kit
	mode.EditPanel
	Problem mode.Problem
}

func (p *edit) Render() app.UI {
	k := p.Kit
	side := func(c mode.Control, label messages.Message) app.UI {
		return k.Field(label, k.Reporting(widget.Blamed(widget.Number(c, solver.MaxSide), c, p.Problem), c, "change"))
	}
	density := el("input", "").Attr("type", "range").Attr("min", 0).Attr("max", 100).Attr("step", 5)
	file := el("input", "").Attr("id", string(File)).Attr("type", "file").Hidden(true)
	return el("div", "",
		&wins{Kit: k, WinList: p.Wins},
		el("div", "",
			el("div", "sizes", side(mode.Height, messages.Height), side(mode.Width, messages.Width), p.examples()),
			k.ProblemIn(p.Problem, mode.Height, mode.Width)),
		p.judgeText(),
		k.Details("more", messages.More, el("div", "stack",
			el("div", "actions", k.Button(mode.Invert, messages.Invert), k.Button(OpenFile, messages.OpenFile)),
			widget.On(file, "change", "", func(app.Event) { p.Kit.Press(File, 0) }),
			k.Say("p", "note", messages.OrPaste),
			k.Field(messages.Density.With(p.Density), k.Reporting(density, mode.Density, "input")),
			k.Checkbox(mode.ForSecond, messages.ForSecond.With(puzzle.MaxSecondSide), p.ForSecond),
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
	k := p.Kit
	var unshown messages.Message
	if p.TooLong {
		unshown = messages.Unshown
	}
	return el("section", "judge",
		el("div", "heading",
			k.Say("label", "label", messages.BoardText).Attr("for", string(mode.BoardText)),
			k.Button(Paste, messages.Paste).Class("quiet"),
			enabled(!p.BadText, k.Button(mode.CopyText, messages.Copy).Class("quiet").Aria("label", k.T(messages.CopyOf.With(messages.BoardText))))),
		widget.Blamed(k.Area(mode.BoardText), mode.BoardText, p.Problem),
		k.ProblemIn(p.Problem, mode.BoardText),
		el("div", "guess", k.Say("p", "", p.Guess).Attr("id", string(mode.GuessNote)).Attr("role", "status"), k.Button(mode.ShowLines, messages.ShowLines).Class("quiet").Attr("id", "show-guess").Hidden(p.TooLong)).
			Hidden(p.Guess.IsZero()),
		k.Say("p", "note", unshown),
		p.chooser(),
		k.ProblemIn(p.Problem, mode.WhichBoard))
}

func (p *edit) chooser() app.UI {
	k := p.Kit
	if p.Boards < 2 {
		return el("div", "").Hidden(true)
	}
	number := widget.Blamed(widget.Number(mode.WhichBoard, p.Boards), mode.WhichBoard, p.Problem)
	return el("div", "chooser",
		k.Field(messages.WhichBoard.With(p.Boards), k.Reporting(number, mode.WhichBoard, "change")),
		widget.Repeats(enabled(p.Chosen > 0, k.IconButton(mode.EarlierBoard, messages.EarlierBoard, widget.BackIcon))),
		widget.Repeats(enabled(p.Chosen < p.Boards-1, k.IconButton(mode.LaterBoard, messages.LaterBoard, widget.OnIcon))),
		k.Button(mode.CopyAnswers, messages.CopyAnswers).Class("quiet"),
	).Hidden(false)
}
