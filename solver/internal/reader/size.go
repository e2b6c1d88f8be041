package reader

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// A source says how a size was written, which decides the rows that it applies to. The order matters: the later a
// source is in this list, the more certain it is that its numbers are a size.
type source uint8

const (
	unsized   source = iota
	oneNumber        // "3" on a line of its own, which is kept as the height
	mentioned        // "a 3x4 board": applies to the rows just below, if they are that wide
	atEdge           // "3 4 (height, width)" or "Input 3 4": applies in the same way as mentioned
	counted          // "1" and "2" on two lines, which may be line numbers: applies only if the rows fit exactly
	twoLines         // "3" and "4" on two lines: applies to the rows just below
	labeled          // "Input: 3 4": applies to the rows just below
	bare             // "3 4": applies to the next rows, however far below they are
	assigned         // "H = 3": applies in the same way as bare; a side that has not been named yet is 0
	keyed            // "height": 3 in JSON or YAML: like assigned, but it may also come after its rows
)

// A form is the way in which a size is written.
type form struct {
	source source
	word   string // the word before the size, such as "Input", or the name of its height, such as "H"
}

type size struct {
	form
	height, width int
	at            int
	firm          bool // only a size is written this way, so it is an error if no rows follow
	shortName     bool // the name is n, m, r, c, row or col, which counts only if both sides are named
}

func validSide(n int) bool { return 1 <= n && n <= MaxSide }

func (s size) valid() bool   { return validSide(s.height) && validSide(s.width) }
func (s size) isNamed() bool { return s.source >= assigned }

// whole reports whether s has both sides, valid or not.
func (s size) whole() bool {
	return s.source > oneNumber && (!s.isNamed() || s.height != 0 && s.width != 0)
}

// readSize sums up a text as a pattern, which has one byte for each token: N for a number, h or w for a name of the
// height or width, s for a name of both, = for "=" or ":", d for #define, and ? for anything else. sizeWords gives the
// byte for each known word. Punctuation and the words that map to 0 are left out of the pattern.
var sizeWords = map[string]byte{
	"h": 'h', "height": 'h', "row": 'h', "rows": 'h', "n": 'h', "r": 'h',
	"w": 'w', "width": 'w', "col": 'w', "cols": 'w', "column": 'w', "columns": 'w', "m": 'w', "c": 'w',
	"numrows": 'h', "nrows": 'h', "numcols": 'w', "ncols": 'w', "define": 'd',
	"size": 's', "shape": 's', "dimensions": 's',
	"x": 0, "by": 0, "and": 0, "int": 0, "usize": 0, "number": 0,
}

// namedPatterns tells which sides the last two numbers of a pattern are. For example, "H, W = 3, 4" has
// the pattern "hw=NN", and its numbers are the height and the width. A space in sides means that the
// number in that place is not used.
var namedPatterns = []struct{ pattern, sides string }{
	{"h=N", " h"}, {"w=N", " w"}, {"dhN", " h"}, {"dwN", " w"},
	{"hw=NN", "hw"}, {"wh=NN", "wh"}, {"s=NN", "hw"},
	{"hNwN", "hw"}, {"wNhN", "wh"}, {"NhNw", "hw"}, {"NwNh", "wh"},
}

