package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/browser"
	"wallgame/solver"
)

// Wins lists the stars. Pointing at one shows its walls.
type Wins struct {
	app.Compo
	Kit Kit
	session.WinList
}

func (w *Wins) Render() app.UI {
	k, items := w.Kit, make([]Chip, len(w.Cells))
	for i, c := range w.Cells {
		pair := messages.CellPair(c)
		items[i] = Chip{N: i, Text: pair, Label: k.T(messages.CellIs.With(pair, messages.CellName(c))), Cell: pair}
	}
	list := El("div", "list").
		Body(&Chips{Kit: k, Control: session.WinningMoves, Label: k.T(T("Winning moves (row, column)")), Items: items})
	On(list, "pointerover", "", w.point)
	On(list, "focusin", "", w.point)
	On(list, "pointerleave", "", w.leave)
	On(list, "focusout", "", w.leave)
	if w.Known {
		list.DataSet("empty", k.T(T("None")))
	}
	return El("section", "wins", k.Say("h2", "label", T("Winning moves (row, column)")), list).Hidden(!w.Shown)
}

// point ignores a finger: a phone withholds the click if touching changes the page.
func (w *Wins) point(e app.Event) {
	if e.Get("pointerType").String() == "touch" {
		return
	}
	var c doc.Maybe[solver.Cell]
	if i, ok := browser.Index(e); ok && i < len(w.Cells) {
		c = doc.Some(w.Cells[i])
	}
	w.Kit.Send(session.PointedInList{Cell: c})
}

func (w *Wins) leave(e app.Event) {
	if e.Get("pointerType").String() != "touch" {
		w.Kit.Send(session.PointedInList{})
	}
}

// MoveList lists the moves of a game.
func (k Kit) MoveList(l session.MoveList) app.HTMLElem {
	items := make([]Chip, len(l.Moves))
	for i, c := range l.Moves {
		pair := messages.CellPair(c)
		name := messages.CellIs.With(pair, messages.MoveName.With(i+1, messages.CellName(c)))
		items[i] = Chip{N: i, Text: pair, Label: k.T(name), Cell: pair, Current: i+1 == l.Ply}
	}
	for _, ply := range l.Mistakes {
		item := &items[ply]
		item.Kind, item.Label = "mistake", k.T(T("{1} (threw away a win)", item.Label))
	}
	return El("section", "moves").Body(k.Say("h2", "label", T("Moves")),
		&Chips{Kit: k, Control: session.Moves, Label: k.T(T("Moves")), Items: items, Inert: l.Fixed, Follows: true},
	).Hidden(len(items) == 0)
}
