package reader

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Folded text is ASCII with '\n' line ends, and these for other characters.
const (
	foldedTimes    = '\x01' // ×, which may join a size but is no mark
	foldedSymbol   = 0x02   // any other character that is no letter
	foldedLetter   = 0x80   // and above: letters outside ASCII
	foldedSyllable = 0xc0   // and above: those that make a word alone
)

// A decoder takes the characters off a text.
type decoder struct {
	rest    []byte
	order   binary.ByteOrder // of UTF-16, or nil
	legacy  bool             // the line is in a code page, not UTF-8
	lineEnd int              // the length of rest after that line
}

func newDecoder(text []byte) decoder {
	return decoder{rest: text, order: utf16Order(text), lineEnd: len(text)}
}

// next takes a character, with "\r\n" as one.
func (d *decoder) next() rune {
	r, size := d.peek()
	d.rest = d.rest[size:]
	if r == '\r' && len(d.rest) > 0 {
		if r, size := d.peek(); r == '\n' {
			d.rest = d.rest[size:]
		}
	}
	return r
}

func (d *decoder) peek() (r rune, size int) {
	if d.order != nil {
		return decodeUTF16(d.rest, d.order)
	}
	if d.rest[0] >= utf8.RuneSelf && len(d.rest) <= d.lineEnd {
		line, after, _ := bytes.Cut(d.rest, []byte("\n"))
		d.legacy, d.lineEnd = isLegacy(line), len(after)
	}
	if d.rest[0] >= utf8.RuneSelf && d.legacy {
		return decodeLegacy(d.rest)
	}
	return utf8.DecodeRune(d.rest)
}

// ascii takes the characters that fold to their own bytes.
func (d *decoder) ascii() (run []byte) {
	n := 0
	for d.order == nil && n < len(d.rest) && (' ' <= d.rest[n] && d.rest[n] <= '~' || d.rest[n] == '\n') {
		n++
	}
	run, d.rest = d.rest[:n], d.rest[n:]
	return run
}

