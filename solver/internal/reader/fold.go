package reader

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Folded text is ASCII, with these for other characters.
const (
	foldedNUL      = 0x00 // UTF-16 without its byte-order mark has one in every cell
	foldedSymbol   = 0x02 // any other character that is no letter
	foldedLetter   = 0x80 // and above: letters outside ASCII, told apart by their low bits
	foldedSyllable = 0xc0 // and above: those that make a word alone
	foldedBadByte  = 0xff // what was not UTF-8, and so may be a word
)

var lookalikes = map[rune]string{
	'…': "...", '‥': "..", '․': ".", '×': "x",
	'“': `"`, '”': `"`, '‘': "'", '’': "'", '、': ",", '│': "|",
	'행': "h", '열': "w", // Korean sizes are written "4행 5열"
	'\u3164': " ", // the Hangul filler
}

// appendFolded appends what r folds to, which may be nothing.
func appendFolded(dst []byte, r rune) []byte {
	switch {
	case ' ' <= r && r <= '~', r == '\t', r == '\n', r == foldedNUL:
		return append(dst, byte(r))
	case '！' <= r && r <= '～':
		return append(dst, byte(r-'！'+'!'))
	case r == utf8.RuneError:
		return append(dst, foldedBadByte)
	case lookalikes[r] != "":
		return append(dst, lookalikes[r]...)
	case r != 'ㅌ' && unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana):
		return append(dst, foldedSyllable+byte(r%0x3f)) // ㅌ is what the X key types in Korean
	case unicode.IsLetter(r):
		return append(dst, foldedLetter+byte(r%0x40))
	case unicode.IsSpace(r):
		return append(dst, ' ')
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector), r == '\x1a': // DOS ends files with ^Z
		return dst
	}
	return append(dst, foldedSymbol)
}

func fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' }) {
		return text
	}
	folded := make([]byte, 0, len(text))
	for _, r := range text {
		folded = appendFolded(folded, r)
	}
	return string(folded)
}

// A cursor turns rising offsets into the folded text back into offsets into the text.
type cursor struct {
	text       string
	at, folded int
}

// seek moves to the character that gave a byte of the folded text, and returns its offset.
func (c *cursor) seek(folded int) int {
	var buffer [3]byte
	for c.at < len(c.text) {
		r, size := utf8.DecodeRuneInString(c.text[c.at:])
		next := c.folded + len(appendFolded(buffer[:0], r))
		if next > folded {
			break
		}
		c.at, c.folded = c.at+size, next
	}
	return c.at
}

// end returns the offset after the cursor's character.
func (c *cursor) end() int {
	_, size := utf8.DecodeRuneInString(c.text[c.at:])
	return c.at + size
}

// locate returns the place in text of a byte of the folded text, and the character there, if any.
func locate(text string, folded int) (line, column int, char rune) {
	at := (&cursor{text: text}).seek(folded)
	if at < len(text) {
		char, _ = utf8.DecodeRuneInString(text[at:])
	}
	lineStart := strings.LastIndexByte(text[:at], '\n') + 1
	return 1 + strings.Count(text[:at], "\n"), 1 + utf8.RuneCountInString(text[lineStart:at]), char
}
