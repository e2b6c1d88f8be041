//go:build !js

package main

import (
	_ "embed"

	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// msgDescription is the summary of the page that search engines and chat previews show.
var msgDescription = T(
	"Solve, understand and play the Wall Making Game: see at once who wins a board and by which moves, or find the winning move yourself.")
