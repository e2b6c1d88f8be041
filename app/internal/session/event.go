package session

import (
	"encoding/json"
	"reflect"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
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
	// Gestured is an action of the pointer or a key on the board.
	Gestured struct{ scene.Gesture }
	// PointedInList is the winning move that is pointed at in its list, if any.
	PointedInList struct{ Cell doc.Maybe[solver.Cell] }
	// Typed is what a text area holds after a change.
	Typed struct {
		Control Control
		Text    string
		Pasted  bool
	}
	// PasteRequested is a paste into a text area that is yet to be made, with what stands around the selection.
	PasteRequested struct {
		Control             Control
		Before, Text, After string
	}
	// Imported is text from a paste or a drop, or a file with its name.
	Imported struct {
		Content []byte
		Name    string
		Into    Control // the file chooser that it came from, if any
	}
	// Navigated is an entry of its history that the browser has gone to.
	Navigated struct {
		Fragment string
		Saved    doc.Maybe[HistoryEntry] // what the page left there, unless it is new
	}
	// Linked is a link to follow.
	Linked struct{ Fragment string }
	// Replied is a message from the engine.
	Replied struct{ engine.Reply }
	// Asked is an action of the page's own whose result depends on the answer: see [AskIfHidden].
	Asked struct{ Action func() }
	// Stopped says that the engine is gone.
	Stopped struct{}
	// Elapsed is the end of a [Wait].
	Elapsed struct{ Timer Timer }
	// Notified is how something turned out that the browser was asked to do.
	Notified struct{ Notice, Problem messages.Message }

	// The session makes the rest.

	// PickedInList is a winning move that was picked in its list.
	PickedInList struct{ Cell solver.Cell }
	// Opened tells a screen, even one that is not open, that its address was opened, with the number in it or 0.
	Opened struct{ N int }
	// Changed follows a step, or a change of position or screen.
	Changed struct{ ByReply bool }
)

func (Pressed) event()        {}
func (Filled) event()         {}
func (Gestured) event()       {}
func (PointedInList) event()  {}
func (Typed) event()          {}
func (PasteRequested) event() {}
func (Imported) event()       {}
func (Navigated) event()      {}
func (Replied) event()        {}
func (Asked) event()          {}
func (Stopped) event()        {}
func (Elapsed) event()        {}
func (Notified) event()       {}
func (Linked) event()         {}
func (Opened) event()         {}
func (PickedInList) event()   {}
func (Changed) event()        {}

// A HistoryEntry is an entry of the browser's history, with what a reload must bring back.
type HistoryEntry struct {
	Entry    int    // counts this visit's entries from 0
	Fragment string // what the address shows
	Link     string // the document's link, for which Fragment may be short
	Drafts   doc.Drafts
	Looks    int  // how many of the entries up to this one are only looks into the work
	WorkedOn bool // as in [Session]

	Workspaces json.RawMessage `json:",omitzero"`
}

// Equal reports whether e and other are the same.
func (e HistoryEntry) Equal(other HistoryEntry) bool { return reflect.DeepEqual(e, other) }

// A Control is a button, field or key. Its value is its id on the page.
type Control string

// The controls that screens share. Each screen's package has its own.
const (
	Tab          Control = "mode" // N is a doc.ScreenID
	Undo         Control = "undo"
	Redo         Control = "redo"
	Dismiss      Control = "dismiss"
	RetryEngine  Control = "retry"
	Escape       Control = "escape"
	WinningMoves Control = "winning-moves"
	ShowHidden   Control = "reveal" // shows a hidden answer
	Agree        Control = "agree"  // to the question that is being asked
	Decline      Control = "decline"
	HowToPlay    Control = "how-to-play" // opens the page's sheet of rules
	Hint         Control = "hint"
	Book         Control = "open-shapes" // opens the shape book, or closes it
	CloseBook    Control = "close-shapes"
	CopyText     Control = "copy-text"
)

// An Effect is something that only the browser can do.
type Effect interface{ effect() }

type (
	// SendRequest sends the engine a request, in place of any that has yet to go.
	SendRequest struct{ engine.Request }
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
		LinkOnly bool             // the words are only for a share sheet
		Copied   messages.Message // what to say if they are copied
	}
	// Download saves a text as a file.
	Download struct{ Name, Text string }
	// DownloadFile saves a file of the site, and then says Done or Failed.
	DownloadFile struct {
		Name         string
		Done, Failed messages.Message
	}
	// Print opens the browser's print dialog. The style sheets print only the Part of the page that is named, if any.
	Print struct{ Part string }
	// KeepStorage asks the browser not to clear what is stored.
	KeepStorage struct{}
	// ScrollTo scrolls to a control.
	ScrollTo struct{ Control Control }
	// Select scrolls to a character of a text area, or to whole lines, and selects that. All count from 1.
	Select struct {
		Field                  Control
		Line, Column, LastLine int
	}
)

func (SendRequest) effect()   {}
func (RestartEngine) effect() {}
func (Wait) effect()          {}
func (Copy) effect()          {}
func (Share) effect()         {}
func (Download) effect()      {}
func (DownloadFile) effect()  {}
func (KeepStorage) effect()   {}
func (Print) effect()         {}
func (ScrollTo) effect()      {}
func (Select) effect()        {}

// A Timer is the name of a timer.
type Timer string
