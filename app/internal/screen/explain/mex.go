package explain

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

// mexSection shows the values that the moves in a piece can leave. The smallest value that no move leaves is called the
// mex, and it is the value of the piece itself.
func (m *Screen) mexSection(k ui.Kit, st study) app.HTMLElem {
	piece, ok := st.piece()
	if !ok {
		return ui.El("section", "working mex").Hidden(true)
	}
	var target doc.Maybe[int] // the value that a move must leave in this piece to cancel the other pieces
	var targetNote messages.Message
	if len(st.values.Pieces) > 1 {
		target = doc.Some(st.values.Target(piece))
		targetNote = T("The other pieces total {1}, so a move in this piece wins only if it leaves {1} here too.", target.Value)
	}
	counts, chosen := st.values.Reached(st.Doc.Board, piece), st.Doc.ChosenValue

	// A long row is shortened with "…". It keeps the first few values, the mex and its neighbours, the value that the
	// user has chosen, and the target.
	const longestRow, near = 16, 2
	isFolded := func(value int) bool {
		isNear := value <= near || max(value-piece.Value, piece.Value-value) <= near
		matters := chosen == doc.Some(value) || target == doc.Some(value)
		return len(counts) > longestRow && piece != m.unfolded && !isNear && !matters
	}
	chips := ui.Chips{ID: "mex", Label: k.Translate(T("Totals that a move can leave"))}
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
	heading := T("Why this piece’s value is {1}", piece.Value)
	if piece.Rect == st.Doc.Board.Bounds() {
		heading = T("Why this board’s value is {1}", piece.Value)
	} else if len(st.values.Pieces) > 1 {
		heading = T("{1}: why this piece’s value is {2}", messages.RectName(piece.Rect), piece.Value)
	}
	return ui.El("section", "working mex",
		k.Say("h2", "", heading),
		k.Chips(chips, func(i int) { presses[i]() }),
		k.Say("p", "", T("The filled boxes are the totals that a move can leave. The value before the move is their mex: "+
			"the smallest missing number. Choose a box to see its moves.")),
		k.Say("p", "", targetNote).Hidden(!target.OK),
	).Hidden(false)
}

// valueChip returns the box for one value in the row. The argument moves is the number of moves that leave this value.
func valueChip(k ui.Kit, value, moves, mex int) ui.Chip {
	kind, label := "reached", Plural("{2}: 1 move leaves this total", "{2}: {1} moves leave this total", moves, value)
	if value == mex {
		kind, label = "gap", T("{1}: the smallest missing number, and so the value", value)
	} else if moves == 0 {
		kind, label = "missed", T("{1}: no move leaves this total", value)
	}
	return ui.Chip{Text: strconv.Itoa(value), Label: k.Translate(label), Kind: kind}
}