// readSize returns the size that a text gives, if any.
func readSize(s span) size {
	const skipped = punctuation &^ joiner
	if !digit.any(s.text) {
		return size{}
	}
	body := s.trim(skipped)
	if digit.all(body.text) {
		number, _ := readNumber(body.text)
		return size{form: form{source: oneNumber}, height: number, at: body.at}
	}
	var (
		named           size   // from words such as "H = 3"
		first, pair     size   // the first and the latest pair of adjacent numbers
		numbers, places [2]int // the latest two numbers, and their offsets
		buffer          [16]byte
		pattern         = buffer[:0] // only its end is kept
		pairEnd         int
		name, label     string
		naming          = assigned
	)
	for rest := body; rest.text != ""; rest = rest.skip(skipped) {
		token, n := readToken(rest.text)
		switch word := rest.text[:n]; {
		case token == 'N':
			number, _ := readNumber(word) // 0 if it is negative
			numbers, places = [2]int{numbers[1], number}, [2]int{places[1], rest.at}
		case token == 'h', token == 'w', token == 's':
			name = word
		case word == ":":
			naming = keyed
		case word == "=":
			naming = assigned
		case word == "for" && strings.Contains(rest.text[:min(len(rest.text), 16)], "="): // "for h = 1" states no size
			return named
		case token == '?' && letter.has(word[0]):
			label = word
		}
		rest = rest.from(n)
		if token == 0 || token == '=' && endsWith(pattern, "=") {
			continue
		}
		if len(pattern) == cap(pattern) {
			pattern = append(pattern[:0], pattern[len(pattern)/2:]...)
		}
		pattern = append(pattern, token)
		if endsWith(pattern, "NN") {
			pair = size{form: form{mentioned, label}, height: numbers[0], width: numbers[1], at: places[0]}
			first, pairEnd = cmp.Or(first, pair), rest.at
		}
		if name == "" { // a shortcut for speed: every named pattern needs a name
			continue
		}
		for _, known := range namedPatterns {
			if !endsWith(pattern, known.pattern) {
				continue
			}
			named.source = naming
			named.shortName = isAnyOf(name, "n", "m", "r", "c", "row", "col")
			if i := strings.IndexByte(known.sides, 'h'); i >= 0 {
				named.height, named.at, named.word = numbers[i], places[i], name
			}
			if i := strings.IndexByte(known.sides, 'w'); i >= 0 {
				named.width, named.at = numbers[i], cmp.Or(named.at, places[i])
			}
		}
	}

	switch {
	case named.height != 0 || named.width != 0:
		return named
	case pair.source == unsized, strings.HasPrefix(s.text, `",`): // the end of printf("%d %d\n", 1, 2)
	case string(pattern) == "NN":
		pair.source, pair.firm = bare, true
	case string(pattern) == "NNN" && pair.valid(): // after a line number or a count of cases
		pair.source = atEdge
	case first.at == body.at: // the pair starts the text
		pair = first
		onlyPair := bytes.Count(pattern, []byte("N")) == 2 && !(letter | cell).any(body.text)
		pair.source, pair.firm = atEdge, onlyPair
	case pairEnd == s.trim(punctuation).end() && !namesOtherNumbers(pair.word): // the pair ends the text
		pair.source = atEdge
		if last := s.to(pair.at - s.at).trim(space).lastByte(); last == ':' || quote.has(last) {
			pair.source = labeled
		}
	}
	return pair
}

// namesOtherNumbers reports whether a label ends in a word such as "moves", which shows that the
// numbers after it are not a size.
func namesOtherNumbers(label string) bool {
	label = strings.TrimRight(label, "0123456789: ")
	return slices.ContainsFunc(otherNumbers, func(word string) bool {
		return len(label) >= len(word) && strings.EqualFold(label[len(label)-len(word):], word)
	})
}

var otherNumbers = []string{"move", "moves", "output", "answer"}

// isAnyOf reports whether text is one of the words, ignoring case.
func isAnyOf(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, text) })
}

func endsWith(pattern []byte, end string) bool {
	return len(pattern) >= len(end) && string(pattern[len(pattern)-len(end):]) == end
}

// readToken reads the token at the start of s. It returns the byte that stands for the token in a pattern (see
// sizeWords), and the token's length.
func readToken(s string) (token byte, length int) {
	switch c := s[0]; {
	case digit.has(c), c == '-' && digit.has(byteAt(s, 1)):
		return 'N', 1 + digit.prefix(s[1:])
	case c == '*', c == '/' && !digit.has(byteAt(s, 1)):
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
