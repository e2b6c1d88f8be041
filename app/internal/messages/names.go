package messages

import (
	"strconv"
	"time"

	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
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

// ShapeNames describes small pictures of pieces to someone who cannot see them, without giving their values away.
func ShapeNames(pictures ...solver.Board) Message {
	if len(pictures) == 0 {
		return noWhiteCell
	}
	var names []Message
	for _, b := range pictures {
		switch cells := shape.Of(b, b.Bounds()).Cells(); {
		case min(b.Height(), b.Width()) == 1:
			names = append(names, T("a straight piece of length {1}", cells))
		case cells > shape.MaxBookCells:
			names = append(names, T("a piece of {1} by {2} with {3} white cells", b.Height(), b.Width(), cells))
		default:
			names = append(names, T("a piece of {1} by {2}, white at {3}", b.Height(), b.Width(), WhiteCells(b)))
		}
	}
	return Join(T("{1}; {2}"), names...)
}

// WhiteCells lists the white cells of b, for someone who cannot see it.
func WhiteCells(b solver.Board) Message {
	var cells []Message
	for c := range b.Unmarked(b.Bounds()) {
		cells = append(cells, T("row {1} column {2}", c.Row+1, c.Col+1))
	}
	return list(cells)
}

// PlayerName names the player who moves after ply moves.
func PlayerName(ply int) Message {
	if ply%2 == 0 {
		return FirstPlayer
	}
	return SecondPlayer
}

// Difficulties are indexed by [maker.Difficulty].
var Difficulties = []Message{T("Easy"), T("Medium"), T("Hard")}

var flawNames = map[maker.Flaw]Message{
	maker.NoWin:      T("No move wins"),
	maker.ManyWins:   T("Several moves win"),
	maker.TooPlain:   T("Very easy"),
	maker.Unreadable: T("Very hard"),
}

// GradeName names a puzzle's difficulty, or says why it has none.
func GradeName(g maker.Grade) Message {
	if g.Flaw == maker.NoFlaw {
		return Difficulties[g.Difficulty]
	}
	return flawNames[g.Flaw]
}

// OfFile puts a file's name before a message about a problem in that file. If the name is empty, as it is for a text
// that did not come from a file, OfFile returns the message alone.
func OfFile(name string, problem Message) Message {
	if name == "" {
		return problem
	}
	return T("{1}: {2}", name, problem)
}

// dateLayout is the layout for [time.Time.Format] that is used when a date fills a gap in a message.
var dateLayout = T("2 January 2006 // how a date is written")

// Date writes a date in full.
func Date(t time.Time) Message { return T("{1}", t) }

// UsersText makes a message of a text that a user wrote, such as a title. It puts Unicode isolate characters around the
// text, so that a right-to-left script cannot reorder the rest of the line.
func UsersText(text string) Message { return Plain.With("\u2068" + text + "\u2069") }

// SayTitle tells someone who is sending a link what title it has, since they may have typed the title some time ago.
// With no title it says nothing.
func SayTitle(title string) Message {
	if title == "" {
		return Message{}
	}
	return T("Its title is “{1}”.", UsersText(title))
}
