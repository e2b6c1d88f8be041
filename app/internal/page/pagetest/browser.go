package pagetest

import (
	"slices"
	"strings"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/progress"
)

// Address is the page's address in tests.
const Address = "https://walls.example/#"

// A Device is the storage and the calendar that tabs share.
type Device struct {
	Stored                  string // the user's progress, as it is stored
	Blocked, Full           bool   // blocked storage refuses to load or save, and full storage refuses only to save
	Framed, Touch, CanShare bool
	Today                   doc.Day
	others                  map[string]*string
}

// NewDevice returns a device that has never seen the page.
func NewDevice() *Device {
	return &Device{Today: doc.DayOf(time.Date(2027, 3, 14, 0, 0, 0, 0, time.UTC)), others: map[string]*string{}}
}

// Store returns one of the device's stores.
func (d *Device) Store(name string) progress.Store {
	if name == progress.StoreName {
		return store{d, &d.Stored}
	}
	if d.others[name] == nil {
		d.others[name] = new(string)
	}
	return store{d, d.others[name]}
}

type store struct {
	*Device
	text *string
}

func (s store) Load() (string, bool) { return *s.text, !s.Blocked }

func (s store) Save(text string) bool {
	if !s.Blocked && !s.Full {
		*s.text = text
	}
	return !s.Blocked && !s.Full
}

// A Browser is a fake [session.Browser], which notes what it is asked to do. Its clock moves only when a test says so.
type Browser struct {
	*Device
	Waiting *engine.Request // the request that the worker has yet to answer
	Copied  string          // the last text that was copied or shared

	Downloads  map[string]string // each download's text by its name; the site's own files have an empty text
	Offline    bool              // the site's own files cannot be downloaded
	Printed    []string          // the argument of each call of Print
	ScrolledTo string
	Selected   Selection

	StorageRequests, Restarts, Reloads int

	elapsed time.Duration
	timers  []*timer // the earliest first
}

// A Selection is a place in a text area that the page has selected.
type Selection struct {
	ID                     string
	Line, Column, LastLine int
}

type timer struct {
	due    time.Duration
	action func()
}

func (b *Browser) After(delay time.Duration, action func()) (stop func()) {
	t := &timer{b.elapsed + delay, action}
	b.timers = append(b.timers, t)
	slices.SortStableFunc(b.timers, func(x, y *timer) int { return int(x.due - y.due) })
	return func() { b.timers = slices.DeleteFunc(b.timers, func(other *timer) bool { return other == t }) }
}

func (b *Browser) Now() time.Time             { return b.Today.Date().Add(b.elapsed) }
func (b *Browser) KeepStorage()               { b.StorageRequests++ }
func (b *Browser) Send(r engine.Request)      { b.Waiting = &r }
func (b *Browser) RestartWorker()             { b.Restarts++ }
func (b *Browser) Reload()                    { b.Reloads++ }
func (b *Browser) Download(name, text string) { b.Downloads[name] = text }
func (b *Browser) Print(part string)          { b.Printed = append(b.Printed, part) }
func (b *Browser) ScrollTo(id string)         { b.ScrolledTo = id }

func (b *Browser) Copy(text string, copied, _ func()) {
	b.Copied = text
	b.After(0, copied)
}

func (b *Browser) Share(words, link string, _ func()) {
	b.Copied = strings.TrimSpace(words + "\n" + link)
}

func (b *Browser) DownloadFile(name string, done func(ok bool)) {
	if !b.Offline {
		b.Downloads[name] = ""
	}
	b.After(0, func() { done(!b.Offline) })
}

func (b *Browser) Select(id string, line, column, lastLine int) {
	b.Selected = Selection{id, line, column, lastLine}
}
