// Package testcode is the screen that tests the user's own solution. It judges the program's answers to
// one board at a time (the quiz), its output for the whole pack of test boards, or its table of values.
//
// The screen has a workspace of its own, so nothing that is done here changes the user's board or its Undo.
package testcode

import (
	_ "embed"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// The ids of the page's headline and of its error message, which this screen scrolls to.
const headlineID, problemID = "verdict", "problem"

// Screen is "Test my code". Its fields hold only state that Undo should not change. The rest is in the [drafts].
type Screen struct {
	ui.Defaults
	session *session.Session
	texts   *boardtext.Reader

	command      string // how the user runs their program, such as ./a.out
	commandStore progress.Store
	judgedOutput string // the output that report is about
	report       judge.Report

	tablesOpen    doc.Maybe[bool] // whether "Compare your DP table" is open; unset until a click or paste
	language      int             // the index in printLines of the chosen language
	scrollToTable bool            // the table's result should be scrolled into view when it arrives
}

// New returns the screen.
func New(s *session.Session, texts *boardtext.Reader) *Screen {
	m := &Screen{session: s, texts: texts, commandStore: s.Store("checkCommand")}
	m.command, _ = m.commandStore.Load()
	return m
}

// Enter opens the screen with the user's board as it is now, and with the drafts that they left here.
func (m *Screen) Enter() {
	s := m.session.State()
	own := s.OwnWork()
	left, wasOpen := s.LeftOn(doc.TestCode)
	if !wasOpen {
		// Earlier releases kept the drafts in the user's own workspace, so a reloaded tab may still have them there.
		left = own
	}
	w := doc.Work{Doc: doc.Doc{Board: own.Doc.Board, Screen: doc.TestCode, Settings: own.Doc.Settings}}
	m.session.Jump(draftsOf(left).in(w))
	// Comparing a table reveals the board's values. So copy the user's settings, which hides the comparison whenever
	// the answer to their board is hidden.
	m.session.SetSettings(own.Doc.Settings)
}

func (m *Screen) OpenAddress(int) { m.Enter() }

// OpenLink opens a link to this screen. It also puts the link's board and moves into the user's own workspace, so that
// they are there when the user switches to Edit, Explain or Play.
func (m *Screen) OpenLink(w doc.Work, open func(doc.Work)) {
	own := m.session.State().OwnWork()
	open(own.With(w.Doc.In(own.Doc.Screen)))
	settings := m.session.Doc().Settings
	m.session.Step(w)
	m.session.SetSettings(settings)
}

// Address returns the screen's short address while the board is the one that the page opens with. For any other board
// it returns "", so that the address bar gets a full link, which includes the board.
func (*Screen) Address(s session.State) string {
	if s.Doc.Board == doc.Welcome().Board {
		return doc.TestCodeAddress
	}
	return ""
}

func (m *Screen) Update(session.Change) {
	if m.scrollToTable {
		m.scrollToComparison()
	}
}

func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	d := draftsOf(s.Work)
	r, c := m.resultOf(d), comparisonOf(s)
	v := ui.View{
		Status: r.status,
		Scene:  scene.Scene{Board: boardToRun(s.Work)},
		// The panel draws its own boards, so the main one is needed only in a frame, which has no panel.
		NoBoard: !s.Framed,
	}
	if !c.problem.IsZero() {
		k = v.Report(k, tableID, c.problem)
	} else if !r.problem.IsZero() {
		k = v.Report(k, outputID, r.problem)
	}
	var top, pack app.UI
	if d.InQuiz {
		top, pack = m.drawQuiz(k, d), ui.El("div", "")
	} else {
		top, pack = m.drawWays(k, d, r), m.drawPack(k, d)
	}
	v.Panel = ui.El("div", "stack checker", m.drawResult(k, d, r), top, pack, m.drawTables(k, s, c, r.failing),
		ui.El("p", "row note", k.Say("span", "", T("Read the problem:")),
			externalLink("AOJ 2698", "https://onlinejudge.u-aizu.ac.jp/problems/2698"),
			externalLink(k.Translate(T("{1} (closed)", "BOJ 11717")), "https://www.acmicpc.net/problem/11717")))
	return v
}

// drawWays draws a card for each of the three ways to test. The button of the first, the quiz, is highlighted unless
// there is already a result for the whole pack.
func (m *Screen) drawWays(k ui.Kit, d drafts, pack result) app.UI {
	way := func(name, description messages.Message, button app.UI) app.UI {
		return ui.El("section", "card", k.Say("h2", "", name), button, k.Say("p", "", description))
	}
	start, showHow := T("Start"), T("Show how")
	if len(d.Replies) > 0 {
		start = T("Continue")
	}
	hasResult := pack.state != "" || pack.failing != solver.Board{}
	return ui.El("div", "ways",
		way(T("Try one board at a time"),
			T("Start here. "+
				"You run up to {1} boards and tell us what your program prints, so an online editor is all you need.", judge.QuizLength),
			m.quizButton(k, "check-one", start, func(d *drafts) { d.InQuiz = true }).DataSet("primary", !hasResult)),
		way(T("Run all {1} boards", len(judge.Pack())),
			T("This finds more bugs, but you need a terminal, such as PowerShell on Windows."),
			k.Button("show-pack", showHow, func() { m.session.Browser.ScrollTo(packID) })),
		way(T("Compare your DP table"),
			T("Once you have a board that fails, this finds the smallest rectangle with a wrong value."),
			k.Button("show-tables", showHow, func() { m.openTables(true) })))
}

// Import takes a text that was pasted or dropped outside the fields. It works
// out whether that is an answer in the quiz, a board, a table or the output for the pack.
func (m *Screen) Import(f session.File) bool {
	if m.session.Doc().Screen != doc.TestCode {
		return false
	}
	var problem judge.ProblemKind
	if r := m.judgeOutput(cutAfterLimit(f.Text, judge.MaxOutput)); r.Problem != nil {
		problem = r.Problem.Kind
	}
	notARun := problem == judge.NoAnswers || problem == judge.NotAnAnswer || problem == judge.CountOff
	// During the quiz, the current board is often still on the clipboard, and the user may paste it by accident. We
	// treat that as an answer, so that they get an error. But if they have opened "Compare your DP table", we assume
	// that they meant to paste a board for it.
	d := m.drafts()
	meantAsAnswer := d.isAsking() && (!m.showsTables(d) || judge.ReadAnswer([]byte(f.Text)).Readable())
	isTable := (notARun || problem == judge.LongOutput) && looksLikeTable(f.Text)
	pasted := ui.TextChange{Text: f.Text, Pasted: true}
	switch {
	case notARun && meantAsAnswer && !isTable:
		m.answer(f.Text)
	case notARun && m.texts.Read(f.Text).Err == nil:
		m.takeBoard(m.texts.Read(f.Text))
	case isTable:
		m.takeTable(pasted)
	default:
		m.takeOutput(pasted)
	}
	return true
}

// looksLikeTable reports whether the middle line of a text has at least five numbers, as an entry of a table does. It
// looks at the middle because the lines at either end may be headings or prompts.
func looksLikeTable(text string) bool {
	line, _, _ := strings.Cut(text[strings.LastIndex(text[:len(text)/2], "\n")+1:], "\n")
	return len(strings.FieldsFunc(cutAfterLimit(line, 200), func(r rune) bool { return r < '0' || r > '9' })) >= 5
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// cutAfterLimit shortens a long text to one byte over the limit, so that it is still refused as too long.
func cutAfterLimit(text string, limit int) string { return text[:min(len(text), limit+1)] }
