package session

import (
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/progress"
)

// A Browser does all that the session and the screens cannot do by themselves. Tests use a fake one.
// Where a method takes a function, the browser calls it later, inside [Session.Do].
type Browser interface {
	// Now returns the time on the user's clock, as if that were UTC.
	Now() time.Time
	// After runs an action once the delay has passed, unless stop is called first.
	After(delay time.Duration, action func()) (stop func())
	// Store returns one of the texts that the device keeps. docs/links.md lists them.
	Store(name string) progress.Store
	// KeepStorage asks the browser not to clear those of its own accord.
	KeepStorage()

	// Send gives the worker a request, which cancels any earlier one. Replies go to [Session.Receive].
	Send(engine.Request)
	// RestartWorker replaces a worker that has stopped.
	RestartWorker()
	// Reload loads the whole page again, in its newest version.
	Reload()

	// Copy puts a text on the clipboard. If the browser refuses, it calls failed in place of copied.
	Copy(text string, copied, failed func())
	// Share offers words, and a link unless that is empty, to the share sheet. It calls failed if no sheet opens.
	Share(words, link string, failed func())
	// Download saves a text as a file.
	Download(name, text string)
	// DownloadFile saves one of the site's own files.
	DownloadFile(name string, done func(ok bool))
	// Print opens the print dialog. If a part is named, the style sheets print only that.
	Print(part string)

	// ScrollTo brings an element into view after the next drawing.
	ScrollTo(id string)
	// Select does the same for a character of a text area, or for whole lines if lastLine is not 0, and selects that.
	// Lines and columns count from 1.
	Select(id string, line, column, lastLine int)
}

// A Device is where the page is running.
type Device struct {
	Touch    bool   // the main pointer is a finger
	CanShare bool   // the browser has a share sheet
	Framed   bool   // the page is inside another
	Address  string // of the page, ending in "#"
}

// Store returns one of the texts that the device keeps. A frame keeps none.
func (s *Session) Store(name string) progress.Store {
	if s.device.Framed {
		return progress.NoStore{}
	}
	return s.Browser.Store(name)
}

// A Timer runs at most one action, later. The zero Timer is stopped.
type Timer struct{ stop func() }

// Running reports whether the timer has an action yet to run.
func (t *Timer) Running() bool { return t.stop != nil }

// Set makes the timer run an action after the delay, in place of any other.
func (t *Timer) Set(b Browser, delay time.Duration, action func()) {
	t.Stop()
	t.stop = b.After(delay, func() {
		t.stop = nil
		action()
	})
}

// Stop calls off the timer's action, if it has one.
func (t *Timer) Stop() {
	if t.Running() {
		t.stop()
		t.stop = nil
	}
}
