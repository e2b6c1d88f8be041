package page

import (
	_ "embed"

	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// The frame of the page.
var (
	msgPuzzleIdea = T(
		"In a puzzle, you can win against any reply. A wall cuts the board into pieces: look for a move that leaves matching ones, so that you can answer every move.")
	// msgOwnName is what the language switch shows, in the language it leads to.
	msgOwnName = T("English")
)

// The shape book.
var (
	msgFindSteps = []messages.Message{
		T("Point at an empty cell, or tap it once. Go row by row: a cell near the middle is no better a guess than any other."),
		T("Look at the pieces that are neither lines nor twins. At Easy there must be none. At Medium each has at most three empty cells, and at Hard five. If one is larger, go on to the next cell."),
		T("Now take all the pieces, each line as 1. Cross out twins, each 0, and each two equal values. At Hard, 1, 2 and 3 together go too."),
		T("Nothing left over? Play there. Otherwise try the next cell."),
		T("Answer a move in a twin with the same move in the other. Answer a move in a shape worth 2 in the other 2: leave 0 if the opponent left 0, and 1 if they left 1. If in doubt, search again, counting all the pieces."),
	}
	msgWhyMissing = T(
		"Each cell below shows the value that a move there leaves. A piece is worth the first number, from 0, that is missing.")
	msgWhyCancel = T(
		"Two pieces of one shape, of any size. Answer a move in one with the same move in the other, and you have the last move.")
	msgLargerHow = T(
		"Count the shape’s empty cells, then its rows and columns. It may be turned or flipped here. Or work it out as above, from what each move leaves.")
)
