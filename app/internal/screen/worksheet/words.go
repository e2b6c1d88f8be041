package worksheet

import (
	_ "embed"

	"wallgame/app/internal/messages"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// The worksheet and its key.
var (
	msgSheetCancel = T(
		"Cross out twins, pieces with no empty cell, each 0, and each two equal values. The move wins if nothing is left over.")
	msgSheetHard = T(
		"Hard has shapes of four or five empty cells. Work out the value that each move in the shape leaves: the shape is worth the first number, from 0, that is missing. Together 1 and 2 make 3, so 1, 2 and 3 also cancel.")
)

// sayBoardInWords describes a small board to someone who cannot see it.
func sayBoardInWords(b solver.Board) messages.Message {
	return T("{1}, empty at {2}", messages.BoardName.With(b.Height(), b.Width()), messages.EmptyCells(b))
}
