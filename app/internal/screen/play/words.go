package play

import (
	_ "embed"

	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// Play.
var msgOpponentHuman = T("Two people")
