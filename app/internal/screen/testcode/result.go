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

// A result is what came of the quiz or of a run over the pack, whichever is on screen.
type result struct {
	findings
	status  ui.Status
	problem messages.Message // why the output cannot be judged
	failing solver.Board     // zero if no board is to blame
	stderr  []string
}

// The states of a result. It has neither until there is something to judge.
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
		Headline: T("Check my solution"), Detail: T("Find a small board that your program gets wrong."),
	}}
}

// newResult returns the part of a result that the quiz and the pack share, with all of the advice.
// If the report is a pass, the caveat comes first and says how little that proves.
func newResult(report judge.Report, caveat messages.Message) result {
	r := result{failing: failingBoard(report), stderr: report.Stderr}
	r.mistake = report.Mistake
	switch {
	case report.Problem != nil:
		r.problem = sayProblem(report.Problem)
	case report.Passed():
		r.state, r.status.Headline = passed, T("No failure on {1} boards", report.Boards)
		r.add(caveat)
	case report.Failure == nil:
		r.state, r.status.Headline = failed, T("The winners are right, but the spelling is not")
	default:
		r.state, r.status.Detail = failed, sayFailure(report.Failure)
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
		return T("Expected {1}, got {2}.", f.Want, f.Got.Text)
	}
	return T("Expected {1}, but {2}.", f.Want, advice.Did(f.Got))
}

// drawResult draws the top of the panel, which reads on from the headline.
func (m *Screen) drawResult(k ui.Kit, d drafts, r result) app.UI {
	var board, ending app.UI
	switch {
	case r.failing != solver.Board{}:
		board = figure("failing-board", r.failing)
		ending = ui.El("div", "actions", copyBoardButton(k, "copy-failure", r.failing),
			ui.Primary(k.Button("check-explain", messages.OpenInExplain, func() { m.explain(r.failing) })))
	case r.state == passed && d.InQuiz:
		ending = ui.El("div", "actions", ui.Primary(m.downloadButton(k)))
	case r.state == passed: // the flags are in a field because a sentence could break after one of their hyphens
		ending = readOnly("sanitizer-flags", advice.SanitizerFlags).Aria("label", k.Translate(T("Compiler flags")))
	case len(r.stderr) > 0:
		ending = code(strings.Join(r.stderr, "\n"))
	}
	return r.describe("check-result", ui.El("section", "finding", board, r.draw(k, ending))).
		DataSet("shown", len(r.sentences) > 0 || board != nil)
}

// explain opens a board in Explain, inside the piece if one is given.
func (m *Screen) explain(b solver.Board, piece ...solver.Rect) {
	s := m.session.State()
	d := s.Doc.WithBoard(b).At(0).In(doc.Explain)
	d.Display = doc.Display{Trail: piece}
	m.session.Jump(s.OwnWork().With(d))
}

var msgScrolledAway = T("The text starts at board {1}, so the first boards have probably scrolled away. " +
	"Add > out.txt to the line, and paste that file.")

// sayProblem says why an output or a table cannot be judged.
func sayProblem(p *judge.Problem) messages.Message {
	return map[judge.ProblemKind]messages.Message{
		judge.LongOutput: T("That is more than {1} MiB, far more than a run prints, so it was not read. "+
			"Paste only what the line in step 2 prints.", judge.MaxOutput>>20),
		judge.NoAnswers:  T("No line is an answer: First, Second or a number."),
		judge.NoPack:     T("Line {1}: the command found no test folder. Run it where you unzipped the pack.", p.Line),
		judge.NotStarted: T("The shell could not start your program. Check the command that runs it."),
		judge.NotAnAnswer: T("Line {1} is no answer: “{2}”. "+
			"Paste only answers, or use the line in step 2, which labels each.", p.Line, p.Text),
		judge.CountOff: T("There are {1} lines for {2} boards, so they cannot be paired. "+
			"If the first have scrolled away, send the output to a file. The line in step 2 labels each answer.", p.Got, p.Want),
		judge.NoSuchBoard: T("Line {1} names board {2}, but the pack has {3}.", p.Line, p.Board, p.Want),
		judge.Scrolled:    msgScrolledAway.With(p.Board),
		judge.Incomplete: T("Only {1} of {2} boards have an answer, and those are right. "+
			"The first without one is board {3}. If your program hung, it did so there.", p.Got, p.Want, p.Board),
		judge.LongTable: T("A table may have at most {1} MiB, so this one was not read. "+
			"Leave out the entries that were never filled.", judge.MaxTable>>20),
		judge.NoRows: T("No line holds four bounds and a value."),
		judge.BadRow: T("The entry {1} has {2} numbers, not {3}.", sayEntry(p.Line, p.Text), p.Got, p.Want),
		judge.OffBoard: T("This table is for a larger board than the one on screen, or in another format: "+
			"as read, {1} lies off the board.", sayEntry(p.Line, p.Text)),
		judge.NoCells: T("No entry names a rectangle that has cells, so nothing was compared."),
		judge.SeveralBoards: T("The lines are for several boards, and their sizes do not tell which is on screen. " +
			"Paste those of one board."),
	}[p.Kind]
}
