package reader

import (
	"iter"
	"strings"
)

// A block is a part of the text that may be one board. It has rows, a size, or both.
type block struct {
	size          size
	rows          []blockRow // at most MaxSide+1 rows, including damaged ones
	before, after item       // the text next to the rows
	blankRow      span       // a line such as ",,," among or next to the rows
	above         neighbor
}

// A neighbor describes the previous block: its height and width, and how many items of text separate it from this one.
type neighbor struct{ height, width, texts int }

type blockRow struct {
	item
	gaps int // how many blank lines or ends of lists stand above it
}

func (b *block) last() *blockRow { return &b.rows[len(b.rows)-1] }

// isClear reports whether the rows are clearly a board even with no size. They are if a row has both a dot and an X, or
// if a row on a line of its own is as wide as the row before it, and has more than one cell.
func (b *block) isClear() bool {
	for i, row := range b.rows {
		matchesAbove := i > 0 && !row.sharesLine && row.cells > 1 && row.cells == b.rows[i-1].cells
		if row.kind == rowItem && (matchesAbove || row.hasBothCells()) {
			return true
		}
	}
	return false
}

// isEllipsis reports whether the block is the "..." between two lines such as "row_1" and "row_H".
func (b *block) isEllipsis() bool {
	isLoneDots := len(b.rows) == 1 && b.size.source == unsized && b.rows[0].trim(space).text == "..."
	if !isLoneDots || b.after.kind != proseItem {
		return false
	}
	above, below := b.before.text, b.after.text
	startAlike := len(above) == len(below) && len(above) > 1 && above[:2] == below[:2]
	return startAlike && above != below
}

// blocks yields the blocks of a folded text. Blocks are reused, so each is valid only until the next is yielded. A
// string in source code, as in f("X.."), normally counts as a row only if it fits a size. If lenient is set, it
// counts even with no size.
func blocks(folded string, lenient bool) iter.Seq[*block] {
	return func(yield func(*block) bool) {
		wanted := true
		g := grouper{lenient: lenient, emit: func(b *block) { wanted = wanted && yield(b) }}
		s := scanner{grouper: &g}
		for rest := (span{text: folded}); rest.text != "" && wanted; {
			var line span
			line, rest = rest.cutLine()
			for part := range parts(line) {
				s.scanLine(part, rest)
			}
		}
		g.drop(&g.stated)
		g.drop(&g.nearby)
		g.flush()
	}
}

// A grouper gathers items into blocks.
type grouper struct {
	emit    func(*block)
	lenient bool
	block   block // the latest block, which is held back because a size or a damaged row may still follow it
	unused  block // reused to emit each size that has no rows

	sinceRow
}

// sinceRow sums up what has come since the last row.
type sinceRow struct {
	// A stated size, such as "3 4" or "H = 3", applies to the next rows, however far below they are. A nearby size,
	// such as the one in "a 3x4 board", is forgotten at the next line of prose.
	stated, nearby size

	belowSize   bool // no prose has come since the last size
	text        item // the latest item that was not a row
	texts, gaps int
	blankRow    span
	closed      bool // a blank line or the end of an object has come
	explained   bool // a heading such as "Moves:" has said that the pairs of numbers below it are not sizes
	numbers     int  // how many consecutive lines have held one number each
	counting    int  // how many of those lines count up from 1, as line numbers do
	foreign     int  // how many consecutive lines have not been UTF-8
}

func (g *grouper) add(it *item) {
	switch {
	case it.kind == gapItem:
		g.gaps++
	case it.kind == breakItem:
		g.gaps, g.closed = g.gaps+1, true
		// A heading stops applying at a blank line, but not at a closing brace, whose item has the offset 0.
		g.explained = g.explained && it.at == 0
		if strings.ContainsAny(it.text, "\t,;|") {
			g.blankRow = it.span
			if g.open() {
				g.block.blankRow = it.span
			}
		}
	case g.isRow(it):
		g.addRow(it)
	case g.isCommentInList(it): // passed over, so that the rows around it stay together
	default:
		g.addText(it)
	}
}

// isCommentInList reports whether an item is a comment between the rows of a list in source code or YAML.
func (g *grouper) isCommentInList(it *item) bool {
	isComment := among(it.marker, "#/") && it.hasWord && it.run < 2 && it.size.source < bare
	if !isComment || !g.open() {
		return false
	}
	last := g.block.last()
	awaitsRows := g.wantedWidth() != 0 && g.block.size.isNamed()
	return last.sharesLine || last.marker == '-' || awaitsRows
}

// open reports whether the block can take more rows: it has at least one, and no text has come since the last.
func (g *grouper) open() bool { return len(g.block.rows) > 0 && g.texts == 0 }

// wantedWidth returns the block's width if the block is open and has fewer rows than its size
// says. Otherwise it returns 0.
func (g *grouper) wantedWidth() int {
	if b := &g.block; g.open() && b.size.whole() && len(b.rows) < b.size.height {
		return b.size.width
	}
	return 0
}

