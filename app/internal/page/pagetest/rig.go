// Package pagetest opens the page for tests. It draws the real components, with a fake browser around them.
//
//	r := pagetest.Open(t, doc.Welcome())
//	r.Do(Tab(doc.Play), Click(At(1, 1)), Press("new-game"))
//	r.Says("Your move")
package pagetest

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/page"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// A Rig is a browser tab that shows the page.
type Rig struct {
	*testing.T
	*Browser
	Session *session.Session
	Keeper  *progress.Keeper
	Entries []session.HistoryEntry // the browser's history
	On      int                    // the index of the entry that the browser is on

	root       *page.Root
	dispatcher app.ClientDispatcher
	drawn      *Element // caches the result of Drawn until the next drawing
	fields     map[string]string
	worker     *engine.Engine
}

// Open opens the link to d on a new device.
func Open(t *testing.T, d doc.Doc) *Rig { return NewDevice().Visit(t, doc.Encode(d)) }

// Visit opens a new tab at a fragment, and waits until the page is at rest.
func (d *Device) Visit(t *testing.T, fragment string) *Rig {
	r := d.StartVisit(t, fragment)
	r.Settle()
	return r
}

// StartVisit is Visit without the wait, so the worker has yet to answer.
func (d *Device) StartVisit(t *testing.T, fragment string) *Rig {
	r := &Rig{T: t, worker: engine.New(1), Entries: []session.HistoryEntry{{}}}
	r.Browser = &Browser{Device: d, Downloads: map[string]string{}}
	r.load(fragment, nil)
	return r
}

func (r *Rig) load(fragment string, saved *session.HistoryEntry) {
	r.root, r.dispatcher, r.fields, r.timers, r.Waiting = new(page.Root), nil, map[string]string{}, nil, nil
	device := session.Device{Framed: r.Framed, Touch: r.Touch, CanShare: r.CanShare, Address: Address}
	r.root.Open(r.Browser, device, rand.New(rand.NewPCG(uint64(len(r.Entries)), 0)))
	r.root.Viewport.Resize(640, 640)
	r.root.Controls.Do, r.root.Controls.Post = r.act, r.act
	r.Session = r.root.Controls.Session
	r.Session.Language, r.Keeper = messages.English, r.Session.Keeper
	r.act(func() { r.Session.Navigate(fragment, saved) })
}

// act does what the window does in a browser: it runs an action, saves the history entry and draws.
func (r *Rig) act(action func()) {
	r.Session.Do(action)
	entry := r.Session.HistoryEntry()
	if entry.Entry > r.On {
		r.Entries = append(r.Entries[:r.On+1], entry)
	}
	r.On = entry.Entry
	r.Entries[r.On] = entry // this panics if the session has lost count
	if r.dispatcher == nil {
		r.dispatcher = app.NewClientTester(r.root)
	} else {
		r.root.Update()
		r.dispatcher.Consume()
	}
	r.drawn = nil
	r.root.Controls.FillFields(func(id, text string, changed bool) bool {
		if changed {
			r.fields[id] = text
		}
		return true
	})
}

// Send does one action. Unlike Do, it does not go on to let the worker answer or the timers run.
func (r *Rig) Send(action Action) {
	r.Helper()
	action(r)
}

// Do does each action, and after each waits until the page is at rest.
func (r *Rig) Do(actions ...Action) {
	r.Helper()
	for _, action := range actions {
		action(r)
		r.Settle()
	}
}

// Settle lets the worker answer and the computer move. It runs only timers that are due within half a second, so use
// [Wait] for a longer one.
func (r *Rig) Settle() {
	for r.Elapse(0) || r.Answer() || r.Elapse(time.Second/2) {
	}
}

// Elapse runs the next timer if it is due within the duration, and reports whether it was.
func (r *Rig) Elapse(within time.Duration) bool {
	if len(r.timers) == 0 || r.timers[0].due > r.elapsed+within {
		return false
	}
	next := r.timers[0]
	r.timers, r.elapsed = r.timers[1:], next.due
	r.act(next.action)
	return true
}

// Answer has the worker answer the waiting request, and reports whether there was such a request.
func (r *Rig) Answer() bool {
	reply := r.TakeReply()
	if reply != nil {
		r.Send(reply)
	}
	return reply != nil
}

// TakeReply runs the waiting request, but holds back the reply. It returns an action that delivers the reply, or nil if
// no request is waiting.
func (r *Rig) TakeReply() Action {
	request := r.Waiting
	r.Waiting = nil
	if request == nil || request.Job == "" {
		return nil
	}
	reply := r.worker.Run(r.Context(), *request, func(engine.Progress) {})
	if reply.Error != "" {
		r.Fatal(reply.Error)
	}
	return Call(func(s *session.Session) { s.Receive(reply) })
}

// Call turns a call on the session into an action. Use it for something that the browser does and not the user, such as
// telling the page of another tab's change.
func Call(do func(*session.Session)) Action {
	return func(r *Rig) { r.act(func() { do(r.Session) }) }
}

// savedEntry returns what the browser has kept in the entry that it is on.
func (r *Rig) savedEntry() (fragment string, saved *session.HistoryEntry) {
	return r.Entries[r.On].Fragment, engine.Decode[*session.HistoryEntry](engine.Encode(r.Entries[r.On]))
}

// Reload reloads the tab.
func (r *Rig) Reload() {
	r.load(r.savedEntry())
	r.Settle()
}

// ReloadAt reloads the tab with another fragment, while the browser keeps what the page left in the entry.
func (r *Rig) ReloadAt(fragment string) {
	_, saved := r.savedEntry()
	r.load(fragment, saved)
	r.Settle()
}

// Travel presses the browser's Back or Forward, and reports whether that stayed on the page.
func (r *Rig) Travel(by int) bool {
	if r.On+by < 0 || r.On+by >= len(r.Entries) {
		return false
	}
	r.On += by
	r.navigate(r.savedEntry())
	return true
}

// EnterAddress types a fragment into the address bar.
func (r *Rig) EnterAddress(fragment string) {
	r.On++
	r.Entries = append(r.Entries[:r.On], session.HistoryEntry{})
	r.navigate(fragment, nil)
}

func (r *Rig) navigate(fragment string, saved *session.HistoryEntry) {
	r.root.Controls.CloseDialog()
	r.Do(Call(func(s *session.Session) { s.Navigate(fragment, saved) }))
}

// Recipient opens the link that was last sent or copied, on a device that has never seen the page.
func (r *Rig) Recipient() *Rig {
	return NewDevice().Visit(r.T, r.Copied[strings.LastIndex(r.Copied, "#")+1:])
}

// Doc returns the document on screen.
func (r *Rig) Doc() doc.Doc { return r.Session.Doc() }

// State returns what the screen is given.
func (r *Rig) State() session.State { return r.Session.State() }

// View returns the view that is drawn.
func (r *Rig) View() ui.View { return r.root.View() }

// Feedback returns the notice, the question and so on.
func (r *Rig) Feedback() session.Feedback { return r.Session.Feedback() }

// Fragment returns what the address bar shows after the #.
func (r *Rig) Fragment() string { return r.Entries[r.On].Fragment }
