package testcode

import (
	"strconv"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// The controls of Compare tables, beside [session.CopyText].
const (
	OpenTables    session.Control = "compare-tables" // or close them
	PrintLanguage session.Control = "print-language" // N is an index of PrintLines
	CopyPrintLine session.Control = "copy-print-line"
	UseFailure    session.Control = "use-failure"
	UseOwnBoard   session.Control = "use-own-board"
	TableText     session.Control = "check-table"
	TableResult   session.Control = "table-result"
	TableOrder    session.Control = "table-order"
	OneBased      session.Control = "one-based"
	HalfOpen      session.Control = "half-open"
	CompareAgain  session.Control = "table-again"
	PickFormat    session.Control = "table-format" // N is an index of Tables.Choices
	ExplainWrong  session.Control = "table-explain"
)

// PrintLines print one entry of a table. They suit any convention, since that is worked out from the bounds.
var PrintLines = [...]struct{ Language, Line string }{
	{"Java", `System.out.println(top + " " + left + " " + bottom + " " + right + " " + value);`},
	{"C++", `printf("%d %d %d %d %d\n", top, left, bottom, right, value);`},
	{"Python", `print(top, left, bottom, right, value)`},
}

// A table is someone's values for a board's rectangles.
type table struct {
	Text       string
	Board      solver.Board
	Convention doc.Maybe[judge.Convention] // unless it is to be worked out
	Kept       bool                        // that was chosen for an earlier table, so the bounds may overrule it
}

var compareTable = engine.NewJob("compare-table", func(w engine.Worker, t table) (judge.TableReport, error) {
	suspects := wrong.Suspects(t.Board)
	for i, s := range suspects {
		suspects[i].Value = func(r solver.Rect) int { // together they can take seconds, so a newer request stops them
			w.Report(engine.Progress{})
			if w.Err() != nil {
				return wrong.Unknown
			}
			return s.Value(r)
		}
	}
	text, chosen := []byte(t.Text), &t.Convention.Value
	if t.Kept {
		return judge.CompareNextTable(text, t.Board, w.Asked.RectValue, *chosen, suspects...), w.Err()
	}
	if !t.Convention.OK {
		chosen = nil
	}
	return judge.CompareTable(text, t.Board, w.Asked.RectValue, chosen, suspects...), w.Err()
})

// FollowUp has the worker compare the table, as only that has the value of every rectangle.
func (*Screen) FollowUp(s session.State) engine.Call {
	d := draftsOf(s.Work)
	if blankText(d.Table) || d.hasOldTable(boardToRun(s.Work)) || len(d.Table) > judge.MaxTable {
		return engine.Call{}
	}
	return compareTable.With(table{d.Table, d.TableBoard, d.Convention, d.ConventionKept})
}

func (m *Screen) showsTables(d drafts) bool {
	return m.tablesOpen.Value || !m.tablesOpen.OK && d.Table != ""
}

func (m *Screen) takeTable(p session.Page, e session.Typed) {
	s := p.State()
	was := draftsOf(s.Work)
	d := was
	e.Text = cutAfterLimit(e.Text, judge.MaxTable)
	d.Table, d.TableBoard = e.Text, boardToRun(s.Work)
	if e.Pasted || blankText(e.Text) {
		d.Convention.OK = was.Convention.OK && was.TableBoard == d.TableBoard
		d.ConventionKept = d.Convention.OK
	}
	e.Apply(p, was.Table, d.in(s.Work))
	m.tablesOpen, m.tableAwaited = doc.Some(true), !blankText(e.Text)
	p.Run(session.ScrollTo{Control: TableText})
	m.scrollToComparison(p)
}

// scrollToComparison brings the result of a new table into view, once there is one.
func (m *Screen) scrollToComparison(p session.Page) {
	r := tableReport(p.State())
	if r == nil || !m.tableAwaited {
		return
	}
	m.tableAwaited = false
	if r.Problem != nil {
		p.Run(session.ScrollTo{Control: alert})
	} else {
		p.Run(session.ScrollTo{Control: TableResult})
	}
}

// openBoard takes the board in a text for the next table, and reports whether there is one.
func (m *Screen) openBoard(p session.Page, text string) bool {
	r := m.texts.Read(text)
	if r.Err == nil {
		useBoard(p, r.Boards[0])
		p.Notify(r.Summary())
		m.tablesOpen = doc.Some(true)
		p.Run(session.ScrollTo{Control: comparison})
	}
	return r.Err == nil
}

// useBoard chooses the board to run for the next table. The zero board stands for the user's own.
func useBoard(p session.Page, b solver.Board) {
	w := p.State().Work
	d := draftsOf(w)
	d.Board = b
	p.Step(d.in(w))
}

// isTable reports whether the middle line of a text has as many numbers as a
// table's. The lines at either end may be headings or prompts.
func isTable(text string) bool {
	line, _, _ := strings.Cut(text[strings.LastIndex(text[:len(text)/2], "\n")+1:], "\n")
	return len(strings.FieldsFunc(cutAfterLimit(line, 200), func(r rune) bool { return r < '0' || r > '9' })) >= 5
}

func tableReport(s session.State) *judge.TableReport {
	if len(draftsOf(s.Work).Table) > judge.MaxTable { // merely sending it to the engine would take seconds
		return &judge.TableReport{Problem: &judge.Problem{Kind: judge.LongTable}}
	}
	if r, ok := compareTable.Output(s.Result); ok {
		return &r
	}
	return nil
}

// convention returns the one chosen for this table, or else the one that it was read in.
func convention(s session.State) doc.Maybe[judge.Convention] {
	if d := draftsOf(s.Work); d.Convention.OK && !d.ConventionKept {
		return d.Convention
	}
	if r := tableReport(s); r != nil && r.HasConvention() {
		return doc.Some(r.Convention)
	}
	return doc.Maybe[judge.Convention]{}
}

func changeConvention(p session.Page, change func(*judge.Convention)) {
	s := p.State()
	d := draftsOf(s.Work)
	d.Convention, d.ConventionKept = doc.Some(convention(s).Value), false
	change(&d.Convention.Value)
	p.Amend(d.in(s.Work))
}

func chooseOrder(p session.Page, value string) {
	if n, err := strconv.Atoi(value); err == nil {
		changeConvention(p, func(c *judge.Convention) { c.Order = judge.Order(n) })
	}
}

func (m *Screen) pressInTables(p session.Page, e session.Pressed) {
	s := p.State()
	d := draftsOf(s.Work)
	switch e.Control {
	case OpenTables:
		m.tablesOpen = doc.Some(!m.showsTables(d))
		p.Run(session.ScrollTo{Control: tablesFold})
	case PrintLanguage:
		m.language = e.N
	case CopyPrintLine:
		p.Run(session.Copy{Text: PrintLines[m.language].Line, Done: T("Line copied.")})
	case session.CopyText:
		p.Run(session.Copy{Text: boardToRun(s.Work).String(), Done: messages.TextCopied})
	case UseFailure:
		if b, ok := m.failing(d); ok {
			useBoard(p, b)
		}
	case UseOwnBoard:
		useBoard(p, solver.Board{})
	case OneBased:
		changeConvention(p, func(c *judge.Convention) { c.OneBased = e.N == 1 })
	case HalfOpen:
		changeConvention(p, func(c *judge.Convention) { c.HalfOpen = e.N == 1 })
	case CompareAgain:
		d.TableBoard, m.tableAwaited = boardToRun(s.Work), true
		p.Step(d.in(s.Work))
	case PickFormat:
		if r := tableReport(s); r != nil && e.N < len(r.Choices) {
			m.tableAwaited = true
			changeConvention(p, func(c *judge.Convention) { *c = r.Choices[e.N] })
		}
	case ExplainWrong:
		if r := tableReport(s); r != nil && r.Smallest != nil {
			start := s.Doc.WithBoard(d.TableBoard).At(0).In(doc.Explain)
			start.Display = doc.Display{Trail: []solver.Rect{r.Smallest.Rect}}
			p.Jump(s.With(start))
		}
	}
}
