package panel

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/ui/widget"
)

type puzzles struct {
	app.Compo
	Kit widget.Kit
	mode.PuzzlePanel
}

func (p *puzzles) Render() app.UI {
	k := p.Kit
	return el("div", "stack",
		k.Say("p", "", p.Origin),
		moveList(k, p.Moves),
		&wins{Kit: k, WinList: p.Wins},
		k.Choice(mode.Level, messages.Difficulty, int(p.Level), messages.Easy, messages.Medium, messages.Hard),
		k.Button(mode.Daily, messages.Daily),
		k.Say("p", "note", p.Note),
	).Attr("id", "puzzle").DataSet("state", string(p.State))
}
