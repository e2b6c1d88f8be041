// Package reader finds boards in text, for solver.Read. It follows two rules:
//
//  1. Every line that holds a size or resembles a row ends up in a board or in
//     an error, unless it is plainly prose.
//  2. Rows with no size are accepted only if they are all written in the same
//     way, and nothing next to them could be another row.
//
// The text passes through these stages, each of which has its own file:
//
//	fold    rewrites each character as ASCII, or as one byte that stands for its kind
//	line    splits a line into parts, and strips markup and comments
//	scan    turns each part into items, which are rows and the text between them
//	group   gathers the items into blocks, each with its rows, its size and the text next to it
//	check   decides whether a block is a board, or what is wrong with it
package reader

import (
	"iter"
	"strings"
	"sync"
)

// MaxSide is the limit of a board's side, in cells.
const MaxSide = 64

// A Kind is the cause of an Error. The constants of solver.ErrorKind say what each kind means.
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

// A survey records how the sizes and rows are written in those boards of a text that have a size and no fault.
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

// isProse reports whether a block is plainly prose or code, and can be skipped. If a doubtful size or row is written in
// the same way as in the text's real boards, it may belong to a damaged board, and so it does not count as prose.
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

// hasDoubtfulRows reports whether a block may not be meant as a board at all, because its rows are not clearly a
// board's and it has no convincing size.
func hasDoubtfulRows(b *block) bool {
	if b.size.source >= twoLines || b.size.firm || b.isClear() {
		return false
	}
	return b.size.source <= oneNumber || check(b).kind != 0
}

// A Case is a board in the text, or something that was meant as a board but is damaged.
type Case struct {
	Rows                []uint64 // a mask of the marked cells for each row; empty if the case is damaged
	Width               int
	Guessed             bool // the rows came without a height and width
	FirstLine, LastLine int  // the lines of the first and last rows; set only if Guessed

	block  *block
	fault  fault
	cursor cursor
}

// Cases yields the cases of a text that has '\n' line ends. If the text has none, it yields one damaged case that says
// why. The Case is reused, so it is valid only until the next one is yielded.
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
		// The lenient pass also takes strings in source code as rows. It runs only if the first pass finds no case.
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

// take fills in c with the block's board, or with the reason why the block is not a board.
func (c *Case) take(b *block, boards func() survey) {
	c.block, c.fault, c.Rows = b, check(b), c.Rows[:0]
	c.Guessed = !b.size.whole()
	if c.fault.kind != 0 {
		return
	}
	// If other boards in the text have sizes, a lone line such as "....." is ambiguous. It may be a divider, or a
	// board that has lost its size.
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

// Err returns the error of a damaged case. It takes time in proportion to the length of the text before the error.
func (c *Case) Err() Error {
	e := Error{Kind: c.fault.kind, Got: c.fault.got, Want: c.fault.want}
	if e.Kind != NoBoard {
		e.Line, e.Column, e.Char = locate(c.cursor.text, c.fault.at)
	}
	return e
}

// Place returns the offsets in the text of the start and end of an undamaged case, and of each of its cells. The
// case starts at its size. If it has none, or has a named size such as "H = 3", which may be far from the rows, it
// starts at its first cell.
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
