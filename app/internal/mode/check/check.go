// Package check is the mode that judges the output of the user's own solution.
package check

import (
	"strconv"
	"strings"

	"wallgame/app/internal/boardtext"
	"wallgame/app/internal/checker"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Check, beside [mode.CopyText].
const (
	Command      mode.Control = "check-command"
	CopyLine     mode.Control = "copy-line" // N is an index of Panel.Lines
	Output       mode.Control = "check-output"
	Result       mode.Control = "check-result"
	ShowFailure  mode.Control = "show-failure"
	ExplainBoard mode.Control = "check-explain"
	TableText    mode.Control = "check-table"
	TableOrder   mode.Control = "table-order"
	OneBased     mode.Control = "one-based"
	HalfOpen     mode.Control = "half-open"
	PickFormat   mode.Control = "table-format" // N is an index of Panel.Choices
	ExplainWrong mode.Control = "table-explain"
)

// A Panel is Check's panel.
type Panel struct {
	Boards   int
	Lines    [2]string // for a POSIX shell and for PowerShell
	State    string    // "passed", "failed" or ""
	Mistake  checker.Mistake
	Findings []messages.Message
	Stderr   string
	Long     map[mode.Control]messages.Message // in place of a text that is too long to show

	HasTable   bool
	TableState string // "right", "wrong", "ambiguous", "unreadable" or ""
	Comparison []messages.Message
	Choices    []messages.Message // the formats to choose from, if it is ambiguous
	Assumption messages.Message
	Convention state.Maybe[checker.Convention]
	CanExplain bool // a wrong rectangle
}

// Mode is Check.
type Mode struct {
	texts  *boardtext.Reader
	judged string
	report checker.Report
}

// New returns the mode.
func New(texts *boardtext.Reader) *Mode { return &Mode{texts: texts} }

func blankText(text string) bool { return strings.TrimSpace(text) == "" }

// judge remembers its last report, as each drawing needs it.
func (m *Mode) judge(output string) checker.Report {
	if output != m.judged {
		m.judged, m.report = output, checker.Report{}
		if !blankText(output) {
			m.report = checker.Judge([]byte(output))
		}
	}
	return m.report
}

// failingBoard returns the board that the solution fails or may hang on.
func failingBoard(r checker.Report) (solver.Board, bool) {
	switch {
	case r.Failure != nil && !r.Mistake.InSetup():
		return r.Failure.Board, true
	case r.Problem != nil && r.Problem.Kind == checker.Incomplete:
		return checker.Pack()[r.Problem.Board-1].Board, true
	}
	return solver.Board{}, false
}

func (*Mode) Query(s mode.State) engine.Query {
	q := mode.PositionQuery(state.Doc{Board: s.Doc.Board})
	if !blankText(s.Drafts.Table) {
		q.Table = engine.Table{Text: s.Drafts.Table, Chosen: s.Drafts.Convention.OK, Convention: s.Drafts.Convention.Value}
	}
	return q
}

func (m *Mode) Handle(p mode.Page, e mode.Event) {
	s := p.State()
	switch e := e.(type) {
	case mode.Opened:
		p.Jump(s.Outside.In(state.Check))
	case mode.Gestured:
		if e.Kind == scene.Picked {
			p.Notify(messages.CheckBoard)
		}
	case mode.Filled:
		if e.Control == Command {
			s.Drafts.Command = e.Values[0]
			p.Amend(s.Work)
		} else if n, err := strconv.Atoi(e.Values[0]); err == nil && e.Control == TableOrder {
			m.choose(p, func(c *checker.Convention) { c.Order = checker.Order(n) })
		}
	case mode.Typed:
		m.take(p, e)
	case mode.Pressed:
		m.press(p, e)
	}
}

func (m *Mode) take(p mode.Page, e mode.Typed) {
	s := p.State()
	switch w := s.Work; e.Control {
	case Output:
		if b, ok := failingBoard(m.judge(e.Text)); ok {
			w = s.With(s.Doc.WithBoard(b))
		}
		w.Drafts.Output = e.Text
		e.Apply(p, s.Drafts.Output, w)
		if m.report.Problem == nil {
			p.Run(mode.Show{Control: Result})
		}
	case TableText:
		w.Drafts.Table = e.Text
		if e.Pasted || blankText(e.Text) {
			w.Drafts.Convention.OK = false
		}
		e.Apply(p, s.Drafts.Table, w)
	}
}

// Import takes an output, a board or a table, whichever the text is.
func (m *Mode) Import(p mode.Page, _, text string) {
	s := p.State()
	problem := m.judge(text).Problem
	field, unlabelled := Output, problem != nil && (problem.Kind == checker.NoAnswers || problem.Kind == checker.CountOff)
	if r := m.texts.Read(text); unlabelled && r.Err == nil {
		p.Step(r.Open(s.Work))
		p.Notify(r.Summary())
		return
	}
	if unlabelled && isTable(text) {
		field = TableText
		p.Run(mode.Show{Control: TableText})
	}
	m.take(p, mode.Typed{Control: field, Text: text, Pasted: true})
}

// isTable reports whether the last line of a text has as many numbers as a table's.
func isTable(text string) bool {
	text = strings.TrimSpace(text)
	last := text[strings.LastIndex(text, "\n")+1:]
	return len(strings.FieldsFunc(last, func(r rune) bool { return r < '0' || r > '9' })) >= 5
}

func (m *Mode) table(s mode.State) *checker.TableReport {
	if a := s.Analysis; a != nil {
		return a.Table
	}
	return nil
}

// convention returns the one chosen or else the one assumed.
func (m *Mode) convention(s mode.State) state.Maybe[checker.Convention] {
	if r := m.table(s); !s.Drafts.Convention.OK && r != nil && r.HasConvention() {
		return state.Some(r.Convention)
	}
	return s.Drafts.Convention
}

func (m *Mode) choose(p mode.Page, change func(*checker.Convention)) {
	s := p.State()
	s.Drafts.Convention = state.Some(m.convention(s).Value)
	change(&s.Drafts.Convention.Value)
	p.Amend(s.Work)
}

func (m *Mode) press(p mode.Page, e mode.Pressed) {
	s := p.State()
	start := s.Doc.At(0).In(state.Explain)
	switch e.Control {
	case CopyLine:
		p.Run(mode.Copy{Text: shellLines(s)[e.N], Done: messages.LineCopied})
	case mode.CopyText:
		p.Run(mode.Copy{Text: s.Doc.Board.String(), Done: messages.TextCopied})
	case ShowFailure:
		if b, ok := failingBoard(m.judge(s.Drafts.Output)); ok {
			p.Step(s.With(s.Doc.WithBoard(b)))
		}
	case ExplainBoard:
		p.Jump(s.With(start))
	case OneBased:
		m.choose(p, func(c *checker.Convention) { c.OneBased = e.N == 1 })
	case HalfOpen:
		m.choose(p, func(c *checker.Convention) { c.HalfOpen = e.N == 1 })
	case PickFormat:
		if r := m.table(s); r != nil && e.N < len(r.Choices) {
			m.choose(p, func(c *checker.Convention) { *c = r.Choices[e.N] })
		}
	case ExplainWrong:
		if r := m.table(s); r != nil && r.Smallest != nil {
			start.Display = state.Display{Trail: []solver.Rect{r.Smallest.Rect}}
			p.Jump(s.With(start))
		}
	}
}

func shellLines(s mode.State) [2]string {
	return [2]string{checker.ShellLine(s.Drafts.Command), checker.PowerShellLine(s.Drafts.Command)}
}

func (m *Mode) View(s mode.State) mode.View {
	b := s.Doc.Board
	v := mode.View{Scene: scene.Scene{Board: b}, Status: mode.Status{Headline: messages.Check, Detail: messages.CheckIs}}
	v.Actions = []mode.Action{{Control: mode.CopyText, Label: messages.CopyBoard}, {Control: ExplainBoard, Label: messages.OpenInExplain}}
	if b == state.Welcome().Board {
		v.Place.Fragment = link.Check
	}
	panel := Panel{Boards: len(checker.Pack()), Lines: shellLines(s), HasTable: s.Drafts.Table != "", Long: map[mode.Control]messages.Message{}}
	v.Fields = map[mode.Control]string{Command: s.Drafts.Command}
	for field, text := range map[mode.Control]string{Output: s.Drafts.Output, TableText: s.Drafts.Table} {
		v.Fields[field] = text
		if !boardtext.Showable(text) {
			v.Fields[field], panel.Long[field] = "", messages.LongText.With(strings.Count(strings.TrimSpace(text), "\n")+1)
		}
	}
	if !blankText(s.Drafts.Output) {
		showReport(&v, m.judge(s.Drafts.Output), &panel)
	}
	panel.Convention = m.convention(s)
	if panel.Convention.OK {
		v.Fields[TableOrder] = strconv.Itoa(int(panel.Convention.Value.Order))
	}
	if r := m.table(s); r != nil {
		showTable(&v, r, s.Drafts.Convention.OK, &panel)
	}
	v.Panel = panel
	return v
}

func showReport(v *mode.View, r checker.Report, panel *Panel) {
	add := func(applies bool, m messages.Message) {
		if applies {
			panel.Findings = append(panel.Findings, m)
		}
	}
	failing, found := failingBoard(r)
	if found && failing != v.Scene.Board {
		v.Actions = append(v.Actions, mode.Action{Control: ShowFailure, Label: messages.ShowFailure})
	}
	switch f := r.Failure; {
	case r.Problem != nil:
		v.Problem = mode.Problem{Message: messages.CheckProblem(r.Problem), Field: Output}
	case r.Mistake.InSetup():
		panel.State, v.Status = "failed", mode.Status{Headline: messages.NotABoard, Detail: messages.OnFirst.With(messages.Did(f.Got))}
		add(true, messages.Mistakes[r.Mistake])
	case r.Mistake == checker.Flaky:
		panel.State = "failed"
		if failing == v.Scene.Board {
			v.Status = mode.Status{Headline: messages.BoardVaries.With(f.Number), Detail: failure(f)}
		}
		add(true, messages.RunAgain.With(messages.Did(r.Other)))
		add(true, messages.Mistakes[r.Mistake])
		first, second := min(f.Got.Line, r.Other.Line), max(f.Got.Line, r.Other.Line)
		add(second-first > 2, messages.TwoRuns.With(first, second))
	case f != nil:
		panel.State = "failed"
		if failing == v.Scene.Board {
			v.Status = mode.Status{Headline: messages.BoardFails.With(f.Number), Detail: failure(f)}
		}
		add(true, messages.FailureCount.With(r.Failures, r.Boards, f.Name()))
		add(f.Got.Kind == checker.Crashed, messages.SeeError.With(f.Name()))
		add(f.Got.Kind == checker.Unreadable, messages.PrintOnly)
		add(r.Mistake != "", messages.Mistakes[r.Mistake])
		for _, trait := range r.Shared {
			add(true, messages.AllHave.With(messages.Traits[trait].With(r.Above)))
		}
		add(r.WinnersRight, messages.WinnersRight)
		add(r.Scrolled > 0, messages.ScrolledAway.With(r.Scrolled+1))
	default:
		panel.State, v.Status = "passed", mode.Status{Headline: messages.NoFailure.With(r.Boards)}
		add(true, messages.Passed.With(r.Boards))
		add(!r.ByValue, messages.PrintValues)
		add(true, messages.Sanitizers)
	}
	add(r.OtherCase != "", messages.NotExact.With("“"+r.OtherCase+"”"))
	add(r.StopsAt32, messages.StopsAt32)
	add(len(r.Stderr) > 0, messages.ItsErrors)
	panel.Mistake, panel.Stderr = r.Mistake, strings.Join(r.Stderr, "\n")
}

func failure(f *checker.Failure) messages.Message {
	if f.Got.Readable() {
		return messages.ExpectedGot.With(f.Want, f.Got.Text)
	}
	return messages.ExpectedBut.With(f.Want, messages.Did(f.Got))
}

func showTable(v *mode.View, r *checker.TableReport, chosen bool, panel *Panel) {
	add := func(applies bool, m messages.Message) {
		if applies {
			panel.Comparison = append(panel.Comparison, m)
		}
	}
	if !chosen && panel.Convention.OK {
		panel.Assumption = messages.Assumed
	}
	switch {
	case r.Problem != nil:
		panel.TableState, v.Problem = "unreadable", mode.Problem{Message: messages.CheckProblem(r.Problem), Field: TableText}
		return
	case r.Choices != nil:
		panel.TableState = "ambiguous"
		add(true, messages.WhichFormat)
		for _, c := range r.Choices {
			panel.Choices = append(panel.Choices, messages.TableFormat(c))
		}
		return
	case r.Wrong > 0:
		panel.TableState = "wrong"
	default:
		panel.TableState = "right"
	}
	add(r.Board != 0, messages.TableOfBoard.With(r.Board))
	add(r.Wrong == 0, messages.TableAgrees.With(r.Compared))
	add(r.Wrong > 0, messages.TableWrong.With(r.Wrong, r.Compared))
	if w := r.Smallest; w != nil {
		add(true, messages.TableSmallest.With(w.Line, messages.RectName(w.Rect), w.Want, w.Got))
		v.Scene.Lit, v.Scene.Outlined, v.Scene.Interest = []solver.Rect{w.Rect}, []solver.Rect{w.Rect}, w.Rect
		panel.CanExplain = true
	}
	if w := r.Empty; w != nil {
		add(true, messages.TableEmpty.With(w.Line, w.Got))
	}
	add(r.Skipped > 0, messages.TableSkipped.With(r.Skipped))
}
