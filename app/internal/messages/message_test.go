package messages

import (
	"reflect"
	"testing"
	"time"
)

func TestMessagesInBothLanguages(t *testing.T) {
	text, plural := Translate(`{
		"Hint": "힌트",
		"{1} boards in {2}": "{2}의 판 {1}개",
		"Open": "열림",
		"Open // a file": "열기"
	}`)
	for _, tt := range []struct {
		message         Message
		english, korean string
	}{
		{Message{}.With(1), "", ""},
		{text("Hint"), "Hint", "힌트"},
		{text("Not translated"), "Not translated", "Not translated"},
		{text("Open // a file"), "Open", "열기"},
		{text("{1}: {2}", "{2} // a.txt", text("Hint")), "{2} // a.txt: Hint", "{2} // a.txt: 힌트"},
		{plural("1 board in {2}", "{1} boards in {2}", 1, "A"), "1 board in A", "A의 판 1개"},
		{plural("1 board in {2}", "{1} boards in {2}").With(7, "A"), "7 boards in A", "A의 판 7개"},
		{Date(time.Date(2026, time.March, 9, 0, 0, 0, 0, time.UTC)), "9 March 2026", "2026년 3월 9일"},
	} {
		english, korean := tt.message.In(English), tt.message.In(Korean)
		if english != tt.english || korean != tt.korean {
			t.Errorf("got %q and %q, want %q and %q", english, korean, tt.english, tt.korean)
		}
	}
}

// go-app redraws a component when reflect.DeepEqual finds that one of its fields has changed.
func TestDeepEqualTellsMessagesApart(t *testing.T) {
	if !reflect.DeepEqual(T("Row {1}", 1), T("Row {1}").With(1)) {
		t.Error("a message differs from the same message made again")
	}
	if reflect.DeepEqual(T("Row {1}", 1), T("Row {1}", 2)) {
		t.Error("messages with different arguments are equal")
	}
}
