package reader

import "strings"

type itemKind uint8

const (
	noItem      itemKind = iota
	gapItem              // the end of a list, or of a line with several rows
	breakItem            // a blank line, or the end of an object
	rowItem              // cells and separators
	damagedItem          // mostly cells
	headingItem          // text that is surely no row
	textItem             // any other text
)

// An item is a row, or the text between rows. Text may give a size.
type item struct {
	span
	look
	size   size
	number int // of a numbered row, plus 1
	start  int // where that number is
	kind   itemKind

	shared   bool // other items stand on its line
	amid     bool // words do
	quoted   bool // it is in quotes or brackets
	titled   bool // it follows a label such as "Case 2:"
	doubtful bool // it is a row only if a size calls for one, as in "Kim: ..."
	flat     bool // it may hold all the cells of its board
}

// A source says how a size was given, and so what it binds.
type source uint8

const (
	unsized   source = iota
	lone             // one number on a line, in height
	counted          // "1" and "2": a size only if the rows are just that
	mentioned        // "a 3x4 board": a size if the next row is that wide
	labeled          // "Input: 3 4": the size of the rows that come next
	named            // "H = 3": binds the next rows, however far off; a side may be 0 for unknown
	bare             // "3 4": the same, and rows must follow
)

type size struct {
	height, width int
	at            int
	source        source
	keyed         bool // named with a colon, as in JSON
	vague         bool // named n, m, r or c
}

func validSide(n int) bool { return 1 <= n && n <= MaxSide }

func (s size) valid() bool { return validSide(s.height) && validSide(s.width) }

// whole reports whether s has both sides, valid or not.
func (s size) whole() bool {
	return s.source > lone && (s.source != named || s.height != 0 && s.width != 0)
}

// grouped reports whether separators stand between some cells of a row, but not all.
func (it *item) grouped() bool {
	joined, words := false, 0
	for s := it.skip(^cell); s.text != ""; s = s.skip(^cell) {
		n := cell.prefix(s.text)
		joined, words, s = joined || n > 1, words+1, s.from(n)
	}
	return joined && words > 1
}

// cellAt returns the index in a row's text of the cell after the first n, or else the end of the last.
func (s span) cellAt(n int) int {
	for i := range len(s.text) {
		if cell.has(s.text[i]) {
			n--
			if n < 0 {
				return i
			}
		}
	}
	return strings.LastIndexAny(s.text, ".Xx") + 1
}

// resembles reports whether it, which is no row, could be a damaged row of that width.
func (it *item) resembles(width int) bool {
	switch {
	case it.kind < damagedItem, it.kind == headingItem, it.size.source == counted:
		return false
	case it.size.source >= named && it.run < 2:
		return false
	case it.worded:
		return it.run > 1 && (2*it.run >= width || it.shared) ||
			it.visible == width && strings.ContainsAny(it.text, ".X") && !space.any(it.trim(space).text)
	case it.size.source != unsized:
		return it.visible == width && width > 1
	}
	return it.cells > 0 || width-1 <= it.visible && it.visible <= width+1
}
