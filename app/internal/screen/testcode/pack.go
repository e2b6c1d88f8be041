package testcode

import (
	"strings"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// The controls for a run over the whole pack.
const (
	DownloadPack session.Control = "check-download"
	Command      session.Control = "check-command"
	CopyLine     session.Control = "copy-line" // N is an index of Panel.Lines
	Output       session.Control = "check-output"
)

// judge remembers its last report, as each drawing needs it.
func (m *Screen) judge(output string) judge.Report {
	if output != m.judged {
		m.judged, m.report = output, judge.Report{}
		if !blankText(output) {
			m.report = judge.Judge([]byte(output))
		}
	}
	return m.report
}

// failingBoard returns the board that the solution fails or may hang on.
func failingBoard(r judge.Report) (solver.Board, bool) {
	switch {
	case r.Failure != nil && !r.Mistake.InSetup():
		return r.Failure.Board, true
	case r.Problem != nil && r.Problem.Kind == judge.Incomplete:
		return judge.Pack()[r.Problem.Board-1].Board, true
	}
	return solver.Board{}, false
}

func (m *Screen) shellLines() [2]string {
	return [2]string{judge.ShellLine(m.command), judge.PowerShellLine(m.command)}
}

func (m *Screen) pressInPack(p session.Page, e session.Pressed) {
	switch e.Control {
	case DownloadPack:
		if d := draftsOf(p.State().Work); d.InQuiz { // the steps that follow are to be seen
			d.InQuiz = false
			p.Step(d.in(p.State().Work))
			p.Run(session.ScrollTo{Control: Output})
		}
		const name = "wallgame-tests.zip" // a file of the site: see cmd/build
		p.Run(session.DownloadFile{Name: name, Done: T("Look for {1} in your downloads.", name),
			Failed: T("The pack could not be fetched. Check your connection.")})
	case CopyLine:
		p.Run(session.Copy{Text: m.shellLines()[e.N], Done: T("Command line copied.")})
	}
}

// takeOutput also makes a failing board the one to run for a table.
func (m *Screen) takeOutput(p session.Page, e session.Typed) {
	w := p.State().Work
	d := draftsOf(w)
	before, earlier := d.Output, m.judge(d.Output)
	e.Text = cutAfterLimit(e.Text, judge.MaxOutput)
	d.Output, d.InQuiz = e.Text, false
	r := m.judge(e.Text)
	if b, ok := failingBoard(r); ok {
		d.Board = b
	}
	e.Apply(p, before, d.in(w))
	// A keystroke that changes nothing of the result must not scroll the field away.
	switch changed := earlier.Problem != nil || r.Boards != earlier.Boards || r.Failures != earlier.Failures ||
		r.Passed() != earlier.Passed(); {
	case r.Problem != nil:
		p.Run(session.ScrollTo{Control: alert})
	case !blankText(e.Text) && (e.Pasted || changed):
		p.Run(session.ScrollTo{Control: headline})
	}
}

func showReport(v *session.View, r judge.Report, panel *Panel) {
	add := panel.Findings.add
	add(r.Passed(), msgPassed.With(r.Boards))
	panel.Findings = append(panel.Findings, advice.For(r)...)
	switch f := r.Failure; {
	case r.Problem != nil:
		v.Problem = session.Problem{Message: sayCheckProblem(r.Problem), Field: Output}
		v.Status = session.Status{Headline: problemHeadline(r), Detail: T("Step 3 says why.")}
	case r.Mistake.InSetup():
		panel.State = failed
		v.Status = session.Status{Headline: T("No board is to blame"),
			Detail: T("On the first board, {1}.", advice.Did(f.Got))}
	case r.Mistake == judge.Flaky:
		panel.State = failed
		v.Status = session.Status{Headline: T("Board {1} gets two different answers", f.Number), Detail: failure(f)}
		// The shell line prints its own second try at once, at most a blank line below.
		first, second := min(f.Got.Line, r.Other.Line), max(f.Got.Line, r.Other.Line)
		add(second-first > 2,
			T("Lines {1} and {2} are from different runs. If you changed the program between them, paste only the last run.",
				first, second))
	case f != nil:
		panel.State = failed
		v.Status = session.Status{Headline: T("Board {1} is the smallest that fails", f.Number), Detail: failure(f)}
		add(true, T("{1} of {2} boards fail. The smallest is {3}.in.", r.Failures, r.Boards, f.Name()))
		add(f.Got.Kind == judge.Crashed, T("To see the error, run your program with {1}.in as its input.", f.Name()))
		add(f.Got.Kind == judge.TimedOut, T("The line allows {1} seconds for a board.", judge.LineSeconds))
		add(r.Scrolled > 0, msgScrolledAway.With(r.Scrolled+1))
	case !r.Passed():
		panel.State, v.Status = failed, session.Status{Headline: msgOtherCase}
	default:
		panel.State, v.Status = passed, session.Status{Headline: T("No failure on {1} boards", r.Boards)}
		add(true, advice.Sanitizers)
	}
	add(len(r.Stderr) > 0, T("Its standard error ends with:"))
	panel.Mistake, panel.Stderr = r.Mistake, strings.Join(r.Stderr, "\n")
}

func problemHeadline(r judge.Report) messages.Message {
	switch r.Problem.Kind {
	case judge.NoPack, judge.NotStarted:
		return T("Your program was not run")
	case judge.Incomplete, judge.Scrolled:
		return T("Answers for only {1} of {2} boards", r.Boards, len(judge.Pack()))
	}
	return T("The output cannot be judged")
}

func failure(f *judge.Failure) messages.Message {
	if f.Got.Readable() {
		return T("Expected {1}, got {2}.", f.Want, f.Got.Text)
	}
	return T("Expected {1}, but {2}.", f.Want, advice.Did(f.Got))
}
