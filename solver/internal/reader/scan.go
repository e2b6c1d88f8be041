package reader

import "strings"

// A scanner turns each line, or each field of a line, into an item. It does not look at the neighboring
// items; the grouper does that.
type scanner struct {
	grouper *grouper // takes the items

	line       span
	marker     byte
	hasLetters bool // the line has letters, or an equals sign as in "x[0] = 1"
	mayChain   bool // the line's slashes may separate rows, unlike those of "cd ../.."
	rest       span // the part of the line after the last item
	items      int  // how many items the line has given
	inList     bool // a list has been opened, perhaps on an earlier line, and has held only strings
	inString   bool // the last field was a string
}

func (s *scanner) put(it *item) {
	it.marker = s.marker
	s.grouper.add(it)
}

// scanLine emits the items of a line. It makes one item of the whole line if it can, and otherwise goes field by field.
func (s *scanner) scanLine(line, below span) {
	line, s.marker = cutMarkers(line)
	line = cutComment(line)
	cells, number := cutRowNumber(line)
	var it item
	switch {
	case it.readRow(cells):
		it.number = number
		s.put(&it)
	case separator.all(line.text):
		s.put(&item{span: line, kind: breakItem})
	case isColumnHeader(line, below),
		strings.HasPrefix(line.skip(space).text, "```") && isHeading(line.trim(space), false):
		s.put(&item{span: line, kind: headingItem})
	case (digit | space).all(line.text): // a shortcut for speed: a line of numbers has only one field
		s.put(it.read(line))
	case number.text != "" && !(digit | quote | bracket).any(cells.text) && !measure(cells.text).hasWord:
		it.read(cells).number = number
		s.put(&it)
	case !isTableRule(line.text):
		s.scanFields(line)
	}
}

func (s *scanner) scanFields(line span) {
	s.line, s.rest, s.items, s.inString = line, line, 0, false
	s.hasLetters = letter.any(line.text) || strings.Contains(line.text, "=")
	s.mayChain = !s.hasLetters || strings.Contains(line.text, "X") || digit.has(line.text[0])
	s.inList = !s.hasLetters
	for f := range fields(line) {
		s.scanField(f)
		switch {
		case f.closer == '}':
			s.flush(f.end())
			s.put(&item{kind: breakItem})
		case among(f.closer, ")]") && s.items > 0 && s.rest.at+len(`"`) >= f.end():
			s.put(&item{kind: gapItem})
		}
		if among(f.closer, "([{:") {
			// "d[" is an index and "f(" a call, but "string{" opens a list.
			isIndex := (letter | cell | digit).has(f.lastByte()) || f.text == "" && among(f.opener, ")]")
			s.inList = f.closer == '{' || f.closer == '[' && !isIndex || !s.hasLetters
		}
	}
	s.flush(line.end())
	if s.items > 1 || s.items == 0 && punctuation.all(line.text) {
		s.put(&item{kind: gapItem})
	}
}

func (s *scanner) scanField(f field) {
	opensString := quote.has(f.opener) && !s.inString
	isString := opensString && f.closer == f.opener
	s.inString = isString
	isKey := isString && byteAt(s.line.text, f.end()+1-s.line.at) == ':'
	isBlankRow := isString && s.inList && len(f.text) > 1 && space.all(f.text)
	if isKey || punctuation.all(f.text) && !isBlankRow {
		return
	}
	if s.isInline(f) {
		s.takeInline(f)
		return
	}
	if f.besideSlash() && letter.any(f.text) {
		f.span = withoutWords(f)
	}
	// A row at the start or end of its line, with a quote on one side only, is the last or first row of a string
	// that spans several lines.
	endsString := f.opener == ' ' && quote.has(f.closer) || opensString && f.closer == ' '
	isCharList := quote.any(f.text)
	s.inList = s.inList && (isString || isCharList || !s.hasLetters)
	listed := f.besideSlash() && s.mayChain || s.inList && (isString || isCharList)
	it := new(item)
	switch {
	case it.readRow(f.span):
		it.inCode = (s.hasLetters || f.text == "x") && !listed && !endsString
	case listed && !readSize(f.span).whole():
		it.read(f.span)
	case (isString || f.besideSlash()) && !digit.any(f.text) && !measure(f.text).hasWord: // such as "###"
		it.read(f.span).kind = proseItem
	default:
		return
	}
	it.listed, it.delimited = listed, isString || isCharList || f.besideSlash()
	s.take(it)
}

