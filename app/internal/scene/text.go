package scene

import "strconv"

const numberBaseline = 13 // measured from the top of a cell

// numberRows writes each row's numbers as a single text element, with an x coordinate for each digit. On a large board,
// that is much faster than an element for each number.
func numberRows(numbers []Number) (texts []Node) {
	const digitWidth = 5.4
	type row struct{ digits, places []byte }
	var rows []row
	for _, n := range numbers {
		rows = append(rows, make([]row, max(n.Row+1-len(rows), 0))...)
		r, digits := &rows[n.Row], strconv.Itoa(n.Value)
		r.digits = append(r.digits, digits...)
		for i := range digits {
			tenths := int(10 * (float64(n.Col*unit+unit/2) + digitWidth*(float64(i)-float64(len(digits)-1)/2)))
			r.places = append(strconv.AppendInt(r.places, int64(tenths/10), 10), '.', byte('0'+tenths%10), ' ')
		}
	}
	for i, r := range rows {
		if len(r.digits) > 0 {
			texts = append(texts, node("text", "x", string(r.places), "y", number(i*unit+numberBaseline)).saying(string(r.digits)))
		}
	}
	return texts
}

// numberCells writes each number as a text element of its own. Saved pictures use it, because some programs that open
// SVG files ignore the coordinates of single digits.
func numberCells(numbers []Number) (texts []Node) {
	for _, n := range numbers {
		texts = append(texts, node("text", "x", number(n.Col*unit+unit/2), "y", number(n.Row*unit+numberBaseline)).saying(number(n.Value)))
	}
	return texts
}

// Ruler draws the numbers of count columns, or of rows if it is vertical. Where cells are too small for all of them, it
// shows every fifth or tenth. gutter is the ruler's thickness in pixels.
func Ruler(count, cellSize, gutter int, vertical bool) Node {
	font, every := gutter*11/20, 1
	if 3*cellSize < 2*font {
		every = 10
	} else if 2*cellSize < 3*font {
		every = 5
	}
	width, height := count*cellSize, gutter
	if vertical {
		width, height = height, width
	}
	ruler := canvas(width, height, "width", number(width), "height", number(height),
		"font-size", number(font), "data-ruler", "true", "aria-hidden", "true")
	for n := 1; n <= count; n++ {
		x, y := n*cellSize-cellSize/2, gutter*7/10
		if vertical {
			x, y = gutter/2-1, x+font*2/5
		}
		if n%every == 0 || n == 1 {
			ruler = ruler.with(node("text", "x", number(x), "y", number(y)).saying(number(n)))
		}
	}
	return ruler
}
