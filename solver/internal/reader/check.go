package reader

import (
	"cmp"
	"slices"
	"strings"
)

// A fault is an Error whose place is still an offset into the folded text.
type fault struct {
	kind      Kind
	at        int
	got, want int
}

// check returns the block's fault, or the zero fault if it is a board.
func check(b *block) fault {
	// Two lines that read "1" and "2" are a size only if the rows fit it. Otherwise they are line numbers.
	if b.size.source == counted && b.size.height != len(b.rows) {
		b.size = size{}
	} else if b.size.source == counted {
		b.size.source = twoLines
	}
	if f := checkRows(b); f.kind != 0 || b.size.whole() {
		return f
	}
	return cmp.Or(checkNeighbors(b), checkAlike(b))
}

// checkRows returns a fault unless the rows agree with each other and with the sides that are given.
func checkRows(b *block) fault {
	s := b.size
	if s.source == oneNumber {
		s = size{}
	}
	if s.whole() && !s.valid() {
		return fault{kind: BadSide, at: s.at}
	}
	if s.height != s.width && b.measures(s.width, s.height) {
		return fault{kind: SwappedSize, at: s.at}
	}
	if b.followsTextInItsList() {
		return blame(BadCell, &b.before)
	}
	for i := range b.rows {
		row, first := &b.rows[i], &b.rows[0]
		at, width := row.skip(separator).at, cmp.Or(s.width, first.cells)
		isNumbered, firstIsNumbered := row.number.text != "", first.number.text != ""
		switch {
		case row.kind != rowItem:
			return blame(BadCell, &row.item)
		case i > 0 && i == s.height:
			return fault{kind: ExtraRow, at: at, want: s.height}
		case firstIsNumbered && !isNumbered: // what looked like the first row's number is a mistyped cell
			return fault{kind: BadCell, at: first.number.at}
		case i > 0 && isNumbered && (!firstIsNumbered || row.index() <= b.rows[i-1].index()):
			return fault{kind: BadCell, at: row.number.at}
		case blankCell(row.span) != 0:
			return fault{kind: BlankCell, at: blankCell(row.span)}
		case row.cells != width:
			return rowLength(&row.item, width)
		case width > MaxSide || i == MaxSide:
			return fault{kind: BadSide, at: at}
		}
	}
	if len(b.rows) < s.height {
		return fault{kind: MissingRows, at: s.at, got: len(b.rows), want: s.height}
	}
	return fault{}
}

// measures reports whether the block has that many rows, all undamaged and of that width.
func (b *block) measures(height, width int) bool {
	differs := func(row blockRow) bool { return row.kind != rowItem || row.cells != width }
	return len(b.rows) == height && !slices.ContainsFunc(b.rows, differs)
}

// followsTextInItsList reports whether the first row comes straight after an entry of the same list that is not a row,
// as "X.." does in ["###", "X.."].
func (b *block) followsTextInItsList() bool {
	if len(b.rows) == 0 {
		return false
	}
	first := &b.rows[0]
	return b.before.listed && first.listed && b.before.end()+len(first.lead) == first.at
}

// index returns the number of a numbered row, or 0.
func (it *item) index() int {
	n, _ := readNumber(it.number.text)
	return n
}

// checkNeighbors checks a block that has no size. It returns a fault if anything next to the
// rows could be one more row.
func checkNeighbors(b *block) fault {
	first, above := &b.rows[0], b.above
	isLone := len(b.rows) == 1
	oneNumberDisagrees := b.size.source == oneNumber && b.size.height != 1 && b.size.height != len(b.rows)
	switch {
	case b.before.couldBeRow(first.cells), b.mayContinueAbove():
		return blame(DoubtfulRow, &b.before)
	case b.after.couldBeRow(first.cells):
		return blame(DoubtfulRow, &b.after)
	case strings.ContainsAny(b.blankRow.text, strings.Trim(first.betweenCells(), " ")):
		// A line such as ",,," has only the rows' separator, so it is probably a spreadsheet's row of blank cells.
		return fault{kind: BlankCell, at: b.blankRow.at}
	case isLone && above.height > 0 && above.texts == 0: // probably a mistyped row of the board above
		return rowLength(&first.item, above.width)
	case isLone && first.number.text != "" && b.before.kind != headingItem: // the 1 of "1 X ." may be a cell
		return fault{kind: BadCell, at: first.number.at}
	case oneNumberDisagrees: // the lone number above the rows is neither their height nor a case count of 1
		return fault{kind: NeedsSize, at: b.size.at}
	}
	return fault{}
}

