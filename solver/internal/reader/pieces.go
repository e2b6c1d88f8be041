package reader

import "strings"

// A piece is the text between two quotes, brackets, colons or slashes.
type piece struct {
	span
	opener, closer byte // or a space at an end of the line
}

func (p piece) besideSlash() bool { return p.opener == '/' || p.closer == '/' }

// pieces yields the pieces of a line, blank ones included.
func pieces(line span, yield func(piece)) {
	s := line.text
	start, opener := 0, byte(' ')
	wordStart, wordEnd, inPath := 0, 0, false
	for i := 0; i < len(s); i++ {
		c := s[i]
		switch {
		case c == '/':
			if i >= wordEnd {
				wordStart, wordEnd = max(wordStart, wordEnd, start), i+(space|quote).index(s[i:])
				word := s[wordStart:wordEnd]
				inPath = !strings.Contains(word, "X") && !strings.Contains(word, "...") && measure(word).hasWord
			}
			if inPath { // the slashes of "../in.txt" separate no rows
				continue
			}
		case space.has(c):
			wordStart = i
			continue
		case c != ':' && !(quote | bracket).has(c):
			continue
		case charListLength(s[i:]) > 0: // 'X', '.' is one row
			i += charListLength(s[i:]) - 1
			continue
		case cell.has(byteAt(s, i-1)) && cell.has(byteAt(s, i+1)) && !(letter | quote).has(byteAt(s, i-2)):
			continue // between two cells, it is a mistyped cell
		}
		yield(piece{line.to(i).from(start), opener, c})
		start, opener = i+1, c
	}
	yield(piece{line.from(start), opener, ' '})
}

// charListLength returns the length of the list like 'X', '.' that starts s, or 0.
// Other characters count too, so that a damaged row stays in one piece.
func charListLength(s string) int {
	end, count := 0, 0
	for i := 0; quote.has(byteAt(s, i)) && !(comma | quote).has(byteAt(s, i+1)) && byteAt(s, i+2) == s[i]; count++ {
		end = i + 3
		i = end + separator.prefix(s[end:])
	}
	if count < 2 {
		return 0
	}
	return end
}
