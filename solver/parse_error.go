package solver

import (
	"fmt"

	"wallgame/solver/internal/reader"
)

// An ErrorKind is the cause of a [ParseError].
type ErrorKind int

// The kinds of [ParseError]. Later releases may add more.
const (
	NoBoard     = ErrorKind(reader.NoBoard)     // the text holds no rows
	TooLong     = ErrorKind(reader.TooLong)     // the text is over MaxText bytes
	BadSide     = ErrorKind(reader.BadSide)     // the height or width, stated or counted, is not 1 to MaxSide
	BadCell     = ErrorKind(reader.BadCell)     // Char was found where a cell should be
	BlankCell   = ErrorKind(reader.BlankCell)   // there is no cell between two separators
	RowLength   = ErrorKind(reader.RowLength)   // a row has Got cells, not Want
	MissingRows = ErrorKind(reader.MissingRows) // there are Got rows, not Want
	ExtraRow    = ErrorKind(reader.ExtraRow)    // there are more rows than the Want that the size gives
	SwappedSize = ErrorKind(reader.SwappedSize) // the rows fit the size only if height and width are swapped
	NeedsSize   = ErrorKind(reader.NeedsSize)   // without a size, the rows can be read in several ways
	NotUTF8     = ErrorKind(reader.NotUTF8)     // a line that may be a row is not in UTF-8
	DoubtfulRow = ErrorKind(reader.DoubtfulRow) // there is no size, and a line with Char may be a damaged row
	OnlyMarks   = ErrorKind(reader.OnlyMarks)   // there is no size, and the rows have only Xs and blanks
)

// A ParseError says where and why [Parse] refused a text.
type ParseError struct {
	Kind         ErrorKind
	Line, Column int  // counted from 1, in characters; both are 0 for NoBoard and TooLong
	Char         rune // the character at that place, if there is one
	Got, Want    int
}

func (e *ParseError) Error() string {
	if e.Line == 0 {
		return e.cause()
	}
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.cause())
}

func (e *ParseError) cause() string {
	switch e.Kind {
	case NoBoard:
		return "there is no board in the text"
	case TooLong:
		return "the text is over 16 MiB"
	case BadSide:
		return ErrSize.Error()
	case BadCell:
		if e.Char == '#' {
			return "'#' could be a mark or a wall; write X for a mark"
		}
		return fmt.Sprintf("%q is not a cell; write . for an empty cell and X for a mark", e.Char)
	case BlankCell:
		return "a cell is left blank; write . for an empty cell"
	case RowLength:
		return fmt.Sprintf("this row has %s, not %d", counted(e.Got, "cell"), e.Want)
	case MissingRows:
		return fmt.Sprintf("%s promised, %d found", counted(e.Want, "row"), e.Got)
	case ExtraRow:
		return fmt.Sprintf("this is row %d, but the size promised %d", e.Want+1, e.Want)
	case SwappedSize:
		return "height and width look swapped; the height comes first"
	case NeedsSize:
		return "these rows can be read in more than one way; put the height and width above each board"
	case NotUTF8:
		return "this may be a row, but it is in another encoding; save the file as UTF-8"
	case DoubtfulRow:
		return fmt.Sprintf("%q is not a cell, so this may be a damaged row; "+
			"mend it, or put the height and width above the board", e.Char)
	case OnlyMarks:
		return "these rows have only marks and no size, so a blank may be a cell; " +
			"write . for an empty cell, and put the height and width above the board"
	}
	return "unreadable text"
}

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
