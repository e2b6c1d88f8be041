package reader

import "strings"

// A class is a set of bytes of the folded text.
type class uint16

const (
	space class = 1 << iota
	comma       // a comma, semicolon or vertical bar
	quote
	bracket
	digit
	cell
	joiner // a plus sign, backslash or slash, which code may put between strings
	unreadable
	letter // any letter but X and x, which are cells

	separator   = space | comma
	punctuation = separator | quote | bracket | joiner
)

var classes = func() (classes [256]class) {
	for i, members := range []string{" \t", ",;|", "\"'`", "([{}])", "0123456789", ".Xx", `+\/`} {
		for _, c := range members {
			classes[c] = 1 << i
		}
	}
	for c := range classes {
		if classes[c] == 0 && ('a' <= c|0x20 && c|0x20 <= 'z' || c >= foldedLetter) {
			classes[c] = letter
		}
	}
	classes[foldedNUL] |= unreadable
	classes[foldedBadByte] |= unreadable
	return classes
}()

func (k class) has(c byte) bool { return classes[c]&k != 0 }

// prefix returns how many bytes at the start of s are in the class.
func (k class) prefix(s string) (n int) {
	for n < len(s) && k.has(s[n]) {
		n++
	}
	return n
}

// index returns where the first byte of the class is in s, or len(s).
func (k class) index(s string) (i int) {
	for i < len(s) && !k.has(s[i]) {
		i++
	}
	return i
}

func (k class) all(s string) bool { return k.prefix(s) == len(s) }
func (k class) any(s string) bool { return k.index(s) < len(s) }

// only returns the bytes of s that are in the class.
func (k class) only(s string) string {
	var kept []byte
	for i := range len(s) {
		if k.has(s[i]) {
			kept = append(kept, s[i])
		}
	}
	return string(kept)
}

// byteAt returns s[i], or a space outside s.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return ' '
	}
	return s[i]
}

func among(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// readNumber returns the number at the start of s, and how many digits it has. The value is capped well above MaxSide,
// so that it cannot overflow.
func readNumber(s string) (value, length int) {
	for ; digit.has(byteAt(s, length)); length++ {
		value = min(value*10+int(s[length]-'0'), 1<<15)
	}
	return value, length
}

// A span is a part of the folded text that remembers where it came from.
type span struct {
	text string
	at   int
}

func (s span) to(i int) span      { return span{s.text[:i], s.at} }
func (s span) from(i int) span    { return span{s.text[i:], s.at + i} }
func (s span) end() int           { return s.at + len(s.text) }
func (s span) skip(k class) span  { return s.from(k.prefix(s.text)) }
func (s span) until(k class) span { return s.to(k.index(s.text)) }
func (s span) lastByte() byte     { return byteAt(s.text, len(s.text)-1) }

func (s span) trim(k class) span {
	for s.text != "" && k.has(s.lastByte()) {
		s.text = s.text[:len(s.text)-1]
	}
	return s.skip(k)
}

func (s span) cutLine() (line, rest span) {
	if i := strings.IndexByte(s.text, '\n'); i >= 0 {
		return s.to(i), s.from(i + 1)
	}
	return s, s.from(len(s.text))
}

// cellAt returns the index in s.text of cell n, counting from 0. If there are too few cells, it returns the
// index just past the last one.
func (s span) cellAt(n int) int {
	for i := range len(s.text) {
		if cell.has(s.text[i]) {
			if n == 0 {
				return i
			}
			n--
		}
	}
	return strings.LastIndexAny(s.text, ".Xx") + 1
}
