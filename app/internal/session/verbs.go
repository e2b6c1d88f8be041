package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
)

// page is the session as a screen sees it. [Page] says what each verb means.
type page struct{ s *Session }

func (p page) State() State                        { return p.s.State() }
func (p page) Step(w doc.Work)                     { p.s.step(w) }
func (p page) Jump(w doc.Work)                     { p.s.jump(w) }
func (p page) Amend(w doc.Work)                    { p.s.amend(w) }
func (p page) Keystroke(field Control, w doc.Work) { p.s.keystroke(field, w) }
func (p page) SetDisplay(d doc.Doc)                { p.s.setDisplay(d) }
func (p page) Descend(d doc.Doc)                   { p.s.descend(d) }
func (p page) ChangeSet(to progress.Set) bool      { return p.s.changeSet(to) }
func (p page) SetSettings(s doc.Settings)          { p.s.setSettings(s) }
func (p page) Reveal()                             { p.s.reveal() }
func (p page) Peek()                               { p.s.glimpse.peeks++ }
func (p page) Follow(fragment string)              { p.s.follow(fragment, p.s.jump) }
func (p page) SetPointer(at Pointer)               { p.s.pointer = at }

func (p page) Notify(m messages.Message)                        { p.s.feedback.notify(m) }
func (p page) Report(field Control, m messages.Message)         { p.s.feedback.report(field, m) }
func (p page) Ask(question messages.Message, then func())       { p.s.feedback.ask(question, then) }
func (p page) Announce(m messages.Message)                      { p.s.feedback.announce(m) }
func (p page) StartJob(c engine.Call, done func(engine.Result)) { p.s.engine.start(c, done) }
func (p page) CancelJob()                                       { p.s.engine.cancel() }
func (p page) Run(e Effect)                                     { p.s.effects.add(e) }

// State returns what the screen may read.
func (s *Session) State() State {
	now := s.stateWithoutAnswers()
	q, then := s.question(now)
	last := s.engine.last
	if last.Query.Equal(q) && last.Analysis != nil {
		now.Answered, now.ComputerMove = true, last.Analysis.Move
	}
	if !s.mayShowAnswer() {
		return now
	}
	now.Last = last
	if now.Answered {
		now.Analysis = last.Analysis
	}
	if s.engine.hasAsked(q, then) {
		now.Result = s.engine.result
	}
	return now
}

func (s *Session) stateWithoutAnswers() State {
	w, ws := s.work(), s.current
	now := State{
		Work: w, Device: s.device, Game: s.games.Game(w.Doc), Pointer: s.pointer, Peeks: s.glimpse.peeks,
		Entry: s.history.entry, Progress: s.engine.progress, OnOwnBoard: s.onOwnBoard(), session: s,
	}
	if ws.cursor > 0 {
		now.Previous = doc.Some(ws.steps[ws.cursor-1].Work)
	}
	if s.engine.failure.IsZero() {
		now.Running = s.engine.running()
	}
	return now
}

// question returns what the screen wants of the worker, given a state that has no answers in it.
func (s *Session) question(now State) (q engine.Query, then engine.Call) {
	if follower, ok := s.screen().(Follower); ok && s.mayShowAnswer() {
		then = follower.FollowUp(now)
	}
	return s.screen().Query(now), then
}

// OwnWork returns the user's own work, even while another screen is open.
func (s State) OwnWork() doc.Work { return s.session.workspaces[ownWorkspace].work().ForOthers() }

// LeftOn returns what a [BoardOwner]'s screen showed when the user was last on it.
func (s State) LeftOn(screen doc.ScreenID) (doc.Work, bool) {
	if ws := s.session.workspaces[screen.String()]; ws != nil {
		return ws.work(), true
	}
	return doc.Work{}, false
}
