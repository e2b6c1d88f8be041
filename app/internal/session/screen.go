package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
)

// A Screen has the methods that the session calls on one of the page's screens. A screen embeds [Defaults], and so has
// to write only the methods for which the default won't do.
type Screen interface {
	// Needs returns what the worker must work out before the screen is complete, the most urgent first.
	// The state that it is given has no answers in it.
	Needs(State) []engine.Call
	// Update is called after every action, such as a click, a timer or a reply of the worker.
	Update(Change)

	// Enter is called when the user chooses the screen's tab. A screen with boards of its own must then open one.
	// Any other screen is already showing the user's board.
	Enter()
	// Leave is called when the user chooses another screen's tab. If it returns true, the session does not switch
	// screens, because this screen has handled the choice itself.
	Leave(to doc.ScreenID) bool
	// OpenAddress is called when the user visits the screen's permanent address. number is 7 for #daily-7, and 0 for
	// #daily.
	OpenAddress(number int)
	// OpenLink is called when the user follows a link to the screen, but not after Back or a reload. The screen opens
	// the link by passing w to open, and may change w first.
	OpenLink(w doc.Work, open func(doc.Work))
	// Address returns what the address bar should show in place of the document's link, or "".
	Address(State) string
	// Import offers the screen a file, and returns true if the screen takes it. Only the screens that are listed in
	// [Session.Import] are asked, and they are asked even while they are closed.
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
	Address   string // the screen's permanent address, such as "daily", if it has one
}
