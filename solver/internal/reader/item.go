package reader

import "strings"

type itemKind uint8

const (
	noItem      itemKind = iota
	gapItem              // the end of a list, or of a line with several rows
	breakItem            // a blank line, or the } that ends an object
	rowItem              // a row, which has only cells and separators
	damagedItem          // text that is mostly cells, and so is taken for a damaged row
	headingItem          // text that is surely not a row, such as a title
	proseItem            // any other text
)

// An item is a row, or a piece of text between rows. Such text may state a size.
type item struct {
	span
	stats
	kind itemKind
	size size

	marker     byte   // the '#', '/', '>', '-' or '*' that started its line, or 0
	number     span   // the "1" of "1: X.."
	lead       string // the text before it on its line, after any other item
	sharesLine bool   // it is one of the fields of its line, and not the whole line
	listed     bool   // it is in a list of strings or between slashes, where only a row would be
	inCode     bool   // it stands among words, as in f("X.."), and so may be something other than a row
	delimited  bool   // it is in quotes or beside a slash
}

// A style is the way in which a row is laid out on its line.
type style struct {
	marker               byte
	sharesLine, indented bool
}

func (it *item) style() style {
	return style{it.marker, it.sharesLine, !it.sharesLine && space.has(it.text[0])}
}

func (it *item) hasBothCells() bool {
	return strings.Contains(it.text, ".") && strings.ContainsAny(it.text, "Xx")
}

// stats holds the counts that tell prose from a damaged row.
type stats struct {
	visible int  // characters other than punctuation
	cells   int  // of those, how many could be cells
	run     int  // the most consecutive cells, leaving out those of words such as "box"
	hasWord bool // the text has a Korean, Chinese or Japanese letter, or two different letters in a row
}

func measure(s string) (m stats) {
	run, previous := 0, byte(0)
	for i := 0; i < len(s); i++ {
		c := s[i]
		if cell.has(c) {
			n := cell.prefix(s[i:])
			run += n
			if inWord(byteAt(s, i-1), s[i:i+n], byteAt(s, i+n)) {
				run = 0
			}
			m.visible, m.cells, m.run = m.visible+n, m.cells+n, max(m.run, run)
			i, previous = i+n-1, 0
			continue
		}
		if c == foldedNUL {
			continue
		}
		if !punctuation.has(c) {
			m.visible++
		}
		if !separator.has(c) {
			run = 0
		}
		if !letter.has(c) {
			previous = 0
			continue
		}
		followsOtherLetter := previous != 0 && c|0x20 != previous
		m.hasWord = m.hasWord || followsOtherLetter || c >= foldedSyllable
		previous = c | 0x20
	}
	return m
}

// inWord reports whether a run of cell characters is really part of a word or a path, judging by the
// bytes before and after it.
func inWord(before byte, cells string, after byte) bool {
	endsWord := (letter | digit).has(before) && !strings.Contains(cells, "X") // "box" or "well..."
	startsWord := len(cells) == 1 && letter.has(after)                        // "XOR" or ".txt"
	isParentFolder := cells == ".." && (before == '/' || after == '/')
	return endsWord || startsWord || isParentFolder
}

// readRow reports whether s is a row, which means that it has only cells and separators. If so, it stores the row in
// the item, which must be new. It does not return an item, because copying one takes longer than reading a short row.
func (it *item) readRow(s span) bool {
	cells := 0
	for i := 0; i < len(s.text); i++ {
		switch c := s.text[i]; {
		case cell.has(c):
			cells++
		case quote.has(c) && cell.has(byteAt(s.text, i+1)) && byteAt(s.text, i+2) == c: // 'X'
			cells, i = cells+1, i+2
		case !separator.has(c):
			return false
		}
	}
	it.span, it.kind, it.stats = s, rowItem, stats{visible: cells, cells: cells, run: cells}
	return cells > 0
}

// read fills in a new item from s, as a row if s is one and as text otherwise. It returns that same item.
func (it *item) read(s span) *item {
	if it.readRow(s) {
		return it
	}
	it.span, it.kind, it.stats, it.size = s, proseItem, measure(s.text), readSize(s)
	if it.size.source <= atEdge && strings.Contains(s.text, ", ...") { // "1, 2, ..." mentions no size
		it.size = size{}
	}
	switch {
	case it.run < 2 && isHeading(s.trim(separator), it.hasWord):
		it.kind = headingItem
	case !it.hasWord && it.size.source <= atEdge && it.isMostlyCells():
		it.kind = damagedItem
	}
	return it
}

