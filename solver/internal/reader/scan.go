package reader

import "strings"

// A scanner says what each line, or each piece of a line, is by itself.
type scanner struct {
	emit func(*item)
	it   item // reused for every call of emit, to save allocations

	line       span
	hasLetters bool // the line has letters
	rest       span // the part of it after the last item
	items      int  // how many items the line has given
}

var aGap, aBreak = item{kind: gapItem}, item{kind: breakItem}

func (s *scanner) put(it item) {
	s.it = it
	s.emit(&s.it)
}

// scanLine emits the items of a line: one for the whole line if it can, or else piece by piece.
func (s *scanner) scanLine(line span) {
	s.line, s.rest, s.items = line, line, 0
	if separator.all(line.text) {
		s.emit(&aBreak)
		return
	}
	if digit.all(line.text) { // only to save time: a text may start with thousands of line numbers
		s.put(item{span: line, kind: textItem, textStats: textStats{visible: len(line.text)}, size: readSize(line)})
		return
	}
	if row, ok := readRow(line); ok {
		s.put(row)
		return
	}
	if isColumnHeader(line) || isFence(line) {
		s.put(item{span: line, kind: headingItem})
		return
	}
	if isTableRule(line.text) {
		return
	}
	s.hasLetters = letter.any(line.text)
	pieces(line, s.addPiece)
	s.flush(s.line.end(), s.items > 0)
	if s.items > 1 {
		s.emit(&aGap)
	}
}

// flush emits the text between the last item and an offset. On a line with other
// items, such text is emitted only if it has a size or leftover cells.
func (s *scanner) flush(to int, sharesLine bool) {
	text := s.rest.to(to - s.rest.at)
	s.rest = s.rest.from(len(text.text))
	if punctuation.all(text.text) {
		return
	}
	it := readText(text)
	it.sharesLine = sharesLine
	if !sharesLine || it.size.source > oneNumber || it.run > 1 {
		s.put(it)
	}
}

// take emits an item of the line, after the text before it.
func (s *scanner) take(it item, p piece) {
	s.flush(p.at, true)
	s.rest = s.rest.from(len(p.text))
	it.sharesLine, it.amongWords = true, s.hasLetters
	it.quoted = quote.has(p.opener) || among(p.opener, "([{")
	it.flat = it.flat || it.quoted
	s.items++
	s.put(it)
}

func (s *scanner) addPiece(p piece) {
	rowOfSpaces := quote.has(p.opener) && p.closer == p.opener && len(p.text) > 1 && space.all(p.text)
	if rowOfSpaces || !punctuation.all(p.text) {
		trimmed := p
		if p.besideSlash() && letter.any(p.text) {
			trimmed.span = withoutWords(p)
		}
		switch row, ok := s.pieceAsRow(trimmed); {
		case ok:
			s.take(row, trimmed)
		case s.isInline(p):
			s.takeInline(p)
		default:
			s.takeDamaged(trimmed)
		}
	}
	switch p.closer {
	case ')', ']':
		s.emit(&aGap)
	case '{':
		s.emit(&aBreak)
	case '}':
		s.flush(p.end(), s.items > 0)
		s.emit(&aBreak)
	}
}

// pieceAsRow reads a piece as a row, unless its place shows that it is code or prose.
func (s *scanner) pieceAsRow(p piece) (row item, ok bool) {
	row, ok = readRow(p.span)
	if !ok {
		return row, false
	}
	before := s.rest.text[:p.at-s.rest.at]
	if p.opener == ':' {
		row.afterLabel = !isRowLabel(before)
		s.hasLetters = s.hasLetters && row.afterLabel // the letters of "Row 1:" do not count
	}
	if s.hasLetters && isCode(p, row.cells, before) {
		isValue := strings.HasSuffix(strings.TrimRight(before, `" `), `":`)
		row.onlyIfSized = p.opener == ':' || isValue
		return row, row.onlyIfSized
	}
	return row, true
}

