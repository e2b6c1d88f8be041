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

// Parse returns the boards in text. It returns either at least one board or a [*ParseError], and takes time in
// proportion to the length of the text.
//
// The standard format is the contest's, which [Board.String] writes. Parse also accepts what people tend to paste:
// UTF-16, x for X, separators between cells, a size that is missing or written in another way, and prose or source
// code around a board. A board that comes without its height and width is only a guess. [Read] reports such
// guesses, and Parse does not.
func Parse(text []byte) ([]Board, error) {
	boards, _, err := Read(text)
	return boards, err
}

// Read is like [Parse], but also returns a [Guess] for each board that came without its height and width, in the order
// of the boards. Show these guesses to the user.
func Read(text []byte) ([]Board, []Guess, error) {
	if len(text) > MaxText {
		return nil, nil, &ParseError{Kind: TooLong}
	}
	// A text can hold millions of boards, and a slice that grows by appending briefly needs twice its memory. So the
	// boards and guesses are collected in a compact form first, and the results are allocated once at their full size.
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

// Text decodes a file's content into the text that [Read] works on. Like the text in a browser's text area, it has
// \n line ends and no byte-order mark. The content may be UTF-8, or UTF-16 with a byte-order mark. Bytes that
// cannot be decoded become U+FFFD.
func Text(content []byte) string {
	if !utf8.Valid(content) {
		// The decoders replace what they cannot read, so there is no error.
		decoder := transform.Chain(unicode.BOMOverride(transform.Nop), unicode.UTF8.NewDecoder())
		content, _, _ = transform.Append(decoder, make([]byte, 0, len(content)), content)
	}
	text := string(content)
	for _, end := range []string{"\r\n", "\r", "\v", "\f", "\u0085", "\u2028", "\u2029"} {
		text = strings.ReplaceAll(text, end, "\n") // unlike a Replacer, this copies the text only if it changes
	}
	return strings.ReplaceAll(text, "\ufeff", "")
}

// A Place says where a case is in a text, as byte offsets from the start of the text. A case is a board, or something
// that was meant as a board but is damaged.
type Place struct {
	Board      Board // the zero Board if the case is damaged; the other fields are then zero too
	Start, End int   // from the size to the end of the last cell; a named size, such as "H = 3", is left out
	Cells      []int // the offset of each cell, in reading order; the three cells of "…" share one
}

// Places yields the place of each case in a text that [Text] returned. If [Read] accepts the text, the cases are
// exactly the boards that it returns. Otherwise some of the cases are damaged.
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
	FirstLine, LastLine int // the lines of its first and last rows, counted from 1
	Reason              GuessReason
}

// A GuessReason says why a board is a [Guess].
type GuessReason int

// The reasons for a [Guess]. Later releases may add more.
const (
	NoSize GuessReason = iota + 1 // the rows came without a height and width
)

// String returns the reason as a clause, such as "no size was given".
func (r GuessReason) String() string {
	if r == NoSize {
		return "no size was given"
	}
	return "the text is unclear"
}
