package messages

import (
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// The shape book.
var (
	ShapeBook  = T("Shape book")
	WhySqueeze = T(
		"A row or column that has only ×s makes no difference to a piece, so leave it out. Turning or flipping a piece makes no difference either.")
	MatchingPieces = T("Matching pieces")
)

// Phrases about pieces. They have no capital and no full stop, as they fill gaps.
var (
	Comma   = T("{1}, {2}")
	NoPiece = T("no white cell")
)

// Pieces on the board.
var (
	WithValue = T("{1}, with the value {2}")
	TapToSee  = T("Tap a cell to see its wall, and tap it again to build the wall.")
)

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
			names = append(names, T("a piece of {1} by {2}, white at {3}", b.Height(), b.Width(), WhiteCells(b)))
		}
	}
	return List(names, T("{1}; {2}"), T("{1}; {2}"), NoPiece)
}

// WhiteCells lists the white cells of b, for someone who cannot see it.
func WhiteCells(b solver.Board) Message {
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

// List joins items, as in "a, b and c". The first two messages are the joints, and none stands for an empty list.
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
