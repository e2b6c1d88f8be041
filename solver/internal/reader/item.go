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
	textStats
	size   size
	number int // of a numbered row, plus 1
	start  int // where that number is
	kind   itemKind

	sharesLine  bool // other items stand on its line
	amongWords  bool // words stand on its line
	quoted      bool // it is in quotes or brackets
	afterLabel  bool // it follows a label such as "Case 2:"
	onlyIfSized bool // it is a row only if a size calls for one, as in "Kim: ..."
	flat        bool // it may hold all the cells of its board
}

// A source says how a size was given, which decides the rows that it applies to.
type source uint8

const (
	unsized   source = iota
	oneNumber        // one number on a line, in height
	sequence         // "1" and "2": may be line numbers, so a size only if the rows fit it exactly
	mentioned        // "a 3x4 board": a size if the next row is that wide
	labeled          // "Input: 3 4": the size of the rows that come next
	named            // "H = 3": the size of the next rows, however far off; a side may be 0 for unknown
	bare             // "3 4": as named, and rows are expected to follow
)

type size struct {
	height, width int
	at            int
	source        source
	withColon     bool // named with a colon, as in JSON
	shortName     bool // named n, m, r or c
}

func validSide(n int) bool { return 1 <= n && n <= MaxSide }

func (s size) valid() bool { return validSide(s.height) && validSide(s.width) }

// whole reports whether s has both sides, valid or not.
func (s size) whole() bool {
	return s.source > oneNumber && (s.source != named || s.height != 0 && s.width != 0)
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

// resembles reports whether an item that is not a row could be a damaged row of that width.
func (it *item) resembles(width int) bool {
	switch {
	case it.kind < damagedItem, it.kind == headingItem, it.size.source == sequence:
		return false
	case it.size.source >= named && it.run < 2:
		return false
	case it.hasWord:
		return it.run > 1 && (2*it.run >= width || it.sharesLine) ||
			it.visible == width && strings.ContainsAny(it.text, ".X") && !space.any(it.trim(space).text)
	case it.size.source != unsized:
		return it.visible == width && width > 1
	}
	return it.cells > 0 || width-1 <= it.visible && it.visible <= width+1
}
