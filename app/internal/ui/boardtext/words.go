package boardtext

import (
	_ "embed"

	"wallgame/app/internal/messages"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

var msgGuessReasons = map[solver.GuessReason]messages.Message{
	solver.NoSize: T("no size was given"),
}

// sayGuess says what the reader took for b.
func sayGuess(b solver.Board, g solver.Guess) messages.Message {
	if g.FirstLine == g.LastLine {
		return T("Read {1}×{2} from line {3}; {4}.", b.Height(), b.Width(), g.FirstLine, msgGuessReasons[g.Reason])
	}
	return T("Read {1}×{2} from lines {3}–{4}; {5}.", b.Height(), b.Width(), g.FirstLine, g.LastLine,
		msgGuessReasons[g.Reason])
}
