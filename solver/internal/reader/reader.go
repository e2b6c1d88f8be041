// Package reader finds the rows of boards in text, for solver.Read.
//
// Text passes through these stages, a file each. [verdicts] connects them.
//
//	fold    any encoding to ASCII
//	plain   the judge's form, by a grammar; such a case skips to group
//	lines   other text to lines, without comments and markup
//	pieces  a line to what stands between its quotes, brackets and slashes
//	scan    pieces to items: rows, sizes and other text
//	group   items to blocks: rows with their size and their neighbors
//	judge   a block to a board, a guess or a fault
//
// The heuristics are frozen: a new one would change what released inputs mean.
// rules_test.go lists them, each with texts that need it.
package reader

import "strings"

// The limits of a board's side, in cells, and of a text, in bytes.
const (
	MaxSide = 64
	MaxText = 16 << 20
)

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
)

// An Error has the fields of a solver.ParseError.
type Error struct {
	Kind         Kind
	Line, Column int
	Char         rune
	Got, Want    int
}

// A Board is a board as the text gave it.
type Board struct {
	Rows                []uint64 // a mask of marks for each; valid only during the call
	Width               int
	Guessed             bool // no size confirms the rows
	FirstLine, LastLine int  // of a guess
}

// A Result holds a text's boards. The counts let the caller allocate exactly enough.
type Result struct {
	Boards, Guesses int
	Each            func(func(Board))
}

// Read returns the boards in text, of which there is at least one.
func Read(text []byte) (Result, *Error) {
	if len(text) > MaxText {
		return Result{}, &Error{Kind: TooLong}
	}
	folded := fold(text)

	// Which blocks are ignored depends on the surest board, which may come last.
	// So there is a tally for each rank that may turn out to be the lowest kept.
	var tallies [rankCase + 1]struct {
		Result
		fault fault
	}
	kept := make(record, 0, min(len(folded)/2, maxRecord+2+MaxSide))
	least := rankProse
	verdicts(folded, func(v *verdict) {
		least = max(least, v.minRank)
		for i := range v.rank + 1 {
			if t := &tallies[i]; t.fault.kind == 0 {
				t.fault = v.fault
				t.Boards++
				if v.Guessed {
					t.Guesses++
				}
			}
		}
		kept.add(v)
	})

	t := tallies[least]
	if t.fault.kind != 0 {
		return Result{}, locate(text, t.fault)
	}
	if t.Boards == 0 {
		return Result{}, &Error{Kind: NoBoard}
	}
	t.Each = func(yield func(Board)) {
		counts := func(v *verdict) {
			if v.rank >= least {
				yield(v.Board)
			}
		}
		if kept.full() {
			verdicts(folded, counts)
		} else {
			kept.replay(counts)
		}
	}
	return t.Result, nil
}

// A record holds verdicts: for each, a word for its size, one for its lines, and its rows.
type record []uint64

// maxRecord is the most words that are kept from the first reading. A text
// with more is read again, which takes less memory than a list that grows.
const maxRecord = 1 << 20

func (r record) full() bool { return len(r) >= maxRecord }

func (r *record) add(v *verdict) {
	if !r.full() {
		*r = append(*r, uint64(len(v.Rows)<<16|v.Width<<8|int(v.rank)), uint64(v.FirstLine)<<32|uint64(v.LastLine))
		*r = append(*r, v.Rows...)
	}
}

func (r record) replay(yield func(*verdict)) {
	var v verdict
	for len(r) > 0 {
		end := 2 + r[0]>>16
		v.rank, v.Width, v.Rows = rank(r[0]), int(uint8(r[0]>>8)), r[2:end]
		v.Guessed, v.FirstLine, v.LastLine = r[1] != 0, int(r[1]>>32), int(uint32(r[1]))
		yield(&v)
		r = r[end:]
	}
}

// verdicts runs the stages, and yields a verdict for each block of the folded text.
func verdicts(folded string, yield func(*verdict)) {
	line, sequence := 1, 0
	lineOf := func(at int) int {
		line, sequence = line+strings.Count(folded[sequence:at], "\n"), at
		return line
	}
	var v verdict
	var masks [MaxSide]uint64
	g := grouper{emit: func(b *block) {
		v = judge(b, masks[:0])
		if v.Guessed {
			v.FirstLine, v.LastLine = lineOf(b.rows[0].at), lineOf(b.last().at)
		}
		yield(&v)
	}}
	s := scanner{emit: g.add}
	var plain []item
	for rest := (span{text: folded}); rest.text != ""; {
		var whole span
		whole, rest = rest.cutLine()
		plain, rest = plainCase(whole, rest, plain[:0])
		if len(plain) > 0 {
			for i := range plain {
				g.add(&plain[i])
			}
			continue
		}
		for line := range lines(whole) {
			s.scanLine(line)
		}
	}
	g.end()
}
