package reader

import (
	"cmp"
	"strings"
)

// The pattern of a text has a byte for each of its tokens: N for a number, h and
// w for the name of a side, s for a name of both, = for "=" or ":", d for
// #define, and ? for anything else.
// Punctuation and the words that map to 0 are left out.
var sizeWords = map[string]byte{
	"h": 'h', "height": 'h', "row": 'h', "rows": 'h', "n": 'h', "r": 'h',
	"w": 'w', "width": 'w', "col": 'w', "cols": 'w', "column": 'w', "columns": 'w', "m": 'w', "c": 'w',
	"numrows": 'h', "nrows": 'h', "numcols": 'w', "ncols": 'w', "define": 'd',
	"size": 's', "shape": 's', "dimensions": 's',
	"x": 0, "by": 0, "and": 0, "int": 0, "usize": 0, "number": 0,
}

// namedPatterns tells which sides the last two numbers of a pattern are.
var namedPatterns = []struct{ pattern, sides string }{
	{"h=N", " h"}, {"w=N", " w"}, {"dhN", " h"}, {"dwN", " w"},
	{"hw=NN", "hw"}, {"wh=NN", "wh"}, {"s=NN", "hw"},
	{"hNwN", "hw"}, {"wNhN", "wh"}, {"NhNw", "hw"}, {"NwNh", "wh"},
}

// readSize returns the size that a text gives, if any.
func readSize(s span) size {
	if !digit.any(s.text) {
		return size{}
	}
	if body := s.trim(punctuation &^ joiner); digit.all(body.text) {
		number, _ := readNumber(body.text)
		return size{height: number, at: body.at, source: oneNumber}
	}
	var (
		name, pair      size
		numbers, places [2]int
		buffer          [16]byte
		pattern         = buffer[:0] // only its end is kept
		pairEnd         = -1
		shortName       bool
		sawName         bool
		withColon       bool
	)
	for rest := s.skip(punctuation &^ joiner); rest.text != ""; rest = rest.skip(punctuation &^ joiner) {
		token, n := readToken(rest.text)
		word := rest.text[:n]
		switch token {
		case 'N':
			number, _ := readNumber(word) // 0 if it is negative
			numbers, places = [2]int{numbers[1], number}, [2]int{places[1], rest.at}
		case 'h', 'w', 's':
			sawName = true
			shortName = n == 1 && among(word[0]|0x20, "nmrc") || strings.EqualFold(word, "row") || strings.EqualFold(word, "col")
		case '=':
			withColon = word == ":"
		case '?':
			if word == "for" && strings.Contains(rest.text[:min(len(rest.text), 16)], "=") { // "for h = 1" states no size
				return name
			}
		}
		rest = rest.from(n)
		if token == 0 || token == '=' && len(pattern) > 0 && pattern[len(pattern)-1] == '=' {
			continue
		}
		if len(pattern) == cap(pattern) {
			pattern = append(pattern[:0], pattern[len(pattern)/2:]...)
		}
		pattern = append(pattern, token)
		if endsWith(pattern, "NN") {
			pair, pairEnd = size{height: numbers[0], width: numbers[1], at: places[0], source: mentioned}, rest.at
		}
		if !sawName { // only to save time
			continue
		}
		for _, known := range namedPatterns {
			if endsWith(pattern, known.pattern) {
				name.source, name.withColon, name.shortName = named, withColon, shortName
				if i := strings.IndexByte(known.sides, 'h'); i >= 0 {
					name.height, name.at = numbers[i], places[i]
				}
				if i := strings.IndexByte(known.sides, 'w'); i >= 0 {
					name.width, name.at = numbers[i], cmp.Or(name.at, places[i])
				}
			}
		}
	}

	switch string(pattern) {
	case "NN":
		pair.source = bare
		if pair.width == pair.height+1 && pair.width <= 2 && separator.has(s.text[0]) { // " 1 2"
			pair.source = sequence
		}
	case "NNN": // after a line number or a count of cases
		if pair.valid() {
			pair.source = labeled
		}
	default:
		if name.height != 0 || name.width != 0 {
			pair = name
		} else if pairEnd == s.trim(punctuation).end() {
			label := s.to(pair.at - s.at).trim(space).text
			if last := byteAt(label, len(label)-1); last == ':' || quote.has(last) {
				pair.source = labeled
			}
		}
	}
	return pair
}

func endsWith(pattern []byte, end string) bool {
	return len(pattern) >= len(end) && string(pattern[len(pattern)-len(end):]) == end
}

// readToken returns the byte of a pattern for the token that starts s, and the token's length.
func readToken(s string) (token byte, length int) {
	switch c := s[0]; {
	case digit.has(c), c == '-' && digit.has(byteAt(s, 1)):
		return 'N', 1 + digit.prefix(s[1:])
	case c == '*', c == foldedTimes, c == '/' && !digit.has(byteAt(s, 1)):
		return 0, 1
	case strings.HasPrefix(s, "=="):
		return '?', 2
	case c == '=', c == ':':
		return '=', 1
	}
	var lower [len("dimensions")]byte
	for ; length < len(s) && (letter.has(s[length]) || among(s[length], "xX_")); length++ {
		lower[length%len(lower)] = s[length] | 0x20
	}
	if token, known := sizeWords[string(lower[:min(length, len(lower))])]; known {
		return token, length
	}
	return '?', max(length, 1)
}
