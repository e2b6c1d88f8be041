package messages

import (
	"strconv"
	"strings"

	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// The shape book.
var (
	ShapeBook  = T("Shape book")
	WhySqueeze = T(
		"A row or column that has only ×s makes no difference to a piece, so leave it out. Turning or flipping a piece makes no difference either.")
	TwinsName = T("Matching pieces")
)

// Phrases about pieces. They have no capital and no full stop, as they fill gaps.
var (
	Comma   = T("{1}, {2}")
	NoPiece = T("no white cell")
)

// Previews, hints and reasons.
var (
	ShapeWorth = T("{1}, with the value {2}")
	TapToSee   = T("Tap a cell to see its wall, and tap it again to build the wall.")
	InBalance  = T("the values cancel as {1}")
)

// Reason says how a person adds up the pieces, whatever their value, as in "two
// lines cancel, and this shape is worth 0". It says nothing if one is too large to look up.
func Reason(r shape.Reading) Message {
	total, known := r.Value()
	if !known {
		return Message{}
	}
	var clauses []Message
	if n := len(r.Straight); n >= 2 {
		clauses = append(clauses, T("{1} lines cancel", amount(n-n%2)))
	}
	if len(r.Matching) > 0 {
		clauses = append(clauses, Plural("the twins cancel", "{1} pairs of twins cancel", len(r.Matching)))
	}
	withValue := r.Idea().WithValue
	oddLine := len(r.Straight)%2 == 1
	if oddLine && withValue[1]%2 == 1 {
		clauses, oddLine = append(clauses, T("a line cancels a shape worth 1")), false
		withValue[1]--
	}
	var over []string // the values that have no partner
	if oddLine {
		over = append(over, "1")
	}
	for value, n := range withValue {
		if value > 0 && n >= 2 {
			clauses = append(clauses, T("{1} shapes worth {2} cancel", amount(n-n%2), value))
		}
		if value > 0 && n%2 == 1 {
			over = append(over, strconv.Itoa(value))
		}
	}
	if n := withValue[0]; n == 1 {
		clauses = append(clauses, T("this shape is worth 0"))
	} else if n > 1 {
		clauses = append(clauses, T("{1} shapes are worth 0", amount(n)))
	}
	switch sum := strings.Join(over, " ⊕ "); {
	case len(over) > 1 && total == 0:
		clauses = append(clauses, InBalance.With(sum+" = 0"))
	case len(over) > 1:
		clauses = append(clauses, T("values that differ don’t cancel, and {1} = {2}", sum, total))
	case oddLine:
		clauses = append(clauses, T("a line is left over, worth 1"))
	case total > 0:
		clauses = append(clauses, T("a shape worth {1} is left over", total))
	}
	return List(clauses, T("{1}, {2} // two clauses of a reason"), T("{1}, and {2}"), T("no empty cell is left"))
}

// Idea names the kinds of the pieces, as in "two lines and a shape worth 0".
func Idea(r shape.Reading) Message {
	var nouns []Message
	if n := len(r.Straight); n == 1 {
		nouns = append(nouns, T("a line"))
	} else if n > 1 {
		nouns = append(nouns, T("{1} lines", amount(n)))
	}
	if len(r.Matching) > 0 {
		nouns = append(nouns, Plural("twins", "{1} pairs of twins", len(r.Matching)))
	}
	withValue, large := r.Idea().WithValue, r.Idea().Large
	for value, n := range withValue {
		if n == 1 {
			nouns = append(nouns, T("a shape worth {1}", value))
		} else if n > 1 {
			nouns = append(nouns, T("{1} unlike shapes worth {2}", amount(n), value))
		}
	}
	if large > 0 {
		nouns = append(nouns, Plural("a large shape", "{1} large shapes", large))
	}
	return List(nouns, Comma, Both, NoPiece)
}

// ShapeNames describes squeezed pieces to someone who cannot see them. It tells no value.
func ShapeNames(pictures ...solver.Board) Message {
	var names []Message
	for _, b := range pictures {
		switch cells := shape.Of(b, b.Bounds()).Cells(); {
		case min(b.Height(), b.Width()) == 1:
			names = append(names, T("a straight piece of length {1}", cells))
		case cells > shape.MaxBookCells:
			names = append(names, T("a piece of {1} by {2} with {3} white cells", b.Height(), b.Width(), cells))
		default:
			names = append(names, T("a piece of {1} by {2}, white at {3}", b.Height(), b.Width(), EmptyCells(b)))
		}
	}
	return List(names, T("{1}; {2}"), T("{1}; {2}"), NoPiece)
}

func EmptyCells(b solver.Board) Message {
	var cells []Message
	for c := range b.Unmarked(b.Bounds()) {
		cells = append(cells, T("row {1} column {2}", c.Row+1, c.Col+1))
	}
	return List(cells, Comma, Both, NoPiece)
}

// amount writes a number over 1. Small ones are words, which keeps them apart from values.
func amount(n int) Message {
	if n > 4 {
		return T("{1} // a number of pieces", n)
	}
	return []Message{T("two"), T("three"), T("four")}[n-2]
}

func List(items []Message, between, beforeLast, none Message) Message {
	switch len(items) {
	case 0:
		return none
	case 1:
		return items[0]
	case 2:
		return beforeLast.With(items[0], items[1])
	}
	return between.With(items[0], List(items[1:], between, beforeLast, none))
}
