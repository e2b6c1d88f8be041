package explain

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

// nimDetails shows the pieces as heaps in the game of Nim. While there is no XOR to
// explain it is hidden and not removed, so that it is still open when it comes back.
func nimDetails(k ui.Kit, st study) app.HTMLElem {
	var content []app.UI
	if st.showsMoves() && len(st.terms) > 1 {
		heaps := heapsOf(st.terms)
		content = []app.UI{
			k.Say("p", "note", T("A piece is like a Nim heap of as many counters as its value: a move can leave any smaller value, "+
				"and a move to a larger one can be taken back down. Split each heap into groups of 1, 2, 4 and so on.")),
			heapTable(k, heaps),
			k.Say("p", "", st.sayNimMove(heaps)).Attr("id", "nim-move"),
			k.Say("p", "note", T("Whoever leaves every column even wins. A move changes one heap, so it makes some column odd, "+
				"and they can even it again. The end of the game is even too, so the last move is theirs.")),
		}
	}
	return k.Details("nim", T("Why XOR works"), ui.El("div", "stack", content...)).Hidden(content == nil)
}

// heapsOf returns the pieces whose value is not 0. If their XOR is not 0, a winning move
// takes from the first, and leaves of it the XOR of all the others.
func heapsOf(pieces []engine.Piece) []engine.Piece {
	heaps := slices.DeleteFunc(slices.Clone(pieces), func(p engine.Piece) bool { return p.Value == 0 })
	total := engine.XOR(heaps)
	if i := slices.IndexFunc(heaps, func(p engine.Piece) bool { return p.Value^total < p.Value }); i >= 0 {
		heaps[0], heaps[i] = heaps[i], heaps[0]
	}
	return heaps
}

// sayNimMove says how to make every binary column even, or why no move can.
func (st study) sayNimMove(heaps []engine.Piece) messages.Message {
	if engine.XOR(heaps) == 0 {
		return T("Every column is even, which is what XOR 0 means, so whoever must move now loses.")
	}
	heap, leave := heaps[0], engine.XOR(heaps[1:])
	take := T("The marked columns are odd. Take the heap of {1} ({3}) down to {2}, and every column is even.",
		heap.Value, leave, messages.RectName(heap.Rect))
	if !st.move.OK { // the worker has not worked out the moves in a piece that is only previewed
		for c := range st.Doc.Board.Unmarked(heap.Rect) {
			if st.values.Leaves(c) == leave {
				return messages.Sentences.With(take, T("{1} does that, and so wins.", messages.CellName(c)))
			}
		}
	}
	return messages.Sentences.With(take, T("That is the opponent’s winning reply."))
}

// heapTable has a row for each heap, and a column for each power of two.
func heapTable(k ui.Kit, heaps []engine.Piece) app.HTMLElem {
	if len(heaps) == 0 {
		return ui.El("table", "heaps").Hidden(true)
	}
	list := shorten(heaps, maxRows)
	var rows [][]app.UI
	for i, heap := range list.rows() {
		name := strconv.Itoa(heap.Value)
		if i == 0 && engine.XOR(heaps) != 0 {
			name += " → " + strconv.Itoa(engine.XOR(heaps[1:]))
		} else if i == len(list.named) {
			name = k.Translate(list.restName())
		}
		rows = append(rows, []app.UI{ui.Text("th", "", name).Attr("scope", "row")})
	}
	head := []app.UI{k.Say("th", "", T("Heap")).Attr("scope", "col")}
	foot := []app.UI{k.Say("th", "", T("Groups")).Attr("scope", "row")}
	for size := 1 << (list.binaryDigits() - 1); size > 0; size /= 2 {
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

// counters draws a group, or writes its size if it is too large to take in at a glance.
func counters(count int) app.HTMLElem {
	text := strconv.Itoa(count)
	if count > 4 {
		return ui.Text("td", "", text).Aria("label", text)
	}
	return ui.Text("td", "", strings.Repeat("●", count)).Aria("label", text)
}
