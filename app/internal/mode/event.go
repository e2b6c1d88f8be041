package mode

import (
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// An Event is something that has happened.
type Event interface{ event() }

type (
	// Pressed is a button or key. N tells the items of a list apart, and is 1 for a box that is now ticked.
	Pressed struct {
		Control Control
		N       int
	}
	// Filled is a field or a form, with what each of its fields holds.
	Filled struct {
		Control Control
		Values  []string
	}
	// Gestured is the board.
	Gestured struct{ scene.Gesture }
	// PointedInList is the winning move that is pointed at in its list, if any.
	PointedInList struct{ Cell state.Maybe[solver.Cell] }
	// Typed is what a text area holds after a change.
	Typed struct {
		Control Control
		Text    string
		Pasted  bool
		Added   bool // below what was there
	}
	// Imported is text from a paste or a drop, or a file with its name.
	Imported struct {
		Content []byte
		Name    string
	}
	// Navigated is an entry of its history that the browser has gone to.
	Navigated struct {
		Fragment string
		Saved    state.Maybe[Place] // what the page left there, unless it is new
	}
	// Linked is a link to follow.
	Linked struct{ Fragment string }
	// StoreChanged says that another tab has changed the saved progress.
	StoreChanged struct{}
	// Replied is a message from the engine.
	Replied struct{ engine.Reply }
	// Stopped says that the engine is gone.
	Stopped struct{}
	// Elapsed is the end of a [Wait].
	Elapsed struct{ Timer Timer }
	// Reported is how something turned out that the browser was asked to do.
	Reported struct{ Notice, Problem messages.Message }

	// called tells a mode, even one not in force, that its address was opened, with the number in it or 0.
	called struct{ n int }
	// moved tells a mode that there has been a step, or that the position or the mode is not what it was.
	moved struct{}
)

func (Pressed) event()       {}
func (Filled) event()        {}
func (Gestured) event()      {}
func (PointedInList) event() {}
func (Typed) event()         {}
func (Imported) event()      {}
func (Navigated) event()     {}
func (Replied) event()       {}
func (Stopped) event()       {}
func (Elapsed) event()       {}
func (Reported) event()      {}
func (Linked) event()        {}
func (StoreChanged) event()  {}
func (called) event()        {}
func (moved) event()         {}

// A Control is a button, field or key. Its value is its id on the page.
type Control string

// The controls of every mode. Each mode's file has its own.
const (
	Tab      Control = "mode" // N is a state.Mode
	Undo     Control = "undo"
	Redo     Control = "redo"
	OwnBoard Control = "own-board"
	Dismiss  Control = "dismiss"
	Restart  Control = "retry"
	Escape   Control = "escape"
	Win      Control = "winning-moves"
)

// An Effect is something that only the browser can do.
type Effect interface{ effect() }

type (
	// Ask sends the engine a request, in place of any that has yet to go.
	Ask struct{ engine.Request }
	// RestartEngine replaces an engine that has stopped. With Reload, it loads the whole page again.
	RestartEngine struct{ Reload bool }
	// Wait sets a timer in place of any earlier setting. A delay of 0 only stops it.
	Wait struct {
		Timer Timer
		Delay time.Duration
	}
	// Copy puts text on the clipboard, and then says Done.
	Copy struct {
		Text string
		Done messages.Message
	}
	// Share sends words and a link, or else copies them.
	Share struct {
		Words    messages.Message
		Fragment string
	}
	// Show scrolls the panel to a control.
	Show struct{ Control Control }
	// Select scrolls to a character of a text area, or to whole lines, and selects that. All count from 1.
	Select struct {
		Field                  Control
		Line, Column, LastLine int
	}
)

func (Ask) effect()           {}
func (RestartEngine) effect() {}
func (Wait) effect()          {}
func (Copy) effect()          {}
func (Share) effect()         {}
func (Show) effect()          {}
func (Select) effect()        {}

// A Timer names one of the session's timers.
type Timer int

const (
	noticeTimer Timer = iota
	replyTimer
	silenceTimer
)
