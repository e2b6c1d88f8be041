package session

import (
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// How long a notice shows. One that has a button must leave time to decide, and to reach it.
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
	Announcements int // how many there have been, which tells two that are alike apart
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
	Field string // the id of the field that has the cause, if any
}

type feedback struct {
	Feedback
	latest      Feedback // the part of it that the current action has set
	agreed      func()   // what to do if the user agrees to the question
	noticeTimer Timer
}

// say makes a change to the feedback, and notes that the current action has made it.
func (f *feedback) say(change func(*Feedback)) {
	change(&f.Feedback)
	change(&f.latest)
}

// dropOld keeps only what the current action has said. Older messages are about
// another board or position, and an older announcement may give an answer away.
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

// NotifyWithUndo tells of a step that was made far from the usual Undo button, so the notice has its own.
func (s *Session) NotifyWithUndo(notice messages.Message) {
	s.NotifyWith(notice, NoticeButton{"undo-notice", messages.Undo, s.Undo})
}

// Ask puts a question to the user, and calls agreed if they agree. Pressing any other button declines it.
func (s *Session) Ask(question messages.Message, agreed func()) {
	s.feedback.say(func(f *Feedback) { f.Question = question })
	s.feedback.agreed = agreed
}

// Answer ends the question, if there is one.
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

// AnnounceCell announces a message whose first gap is filled with what the next drawing shows at c.
func (s *Session) AnnounceCell(c solver.Cell, around messages.Message) {
	s.Announce(around)
	s.feedback.say(func(f *Feedback) { f.AnnouncedCell = doc.Some(c) })
}
