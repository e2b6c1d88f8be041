package testcode

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// The quiz shows one board at a time, and asks what the user's program prints for it.

const answerID = "said-value"

func (d drafts) quiz() judge.Quiz {
	q := judge.QuizAfter(d.Replies)
	if d.Stopped {
		q.Next = 0
	}
	return q
}

func (d drafts) isAsking() bool { return d.InQuiz && d.quiz().Next != 0 }

func (d *drafts) stopQuiz() { d.Stopped = d.quiz().Failure != nil }

func (d *drafts) startAgain() {
	if len(d.Replies) > 0 {
		d.Replies, d.Dropped, d.Stopped = nil, d.Replies, false
	}
}

// takeBack reverses the last thing that the user did in the quiz.
func (d *drafts) takeBack() {
	switch {
	case d.Stopped:
		d.Stopped = false
	case len(d.Replies) > 0:
		d.Replies = d.Replies[:len(d.Replies)-1]
	default:
		d.Replies, d.Dropped = d.Dropped, nil
	}
}

// changeQuiz makes a step, and scrolls to the headline, which says how the quiz stands now.
// If the quiz has ended with a failing board, that becomes the one to run for a table.
func (m *Screen) changeQuiz(change func(*drafts)) {
	d := m.drafts()
	change(&d)
	if q := d.quiz(); d.InQuiz && q.Next == 0 && q.Failure != nil {
		d.Board = q.Failure.Board
	}
	m.step(d)
	m.session.Browser.ScrollTo(headlineID)
}

func (m *Screen) quizButton(k ui.Kit, id string, label messages.Message, change func(*drafts)) app.HTMLElem {
	return k.Button(id, label, func() { m.changeQuiz(change) })
}

// answer takes what the program printed for the board that is asked about.
func (m *Screen) answer(printed string) {
	switch a := judge.ReadAnswer([]byte(printed)); {
	case !m.drafts().isAsking(): // a second click on the last answer can arrive before its buttons are gone
	case !a.Readable():
		m.session.Report(answerID, T("An answer is First, Second or a number."))
		m.session.Browser.ScrollTo(problemID)
	default:
		m.changeQuiz(func(d *drafts) {
			d.Replies, d.Dropped = append(d.Replies, judge.Reply{Board: d.quiz().Next, Text: a.Text}), nil
		})
	}
}

func askingStatus(q judge.Quiz) ui.Status {
	status := ui.Status{
		Headline: T("Board {1} of up to {2}", q.Boards+1, judge.QuizLength), Detail: T("Run your program with this input."),
	}
	if q.Failures > 0 {
		status.Label = Plural("✗ 1 wrong answer so far", "✗ {1} wrong answers so far", q.Failures)
	}
	return status
}

func quizResult(report judge.Report) result {
	r := newResult(report, T("That proves little. {1} boards rule out the known mistakes, but many other bugs pass them, "+
		"and time and memory were not measured. The pack has {2} boards.", report.Boards, len(judge.Pack())))
	if report.Failure != nil {
		r.failing, r.status.Headline = report.Failure.Board, T("Your program fails this board")
		r.add(T("Wrong answers: {1} of {2}. This is the smallest of those boards.", report.Failures, report.Boards))
		r.addIf(report.Mistake == "",
			T("The answers single out no known mistake. Compare tables, below, can find the rectangle where it starts."))
	}
	return r
}

func (m *Screen) drawQuizOffer(k ui.Kit, d drafts, pack result) app.UI {
	label := T("Start")
	if len(d.Replies) > 0 {
		label = T("Continue")
	}
	hasResult := pack.state != "" || pack.failing != solver.Board{}
	return ui.El("section", "card quiz-offer",
		ui.El("div", "", k.Say("h2", "", T("One board at a time")),
			k.Say("p", "", T("Run your program on up to {1} boards, even in an online editor, and say what it prints.",
				judge.QuizLength))),
		m.quizButton(k, "check-one", label, func(d *drafts) { d.InQuiz = true }).DataSet("primary", !hasResult))
}

func (m *Screen) drawQuiz(k ui.Kit, d drafts) app.UI {
	q := d.quiz()
	question, last := ui.El("div", ""), ui.Text("p", "", "")
	if q.Next != 0 {
		question, last = m.drawQuestion(k, judge.Pack()[q.Next-1].Board), drawLastAnswer(k, d.Replies)
	}
	canStop := q.Next != 0 && q.Failure != nil
	return ui.El("div", "stack", question,
		ui.El("div", "actions lesser",
			ui.Enabled(len(d.Replies)+len(d.Dropped) > 0, m.quizButton(k, "take-back", T("Take back"), (*drafts).takeBack)),
			ui.Enabled(len(d.Replies) > 0, m.quizButton(k, "start-again", T("Start again"), (*drafts).startAgain)),
			m.quizButton(k, "check-pack", T("The pack"), func(d *drafts) { d.InQuiz = false })),
		// This varies in height, so it comes after the buttons, which then stay put from board to board.
		ui.El("div", "note", last.Attr("id", "last-answer").Attr("role", "status"),
			k.Say("p", "", T("The next boards look for the cause, and for a smaller failure.")).Hidden(!canStop),
			m.quizButton(k, "stop-quiz", T("Show the failure now"), (*drafts).stopQuiz).Class("quiet").Hidden(!canStop)))
}

func (m *Screen) drawQuestion(k ui.Kit, asked solver.Board) app.HTMLElem {
	winner := func(id, name string) app.UI {
		return k.Clickable(ui.Text("button", "", name), id, func() { m.answer(name) })
	}
	field := k.Input(codeInput().Attr("inputmode", "numeric"), answerID, m.typedAnswer, "input",
		func(typed string) { m.typedAnswer = typed })
	value := k.Form("line", "send-value", k.Field(T("Or its Grundy value (stricter)"), field),
		k.Button("send-value", T("Enter"), func() { m.answer(m.typedAnswer) }))
	return ui.El("section", "card asking",
		ui.El("div", "stack", figure("check-board", asked), ui.Primary(copyBoardButton(k, "copy-asked", asked))),
		ui.El("div", "stack",
			ui.El("div", "field", k.Say("h2", "", T("What did it print?")),
				ui.El("div", "actions", winner("said-first", "First"), winner("said-second", "Second")).Attr("translate", "no")),
			ui.El("div", "field", value, k.AlertFor(answerID))))
}

// drawLastAnswer repeats the last answer, so that the user notices if they pressed the wrong button.
func drawLastAnswer(k ui.Kit, replies []judge.Reply) app.HTMLElem {
	if len(replies) == 0 {
		return k.Say("p", "", T("If it crashes or hangs, you already have a board to debug with."))
	}
	last := replies[len(replies)-1:]
	switch q := judge.QuizAfter(last); {
	case q.Failure != nil:
		return k.Say("p", "aside", T("The last answer, {1}, was wrong: expected {2}.", q.Failure.Got.Text, q.Failure.Want))
	case q.OtherCase != "":
		return k.Say("p", "aside", advice.For(q.Report)[0])
	}
	return k.Say("p", "", T("The last answer, {1}, was right.", last[0].Text))
}
