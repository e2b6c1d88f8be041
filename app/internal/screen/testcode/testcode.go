// Package testcode is the screen that judges the user's own solution: by its answers
// to one board at a time, by its output for the whole pack, or by its table.
package testcode

import (
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/boardtext"
)

// The controls of the result, which is the quiz's or the pack's.
const (
	Result       session.Control = "check-result"
	CopyFailure  session.Control = "copy-failure"
	ExplainBoard session.Control = "check-explain"
)

// Parts of the page that Check scrolls to.
const (
	headline session.Control = "verdict"
	alert    session.Control = "problem"
)

// Screen is Check.
type Screen struct {
	texts *boardtext.Reader

	typed string // the quiz's answer, until it is sent

	judged  string
	report  judge.Report
	command string // that runs the user's solution; a setting, so Undo leaves it alone
	store   progress.Store

	tablesOpen   doc.Maybe[bool] // once something has opened or closed them
	language     int             // of the line that prints a table
	tableAwaited bool            // its result is to be scrolled to when it comes
}

// New returns the screen.
func New(texts *boardtext.Reader, stores progress.Stores) *Screen {
	m := &Screen{texts: texts, store: stores("checkCommand")}
	m.command, _ = m.store.Load()
	return m
}

func (*Screen) Query(s session.State) engine.Query {
	return session.PositionQuery(doc.Doc{Board: boardToRun(s.Work)})
}

func (m *Screen) Handle(p session.Page, e session.Event) {
	switch e := e.(type) {
	case session.Opened:
		p.Jump(p.State().OwnWork().In(doc.TestCode))
	case session.Changed:
		m.typed = ""
	case session.Filled:
		m.fill(p, e.Control, e.Values[0])
	case session.Replied:
		m.scrollToComparison(p)
	case session.Typed:
		m.take(p, e)
	case session.PasteRequested: // several lines are a whole run or table
		if !strings.Contains(strings.TrimSpace(e.Text), "\n") {
			e.Text = e.Before + e.Text + e.After
		}
		m.take(p, session.Typed{Control: e.Control, Text: e.Text, Pasted: true})
	case session.Pressed:
		m.pressInResult(p, e)
		m.pressInQuiz(p, e)
		m.pressInPack(p, e)
		m.pressInTables(p, e)
	}
}

func (m *Screen) fill(p session.Page, field session.Control, value string) {
	switch field {
	case SaidValue:
		m.typed = value
	case Command:
		m.command = value
		m.store.Save(value)
	case TableOrder:
		chooseOrder(p, value)
	}
}

func (m *Screen) take(p session.Page, e session.Typed) {
	switch e.Control {
	case Output:
		m.takeOutput(p, e)
	case TableText:
		m.takeTable(p, e)
	}
}

func (m *Screen) pressInResult(p session.Page, e session.Pressed) {
	s := p.State()
	switch b, ok := m.failing(draftsOf(s.Work)); {
	case !ok:
	case e.Control == CopyFailure:
		p.Run(session.Copy{Text: b.String(), Done: messages.TextCopied})
	case e.Control == ExplainBoard:
		p.Jump(s.With(s.Doc.WithBoard(b).At(0).In(doc.Explain)))
	}
}

// Import takes an answer, an output, a board or a table, whichever the text is, while Check is open.
func (m *Screen) Import(p session.Page, _ session.Imported, text string) bool {
	s := p.State()
	if s.Doc.Screen != doc.TestCode {
		return false
	}
	var problem judge.ProblemKind
	if r := m.judge(cutAfterLimit(text, judge.MaxOutput)); r.Problem != nil {
		problem = r.Problem.Kind
	}
	unlabelled := problem == judge.NoAnswers || problem == judge.NotAnAnswer || problem == judge.CountOff
	looksLikeTable := (unlabelled || problem == judge.LongOutput) && isTable(text)
	// The board that is asked about is on the clipboard, so a paste of that is a slip unless a table is in hand.
	if d := draftsOf(s.Work); d.isAsking() && unlabelled && !looksLikeTable &&
		(!m.showsTables(d) || judge.ReadAnswer([]byte(text)).Readable()) {
		say(p, text)
		return true
	}
	if unlabelled {
		opened := m.openBoard(p, text)
		if opened {
			return true
		}
	}
	field := Output
	if looksLikeTable {
		field = TableText
	}
	m.take(p, session.Typed{Control: field, Text: text, Pasted: true})
	return true
}

func blankText(text string) bool { return strings.TrimSpace(text) == "" }

// cutAfterLimit keeps no more of a text than it takes to see that it is over the limit.
func cutAfterLimit(text string, limit int) string { return text[:min(len(text), limit+1)] }
