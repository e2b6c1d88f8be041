package judge

import (
	"strconv"
	"strings"
	"unicode"

	"wallgame/solver"
)

// A Kind says what happened when a solution was run on one board.
type Kind int

// The kinds of Answer.
const (
	Missing       Kind = iota // it was not run, or its output was not given
	FirstOrSecond             // it printed First or Second
	Number                    // it printed a number, taken as the Grundy value
	Silent                    // it printed nothing
	Unreadable                // it printed something else
	Crashed
	TimedOut
	OverMemory
)

// An Answer is what a solution did on one board.
type Answer struct {
	Kind   Kind
	Value  int    // the Number that was printed; for FirstOrSecond, 1 is First and 0 is Second
	Text   string // the start of what was printed, on one line
	Status int    // the exit status of a crash, or 0 if that is unknown
	Line   int    // the answer's line in the text given to Judge, counted from 1
}

// ReadAnswer reads all that a solution printed for one board.
func ReadAnswer(output []byte) Answer { return readAnswer(solver.Text(output)) }

func readAnswer(text string) Answer {
	text = strings.TrimSpace(text)
	a := Answer{Kind: Unreadable, Text: excerpt(text, excerptLength)}
	switch n, err := strconv.Atoi(text); {
	case text == "":
		a.Kind = Silent
	case strings.EqualFold(text, Winner(0)):
		a.Kind = FirstOrSecond
	case strings.EqualFold(text, Winner(1)):
		a.Kind, a.Value = FirstOrSecond, 1
	case err == nil:
		a.Kind, a.Value = Number, n
	}
	return a
}

// Winner returns what the judge expects for a board of the given Grundy value.
func Winner(value int) string {
	if value == 0 {
		return "Second"
	}
	return "First"
}

// Readable reports whether a is First, Second or a number.
func (a Answer) Readable() bool { return a.Kind == FirstOrSecond || a.Kind == Number }

// OverLimit reports whether the run was stopped for taking too much time or memory.
func (a Answer) OverLimit() bool { return a.Kind == TimedOut || a.Kind == OverMemory }

// Differs reports whether a and b are different answers. Two failures of the same kind, such as two crashes, count as
// the same answer.
func (a Answer) Differs(b Answer) bool { return a.Kind != b.Kind || a.Readable() && a.Value != b.Value }

// notStarted reports whether the exit status means that the shell could not run the command. POSIX shells use 126 and
// 127 for that, and Windows uses 9009.
func (a Answer) notStarted() bool { return a.Status == 126 || a.Status == 127 || a.Status == 9009 }

// Fits reports whether a is right for a board of the given Grundy value.
func (a Answer) Fits(value int) bool {
	return a.Kind == Number && a.Value == value || a.Kind == FirstOrSecond && a.Value == min(value, 1)
}

// Want returns the right answer for a board of the given value, in the form that a has: the value if a
// is a number, and otherwise the winner.
func (a Answer) Want(value int) string {
	if a.Kind == Number {
		return strconv.Itoa(value)
	}
	return Winner(value)
}

const excerptLength = 60

// excerpt returns the start of text as one line that is safe to show.
func excerpt(text string, limit int) string {
	var shown []rune
	for word := range strings.FieldsSeq(text) {
		if len(shown) > 0 {
			shown = append(shown, ' ')
		}
		for _, r := range word {
			if len(shown) >= limit {
				return string(shown) + "…"
			}
			if unicode.IsControl(r) {
				r = unicode.ReplacementChar
			}
			shown = append(shown, r)
		}
	}
	return string(shown)
}
