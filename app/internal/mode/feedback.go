package mode

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// Feedback is what the page tells the user, apart from the game itself.
type Feedback struct {
	Problem       Problem          // stays until the user mends or dismisses it
	Notice        messages.Message // shows for a moment
	Announcement  messages.Message // for screen readers only
	Announcements int              // tells one announcement from the next
}

// A Problem is an error for the user to see.
type Problem struct {
	messages.Message
	Field       Control // where the cause is, if in a field
	Button      Control // the button beside it
	ButtonLabel messages.Message
}

type feedback struct {
	Feedback
	reported, notified, spoke bool // in this event
}

// outdate drops what was said of the work before it changed.
func (f *feedback) outdate() {
	if !f.reported {
		f.Problem = Problem{}
	}
	if !f.notified {
		f.Notice = messages.Message{}
	}
	if !f.spoke { // the last words may give an answer away
		f.Announcement = messages.Message{}
	}
}

const noticeTime = 4 * time.Second

func (s *Session) report(field Control, problem messages.Message) {
	s.feedback.Problem, s.feedback.reported = Problem{Message: problem, Field: field}, true
}

func (s *Session) notify(notice messages.Message) {
	s.feedback.Notice, s.feedback.notified = notice, true
	s.run(Wait{noticeTimer, noticeTime})
}

func (s *Session) announce(m messages.Message) {
	s.feedback.Announcement, s.feedback.Announcements, s.feedback.spoke = m, s.feedback.Announcements+1, true
}

// readNumber returns the number in a field, or reports that it is not 1 to most.
func readNumber(s *Session, field Control, value string, label messages.Message, most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(value))
	if err != nil || n < 1 || n > most {
		s.report(field, messages.BadNumber.With(label, most))
		return 0, false
	}
	s.feedback.Problem = Problem{}
	return n, true
}

// Reasons, beside the solver's, why a cell cannot be picked.
var (
	errWait         = errors.New("the engine has yet to move") // such a pick is kept, not refused
	errRivalsTurn   = errors.New("it is the opponent's turn")
	errOver         = errors.New("no move is left")
	errRefuted      = errors.New("the puzzle is lost from here")
	errStepOver     = errors.New("the step has had its answer")
	errNumberWanted = errors.New("the step is answered by a number")
	errOutside      = errors.New("the cell is outside the rectangle studied")
)

func refusal(err error) messages.Message {
	message, known := map[error]messages.Message{
		solver.ErrMarked: messages.IsMarked, solver.ErrWall: messages.IsWall, errOver: messages.IsOver,
		errRivalsTurn: messages.IsNotYours, errRefuted: messages.IsRefuted, errOutside: messages.IsOutside,
		errStepOver: messages.StepIsOver, errNumberWanted: messages.ChooseNumber,
	}[err]
	if !known {
		return messages.Unexpected.With(err.Error())
	}
	return message
}

// accepted reports whether a cell could be picked, and tells the user why not.
func accepted(s *Session, err error) bool {
	if s.feedback.Notice = (messages.Message{}); err != nil {
		s.notify(refusal(err))
	}
	return err == nil
}
