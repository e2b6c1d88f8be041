package ui

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/browser"
	"wallgame/solver"
)

// Chips is a list of small buttons. The Tab key stops in the list only once, and the arrow keys move within it.
type Chips struct {
	ID, Label string
	Items     []Chip
	State     string // for data-state
	Inert     bool   // the items are text, not buttons
	Follows   bool   // an arrow key also presses the item that it reaches
}

// A Chip is an item of [Chips].
type Chip struct {
	Text, Label string
	Cell        string // for data-cell
	Kind        string // for the style sheet
	Current     bool
}

// Arrows gives the direction of each arrow key.
var Arrows = map[string]solver.Cell{
	"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1},
}

// Chips draws a list, and calls pick with the index of the item that is pressed.
func (k Kit) Chips(c Chips, pick func(index int)) app.UI {
	Handle(k, c.ID, func(index int) {
		k.Session.Answer(false) // like any button, an item declines a question that the page is asking
		if 0 <= index && index < len(c.Items) {
			pick(index)
		}
	})
	around := El("div", "", &chipList{Chips: c})
	key := fmt.Sprint(k.Screen, c.ID, len(c.Items), c.Follows)
	On(around, "click", key, func(e app.Event) {
		if i, onItem := browser.Index(e); onItem {
			Report(k, c.ID, i)
		}
	})
	return On(around, "keydown", key, func(e app.Event) { k.moveInList(c, e) })
}

// A chipList is a component, so that hundreds of items are drawn again only when they change.
type chipList struct {
	app.Compo
	Chips
}

func (c *chipList) Render() app.UI {
	tabStop := max(slices.IndexFunc(c.Items, func(item Chip) bool { return item.Current }), 0)
	items := make([]app.UI, len(c.Items))
	for i, item := range c.Items {
		var e app.HTMLElem
		if c.Inert {
			e = Text("span", "chip", item.Text)
		} else {
			e = Text("button", "chip", item.Text).Attr("data-index", strconv.Itoa(i)).Attr("aria-label", item.Label).
				Attr("tabindex", "-1")
		}
		if i == tabStop && !c.Inert {
			e.Attr("tabindex", "0")
		}
		if item.Cell != "" {
			e.Attr("data-cell", item.Cell)
		}
		if item.Kind != "" {
			e.Attr("data-kind", item.Kind)
		}
		if item.Current {
			e.Aria("current", true)
		}
		items[i] = El("li", "", e)
	}
	list := El("ol", "chips", items...).Attr("id", c.ID).Aria("label", c.Label)
	if c.State != "" {
		list.DataSet("state", c.State)
	}
	return list
}

// moveInList moves the focus for an arrow key, Home or End.
func (k Kit) moveInList(c Chips, e app.Event) {
	i, onItem := browser.Index(e)
	key := e.Get("key").String()
	switch step, isArrow := Arrows[key]; {
	case !onItem || browser.Modified(e):
		return
	case isArrow:
		i += step.Row + step.Col
	case key == "Home":
		i = 0
	case key == "End":
		i = len(c.Items) - 1
	default:
		return
	}
	e.PreventDefault()
	if c.Follows {
		Report(k, c.ID, i)
	}
	browser.Focus("#" + c.ID + " [data-index='" + strconv.Itoa(i) + "']")
}

// CellChip returns the item for a cell, which shows its row and column. A screen reader says the name after those.
func (k Kit) CellChip(c solver.Cell, name messages.Message) Chip {
	pair := messages.CellPair(c)
	return Chip{Text: pair, Label: k.Translate(messages.CellIs.With(pair, name)), Cell: pair}
}

// A WinList lists the starred moves.
type WinList struct {
	Shown bool
	Known bool // the worker has answered, so an empty list means that no move wins
	Cells []solver.Cell

	// OnlyLabel, if set, replaces the row and column when just one move wins, because the line under the headline gives
	// those already.
	OnlyLabel messages.Message
}

// Wins lists the winning moves. Pointing at one shows its wall on the board, and pressing it calls pick.
func (k Kit) Wins(l WinList, pick func(solver.Cell)) app.HTMLElem {
	const id, pointing = "winning-moves", "pointing-at-winning-move"
	label, items := T("Winning moves (row, column)"), make([]Chip, len(l.Cells))
	for i, c := range l.Cells {
		items[i] = k.CellChip(c, messages.CellName(c))
	}
	if len(items) == 1 && !l.OnlyLabel.IsZero() {
		items[0].Text, items[0].Label = k.Translate(l.OnlyLabel), k.Translate(l.OnlyLabel)
	}
	list := El("div", "list", k.Chips(Chips{ID: id, Label: k.Translate(label), Items: items}, func(i int) { pick(l.Cells[i]) }))
	Handle(k, pointing, func(i int) {
		k.Session.Pointer.InList = doc.Maybe[solver.Cell]{}
		if 0 <= i && i < len(l.Cells) {
			k.Session.Pointer.InList = doc.Some(l.Cells[i])
		}
	})
	for event, arrives := range map[string]bool{"pointerover": true, "focusin": true, "pointerleave": false, "focusout": false} {
		On(list, event, "", func(e app.Event) {
			if e.Get("pointerType").String() == "touch" { // a phone withholds the click if touching changes the page
				return
			}
			i, onItem := browser.Index(e)
			if !onItem || !arrives {
				i = -1
			}
			Report(k, pointing, i)
		})
	}
	if l.Known && len(l.Cells) == 0 {
		list.DataSet("empty", k.Translate(T("None")))
	}
	return El("section", "wins", k.Say("h2", "label", label), list).Hidden(!l.Shown)
}

// A MoveList is the moves of a game.
type MoveList struct {
	Moves    []solver.Cell
	Ply      int   // how many of them the board shows
	Mistakes []int // the indexes of the moves that threw away a win
	Fixed    bool  // the user cannot step through them
}

// MoveList lists the moves of a game. Pressing one shows the position after it.
func (k Kit) MoveList(l MoveList) app.HTMLElem {
	items := make([]Chip, len(l.Moves))
	for i, c := range l.Moves {
		items[i] = k.CellChip(c, moveName(i+1, c))
		items[i].Current = i+1 == l.Ply
	}
	for _, ply := range l.Mistakes {
		items[ply].Kind, items[ply].Label = "mistake", k.Translate(T("{1} (gave the win away)", items[ply].Label))
	}
	list := Chips{ID: "moves", Label: k.Translate(T("Moves")), Items: items, Inert: l.Fixed, Follows: true}
	return El("section", "moves", k.Say("h2", "label", T("Moves")), k.Chips(list, func(i int) { ShowPly(k.Session, i+1) })).
		Hidden(len(items) == 0)
}

// ShowPly shows the position after ply moves, and announces it. It stops at either end of the game.
func ShowPly(s *session.Session, ply int) {
	d := s.Doc().At(ply)
	s.SetDisplay(d)
	if d.Ply == 0 {
		s.Announce(T("No move yet"))
	} else {
		s.Announce(moveName(d.Ply, d.Moves[d.Ply-1]))
	}
}

func moveName(number int, c solver.Cell) messages.Message {
	return T("Move {1}, {2}", number, messages.CellName(c))
}
