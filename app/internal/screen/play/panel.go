package play

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// Draw implements [ui.Panel].
func (p Panel) Draw(k ui.Kit, v session.View) app.UI {
	inRow := slices.ContainsFunc(v.Actions, func(a session.Action) bool { return a.Control == SendTurn })
	return &drawn{Kit: k, Panel: p, CanSend: p.Opponent == doc.Human && p.Moves.Ply > 0 && !inRow}
}

type drawn struct {
	app.Compo
	Kit ui.Kit
	Panel
	CanSend bool // and the main buttons do not offer it
}

func (p *drawn) Render() app.UI {
	k := p.Kit
	choice := func(who doc.Player, name messages.Message) app.HTMLElem {
		return k.Option(Opponent, int(who), name).Aria("pressed", who == p.Opponent)
	}
	var sizes []app.HTMLElem
	for _, side := range strategy.Sides {
		sizes = append(sizes, k.Option(Size, side, T("{1}×{1}", side)).Aria("pressed", p.BoardSide == doc.Some(side)))
	}
	return ui.El("div", "stack").Body(
		k.Button(SendMove, T("Send my move")).Hidden(!p.CanSend),
		p.review(),
		k.Segments(Opponent, T("Opponent"),
			choice(doc.Casual, T("Casual")), choice(doc.Medium, T("Medium")),
			choice(doc.Perfect, T("Perfect")), choice(doc.Human, msgOpponentHuman)),
		k.Checkbox(ShowAnswer, T("Show who wins, and the winning moves"), p.ShowAnswer),
		k.Details("size-and-side", T("Board size and side"), ui.El("div", "stack",
			k.Segments(Size, T("New board of this size"), sizes...),
			k.Choice(UserSide, T("You move"), ui.BoolToInt(p.OpponentOpens), T("First"), T("Second")).
				Hidden(p.Opponent == doc.Human))),
		&ui.Wins{Kit: k, WinList: p.Wins},
		k.MoveList(p.Moves))
}

// review lists the moves of a finished game that threw away a win.
func (p *drawn) review() app.HTMLElem {
	var items []app.HTMLElem
	for _, m := range p.Mistakes {
		items = append(items, mistake(p.Kit, m))
	}
	body := ui.El("ul", "", items...)
	if len(items) == 0 {
		body = p.Kit.Say("p", "", T("Nobody threw away a win: the loser had none from the start."))
	}
	return ui.El("section", "card stack review", p.Kit.Say("h2", "label", T("Review")), body).Attr("id", "review").
		Hidden(!p.Reviewed)
}

func mistake(k ui.Kit, m Mistake) app.HTMLElem {
	const named = 6
	var pairs []string
	for _, c := range m.Better[:min(len(m.Better), named)] {
		pairs = append(pairs, messages.CellPair(c))
	}
	var better any = strings.Join(pairs, " · ")
	if len(m.Better) > named {
		better = T("{1} and {2} more", better, len(m.Better)-named)
	}
	id := "mistake-" + strconv.Itoa(m.Ply) + "-text"
	return ui.El("li", "",
		k.Say("p", "", m.Sentence()).Attr("id", id),
		because(k, m.Reasons[0]),
		k.Say("p", "note", T("Would have won: {1}", better)),
		because(k, m.Reasons[1]),
		ui.El("div", "row",
			k.Option(Replay, m.Ply, T("Play on from there")).Class("quiet").Aria("describedby", id).
				Hidden(!m.Replayable),
			k.Option(ExplainMistake, m.Ply, messages.OpenInExplain).Class("quiet").Aria("describedby", id)))
}

func because(k ui.Kit, r Reason) app.HTMLElem {
	return ui.El("div", "because", k.Say("p", "note", r.Words), k.Shapes(r.Shapes)).Hidden(r.Words.IsZero())
}
