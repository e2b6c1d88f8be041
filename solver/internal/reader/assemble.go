package reader

import "strings"

// An assembler is the last step of Read. It puts items together as boards.
type assembler struct {
	yield         func(Board)
	folded        string
	counted, line int // line ends before an offset
	boards        int
	block         block // the rows being read, if any
	gaps          int   // since the last row

	// What has come since the last row.
	first, last item
	headed      bool
	header      header

	sized     bool   // some board had a size
	unsized   *fault // where the first board without one is
	elision   *fault // where a lone "..." was taken for prose
	lastWidth int    // of the last board, if it had no size
}

// A header is what the numbers above a board say of its size.
type header struct {
	size
	at      int
	both    bool // it has a width as well as a height
	numbers int  // how many lines with one number it is made of
}

// A block is a run of rows.
type block struct {
	header
	rows     []uint64
	firstRow item
	lastAt   int
	number   int // of the last row
	gap      int // between the first two rows

	hasEmpty bool
	uneven   int    // where rows stop lining up, or 0
	misfit   *fault // a first row as long as the stated height, not the width
	lone     *fault // what to report if no second row follows
}

func (h header) stated() bool { return h.both && !h.counting }

func (a *assembler) read(folded string) *fault {
	for it := range items(folded) {
		var f *fault
		switch it.kind {
		case gapItem:
			a.gaps++
		case ruleItem:
		case rowItem:
			f = a.addRow(it)
		default:
			f = a.addOther(it)
		}
		if f != nil {
			return f
		}
	}
	if f := a.endBlock(item{}); f != nil {
		return f
	}
	if f := a.unusedSize(); f != nil {
		return f
	}
	if !a.sized && a.elision != nil {
		if a.boards > 0 {
			return a.elision
		}
		a.add([]uint64{0}, len("..."), false, a.elision.at, a.elision.at)
	}
	return nil
}

// addOther takes an item that is neither a row nor a gap.
func (a *assembler) addOther(it item) *fault {
	owed := a.block.stated() && len(a.block.rows) < a.block.height && a.block.misfit == nil
	if it.damaged() || owed && (it.resemblesRow(a.block.width) || it.kind == proseItem && !it.heading && a.gaps == 0) ||
		a.header.stated() && it.kind == proseItem && it.resemblesRow(a.header.width) {
		return it.badCell()
	}
	if f := a.endBlock(it); f != nil {
		return f
	}
	if a.first.kind == gapItem {
		a.first = it
	}
	a.last, a.headed = it, a.headed || it.heading || it.kind != proseItem

	h := a.header
	if it.heading && it.kind == proseItem && h.numbers == 0 || it.kind == sizeItem && it.size == h.size {
		return nil
	}
	if f := a.unusedSize(); f != nil {
		return f
	}
	switch {
	case it.kind == sizeItem:
		a.header = header{size: it.size, at: it.at, both: true}
	case it.kind != numberItem:
		a.header = header{}
	case h.numbers == 0:
		a.header = header{size: size{height: it.height, counting: it.height == 1, ofWidth: it.ofWidth}, at: it.at, numbers: 1}
	default:
		previous := h.width
		if h.numbers == 1 {
			previous = h.height
		}
		s := size{height: previous, width: it.height, counting: h.counting && it.height == previous+1}
		if h.ofWidth {
			s.height, s.width = s.width, s.height
		}
		a.header = header{size: s, at: h.at, both: true, numbers: h.numbers + 1}
	}
	return nil
}

// unusedSize returns a fault if a size has been left without rows.
func (a *assembler) unusedSize() *fault {
	h := a.header
	switch {
	case !h.firm, h.height == 0 && h.width == 0 && a.boards > 0: // "0 0" ends a contest's input
		return nil
	case !validSide(h.height) || !validSide(h.width):
		return &fault{kind: BadSide, at: h.at}
	}
	return &fault{kind: MissingRows, at: h.at, want: h.height}
}

func (a *assembler) addRow(it item) *fault {
	b := &a.block
	if len(b.rows) >= 2 && !b.stated() && a.gaps > b.gap && it.cells != b.firstRow.cells {
		// A wider gap and another width start another board.
		lone := it.wrongLength(b.firstRow.cells)
		if f := a.endBlock(item{}); f != nil {
			return f
		}
		b.lone = lone
	}
	if len(b.rows) == 0 {
		if f := a.startBlock(it); f != nil {
			return f
		}
	}
	if len(b.rows) == 1 {
		b.gap = a.gaps
	}
	if f := b.check(it, a.gaps); f != nil {
		return f
	}
	b.rows, b.number, a.gaps = append(b.rows, it.marks), it.number, 0
	b.lastAt = it.at
	b.hasEmpty = b.hasEmpty || strings.Contains(it.cellsAt.text, ".")
	if b.uneven == 0 && (it.indent != b.firstRow.indent || it.spreadAt != 0) {
		b.uneven = max(it.at, it.spreadAt)
	}
	return nil
}

func (a *assembler) startBlock(it item) *fault {
	b, h := &a.block, a.header
	b.header, b.firstRow, a.header = h, it, header{}
	if h.stated() {
		if !validSide(h.height) || !validSide(h.width) {
			return &fault{kind: BadSide, at: h.at}
		}
		if it.cells != h.width && it.cells == h.height {
			b.misfit = it.wrongLength(h.width)
		}
		return nil
	}
	switch last := a.last; {
	case last.resemblesRow(it.cells) && !h.counting:
		return last.badCell()
	case last.kind == proseItem && !last.worded && !last.heading && len(numbersIn(last.text)) == 2: // "-4 5"
		return &fault{kind: BadSide, at: last.at}
	case a.lastWidth == it.cells && !a.headed: // one board with a damaged row, or two?
		if a.first.visible == it.cells {
			return a.first.badCell()
		}
		return &fault{kind: NeedsSize, at: it.at}
	}
	return nil
}

