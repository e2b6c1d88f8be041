package reader

import (
	"cmp"
	"strings"
)

// Classifying is the third step of Read. It says what one line, or one piece
// of a line, is by itself.

const (
	digits     = "0123456789"
	cellChars  = ".Xx"
	separators = spaces + ",;|"
)

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isCell(c byte) bool   { return c == '.' || c == 'X' || c == 'x' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c >= foldedLetter }

type itemKind int

const (
	gapItem    itemKind = iota // a blank line, or the end of a list in code
	ruleItem                   // the line under the first row of a Markdown table
	rowItem                    // cells
	sizeItem                   // a height and a width
	numberItem                 // a side, a count of cases or a line number
	inlineItem                 // sizes and cells on one line
	proseItem                  // anything else, damaged rows included
)

type item struct {
	span
	kind itemKind
	row
	size
	prose
}

type row struct {
	cells    int
	marks    uint64
	cellsAt  span // without the row's number
	number   int  // or -1
	grouped  bool // separators stand between some cells, but not all
	blankAt  int  // where a cell is left blank, or 0
	indent   int  // bytes before the first cell
	skipped  int  // commas and the like before the first cell
	titled   bool // it has a label such as "Case 2:", which may start another board
	tabular  bool // it has a separator other than a space
	spreadAt int  // where several spaces stand between cells, or 0
}

type size struct {
	height, width int  // a single number is in height
	firm          bool // it can be nothing but a size, so rows must follow
	counting      bool // it could as well be 1 2 3, numbering lines or columns
	ofWidth       bool // a single number that is labelled as the width
}

type prose struct {
	visible int  // characters other than separators and quotes
	loose   int  // cell characters that are no part of a word or its punctuation
	longest int  // the longest run of those
	worded  bool // it has a word: a syllable, or two different letters other than X
	heading bool // it may stand between boards, or between a size and its rows
	fence   bool
}

func classify(s span) item {
	body := s.trim(separators)
	if body.text == "" {
		return item{span: s, kind: gapItem}
	}
	if r, ok := readRow(s); ok {
		return item{span: body, kind: rowItem, row: r}
	}
	it := item{span: body, kind: proseItem, prose: measure(body.text)}
	if strings.Contains(s.text, "|") && strings.Contains(s.text, "--") && strings.Trim(s.text, "|-: ") == "" {
		it.kind = ruleItem
	} else if isInline(body.text) {
		it.kind = inlineItem
	} else if !readSize(&it) {
		if labelled, ok := afterLabel(body); ok {
			return labelled
		}
	}
	return it
}

// afterLabel classifies what follows a label, as in "Input: 4 5" and "Row 1: X..".
func afterLabel(s span) (item, bool) {
	label, rest, found := strings.Cut(s.text, ":")
	if !found || label == "" || measure(label).loose > 0 || strings.Contains(rest, ":") {
		return item{}, false
	}
	it := classify(s.from(len(label) + 1))
	it.firm = false
	switch strings.ToLower(strings.Trim(label, digits+spaces)) {
	case "", "row", "line", "r", "h": // h is 행
		return it, it.kind == rowItem || it.kind == proseItem && (!it.worded || it.damaged())
	}
	it.titled = true
	isRow := it.kind == rowItem && it.cells > 1 && it.text != "..." || it.damaged()
	return it, isRow && measure(label).worded || it.kind == sizeItem || it.kind == inlineItem
}

