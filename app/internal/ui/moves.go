package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// showPly shows the position after so many moves.
func (p *page) showPly(ply int) {
	d := p.doc().At(ply)
	p.session.Amend(d)
	if d.Ply == 0 {
		p.announce(messages.NoMovesYet)
	} else {
		p.announce(messages.MoveName.With(d.Ply, cellName(d.Moves[d.Ply-1])))
	}
}

func (p *page) scrollMoves() {
	if p.game.scroll {
		browser.RevealInList("moves", "[aria-current]")
		p.game.scroll = false
	}
}

func (p *page) moveList() app.HTMLElem {
	d := p.doc()
	items := make([]chip, len(d.Moves))
	for i, c := range d.Moves {
		name := messages.CellIs.With(cellPair(c), messages.MoveName.With(i+1, cellName(c)))
		items[i] = chip{Text: cellPair(c), Label: p.t(name), Cell: cellPair(c), Current: i+1 == d.Ply}
	}
	mistakes, _ := p.session.Review()
	for _, m := range mistakes {
		item := &items[m.Ply]
		item.Kind, item.Label = "mistake", p.t(messages.ThrewAway.With(item.Label))
	}
	moves := &chips{ID: "moves", Label: p.t(messages.Moves), Items: items, Inert: d.Mode == state.Puzzle}
	list := p.list(moves, func(i int) { p.showPly(i + 1) }).DataSet("empty", p.t(messages.NoMovesYet))
	// Here the arrow keys step through the game, and the focus follows.
	p.on(list, "moves-list", "keydown", func(e app.Event) {
		if step, ok := arrows[e.Get("key").String()]; ok && !modified(e) && p.doc().Mode != state.Puzzle {
			e.PreventDefault()
			p.showPly(p.doc().Ply + step.Row + step.Col)
			focusChip("moves", p.doc().Ply-1)
		}
	})
	step := func(id string, label messages.Message, icon string, by int) app.UI {
		return enabled(d.At(d.Ply+by).Ply != d.Ply, p.iconButton(id, label, icon, func() { p.showPly(p.doc().Ply + by) }))
	}
	const all = 1 << 16
	return el("section", "moves",
		el("div", "heading", p.say("h2", "label", messages.Moves), el("div", "steps",
			step("to-start", messages.ToStart, startIcon, -all), step("step-back", messages.StepBack, backIcon, -1),
			step("step-on", messages.StepOn, onIcon, 1), step("to-end", messages.ToEnd, endIcon, all),
		).Hidden(d.Mode == state.Puzzle)),
		list)
}

// review lists the moves of a finished game that threw away a win.
func (p *page) review() app.UI {
	mistakes, known := p.session.Review()
	var items []app.UI
	for _, m := range mistakes {
		items = append(items, p.mistake(m))
	}
	body := el("ul", "", items...)
	if len(items) == 0 {
		body = p.say("p", "", messages.NoMistakes)
	}
	return el("section", "review", p.say("h2", "label", messages.Review), body).Attr("id", "review").Hidden(!known)
}

func (p *page) mistake(m engine.Mistake) app.UI {
	const named = 6
	var pairs []string
	for _, c := range m.Better[:min(len(m.Better), named)] {
		pairs = append(pairs, cellPair(c))
	}
	var better any = strings.Join(pairs, " · ")
	if len(m.Better) > named {
		better = messages.AndMore.With(better, len(m.Better)-named)
	}
	ply, id := m.Ply, "mistake-"+strconv.Itoa(m.Ply)
	return el("li", "",
		p.say("p", "", messages.Mistake.With(ply+1, p.moverName(ply), cellPair(p.doc().Moves[ply]))).Attr("id", id+"-text"),
		p.say("p", "note", messages.WouldHaveWon.With(better)),
		p.button(id, messages.OpenInExplain, func() {
			d := p.doc().At(ply)
			d.Mode, d.Lens = state.Explain, state.Lens{Selected: state.Some(d.Moves[ply])}
			p.session.Amend(d)
		}).Class("quiet").Aria("describedby", id+"-text"))
}
