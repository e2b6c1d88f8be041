package explain

import (
	_ "embed"

	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// Explain.
var msgMexIs = T(
	"Solid boxes are values that a move can leave. The smallest missing one, the mex, is its own value: {1}. Choose a number to light its moves.")

// Explain's pieces as Nim heaps.
var (
	msgNimIs = T(
		"A piece is like a Nim heap of as many counters as its value: a move can leave any smaller value, and a move to a larger one can be taken back down. Split each heap into groups of 1, 2, 4 and so on.")
	msgNimWhy = T(
		"Whoever leaves every column even wins. A move changes one heap, so it makes some column odd, and they can even it again. The end of the game is even too, so the last move is theirs.")
)