// readRow reads cells and separators, after an optional row number.
func readRow(s span) (r row, ok bool) {
	r.number = -1
	if body := s.trim(separators); isDigit(body.text[0]) {
		number, n := readNumber(body.text)
		mark, rest := byteAt(body.text, n), body.text[min(n+1, len(body.text)):]
		dotted := mark == '.' && strings.HasPrefix(rest, " ") && !strings.ContainsAny(rest[1:], separators)
		if rest == "" || !dotted && !among(mark, separators+":)") {
			return r, false
		}
		r.number, s = number, body.from(n+1)
	}
	r.cellsAt = s.trim(separators)
	r.indent, r.tabular = r.cellsAt.at-s.at, strings.ContainsAny(s.text, "\t,;|")
	r.skipped = strings.Count(s.text[:r.indent], ",") + strings.Count(s.text[:r.indent], ";")
	text := r.cellsAt.text
	joined, parted, hard := false, false, 0
	for i := range len(text) {
		switch c := text[i]; {
		case isCell(c):
			if c != '.' {
				r.marks |= 1 << r.cells
			}
			r.cells++
			joined, hard = joined || isCell(byteAt(text, i-1)), 0
		case c == ' ':
			if parted = true; text[i-1] == ' ' {
				r.spreadAt = r.cellsAt.at + i
			}
		case among(c, separators):
			if parted, hard = true, hard+1; hard > 1 && r.blankAt == 0 {
				r.blankAt = r.cellsAt.at + i
			}
		case among(c, quotes) && (byteAt(text, i+2) == c && isCell(text[i+1]) && !isCell(byteAt(text, i-1)) ||
			byteAt(text, i-2) == c && isCell(text[i-1]) && !isCell(byteAt(text, i+1))): // around one cell
		default:
			return r, false
		}
	}
	r.grouped = joined && parted
	return r, r.cells > 0
}

// readNumber returns the number that starts s, capped well above MaxSide, and its length.
func readNumber(s string) (value, length int) {
	for ; isDigit(byteAt(s, length)); length++ {
		value = min(value*10+int(s[length]-'0'), 1<<15)
	}
	return value, length
}

// sizeLength returns the length of the numbers, as in "4 5" or "4x5", that start s.
func sizeLength(s string) int {
	end, numbers := 0, 0
	for i := 0; i < len(s); i++ {
		if isDigit(s[i]) {
			_, n := readNumber(s[i:])
			end, numbers = i+n, numbers+1
			i = end - 1
		} else if joins := numbers == 1 && among(s[i], "xX\x01"); !joins && !among(s[i], separators) {
			break
		}
	}
	return end
}

// isInline reports whether s is a size and then rows, even damaged ones.
func isInline(s string) bool {
	n := sizeLength(s)
	size := item{span: span{text: s[:n]}}
	if n == 0 || n == len(s) || !among(s[n], separators) || !readSize(&size) || size.kind != sizeItem {
		return false
	}
	first := strings.TrimLeft(s[n:], separators)
	if end := strings.IndexAny(first, separators); end >= 0 {
		first = first[:end]
	}
	return strings.Trim(first, cellChars) == "" || len(first) == size.width && !measure(first).worded && first != "/"
}

// sizeWords tells what each word that may stand in a size names.
var sizeWords = map[string]byte{
	"h": 'h', "height": 'h', "row": 'h', "rows": 'h', "n": 'h', "r": 'h',
	"w": 'w', "width": 'w', "col": 'w', "cols": 'w', "column": 'w', "columns": 'w', "m": 'w', "c": 'w',
	"x": 0, "by": 0, "size": 0, "int": 0,
}

// readSize makes it a size or a number, and reports whether it is one.
func readSize(it *item) bool {
	var numbers [3]int
	count, axes, counting, previous := 0, "", true, 0
	for s := it.text; s != ""; {
		n := 1
		switch c := s[0]; {
		case isDigit(c):
			var number int
			number, n = readNumber(s)
			counting = counting && (count == 0 && number <= 1 || count > 0 && number == previous+1)
			numbers, previous = [3]int{numbers[1], numbers[2], number}, number
			count++
		case isLetter(c):
			for isLetter(byteAt(s, n)) {
				n++
			}
			axis, known := sizeWords[strings.ToLower(s[:n])]
			if !known || len(axes) > 2 {
				return false
			}
			if axis != 0 {
				axes += string(axis)
			}
		case !among(c, separators+"=:*\x01"):
			return false
		}
		s = s[n:]
	}
	bare := strings.Trim(it.text, digits+separators) == ""
	firm := strings.Trim(it.text, digits+separators+"xX*\x01") == "" // with words, it may be code or prose
	switch {
	case count == 1 && (bare || len(axes) == 1 && strings.ContainsAny(it.text, "=:") && isDigit(it.text[len(it.text)-1])):
		it.kind, it.size = numberItem, size{height: numbers[2], ofWidth: axes == "w"}
	case count == 2 && axes == "wh":
		it.kind, it.size = sizeItem, size{height: numbers[2], width: numbers[1]}
	case count == 2 && (axes == "" || axes == "hw"):
		it.kind, it.size = sizeItem, size{height: numbers[1], width: numbers[2], firm: firm}
	case count == 3 && axes == "": // after a line number or a count of cases
		it.kind, it.size = sizeItem, size{height: numbers[1], width: numbers[2], counting: counting}
	default:
		it.heading = it.heading || bare && counting
		return false
	}
	return true
}

