package session

import (
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/solver"
)

// A State is what a screen can read. It is a copy, so writing to it changes nothing.
type State struct {
	doc.Work
	Device
	Game    doc.Game // the position after the moves that are shown
	Pointer Pointer

	// These are the worker's answers. While the answer is hidden, a screen gets neither, unless it calls
	// [Session.Peek].
	Analysis *engine.Analysis // the answer to the screen's current query, or nil until it arrives
	Last     Answer           // the latest answer, which may be to an earlier query

	Answered     bool         // the worker has answered the screen's query, or the screen has no query
	ComputerMove *solver.Cell // the move that the worker chose, if the query asked for one
	Peeks        int          // how many parts of a hidden answer the user has asked to see
	Running      engine.Call  // the job from [StartJob], while the worker is running it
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
	if s.mayShowAnswer() {
		now.Last = last
	} else {
		now.Analysis = nil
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
func (s State) OwnWork() doc.Work { return s.session.own().work().ForOthers() }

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
	FirstWins bool // the winner is the player who opened the game, who need not be the one to move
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

// Values returns the Grundy value of the position after 0 moves, after 1 move, and so on. They come from the last
// answer, and stop where that answer's moves differ from the moves on screen. So a screen can go on showing them while
// the next answer is on its way.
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
