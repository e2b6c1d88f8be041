package explain

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// panel puts the list of winning moves above the cards. Pointing at a move
// changes the cards' heights, which would otherwise move the list from under the pointer.
func (m *Screen) panel(k ui.Kit, st study, wins ui.WinList) app.UI {
	d, hasOneBoard := st.Doc, len(m.texts.Of(st.Work).Boards) < 2
	return ui.El("div", "stack",
		ui.El("div", "", m.texts.Chooser(k, st.Work, nil), m.texts.GuessNote(k, st.Work, nil)).Hidden(hasOneBoard),
		m.trail(k, d.Trail),
		k.Wins(wins, m.selectMove),
		m.sumCard(k, st),
		nimDetails(k, st),
		m.mexCard(k, st),
		m.codeDetails(k, st),
		k.Checkbox("numbers", T("Show the value that each move leaves"), d.Numbers, m.setNumbers).
			Hidden(stageOf(st.State) < movesShown),
		k.MoveList(ui.MoveList{Moves: d.Moves, Ply: d.Ply}),
		k.Details("any-rectangle", T("More"), ui.El("div", "stack",
			k.Checkbox("conceal", T("Hide the answer, for a class to guess"), d.HideAnswer, m.setHideAnswer),
			m.rectangleForm(k, d.Board))))
}

// trail has a button for each piece that the user has stepped into, which goes back out to it.
func (m *Screen) trail(k ui.Kit, pieces []solver.Rect) app.HTMLElem {
	names := []messages.Message{T("Whole position")}
	for _, r := range pieces {
		names = append(names, messages.RectName(r))
	}
	var steps []app.UI
	for depth, name := range names {
		button := k.Button(ui.NumberedID("trail", depth), name, func() { m.session.SetDisplay(m.session.Doc().SteppedOut(depth)) })
		steps = append(steps, ui.El("li", "", button.Class("quiet").Aria("current", depth == len(pieces))))
	}
	return ui.El("nav", "trail", ui.El("ol", "", steps...)).Aria("label", k.Translate(T("Rectangles stepped into"))).
		Hidden(len(pieces) == 0)
}

// mexCard shows the values that a piece's moves leave. The smallest that none leaves, the mex, is the piece's own value.
func (m *Screen) mexCard(k ui.Kit, st study) app.HTMLElem {
	piece, ok := st.piece()
	if !ok {
		return ui.El("section", "card mex").Hidden(true)
	}
	var target doc.Maybe[int] // what a move must leave of this piece to cancel the other pieces
	var targetNote messages.Message
	if len(st.values.Pieces) > 1 {
		target = doc.Some(st.values.Target(piece))
		targetNote = T("The other regions XOR to {1}, so only a move that reached {1} here would win.", target.Value)
	}
	counts, chosen := st.values.Reached(st.Doc.Board, piece), st.Doc.ChosenValue

	// A long row shows "…" in place of all but its start, the mex with its neighbours, and the values that matter now.
	const longestRow, near = 16, 2
	isFolded := func(value int) bool {
		isNear := value <= near || max(value-piece.Value, piece.Value-value) <= near
		matters := chosen == doc.Some(value) || target == doc.Some(value)
		return len(counts) > longestRow && piece != m.unfolded && !isNear && !matters
	}
	chips := ui.Chips{ID: "mex", Label: k.Translate(T("Values that the region’s moves reach"))}
	var presses []func()
	for value, moves := range counts {
		if !isFolded(value) {
			chip := valueChip(k, value, moves, piece.Value)
			chip.Current = chosen == doc.Some(value)
			chips.Items = append(chips.Items, chip)
			presses = append(presses, func() { m.toggleValue(value) })
		} else if !isFolded(value - 1) {
			chips.Items = append(chips.Items, ui.Chip{Text: "…", Label: k.Translate(T("Show every number")), Kind: "folded"})
			presses = append(presses, func() { m.unfolded = piece })
		}
	}
	return ui.El("section", "card mex",
		k.Say("h2", "label", T("This region alone: {1}", messages.RectName(piece.Rect))),
		k.Chips(chips, func(i int) { presses[i]() }),
		k.Say("p", "note", T("Solid boxes are values that a move can leave. The smallest missing one, the mex, "+
			"is its own value: {1}. Choose a number to light its moves.", piece.Value)),
		k.Say("p", "note", targetNote),
	).Hidden(false)
}

// valueChip returns the item for a value that so many moves leave.
func valueChip(k ui.Kit, value, moves, mex int) ui.Chip {
	kind, label := "reached", Plural("{2}: reached by 1 move", "{2}: reached by {1} moves", moves, value)
	if value == mex {
		kind, label = "gap", T("{1}: the first gap, the region’s value", value)
	} else if moves == 0 {
		kind, label = "missed", T("{1}: not reached", value)
	}
	return ui.Chip{Text: strconv.Itoa(value), Label: k.Translate(label), Kind: kind}
}

// A sideField is the field for one side of the rectangle to look up.
type sideField struct {
	id    string
	label messages.Message
	most  int
}

func sideFields(b solver.Board) [4]sideField {
	return [...]sideField{
		{"top", T("Top"), b.Height()}, {"left", T("Left"), b.Width()},
		{"bottom", T("Bottom"), b.Height()}, {"right", T("Right"), b.Width()},
	}
}

func (m *Screen) rectangleForm(k ui.Kit, b solver.Board) app.HTMLElem {
	var ids []string
	var controls []app.UI
	for i, side := range sideFields(b) {
		input := k.Input(ui.NumberInput(side.most), side.id, m.sides[i], "input", func(typed string) { m.sides[i] = typed })
		ids, controls = append(ids, side.id), append(controls, k.Field(side.label, input))
	}
	controls = append(controls, k.Button("show-rectangle", messages.Show, m.lookUpRectangle))
	return ui.El("section", "",
		k.Say("h2", "label", T("Look up any rectangle")),
		k.Say("p", "note",
			T("Drag across the board with a mouse, or type its corners. Rows and columns count from 1 and include both ends.")),
		k.Form("corners", "show-rectangle", controls...).Attr("id", "rectangle"),
		k.AlertFor(ids...))
}

func (m *Screen) lookUpRectangle() {
	var at [4]int
	for i, side := range sideFields(m.session.Doc().Board) {
		n, ok := ui.ReadNumber(m.session, side.id, m.sides[i], side.label, side.most)
		if !ok {
			return
		}
		at[i] = n - 1
	}
	m.stepInto(grid.Spanning(solver.Cell{Row: at[0], Col: at[1]}, solver.Cell{Row: at[2], Col: at[3]}))
}