// measure gathers what tells prose from a damaged row.
func measure(s string) prose {
	var p prose
	run := 0
	for i := 0; i < len(s); {
		n, loose := 1, s[i] == '.'
		if isLetter(s[i]) || isDigit(s[i]) {
			var worded bool
			n, loose, worded = measureWord(s[i:])
			p.worded = p.worded || worded
		}
		if !among(s[i], separators+quotes) {
			p.visible += n
		}
		if loose {
			p.loose, run = p.loose+n, run+n
			p.longest = max(p.longest, run)
		} else {
			run = 0
		}
		i += n
	}
	if !p.worded {
		p.loose = strings.Count(s, ".") + strings.Count(s, "X") + strings.Count(s, "x")
	}
	p.fence = (strings.HasPrefix(s, "```") || strings.HasPrefix(s, "~~~")) && p.loose == 0 && !strings.ContainsAny(s, digits)
	last := s[len(s)-1]
	verdict := strings.EqualFold(s, "First") || strings.EqualFold(s, "Second")
	p.heading = p.fence || verdict || p.worded && (s[0] == '#' || last == ':' || isDigit(last))
	return p
}

// measureWord measures the letters and digits that start s. They are loose if
// they are all X. Otherwise they take their punctuation with them.
func measureWord(s string) (n int, loose, worded bool) {
	loose = true
	var first byte
	for ; isLetter(byteAt(s, n)) || isDigit(byteAt(s, n)); n++ {
		if c := s[n]; !isCell(c) {
			loose = false
			if isLetter(c) {
				if c < foldedLetter {
					c |= 'a' - 'A'
				}
				worded = worded || first != 0 && c != first || c >= foldedSyllable
				first = c
			}
		}
	}
	if dots := len(s) - n - len(strings.TrimLeft(s[n:], ".")); !loose && (dots == 1 || worded) {
		n += dots
	}
	return n, loose, worded
}

// damaged reports whether it is prose that must have been meant as a row.
func (it item) damaged() bool {
	return it.kind == proseItem && (it.longest >= 4 || it.loose >= 2 && 2*it.loose > it.visible)
}

// resemblesRow reports whether it could be a damaged row of the given width.
func (it item) resemblesRow(width int) bool {
	switch {
	case it.kind == gapItem || it.fence || it.firm:
		return false
	case it.kind != proseItem:
		return it.visible == width && width > 1
	case 2*it.loose >= width:
		return true
	case it.worded:
		return it.visible == width && strings.ContainsAny(it.text, ".X")
	}
	numbered := strings.TrimLeft(it.text, digits) == "."
	return !it.heading && (it.loose > 0 && !numbered || width-1 <= it.visible && it.visible <= width+1)
}

// badCell returns the fault for it taken as a row.
func (it item) badCell() *fault {
	rest := cmp.Or(strings.TrimLeft(it.text, cellChars+separators+quotes), it.text)
	// Leading digits may number the row, so blame them only if nothing else is wrong.
	if after := strings.TrimLeft(it.text, digits); it.loose > 0 && after != it.text && among(byteAt(after, 0), separators+":") {
		rest = cmp.Or(strings.TrimLeft(after, cellChars+separators+":"), rest)
	}
	return &fault{kind: BadCell, at: it.end() - len(rest)}
}
