package mode

import (
	"strconv"
	"strings"

	"wallgame/app/internal/checker"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Check, beside [CopyText].
const (
	Command      Control = "check-command"
	CopyLine     Control = "copy-line" // N is an index of CheckPanel.Lines
	Output       Control = "check-output"
	Result       Control = "check-result"
	ShowFailure  Control = "show-failure"
	ExplainBoard Control = "check-explain"
	TableText    Control = "check-table"
	TableOrder   Control = "table-order"
	OneBased     Control = "one-based"
	HalfOpen     Control = "half-open"
	ExplainWrong Control = "table-explain"
)

// A CheckPanel is Check's panel.
type CheckPanel struct {
	Boards   int
	Lines    [2]string // for a POSIX shell and for PowerShell
	State    string    // "passed", "failed" or ""
	Mistake  checker.Mistake
	Findings []messages.Message
	Long     map[Control]messages.Message // in place of a text that is too long to show

	HasTable   bool
	Comparison []messages.Message
	Assumption messages.Message
	Convention state.Maybe[checker.Convention]
	CanExplain bool // a wrong rectangle
}

// check judges the output of the user's own solution.
type check struct {
	judged string
	report checker.Report
}

func blankText(text string) bool { return strings.TrimSpace(text) == "" }

// judge remembers its last report, as each drawing needs it.
func (m *check) judge(output string) checker.Report {
	if output != m.judged {
		if m.judged, m.report = output, (checker.Report{}); !blankText(output) {
			m.report = checker.Judge([]byte(output))
		}
	}
	return m.report
}

// culprit returns the board that the solution fails or may hang on.
func culprit(r checker.Report) (solver.Board, bool) {
	switch {
	case r.Failure != nil:
		return r.Failure.Board, true
	case r.Problem != nil && r.Problem.Kind == checker.Incomplete:
		return checker.Pack()[r.Problem.Board-1].Board, true
	}
	return solver.Board{}, false
}

func (*check) query(s *Session) engine.Query {
	q := positionQuery(state.Doc{Board: s.doc.Board})
	if !blankText(s.drafts.Table) {
		q.Table = engine.Table{Text: s.drafts.Table, Chosen: s.drafts.Convention.OK, Convention: s.drafts.Convention.Value}
	}
	return q
}

func (m *check) handle(s *Session, e Event) {
	switch e := e.(type) {
	case called:
		s.jump(s.home(state.Check))
	case Gestured:
		if e.Kind == scene.Picked {
			s.notify(messages.CheckBoard)
		}
	case Filled:
		if e.Control == Command {
			s.drafts.Command = e.Values[0]
		} else if n, err := strconv.Atoi(e.Values[0]); err == nil && e.Control == TableOrder {
			m.choose(s, func(c *checker.Convention) { c.Order = checker.Order(n) })
		}
	case Typed:
		m.take(s, e)
	case Pressed:
		m.press(s, e)
	}
}

func (m *check) take(s *Session, e Typed) {
	switch w := s.work; e.Control {
	case Output:
		if b, ok := culprit(m.judge(e.Text)); ok {
			w = s.with(s.doc.WithBoard(b))
		}
		w.drafts.Output = e.Text
		if e.take(s, s.drafts.Output, w); m.report.Problem == nil {
			s.run(Show{Result})
		}
	case TableText:
		if w.drafts.Table = e.Text; e.Pasted || blankText(e.Text) {
			w.drafts.Convention.OK = false
		}
		e.take(s, s.drafts.Table, w)
	}
}

// receive takes an output, a board or a table, whichever the text is.
func (m *check) receive(s *Session, text string) {
	p := m.judge(text).Problem
	field, unlabelled := Output, p != nil && (p.Kind == checker.NoAnswers || p.Kind == checker.CountOff)
	if r := s.reader.read(state.Some(text)); unlabelled && r.err == nil {
		s.step(s.withBoards(text, r))
		s.notify(r.summary())
		return
	}
	if unlabelled && isTable(text) {
		field = TableText
		s.run(Show{TableText})
	}
	m.take(s, Typed{Control: field, Text: text, Pasted: true})
}

// isTable reports whether the last line of a text has as many numbers as a table's.
func isTable(text string) bool {
	text = strings.TrimSpace(text)
	last := text[strings.LastIndex(text, "\n")+1:]
	return len(strings.FieldsFunc(last, func(r rune) bool { return r < '0' || r > '9' })) >= 5
}

func (m *check) table(s *Session) *checker.TableReport {
	if a := s.analysis(); a != nil {
		return a.Table
	}
	return nil
}

// convention returns the one chosen or else the one assumed.
func (m *check) convention(s *Session) state.Maybe[checker.Convention] {
	if r := m.table(s); !s.drafts.Convention.OK && r != nil && (r.Problem == nil || r.Problem.Kind == checker.OffBoard) {
		return state.Some(r.Convention)
	}
	return s.drafts.Convention
}

func (m *check) choose(s *Session, change func(*checker.Convention)) {
	s.drafts.Convention = state.Some(m.convention(s).Value)
	change(&s.drafts.Convention.Value)
}

func (m *check) press(s *Session, e Pressed) {
	start := s.doc.At(0).In(state.Explain)
	switch e.Control {
	case CopyLine:
		s.run(Copy{shellLines(s)[e.N], messages.LineCopied})
	case CopyText:
		s.run(Copy{s.doc.Board.String(), messages.TextCopied})
	case ShowFailure:
		if b, ok := culprit(m.judge(s.drafts.Output)); ok {
			setBoard(s, b)
		}
	case ExplainBoard:
		s.jump(s.with(start))
	case OneBased:
		m.choose(s, func(c *checker.Convention) { c.OneBased = e.N == 1 })
	case HalfOpen:
		m.choose(s, func(c *checker.Convention) { c.HalfOpen = e.N == 1 })
	case ExplainWrong:
		if r := m.table(s); r != nil && r.Smallest != nil {
			start.Display = state.Display{Trail: []solver.Rect{r.Smallest.Rect}}
			s.jump(s.with(start))
		}
	}
}

func shellLines(s *Session) [2]string {
	return [2]string{checker.ShellLine(s.drafts.Command), checker.PowerShellLine(s.drafts.Command)}
}

func (m *check) view(s *Session) View {
	b := s.doc.Board
	v := View{Scene: scene.Scene{Board: b}, Status: Status{Headline: messages.Check, Detail: messages.CheckIs}}
	v.Actions = []Action{{Control: CopyText, Label: messages.CopyBoard}, {Control: ExplainBoard, Label: messages.OpenInExplain}}
	if b == examples[0].board() {
		v.Place.Fragment = Table[state.Check].Address
	}
	panel := CheckPanel{Boards: len(checker.Pack()), Lines: shellLines(s), HasTable: s.drafts.Table != "", Long: map[Control]messages.Message{}}
	v.Fields = map[Control]string{Command: s.drafts.Command}
	for field, text := range map[Control]string{Output: s.drafts.Output, TableText: s.drafts.Table} {
		if v.Fields[field] = text; !showable(text) {
			v.Fields[field], panel.Long[field] = "", messages.LongText.With(strings.Count(strings.TrimSpace(text), "\n")+1)
		}
	}
	if !blankText(s.drafts.Output) {
		v.showReport(m.judge(s.drafts.Output), &panel)
	}
	if panel.Convention = m.convention(s); panel.Convention.OK {
		v.Fields[TableOrder] = strconv.Itoa(int(panel.Convention.Value.Order))
	}
	if r := m.table(s); r != nil {
		v.showTable(r, s.drafts.Convention.OK, &panel)
	}
	v.Panel = func(p Panels) { p.Check(panel) }
	return v
}

func (v *View) showReport(r checker.Report, panel *CheckPanel) {
	add := func(applies bool, m messages.Message) {
		if applies {
			panel.Findings = append(panel.Findings, m)
		}
	}
	failing, found := culprit(r)
	if found && failing != v.Scene.Board {
		v.Actions = append(v.Actions, Action{Control: ShowFailure, Label: messages.ShowFailure})
	}
	switch f := r.Failure; {
	case r.Problem != nil:
		v.Problem = Problem{Message: messages.CheckProblem(r.Problem), Field: Output}
	case f != nil:
		panel.State, panel.Mistake = "failed", r.Mistake
		if failing == v.Scene.Board {
			v.Status = Status{Headline: messages.BoardFails.With(f.Number), Detail: failure(f)}
		}
		add(true, messages.FailureCount.With(r.Failures, r.Boards, f.Name()))
		add(f.Got.Kind == checker.Crashed, messages.SeeError.With(f.Name()))
		add(f.Got.Kind == checker.Unreadable, messages.PrintOnly)
		add(r.Mistake != "", messages.Mistakes[r.Mistake])
		for _, trait := range r.Shared {
			add(true, messages.AllHave.With(messages.Traits[trait].With(r.Above)))
		}
		add(r.WinnersRight, messages.WinnersRight)
	default:
		panel.State, v.Status = "passed", Status{Headline: messages.NoFailure.With(r.Boards)}
		add(true, messages.Passed.With(r.Boards))
		add(!r.ByValue, messages.PrintValues)
	}
	add(r.OtherCase, messages.OtherCase)
	add(r.StopsAt32, messages.StopsAt32)
}

func failure(f *checker.Failure) messages.Message {
	switch got := f.Got; {
	case got.Kind == checker.Crashed && got.Status != 0:
		return messages.GotStatus.With(f.Want, got.Status)
	case got.Kind == checker.Crashed:
		return messages.GotCrash.With(f.Want)
	case got.Kind == checker.Silent:
		return messages.GotNothing.With(f.Want)
	case got.Kind == checker.Unreadable:
		return messages.GotOther.With(f.Want, got.Text)
	}
	return messages.ExpectedGot.With(f.Want, f.Got.Text)
}

func (v *View) showTable(r *checker.TableReport, chosen bool, panel *CheckPanel) {
	add := func(applies bool, m messages.Message) {
		if applies {
			panel.Comparison = append(panel.Comparison, m)
		}
	}
	if !chosen && panel.Convention.OK {
		if panel.Assumption = messages.Assumed; r.Ambiguous {
			panel.Assumption = messages.AssumedOneOf
		}
	}
	if r.Problem != nil {
		v.Problem = Problem{Message: messages.CheckProblem(r.Problem), Field: TableText}
		return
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
