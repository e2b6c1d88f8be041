package reader

import (
	"bytes"
	"encoding/binary"
	"iter"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Folding is the first step of Read. It turns text of any encoding into bytes
// that the later steps can treat as ASCII with '\n' line ends.

const (
	foldedTimes    = 0x01 // ×, which may join a size but is no mark
	foldedSymbol   = 0x02 // any other character that is no letter
	foldedLetter   = 0x80 // and above: letters outside ASCII
	foldedSyllable = 0xc0 // and above: those that make a word alone
)

// characters yields the text's characters, with "\r\n" as one.
func characters(text []byte) iter.Seq[rune] {
	next := utf8.DecodeRune
	if order := utf16Order(text); order != nil {
		next = func(text []byte) (rune, int) { return decodeUTF16(text, order) }
	}
	return func(yield func(rune) bool) {
		var previous rune
		for rest := text; len(rest) > 0; {
			r, size := next(rest)
			if (previous != '\r' || r != '\n') && !yield(r) {
				return
			}
			previous, rest = r, rest[size:]
		}
	}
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
	if unicode.In(r, unicode.Hangul, unicode.Han) {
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

func fold(text []byte) string {
	var folded strings.Builder
	folded.Grow(len(text))
	var buffer [3]byte
	for r := range characters(text) {
		folded.Write(appendFolded(buffer[:0], r))
	}
	return folded.String()
}

// locate turns a fault's offset back into a place in the original text.
func locate(text []byte, f *fault) *Error {
	e := &Error{Kind: f.kind, Line: 1, Column: 1, Got: f.got, Want: f.want}
	var buffer [3]byte
	offset := 0
	for r := range characters(text) {
		if offset += len(appendFolded(buffer[:0], r)); offset > f.at {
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
