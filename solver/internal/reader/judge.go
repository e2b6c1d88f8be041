package reader

import (
	"cmp"
	"slices"
	"strings"
)

// A verdict is a block as a board, or else its fault.
type verdict struct {
	Board
	fault   fault
	rank    rank
	minRank rank // blocks below this rank are ignored, anywhere in the text
}

// A fault is an Error whose place is still an offset into the folded text.
type fault struct {
	kind      Kind
	at        int
	got, want int
}

// A rank says how surely a block was meant as a board. If the text has a board
// with a size, blocks of a lower rank are taken for the prose or code around it.
type rank uint8

const (
	rankProse rank = iota // cells that prose or code could hold
	rankCode              // such cells below a size that code states
	rankCase              // rows that fit their size, or are clearly a board
)

// judge returns a block's verdict. It stores the board's rows in masks.
func judge(b *block, masks []uint64) verdict {
	if len(b.rows) == 0 {
		return judgeRowless(b)
	}
	if s := b.size; s.source == sequence && s.height != len(b.rows) {
		b.size = size{}
	}
	v := verdict{rank: b.rank(), fault: checkRows(b)}
	sized := b.size.whole()
	if v.fault.kind == 0 && !sized {
		v.fault = checkGuess(b)
	}
	if v.fault.kind != 0 {
		return v
	}
	for i := range b.rows {
		masks = append(masks, marks(b.rows[i].text))
	}
	v.Board = Board{Rows: masks, Width: b.rows[0].cells, Guessed: !sized}
	if sized {
		v.minRank = v.rank
		if b.size.source == named {
			v.rank, v.minRank = rankCase, rankCode
		}
	}
	return v
}

func marks(row string) (mask uint64) {
	for i := len(row) - 1; i >= 0; i-- {
		if row[i] == '.' {
			mask <<= 1
		} else if cell.has(row[i]) {
			mask = mask<<1 | 1
		}
	}
	return mask
}

func judgeRowless(b *block) verdict {
	s := b.size
	v := verdict{fault: fault{kind: MissingRows, at: s.at, want: s.height}}
	if !s.valid() {
		v.fault = fault{kind: BadSide, at: s.at}
	}
	if b.adjacent && s.height+s.width > 0 { // an error, unless it is "0 0" or stands in prose
		v.rank = rankCase
	}
	return v
}

func (b *block) rank() rank {
	s, first := b.size, &b.rows[0]
	fits := s.whole() && s.width == first.visible
	switch {
	case (s.source == bare || s.source == labeled) && b.adjacent:
		return rankCase
	case fits && first.kind == rowItem && (s.source != mentioned || !first.quoted):
		return rankCase
	case !first.quoted && clearlyBoard(b.rows):
		return rankCase
	case s.whole():
		return rankCode
	}
	return rankProse
}

// clearlyBoard reports whether there are both kinds of cell, or two like rows on lines of their own.
func clearlyBoard(rows []blockRow) bool {
	good, marked, empty := 0, false, false
	for i := range rows {
		if row := &rows[i]; row.kind == rowItem && row.visible == rows[0].visible && row.cells > 1 {
			good, marked, empty = good+1, marked || strings.ContainsAny(row.text, "Xx"), empty || strings.Contains(row.text, ".")
		}
	}
	if rows[0].amongWords {
		return good > 1 && marked
	}
	return good > 1 || marked && empty
}

