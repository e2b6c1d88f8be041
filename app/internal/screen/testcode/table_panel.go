package testcode

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

const tablesID = "compare-tables-details" // the disclosure that holds all three steps

const tableID, tableBoardID, tableResultID = "check-table", "table-board", "table-result"

// printLines holds, for each language, a line of code that prints one entry of a table. It doesn't matter how the
// user's program numbers its rows and columns, because the judge works that out from the bounds that are printed.
var printLines = []struct{ language, line string }{
	{"Java", `System.out.println(top + " " + left + " " + bottom + " " + right + " " + value);`},
	{"C++", `printf("%d %d %d %d %d\n", top, left, bottom, right, value);`},
	{"Python", `print(top, left, bottom, right, value)`},
}

// showsTables reports whether "How to compare your DP table" is unfolded. Until the user opens or closes it, it is
// unfolded whenever a table is stored, as may be the case after a reload.
func (m *Screen) showsTables(d drafts) bool {
	if m.tablesOpen.OK {
		return m.tablesOpen.Value
	}
	return d.Table != ""
}

func (m *Screen) openTables(open bool) {
	m.tablesOpen = doc.Some(open)
	m.session.Browser.ScrollTo(tablesID)
}

// drawTables draws "How to compare your DP table". This code sets the open attribute, instead of leaving that to the
// browser, because pasting a table must unfold the section too.
func (m *Screen) drawTables(k ui.Kit, s session.State, c comparison, failing solver.Board) app.UI {
	d := draftsOf(s.Work)
	opener := k.Clickable(k.Say("summary", "", T("How to compare your DP table")), "compare-tables",
		func() { m.openTables(!m.showsTables(m.drafts())) })
	note := T("You can paste up to {1} MiB. "+
		"A CSV file or a Python dict works too, and entries with the value -1 are skipped.", judge.MaxTable>>20)
	return ui.El("details", "", opener, ui.El("section", "card stack",
		m.drawPrintLine(k),
		ui.El("div", "comparison", m.drawTableBoard(k, s, c.wrongRect, failing),
			ui.El("div", "stack", pasteStep(k, tableID, d.Table, judge.MaxTable, note, m.takeTable),
				m.drawComparison(k, c, d.TableBoard), m.drawFormat(k, c))),
	)).Attr("id", tablesID).Attr("open", m.showsTables(d))
}

func (m *Screen) drawPrintLine(k ui.Kit) app.UI {
	var languages []app.UI
	for i, l := range printLines {
		button := k.Button(ui.NumberedID("print-language", i), messages.Plain.With(l.language), func() { m.language = i })
		languages = append(languages, button.Aria("pressed", i == m.language))
	}
	return ui.El("div", "field",
		k.Say("h3", "", T("1. "+
			"Add this line where your program stores a rectangle’s Grundy value, using your own variable names")),
		ui.El("div", "segments", languages...).Attr("translate", "no"),
		ui.El("div", "line", code(printLines[m.language].line).Attr("id", "print-line"),
			k.Button("copy-print-line", messages.Copy, func() {
				m.session.Copy(printLines[m.language].line, T("The line of code is copied."))
			})))
}

func (m *Screen) drawTableBoard(k ui.Kit, s session.State, wrongRect solver.Rect, failing solver.Board) app.UI {
	b, own := boardToRun(s.Work), s.OwnWork().Doc.Board
	picture := scene.Scene{Board: b}
	if !wrongRect.Empty() {
		picture.Lit, picture.Outlined = []solver.Rect{wrongRect}, []solver.Rect{wrongRect}
	}
	return ui.El("div", "field", k.Say("h3", "", T("2. Run your program on this board")),
		ui.El("div", "beside", ui.Thumbnail(picture),
			ui.El("div", "field",
				copyBoardButton(k, "copy-text", b),
				k.Button("use-failure", T("Use the board that failed"), func() { m.useBoard(failing) }).
					Hidden(failing == b || failing == solver.Board{}),
				k.Button("use-own-board", T("Use the board from Edit"), m.useOwnBoard).Hidden(own == b))),
		k.Say("p", "note", T("You can also make a board in Edit, or paste one outside the text boxes.")),
	).Attr("id", tableBoardID)
}

// useBoard makes b the board that the user is asked to run their program on to get a table.
func (m *Screen) useBoard(b solver.Board) {
	d := m.drafts()
	d.Board = b
	m.step(d)
}

