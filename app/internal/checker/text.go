package checker

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

// decode returns text as UTF-8 with "\n" between lines.
func decode(text []byte) string {
	s := string(text)
	if little := strings.HasPrefix(s, "\xff\xfe"); little || strings.HasPrefix(s, "\xfe\xff") {
		units := make([]uint16, len(text)/2)
		for i := range units {
			high, low := text[2*i], text[2*i+1]
			if little {
				high, low = low, high
			}
			units[i] = uint16(high)<<8 | uint16(low)
		}
		s = string(utf16.Decode(units))
	}
	// UTF-16 that has no byte order mark, or was opened as another encoding, is
	// ASCII between NULs, perhaps after the remains of the mark.
	if strings.Contains(s, "\x00") {
		s = strings.TrimLeft(strings.ReplaceAll(s, "\x00", ""), "\ufffdÿþ")
	}
	s = strings.ReplaceAll(s, "\ufeff", "")
	return strings.ReplaceAll(strings.ReplaceAll(s, "\r\n", "\n"), "\r", "\n")
}

// excerpt returns the start of text as one line that is safe to show.
func excerpt(text string) string {
	const limit = 60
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

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
