package testcode

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// A result is what the screen says about the quiz, or about the program's output for the whole pack of test boards.
type result struct {
	findings
	status  ui.Status
	problem messages.Message // why the output cannot be judged
	failing solver.Board     // the zero Board if the program did not fail on any one board
	stderr  []string
}

// These are the values of a result's state. The state is empty until there is something that can be judged.
const passed, failed = "passed", "failed"

func (m *Screen) resultOf(d drafts) result {
	switch {
	case d.isAsking():
		return result{status: askingStatus(d.quiz())}
	case d.InQuiz:
		return quizResult(d.quiz().Report)
	case !isBlank(d.Output):
		return packResult(m.judgeOutput(d.Output))
	}
	return result{status: ui.Status{
		Headline: T("Test my code"),
		Detail:   T("If your solution passes the samples but is still rejected, here are three ways to find out why."),
	}}
}

// newResult builds the parts of a result that are the same for the quiz and for the whole pack, including the advice.
// If the program passed, caveat comes before the advice, to warn that passing doesn't prove the program right.
func newResult(report judge.Report, caveat messages.Message) result {
	r := result{failing: failingBoard(report), stderr: report.Stderr}
	r.mistake = report.Mistake
	switch {
	case report.Problem != nil:
		r.problem = sayProblem(report.Problem)
	case report.Passed():
		r.state, r.status.Headline = passed, T("Your program passed all {1} boards", report.Boards)
		r.add(caveat)
	case report.Failure == nil:
		r.state, r.status.Headline = failed, T("The winners are right, but the spelling is not")
	default:
		r.state = failed
		r.status = ui.Status{Headline: T("Your program fails this board"), Detail: sayFailure(report.Failure)}
	}
	r.add(advice.For(report)...)
	return r
}

// failingBoard returns the board that the program fails or may hang on, or else the zero Board.
func failingBoard(r judge.Report) solver.Board {
	switch {
	case r.Failure != nil && !r.Mistake.InSetup():
		return r.Failure.Board
	case r.Problem != nil && r.Problem.Kind == judge.Incomplete:
		return judge.Pack()[r.Problem.Board-1].Board
	}
	return solver.Board{}
}

func sayFailure(f *judge.Failure) messages.Message {
	if f.Got.Readable() {
		return T("The right answer is {1}, but your program printed {2}.", f.Want, f.Got.Text)
	}
	return T("The right answer is {1}. {2}", f.Want, advice.Did(f.Got))
}

// drawResult draws the top of the panel, which continues what the headline says.
func (m *Screen) drawResult(k ui.Kit, d drafts, r result) app.UI {
	var board, ending app.UI
	switch {
	case r.failing != solver.Board{}:
		board = figure("failing-board", r.failing)
		ending = ui.El("div", "actions", copyBoardButton(k, "copy-failure", r.failing),
			ui.Primary(k.Button("check-explain", messages.OpenInExplain, func() { m.explain(r.failing) })))
	case r.state == passed && d.InQuiz:
		ending = ui.El("div", "actions", ui.Primary(m.downloadButton(k)))
	case r.state == passed:
		// The flags go in a text field, because in a sentence the line could break at one of their hyphens.
		ending = readOnly("sanitizer-flags", advice.SanitizerFlags).Aria("label", k.Translate(T("Compiler flags")))
	case len(r.stderr) > 0:
		ending = code(strings.Join(r.stderr, "\n"))
	}
	return r.describe("check-result", ui.El("section", "finding", board, r.draw(k, ending))).
		DataSet("shown", len(r.sentences) > 0 || board != nil)
}

// explain opens b in Explain. If a piece is given, Explain starts with the user stepped into that piece.
func (m *Screen) explain(b solver.Board, piece ...solver.Rect) {
	s := m.session.State()
	d := s.Doc.WithBoard(b).At(0).In(doc.Explain)
	d.Display = doc.Display{Trail: piece}
	m.session.Jump(s.OwnWork().With(d))
}
