package reader

import "strings"

// A block is what may be one board.
type block struct {
	size          size
	rows          []blockRow // damaged ones too; at most MaxSide+1
	before, after item       // the text next to the rows
	adjacent      bool       // no prose separates the size from the rows or, if it has none, from the last board
	widthAbove    int        // the width of the block above, if only a wider gap separates the two
}

type blockRow struct {
	item
	gaps int // above it
}

func (b *block) last() *blockRow { return &b.rows[len(b.rows)-1] }

// needsRows reports whether the size calls for more rows.
func (b *block) needsRows() bool { return b.size.source > oneNumber && len(b.rows) < b.size.height }

// complete reports whether the block has all the rows of its size.
func (b *block) complete() bool {
	return b.size.source > oneNumber && len(b.rows) == b.size.height && b.last().cells == b.size.width
}

// A grouper gathers items into blocks.
type grouper struct {
	emit      func(*block)
	lastTitle string // the heading above the block
	block     block  // kept until the next starts, as what follows may belong to it

	sinceRow
	text item // the last text item
}

// sinceRow sums up what has come since the last row.
type sinceRow struct {
	stated, tentative size // a tentative size is forgotten at the next prose
	texts, gaps       int
	sizeAt            int    // the value of texts at the last size
	numbers           int    // lines in a row with one number each
	counting          bool   // they are 1, 2, 3 and so on
	prose             bool   // some text was neither a size nor a title
	title             string // the last heading, without its number
	closed            bool   // a blank line or the end of an object has come
}

func (g *grouper) add(it *item) {
	switch {
	case it.kind == gapItem, it.kind == breakItem:
		g.gaps, g.closed = g.gaps+1, g.closed || it.kind == breakItem
	case it.kind == rowItem && g.isProse(it):
		text := *it
		text.kind = headingItem
		g.addText(&text)
	case it.kind == rowItem, it.kind == damagedItem, g.startsDamaged(it):
		g.addRow(it)
	default:
		g.addText(it)
	}
}

func (g *grouper) end() {
	g.emitUnusedSize()
	g.flush()
}

func (g *grouper) flush() {
	b := &g.block
	if len(b.rows) > 0 {
		g.emit(b)
	}
	b.rows = b.rows[:0]
}

// open reports whether the last item was a row.
func (g *grouper) open() bool { return len(g.block.rows) > 0 && g.texts == 0 }

// isProse reports whether what looks like a row is prose or code in this place.
// A row among words does not continue rows that stand alone.
func (g *grouper) isProse(row *item) bool {
	b := &g.block
	if !g.open() {
		return row.onlyIfSized && g.sizeFor(row).width != row.cells
	}
	last := b.last()
	return row.onlyIfSized && (row.cells != last.cells || !b.needsRows() && !last.afterLabel) ||
		b.needsRows() && row.amongWords && !last.sharesLine && row.quoted
}

// startsDamaged reports whether text stands where the first row of a size should.
func (g *grouper) startsDamaged(text *item) bool {
	s := g.stated
	if g.tentative.source == labeled {
		s = g.tentative
	}
	return s.whole() && g.sizeAt == g.texts && text.resembles(s.width) &&
		!text.hasWord && (text.visible == s.width || 2*text.cells >= s.width)
}

func (g *grouper) addText(it *item) {
	previous, s := g.text.size, it.size
	g.text, g.texts = *it, g.texts+1
	g.numbers++
	if s.source != oneNumber {
		g.numbers = 0
	}
	switch s.source {
	case unsized, mentioned:
		if it.kind == headingItem {
			g.title = strings.Trim(it.text, "0123456789: ")
		}
		// A heading like the one above the last case, as "Case 2" is like "Case 1", is no prose.
		g.prose = it.kind != headingItem || g.title != g.lastTitle || !digit.any(it.text)
		if s.source == mentioned {
			g.tentative = s
		} else if it.kind != headingItem || g.tentative.source == oneNumber {
			g.tentative = size{}
		}
	case oneNumber:
		g.addNumber(previous, s)
	case sequence, labeled:
		g.tentative = s
	case named:
		g.addNamed(it)
	case bare:
		if s.height != g.stated.height || s.width != g.stated.width {
			g.emitUnusedSize()
		}
		g.stated, g.tentative = s, size{}
	}
	if s.source != unsized {
		g.sizeAt = g.texts
	}
	if g.texts == 1 {
		g.block.after = g.text
	}
}

