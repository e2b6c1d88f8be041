// Package reader finds boards in text, for solver.Read. It keeps two rules:
//
//  1. Every line that holds a size or resembles a row ends up in a board or in
//     an error, unless it is plainly prose.
//  2. Rows with no size are read only when all are written alike and nothing
//     beside them could be another row.
//
// Text passes through these stages, a file each:
//
//	fold    characters to ASCII
//	line    a line to its parts, without markup and comments
//	scan    a part to items: rows, and the text between them
//	group   items to blocks: rows with their size and their neighbors
//	check   a block to a board or a fault
package reader

import (
	"iter"
	"strings"
	"sync"
)

// MaxSide is the limit of a board's side, in cells.
const MaxSide = 64

// A Kind is the cause of an Error. Package solver says what each means.
type Kind int

const (
	NoBoard Kind = iota + 1
	TooLong
	BadSide
	BadCell
	BlankCell
	RowLength
	MissingRows
	ExtraRow
	SwappedSize
	NeedsSize
	NotUTF8
	DoubtfulRow
	OnlyMarks
)

// An Error has the fields of a solver.ParseError.
type Error struct {
	Kind         Kind
	Line, Column int
	Char         rune
	Got, Want    int
}

// A survey holds the ways in which the sizes and rows of a text's boards are written.
type survey struct {
	forms  map[form]bool
	styles map[style]bool
}

func newSurvey(folded string) survey {
	s := survey{map[form]bool{}, map[style]bool{}}
	for b := range blocks(folded, false) {
		if check(b).kind == 0 && b.size.whole() {
			s.forms[b.size.form], s.styles[b.rows[0].style()] = true, true
		}
	}
	return s
}

// isProse reports whether a block is plainly prose or code, and can be passed over. A doubtful size or row that
// is written in the same way as those of the text's real boards may be a damaged case, and so is not prose.
func isProse(b *block, lenient bool, boards func() survey) bool {
	switch s := b.size; {
	case len(b.rows) > 0:
		isUnlikeBoards := func() bool { return len(boards().styles) > 0 && !boards().styles[b.rows[0].style()] }
		return hasDoubtfulRows(b) && isUnlikeBoards() || b.isEllipsis()
	case lenient:
		return s.source < labeled
	case s.height == 0 && s.width == 0: // some judges end their input with "0 0"
		return true
	default:
		return !s.firm && (s.source == mentioned || !boards().forms[s.form])
	}
}

// hasDoubtfulRows reports whether neither its rows nor a size show that a block is meant as a board.
func hasDoubtfulRows(b *block) bool {
	if b.size.source >= twoLines || b.size.firm || b.isClear() {
		return false
	}
	return b.size.source <= oneNumber || check(b).kind != 0
}

// A Case is a board of the text, or what was meant as one.
type Case struct {
	Rows                []uint64 // for each, a bit for every marked cell; none if the case is damaged
	Width               int
	Guessed             bool // no size confirms the rows
	FirstLine, LastLine int  // of the rows, set only if Guessed

	block  *block
	fault  fault
	cursor cursor
}

// Cases yields the cases of a text with '\n' line ends, and at least one. Each is valid until the next.
func Cases(text string) iter.Seq[*Case] {
	return func(yield func(*Case) bool) {
		folded := fold(text)
		boards := sync.OnceValue(func() survey { return newSurvey(folded) }) // a second pass, which most texts never need
		c := &Case{cursor: cursor{text: text}}
		line, counted := 1, 0
		lineOf := func(row *blockRow) int {
			line, counted = line+strings.Count(folded[counted:row.at], "\n"), row.at
			return line
		}
		// What may be code is read only if the text has nothing else.
		for _, lenient := range []bool{false, true} {
			for b := range blocks(folded, lenient) {
				if isProse(b, lenient, boards) {
					continue
				}
				c.take(b, boards)
				if c.Guessed && len(c.Rows) > 0 {
					c.FirstLine, c.LastLine = lineOf(&b.rows[0]), lineOf(b.last())
				}
				if !yield(c) {
					return
				}
			}
			if c.block != nil {
				return
			}
		}
		c.fault = fault{kind: NoBoard}
		if at := unreadable.index(folded); at < len(folded) {
			c.fault = fault{kind: NotUTF8, at: at}
		}
		yield(c)
	}
}

// take makes c the case of a block.
func (c *Case) take(b *block, boards func() survey) {
	c.block, c.fault, c.Rows = b, check(b), c.Rows[:0]
	c.Guessed = !b.size.whole()
	if c.fault.kind != 0 {
		return
	}
	// Beside boards with sizes, a line such as "....." may be a divider, or a case that has lost its size.
	first := &b.rows[0]
	mayBeDivider := c.Guessed && len(b.rows) == 1 && !first.hasBothCells()
	if mayBeDivider && len(boards().forms) > 0 {
		c.fault = fault{kind: NeedsSize, at: first.skip(separator).at}
		return
	}
	c.Width = b.rows[0].cells
	for i := range b.rows {
		c.Rows = append(c.Rows, marks(b.rows[i].text))
	}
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

// Err returns why a case has no rows. It takes time in proportion to the text before it.
func (c *Case) Err() Error {
	e := Error{Kind: c.fault.kind, Got: c.fault.got, Want: c.fault.want}
	if e.Kind != NoBoard {
		e.Line, e.Column, e.Char = locate(c.cursor.text, c.fault.at)
	}
	return e
}

// Place returns where a case that has rows starts and ends in the text, and the offset of each cell.
// The case starts at its size, unless that is named, as in "H = 3", and so may be far from the rows.
func (c *Case) Place() (start, end int, cells []int) {
	b := c.block
	first := b.rows[0].until(cell).end()
	if b.size.whole() && !b.size.isNamed() {
		first = b.size.at
	}
	start = c.cursor.seek(first)
	for _, row := range b.rows {
		for i := range len(row.text) {
			if cell.has(row.text[i]) {
				cells = append(cells, c.cursor.seek(row.at+i))
			}
		}
	}
	return start, c.cursor.end(), cells
}
