package session

import (
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// These say how long a notice stays on screen. A notice with a button stays longer, so that the user has time to decide
// and to reach the button.
const (
	noticeTime       = 4 * time.Second
	buttonNoticeTime = 10 * time.Second
)

// Feedback is what the page tells the user, apart from the game itself.
type Feedback struct {
	Problem      Problem          // stays until the user mends or dismisses it
	Question     messages.Message // see [Session.Ask]
	Notice       messages.Message // shows for a moment
	NoticeButton NoticeButton     // if the notice has one
	Uncopied     string           // a text that the browser would not copy

	// The announcement is for screen readers only. If it is about a cell, a description of that cell fills its first gap.
	Announcement  messages.Message
	AnnouncedCell doc.Maybe[solver.Cell]
	Announcements int // counts the announcements, so that the same words twice in a row are read out twice
}

// A NoticeButton offers the next thing that the user may want to do after reading a notice.
type NoticeButton struct {
	ID    string
	Label messages.Message
	Do    func()
}

// A Problem is an error for the user to see.
type Problem struct {
	messages.Message
	Field string // the id of the field that caused the error, if any
}

type feedback struct {
	Feedback
	latest      Feedback // only the feedback that the current action has set
	agreed      func()   // what to do if the user agrees to the question
	noticeTimer Timer
}

// say makes a change to the feedback, and notes that the current action has made it.
func (f *feedback) say(change func(*Feedback)) {
	change(&f.Feedback)
	change(&f.latest)
}

// dropOld clears every message but those that the current action has set. Older ones are about another board or
// position, and an old announcement for screen readers may give an answer away. Only the count of announcements stays.
func (f *feedback) dropOld() {
	f.latest.Announcements = f.Announcements
	f.Feedback = f.latest
}

// Feedback returns what the page is telling the user.
func (s *Session) Feedback() Feedback { return s.feedback.Feedback }

// Report shows an error, beside the field with that id unless it is empty.
func (s *Session) Report(field string, problem messages.Message) {
	s.feedback.say(func(f *Feedback) { f.Problem = Problem{problem, field} })
}

// ClearProblem takes away the error that was reported.
func (s *Session) ClearProblem() { s.Report("", messages.Message{}) }

// Notify shows a message for a moment. The zero Message takes away the one that is showing.
func (s *Session) Notify(notice messages.Message) { s.NotifyWith(notice, NoticeButton{}) }

// NotifyWith shows a notice that has a button.
func (s *Session) NotifyWith(notice messages.Message, button NoticeButton) {
	s.feedback.say(func(f *Feedback) { f.Notice, f.NoticeButton = notice, button })
	duration := noticeTime
	if button.Do != nil {
		duration = buttonNoticeTime
	}
	if !notice.IsZero() {
		s.feedback.noticeTimer.Set(s.Browser, duration, func() { s.Notify(messages.Message{}) })
	}
}

// NotifyWithUndo shows a notice with its own Undo button. Use it for a step that the user makes far from the usual one.
func (s *Session) NotifyWithUndo(notice messages.Message) {
	s.NotifyWith(notice, NoticeButton{"undo-notice", messages.Undo, s.Undo})
}

// Ask puts a question to the user, and calls agreed if they agree. Pressing any other button declines it.
func (s *Session) Ask(question messages.Message, agreed func()) {
	s.feedback.say(func(f *Feedback) { f.Question = question })
	s.feedback.agreed = agreed
}

// Answer closes the question from [Session.Ask], if one is open, and runs its action if the user agrees.
func (s *Session) Answer(agrees bool) {
	f := &s.feedback
	asked := !f.Question.IsZero()
	f.Question = messages.Message{}
	if asked && agrees {
		f.agreed()
	}
}

// Announce says something to screen readers only.
func (s *Session) Announce(m messages.Message) {
	s.feedback.say(func(f *Feedback) { f.Announcement, f.AnnouncedCell = m, doc.Maybe[solver.Cell]{} })
	s.feedback.Announcements++
}

// AnnounceCell announces a message about the cell c. The next drawing fills the message's first gap with a description
// of that cell, such as its row, its column and "wall".
func (s *Session) AnnounceCell(c solver.Cell, around messages.Message) {
	s.Announce(around)
	s.feedback.say(func(f *Feedback) { f.AnnouncedCell = doc.Some(c) })
}
