package testcode

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// A table holds the text of the user's DP table, which lists the value that their program gives to each rectangle of a
// board, together with what is needed to read that text.
type table struct {
	Text           string
	Board          solver.Board
	Convention     doc.Maybe[judge.Convention] // this field and the next mean the same as in [drafts]
	ConventionKept bool
}

// compareTable is a job for the worker, since it needs the value of every rectangle.
var compareTable = engine.NewJob("compare-table", func(w engine.Worker, t table) (judge.TableReport, error) {
	solved, err := w.Solve(t.Board)
	if err != nil {
		return judge.TableReport{}, err
	}
	// Each suspect is a solver with a known bug. Running them all can take seconds, so each is wrapped to report
	// progress, and to give up once a newer request has arrived.
	suspects := wrong.Suspects(t.Board)
	for i, s := range suspects {
		suspects[i].Value = func(r solver.Rect) int {
			w.Report(engine.Progress{})
			if w.Err() != nil {
				return judge.Unknown
			}
			return s.Value(r)
		}
	}
	var known judge.KnownConvention
	if t.ConventionKept {
		known.Earlier = &t.Convention.Value
	} else if t.Convention.OK {
		known.Chosen = &t.Convention.Value
	}
	return judge.CompareTable([]byte(t.Text), t.Board, solved.RectValue, known, suspects...), w.Err()
})

func (d drafts) table() table { return table{d.Table, d.TableBoard, d.Convention, d.ConventionKept} }

func (*Screen) Needs(s session.State) []engine.Call {
	d := draftsOf(s.Work)
	if isBlank(d.Table) || d.hasOldTable(boardToRun(s.Work)) || len(d.Table) > judge.MaxTable {
		return nil
	}
	return []engine.Call{compareTable.With(d.table())}
}

// tableReport returns the judge's report on the table, once there is one.
func tableReport(s session.State) (judge.TableReport, bool) {
	d := draftsOf(s.Work)
	if len(d.Table) > judge.MaxTable { // refuse it here, as just sending it to the worker would take seconds
		return judge.TableReport{Problem: &judge.Problem{Kind: judge.LongTable}}, true
	}
	return session.Result(s, compareTable, d.table())
}

// A comparison is the result of comparing the user's table with the right values.
type comparison struct {
	findings
	problem   messages.Message   // why the table cannot be read
	isOld     bool               // the table was pasted for another board, so it is not compared
	isHidden  bool               // the user has hidden the answer, so the table is not compared
	wrongRect solver.Rect        // the smallest rectangle with a wrong value; empty if there is none
	choices   []judge.Convention // the formats to choose from, if several fit

	convention doc.Maybe[judge.Convention] // the format that the table is read in
	assumption messages.Message            // says how the format was chosen; empty if the user chose it for this table
}

func comparisonOf(s session.State) (c comparison) {
	d := draftsOf(s.Work)
	if d.hasOldTable(boardToRun(s.Work)) {
		c.isOld = true
		c.add(T("You pasted this table for a different board, so it hasn’t been compared with this one."))
		return c
	}
	// Check the setting in the user's own workspace as well as in this screen's. The user may have hidden the answer on
	// another screen, and then returned here with the browser's Back button.
	if !isBlank(d.Table) && (s.Doc.HideAnswer || s.OwnWork().Doc.HideAnswer) {
		c.isHidden = true
		c.add(T("Your table hasn’t been compared, because the answer to your board is hidden " +
			"and the right values could give it away."))
		return c
	}
	r, compared := tableReport(s)
	switch {
	case d.Convention.OK && !d.ConventionKept:
		c.convention = d.Convention
	case compared && r.HasConvention():
		c.convention = doc.Some(r.Convention)
		c.assumption = T("We worked out your table’s format from its bounds. If that is wrong, change it here.")
		if c.convention == d.Convention {
			c.assumption = T("Your table was read in the format that you chose before: {1}. "+
				"If that is wrong, change it here.",
				sayFormat(r.Convention))
		}
	}
	switch {
	case !compared:
	case r.Problem != nil:
		c.state, c.problem = "unreadable", sayProblem(r.Problem)
	case r.Choices != nil:
		c.state, c.choices = "ambiguous", r.Choices
		c.add(T("Your table can be read in more than one way. What do the first four numbers of each line mean?"))
	default:
		c.addValues(r, d.TableBoard)
	}
	return c
}

// addValues adds the sentences that say which of the table's values are wrong. The report r must be for a table that
// could be read, and b is that table's board.
func (c *comparison) addValues(r judge.TableReport, b solver.Board) {
	c.mistake = r.Mistake
	c.addIf(r.Partial, T(
		"This table does not reach every edge of this {1}×{2} board, so it may be incomplete or belong to another "+
			"board. Run your program on the board in step 2, and paste everything that it prints.", b.Height(), b.Width()))
	c.addIf(r.Mistake != "", advice.Mistakes[r.Mistake])
	c.addIf(r.Board != 0, T("Your table covers several boards, so only the entries for board {1} were compared.", r.Board))
	switch {
	case r.Wrong > 0:
		c.state = "wrong"
		c.add(Plural("Your table has one wrong value.",
			"Your table has the wrong value in {1} of its {2} entries.", r.Wrong, r.Compared))
	case r.Partial:
		c.state = "partial"
	default:
		c.state = "right"
		c.add(Plural("The only entry in your table is right.", "All {1} entries in your table are right.", r.Compared))
	}
	if e := r.Smallest; e != nil {
		c.wrongRect = e.Rect
		c.add(T("The smallest wrong rectangle is outlined on the board ({2}). "+
			"Its value should be {3}, but your entry {1} gives {4}.",
			sayEntry(e.Line, e.Text), messages.RectName(e.Rect), e.Want, e.Got))
	}
	if e := r.Empty; e != nil {
		c.add(T("The entry {1} is for a rectangle with no cells, so its value should be 0, not {2}.",
			sayEntry(e.Line, e.Text), e.Got))
	}
	c.addIf(r.Skipped > 0, Plural("One entry has the value -1, so it was skipped as never computed.",
		"{1} entries have the value -1, so they were skipped as never computed.", r.Skipped))
}

// sayEntry quotes an entry of a table. It adds the line number, unless line is 0.
func sayEntry(line int, text string) messages.Message {
	if line == 0 {
		return T("“{1}”", text)
	}
	return T("“{1}” on line {2}", text, line)
}

// orderNames names each order in which a table can give a rectangle's bounds.
var orderNames = []messages.Message{
	judge.TopLeftBottomRight: T("top, left, bottom, right"),
	judge.TopBottomLeftRight: T("top, bottom, left, right"),
	judge.LeftTopRightBottom: T("left, top, right, bottom"),
	judge.LeftRightTopBottom: T("left, right, top, bottom"),
	judge.TopLeftHeightWidth: T("top, left, height, width"),
}

func sayFormat(c judge.Convention) messages.Message {
	first := 0
	if c.OneBased {
		first = 1
	}
	if c.HalfOpen {
		return T("{1} (counted from {2}, ends not included)", orderNames[c.Order], first)
	}
	return T("{1} (counted from {2})", orderNames[c.Order], first)
}