// isMostlyCells reports whether a text that has no word looks so much like a row that it counts as a damaged one,
// whatever surrounds it. Texts such as "p.x = x" and "1, 2, ..." do not.
func (it *item) isMostlyCells() bool {
	hashes := strings.Count(it.text, "#")
	onlyCellsAndHashes := hashes > 0 && it.cells+hashes == it.visible
	if it.cells > 0 && (onlyCellsAndHashes || unreadable.any(it.text)) {
		return true
	}
	if it.cells < 2 || 2*it.cells <= it.visible || strings.Contains(it.text, ", ...") {
		return false
	}
	return strings.Contains(it.text, "X") || strings.Contains(it.text, "..")
}

// isHeading reports whether s is a title, an answer such as "First", a time or date, a Markdown code
// fence, or the start of a list.
func isHeading(s span, hasWord bool) bool {
	text, last, n := s.text, s.lastByte(), digit.prefix(s.text)
	isFence := len(text) >= 3 && strings.Trim(text[:3], "`~") == ""
	isListNumber := n > 0 && text[n:] == "."
	isTimeOrDate := n > 0 && len(text) > n+2 && among(text[n], ":/-") && strings.Trim(text, "0123456789:/-") == ""
	opensList := among(last, "[{(") && strings.ContainsAny(text, "=:")
	switch {
	case isFence:
		language := strings.TrimLeft(text, "`~")
		return language == "" || letter.has(language[0])
	case isListNumber, isTimeOrDate, opensList:
		return true
	}
	return hasWord && (text[0] == '#' || last == ':' || digit.has(last) || isAnyOf(text, "First", "Second"))
}

// isOneWord reports whether the item has no separator, other than at its ends.
func (it *item) isOneWord() bool { return !separator.any(it.trim(separator).text) }

// isAsWide reports whether the item has width visible characters. If the item is not UTF-8, each character may have
// taken two bytes, so up to twice that many are accepted.
func (it *item) isAsWide(width int) bool {
	return it.visible == width || unreadable.any(it.text) && width < it.visible && it.visible <= 2*width
}

// isOtherCells reports whether the item is a row of that width written with other characters, such as "010" or "□■□".
func (it *item) isOtherCells(width int) bool {
	if it.kind != proseItem || it.size.source != unsized || !it.isAsWide(width) {
		return false
	}
	if isCode := (quote | bracket | joiner).any(it.text) || strings.Contains(it.text, "="); isCode {
		return false
	}
	isLatin := strings.ContainsFunc(it.text, func(r rune) bool { return r < foldedLetter && letter.has(byte(r)) })
	isOrdinaryWord := isLatin && !unreadable.any(it.text) && !strings.ContainsAny(it.text, ".X")
	return !it.hasWord || it.isOneWord() && !isOrdinaryWord
}

// couldBeRow reports whether a text item, found next to rows of that width, could be one more row that is damaged.
func (it *item) couldBeRow(width int) bool {
	word := it.trim(separator).text
	isSize := it.size.source == counted || it.size.source >= bare && it.run < 2
	switch {
	case it.kind != proseItem, isSize:
		return false
	case unreadable.any(word): // its width tells nothing, since one byte can stand for the three cells of "…"
		return true
	case it.hasWord:
		holdsMuchOfRow := it.run > 1 && (2*it.run >= width || it.sharesLine) // "X.. <- here"
		isUniform := strings.Count(word, word[:1]) == len(word)
		isOddWord := it.isOneWord() && (isUniform || strings.ContainsAny(word, ".X")) // "abX"
		return holdsMuchOfRow || isOddWord && it.isAsWide(width)
	case it.size.source != unsized && it.run < 2: // digits, as in "010"
		return it.visible == width && width > 1
	}
	isNearlyAsWide := width-1 <= it.visible && it.visible <= width+1
	return it.cells > 0 || it.number.text != "" || isNearlyAsWide
}

// isGrouped reports whether a row has separators between some of its cells but not all, as "X. .." does.
func (it *item) isGrouped() bool {
	words := 0
	for i := range len(it.text) {
		if cell.has(it.text[i]) && !cell.has(byteAt(it.text, i-1)) {
			words++
		}
	}
	return 1 < words && words < it.cells
}
