package book

import (
	_ "embed"

	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// The shape book.
var (
	msgWhyLine = T(
		"Its empty cells share one row or one column, and may be just one. Any move covers them all and leaves 0. The first number missing is 1.")
	// msgSixNames is in the order of [shape.Book].
	msgSixNames = []messages.Message{
		T("Two on a slant"), T("A pair and one beyond"),
		T("Three on a slant"), T("Three scattered"),
		T("The L"), T("The V"),
	}
)

// sayMovesLeave says why a shape has its value, given what each of its moves leaves.
func sayMovesLeave(left []shape.Reading, value int) messages.Message {
	var values []messages.Message
	for reached := range shape.MaxBookCells + 1 {
		var ideas []messages.Message
		said := map[shape.Idea]bool{}
		for _, r := range left {
			if v, _ := r.Value(); v == reached && !said[r.Idea()] {
				said[r.Idea()] = true
				ideas = append(ideas, messages.Idea(r))
			}
		}
		if len(ideas) > 0 {
			values = append(values,
				T("{1} ({2})", reached, messages.List(ideas, messages.Comma, T("{1} or {2}"), messages.NoPiece)))
		}
	}
	return T("A move leaves {1}. The first number missing is {2}.",
		messages.List(values, messages.Comma, T("{1} or {2}"), messages.NoPiece), value)
}