// utf16Order returns the byte order of UTF-16 text, or nil for other text.
// Without a byte-order mark, the zero bytes of ASCII characters give it away.
func utf16Order(text []byte) binary.ByteOrder {
	zero := bytes.IndexByte(text, 0)
	unmarked := len(text)%2 == 0 && bytes.Count(text, []byte{0}) > len(text)/4
	switch {
	case bytes.HasPrefix(text, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(text, []byte{0xfe, 0xff}), unmarked && zero%2 == 0:
		return binary.BigEndian
	case unmarked:
		return binary.LittleEndian
	}
	return nil
}

func decodeUTF16(text []byte, order binary.ByteOrder) (r rune, size int) {
	if len(text) < 2 {
		return utf8.RuneError, 1
	}
	r = rune(order.Uint16(text))
	if utf16.IsSurrogate(r) && len(text) >= 4 {
		if pair := utf16.DecodeRune(r, rune(order.Uint16(text[2:]))); pair != utf8.RuneError {
			return pair, 4
		}
	}
	return r, 2
}

// isLegacy reports whether a line has more broken UTF-8 than sound.
func isLegacy(line []byte) bool {
	if utf8.Valid(line) {
		return false
	}
	balance := 0
	for _, r := range string(line) {
		if r == utf8.RuneError {
			balance++
		} else if r >= 0x800 { // shorter sequences often arise by chance
			balance--
		}
	}
	return balance > 0
}

// legacyChars holds the characters that matter to a board in Windows-1252, then
// in CP949 and GBK, then in Shift-JIS.
var legacyChars = map[string]rune{
	"\x85": '…', "\xa0": ' ',
	"\xa1\xa1": ' ', "\xa1\xa6": '…', "\xa1\xad": '…', "\xa1\xbf": '×', "\xa1\xc1": '×', "\xc7\xe0": '행', "\xbf\xad": '열',
	"\x81\x40": ' ', "\x81\x44": '．', "\x81\x46": '：', "\x81\x63": '…', "\x81\x7e": '×', "\x82\x77": 'Ｘ', "\x82\x98": 'ｘ',
}

// decodeLegacy decodes a character outside ASCII without knowing the code page.
// It takes two bytes where it can, since the second may look like an X or a bracket.
func decodeLegacy(text []byte) (r rune, size int) {
	if r, ok := legacyChars[string(text[:1])]; ok {
		return r, 1
	}
	if len(text) < 2 || text[1] < 0x40 {
		return rune(text[0]), 1 // as in Latin-1
	}
	switch lead, trail := text[0], rune(text[1]); {
	case lead == 0xa3 && trail > 0xa0 && trail < 0xff: // the full-width forms of CP949 and GBK
		return '！' + trail - 0xa1, 2
	case lead == 0x82 && 0x4f <= trail && trail <= 0x58: // the digits of Shift-JIS
		return '０' + trail - 0x4f, 2
	}
	return cmp.Or(legacyChars[string(text[:2])], utf8.RuneError), 2
}

func isLineEnd(r rune) bool {
	return '\n' <= r && r <= '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// appendFolded appends what r folds to, which may be nothing.
func appendFolded(dst []byte, r rune) []byte {
	switch {
	case ' ' <= r && r <= '~', r == '\t':
		return append(dst, byte(r))
	case isLineEnd(r):
		return append(dst, '\n')
	case '！' <= r && r <= '～':
		return append(dst, byte(r-'！'+'!'))
	case unicode.IsSpace(r), r == '\u3164': // the Hangul filler looks like a space
		return append(dst, ' ')
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector), r == '\x1a': // DOS ends files with ^Z
		return dst
	}
	if plain, ok := lookalikes[r]; ok {
		return append(dst, plain...)
	}
	if r == utf8.RuneError || unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana) {
		return append(dst, foldedSyllable|byte(r))
	}
	if unicode.IsLetter(r) {
		return append(dst, foldedLetter|byte(r)&0x3f)
	}
	return append(dst, foldedSymbol)
}

var lookalikes = map[rune]string{
	'…': "...", '‥': "..", '․': ".", '×': string(rune(foldedTimes)),
	'“': `"`, '”': `"`, '‘': "'", '’': "'", '、': ",", '│': "|",
	'행': "h", '열': "w", // Korean sizes are written "4행 5열"
}

// Text returns text in UTF-8, with '\n' line ends and no byte order mark.
func Text(text []byte) string {
	decoded := make([]byte, 0, len(text))
	for d := newDecoder(text); len(d.rest) > 0; {
		switch r := d.next(); {
		case isLineEnd(r):
			decoded = append(decoded, '\n')
		case utf16.IsSurrogate(r): // half a pair folds to a symbol, and U+FFFD would fold to a letter
			decoded = utf8.AppendRune(decoded, '□')
		case r != '\ufeff':
			decoded = utf8.AppendRune(decoded, r)
		}
	}
	return string(decoded)
}

func fold(text []byte) string {
	var folded strings.Builder
	folded.Grow(len(text))
	var buffer [3]byte
	for d := newDecoder(text); len(d.rest) > 0; {
		folded.Write(d.ascii())
		if len(d.rest) > 0 {
			folded.Write(appendFolded(buffer[:0], d.next()))
		}
	}
	return folded.String()
}

// locate turns a fault's offset back into a place in the original text.
func locate(text []byte, f fault) *Error {
	e := &Error{Kind: f.kind, Line: 1, Column: 1, Got: f.got, Want: f.want}
	var buffer [3]byte
	offset := 0
	for d := newDecoder(text); len(d.rest) > 0; {
		r := d.next()
		offset += len(appendFolded(buffer[:0], r))
		if offset > f.at {
			e.Char = r
			break
		}
		if isLineEnd(r) {
			e.Line, e.Column = e.Line+1, 1
		} else if r != '\ufeff' {
			e.Column++
		}
	}
	return e
}
