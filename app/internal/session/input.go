package session

import (
	"errors"
	"strconv"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// ReadNumber returns the number in a field, or reports that it is not 1 to most.
func ReadNumber(p Page, field Control, value string, label messages.Message, most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(value))
	if err != nil || n < 1 || n > most {
		p.Report(field, T("{1} must be a whole number from 1 to {2}.", label, most))
		return 0, false
	}
	p.Report("", messages.Message{})
	return n, true
}

// Apply records the edit of the text before as a step for Undo. Single keystrokes in a row share one.
func (e Typed) Apply(p Page, before string, w doc.Work) {
	const longestKeystroke = 4 // bytes
	if change := len(e.Text) - len(before); e.Pasted || max(change, -change) > longestKeystroke {
		p.Step(w)
	} else {
		p.Keystroke(e.Control, w)
	}
}

// A Refusal is a screen's reason, beside the solver's, why a cell cannot be picked.
type Refusal struct{ Why messages.Message }

func (r *Refusal) Error() string { return r.Why.In(messages.English) }

// ExplainRefusal tells the user why a cell could not be picked. With no error it clears the notice.
func ExplainRefusal(p Page, err error) {
	var why messages.Message
	switch refusal, isRefusal := errors.AsType[*Refusal](err); {
	case isRefusal:
		why = refusal.Why
	case err == solver.ErrMarked:
		why = T("That cell is marked, and a mark can’t be picked.")
	case err == solver.ErrWall:
		why = T("That cell is already wall.")
	case err != nil:
		why = T("That did not work: {1}.", err.Error())
	}
	p.Notify(why)
}