// withoutWords cuts the words off the first or last row of "try X./.. please".
func withoutWords(p piece) span {
	words := p.trim(separator)
	if p.opener == '/' {
		return words.to(separator.index(words.text))
	}
	return words.from(strings.LastIndexAny(words.text, " =") + 1)
}

func isRowLabel(label string) bool {
	const longest = 32 // a line of many colons must not be searched again for each
	if len(label) > longest {
		return false
	}
	switch strings.ToLower(span{text: strings.TrimSuffix(label, ":")}.trim(digit | separator).text) {
	case "row", "line", "r", "h": // h is 행
		return true
	}
	return false
}

// isCode reports whether cells among words are more likely code or prose than a row.
func isCode(p piece, cells int, before string) bool {
	lowerCase := !strings.ContainsAny(p.text, ".X")
	switch {
	case cells == 1:
		return lowerCase || !p.besideSlash() && !(quote.has(p.opener) && among(byteAt(before, len(before)-2), "[{"))
	case quote.has(p.opener) || p.besideSlash():
		return false
	}
	return lowerCase || p.trim(separator).text == "..." || among(p.opener, ")]")
}

// takeDamaged takes a piece that is not a row but stands where one could: in a
// string, after a label or beside a slash.
func (s *scanner) takeDamaged(p piece) {
	isString := quote.has(p.opener) && (p.closer == p.opener || p.closer == ' ') || quote.has(byteAt(p.text, 0))
	isKey := byteAt(s.line.text, p.end()+1-s.line.at) == ':'
	isLabeled := p.opener == ':' && !digit.any(p.text)
	if isKey || !isString && !isLabeled && !p.besideSlash() {
		return
	}
	it := readText(p.span)
	if space.all(p.text) {
		it.visible = len(p.text)
	}
	if s.items > 0 && p.opener != ':' || !it.hasWord && it.visible > 1 && it.size.source == unsized {
		s.take(it, p)
	}
}

// isInline reports whether a piece has a size and then rows, even damaged ones.
func (s *scanner) isInline(p piece) bool {
	rest := p.from(digit.index(p.text))
	if rest.text == "" || s.hasLetters && among(p.opener, "([{") {
		return false
	}
	n := numbersLength(rest.text)
	size, cells := readSize(rest.to(n)), rest.from(n).trim(separator)
	first := cells.text[:separator.index(cells.text)]
	fits := len(first) == size.width && !measure(first).hasWord
	switch {
	case !size.whole(), first == "", !separator.has(byteAt(rest.text, n)):
		return false
	case !cell.all(first) && (!fits || !cell.any(cells.text)): // not even a damaged row
		return false
	case !separator.all(p.text[:rest.at-p.at]) && (!fits || !cell.all(first) || first == "x"): // after words
		return false
	case first == "...": // "1, 2, ..." is a series
		inSeries := rest.text[n] == ',' || letter.any(cells.text) && measure(cells.text).run == len(first)
		return !inSeries && (size.width == 3 || size.height == 3)
	}
	return true
}

// takeInline takes a piece like "2 2 X. ..", which may hold several boards.
func (s *scanner) takeInline(p piece) {
	rest := p.from(digit.index(p.text))
	take := func(it item) { s.take(it, piece{it.span, p.opener, p.closer}) }
	for rest.text != "" {
		head := readText(rest.to(numbersLength(rest.text)))
		rest = rest.from(len(head.text))
		cells := rest.to(digit.index(rest.text))
		rest = rest.from(len(cells.text))
		if head.size.whole() {
			head.size.source = bare
		}
		take(head)
		if row, ok := readRow(cells); ok && !row.grouped() && row.cells == head.size.height*head.size.width {
			row.flat = true
			take(row)
			continue
		}
		for cells = cells.skip(separator); cells.text != ""; cells = cells.skip(separator) {
			word := cells.to(separator.index(cells.text))
			it, ok := readRow(word)
			if !ok {
				it = readText(word)
			}
			take(it)
			cells = cells.from(len(word.text))
		}
	}
}

