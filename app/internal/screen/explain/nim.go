package explain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

// nimDetails states the theorem behind the XOR, and shows the pieces on the board as heaps in the game of Nim.
func nimDetails(k ui.Kit, st study) app.HTMLElem {
	var example []app.UI
	if st.showsMoves() && len(st.terms) > 1 {
		heaps := heapsOf(st.terms)
		example = []app.UI{heapTable(k, heaps), k.Say("p", "", st.sayNimMove(heaps)).Attr("id", "nim-move")}
	}
	return k.Details("nim", T("Why XOR works: the Sprague–Grundy theorem"), ui.El("div", "stack",
		k.Say("p", "", T("In the game of Nim, two players take turns removing counters from one of several heaps. "+
			"The Sprague–Grundy theorem says that a piece plays like a heap whose size is the piece’s value, or Grundy value. "+
			"A move can leave any smaller value, and if it leaves a larger one, the other player can bring that back down.")),
		k.Say("p", "", T("Split each heap into groups of 1, 2, 4 and so on, as its binary digits do. "+
			"The XOR is 0 when there is an even number of groups of each size.")),
		ui.El("div", "stack", example...),
		k.Say("p", "", T("If you leave every count even, any move makes some count odd, and you can always make them all even again. "+
			"When no counters are left, every count is even, so the last move is yours."))))
}

// heapsOf returns the pieces whose value is not 0. If their XOR is not 0, it puts a piece that has a winning move
// first. That move reduces the piece's value to the XOR of all the other values.
func heapsOf(pieces []engine.Piece) []engine.Piece {
	heaps := slices.DeleteFunc(slices.Clone(pieces), func(p engine.Piece) bool { return p.Value == 0 })
	total := engine.XOR(heaps)
	if i := slices.IndexFunc(heaps, func(p engine.Piece) bool { return p.Value^total < p.Value }); i >= 0 {
		heaps[0], heaps[i] = heaps[i], heaps[0]
	}
	return heaps
}

// sayNimMove describes the Nim move that leaves an even number of groups of each size. If every count is even already,
// it says that the player to move loses.
func (st study) sayNimMove(heaps []engine.Piece) messages.Message {
	if engine.XOR(heaps) == 0 {
		return T("Here every count is even, so the player who moves next loses.")
	}
	heap, leave := heaps[0], engine.XOR(heaps[1:])
	take := T("The outlined counts are odd. Take the heap of {1} ({3}) down to {2}, and every count is even.",
		heap.Value, leave, messages.RectName(heap.Rect))
	if !st.move.OK {
		// Name a cell only if no move is previewed, as the worker hasn't valued the moves that could follow a preview.
		for c := range st.Doc.Board.Unmarked(heap.Rect) {
			if st.values.Leaves(c) == leave {
				return messages.Paragraph(take, T("Playing {1} does that, and so wins.", cellName(c)))
			}
		}
	}
	return messages.Paragraph(take, T("That is one way for the other player to win."))
}

// heapTable has a row for each heap, and a column for each power of two.
func heapTable(k ui.Kit, heaps []engine.Piece) app.HTMLElem {
	if len(heaps) == 0 {
		return ui.El("table", "heaps").Hidden(true)
	}
	list := shorten(heaps)
	digits := list.binaryDigits()
	binary := func(value int) app.HTMLElem { return ui.Text("td", "binary", fmt.Sprintf("%0*b", digits, value)) }
	var rows [][]app.UI
	for i, heap := range list.rows() {
		name := strconv.Itoa(heap.Value)
		if i == 0 && engine.XOR(heaps) != 0 {
			name += " → " + strconv.Itoa(engine.XOR(heaps[1:]))
		} else if i == len(list.named) {
			name = k.Translate(T("{1} more pieces", len(list.rest)))
		}
		rows = append(rows, []app.UI{ui.Text("th", "", name).Attr("scope", "row"), binary(heap.Value)})
	}
	head := []app.UI{k.Say("th", "", T("Heap")).Attr("scope", "col"), k.Say("th", "", T("Binary")).Attr("scope", "col")}
	foot := []app.UI{k.Say("th", "", T("Count")).Attr("scope", "row").Attr("colspan", 2)}
	for size := 1 << (digits - 1); size > 0; size /= 2 {
		groups := 0
		for i, heap := range list.rows() {
			count := heap.Value & size
			groups += count / size
			rows[i] = append(rows[i], counters(count))
		}
		head = append(head, ui.Text("th", "", strconv.Itoa(size)).Attr("scope", "col"))
		foot = append(foot, ui.Text("td", "", strconv.Itoa(groups)).DataSet("odd", groups%2 == 1))
	}
	var body []app.UI
	for _, cells := range rows {
		body = append(body, ui.El("tr", "", cells...))
	}
	return ui.El("table", "heaps",
		ui.El("thead", "", ui.El("tr", "", head...)),
		ui.El("tbody", "", body...),
		ui.El("tfoot", "", ui.El("tr", "", foot...))).Hidden(false)
}

// counters draws a table cell with count dots. For more than four, which are hard to count at a glance, it writes the
// number.
func counters(count int) app.HTMLElem {
	text := strconv.Itoa(count)
	if count > 4 {
		return ui.Text("td", "", text).Aria("label", text)
	}
	return ui.Text("td", "", strings.Repeat("●", count)).Aria("label", text)
}
