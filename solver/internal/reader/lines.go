package reader

import (
	"iter"
	"slices"
	"strings"
)

// lines yields the lines that one line of the text holds, without markup.
// The escape \n and HTML tags end a line.
func lines(line span) iter.Seq[span] {
	return func(yield func(span) bool) {
		start := 0
		for i := 0; i < len(line.text); i++ {
			if c := line.text[i]; c != '\\' && c != '<' {
				continue
			}
			if n := breakLength(line.text[i:]); n > 0 {
				if part := line.to(i).from(start); !space.all(part.text) && !yield(uncomment(part)) {
					return
				}
				start, i = i+n, i+n-1
			}
		}
		if start == 0 || !space.all(line.text[start:]) {
			yield(uncomment(line.from(start)))
		}
	}
}

var htmlTags = []string{"pre", "code", "br", "p", "div", "span", "samp", "tt", "li"}

// breakLength returns the length of the escape or tag that starts s, or 0.
func breakLength(s string) int {
	if s[0] == '\\' {
		if among(byteAt(s, 1), "nr") {
			return 2
		}
		return 0
	}
	name := strings.TrimPrefix(s[1:], "/")
	n := letter.prefix(name)
	if !among(byteAt(name, n), " />") || !slices.Contains(htmlTags, name[:n]) {
		return 0
	}
	const longestTag = 200
	return strings.IndexByte(s[:min(longestTag, len(s))], '>') + 1
}

// uncomment drops the markers that start a line, and a comment that ends it.
func uncomment(line span) span {
	for {
		s := line.skip(space)
		n := markerLength(s.text)
		if n == 0 {
			break
		}
		line = s.from(n)
	}
	line.text = strings.TrimSuffix(line.text, "*/")
	for i := space.prefix(line.text) + 1; i < len(line.text); i++ {
		c := line.text[i]
		if (c == '#' || c == '/' && among(byteAt(line.text, i+1), "/*")) && separator.has(line.text[i-1]) {
			if (letter | digit).any(line.text[i:]) { // "X . # ." is a damaged row
				return line.to(i)
			}
			break
		}
	}
	return line
}

// markerLength returns the length of the mark of a comment, quotation or list that starts s, or 0.
func markerLength(s string) int {
	switch marker, next := byteAt(s, 0), byteAt(s, 1); {
	case marker == '>' && !cell.has(next):
		return 1
	case marker == '/' && (next == '/' || next == '*'):
		return 2
	case next != ' ' || marker != '#' && marker != '*' && marker != '-':
		return 0
	case (digit | quote | bracket).has(byteAt(s, 2)), cell.prefix(s[min(2, len(s)):]) > 1, marker == '-' && len(s) == len("- X"):
		return 2
	}
	return 0 // "# . . X" is a damaged row
}