// checkRows returns a fault unless the rows agree with each other and with the sides that are given.
func checkRows(b *block) fault {
	s, first := b.size, &b.rows[0]
	if s.source == oneNumber {
		s = size{}
	}
	if s.whole() && !s.valid() {
		return fault{kind: BadSide, at: s.at}
	}
	if s.height != s.width && len(b.rows) == s.width &&
		!slices.ContainsFunc(b.rows, func(row blockRow) bool { return row.kind != rowItem || row.cells != s.height }) {
		return fault{kind: SwappedSize, at: s.at}
	}
	short := len(b.rows) < s.height
	if (short && !b.adjacent || !s.whole()) && first.kind == rowItem && b.before.resembles(first.cells) {
		return badCell(&b.before)
	}
	width := cmp.Or(s.width, first.cells)
	for i := range b.rows {
		row := &b.rows[i]
		at := row.skip(separator).at
		switch {
		case row.kind != rowItem:
			return badCell(&row.item)
		case i > 0 && i == s.height:
			return fault{kind: ExtraRow, at: at, want: s.height}
		case first.number != 0 && row.number == 0: // the digit is a damaged cell
			return fault{kind: BadCell, at: first.start}
		case i > 0 && row.number != 0 && (first.number == 0 || row.number <= b.rows[i-1].number):
			return fault{kind: BadCell, at: row.start}
		case blankCell(row.span) != 0:
			return fault{kind: BlankCell, at: blankCell(row.span)}
		case row.cells != width:
			return rowLength(&row.item, width)
		case width > MaxSide || i == MaxSide:
			return fault{kind: BadSide, at: at}
		}
	}
	switch {
	case (short || !s.whole()) && b.after.resembles(width):
		return badCell(&b.after)
	case short:
		return fault{kind: MissingRows, at: s.at, got: len(b.rows), want: s.height}
	}
	return fault{}
}

// checkGuess returns a fault if rows without a size can be read in another way:
// blanks may stand for cells, or the rows are unevenly spaced, grouped or titled.
func checkGuess(b *block) fault {
	first := &b.rows[0]
	onlyMarks := !slices.ContainsFunc(b.rows, func(row blockRow) bool { return strings.Contains(row.text, ".") })
	indent := func(row *blockRow) string { return row.text[:separator.prefix(row.text)] }
	commas := func(s string) int { return strings.Count(s, ",") + strings.Count(s, ";") }
	for i := range b.rows {
		row := &b.rows[i]
		cells := row.trim(separator)
		doubleSpace := strings.Index(cells.text, "  ")
		switch {
		case commas(indent(row)) != commas(indent(first)) || onlyMarks && len(indent(row)) != len(indent(first)):
			return fault{kind: BlankCell, at: cells.at}
		case onlyMarks && doubleSpace >= 0:
			return fault{kind: BlankCell, at: cells.at + doubleSpace + 1}
		case row.grouped() || i > 0 && (row.afterLabel || row.gaps != b.rows[1].gaps || row.number > b.rows[i-1].number+1+row.gaps):
			return fault{kind: NeedsSize, at: cells.at}
		}
	}
	switch {
	case onlyMarks && !first.sharesLine && strings.ContainsAny(first.text, "\t,;|") && !quote.any(first.text):
		return fault{kind: NeedsSize, at: first.skip(separator).at}
	case b.size.source == oneNumber && b.size.height != 1 && b.size.height != len(b.rows):
		return fault{kind: NeedsSize, at: b.size.at}
	case len(b.rows) == 1 && b.widthAbove != 0:
		return rowLength(&first.item, b.widthAbove)
	case len(b.rows) == 1 && first.number != 0 && b.before.kind != headingItem && (b.before.kind == noItem || b.before.size.source != sequence):
		return fault{kind: BadCell, at: first.start}
	}
	return fault{}
}

// blankCell returns where a second comma or tab stands between two cells of a row, or 0.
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

// rowLength points at the first cell too many, or else just past the row.
func rowLength(row *item, want int) fault {
	return fault{kind: RowLength, at: row.at + row.cellAt(want), got: row.cells, want: want}
}

// badCell points at the first character of a damaged row that is no cell.
func badCell(it *item) fault {
	row := it.skip(separator)
	// Leading digits may number the row, so blame them only if nothing else is wrong.
	if rest := row.skip(digit); it.cells > 0 && rest.text != "" && among(rest.text[0], " \t,:") {
		row = rest.from(1)
	}
	if bad := row.skip(cell | separator | quote); bad.text != "" {
		return fault{kind: BadCell, at: bad.at}
	}
	return fault{kind: BadCell, at: it.skip(separator).at}
}
