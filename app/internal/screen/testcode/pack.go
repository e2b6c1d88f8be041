package testcode

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

const packID, outputID = "pack-steps", "check-output"

// drawPack draws the three steps for running a program on the whole pack of test boards.
func (m *Screen) drawPack(k ui.Kit, d drafts) app.UI {
	command := k.Input(codeInput().Attr("placeholder", `./a.out, .\a.exe, python sol.py`), "check-command", m.command, "input",
		func(typed string) {
			m.command = typed
			m.commandStore.Save(typed)
		})
	shellLine := func(n int, shell messages.Message, lineFor func(command string) string) app.UI {
		copyLine := func() { m.session.Copy(lineFor(m.command), T("The command is copied. Paste it into your terminal.")) }
		return ui.El("div", "line", k.Field(shell, readOnly(ui.NumberedID("line", n), lineFor(m.command))),
			k.Button(ui.NumberedID("copy-line", n), messages.Copy, copyLine).Aria("label", k.Translate(messages.CopyOf.With(shell))))
	}
	return ui.El("section", "card stack",
		k.Say("h2", "", T("How to run all {1} boards", len(judge.Pack()))),
		ui.El("div", "heading",
			k.Say("h3", "", T("1. Unzip the boards, and put their test folder next to your program")),
			m.downloadButton(k)),
		ui.El("div", "field", k.Say("h3", "", T("2. Run one command in your program’s folder")),
			ui.El("div", "shell-lines",
				k.Field(T("Type how you start your program, and then copy the command for your system into a terminal."), command),
				shellLine(0, T("Linux or macOS"), judge.ShellLine),
				shellLine(1, T("Windows (PowerShell)"), judge.PowerShellLine)),
			k.Say("p", "note",
				T("To open a terminal on Windows, type powershell in the folder’s address bar in File Explorer."))),
		pasteStep(k, outputID, d.Output, judge.MaxOutput,
			T("If you ran the boards some other way, paste one answer on each line, in the order of the files. "+
				"Nothing that you paste is uploaded."), m.takeOutput),
		ui.El("div", "note",
			k.Say("p", "", T("If you have Go and this site’s source code, this one command does all three steps. "+
				"It also tries more boards, and measures time and memory.")),
			code("go run ./cmd/wallcheck -- ./a.out")),
	).Attr("id", packID)
}

func (m *Screen) downloadButton(k ui.Kit) app.HTMLElem {
	return k.Button("check-download", T("Download the boards"), func() {
		if d := m.drafts(); d.InQuiz { // leave the quiz, since the user now needs the steps for running the boards
			d.InQuiz = false
			m.step(d)
			m.session.Browser.ScrollTo(packID)
		}
		const name = "wallgame-tests.zip" // cmd/build adds this file to the site
		m.session.Browser.DownloadFile(name, func(ok bool) {
			if ok {
				m.session.Notify(T("Look for {1} in your downloads.", name))
			} else {
				m.session.Report("", T("The boards could not be downloaded. Check your connection, and try again."))
			}
		})
	})
}

// judgeOutput judges what the program printed for the pack. It keeps the last
// report, because the same output is judged again each time that the page is drawn.
func (m *Screen) judgeOutput(output string) judge.Report {
	if output != m.judgedOutput {
		m.judgedOutput, m.report = output, judge.Report{}
		if !isBlank(output) {
			m.report = judge.Judge([]byte(output))
		}
	}
	return m.report
}

// takeOutput stores and judges the output that the user has typed or pasted. If the program fails a board, that board
// becomes the one offered under "Compare your DP table".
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

// packResult describes a run over the whole pack of test boards. To what [newResult] says, it adds details that the
// quiz doesn't have, such as the name of the file that fails.
func packResult(report judge.Report) result {
	r := newResult(report, T("That is a good sign, but it doesn’t prove that your solution is right. "+
		"This test doesn’t measure time or memory."))
	switch f := report.Failure; {
	case report.Problem != nil:
		r.status = ui.Status{
			Headline: problemHeadline(report),
			Detail:   T("The reason is under the output that you pasted in step 3."),
		}
	case report.Mistake.InSetup():
		r.status = ui.Status{Headline: T("Check how your program runs and reads its input"), Detail: advice.Did(f.Got)}
	case report.Mistake == judge.Flaky:
		r.status.Headline = T("Your program gave two different results for board {1}", f.Number)
		// When the command in step 2 runs a board again, it prints the second answer straight after the first, with at
		// most a blank line between. So answers that are further apart come from two runs of that command.
		first, second := min(f.Got.Line, report.Other.Line), max(f.Got.Line, report.Other.Line)
		r.addIf(second-first > 2, T("Lines {1} and {2} of your output come from different runs. "+
			"If you changed the program in between, paste only the last run.", first, second))
	case f != nil:
		r.add(Plural("This is the only one of the {2} boards that it fails, and its file is {3}.in.",
			"It fails {1} of the {2} boards. This is the smallest of them, and its file is {3}.in.",
			report.Failures, report.Boards, f.Name()))
		r.addIf(f.Got.Kind == judge.Crashed,
			T("To see the error message, run your program with {1}.in as its input.", f.Name()))
		r.addIf(f.Got.Kind == judge.TimedOut,
			T("The command in step 2 stops your program after {1} seconds on one board.", judge.LineSeconds))
		r.addIf(report.Scrolled > 0, msgScrolledAway.With(report.Scrolled+1))
	case report.Passed():
		r.add(advice.Sanitizers) // this sentence introduces the compiler flags that drawResult shows
	}
	r.addIf(len(report.Stderr) > 0, T("These are the last lines that it wrote to standard error:"))
	return r
}