// useOwnBoard switches back to the board from Edit. It fetches that board afresh, because this screen's copy may be out
// of date if the user returned here with the browser's Back button.
func (m *Screen) useOwnBoard() {
	s := m.session.State()
	d := draftsOf(s.Work)
	d.Board = solver.Board{}
	m.session.Step(d.in(s.With(s.Doc.WithBoard(s.OwnWork().Doc.Board))))
}

// takeBoard makes the first board in a pasted text the one to run for a table, and scrolls to it.
func (m *Screen) takeBoard(text boardtext.Text) {
	m.useBoard(text.Boards[0])
	m.tablesOpen = doc.Some(true)
	m.session.Notify(text.Summary())
	m.session.Browser.ScrollTo(tableBoardID)
}

func (m *Screen) takeTable(change ui.TextChange) {
	change.Text = cutAfterLimit(change.Text, judge.MaxTable)
	w := m.session.State().Work
	d, b := draftsOf(w), boardToRun(w)
	if isNewTable := change.Pasted || isBlank(change.Text); isNewTable {
		d.Convention.OK = d.Convention.OK && d.TableBoard == b
		d.ConventionKept = d.Convention.OK
	}
	before := d.Table
	d.Table, d.TableBoard = change.Text, b
	change.Apply(m.session, tableID, before, d.in(w))
	m.tablesOpen, m.scrollToTable = doc.Some(true), !isBlank(change.Text)
	m.session.Browser.ScrollTo(tableID)
}

// scrollToComparison brings what the page says about the table into view, once there is something to read.
func (m *Screen) scrollToComparison() {
	switch c := comparisonOf(m.session.State()); {
	case !c.problem.IsZero():
		m.session.Browser.ScrollTo(problemID)
	case len(c.sentences) > 0:
		m.session.Browser.ScrollTo(tableResultID)
	default:
		return // the worker is still comparing it
	}
	m.scrollToTable = false
}

func (m *Screen) drawComparison(k ui.Kit, c comparison, b solver.Board) app.UI {
	var buttons []app.UI
	for i, choice := range c.choices {
		buttons = append(buttons, k.Button(ui.NumberedID("table-format", i), sayFormat(choice), func() {
			m.scrollToTable = true
			m.changeFormat(func(c *judge.Convention) { *c = choice })
		}))
	}
	if c.isOld {
		buttons = append(buttons, k.Button("table-again", T("Compare it with this board"), func() {
			d := m.drafts()
			d.TableBoard, m.scrollToTable = boardToRun(m.session.State().Work), true
			m.step(d)
		}))
	}
	if c.isHidden {
		buttons = append(buttons, k.Button("table-reveal", T("Show the answer and compare"), func() {
			m.session.RevealOwnBoard()
			m.scrollToTable = true
		}))
	}
	if !c.wrongRect.Empty() {
		buttons = append(buttons, k.Button("table-explain", T("Explain this rectangle"), func() { m.explain(b, c.wrongRect) }))
	}
	return c.describe(tableResultID, c.draw(k, ui.El("div", "field formats", buttons...))).DataSet("shown", len(c.sentences) > 0)
}

func (m *Screen) drawFormat(k ui.Kit, c comparison) app.UI {
	format := c.convention.Value
	return ui.El("div", "stack",
		k.Say("p", "note", c.assumption).Attr("id", "table-assumed"),
		k.Field(T("Order of the first four numbers"),
			k.Select("table-order", messages.Message{}, orderNames, int(format.Order), func(n int) {
				m.changeFormat(func(c *judge.Convention) { c.Order = judge.Order(n) })
			})),
		k.Checkbox("one-based", T("Rows and columns are counted from 1"), format.OneBased, func(ticked bool) {
			m.changeFormat(func(c *judge.Convention) { c.OneBased = ticked })
		}),
		k.Checkbox("half-open", T("The bottom and right bounds are not included (half-open)"), format.HalfOpen,
			func(ticked bool) { m.changeFormat(func(c *judge.Convention) { c.HalfOpen = ticked }) }),
	).Hidden(!c.convention.OK)
}

// changeFormat changes the format that the table is read in, and makes the result the user's own choice.
func (m *Screen) changeFormat(change func(*judge.Convention)) {
	s := m.session.State()
	d := draftsOf(s.Work)
	d.Convention, d.ConventionKept = doc.Some(comparisonOf(s).convention.Value), false
	change(&d.Convention.Value)
	m.session.Amend(d.in(s.Work))
}
