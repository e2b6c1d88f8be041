package reader

import (
	"iter"
	"slices"
	"strings"
)

// parts splits a line at each written-out \n or \r, and at HTML tags such as <br>. If there is any such break, it skips
// the parts that are blank.
func parts(line span) iter.Seq[span] {
	return func(yield func(span) bool) {
		start := 0
		for i := 0; i < len(line.text); i++ {
			if c := line.text[i]; c != '\\' && c != '<' {
				continue
			}
			if n := breakLength(line.text[i:]); n > 0 {
				if part := line.to(i).from(start); !space.all(part.text) && !yield(part) {
					return
				}
				start, i = i+n, i+n-1
			}
		}
		if start == 0 || !space.all(line.text[start:]) {
			yield(line.from(start))
		}
	}
}

var htmlTags = []string{"pre", "code", "br", "p", "div", "span", "samp", "tt", "li"}

// breakLength returns the length of the \n, \r or HTML tag at the start of s, or 0 if there is none.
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

// cutMarkers drops the markers of a comment, quotation or list, such as "// " or "> ", from the start of a line.
// It also returns the first character of the last marker that it dropped.
func cutMarkers(line span) (rest span, marker byte) {
	for {
		s := line.skip(space)
		first, second, text := byteAt(s.text, 0), byteAt(s.text, 1), s.text[min(2, len(s.text)):]
		switch {
		case first == '>' && !cell.has(second):
			line = s.from(1)
		case first == '/' && among(second, "/*"):
			line = s.from(2)
		case !among(first, "#*-") || second != ' ' || text == "":
			return line, marker
		case cell.prefix(text) > 1, (letter | digit | quote | bracket).has(text[0]), first == '-' && len(text) == 1:
			line = s.from(2)
		default: // "# . . X" is a damaged row
			return line, marker
		}
		line, marker = line.skip(space), first
	}
}

// cutComment drops a comment from the end of a line.
func cutComment(line span) span {
	line.text = strings.TrimSuffix(line.text, "*/")
	for i := space.prefix(line.text) + 1; i < len(line.text); i++ {
		c := line.text[i]
		startsComment := c == '#' || c == '/' && among(byteAt(line.text, i+1), "/*")
		if startsComment && separator.has(line.text[i-1]) {
			if (letter | digit).any(line.text[i:]) { // "X . # ." is a damaged row
				return line.to(i).trim(space)
			}
			break
		}
	}
	return line
}

// cutRowNumber drops "1 ", "1: ", "1. " or "Row 1: " from the start of a line. It also returns the number's digits.
func cutRowNumber(line span) (rest, number span) {
	s := line.skip(separator)
	if word := s.text[:letter.prefix(s.text)]; isAnyOf(word, "row", "line", "r") {
		s = s.from(len(word)).skip(space)
	}
	number, s = s.to(digit.prefix(s.text)), s.skip(digit)
	if strings.HasPrefix(s.text, "h:") { // Korean numbers a row "1행:", which folds to this
		s = s.from(1)
	}
	isList := strings.HasPrefix(s.text, ". ") && !separator.any(s.from(1).trim(separator).text)
	isSetOff := s.text != "" && (isList || separator.has(s.text[0]) || s.text[0] == ':')
	if number.text == "" || !isSetOff {
		return line, span{}
	}
	return s.from(len(s.text) - len(strings.TrimLeft(s.text[1:], " "))), number
}

