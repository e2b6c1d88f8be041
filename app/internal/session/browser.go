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
	// KeepStorage asks the browser not to delete the stored texts by itself, as it may when disk space is low.
	KeepStorage()

	// Send gives the worker a request, which cancels any earlier one. Replies go to [Session.Receive].
	Send(engine.Request)
	// RestartWorker replaces a worker that has stopped.
	RestartWorker()
	// Reload loads the whole page again, in its newest version.
	Reload()

	// Copy puts a text on the clipboard and then calls copied. If the browser refuses, it calls failed instead.
	Copy(text string, copied, failed func())
	// Share opens the device's share sheet with some words and an optional link. It calls failed if no sheet opens.
	Share(words, link string, failed func())
	// Download saves a text as a file.
	Download(name, text string)
	// DownloadFile saves one of the site's own files.
	DownloadFile(name string, done func(ok bool))
	// Print opens the print dialog. If a part is named, the style sheets print only that.
	Print(part string)

	// ScrollTo brings an element into view after the next drawing.
	ScrollTo(id string)
	// Select scrolls to a character of a text area after the next drawing, and selects it. If lastLine is not 0, it
	// selects the whole lines from line to lastLine instead. Lines and columns count from 1.
	Select(id string, line, column, lastLine int)
}

// A Device is where the page is running.
type Device struct {
	Touch    bool   // the main pointer is a finger
	CanShare bool   // the browser has a share sheet
	Framed   bool   // another site shows the page in an iframe
	Address  string // the page's address, ending in "#"
}

// Store returns one of the texts that the device keeps. Inside an iframe, the page loads and saves nothing.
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

// Set makes the timer run an action after the delay. It cancels any action that was set earlier.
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
