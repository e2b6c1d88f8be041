// Package pagetest is an open page for tests, with no browser in it.
package pagetest

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/page"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/turns"
	"wallgame/solver"
)

func At(row, col int) solver.Cell { return solver.Cell{Row: row - 1, Col: col - 1} }

var (
	Welcome = doc.Welcome().Board
	Winner  = At(3, 4)
	Loser   = At(1, 1)
)

// A Device is the storage and the calendar that tabs share.
type Device struct {
	Stored        string // the progress
	Blocked, Full bool
	Framed        bool
	Today         doc.Day
	others        map[string]*string
}

// Store returns one of the device's stores.
func (d *Device) Store(name string) progress.Store {
	if name == progress.StoreName {
		return store{d, &d.Stored}
	}
	if d.others == nil {
		d.others = map[string]*string{}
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

// A Rig is a tab: a session with a history, an engine and timers. The last two wait until told to go on.
type Rig struct {
	*session.Session
	*testing.T
	*Device
	Keeper  *progress.Keeper
	Entries []session.HistoryEntry
	On      int // the entry shown
	routes  []session.Route
	worker  *engine.Engine
	Waiting *engine.Request
	Timers  map[session.Timer]int // how often each was set since it last ran out or was stopped
	Copied  string
	Last    []session.Effect
}

func NewDevice() *Device {
	return &Device{Today: doc.DayOf(time.Date(2027, 3, 14, 0, 0, 0, 0, time.UTC))}
}

func Open(t *testing.T, d doc.Doc) *Rig { return NewDevice().Visit(t, doc.Encode(d)) }

func (d *Device) Visit(t *testing.T, fragment string) *Rig {
	r := &Rig{T: t, Device: d, worker: engine.New(1), Entries: []session.HistoryEntry{{}}}
	r.Load(session.Navigated{Fragment: fragment})
	return r
}

func (r *Rig) Load(e session.Navigated) {
	r.Start()
	r.Do(e)
}

// Start makes a new page, which has had no event.
func (r *Rig) Start() {
	r.Timers = map[session.Timer]int{}
	stores := r.Store
	if r.Framed {
		stores = func(string) progress.Store { return progress.NoStore{} }
	}
	r.Keeper = progress.NewKeeper(stores)
	r.routes = page.Screens(r.Keeper, stores, rand.New(rand.NewPCG(uint64(len(r.Entries)), 0)))
	now := func() time.Time { return r.Today.Date() }
	r.Session = session.New(session.Device{Now: now, Framed: r.Framed, Address: "https://walls.example/#", Stores: stores}, r.routes, r.Keeper)
}

func (r *Rig) entry() session.Navigated {
	return session.Navigated{Fragment: r.Entries[r.On].Fragment, Saved: doc.Some(overTheWire(r, r.Entries[r.On]))}
}

func (r *Rig) Reload() { r.Load(r.entry()) }

// Travel presses the browser's Back or Forward, and reports whether that stayed on the page.
func (r *Rig) Travel(by int) bool {
	if r.On+by < 0 || r.On+by >= len(r.Entries) {
		return false
	}
	r.On += by
	r.Do(r.entry())
	return true
}

// EnterAddress types a fragment into the address bar.
func (r *Rig) EnterAddress(fragment string) {
	r.On++
	r.Entries = append(r.Entries[:r.On], session.HistoryEntry{})
	r.Do(session.Navigated{Fragment: fragment})
}

// Send hands over one event, and nothing that follows from it.
func (r *Rig) Send(e session.Event) {
	r.Last = r.Handle(e)
	for _, effect := range r.Last {
		switch effect := effect.(type) {
		case session.SendRequest:
			r.Waiting = &effect.Request
		case session.Wait:
			r.Timers[effect.Timer]++
			if effect.Delay == 0 {
				r.Timers[effect.Timer] = 0
			}
		case session.Copy:
			r.Copied = effect.Text
		case session.Share:
			r.Copied = "#" + effect.Fragment
			if !effect.LinkOnly {
				r.Copied = English(effect.Words) + "\n" + r.Copied
			}
		}
	}
	place := r.View().History
	if place.Entry > r.On {
		r.Entries = append(r.Entries[:r.On+1], place)
	}
	r.On = place.Entry
	r.Entries[r.On] = place // this panics if the session has lost count
}

// Answer has the engine answer the request that is waiting, and reports whether one was.
func (r *Rig) Answer() bool {
	replies := r.Replies()
	for _, reply := range replies {
		r.Send(reply)
	}
	return replies != nil
}

// Replies takes the request that is waiting, and returns the engine's replies without delivering them.
func (r *Rig) Replies() (replies []session.Replied) {
	request := r.Waiting
	r.Waiting = nil
	if request == nil {
		return nil
	}
	send := func(reply engine.Reply) { replies = append(replies, session.Replied{Reply: overTheWire(r, reply)}) }
	if err := r.worker.Handle(r.Context(), overTheWire(r, *request), send, func(engine.Progress) {}); err != nil {
		r.Fatal(err)
	}
	return replies
}

func overTheWire[T any](r *Rig, sent T) (received T) {
	data, err := json.Marshal(sent)
	if err = errors.Join(err, json.Unmarshal(data, &received)); err != nil {
		r.Fatal(err)
	}
	return received
}

func (r *Rig) Elapse(t session.Timer) bool {
	if r.Timers[t] == 0 {
		return false
	}
	r.Timers[t] = 0
	r.Send(session.Elapsed{Timer: t})
	return true
}

// Do sends each event and waits for the engine and the opponent.
func (r *Rig) Do(events ...session.Event) {
	for _, e := range events {
		for r.Send(e); r.Answer() || r.Elapse(turns.ReplyTimer); {
		}
	}
}

func Press(c session.Control, n ...int) session.Event {
	return session.Pressed{Control: c, N: append(n, 0)[0]}
}
func Tab(m doc.ScreenID) session.Event { return session.Pressed{Control: session.Tab, N: int(m)} }
func Click(c solver.Cell) session.Event {
	return session.Gestured{Gesture: scene.Gesture{Kind: scene.Picked, Cell: c}}
}
func Fill(c session.Control, values ...string) session.Event {
	return session.Filled{Control: c, Values: values}
}

func Tap(c solver.Cell) session.Event {
	return session.Gestured{Gesture: scene.Gesture{Kind: scene.Picked, Cell: c, Device: scene.Finger}}
}
func Hover(c solver.Cell) session.Event {
	return session.Gestured{Gesture: scene.Gesture{Kind: scene.Pointed, Cell: c}}
}
func Paste(text string) session.Event { return session.Imported{Content: []byte(text)} }
func Typed(text string) session.Event { return session.Typed{Control: edit.BoardText, Text: text} }

// PanelOf returns the panel on screen if it is a P, and else the zero P.
func PanelOf[P any](r *Rig) P {
	p, _ := page.PanelOf(r.routes, r.State()).(P)
	return p
}

func (r *Rig) Expect(holds bool, what string) {
	r.Helper()
	if !holds {
		fields := slices.Collect(maps.Values(r.View().Fields))
		r.Fatalf("not so: %s\nthe page says %q\n%s\nfields %v", what, r.Words(), doc.Encode(r.Doc()), fields)
	}
}

func English(m messages.Message) string { return m.In(messages.English) }

// Text is a message that a test expects, in English. Its arguments fill the gaps.
func Text(english string, args ...any) messages.Message {
	t, _ := messages.Translate("{}")
	return t(english, args...)
}

// CountedText is Text for a message whose first gap is a count that may be 1.
func CountedText(singular, english string, args ...any) messages.Message {
	_, plural := messages.Translate("{}")
	return plural(singular, english, args...)
}

// Says checks that the status or the feedback holds the words.
func (r *Rig) Says(words string) {
	r.Helper()
	r.Expect(strings.Contains(r.Words(), words), "the page says "+words)
}

// Tells is Says for a message.
func (r *Rig) Tells(m messages.Message) {
	r.Helper()
	r.Says(English(m))
}

// Recipient opens the link that was last sent or copied, on a device that has never seen the page.
func (r *Rig) Recipient() *Rig {
	return NewDevice().Visit(r.T, r.Copied[strings.LastIndex(r.Copied, "#")+1:])
}

// Words returns all that the page says around the board.
func (r *Rig) Words() string {
	v := r.View()
	var lines []string
	for _, m := range []messages.Message{
		v.Status.Label, v.Status.Headline, v.Status.Detail, v.Status.Note,
		v.Caption, v.Problem.Message, v.Notice, v.Question,
	} {
		lines = append(lines, English(m))
	}
	return strings.Join(lines, "\n")
}

func (r *Rig) HidesTheAnswer() {
	r.Helper()
	v := r.View()
	r.Expect(!v.Verdict.OK && len(v.Scene.Stars) == 0, "the answer is hidden")
}

// PlayOut makes the last of the moves that choose offers, until the game is over.
func (r *Rig) PlayOut(choose func(*naive.Solver, ...solver.Cell) []solver.Cell) {
	r.Helper()
	for reference := naive.New(r.Doc().Board); len(reference.Legal(r.Doc().Moves...)) > 0; {
		before := len(r.Doc().Moves)
		options := choose(reference, r.Doc().Moves...)
		r.Do(Click(options[len(options)-1]))
		r.Expect(len(r.Doc().Moves) > before, "the move is made")
	}
}

var (
	AnyMove     = (*naive.Solver).Legal
	WinningMove = (*naive.Solver).Winning
)

var SecondWins = grid.MustParse("..../..../..../....")

func Challenge(b solver.Board) doc.Doc { return doc.Doc{Board: b, Screen: doc.Puzzle} }

const ThreeCases = "1 2\n..\n1 3\n.X.\n2 2\n..\n..\n"

func (r *Rig) Offers(c session.Control) bool {
	return slices.ContainsFunc(r.View().Actions, func(a session.Action) bool { return a.Control == c })
}

func OutputOf(answer func(value int) int) string {
	var lines []string
	for _, c := range judge.Pack() {
		lines = append(lines, judge.Winner(answer(c.Value)))
	}
	return strings.Join(lines, "\r\n")
}
