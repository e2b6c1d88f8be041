package reader

// plainCase reads the case that a line and the text below it start, if there is one:
//
//	case = height " " width "\n" row{height}
//	row  = ("." | "X" | "x"){width} "\n"
//
// Spaces may stand around each line, and blank lines between them. It appends
// the size and the rows to items, and returns the rest of the text.
func plainCase(line, text span, items []item) ([]item, span) {
	line = line.trim(space)
	height, n := readNumber(line.text)
	second := line.from(n).skip(space)
	width, n := readNumber(second.text)
	s := size{height: height, width: width, at: line.at, source: bare}
	if n < len(second.text) || !s.valid() {
		return items, text
	}
	items = append(items, item{span: line, kind: textItem, size: s})
	rest := text
	for len(items) <= height {
		line, rest = rest.cutLine()
		line = line.trim(space)
		switch {
		case len(line.text) == width && cell.all(line.text):
			items = append(items, item{span: line, kind: rowItem, textStats: textStats{visible: width, cells: width}})
		case line.text != "" || rest.text == "":
			return items[:0], text
		}
	}
	return items, rest
}
