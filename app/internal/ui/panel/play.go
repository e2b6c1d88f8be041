package panel

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode/play"
	"wallgame/app/internal/state"
	"wallgame/app/internal/ui/widget"
)

type playPanel struct {
	app.Compo
	Kit widget.Kit
	play.Panel
}

func (p *playPanel) Render() app.UI {
	k := p.Kit
	return el("div", "",
		k.Choice(play.Rival, messages.Opponent, int(p.Rival), messages.RivalPerfect, messages.RivalCasual, messages.RivalHuman),
		k.Choice(play.Side, messages.YourSide, widget.Index(p.RivalOpens), messages.SideFirst, messages.SideSecond).Hidden(p.Rival == state.Human),
		k.Checkbox(play.ShowAnswer, messages.ShowAnswer, p.ShowAnswer),
		&wins{Kit: k, WinList: p.Wins},
		p.review(),
		moveList(k, p.Moves))
}

// review lists the moves of a finished game that threw away a win.
func (p *playPanel) review() app.UI {
	var items []app.UI
	for _, m := range p.Mistakes {
		items = append(items, mistake(p.Kit, m))
	}
	body := el("ul", "", items...)
	if len(items) == 0 {
		body = p.Kit.Say("p", "", messages.NoMistakes)
	}
	return el("section", "review", p.Kit.Say("h2", "label", messages.Review), body).Attr("id", "review").Hidden(!p.Reviewed)
}

func mistake(k widget.Kit, m play.Mistake) app.UI {
	const named = 6
	var pairs []string
	for _, c := range m.Better[:min(len(m.Better), named)] {
		pairs = append(pairs, messages.CellPair(c))
	}
	var better any = strings.Join(pairs, " · ")
	if len(m.Better) > named {
		better = messages.AndMore.With(better, len(m.Better)-named)
	}
	id := "mistake-" + strconv.Itoa(m.Ply) + "-text"
	return el("li", "",
		k.Say("p", "", m.Sentence()).Attr("id", id),
		k.Say("p", "note", messages.WouldHaveWon.With(better)),
		k.Option(play.Review, m.Ply, messages.OpenInExplain).Class("quiet").Aria("describedby", id))
}
