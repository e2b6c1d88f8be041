package solver

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"wallgame/solver/internal/reader"
)

// MaxText is the most bytes that [Parse] reads.
const MaxText = 16 << 20

// Parse returns the boards in text, of which there is at least one, or else a
// [*ParseError]. It takes time in proportion to the length of the text.
//
// The plain form is the judge's, as [Board.String] writes it. Parse also reads
// what people paste: UTF-16, either case, separators between cells, a
// size written in another way or left out, and the prose or source code around
// a board. Rows that no size confirms are a guess, which [Read] discloses and
// Parse does not.
func Parse(text []byte) ([]Board, error) {
	boards, _, err := Read(text)
	return boards, err
}

// Read is like [Parse], and also returns a [Guess] for each board that no size
// confirms, in the order of the boards. Show them to the user.
func Read(text []byte) ([]Board, []Guess, error) {
	if len(text) > MaxText {
		return nil, nil, &ParseError{Kind: TooLong}
	}
	// Growing slices of millions of boards and guesses would need twice their memory, so they wait in less.
	var packed []byte      // the height, width and marks of each board
	var guessed [][3]int32 // the board, first line and last line of each guess
	count := 0
	for c := range reader.Cases(Text(text)) {
		if len(c.Rows) == 0 {
			e := c.Err()
			return nil, nil, &ParseError{ErrorKind(e.Kind), e.Line, e.Column, e.Char, e.Got, e.Want}
		}
		if c.Guessed {
			guessed = append(guessed, [3]int32{int32(count), int32(c.FirstLine), int32(c.LastLine)})
		}
		packed = appendBoard(packed, c.Rows, c.Width)
		count++
	}
	guesses := slices.Grow([]Guess(nil), len(guessed))
	for _, g := range guessed {
		guesses = append(guesses, Guess{int(g[0]), int(g[1]), int(g[2]), NoSize})
	}
	boards := make([]Board, count)
	for i := range boards {
		size := Board{string(packed[:sizeBytes])}
		end := sizeBytes + size.Height()*size.rowBytes()
		boards[i], packed = Board{string(packed[:end])}, packed[end:]
	}
	return boards, guesses, nil
}

// Text returns a file's content as [Read] sees it and a text area would hold
// it: with \n line ends and no byte-order mark. The content is UTF-8, or UTF-16
// with such a mark; bytes that are neither become U+FFFD.
func Text(content []byte) string {
	if !utf8.Valid(content) {
		// The decoders replace what they cannot read, so there is no error.
		decoder := transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8.NewDecoder())
		content, _, _ = transform.Append(decoder, make([]byte, 0, len(content)), content)
	}
	text := string(content)
	for _, end := range []string{"\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, end, "\n") // unlike a Replacer, it copies only a text that changes
	}
	return strings.ReplaceAll(text, "\ufeff", "")
}

// A Place says where a case stands in a text, in bytes from its start.
type Place struct {
	Board      Board // the zero Board if the case is damaged; the other fields are then zero too
	Start, End int   // from its size, unless that is named as in JSON, to the end of its last cell
	Cells      []int // in reading order; the three cells of "…" share an offset
}

// Places yields the place of each case in a text that [Text] returned. Where
// [Read] succeeds, those are its boards. Otherwise some are damaged.
func Places(text string) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		for c := range reader.Cases(text) {
			var p Place
			if len(c.Rows) > 0 {
				p.Board = packBoard(c.Rows, c.Width)
				p.Start, p.End, p.Cells = c.Place()
			}
			if !yield(p) {
				return
			}
		}
	}
}

// A Guess says that a board may not be the one that the text's author meant.
type Guess struct {
	Board               int // an index into the boards
	FirstLine, LastLine int // where its rows stand, from 1
	Reason              GuessReason
}

// A GuessReason says why a board is a [Guess].
type GuessReason int

// The reasons for a [Guess]. Later releases may add more.
const (
	NoSize GuessReason = iota + 1 // no height and width confirm the rows
)

// String returns the reason as a clause, such as "no size was given".
func (r GuessReason) String() string {
	if r == NoSize {
		return "no size was given"
	}
	return "the text is unclear"
}
