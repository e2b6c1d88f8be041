package explain

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/ui"
)

// nim is the fold-out that shows the pieces as heaps. It stays on the page, and so stays open, while it has none.
func nim(k ui.Kit, shown doc.Maybe[Nim]) app.HTMLElem {
	var content []app.HTMLElem
	if n := shown.Value; shown.OK {
		content = []app.HTMLElem{k.Say("p", "note", msgNimIs), heapTable(k, n),
			k.Say("p", "", n.Sentence()).Attr("id", "nim-move"), k.Say("p", "note", msgNimWhy)}
	}
	return k.Details("nim", T("Why XOR works"), ui.El("div", "stack", content...)).Hidden(!shown.OK)
}

// heapTable has a row for each heap, and a column for each power of two.
func heapTable(k ui.Kit, n Nim) app.HTMLElem {
	var names []string
	var sizes []int
	for _, heap := range n.Heaps {
		names, sizes = append(names, strconv.Itoa(heap.Value)), append(sizes, heap.Value)
	}
	if len(sizes) == 0 {
		return ui.El("table", "heaps").Hidden(true)
	}
	if n.Leave.OK {
		names[0] += " → " + strconv.Itoa(n.Leave.Value)
	}
	if n.Rest > 0 {
		names, sizes = append(names, k.T(T("{1} more open regions", n.Rest))), append(sizes, n.RestXOR)
	}
	head := []app.HTMLElem{k.Say("th", "", T("Heap")).Attr("scope", "col")}
	foot := []app.HTMLElem{k.Say("th", "", T("Groups")).Attr("scope", "row")}
	var cells [][]app.HTMLElem
	for _, name := range names {
		cells = append(cells, []app.HTMLElem{ui.Text("th", "", name).Attr("scope", "row")})
	}
	for place := 1 << (bits.Len(uint(slices.Max(sizes))) - 1); place > 0; place /= 2 {
		groups := 0
		for i, size := range sizes {
			groups += size & place / place
			cells[i] = append(cells[i], counters(size&place))
		}
		head = append(head, ui.Text("th", "", strconv.Itoa(place)).Attr("scope", "col"))
		foot = append(foot, ui.Text("td", "", strconv.Itoa(groups)).DataSet("odd", groups%2 == 1))
	}
	var rows []app.HTMLElem
	for _, row := range cells {
		rows = append(rows, ui.El("tr", "", row...))
	}
	return ui.El("table", "heaps", ui.El("thead", "", ui.El("tr", "", head...)), ui.El("tbody", "", rows...),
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
