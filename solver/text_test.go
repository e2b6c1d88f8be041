package solver

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestText(t *testing.T) {
	for content, want := range map[string]string{
		"":                              "",
		"\ufeff입력\r\n1 1\r.\n":          "입력\n1 1\n.\n",
		"\xa3\xd8\xa3\xae\xa3\xae\r\n":  "Ｘ．．\n",
		"\xbf\xb9\xc1\xa6 1":            "\ufffd\ufffd 1",
		"\x89PNG\r\n\x00\x00\x00\rIHDR": "\ufffdNG\n\x00\x00\x00\nIHDR",
		"\xff\xfeX\x00\x00\xd8.\x00":    "X□.",
		inUTF16("\ufeff입력 🙂\r\nX.", binary.BigEndian): "입력 🙂\nX.",
		inUTF16("First\r\n", binary.LittleEndian):     "First\n",
	} {
		if got := Text([]byte(content)); got != want {
			t.Errorf("%q gave %q, not %q", content, got, want)
		}
		checkText(t, []byte(content))
	}
}

// checkText checks that decoding content changes nothing that Read says of it.
// FuzzParse calls it with every form and refusal.
func checkText(t *testing.T, content []byte) {
	t.Helper()
	text := Text(content)
	if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\ufeff") {
		t.Fatalf("%q gave %q", content, text)
	}
	if strings.Count(text, "\x00") > len(text)/4 {
		return // a binary file with so many NULs would be decoded again, as UTF-16
	}
	reading := func(text string) string {
		boards, guesses, err := read(text)
		if e, ok := err.(*ParseError); ok {
			return fmt.Sprint(int(e.Kind), e.Line, e.Column, e.Got, e.Want)
		}
		return fmt.Sprint(boards, guesses)
	}
	if got, want := reading(text), reading(string(content)); got != want {
		t.Fatalf("%q reads as %q, but its text %q as %q", content, want, text, got)
	}
}
