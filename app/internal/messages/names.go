package messages

import (
	"strconv"
	"time"

	"wallgame/solver"
)

// CellName names a cell, counting from 1.
func CellName(c solver.Cell) Message { return T("Row {1}, column {2}", c.Row+1, c.Col+1) }

// CellPair writes a cell as "row,column", counting from 1.
func CellPair(c solver.Cell) string { return strconv.Itoa(c.Row+1) + "," + strconv.Itoa(c.Col+1) }

// RectName names a rectangle, counting from 1.
func RectName(r solver.Rect) Message {
	rows, cols := strconv.Itoa(r.Top+1)+"–"+strconv.Itoa(r.Bottom), strconv.Itoa(r.Left+1)+"–"+strconv.Itoa(r.Right)
	switch oneRow, oneColumn := r.Bottom-r.Top == 1, r.Right-r.Left == 1; {
	case oneRow && oneColumn:
		return T("Row {1}, column {2}", r.Bottom, r.Right)
	case oneRow:
		return T("Row {1}, columns {2}", r.Bottom, cols)
	case oneColumn:
		return T("Rows {1}, column {2}", rows, r.Right)
	}
	return T("Rows {1}, columns {2}", rows, cols)
}

// PlayerName names the player who moves after ply moves.
func PlayerName(ply int) Message {
	if ply%2 == 0 {
		return FirstPlayer
	}
	return SecondPlayer
}

// OfFile puts a file's name before a problem, if the text came from a file.
func OfFile(name string, problem Message) Message {
	if name == "" {
		return problem
	}
	return InFile.With(name, problem)
}

// dateLayout is how a date fills a gap, written as package time wants it.
var dateLayout = T("2 January 2006 // how a date is written")

// Date writes a date in full.
func Date(t time.Time) Message { return T("{1}", t) }

// UsersText wraps a text that a user wrote, such as a title, so that
// one in a right-to-left script cannot reorder the line around it.
func UsersText(text string) Message { return Plain.With("\u2068" + text + "\u2069") }
