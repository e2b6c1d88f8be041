package testcode

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

const outputID = "check-output"

// drawPack draws the three steps of a run over the whole pack.
func (m *Screen) drawPack(k ui.Kit, d drafts) app.UI {
	command := k.Input(codeInput().Attr("placeholder", "./a.out, python3 sol.py, …"), "check-command", m.command, "input",
		func(typed string) {
			m.command = typed
			m.commandStore.Save(typed)
		})
	shellLine := func(n int, shell messages.Message, lineFor func(command string) string) app.UI {
		copyLine := func() { m.session.Copy(lineFor(m.command), T("Command line copied.")) }
		return ui.El("div", "line", k.Field(shell, readOnly(ui.NumberedID("line", n), lineFor(m.command))),
			k.Button(ui.NumberedID("copy-line", n), messages.Copy, copyLine).Aria("label", k.Translate(messages.CopyOf.With(shell))))
	}
	return ui.El("section", "card stack",
		k.Say("h2", "", T("The thorough way: the whole pack")),
		ui.El("div", "heading",
			k.Say("h3", "", T("1. Unzip the {1} test boards beside your program", len(judge.Pack()))), m.downloadButton(k)),
		ui.El("div", "field", k.Say("h3", "", T("2. Run one line in that folder")),
			ui.El("div", "shell-lines",
				k.Field(T("The command that runs your program"), command),
				shellLine(0, T("Linux, macOS (bash, zsh, fish)"), judge.ShellLine),
				shellLine(1, T("Windows (PowerShell)"), judge.PowerShellLine))),
		pasteStep(k, outputID, d.Output, judge.MaxOutput,
			T("One answer a line, in pack order, works too. Nothing is uploaded."), m.takeOutput),
		ui.El("div", "note",
			k.Say("p", "", T("With Go and this site’s source code, the wallcheck command does all three steps. "+
				"It also tries more boards, shrinks a failure, and measures time and memory.")),
			code("go run ./cmd/wallcheck -- ./a.out")))
}

func (m *Screen) downloadButton(k ui.Kit) app.HTMLElem {
	return k.Button("check-download", T("Download the pack"), func() {
		if d := m.drafts(); d.InQuiz { // the user will need the pack's other steps next
			d.InQuiz = false
			m.step(d)
			m.session.Browser.ScrollTo(outputID)
		}
		const name = "wallgame-tests.zip" // cmd/build puts it in the site
		m.session.Browser.DownloadFile(name, func(ok bool) {
			if ok {
				m.session.Notify(T("Look for {1} in your downloads.", name))
			} else {
				m.session.Report("", T("The pack could not be fetched. Check your connection."))
			}
		})
	})
}

// judgeOutput remembers its last report, because every drawing asks for it again.
func (m *Screen) judgeOutput(output string) judge.Report {
	if output != m.judgedOutput {
		m.judgedOutput, m.report = output, judge.Report{}
		if !isBlank(output) {
			m.report = judge.Judge([]byte(output))
		}
	}
	return m.report
}

// takeOutput judges what the program printed. A board that fails becomes the one to run for a table.
func (m *Screen) takeOutput(change ui.TextChange) {
	change.Text = cutAfterLimit(change.Text, judge.MaxOutput)
	d := m.drafts()
	before := d.Output
	earlier, r := m.judgeOutput(before), m.judgeOutput(change.Text)
	d.Output, d.InQuiz, d.Board = change.Text, false, cmp.Or(failingBoard(r), d.Board)
	change.Apply(m.session, outputID, before, d.in(m.session.State().Work))

	// A keystroke that leaves the result as it was must not scroll the field away from the user.
	sameResult := earlier.Problem == nil && r.Boards == earlier.Boards && r.Failures == earlier.Failures &&
		r.Passed() == earlier.Passed()
	switch {
	case r.Problem != nil:
		m.session.Browser.ScrollTo(problemID)
	case !isBlank(change.Text) && (change.Pasted || !sameResult):
		m.session.Browser.ScrollTo(headlineID)
	}
}

// packResult adds what is only true of a run over the pack, such as the name of the file that fails.
func packResult(report judge.Report) result {
	r := newResult(report, T("There was no failure on {1} boards, which is no proof that the solution is right. "+
		"Time and memory were not measured.", report.Boards))
	switch f := report.Failure; {
	case report.Problem != nil:
		r.status = ui.Status{Headline: problemHeadline(report), Detail: T("Step 3 says why.")}
	case report.Mistake.InSetup():
		r.status = ui.Status{Headline: T("No board is to blame"), Detail: T("On the first board, {1}.", advice.Did(f.Got))}
	case report.Mistake == judge.Flaky:
		r.status.Headline = T("Board {1} gets two different answers", f.Number)
		// The shell line prints its own second try straight after the first, with at
		// most a blank line between. Answers that are further apart come from two runs.
		first, second := min(f.Got.Line, report.Other.Line), max(f.Got.Line, report.Other.Line)
		r.addIf(second-first > 2, T("Lines {1} and {2} are from different runs. "+
			"If you changed the program between them, paste only the last run.", first, second))
	case f != nil:
		r.status.Headline = T("Board {1} is the smallest that fails", f.Number)
		r.add(T("{1} of {2} boards fail. The smallest is {3}.in.", report.Failures, report.Boards, f.Name()))
		r.addIf(f.Got.Kind == judge.Crashed, T("To see the error, run your program with {1}.in as its input.", f.Name()))
		r.addIf(f.Got.Kind == judge.TimedOut, T("The line allows {1} seconds for a board.", judge.LineSeconds))
		r.addIf(report.Scrolled > 0, msgScrolledAway.With(report.Scrolled+1))
	case report.Passed():
		r.add(advice.Sanitizers) // which introduces the compiler flags that drawResult shows
	}
	r.addIf(len(report.Stderr) > 0, T("Its standard error ends with:"))
	return r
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
