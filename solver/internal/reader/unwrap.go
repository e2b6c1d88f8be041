package reader

import (
	"iter"
	"strings"
)

// Unwrapping is the second step of Read. It takes rows and sizes out of what
// source code, Markdown and HTML put around them, and cuts apart those that
// share a line.

// A span is a part of the folded text that remembers where it came from.
type span struct {
	text string
	at   int
}

func (s span) slice(from, to int) span { return span{s.text[from:to], s.at + from} }
func (s span) from(i int) span         { return s.slice(i, len(s.text)) }
func (s span) end() int                { return s.at + len(s.text) }

func (s span) trim(cutset string) span {
	s = s.from(len(s.text) - len(strings.TrimLeft(s.text, cutset)))
	return s.slice(0, len(strings.TrimRight(s.text, cutset)))
}

// byteAt returns s[i], or a space outside s.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return ' '
	}
	return s[i]
}

func among(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

const (
	spaces   = " \t"
	quotes   = "\"'`"
	closers  = ")]}"
	brackets = "([{" + closers
)

// items yields what the folded text holds, in order.
func items(folded string) iter.Seq[item] {
	return func(yield func(item) bool) {
		at := 0
		for line := range strings.SplitSeq(folded, "\n") {
			if !unwrap(uncomment(span{line, at}), yield) {
				return
			}
			at += len(line) + 1
		}
	}
}

// uncomment removes the markers of comments, quotations and lists.
func uncomment(line span) span {
	for {
		s := line.from(len(line.text) - len(strings.TrimLeft(line.text, spaces)))
		marker, next := byteAt(s.text, 0), byteAt(s.text, 2)
		if marker == '>' && !isCell(byteAt(s.text, 1)) {
			line = s.from(1)
		} else if marker == '/' && among(byteAt(s.text, 1), "/*") {
			line = s.from(2)
		} else if among(marker, "#*-") && byteAt(s.text, 1) == ' ' &&
			(isDigit(next) || isCell(next) && isCell(byteAt(s.text, 3))) { // "# . . X" is a damaged row
			line = s.from(2)
		} else {
			break
		}
	}
	if i := strings.Index(line.text, " //"); i >= 0 && !isCell(byteAt(line.text, i+3)) {
		line = line.slice(0, i)
	}
	return line.slice(0, len(strings.TrimSuffix(line.text, "*/")))
}

// unwrap yields the items of one line.
func unwrap(line span, yield func(item) bool) bool {
	whole := classify(line)
	if whole.kind == rowItem || whole.fence || !strings.ContainsAny(line.text, quotes+brackets+`</\`) {
		return emit(whole, yield)
	}
	// A first look tells a line of code that holds a board from any other.
	worded := strings.ContainsFunc(line.text, func(r rune) bool { return r > '~' || isLetter(byte(r)) && !isCell(byte(r)) })
	rows, width, pieceCount, wanted := 0, 0, 0, false
	for p := range pieces(line) {
		it := classify(p.span)
		if !p.blank() {
			pieceCount++
		}
		if it.holdsCells(p, worded) {
			rows, width = rows+1, max(width, it.cells)
		}
		wanted = wanted || it.kind == sizeItem && (p.literal || !worded)
	}
	if rows == 0 && !wanted && pieceCount > 0 {
		return emit(whole, yield)
	}
	for p := range pieces(line) {
		it := classify(p.span)
		it.firm = it.firm && p.literal
		if p.quoted && width > 1 && p.text == strings.Repeat(" ", width) { // a row of spaces
			it = item{span: p.span, kind: proseItem, prose: prose{visible: width}}
		} else if p.blank() || !it.holdsCells(p, worded) && it.kind != sizeItem && !it.mayBeRow(p, width) {
			it = item{}
		}
		if it.kind != gapItem && !emit(it, yield) {
			return false
		}
		// Rows of one board are evenly spaced; a list that ends breaks the rhythm.
		if p.closed && !yield(item{kind: gapItem}) {
			return false
		}
	}
	return rows == 1 || yield(item{kind: gapItem})
}

// holdsCells reports whether a piece of a line is meant as cells. Among words,
// '.' and "(x, x)" and "(...)" are not.
func (it item) holdsCells(p piece, amongWords bool) bool {
	if it.kind != rowItem {
		return it.kind == inlineItem || it.damaged() || p.quoted && it.kind == proseItem && !it.worded && it.visible > 1
	}
	return !amongWords || it.cells > 1 && (p.literal || p.text != "..." && strings.ContainsAny(p.text, ".X"))
}

// mayBeRow reports whether a piece beside rows of the given width could be one
// of them, damaged, rather than code.
func (it item) mayBeRow(p piece, width int) bool {
	if it.kind != proseItem {
		return it.kind == numberItem && width > 1 && it.visible == width
	}
	return !it.worded && it.loose > 0 || quotedCells(it.text) > 0 || !p.opens && !strings.ContainsAny(it.text, " ,:=")
}

// A piece is the text between two wrappers.
type piece struct {
	span
	literal bool // it follows a quote, tag or escape
	quoted  bool // it lies between quotes
	opens   bool // a bracket or a string opens after it, as after a name in code
	closed  bool // a closing bracket ends it
}

func (p piece) blank() bool { return strings.Trim(p.text, separators+`+\`) == "" }

func pieces(line span) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		start, opener := 0, byte(' ')
		for i := 0; i <= len(line.text); {
			c, size := byteAt(line.text, i), 1
			if i < len(line.text) {
				if n := quotedCells(line.text[i:]); n > 0 {
					i += n
					continue
				}
				if size = wrapperSize(line.text, i); size == 0 {
					i++
					continue
				}
			}
			p := piece{
				span:    line.slice(start, i),
				literal: among(opener, quotes+`<\`),
				quoted:  among(opener, quotes) && c == opener,
				opens:   among(c, "([{") || among(c, quotes) && !among(opener, quotes+`\/<`),
				closed:  among(c, closers),
			}
			if !yield(p) {
				return
			}
			i += size
			start, opener = i, c
		}
	}
}

// quotedCells returns the length of the list like 'X', '.' that starts s, or 0.
// Other characters count too, so that a damaged row stays in one piece.
func quotedCells(s string) int {
	end, count := 0, 0
	for i := 0; among(byteAt(s, i), quotes) && !among(byteAt(s, i+1), ",;"+quotes) && byteAt(s, i+2) == s[i]; count++ {
		end = i + 3
		i = len(s) - len(strings.TrimLeft(s[end:], separators))
	}
	if count < 2 {
		return 0
	}
	return end
}

var htmlTags = []string{"pre", "code", "br", "p", "div", "span", "samp", "tt"}

// wrapperSize returns the length of the wrapper at line[i], or 0 if there is none.
func wrapperSize(line string, i int) int {
	c, before, after := line[i], byteAt(line, i-1), byteAt(line, i+1)
	switch {
	case among(c, quotes+brackets) && (!isCell(before) || !isCell(after) || byteAt(line, i-2) == c): // inside a row it is damage
		return 1
	case c == '\\' && among(after, "nr"):
		return 2
	case c == '/':
		if before == ' ' && after == ' ' {
			before, after = byteAt(line, i-2), byteAt(line, i+2)
		}
		if isCell(before) || isDigit(before) || isCell(after) {
			return 1
		}
	case c == '<':
		const longestTag = 200
		tag, _, closed := strings.Cut(line[i+1:min(i+longestTag, len(line))], ">")
		name := strings.TrimPrefix(tag, "/")
		for _, known := range htmlTags {
			if closed && strings.HasPrefix(name, known) && among(byteAt(name, len(known)), " /") {
				return len(tag) + 2
			}
		}
	}
	return 0
}

// emit yields it, or the sizes and rows in it if it is like "2 2 X. ..".
func emit(it item, yield func(item) bool) bool {
	if it.kind != inlineItem {
		return yield(it)
	}
	for rest := it.span; rest.text != ""; {
		n := sizeLength(rest.text)
		size := classify(rest.slice(0, n))
		size.firm = true
		rest = rest.from(n)
		if n = strings.IndexAny(rest.text, digits); n < 0 {
			n = len(rest.text)
		}
		if !yield(size) || !emitRows(rest.slice(0, n), size, yield) {
			return false
		}
		rest = rest.from(n)
	}
	return true
}

// emitRows cuts cells into rows: at the separators, unless those stand between
// all cells or none.
func emitRows(cells span, size item, yield func(item) bool) bool {
	all := classify(cells)
	byCount := all.kind == rowItem && !all.grouped && all.cells == size.height*size.width
	start, count := 0, 0
	for i := range len(cells.text) {
		if among(cells.text[i], separators) {
			continue
		}
		if count++; count == 1 {
			start = i
		}
		if byCount && count == size.width || !byCount && among(byteAt(cells.text, i+1), separators) {
			row := classify(cells.slice(start, i+1))
			if row.kind == inlineItem {
				row.kind = proseItem
			}
			if !yield(row) {
				return false
			}
			count = 0
		}
	}
	return true
}
