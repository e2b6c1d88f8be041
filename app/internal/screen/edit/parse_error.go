package edit

import (
	"strconv"

	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// sayParseError says why a text could not be read. The commands print [solver.ParseError.Error],
// but the page needs a text with numbered gaps, which it can translate.
func sayParseError(e *solver.ParseError) messages.Message {
	cause := map[solver.ErrorKind]messages.Message{
		solver.NoBoard: T("There is no board in the text."),
		solver.TooLong: messages.TooLong,
		solver.BadSide: T("a side is 1 to {1} cells.", solver.MaxSide),
		solver.BadCell: T("{1} is not a cell. Write . for an empty cell and X for a mark.",
			strconv.QuoteRune(e.Char)),
		solver.BlankCell:   T("a cell is left blank. Write . for an empty cell."),
		solver.RowLength:   Plural("this row has 1 cell, not {2}.", "this row has {1} cells, not {2}.", e.Got, e.Want),
		solver.MissingRows: Plural("1 row promised, {2} found.", "{1} rows promised, {2} found.", e.Want, e.Got),
		solver.ExtraRow:    T("this is row {1}, but the size promised {2}.", e.Want+1, e.Want),
		solver.SwappedSize: T("height and width look swapped. The height comes first."),
		solver.NeedsSize: T(
			"these rows can be read in more than one way. Put the height and width above each board."),
		solver.NotUTF8: T("this may be a row, but it is in another encoding. Save the file as UTF-8."),
		solver.DoubtfulRow: T(
			"{1} is not a cell, so this may be a damaged row. Mend it, or put the height and width above the board.",
			strconv.QuoteRune(e.Char)),
		solver.OnlyMarks: T(
			"these rows have only marks and no size, so a blank may be a cell. Write . for an empty cell, and put the height and width above the board."),
	}[e.Kind]
	if e.Kind == solver.BadCell && e.Char == '#' {
		cause = T("'#' could be a mark or a wall. Write X for a mark.")
	}
	if e.Line == 0 {
		return cause
	}
	return T("Line {1}, column {2}: {3}", e.Line, e.Column, cause)
}
