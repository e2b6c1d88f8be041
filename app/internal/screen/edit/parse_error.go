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
		solver.NoBoard:   T("There is no board in the text."),
		solver.TooLong:   messages.TooLong,
		solver.BadSide:   T("The numbers of rows and columns must each be from 1 to {1}.", solver.MaxSide),
		solver.BadCell:   T("{1} is not a cell. Write a dot for a white cell and X for a marked one.", strconv.QuoteRune(e.Char)),
		solver.BlankCell: T("A cell is left blank here. Write a dot for a white cell."),
		solver.RowLength: Plural("This row has 1 cell, but it should have {2}.",
			"This row has {1} cells, but it should have {2}.", e.Got, e.Want),
		solver.MissingRows: Plural("The board should have 1 row, but the text has {2}.",
			"The board should have {1} rows, but the text has {2}.", e.Want, e.Got),
		solver.ExtraRow:    T("This is row {1}, but the board should have only {2}.", e.Want+1, e.Want),
		solver.SwappedSize: T("These two numbers seem to be swapped. Write the number of rows first."),
		solver.NeedsSize: T(
			"These rows can be read in more than one way. Write the numbers of rows and columns above each board."),
		solver.NotUTF8: T("This may be a row, but it is in an encoding that the page can’t read. Save the file as UTF-8."),
		solver.DoubtfulRow: T(
			"{1} is not a cell, so this may be a row with a typo. Correct it, or write the numbers of rows and columns above the board.",
			strconv.QuoteRune(e.Char)),
		solver.OnlyMarks: T(
			"It is not clear whether the blanks in these rows are cells. Write a dot for each white cell, and the numbers of rows and columns above the board."),
	}[e.Kind]
	if e.Kind == solver.BadCell && e.Char == '#' {
		cause = T("'#' could mean a marked cell or a wall. Write X for a marked cell.")
	}
	if e.Line == 0 {
		return cause
	}
	return T("Line {1}, column {2}: {3}", e.Line, e.Column, cause)
}
