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
	handle(s *Session, e Event)
	// query returns what the engine must answer for the view to be complete.
	query(s *Session) engine.Query
	// view changes nothing. What it leaves out stays hidden.
	view(s *Session) View
}

// A guest is a mode that brings a board of its own. Going in or out is a step
// for Undo, so that no other step is ever taken back in the wrong mode.
type guest interface {
	mode
	enter(s *Session)
	// leave returns the work that another mode is to show.
	leave(s *Session) work
}

// A Listing is how a mode is reached: by a tab, by a permanent address, or both.
type Listing struct {
	Tab     messages.Message
	Address string
	Link    messages.Message // to the address
	new     func() mode
}

// Table lists the modes. Nothing else chooses between them.
var Table = []Listing{
	state.Edit:    {Tab: messages.ModeEdit, new: func() mode { return &edit{density: defaultDensity} }},
	state.Explain: {Tab: messages.ModeExplain, new: func() mode { return new(explain) }},
	state.Play:    {Tab: messages.ModePlay, new: func() mode { return new(play) }},
	state.Puzzle:  {Tab: messages.ModePuzzle, Address: "daily", Link: messages.Daily, new: func() mode { return new(puzzles) }},
	state.Learn:   {Address: "learn", Link: messages.Learn, new: func() mode { return new(learn) }},
	state.Check:   {Address: "check", Link: messages.CheckLink, new: func() mode { return new(check) }},
}

// Panels is what draws the modes' panels. A mode without a method here cannot
// have a panel, and a drawer that lacks one does not compile.
type Panels interface {
	Edit(EditPanel)
	Explain(ExplainPanel)
	Play(PlayPanel)
	Puzzle(PuzzlePanel)
	Learn(LearnPanel)
	Check(CheckPanel)
}