// mayContinueAbove reports whether the block and the one above may be a single board, in which the one line of
// text between them is a damaged row. If that line has several words and both blocks have several rows, they
// are taken to be two boards.
func (b *block) mayContinueAbove() bool {
	oneLineBetween := b.above.texts == 1 && b.before.kind == proseItem && b.before.size.source == unsized
	if !oneLineBetween || b.above.width != b.rows[0].cells {
		return false
	}
	return b.before.isOneWord() || len(b.rows) == 1 || b.above.height == 1
}

// checkAlike checks a block that has no size. It returns a fault if the rows are not all written in the same way, or if
// a blank in them may stand for a cell.
func checkAlike(b *block) fault {
	first, second := &b.rows[0], &b.rows[min(1, len(b.rows)-1)]
	onlyMarks := !slices.ContainsFunc(b.rows, func(row blockRow) bool { return strings.Contains(row.text, ".") })
	between := strings.Trim(first.betweenCells(), " ")
	for i := range b.rows {
		row := &b.rows[i]
		indent := row.to(separator.prefix(row.text))
		startsWithBlankCell := between != "|" && between != "" && strings.Contains(indent.text, between)
		switch {
		case startsWithBlankCell:
			return fault{kind: BlankCell, at: indent.end()}
		case onlyMarks && separator.any(row.text) && !quote.any(row.text):
			return fault{kind: OnlyMarks, at: indent.end()}
		case row.isGrouped(), row.marker != first.marker, !sameSeparators(row, first):
			return fault{kind: NeedsSize, at: indent.end()}
		case i == 0:
		case row.gaps != second.gaps, skipsNumber(&b.rows[i-1], row), hasOwnTitle(row, first):
			return fault{kind: NeedsSize, at: indent.end()}
		}
	}
	return fault{}
}

// sameSeparators reports whether two rows have the same thing between their cells. How many spaces does not matter.
func sameSeparators(a, b *blockRow) bool {
	inA, inB := a.betweenCells(), b.betweenCells()
	return strings.Trim(inA, " ") == strings.Trim(inB, " ") && (inA == "") == (inB == "")
}

// skipsNumber reports whether a numbered row is missing between two others. Blank lines may be numbered too.
func skipsNumber(above, row *blockRow) bool { return row.index() > above.index()+1+row.gaps }

// hasOwnTitle reports whether words before a row, as in "Case 2: X.", suggest that it starts another board.
func hasOwnTitle(row, first *blockRow) bool {
	return letter.any(row.lead) && (strings.Contains(row.lead, ":") || letter.only(row.lead) != letter.only(first.lead))
}

// betweenCells returns what stands between the first two cells of a row.
func (it *item) betweenCells() string {
	if it.cells < 2 {
		return ""
	}
	return strings.Trim(it.text[it.cellAt(0)+1:it.cellAt(1)], `"'`)
}

// blankCell finds a cell that was left blank, as in "X,,.". It returns the offset of the second of the two separators,
// or 0 if there is no such cell. Spaces do not count as separators here.
func blankCell(row span) int {
	row, afterSeparator := row.trim(separator), false
	for i := range len(row.text) {
		switch c := row.text[i]; {
		case c == ' ':
		case separator.has(c) && afterSeparator:
			return row.at + i
		default:
			afterSeparator = separator.has(c)
		}
	}
	return 0
}

// rowLength returns the fault of a row with the wrong width. The fault points at the first extra cell of a long row, or
// just past the last cell of a short one.
func rowLength(row *item, want int) fault {
	return fault{kind: RowLength, at: row.at + row.cellAt(want), got: row.cells, want: want}
}

// blame returns a fault that points at the first character of a damaged row that is not a cell.
func blame(kind Kind, it *item) fault {
	if unreadable.any(it.text) {
		return fault{kind: NotUTF8, at: it.until(unreadable).end()}
	}
	if bad := it.skip(cell | separator | quote); bad.text != "" {
		return fault{kind: kind, at: bad.at}
	}
	if kind == DoubtfulRow { // every character is a cell, so the doubt is only whether it belongs to the board
		kind = NeedsSize
	}
	return fault{kind: kind, at: it.skip(separator).at}
}
