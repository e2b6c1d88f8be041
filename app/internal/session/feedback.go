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
	f := &s.feedback
	f.Problem = Problem{Message: problem, Field: field}
	f.latest.Problem = f.Problem
}

// ClearProblem takes away the error that was reported.
func (s *Session) ClearProblem() { s.Report("", messages.Message{}) }

// Notify shows a message for a moment. The zero Message takes away the one that is showing.
func (s *Session) Notify(notice messages.Message) { s.NotifyWith(notice, NoticeButton{}) }

// NotifyWith shows a notice that has a button.
func (s *Session) NotifyWith(notice messages.Message, button NoticeButton) {
	f, duration := &s.feedback, noticeTime
	f.Notice, f.latest.Notice = notice, notice
	f.NoticeButton, f.latest.NoticeButton = button, button
	if button.Do != nil {
		duration = buttonNoticeTime
	}
	if !notice.IsZero() {
		f.noticeTimer.Set(s.Browser, duration, func() { s.Notify(messages.Message{}) })
	}
}

// NotifyWithUndo tells of a step that was made far from the usual Undo button, so the notice has its own.
func (s *Session) NotifyWithUndo(notice messages.Message) {
	s.NotifyWith(notice, NoticeButton{"undo-notice", messages.Undo, s.Undo})
}

// Ask puts a question to the user, and calls agreed if they agree. Pressing any other button declines it.
func (s *Session) Ask(question messages.Message, agreed func()) {
	f := &s.feedback
	f.Question, f.latest.Question, f.agreed = question, question, agreed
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
	f := &s.feedback
	f.Announcement, f.AnnouncedCell = m, doc.Maybe[solver.Cell]{}
	f.latest.Announcement, f.latest.AnnouncedCell = m, f.AnnouncedCell
	f.Announcements++
}

// AnnounceCell announces a message whose first gap is filled with what the next drawing shows at c.
func (s *Session) AnnounceCell(c solver.Cell, around messages.Message) {
	s.Announce(around)
	s.feedback.AnnouncedCell, s.feedback.latest.AnnouncedCell = doc.Some(c), doc.Some(c)
}

// Copy puts a text on the clipboard, and then says done. If the browser refuses, the page shows the text to copy by hand.
func (s *Session) Copy(text string, done messages.Message) {
	s.copyThen(text, func() { s.Notify(done) })
}

func (s *Session) copyThen(text string, copied func()) {
	s.Browser.Copy(text, func() {
		s.feedback.Uncopied = ""
		copied()
	}, func() {
		s.feedback.Uncopied = text
		s.Notify(messages.Message{}) // an earlier "copied" would seem to be about this text
	})
}

// ClearUncopied stops showing the text that the browser would not copy.
func (s *Session) ClearUncopied() { s.feedback.Uncopied = "" }

// ShareLink offers the link to d in the share sheet, with a few words.
// Without a share sheet it copies only the link, and then calls copied.
func (s *Session) ShareLink(words messages.Message, d doc.Doc, copied func()) {
	link := s.device.Address + doc.Encode(d)
	if copyIt := func() { s.copyThen(link, copied) }; s.device.CanShare {
		s.Browser.Share(words.In(s.Language), link, copyIt)
	} else {
		copyIt()
	}
}

// ShareText shares words that end in the link to d. A desktop copies them, as they will be pasted into a chat there.
func (s *Session) ShareText(words messages.Message, d doc.Doc, copied messages.Message) {
	text := words.In(s.Language) + "\n" + s.device.Address + doc.Encode(d)
	if copyIt := func() { s.Copy(text, copied) }; s.device.CanShare && s.device.Touch {
		s.Browser.Share(text, "", copyIt)
	} else {
		copyIt()
	}
}
