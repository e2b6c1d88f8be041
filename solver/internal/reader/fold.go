package reader

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Folding rewrites a text so that each character is one byte, which lets the later stages index it freely. A character
// that looks like ASCII becomes that ASCII, invisible ones are dropped, and any other becomes one of these bytes.
const (
	foldedNUL      = 0x00 // NUL is kept, since it is a sign of UTF-16 without a byte-order mark
	foldedSymbol   = 0x02 // any character that is not a letter
	foldedLetter   = 0x80 // this and the next 63 bytes: letters outside ASCII, told apart by their low bits
	foldedSyllable = 0xc0 // this and the next 62 bytes: Korean, Chinese and Japanese letters, which can be words alone
	foldedBadByte  = 0xff // bytes that were not UTF-8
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
	case isSyllable(r):
		return append(dst, foldedSyllable+byte(r%0x3f))
	case unicode.IsLetter(r):
		return append(dst, foldedLetter+byte(r%0x40))
	case unicode.IsSpace(r):
		return append(dst, ' ')
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector), r == '\x1a': // DOS ends files with ^Z
		return dst
	}
	return append(dst, foldedSymbol)
}

// isSyllable reports whether r is a Korean, Chinese or Japanese letter. It leaves out ㅌ, which the X key types on a
// Korean keyboard, so that a row with ㅌ in it is reported as mistyped and not skipped as a word.
func isSyllable(r rune) bool {
	return r != 'ㅌ' && unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func fold(text string) string {
	needsFolding := func(r rune) bool { return r > '~' || r < ' ' && r != '\n' && r != '\t' }
	if !strings.ContainsFunc(text, needsFolding) {
		return text
	}
	folded := make([]byte, 0, len(text))
	for _, r := range text {
		folded = appendFolded(folded, r)
	}
	return string(folded)
}

// A cursor finds where a byte of the folded text stood in the original. It only moves forwards.
type cursor struct {
	text       string
	at, folded int
}

// seek takes an offset in the folded text, moves to the original character that it came from, and
// returns that character's offset.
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

// locate takes an offset in the folded text. It returns the matching line and column in the original text, and
// the character there, if any.
func locate(text string, folded int) (line, column int, char rune) {
	at := (&cursor{text: text}).seek(folded)
	if at < len(text) {
		char, _ = utf8.DecodeRuneInString(text[at:])
	}
	lineStart := strings.LastIndexByte(text[:at], '\n') + 1
	return 1 + strings.Count(text[:at], "\n"), 1 + utf8.RuneCountInString(text[lineStart:at]), char
}
