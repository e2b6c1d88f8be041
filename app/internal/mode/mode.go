// Package mode is all of the page's behaviour, with no browser in it.
//
// A [Session] takes events and returns effects, and from it follows a [View].
// The session knows undo, links and the engine. What a click means, and what is
// shown, it leaves to the mode in force, which it finds in one table.
package mode

import (
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// A mode gives meaning to events, and says what the page shows.
type mode interface {
	// enter is called when the user chooses this mode in place of another.
	enter(s *Session)
	handle(s *Session, e Event)
	// query returns what the engine must answer for the view to be complete.
	query(s *Session) engine.Query
	// view changes nothing. What it leaves out stays hidden.
	view(s *Session) View
}

// table lists the modes. Nothing else chooses between them.
var table = []struct {
	label messages.Message
	new   func() mode
}{
	state.Edit:    {messages.ModeEdit, func() mode { return &edit{density: defaultDensity} }},
	state.Explain: {messages.ModeExplain, func() mode { return new(explain) }},
	state.Play:    {messages.ModePlay, func() mode { return new(play) }},
	state.Puzzle:  {messages.ModePuzzle, func() mode { return new(puzzles) }},
}

// Panels is what draws the modes' panels. A mode without a method here cannot
// have a panel, and a drawer that lacks one does not compile.
type Panels interface {
	Edit(EditPanel)
	Explain(ExplainPanel)
	Play(PlayPanel)
	Puzzle(PuzzlePanel)
}

// Tabs returns each mode's label, by mode.
func Tabs() (labels []messages.Message) {
	for _, row := range table {
		labels = append(labels, row.label)
	}
	return labels
}
