// Package boardtext is the text that the user has typed or pasted in place of
// the board's own, and the boards in it.
package boardtext

import (
	"errors"
	"slices"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// Showable reports whether a text area can be given the text without holding the page up for seconds.
func Showable(text string) bool { return len(text) <= 1<<18 && strings.Count(text, "\n") <= 5000 }

// A Text is a text with all that follows from it.
type Text struct {
	Text    string
	Boards  []solver.Board
	Guesses []solver.Guess
	Err     *solver.ParseError
}

// A Reader remembers the last text that it read, as each drawing needs it.
type Reader struct{ last doc.Maybe[Text] }

// Read reads a text.
func (r *Reader) Read(text string) Text {
	if !r.last.OK || text != r.last.Value.Text {
		boards, guesses, err := solver.Read([]byte(text))
		parseErr, _ := errors.AsType[*solver.ParseError](err) // Read returns no other kind
		r.last = doc.Some(Text{text, boards, guesses, parseErr})
	}
	return r.last.Value
}

// Of reads the text of w. It has no board and no error if the user has entered none.
func (r *Reader) Of(w doc.Work) Text {
	if !w.Drafts.Board.OK {
		return Text{}
	}
	return r.Read(w.Drafts.Board.Value)
}

// Choose returns w with the text, and with one of its boards if it has that many.
func (t Text) Choose(w doc.Work, board int) doc.Work {
	if 0 <= board && board < len(t.Boards) {
		w = w.With(w.Doc.WithBoard(t.Boards[board]))
		w.Drafts.Chosen = board
	}
	w.Drafts.Board = doc.Some(t.Text)
	return w
}

// Open returns w with the text's first board. It keeps the text only if that has more boards or a guess.
func (t Text) Open(w doc.Work) doc.Work {
	w = t.Choose(w, 0)
	if len(t.Boards) == 1 && len(t.Guesses) == 0 {
		w.Drafts.Board = doc.Maybe[string]{}
	}
	return w
}

// GuessAt returns the guess that gave one of the boards, if any did.
func (t Text) GuessAt(board int) (solver.Guess, bool) {
	i, found := slices.BinarySearchFunc(t.Guesses, board, func(g solver.Guess, board int) int { return g.Board - board })
	if !found {
		return solver.Guess{}, false
	}
	return t.Guesses[i], true
}

// Summary says what Open took from the text.
func (t Text) Summary() messages.Message {
	if guess, ok := t.GuessAt(0); ok {
		return sayGuess(t.Boards[0], guess)
	}
	if len(t.Boards) > 1 {
		return T("The text has {1} boards. This is the first.", len(t.Boards))
	}
	return T("Opened a {1}×{2} board.", t.Boards[0].Height(), t.Boards[0].Width())
}