// addNumber takes a line with one number. Two such lines are a size, unless
// they count from 1, as line numbers do.
func (g *grouper) addNumber(previous, s size) {
	g.counting = s.height == g.numbers && (g.counting || g.numbers == 1)
	g.tentative = s
	if g.numbers > 1 {
		g.tentative = size{height: previous.height, width: s.height, at: previous.at, source: labeled}
	}
	if g.counting {
		g.tentative.source, g.text.size.source = sequence, sequence
		if g.numbers == 1 || g.numbers > 3 { // more than a count of cases and two sides
			g.tentative = size{}
		}
	}
}

// sizesLastRows reports whether text names a side that the last rows lack, in the same JSON or YAML object.
func (g *grouper) sizesLastRows(text *item) bool {
	s, b := text.size, &g.block
	return s.withColon && !s.shortName && !g.closed && len(b.rows) > 0 && (quote.any(text.text) || !b.last().amongWords && !s.whole()) &&
		(s.height == 0 || b.size.height == 0) && (s.width == 0 || b.size.width == 0)
}

func (g *grouper) addNamed(text *item) {
	s, to := text.size, &g.stated
	if g.sizesLastRows(text) {
		to = &g.block.size
	}
	if to.source != named {
		*to = s
	}
	if s.height != 0 {
		to.height, to.at = s.height, s.at
	}
	if s.width != 0 {
		to.width = s.width
	}
	g.tentative = size{}
}

// emitUnusedSize emits a block for a size that no rows followed.
func (g *grouper) emitUnusedSize() {
	if g.stated.source == bare {
		g.flush()
		g.emit(&block{size: g.stated, adjacent: !g.prose})
	}
}

// sizeFor returns the size that applies to a block with that first row.
func (g *grouper) sizeFor(row *item) size {
	stated, tentative := g.stated, g.tentative
	if stated.shortName && !stated.whole() { // n, m, r and c name a side only in pairs
		stated = size{}
	}
	fits := tentative.width == row.visible && (tentative.source != sequence || row.number == 0)
	if stated.source == unsized && (fits || tentative.source == labeled || tentative.source == oneNumber) ||
		fits && (tentative.source == labeled || stated.source == named && stated.width != row.visible) {
		return tentative
	}
	return stated
}

func (g *grouper) addRow(it *item) {
	b := &g.block
	if len(b.rows) > 0 && g.texts == 1 && b.after.size.source <= mentioned && b.after.size.source != sequence {
		listed := b.size.source == named || b.last().quoted && !it.amongWords
		switch text := &b.after; {
		case listed && (b.needsRows() || g.gaps == 0) && text.hasWord && !text.resembles(it.cells):
			g.texts = 0 // a line of words may stand between the rows of a list
		case text.kind != headingItem && (b.needsRows() || !b.size.whole() && text.visible == it.cells && it.cells == b.last().cells):
			g.push(text) // any other line between two rows is a damaged row
		}
	}
	if !g.open() || !g.continues(it) {
		g.start(it)
	}
	if s := b.size; len(b.rows) == 0 && it.flat && it.kind == rowItem && s.valid() && it.cells == s.height*s.width &&
		!it.grouped() && (s.width > 1 || !it.quoted || !cell.all(it.text)) {
		row := *it // one string holds all the cells, so cut it into rows
		row.cells, row.visible = s.width, s.width
		for rest := it.span; len(b.rows) < s.height; rest = rest.from(len(row.text)) {
			row.span = rest.to(rest.cellAt(s.width))
			g.push(&row)
		}
		return
	}
	g.push(it)
}

// continues reports whether a row that comes straight after the block is part of it.
// Without a size, a wider gap and another width start another board.
func (g *grouper) continues(row *item) bool {
	b := &g.block
	switch {
	case b.complete() && row.kind != rowItem:
		return row.visible == b.size.width && strings.Contains(row.text, "X")
	case b.complete():
		return row.cells == b.size.width && (!row.amongWords || b.last().sharesLine)
	}
	return b.size.whole() || len(b.rows) < 2 || g.gaps <= b.rows[1].gaps || row.visible == b.rows[0].visible
}

func (g *grouper) start(row *item) {
	b, widthAbove := &g.block, 0
	if g.open() && !b.complete() {
		widthAbove = b.rows[0].cells
	}
	g.flush()
	g.lastTitle = g.title
	b.size, b.before, b.adjacent, b.widthAbove = g.sizeFor(row), g.text, g.sizeAt == g.texts, widthAbove
}

func (g *grouper) push(row *item) {
	b := &g.block
	if len(b.rows) <= MaxSide {
		b.rows = append(b.rows, blockRow{*row, g.gaps})
	}
	b.after.kind, g.text.kind, g.sinceRow = noItem, noItem, sinceRow{}
}
