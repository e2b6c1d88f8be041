package solver

import (
	"slices"

	"wallgame/solver/internal/reader"
)

// MaxText is the most bytes that [Parse] reads.
const MaxText = 16 << 20

// Parse returns the boards in text, of which there is at least one, or else a
// [*ParseError]. It takes time in proportion to the length of the text.
//
// The plain form is the judge's, as [Board.String] writes it. Parse also reads
// what people paste: other encodings, either case, separators between cells, a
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
	found, e := reader.Read(text)
	if e != nil {
		return nil, nil, &ParseError{ErrorKind(e.Kind), e.Line, e.Column, e.Char, e.Got, e.Want}
	}
	boards := make([]Board, 0, found.Boards)
	guesses := slices.Grow([]Guess(nil), found.Guesses)
	found.Each(func(b reader.Board) {
		if b.Guessed {
			guesses = append(guesses, Guess{len(boards), b.FirstLine, b.LastLine, NoSize})
		}
		boards = append(boards, packBoard(b.Rows, b.Width))
	})
	return boards, guesses, nil
}

// Text returns a file's content as a text area would hold it: in UTF-8, with \n
// line ends and no byte order mark. It decodes as [Read] does, so both hold the
// same boards. Of a code page such as CP949 it knows only the characters that
// matter to a board; most others become U+FFFD. NUL characters, the sign of a
// binary file, are kept.
func Text(content []byte) string { return reader.Text(content) }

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