// isColumnHeader reports whether a line labels the columns, as "1 2 3" and "A B C" do. Since "1 2" could also be a
// size, it counts as a header only if the line below it is a numbered row.
func isColumnHeader(line, below span) bool {
	count, next := 0, 0
	for line = line.skip(separator); line.text != ""; count++ {
		value, n := readNumber(line.text)
		if n == 0 {
			value, n = int(line.text[0]|0x20), 1
		}
		startsCount := count == 0 && (value <= 1 || value == 'a')
		continuesCount := count > 0 && value == next
		if !(startsCount || continuesCount) || !separator.has(byteAt(line.text, n)) {
			return false
		}
		line, next = line.from(n).skip(separator), value+1
	}
	if count != 2 || next == 'c' { // "A B" cannot be a size
		return count >= 2
	}
	// This many bytes are enough for a numbered row of two cells. The limit saves reading a long line twice.
	const longest = 64
	below, _ = below.to(min(longest, len(below.text))).cutLine()
	below, _ = cutMarkers(below)
	cells, number := cutRowNumber(below)
	return number.text != "" && (cell | separator).all(cells.text)
}

// isTableRule reports whether a line underlines the head of a Markdown table.
func isTableRule(line string) bool {
	return strings.Contains(line, "--") && strings.Contains(line, "|") && strings.Trim(line, "|-: ") == ""
}

// A field is the text between two quotes, brackets, colons or slashes.
type field struct {
	span
	opener, closer byte // the characters before and after the field; a space stands for either end of the line
}

func (f field) besideSlash() bool { return f.opener == '/' || f.closer == '/' }

// fields yields the fields of a line, blank ones included.
func fields(line span) iter.Seq[field] {
	return func(yield func(field) bool) {
		s := line.text
		hasChain := strings.Contains(s, "/") && slashMeetsCell(s)
		start, opener := 0, byte(' ')
		wordStart, wordEnd, inPath := 0, 0, false
		for i := 0; i < len(s); i++ {
			switch c := s[i]; {
			case space.has(c):
				wordStart = i
				continue
			case c == '/' && hasChain:
				if i >= wordEnd {
					wordStart, wordEnd = max(wordStart, wordEnd, start), i+(space|quote).index(s[i:])
					word := s[wordStart:wordEnd]
					inPath = !strings.Contains(word, "X") && !strings.Contains(word, "...") && measure(word).hasWord
				}
				if inPath { // the slashes of "../in.txt" separate no rows
					continue
				}
			case c != ':' && !(quote | bracket).has(c):
				continue
			case charListLength(s[i:]) > 0: // 'X', '.' is one row
				i += charListLength(s[i:]) - 1
				continue
			case isMistypedCell(s, i):
				continue
			}
			if !yield(field{line.to(i).from(start), opener, s[i]}) {
				return
			}
			start, opener = i+1, s[i]
		}
		yield(field{line.from(start), opener, ' '})
	}
}

// isMistypedCell reports whether the quote, bracket or colon at s[i] stands within a row, as in "X.(..".
func isMistypedCell(s string, i int) bool {
	return cell.has(byteAt(s, i-1)) && cell.has(byteAt(s, i+1)) && !(letter | quote).has(byteAt(s, i-2))
}

// slashMeetsCell reports whether a line may have rows between slashes, as "X./.." and "2 2 / ## / ##" do.
func slashMeetsCell(line string) bool {
	if head, _, ok := strings.Cut(line, " / "); ok && (digit | space).all(head) {
		return true
	}
	previous := byte(' ')
	for i := range len(line) {
		if c := line[i]; c == '/' && cell.has(previous) || previous == '/' && cell.has(c) {
			return true
		} else if !space.has(c) {
			previous = c
		}
	}
	return false
}

// charListLength returns the length of a list of quoted characters, such as 'X', '.', at the start of s, or 0 if there
// is none. The characters need not be cells, so that a damaged row stays in one field.
func charListLength(s string) int {
	isQuotedChar := func(i int) bool {
		return quote.has(byteAt(s, i)) && !(comma | quote).has(byteAt(s, i+1)) && byteAt(s, i+2) == s[i]
	}
	end, count := 0, 0
	for i := 0; isQuotedChar(i); count++ {
		end = i + 3
		i = end + separator.prefix(s[end:])
	}
	if count < 2 {
		return 0
	}
	return end
}
