package reader

import "strings"

// A class is a set of bytes of the folded text.
type class uint8

const (
	space class = 1 << iota
	comma       // and the other characters that separate cells
	quote
	bracket
	digit
	cell
	letter // other than X
	joiner // the other characters that code puts between strings

	separator   = space | comma
	punctuation = separator | quote | bracket | joiner
)

var classes = func() (classes [256]class) {
	for i, members := range []string{" \t", ",;|", "\"'`", "([{}])", "0123456789", ".Xx", "", `+\/`} {
		for _, c := range members {
			classes[c] = 1 << i
		}
	}
	for c := range classes {
		if classes[c] == 0 && ('a' <= c|0x20 && c|0x20 <= 'z' || c >= foldedLetter) {
			classes[c] = letter
		}
	}
	return classes
}()

func (k class) has(c byte) bool { return classes[c]&k != 0 }

// prefix returns how many bytes of the class start s.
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

// byteAt returns s[i], or a space outside s.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return ' '
	}
	return s[i]
}

func among(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// readNumber returns the number that starts s, capped well above MaxSide, and its length.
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

func (s span) to(i int) span     { return span{s.text[:i], s.at} }
func (s span) from(i int) span   { return span{s.text[i:], s.at + i} }
func (s span) end() int          { return s.at + len(s.text) }
func (s span) skip(k class) span { return s.from(k.prefix(s.text)) }

func (s span) trim(k class) span {
	for s.text != "" && k.has(s.text[len(s.text)-1]) {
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

// textStats holds the counts that tell prose from a damaged row.
type textStats struct {
	visible int  // characters other than punctuation
	cells   int  // of those, how many could be cells
	run     int  // the most cells in a row that belong to no word
	hasWord bool // it has a word: a syllable, or two different letters together
}

func measure(s string) (stats textStats) {
	run, previous := 0, byte(0)
	for i := 0; i < len(s); i++ {
		c := s[i]
		if n := cell.prefix(s[i:]); n > 0 {
			run += n
			if inWord(byteAt(s, i-1), s[i:i+n], byteAt(s, i+n)) {
				run = 0
			}
			stats.visible, stats.cells, stats.run = stats.visible+n, stats.cells+n, max(stats.run, run)
			i, previous = i+n-1, 0
			continue
		}
		if !punctuation.has(c) {
			stats.visible++
		}
		if !separator.has(c) {
			run = 0
		}
		if !letter.has(c) {
			previous = 0
			continue
		}
		stats.hasWord = stats.hasWord || previous != 0 && c|0x20 != previous || c >= foldedSyllable
		previous = c | 0x20
	}
	return stats
}

// inWord reports whether cells, between those two bytes, are part of a word or a path.
func inWord(before byte, cells string, after byte) bool {
	return (letter|digit).has(before) && !strings.Contains(cells, "X") || len(cells) == 1 && letter.has(after) ||
		cells == ".." && (before == '/' || after == '/')
}