// isRow reports whether an item is a row, damaged or not. Where a size says that a row is due, text that only resembles
// a row counts too, so that the error will point at that text.
func (g *grouper) isRow(it *item) bool {
	if it.kind == damagedItem || it.kind == rowItem && !it.inCode {
		return true
	}
	continuesList := it.listed && g.open() && g.gaps == 0 && g.block.last().sharesLine
	switch width, next := g.wantedWidth(), g.sizeFor(it); {
	case continuesList:
		return true
	case it.kind == rowItem && width != 0: // a row among code can only follow another row among code
		return g.block.last().inCode
	case it.kind == rowItem:
		return g.isRowInCode(it, next)
	case width != 0: // the block is short of rows
		isWordOfThatWidth := it.kind == proseItem && it.isOneWord() && it.isAsWide(width)
		return isWordOfThatWidth || it.couldBeRow(width) || unreadable.any(it.text)
	case next.firm && g.belowSize:
		return it.couldBeRow(next.width) || unreadable.any(it.text) || it.isOtherCells(next.width)
	case next.whole() && (g.belowSize || it.listed):
		return it.isOtherCells(next.width)
	}
	return g.isSecondOddRow(it)
}

// isRowInCode reports whether cells among words, as in f("X.."), are a row. It is called when no block is waiting for
// more rows. s is the size that would apply if the cells started a new block.
func (g *grouper) isRowInCode(it *item, s size) bool {
	fitsSize := s.whole() && s.source >= labeled && s.width == it.cells
	isLoneCharacter := s.source == assigned && it.cells <= 1 // as in c == '.'
	if fitsSize && !isLoneCharacter {
		return true
	}
	b := &g.block
	isRowTooMany := g.open() && b.size.whole() && b.last().inCode && it.cells == b.size.width
	looksLikeRow := it.cells > 1 && (it.delimited || strings.Contains(it.text, "X"))
	return isRowTooMany || g.lenient && looksLikeRow
}

// isSecondOddRow reports whether a line and the one above it look like rows that are drawn with symbols, such
// as "□■□", or saved in another encoding. With no size to go by, it takes two such lines, because a single one
// cannot be told from prose.
func (g *grouper) isSecondOddRow(it *item) bool {
	if it.kind != proseItem || g.text.end()+1 != it.at {
		return false
	}
	if g.foreign < 2 {
		onlySymbols := len(it.text) > 1 && strings.Trim(it.text, string(rune(foldedSymbol))) == ""
		return onlySymbols && it.text == g.text.text
	}
	// Two kinds of cell, of two bytes each, make at most four different bytes. Prose has more.
	both, kinds := g.text.text+it.text, map[byte]bool{}
	for i := range len(both) {
		kinds[both[i]] = true
	}
	return unreadable.any(it.text) && len(kinds) <= 4 && !separator.any(both)
}

// addText takes an item that is not a row, and remembers any size in it for the rows to come.
func (g *grouper) addText(it *item) {
	previous := g.text.size
	g.text, g.texts = *it, g.texts+1
	if it.kind == rowItem {
		g.text.kind = proseItem
	}
	s := &g.text.size
	if s.firm && s.source == bare && g.explained {
		s.source, s.firm = mentioned, false
	} else if it.kind == headingItem || it.hasWord {
		opensList := among(it.trim(space).lastByte(), "[{(")
		g.explained = it.kind == headingItem && (opensList || namesOtherNumbers(it.text))
	}
	g.foreign++
	if strings.IndexByte(it.text, foldedBadByte) < 0 {
		g.foreign = 0
	}
	if s.source != oneNumber || it.sharesLine {
		g.numbers, g.counting = 0, 0
	}

	switch {
	case s.source == oneNumber:
		g.addNumber(previous, s)
	case s.isNamed():
		g.addNamed(it)
	case s.firm:
		g.drop(&g.stated)
		g.drop(&g.nearby)
		g.stated = *s
	case s.source != unsized, it.kind != headingItem, g.nearby.source == oneNumber:
		g.drop(&g.nearby)
		g.nearby = *s
	}
	g.belowSize = s.source != unsized || g.belowSize && it.kind == headingItem
	if g.texts == 1 {
		g.block.after = g.text
	}
}

// addNumber takes a line that holds a single number. In a run of such lines, the last two are the height and the width.
// Those before them may be a count of cases, or line numbers.
func (g *grouper) addNumber(previous size, s *size) {
	g.numbers++
	if g.counting+1 == g.numbers && s.height == g.numbers {
		g.counting++
	}
	isGutter := g.counting > 3                         // the line numbers of a listing, copied above it
	if g.numbers == 1 || g.numbers == 4 && !isGutter { // four numbers are two sizes, of which the first had no rows
		g.drop(&g.nearby)
	}
	pair := size{form: form{source: twoLines}, height: previous.height, width: s.height, at: previous.at}
	if g.counting == g.numbers {
		s.source, pair.source = counted, counted
	}
	switch {
	case g.numbers == 1:
		g.nearby = size{form: form{source: oneNumber}, height: s.height, at: s.at}
	case isGutter && g.numbers < g.counting+2:
		g.nearby = size{}
	default:
		g.nearby = pair
	}
}

