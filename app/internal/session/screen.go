package session

import (
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/solver"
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

// A State is what a screen can read. It is a copy, so writing to it changes nothing.
type State struct {
	doc.Work
	Device
	Game    doc.Game // after the moves that are shown
	Pointer Pointer

	// The worker's answers. While the answer is hidden, a screen gets neither of these.
	Analysis *engine.Analysis // of the query that the screen needs, or nil until it is in
	Last     Answer           // the latest, perhaps to an earlier query

	Answered     bool         // the worker has answered that query, or the screen has none
	ComputerMove *solver.Cell // the move that the worker chose, if the query asked for one
	Peeks        int          // how many parts of a hidden answer the user has asked to see
	Running      engine.Call  // the job from [StartJob], while the worker is at it
	Progress     engine.Progress

	Previous   doc.Maybe[doc.Work] // what Undo would bring back
	OnOwnBoard bool                // the board is the user's, and not one of the screen's own
	AddedMove  bool                // the last change was one more move
	FirstEntry bool                // the browser's Back would leave the page

	session *Session
}

// An Answer is an analysis with the query that it answers.
type Answer struct {
	Query    engine.Query
	Analysis *engine.Analysis
}

// State returns how things stand now.
func (s *Session) State() State {
	now := s.stateWithoutAnswers()
	last, needs := s.worker.lastAnswer(), s.screen().Needs(now)
	now.Answered = true
	for _, call := range needs {
		if _, isQuery := engine.Analyze.Input(call); isQuery {
			now.Answered = s.worker.hasResult(call)
			if now.Answered {
				now.Analysis, now.ComputerMove = last.Analysis, last.Analysis.Move
			}
		}
	}
	if now.Last = last; !s.mayShowAnswer() {
		now.Last, now.Analysis = Answer{}, nil
	}
	return now
}

func (s *Session) stateWithoutAnswers() State {
	w, ws := s.work(), s.current
	now := State{
		Work: w, Device: s.device, Game: s.games.Game(w.Doc), Pointer: s.Pointer,
		Peeks: s.glimpse.peeks, Progress: s.worker.progress,
		OnOwnBoard: s.onOwnBoard(), AddedMove: s.addedMove, FirstEntry: s.history.entry == 0, session: s,
	}
	if ws.cursor > 0 {
		now.Previous = doc.Some(ws.steps[ws.cursor-1].Work)
	}
	if s.worker.started != nil && s.worker.failure.IsZero() {
		now.Running = s.worker.call
	}
	return now
}

// Now returns the time on the user's clock, as if that were UTC.
func (s State) Now() time.Time { return s.session.Browser.Now() }

// Today returns the date on the user's calendar.
func (s State) Today() doc.Day { return doc.DayOf(s.Now()) }

// OwnWork returns the user's own work, even while another screen is open.
func (s State) OwnWork() doc.Work { return s.session.workspaces[ownWorkspace].work().ForOthers() }

// LeftOn returns what a screen with boards of its own showed when the user was last on it.
func (s State) LeftOn(screen doc.ScreenID) (doc.Work, bool) {
	if ws := s.session.workspaces[screen.String()]; ws != nil {
		return ws.work(), true
	}
	return doc.Work{}, false
}

// A Verdict is the answer for a position.
type Verdict struct {
	Value     int
	FirstWins bool // the player who opened the game, whoever is to move
	Winning   []solver.Cell
}

// Verdict returns the answer for the position that the screen asks about, if it is known.
func (s State) Verdict() doc.Maybe[Verdict] {
	a, ply := s.Analysis, s.Last.Query.Ply
	if a == nil {
		return doc.Maybe[Verdict]{}
	}
	moverWins, firstIsToMove := a.Values[ply] != 0, ply%2 == 0
	return doc.Some(Verdict{a.Values[ply], moverWins == firstIsToMove, a.Winning})
}

// Values returns the Grundy values after 0, 1, 2 and so on of the moves, as far as the last answer
// was about the same moves. A screen can go on showing those while the next answer is on its way.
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
