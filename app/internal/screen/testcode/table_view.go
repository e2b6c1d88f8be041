package testcode

import (
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// Tables is what the panel shows of Compare tables.
type Tables struct {
	TablesOpen   bool
	Language     int          // an index of PrintLines
	TableBoard   solver.Board // the only one that a table is compared with
	OtherFailing bool         // the solution fails another board
	NotOwnBoard  bool         // TableBoard is not the board in Edit
	OldTable     bool         // it was given for another board

	TableState   string // "right", "wrong", "partial", "ambiguous", "unreadable" or ""
	TableMistake judge.Mistake
	Comparison   Findings
	WrongRect    solver.Rect        // the smallest, unless it is empty
	Choices      []messages.Message // the formats to choose from, if it is ambiguous
	Assumption   messages.Message
	Convention   doc.Maybe[judge.Convention]
}

func (m *Screen) showTables(v *session.View, s session.State, d drafts, failing solver.Board) Tables {
	b := boardToRun(s.Work)
	panel := Tables{
		TablesOpen: m.showsTables(d), Language: m.language,
		TableBoard: b, NotOwnBoard: b != s.Doc.Board, OtherFailing: failing != b && failing != solver.Board{},
	}
	if d.hasOldTable(b) {
		panel.OldTable, panel.Comparison = true,
			Findings{T("The board has changed since this table was pasted, so it is not compared.")}
		return panel
	}
	panel.Convention = convention(s)
	if panel.Convention.OK {
		v.Fields[TableOrder] = strconv.Itoa(int(panel.Convention.Value.Order))
	}
	if r := tableReport(s); r != nil {
		showComparison(v, r, d, &panel)
	}
	return panel
}

func showComparison(v *session.View, r *judge.TableReport, d drafts, panel *Tables) {
	add := panel.Comparison.add
	if c := panel.Convention; c.OK && c != d.Convention {
		panel.Assumption = T("The format below was worked out from the bounds. Change it if it is wrong.")
	} else if c.OK && d.ConventionKept {
		panel.Assumption = T("It was read in the format that you chose before: {1}. Change it if it is wrong.",
			sayTableFormat(c.Value))
	}
	switch {
	case r.Problem != nil:
		panel.TableState = "unreadable"
		v.Problem = session.Problem{Message: sayCheckProblem(r.Problem), Field: TableText}
		return
	case r.Choices != nil:
		panel.TableState = "ambiguous"
		add(true, T("The bounds fit several formats, which give different results. Which does your program print?"))
		for _, c := range r.Choices {
			panel.Choices = append(panel.Choices, sayTableFormat(c))
		}
		return
	case r.Wrong > 0:
		panel.TableState = "wrong"
	case r.Partial:
		panel.TableState = "partial"
	default:
		panel.TableState = "right"
	}
	panel.TableMistake = r.Mistake
	add(r.Partial, msgTableShort.With(d.TableBoard.Height(), d.TableBoard.Width()))
	add(r.Mistake != "", advice.Mistakes[r.Mistake])
	add(r.Board != 0, T("The entries are for several boards. Those of board {1} were compared.", r.Board))
	add(r.Wrong == 0 && !r.Partial,
		Plural("No wrong value in {1} entry.", "No wrong value in {1} entries.", r.Compared))
	add(r.Wrong > 0, T("Wrong entries: {1} of {2}.", r.Wrong, r.Compared))
	if w := r.Smallest; w != nil {
		add(true, T("The smallest is {1} ({2}): expected {3}, got {4}.", sayTableEntry(w.Line, w.Text),
			messages.RectName(w.Rect), w.Want, w.Got))
		panel.WrongRect = w.Rect
	}
	if w := r.Empty; w != nil {
		add(true, T("The entry {1} has no cells, so its value must be 0, not {2}.", sayTableEntry(w.Line, w.Text),
			w.Got))
	}
	add(r.Skipped > 0, T("Entries skipped as not computed (-1): {1}.", r.Skipped))
}
