package edit

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// A highlight says which cells the user has asked to highlight. Each kind is named for what happens if one of those
// cells is toggled. For example, toggling a changesWinner cell makes the other player win.
type highlight int

const (
	noCells highlight = iota
	changesWinner
	givesPuzzle
)

// tryToggles marks or unmarks each cell in turn, and finds the cells for both highlights.
var tryToggles = engine.NewJob("toggles", func(w engine.Worker, b solver.Board) (maker.Toggles, error) {
	solved, err := w.Solve(b)
	if err != nil {
		return maker.Toggles{}, err
	}
	return maker.TryToggles(w, solved, b, func() { w.Report(engine.Progress{}) })
})

func canHighlight(d doc.Doc) bool {
	return !d.HideAnswer && max(d.Board.Height(), d.Board.Width()) <= maker.MaxToggleSide
}

// cells returns the cells to highlight, once the worker has found them for the board on screen.
func (h highlight) cells(s session.State) (cells []solver.Cell, ready bool) {
	switch found, ready := session.Result(s, tryToggles, s.Doc.Board); h {
	case changesWinner:
		return found.Flips, ready
	case givesPuzzle:
		return found.Puzzles, ready
	}
	return nil, false
}

func (h highlight) say(count int) messages.Message {
	switch {
	case h == changesWinner && count == 0:
		return T("No single cell would change the winner.")
	case h == changesWinner:
		return Plural("Change the ◆ cell, and the other player wins.", "Change one of the {1} ◆ cells, and the other player wins.", count)
	case count == 0:
		return T("No single cell would make this a good puzzle.")
	default:
		return Plural("Change the ◆ cell to get a good puzzle.", "Change one of the {1} ◆ cells to get a good puzzle.", count)
	}
}

// highlightControls makes the two switches, and lists the highlighted cells for those who cannot see the board.
func (m *Screen) highlightControls(k ui.Kit, s session.State) app.HTMLElem {
	label, status := T("Highlighted cells (row, column)"), messages.Solving
	list := ui.Chips{ID: "toggles", Label: k.Translate(label), State: "working"}
	cells, ready := m.highlight.cells(s)
	if ready {
		list.State, status = "ready", m.highlight.say(len(cells))
	}
	for _, c := range cells {
		list.Items = append(list.Items, k.CellChip(c, T("{1}. Press to change this cell.", messages.CellName(c))))
	}
	button := func(id string, label messages.Message, h highlight) app.HTMLElem {
		return k.Button(id, label, func() { m.switchHighlight(h) }).Aria("pressed", m.highlight == h)
	}
	return ui.El("div", "",
		ui.El("div", "highlights",
			button("show-puzzles", T("Highlight the cells that would make this a good puzzle"), givesPuzzle),
			button("show-flips", T("Highlight the cells that would change the winner"), changesWinner)),
		ui.El("div", "toggles",
			k.Say("p", "", status).Attr("role", "status"),
			k.Chips(list, m.toggleListed),
		).Hidden(m.highlight == noCells),
	).Hidden(!canHighlight(s.Doc))
}

func (m *Screen) switchHighlight(h highlight) {
	if m.highlight == h {
		m.highlight = noCells
	} else {
		m.highlight = h
		m.session.Browser.ScrollTo("stage") // on a phone, the board is out of sight above the switch
	}
}

// toggleListed toggles cell number i in the list of highlighted cells. It fetches the list again, because after a quick
// double click the list on screen may still be the one for the previous board.
func (m *Screen) toggleListed(i int) {
	if cells, _ := m.highlight.cells(m.session.State()); i < len(cells) {
		m.toggle(cells[i])
	}
}
