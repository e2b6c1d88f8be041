package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode/puzzles"
	"wallgame/app/internal/ui/widget"
)

type puzzlePanel struct {
	app.Compo
	Kit widget.Kit
	puzzles.Panel
}

func (p *puzzlePanel) Render() app.UI {
	k := p.Kit
	box := el("div", "stack",
		k.Actions(p.More).Hidden(len(p.More) == 0),
		el("section", "result",
			k.Say("h2", "", p.Title).Hidden(!p.Daily),
			el("p", "", k.Say("span", "", messages.YourResult), widget.Text("span", "symbols", p.Symbols), k.Say("span", "", p.Result)).
				Attr("id", "result").Hidden(p.Symbols == ""),
			k.Say("p", "note", p.Warning),
		).Hidden(!p.Daily && p.Symbols == "" && p.Warning.IsZero()),
		k.Choice(puzzles.Level, messages.Difficulty, p.Level, puzzles.Levels...),
		k.Say("p", "note", p.Trouble).Attr("id", "not-kept"),
		&wins{Kit: k, WinList: p.Wins},
		moveList(k, p.Moves),
		p.progress(),
	).Attr("id", "puzzle").DataSet("state", string(p.State))
	if p.Daily {
		box.DataSet("streak", p.Streak)
	}
	return box
}

func (p *puzzlePanel) progress() app.UI {
	k := p.Kit
	column := func(m messages.Message) app.UI { return k.Say("th", "", m).Attr("scope", "col") }
	count := func(n int) app.UI { return widget.Text("td", "", strconv.Itoa(n)) }
	var rows []app.UI
	for level, t := range p.Tallies {
		rows = append(rows, el("tr", "", k.Say("th", "", puzzles.Levels[level]).Attr("scope", "row"), count(t.Played), count(t.Solved), count(t.Clean)))
	}
	reset := el("div", "heading", k.Say("p", "note", messages.ProgressIsLocal), k.Option(puzzles.ResetProgress, 0, messages.ResetProgress).Class("quiet"))
	if p.Resetting {
		reset = el("div", "stack", k.Say("p", "", messages.ResetAsk),
			el("div", "actions", k.Option(puzzles.ResetProgress, 1, messages.ResetConfirm), k.Option(puzzles.ResetProgress, 2, messages.Cancel)))
	}
	return k.Details("your-progress", messages.Progress, el("div", "stack",
		k.Say("p", "", messages.Streak.With(p.Streak, p.Best)),
		el("table", "sum",
			el("thead", "", el("tr", "", column(messages.LevelName), column(messages.Played), column(messages.SolvedCount), column(messages.CleanCount))),
			el("tbody", "", rows...)),
		reset.Attr("id", string(puzzles.ResetProgress))))
}
