// Package boardtext reads the text that the user has typed or pasted, which may hold
// several boards, and keeps it in step with the board on screen. Edit and Explain share it.
package boardtext

import (
	_ "embed"
	"errors"
	"slices"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// Showable reports whether a text area can be given the text without freezing the page for seconds.
func Showable(text string) bool { return len(text) <= 1<<18 && strings.Count(text, "\n") <= 5000 }

// A Text is a text with the boards that were read from it, or the reason why none were.
type Text struct {
	Text    string
	Boards  []solver.Board
	Guesses []solver.Guess // for the boards whose size the text does not give
	Err     *solver.ParseError
}

// A Reader remembers the last text that it read, because every drawing asks for it again.
type Reader struct{ last doc.Maybe[Text] }

// Read finds the boards in a text.
func (r *Reader) Read(text string) Text {
	if !r.last.OK || text != r.last.Value.Text {
		boards, guesses, err := solver.Read([]byte(text))
		parseErr, _ := errors.AsType[*solver.ParseError](err) // Read returns no other kind
		r.last = doc.Some(Text{text, boards, guesses, parseErr})
	}
	return r.last.Value
}

// Of reads the board text that the user has entered in w. If there is none, the result has no boards and no error.
func (r *Reader) Of(w doc.Work) Text {
	if !w.Drafts.Board.OK {
		return Text{}
	}
	return r.Read(w.Drafts.Board.Value)
}

// Choose returns w with t as its board text, and with the board at that index on screen. If t has no such board, the
// board on screen stays as it is.
func (t Text) Choose(w doc.Work, board int) doc.Work {
	if 0 <= board && board < len(t.Boards) {
		w = w.With(w.Doc.WithBoard(t.Boards[board]))
		w.Drafts.Chosen = board
	}
	w.Drafts.Board = doc.Some(t.Text)
	return w
}

// Open returns w with the text's first board. It keeps the text only if the user may still need it, either to reach its
// other boards or to check that a board whose size was guessed has been read correctly.
func (t Text) Open(w doc.Work) doc.Work {
	w = t.Choose(w, 0)
	if len(t.Boards) == 1 && len(t.Guesses) == 0 {
		w.Drafts.Board = doc.Maybe[string]{}
	}
	return w
}

// GuessAt reports whether the size of the board with this index had to be guessed. If so, it returns which lines of the
// text were read as that board.
func (t Text) GuessAt(board int) (solver.Guess, bool) {
	i, found := slices.BinarySearchFunc(t.Guesses, board, func(g solver.Guess, board int) int { return g.Board - board })
	if !found {
		return solver.Guess{}, false
	}
	return t.Guesses[i], true
}