// numbersLength returns the length of the numbers, as in "4 5" or "4x5", that start s.
func numbersLength(s string) (end int) {
	for i, numbers := 0, 0; digit.has(byteAt(s, i)); numbers++ {
		end = i + digit.prefix(s[i:])
		i = end + separator.prefix(s[end:])
		if numbers == 0 && among(byteAt(s, i), "xX*"+string(foldedTimes)) {
			i += 1 + space.prefix(s[i+1:])
		}
	}
	return end
}

// readRow reads cells and separators, after an optional row number.
func readRow(s span) (row item, ok bool) {
	if body := s.skip(separator); digit.has(byteAt(body.text, 0)) {
		number, n := readNumber(body.text)
		mark, rest := byteAt(body.text, n), body.from(min(n+1, len(body.text)))
		dotted := mark == '.' && byteAt(rest.text, 0) == ' ' && !separator.any(rest.trim(separator).text)
		if !dotted && !separator.has(mark) && mark != ':' {
			return row, false
		}
		row.number, row.start, s = number+1, body.at, rest
	}
	for i := 0; i < len(s.text); i++ {
		switch c := s.text[i]; {
		case cell.has(c):
			row.cells++
		case quote.has(c) && cell.has(byteAt(s.text, i+1)) && byteAt(s.text, i+2) == c:
			row.cells, i = row.cells+1, i+2
		case !separator.has(c):
			return row, false
		}
	}
	row.span, row.kind, row.visible = s, rowItem, row.cells
	return row, row.cells > 0
}

func readText(s span) item {
	body := s.trim(separator)
	it := item{span: s, kind: textItem, textStats: measure(s.text), size: readSize(s)}
	if it.size.source == mentioned && it.run > 1 { // "1, 2, ..." mentions no size
		it.size = size{}
	}
	switch {
	case it.run < 2 && isHeading(body.text, it.hasWord):
		it.kind = headingItem
	case !it.hasWord && it.cells > 1 && 2*it.cells > it.visible:
		it.kind = damagedItem
	}
	return it
}

func isHeading(s string, hasWord bool) bool {
	last, n := byteAt(s, len(s)-1), digit.prefix(s)
	switch {
	case n > 0 && (s[n:] == "." || len(s) > n+2 && among(s[n], ":/-") && strings.Trim(s, "0123456789:/-") == ""): // "1.", a time or a date
		return true
	case strings.Contains(s, "=") && among(last, "[{("):
		return true
	}
	return hasWord && (s[0] == '#' || last == ':' || digit.has(last) || strings.EqualFold(s, "First") || strings.EqualFold(s, "Second"))
}

// isFence reports whether a line opens or closes a block of code in Markdown.
func isFence(line span) bool {
	line = line.skip(space)
	language := strings.TrimLeft(line.text, "`~")
	return len(line.text)-len(language) >= 3 && (space.all(language) || letter.has(language[0]))
}

// isTableRule reports whether a line underlines the head of a Markdown table.
func isTableRule(line string) bool {
	return strings.Contains(line, "--") && strings.Contains(line, "|") && strings.Trim(line, "|-: ") == ""
}

// isColumnHeader reports whether a line counts columns, in numbers or letters.
func isColumnHeader(line span) bool {
	count, next := 0, 0
	for line = line.skip(separator); line.text != ""; count++ {
		value, n := readNumber(line.text)
		if n == 0 {
			value, n = int(line.text[0]|0x20), 1
		}
		if count == 0 && value > 1 && value != 'a' || count > 0 && value != next || !separator.has(byteAt(line.text, n)) {
			return false
		}
		line, next = line.from(n).skip(separator), value+1
	}
	return count > 2 || next == 'c'
}
