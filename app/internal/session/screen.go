package session

import (
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

// A Screen gives meaning to events, and says what the page shows.
type Screen interface {
	Handle(Page, Event)
	// Query returns what the engine must answer for the view to be complete.
	Query(State) engine.Query
	// View changes nothing. What it leaves out stays hidden.
	View(State) View
}

// A BoardOwner is a screen with boards and an Undo of its own. The other screens share the user's own board.
type BoardOwner interface {
	Enter(Page)
}

// A Leaver is a screen that can take its board along when the user chooses another screen's tab.
type Leaver interface {
	Leave(p Page, to doc.ScreenID) (handled bool)
}

// A LinkOpener is a screen with a say in how a link to it opens. It is not asked after Back or a reload.
type LinkOpener interface {
	OpenLink(p Page, w doc.Work, open func(doc.Work))
}

// A Follower is a screen that wants more of the worker than the answer to its query.
// The result comes after that answer, and so does not delay it.
type Follower interface {
	FollowUp(State) engine.Call
}

// An Importer is a screen with a use for text that is pasted, dropped or opened as a file. The
// first screen of the table gets what no other takes.
type Importer interface {
	Import(p Page, e Imported, text string) (taken bool)
}

// A Route says how a screen is reached. The table of screens has one for each [doc.ScreenID].
type Route struct {
	Screen  Screen
	Name    messages.Message // of its tab
	Place   Place
	Address string           // a permanent one, if it has any
	InMenu  messages.Message // the link to that address
}

// A Place is where a screen's tab stands, if it has one.
type Place string

// The places.
const (
	InBar     Place = "always"
	InWideBar Place = "wide" // only where there is room
)

// A Page is all that a screen can do to the page. Each verb has one meaning for Undo
// and the browser's history, and the address always follows the document.
type Page interface {
	// State returns how things stand now, after any verbs.
	State() State

	// Step replaces the work. Undo takes that back.
	Step(doc.Work)
	// Jump is a step that adds an entry to the browser's history, so that Back reverses it too.
	Jump(doc.Work)
	// Amend replaces the work as part of the last step.
	Amend(doc.Work)
	// Keystroke is a step that joins the last one, if that was typing in the same field.
	Keystroke(field Control, w doc.Work)
	// SetDisplay takes only the ply and the display of d. Undo passes over that.
	SetDisplay(d doc.Doc)
	// Descend is SetDisplay for a look into something, which the browser's Back leaves again.
	Descend(d doc.Doc)
	// ChangeSet changes the user's set as a step, and reports whether the device has kept the new one.
	ChangeSet(progress.Set) bool
	// Reveal ends the hiding of the answer.
	Reveal()
	// Peek gives the screen a hidden answer until the position changes. The screen shows as much as [State.Peeks] says.
	Peek()
	// SetSettings changes the settings, which Undo leaves alone.
	SetSettings(doc.Settings)
	// Follow opens a link as a jump, or hands a permanent address to its screen.
	Follow(fragment string)
	// SetPointer moves the cursor and what is pointed at, which are neither undone nor saved.
	SetPointer(Pointer)

	// Notify shows a message for a moment. The zero message clears it.
	Notify(messages.Message)
	// Report shows an error, beside the field if one is named. The zero message clears it.
	Report(field Control, problem messages.Message)
	// Ask puts a question, and calls then if the user agrees. Any other press or step drops it.
	Ask(question messages.Message, then func())
	// Announce speaks to screen readers only.
	Announce(messages.Message)
	// StartJob has the worker do a job: see [Start]. Any step, or a change of screen, cancels it.
	StartJob(call engine.Call, deliver func(engine.Result))
	CancelJob()
	// Run leaves something to the browser.
	Run(Effect)
}

// Start has the worker do a job, and calls done with its output unless it is cancelled.
func Start[In, Out any](p Page, job engine.Job[In, Out], input In, done func(Out)) {
	p.StartJob(job.With(input), func(r engine.Result) {
		output, _ := job.Output(r)
		done(output)
	})
}

// A State is all that a screen can read. It is a copy, so writing to it changes nothing.
type State struct {
	doc.Work
	Device
	Game    doc.Game // after the moves that are shown
	Pointer Pointer

	Analysis *engine.Analysis // the answer to the screen's query; nil until it is in, and always inside Screen.Query
	Last     Answer           // the engine's latest, perhaps to an earlier query
	Result   engine.Result    // of the follow-up to that query, once it is in
	Running  engine.Call      // the job that was started, while the worker is at it
	Progress engine.Progress

	// While the answer is hidden, the screen gets these in place of Analysis, Last and Result.
	Answered     bool         // the engine has answered the screen's query
	ComputerMove *solver.Cell // the move that it chose, if the query asked for one
	Peeks        int          // how many parts of the answer the user has asked to see

	Entry      int                 // of the browser's history, counting this visit's from 0
	Previous   doc.Maybe[doc.Work] // what Undo would bring back
	OnOwnBoard bool                // the screen is not a [BoardOwner]

	session *Session
}

// A Device is where the page is running.
type Device struct {
	Touch   bool   // the main pointer is a finger
	Framed  bool   // the page is inside another
	Address string // of the page, ending in "#"
	Stores  progress.Stores

	// Now reads the user's clock, as if that were UTC. Asking the browser is too slow to do for every State.
	Now func() time.Time
}

// Today returns the date on the user's calendar.
func (d Device) Today() doc.Day { return doc.DayOf(d.Now()) }

// An Answer is an analysis with the query that it answers.
type Answer struct {
	Query    engine.Query
	Analysis *engine.Analysis
}

// Values returns the values after 0, 1, 2 and so on of the moves, as far as the
// last answer shares those. They stay true while the next is on its way.
func (s State) Values() []int {
	asked, moves := s.Last.Query, s.Doc.Moves
	if s.Last.Analysis == nil || asked.Board != s.Doc.Board {
		return nil
	}
	shared := 0
	for shared < min(len(asked.Moves), len(moves)) && asked.Moves[shared] == moves[shared] {
		shared++
	}
	return s.Last.Analysis.Values[:shared+1]
}

// PositionQuery asks about the position that d shows.
func PositionQuery(d doc.Doc) engine.Query {
	return engine.Query{Board: d.Board, Moves: d.Moves, Ply: d.Ply}
}
