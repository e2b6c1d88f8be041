package explain

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

// maxRows is how many rows a table has, beside those for the pieces that a move has just made.
const maxRows = 6

// A shortList is pieces for a table. If they are too many, the rest share its last row.
type shortList struct{ named, rest []engine.Piece }

func shorten(pieces []engine.Piece, rows int) shortList {
	if len(pieces) <= rows {
		return shortList{named: pieces}
	}
	return shortList{pieces[:rows-1], pieces[rows-1:]}
}

// rows returns a piece for each row. The one that stands for the rest has only a value.
func (l shortList) rows() []engine.Piece {
	if len(l.rest) == 0 {
		return l.named
	}
	return append(slices.Clip(l.named), engine.Piece{Value: engine.XOR(l.rest)})
}

func (l shortList) formula() string { return ui.Formula(l.rows()) }

func (l shortList) restName() messages.Message { return T("{1} more open regions", len(l.rest)) }

// binaryDigits returns how many the largest value in the table has.
func (l shortList) binaryDigits() (digits int) {
	for _, piece := range l.rows() {
		digits = max(digits, bits.Len(uint(piece.Value)))
	}
	return digits
}

func (st study) listedTerms() shortList { return shorten(st.terms, st.leftByCut+maxRows) }

// sumCard says what the previewed move leaves, or else what the position's value is, and shows the XOR behind that.
func (m *Screen) sumCard(k ui.Kit, st study) app.HTMLElem {
	content := []app.UI{k.Say("p", "", st.summary())}
	if len(st.terms) > 0 {
		formula := ui.Text("p", "formula", st.listedTerms().formula()).Hidden(len(st.terms) < 2)
		content = append(content, formula, m.sumTable(k, st))
	} else if st.values != nil && st.move.OK {
		content = append(content, k.Say("p", "note", T("No piece is left, and a game with no move has value 0.")))
	}
	card := ui.El("section", "card", content...).Attr("id", "explanation").DataSet("empty", st.values == nil)
	if c, ok := selectedMove(st.State); ok && st.values != nil {
		card.DataSet("after", st.values.Sum(c).After)
	}
	if isInPiece(st.Doc) && st.values != nil {
		card.DataSet("rectangle-value", st.values.Value())
	}
	return card
}

func (st study) summary() messages.Message {
	switch {
	case st.values == nil:
		return messages.Message{}
	case st.move.OK:
		return sayOutcome(st.Doc, st.move.Value, engine.XOR(st.terms))
	case len(st.values.Pieces) == 0:
		return T("There is no move here, so the Grundy value is 0.")
	case isInPiece(st.Doc):
		return T("As a game of its own, with no walls yet, this piece has Grundy value {1}. Select a cell to split it.",
			st.values.Value())
	default:
		return T("The whole position has Grundy value {1}. Select a cell to see what playing it leaves.", st.values.Value())
	}
}

// sumTable writes the values in binary, one under another, so that their XOR can be read off by columns.
func (m *Screen) sumTable(k ui.Kit, st study) app.HTMLElem {
	terms := st.listedTerms()
	digits := max(2, terms.binaryDigits())
	row := func(name app.HTMLElem, value int) app.HTMLElem {
		return ui.El("tr", "", name.Attr("scope", "row"), ui.Text("td", "", strconv.Itoa(value)),
			ui.Text("td", "binary", fmt.Sprintf("%0*b", digits, value)))
	}
	var rows []app.UI
	for i, term := range terms.named {
		name := messages.RectName(term.Rect)
		button := k.Button(ui.NumberedID("piece", i), name, func() { m.stepInto(term.Rect) }).Class("piece").
			Aria("label", k.Translate(T("Step into: {1}", name)))
		if i < st.leftByCut {
			button.DataSet("tint", i)
		}
		rows = append(rows, row(ui.El("th", "", button), term.Value))
	}
	if len(terms.rest) > 0 {
		rows = append(rows, row(k.Say("th", "", terms.restName()), engine.XOR(terms.rest)))
	}
	total := T("XOR: the position’s value")
	if st.move.OK {
		total = T("XOR: value after the move")
	}
	column := func(name messages.Message) app.HTMLElem { return k.Say("th", "", name).Attr("scope", "col") }
	return ui.El("table", "sum",
		ui.El("thead", "", ui.El("tr", "", column(T("Piece")), column(T("Value")), column(T("Binary")))),
		ui.El("tbody", "", rows...),
		ui.El("tfoot", "", row(k.Say("th", "", total), engine.XOR(st.terms))))
}