// addNamed takes a named height, width or both, such as "H = 3". They apply to the next rows, except that in JSON or
// YAML they may apply to the rows before them, as in {"rows": ["X."], "height": 1}.
func (g *grouper) addNamed(it *item) {
	s, to := it.size, &g.stated
	lacks := func(to *size) bool {
		hasSideAlready := s.height != 0 && to.height != 0 || s.width != 0 && to.width != 0
		return (to.source == unsized || to.isNamed()) && !hasSideAlready
	}
	isKey := s.source == keyed && !s.shortName && (quote.any(it.text) || !s.whole())
	inObject := isKey && !g.closed
	if inObject && len(g.block.rows) > 0 && lacks(&g.block.size) {
		to = &g.block.size
	} else if to.firm {
		return
	} else if to.whole() {
		g.drop(to)
	}
	if !to.isNamed() {
		*to = s
	}
	if s.height != 0 {
		to.height, to.at, to.word = s.height, s.at, s.word
	}
	if s.width != 0 {
		to.width = s.width
	}
	g.drop(&g.nearby)
}

// drop forgets a size that no rows followed. If the size has both sides, it first emits a block with no rows, so that
// the missing rows can be reported.
func (g *grouper) drop(s *size) {
	if s.whole() {
		if s.firm {
			g.flush()
		}
		if s.source == counted {
			s.source = twoLines
		}
		g.unused.size = *s
		g.emit(&g.unused)
	}
	*s = size{}
}

// sizeFor returns the size that applies to a block with that first row.
func (g *grouper) sizeFor(row *item) size {
	stated, nearby := g.stated, g.nearby
	if stated.shortName && !stated.whole() {
		stated = size{}
	}
	fits := nearby.whole() && row.isAsWide(nearby.width)
	// Two numbers in a sentence count as a size only if they fit the row. They replace a stated size only if the stated
	// size does not fit the row.
	isDeliberate := nearby.source >= twoLines
	standsAlone := stated.source == unsized && (fits || isDeliberate || nearby.source == oneNumber)
	overrules := fits && (isDeliberate || stated.width != row.visible)
	if standsAlone || overrules {
		return nearby
	}
	return stated
}

func (g *grouper) addRow(row *item) {
	b := &g.block
	if !g.open() || !g.continues(row) {
		g.start(row)
	}
	s := b.size
	isFirstString := len(b.rows) == 0 && row.kind == rowItem && row.sharesLine
	holdsAllCells := isFirstString && s.valid() && row.cells == s.height*s.width && !row.isGrouped()
	if !holdsAllCells {
		g.push(row)
		return
	}
	cut := *row // each row in turn
	cut.cells, cut.visible = s.width, s.width
	for rest := row.span; len(b.rows) < s.height; rest = rest.from(len(cut.text)) {
		cut.span = rest.to(rest.cellAt(s.width))
		g.push(&cut)
	}
}

// continues reports whether a row that comes straight after the block is part of it. The row starts another board in
// two cases. Either the block has all its rows, and this row has another marker, such as "//" or ">". Or the block is
// not waiting for rows, and this row has both a different width and a larger gap above it than the previous row had.
func (g *grouper) continues(row *item) bool {
	b := &g.block
	isComplete := b.size.whole() && g.wantedWidth() == 0
	if isComplete && row.marker != b.last().marker {
		return false
	}
	isFirstGap := len(b.rows) == 1 && !b.size.whole()
	return g.wantedWidth() != 0 || isFirstGap || g.gaps <= b.last().gaps || row.visible == b.rows[0].visible
}

// start emits the current block, and begins a new one that will have row as its first row.
func (g *grouper) start(row *item) {
	b, s := &g.block, g.sizeFor(row)
	if s != g.stated {
		g.drop(&g.stated)
	}
	above := neighbor{height: len(b.rows), texts: g.texts}
	if len(b.rows) > 0 {
		above.width = b.rows[0].cells
	}
	g.flush()
	b.size, b.before, b.blankRow, b.above = s, g.text, g.blankRow, above
	g.gaps = 0
}

func (g *grouper) push(row *item) {
	b := &g.block
	if len(b.rows) <= MaxSide {
		b.rows = append(b.rows, blockRow{*row, g.gaps})
	}
	b.after.kind, g.sinceRow = noItem, sinceRow{}
}

func (g *grouper) flush() {
	if b := &g.block; len(b.rows) > 0 {
		g.emit(b)
		b.rows = b.rows[:0]
	}
}
