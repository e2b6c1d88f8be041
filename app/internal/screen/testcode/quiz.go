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

// changeQuiz changes the quiz in a step that Undo takes back, and scrolls to the headline, which shows the quiz's
// progress or result. If the quiz has ended and the program failed a board, that board becomes the one offered under
// "Compare your DP table".
func (m *Screen) changeQuiz(change func(*drafts)) {
	d := m.drafts()
	answered := len(d.Replies)
	change(&d)
	if len(d.Replies) != answered {
		d.TypedAnswer = "" // what was typed was meant for the board that was on screen before
	}
	if q := d.quiz(); d.InQuiz && q.Next == 0 && q.Failure != nil {
		d.Board = q.Failure.Board
	}
	m.step(d)
	m.session.Browser.ScrollTo(headlineID)
}

func (m *Screen) quizButton(k ui.Kit, id string, label messages.Message, change func(*drafts)) app.HTMLElem {
	return k.Button(id, label, func() { m.changeQuiz(change) })
}

// typeAnswer stores the text of the answer field. Typing adds no step for Undo; only sending the answer does.
func (m *Screen) typeAnswer(typed string) {
	d := m.drafts()
	d.TypedAnswer = typed
	m.session.Amend(d.in(m.session.State().Work))
}

// answer records what the program printed for the quiz's current board, or shows an error if that is not an answer.
func (m *Screen) answer(printed string) {
	switch a := judge.ReadAnswer([]byte(printed)); {
	case !m.drafts().isAsking(): // ignore a second click that arrives just after the quiz has ended
	case !a.Readable():
		m.session.Report(answerID, T("That isn’t an answer. Enter what your program printed: First, Second or a number."))
		m.session.Browser.ScrollTo(problemID)
	default:
		m.changeQuiz(func(d *drafts) {
			d.Replies, d.Dropped = append(d.Replies, judge.Reply{Board: d.quiz().Next, Text: a.Text}), nil
		})
	}
}

func askingStatus(q judge.Quiz) ui.Status {
	status := ui.Status{
		Headline: T("Board {1} of up to {2}", q.Boards+1, judge.QuizLength),
		Detail:   T("Run your program with this board as its input."),
	}
	if q.Failures > 0 {
		status.Label = Plural("✗ 1 wrong answer so far", "✗ {1} wrong answers so far", q.Failures)
	}
	return status
}

func quizResult(report judge.Report) result {
	r := newResult(report, T(
		"That rules out the common mistakes, but many other bugs can get through {1} boards, and time and memory "+
			"weren’t measured. Try all {2} boards next.", report.Boards, len(judge.Pack())))
	if report.Failure != nil {
		// The quiz shows the board even when the mistake is in how the program reads its input.
		r.failing = report.Failure.Board
		r.add(Plural("This is the only board that it got wrong.",
			"It got {1} of the {2} boards wrong, and this is the smallest of them.", report.Failures, report.Boards))
		r.addIf(report.Mistake == "",
			T("These answers don’t point to one of the common mistakes. "+
				"To see where your values first go wrong, compare your DP table below."))
	}
	return r
}

func (m *Screen) drawQuiz(k ui.Kit, d drafts) app.UI {
	q := d.quiz()
	question, last := ui.El("div", ""), ui.Text("p", "", "")
	if q.Next != 0 {
		question, last = m.drawQuestion(k, judge.Pack()[q.Next-1].Board, d.TypedAnswer), drawLastAnswer(k, d.Replies)
	}
	canStop := q.Next != 0 && q.Failure != nil
	return ui.El("div", "stack", question,
		ui.El("div", "actions lesser",
			ui.Enabled(len(d.Replies)+len(d.Dropped) > 0,
				m.quizButton(k, "take-back", T("Undo // an answer"), (*drafts).takeBack)),
			ui.Enabled(len(d.Replies) > 0, m.quizButton(k, "start-again", T("Start again"), (*drafts).startAgain)),
			m.quizButton(k, "check-pack", T("Other tests"), func(d *drafts) { d.InQuiz = false })),
		// The note varies in height, so it comes after the buttons. Otherwise they would move from one board to the
		// next.
		ui.El("div", "note", last.Attr("id", "last-answer").Attr("role", "status"),
			k.Say("p", "", T("Keep going, and the next boards will narrow down the cause.")).Hidden(!canStop),
			m.quizButton(k, "stop-quiz", T("Stop and show the board that failed"), (*drafts).stopQuiz).
				Class("quiet").Hidden(!canStop)))
}

func (m *Screen) drawQuestion(k ui.Kit, asked solver.Board, typed string) app.HTMLElem {
	winner := func(id, name string) app.UI {
		return k.Clickable(ui.Text("button", "", name), id, func() { m.answer(name) })
	}
	field := k.Input(codeInput().Attr("inputmode", "numeric"), answerID, typed, "input", m.typeAnswer)
	value := k.Form("line", "send-value", k.Field(T("If it prints the Grundy value, enter that for a stricter test."), field),
		k.Button("send-value", T("Check"), func() { m.answer(m.drafts().TypedAnswer) }))
	return ui.El("section", "card asking",
		ui.El("div", "stack", figure("check-board", asked), ui.Primary(copyBoardButton(k, "copy-asked", asked))),
		ui.El("div", "stack",
			ui.El("div", "field", k.Say("h2", "", T("What did your program print?")),
				ui.El("div", "actions", winner("said-first", "First"), winner("said-second", "Second")).Attr("translate", "no")),
			ui.El("div", "field", value, k.AlertFor(answerID))))
}

// drawLastAnswer repeats the last answer, so that the user notices if they pressed the wrong button.
func drawLastAnswer(k ui.Kit, replies []judge.Reply) app.HTMLElem {
	if len(replies) == 0 {
		return k.Say("p", "",
			T("If your program crashes or never finishes, you can stop here and debug it with this board."))
	}
	last := replies[len(replies)-1:]
	switch q := judge.QuizAfter(last); {
	case q.Failure != nil:
		return k.Say("p", "aside",
			T("Your last answer, {1}, was wrong. The right answer was {2}.", q.Failure.Got.Text, q.Failure.Want))
	case q.OtherCase != "":
		return k.Say("p", "aside", advice.For(q.Report)[0])
	}
	return k.Say("p", "", T("Your last answer, {1}, was right.", last[0].Text))
}
