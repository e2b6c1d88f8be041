package testcode

import (
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// The controls of the quiz, which asks about one board at a time.
const (
	StartQuiz  session.Control = "check-one"
	AskedBoard session.Control = "check-board"
	CopyAsked  session.Control = "copy-asked"
	SaidFirst  session.Control = "said-first"
	SaidSecond session.Control = "said-second"
	SaidValue  session.Control = "said-value"
	SendValue  session.Control = "send-value"
	TakeBack   session.Control = "take-back"
	StopQuiz   session.Control = "stop-quiz"
	StartAgain session.Control = "start-again"
	LeaveQuiz  session.Control = "check-pack"
)

// A Quiz is what the panel shows of the quiz.
type Quiz struct {
	Shown, Begun bool
	Asked        solver.Board // zero once the quiz is over
	Last         messages.Message
	LastWrong    bool
	CanTakeBack  bool
	CanStop      bool // there is a failure to show
}

func (d drafts) quiz() judge.Quiz {
	q := judge.QuizAfter(d.Replies)
	if d.Stopped {
		q.Next = 0
	}
	return q
}

func (d drafts) isAsking() bool { return d.InQuiz && d.quiz().Next != 0 }

// changeQuiz makes a step, after which the headline has something new to say.
// If that ends the quiz, its failing board becomes the one to run for a table.
func changeQuiz(p session.Page, d drafts) {
	if q := d.quiz(); d.InQuiz && q.Next == 0 && q.Failure != nil {
		d.Board = q.Failure.Board
	}
	p.Step(d.in(p.State().Work))
	p.Run(session.ScrollTo{Control: headline})
}

func (m *Screen) pressInQuiz(p session.Page, e session.Pressed) {
	d := draftsOf(p.State().Work)
	switch e.Control {
	case StartQuiz, LeaveQuiz:
		d.InQuiz = e.Control == StartQuiz
		changeQuiz(p, d)
	case CopyAsked:
		if next := d.quiz().Next; next != 0 {
			p.Run(session.Copy{Text: judge.Pack()[next-1].Board.String(), Done: messages.TextCopied})
		}
	case SaidFirst:
		say(p, judge.Winner(1))
	case SaidSecond:
		say(p, judge.Winner(0))
	case SendValue:
		say(p, m.typed)
	case StopQuiz:
		d.Stopped = d.quiz().Failure != nil
		changeQuiz(p, d)
	case StartAgain:
		if len(d.Replies) > 0 {
			d.Replies, d.Dropped, d.Stopped = nil, d.Replies, false
			changeQuiz(p, d)
		}
	case TakeBack: // unlike Undo, this outlasts a reload
		switch {
		case d.Stopped:
			d.Stopped = false
		case len(d.Replies) > 0:
			d.Replies = d.Replies[:len(d.Replies)-1]
		default:
			d.Replies, d.Dropped = d.Dropped, nil
		}
		changeQuiz(p, d)
	}
}

// say takes what the solution printed for the board that is asked about.
func say(p session.Page, printed string) {
	d := draftsOf(p.State().Work)
	switch a := judge.ReadAnswer([]byte(printed)); {
	case !d.isAsking():
	case !a.Readable():
		p.Report(SaidValue, T("An answer is First, Second or a number."))
		p.Run(session.ScrollTo{Control: alert})
	default:
		d.Replies, d.Dropped = append(d.Replies, judge.Reply{Board: d.quiz().Next, Text: a.Text}), nil
		changeQuiz(p, d)
	}
}

func showQuiz(v *session.View, d drafts, panel *Panel) {
	q := d.quiz()
	panel.Quiz.CanTakeBack = len(d.Replies)+len(d.Dropped) > 0
	if q.Next != 0 {
		v.Status = session.Status{Headline: T("Board {1} of up to {2}", q.Boards+1, judge.QuizLength),
			Detail: T("Run your program with this input.")}
		if q.Failures > 0 {
			v.Status.Label = Plural("✗ 1 wrong answer so far", "✗ {1} wrong answers so far", q.Failures)
		}
		panel.Quiz.Asked, panel.Quiz.CanStop = judge.Pack()[q.Next-1].Board, q.Failure != nil
		panel.Quiz.Last, panel.Quiz.LastWrong = sayLast(d.Replies)
		return
	}
	found := &panel.Findings
	found.add(q.Passed(), msgProvesLittle.With(q.Boards, len(judge.Pack())))
	*found = append(*found, advice.For(q.Report)...)
	switch {
	case q.Passed():
		panel.State, v.Status = passed, session.Status{Headline: T("No failure on {1} boards", q.Boards)}
	case q.Failure == nil:
		panel.State, v.Status = failed, session.Status{Headline: msgOtherCase}
	default:
		panel.State, panel.Mistake = failed, q.Mistake
		v.Status = session.Status{Headline: T("Your program fails this board"), Detail: failure(q.Failure)}
		found.add(true, T("Wrong answers: {1} of {2}. This is the smallest of those boards.", q.Failures, q.Boards))
		found.add(q.Mistake == "", T(
			"The answers single out no known mistake. Compare tables, below, can find the rectangle where it starts."))
	}
}

// sayLast repeats the last answer, so that a slip is noticed.
func sayLast(replies []judge.Reply) (said messages.Message, wrong bool) {
	if len(replies) == 0 {
		return T("If it crashes or hangs, you already have a board to debug with."), false
	}
	last := replies[len(replies)-1:]
	switch q := judge.QuizAfter(last); {
	case q.Failure != nil:
		return T("The last answer, {1}, was wrong: expected {2}.", q.Failure.Got.Text, q.Failure.Want), true
	case q.OtherCase != "":
		return advice.For(q.Report)[0], true
	}
	return T("The last answer, {1}, was right.", last[0].Text), false
}
