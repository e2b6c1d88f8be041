package edit

import (
	"testing"

	"wallgame/solver"
)

func TestEveryParseErrorHasAMessage(t *testing.T) {
	unknown := (&solver.ParseError{}).Error()
	kind := solver.NoBoard
	for ; (&solver.ParseError{Kind: kind}).Error() != unknown; kind++ {
		if sayParseError(&solver.ParseError{Kind: kind}).IsZero() {
			t.Errorf("kind %d has no message", kind)
		}
	}
	if kind <= solver.OnlyMarks {
		t.Errorf("only %d kinds were checked", kind)
	}
}