// numbersIn returns up to three numbers of s, which is enough to tell whether it has two.
func numbersIn(s string) (numbers []int) {
	for i := strings.IndexAny(s, digits); i >= 0 && len(numbers) < 3; i = strings.IndexAny(s, digits) {
		number, n := readNumber(s[i:])
		numbers, s = append(numbers, number), s[i+n:]
	}
	return numbers
}

// check returns a fault if it, after so many gaps, cannot be the block's next row.
func (b *block) check(it item, gaps int) *fault {
	first := b.firstRow
	width := first.cells
	if b.stated() && b.misfit == nil {
		width = b.width
	}
	switch {
	case b.misfit != nil && (it.cells != width || len(b.rows) == b.width):
		return b.misfit
	case b.misfit == nil && b.stated() && len(b.rows) == b.height:
		return &fault{kind: ExtraRow, at: it.at, want: b.height}
	case first.number >= 0 && it.number < 0:
		return &fault{kind: BadCell, at: first.at}
	case len(b.rows) > 0 && it.number >= 0 && (first.number < 0 || it.number <= b.number || it.number > b.number+1+gaps):
		return &fault{kind: BadCell, at: it.at}
	case it.blankAt != 0:
		return &fault{kind: BlankCell, at: it.blankAt}
	case it.cells != width:
		return it.wrongLength(width)
	case width > MaxSide || len(b.rows) == MaxSide:
		return &fault{kind: BadSide, at: it.at}
	case b.stated():
		return nil
	case it.skipped != first.skipped:
		return &fault{kind: BlankCell, at: it.cellsAt.at}
	case it.grouped || len(b.rows) > 0 && (gaps != b.gap || it.titled):
		return &fault{kind: NeedsSize, at: it.at}
	}
	return nil
}

// wrongLength returns the fault for a row that should have want cells. It
// points at the first cell too many, or else just past the row.
func (it item) wrongLength(want int) *fault {
	f := &fault{kind: RowLength, at: it.cellsAt.end(), got: it.cells, want: want}
	for i, count := 0, 0; i < len(it.cellsAt.text) && count <= want; i++ {
		if isCell(it.cellsAt.text[i]) {
			if count++; count > want {
				f.at = it.cellsAt.at + i
			}
		}
	}
	return f
}

// endBlock makes a board of the rows so far. next is the item that ended them.
func (a *assembler) endBlock(next item) *fault {
	b := &a.block
	if len(b.rows) == 0 {
		return nil
	}
	height, width, at := len(b.rows), b.firstRow.cells, b.firstRow.at
	sized := b.height == height && b.width == width
	if !sized {
		if f := b.checkUnsized(a.last, next); f != nil {
			return f
		}
	}
	a.lastWidth = 0
	switch needsSize := (&fault{kind: NeedsSize, at: at}); {
	case sized:
		a.sized = true
		a.add(b.rows, width, true, at, b.lastAt)
	case height == 1 && b.firstRow.text == "..." && a.last.kind == proseItem:
		a.elision = needsSize
	default:
		if a.lastWidth = width; a.unsized == nil {
			a.unsized = needsSize
		}
		a.add(b.rows, width, false, at, b.lastAt)
	}
	if a.sized && a.unsized != nil { // such rows may have strayed from a board that has a size
		return a.unsized
	}
	*b = block{rows: b.rows[:0]}
	a.first, a.last, a.headed = item{}, item{}, false
	return nil
}

// checkUnsized returns a fault unless the block, which matches no stated
// size, is surely one whole board.
func (b *block) checkUnsized(previous, next item) *fault {
	height, mentioned := len(b.rows), numbersIn(previous.text)
	switch {
	case b.misfit != nil && height == b.width:
		return &fault{kind: SwappedSize, at: b.at}
	case b.misfit != nil:
		return b.misfit
	case b.stated():
		return &fault{kind: MissingRows, at: b.at, got: height, want: b.height}
	case next.resemblesRow(b.firstRow.cells):
		return next.badCell()
	case height == 1 && b.lone != nil:
		return b.lone
	case height == 1 && b.number >= 0:
		return &fault{kind: BadCell, at: b.firstRow.at}
	case b.numbers == 1 && b.height != 1 && b.height != height, // half a size
		b.numbers > 1 && b.numbers < height, // too few to be line numbers
		b.numbers == 0 && b.counting && b.firstRow.cells != 3:
		return &fault{kind: NeedsSize, at: b.at}
	case !b.hasEmpty && b.uneven != 0: // spaces may stand for empty cells
		return &fault{kind: BlankCell, at: b.uneven}
	case !b.hasEmpty && b.firstRow.tabular: // and so may blank rows and columns of a spreadsheet
		return &fault{kind: NeedsSize, at: b.firstRow.at}
	case len(mentioned) == 2 && mentioned[1] == b.firstRow.cells && mentioned[0] != height: // "The board is 4 by 5:"
		return &fault{kind: NeedsSize, at: previous.at}
	}
	return nil
}

func (a *assembler) add(rows []uint64, width int, sized bool, first, last int) {
	a.boards++
	a.yield(Board{rows, width, sized, a.lineOf(first), a.lineOf(last)})
}

// lineOf returns the line of an offset. Offsets must not decrease.
func (a *assembler) lineOf(at int) int {
	a.line += strings.Count(a.folded[a.counted:at], "\n")
	a.counted = at
	return a.line + 1
}
