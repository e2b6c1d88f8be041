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
	Problem Problem          // stays until the user mends or dismisses it
	Notice  messages.Message // shows for a moment
	Spoken  Spoken
}

// A Problem is an error for the user to see.
type Problem struct {
	messages.Message
	Field Control // where the cause is, if in a field
	Mend  Control // the button that may mend it
	Count int     // tells one report from the next
}

// Spoken is for screen readers only.
type Spoken struct {
	messages.Message
	Count int // tells one announcement from the next
}

const noticeTime = 4 * time.Second

func (f *Feedback) take(s *Session, e Reported) {
	if e.Problem.IsZero() {
		s.notify(e.Notice)
	} else {
		s.report("", e.Problem)
	}
}

func (s *Session) report(field Control, problem messages.Message) {
	s.feedback.Problem = Problem{Message: problem, Field: field, Count: s.feedback.Problem.Count + 1}
}

func (s *Session) notify(notice messages.Message) {
	s.feedback.Notice = notice
	s.run(Wait{noticeTimer, noticeTime})
}

func (s *Session) announce(m messages.Message) {
	s.feedback.Spoken = Spoken{m, s.feedback.Spoken.Count + 1}
}

// readNumber returns the number in a field, or reports that it is not 1 to most.
func readNumber(s *Session, field Control, value string, label messages.Message, most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(value))
	if err != nil || n < 1 || n > most {
		s.report(field, messages.BadNumber.With(label, most))
		return 0, false
	}
	return n, true
}

// Reasons, beside the solver's, why a cell cannot be picked.
var (
	errRivalsTurn = errors.New("it is the opponent's turn")
	errOver       = errors.New("no move is left")
	errRefuted    = errors.New("the puzzle is lost from here")
	errOutside    = errors.New("the cell is outside the rectangle studied")
)

func refusal(err error) messages.Message {
	message, known := map[error]messages.Message{
		solver.ErrMarked: messages.IsMarked, solver.ErrWall: messages.IsWall, errOver: messages.IsOver,
		errRivalsTurn: messages.IsNotYours, errRefuted: messages.IsRefuted, errOutside: messages.IsOutside,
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
