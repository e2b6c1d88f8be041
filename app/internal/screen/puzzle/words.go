package puzzle

import (
	_ "embed"

	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// The line above the headline.
var msgPastDay = T("doesn’t count")

// Results.
var (
	msgResultWith  = T("Solved with {1}.")
	msgNextDailyIn = Plural("The next daily puzzle comes at midnight, in under an hour.",
		"The next daily puzzle comes at midnight, in under {1} hours.")
)
