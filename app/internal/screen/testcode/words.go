package testcode

import (
	_ "embed"

	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// The screen, and a run over the pack.
var (
	msgCopyBoard = T("Copy board")
	msgWallcheck = T("With Go and this site’s source code, the wallcheck command does all three steps. " +
		"It also tries more boards, shrinks a failure, and measures time and memory.")
	msgPassed = T("There was no failure on {1} boards, which is no proof that the solution is right. " +
		"Time and memory were not measured.")
	msgOtherCase    = T("The winners are right, but the spelling is not")
	msgScrolledAway = T("The text starts at board {1}, so the first boards have probably scrolled away. " +
		"Add > out.txt to the line, and paste that file.")
)