// take emits the text that comes before an item on its line, and then the item itself.
func (s *scanner) take(it *item) {
	it.lead, it.sharesLine = s.rest.text[:it.at-s.rest.at], true
	s.items++
	s.flush(it.at)
	if s.items == 1 && letter.any(it.lead) {
		s.put(&item{kind: gapItem})
	}
	s.rest = s.rest.from(len(it.text))
	s.put(it)
}

// flush emits the text between the last item and the offset to. If the line has other items, the text is emitted only
// if it has a size, a JSON key or leftover cells.
func (s *scanner) flush(to int) {
	text := s.rest.to(to - s.rest.at)
	s.rest = s.rest.from(len(text.text))
	if punctuation.all(text.text) {
		return
	}
	it := new(item).read(text)
	it.sharesLine = s.items > 0
	if it.sharesLine && it.size.firm { // the "1, 3" of f(1, 3, "X..") may be any two numbers
		it.size.source, it.size.firm = labeled, false
	}
	isUseful := it.size.whole() || it.size.isNamed() || it.run >= 2
	if it.sharesLine && strings.Contains(text.text, `":`) {
		it.kind = headingItem
	} else if it.sharesLine && !isUseful {
		return
	}
	s.put(it)
}

// withoutWords returns the row in a field without the words beside it. In "try X./.. please", it cuts "try" from the
// first field and "please" from the last.
func withoutWords(f field) span {
	words := f.trim(separator)
	if f.opener == '/' {
		return words.until(separator)
	}
	return words.from(strings.LastIndexAny(words.text, " =") + 1)
}

// isInline reports whether a field has a size followed by rows, as "2 2 X. .." does. The rows may be damaged.
func (s *scanner) isInline(f field) bool {
	before := f.until(digit)
	if before.text == f.text || s.hasLetters && among(f.opener, "([{") {
		return false
	}
	numbers, rest := cutNumbers(f.from(len(before.text)))
	size, cells := readSize(numbers), rest.until(digit).trim(separator)
	first, all := cells.until(separator).text, measure(cells.text)
	if !size.whole() || first == "" || !separator.has(byteAt(rest.text, 0)) {
		return false
	}
	isSequence := first == "..." && (rest.text[0] == ',' || all.run == len(first) && letter.any(cells.text))
	firstFits := len(first) == size.width
	switch {
	case isSequence: // "1, 2, ..." or "1 2 ... n"
		return false
	case !separator.all(before.text): // if words come before the size, the first row must have the right width
		return firstFits && measure(first).run > 0 && first != "x"
	case cell.all(first), firstFits && strings.ContainsAny(first, ".X"):
		return true
	}
	return !all.hasWord && (all.run > 1 || all.visible == size.height*size.width)
}

// takeInline emits the sizes and rows of a field like "2 2 X. ..", which may hold several boards.
func (s *scanner) takeInline(f field) {
	for rest := f.from(digit.index(f.text)); rest.text != ""; {
		var numbers span
		numbers, rest = cutNumbers(rest)
		cells := rest.until(digit)
		rest = rest.from(len(cells.text))
		head := new(item).read(numbers)
		if head.size.whole() {
			head.size.form, head.size.firm = form{source: atEdge}, true
		}
		s.take(head)
		row := new(item)
		holdsAllCells := row.readRow(cells) && !row.isGrouped() && row.cells == head.size.height*head.size.width
		if holdsAllCells {
			s.take(row)
			continue
		}
		for cells = cells.skip(separator); cells.text != ""; cells = cells.skip(separator) {
			word := cells.until(separator)
			s.take(new(item).read(word))
			cells = cells.from(len(word.text))
		}
	}
}

// cutNumbers splits s into the numbers at its start, such as "4 5" or "4x5", and the rest.
func cutNumbers(s span) (numbers, rest span) {
	end := 0
	for i, count := 0, 0; digit.has(byteAt(s.text, i)); count++ {
		end = i + digit.prefix(s.text[i:])
		i = end + separator.prefix(s.text[end:])
		if count == 0 && among(byteAt(s.text, i), "xX*") {
			i += 1 + space.prefix(s.text[i+1:])
		}
	}
	return s.to(end), s.from(end)
}
