package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
)

// A Screen is what the session needs of one of the page's screens. A screen embeds
// [Defaults], and so has to write only the methods in which it differs from the usual.
type Screen interface {
	// Needs returns what the worker must work out before the screen is complete, the most urgent first.
	// The state that it is given has no answers in it.
	Needs(State) []engine.Call
	// Update is called after every action, such as a click, a timer or a reply of the worker.
	Update(Change)

	// Enter is called when the user chooses the screen's tab. A screen with boards of its own must then open one.
	// Any other screen is already showing the user's board.
	Enter()
	// Leave is called when the user chooses another screen's tab. It returns true if it has dealt with that itself.
	Leave(to doc.ScreenID) bool
	// OpenAddress is called for the screen's permanent address, with the number in it, as in #daily-7, or 0.
	OpenAddress(number int)
	// OpenLink is called for a link to the screen, but not after Back or a reload. It may change w before it opens it.
	OpenLink(w doc.Work, open func(doc.Work))
	// Address returns what the address bar should show in place of the document's link, or "".
	Address(State) string
	// Import returns true if the screen takes a file. [Session.Import] lists the screens that are asked, even while closed.
	Import(File) bool
}

// Defaults gives a [Screen] its usual behaviour.
type Defaults struct{}

func (Defaults) Needs(State) []engine.Call                { return nil }
func (Defaults) Update(Change)                            {}
func (Defaults) Enter()                                   {}
func (Defaults) Leave(doc.ScreenID) bool                  { return false }
func (Defaults) OpenAddress(int)                          {}
func (Defaults) OpenLink(w doc.Work, open func(doc.Work)) { open(w) }
func (Defaults) Address(State) string                     { return "" }
func (Defaults) Import(File) bool                         { return false }

// A Change says what an action did to the work on screen.
type Change struct {
	Moved      bool // there was a step, or another position or screen is showing
	ByComputer bool // all that happened is that the computer made its move
}

// A Route says how a screen is reached.
type Route struct {
	Screen Screen
	// OwnBoards says that the screen has boards and an Undo of its own. The other screens share the user's board.
	OwnBoards bool
	Address   string // a permanent one, if it has any
}
