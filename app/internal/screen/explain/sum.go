package explain

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
)

// maxListed is how many pieces a formula or a table has room for.
const maxListed = 8

// A shortList holds the pieces for a formula or a table. If they do not all fit, its last row stands for the rest.
type shortList struct{ named, rest []engine.Piece }

func shorten(pieces []engine.Piece) shortList {
	if len(pieces) <= maxListed {
		return shortList{named: pieces}
	}
	return shortList{pieces[:maxListed-1], pieces[maxListed-1:]}
}

// rows returns a piece for each row. If some pieces did not fit, the last row has no rectangle, and its value is their
// XOR.
func (l shortList) rows() []engine.Piece {
	if len(l.rest) == 0 {
		return l.named
	}
	return append(slices.Clip(l.named), engine.Piece{Value: engine.XOR(l.rest)})
}

// binaryDigits returns the number of binary digits in the largest value.
func (l shortList) binaryDigits() (digits int) {
	for _, piece := range l.rows() {
		digits = max(digits, bits.Len(uint(piece.Value)))
	}
	return digits
}

// sumSection shows the XOR of the pieces' values, with sentences that explain what "value" and "⊕" mean.
func (m *Screen) sumSection(k ui.Kit, st study, board scene.Scene) app.HTMLElem {
	section := ui.El("section", "working").Attr("id", "explanation").DataSet("empty", st.values == nil)
	if st.values == nil {
		return section
	}
	if move, ok := selectedMove(st.State); ok {
		section.DataSet("after", st.values.Sum(move.Cell).After)
	}
	if isInPiece(st.Doc) {
		section.DataSet("rectangle-value", st.values.Value())
	}
	when := T("Now")
	if st.move.OK {
		when = T("After your move")
	}
	button := func(i int, piece engine.Piece) app.HTMLElem {
		name := k.Translate(T("{1} is the value of this piece ({2}). Step into it to see why.", piece.Value, messages.RectName(piece.Rect)))
		term := drawTerm("button", piece, board).Attr("title", name).Aria("label", name)
		return k.Clickable(term, ui.NumberedID("piece", i), func() { m.stepInto(piece.Rect) })
	}
	plain := func(_ int, piece engine.Piece) app.HTMLElem { return drawTerm("span", piece, board) }
	const mostTermsInFrame = 5 // with more terms than this, a frame has no room for the explanations
	return section.DataSet("crowded", len(st.terms)+len(st.reply.Value.Left) > mostTermsInFrame).Body(
		k.Say("p", "", T("Each piece has a number called its value. It is 0 if whoever moves first there loses.")),
		formula(k, when, st.terms, button).Attr("id", "formula"),
		formula(k, T("After the reply"), st.reply.Value.Left, plain).Attr("id", "reply-formula"),
		k.Say("p", "", T("⊕ is XOR, which adds in binary without carrying, so equal values cancel. "+
			"A move wins if it leaves a total of 0.")).Hidden(len(st.terms) == 0))
}

// formula writes the XOR of the pieces with its total, as in "2 ⊕ 1 = 3". It is hidden if there are none.
func formula(k ui.Kit, when messages.Message, pieces []engine.Piece, term func(int, engine.Piece) app.HTMLElem) app.HTMLElem {
	list := shorten(pieces)
	var parts []app.UI
	for i, piece := range list.rows() {
		if i > 0 {
			parts = append(parts, ui.Text("span", "", "⊕"))
		}
		if i < len(list.named) {
			parts = append(parts, term(i, piece))
		} else {
			parts = append(parts, ui.Text("span", "", strconv.Itoa(piece.Value)), k.Say("span", "note", T("for the other {1} pieces", len(list.rest))))
		}
	}
	if len(pieces) > 1 {
		parts = append(parts, ui.Text("span", "", "= "+strconv.Itoa(engine.XOR(pieces))))
	}
	return ui.El("div", "formula", k.Say("span", "label", when), ui.El("div", "terms", parts...)).Hidden(len(pieces) == 0)
}

// drawTerm writes a piece's value on the colour that the piece has on the board.
func drawTerm(tag string, piece engine.Piece, board scene.Scene) app.HTMLElem {
	return ui.Text(tag, "term", strconv.Itoa(piece.Value)).DataSet("tint", board.TintName(piece.Rect))
}
