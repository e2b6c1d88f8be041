package testcode

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

func (p *drawn) quiz() app.HTMLElem {
	k, q := p.Kit, p.Quiz
	if !q.Shown {
		return p.offer()
	}
	question := ui.El("div", "")
	if q.Asked != (solver.Board{}) {
		question = p.question()
	}
	return ui.El("div", "stack", question,
		ui.El("div", "actions lesser",
			ui.Enabled(q.CanTakeBack, k.Button(TakeBack, T("Take back"))),
			ui.Enabled(q.Begun, k.Button(StartAgain, T("Start again"))),
			k.Button(LeaveQuiz, T("The pack"))),
		// This varies in height, so it comes after the buttons, which then stay put from board to board.
		ui.El("div", "note",
			k.Say("p", map[bool]string{true: "aside"}[q.LastWrong], q.Last).Attr("id", "last-answer").Attr("role", "status"),
			k.Say("p", "", T("The next boards look for the cause, and for a smaller failure.")).Hidden(!q.CanStop),
			k.Button(StopQuiz, T("Show the failure now")).Class("quiet").Hidden(!q.CanStop)))
}

func (p *drawn) offer() app.HTMLElem {
	k, label := p.Kit, T("Start")
	if p.Quiz.Begun {
		label = T("Continue")
	}
	return ui.El("section", "card quiz-offer",
		ui.El("div", "", k.Say("h2", "", T("One board at a time")),
			k.Say("p", "", T("Run your program on up to {1} boards, even in an online editor, and say what it prints.",
				judge.QuizLength))),
		k.Button(StartQuiz, label).DataSet("primary", p.State == "" && p.Failing == solver.Board{}))
}

func (p *drawn) question() app.HTMLElem {
	k, q := p.Kit, p.Quiz
	field := ui.Verbatim(ui.El("input", "code")).Attr("type", "text").Attr("inputmode", "numeric")
	value := ui.El("form", "line",
		k.Field(T("Or its Grundy value (stricter)"),
			ui.MarkInvalid(k.SendOn(field, SaidValue, "input"), SaidValue, p.Problem)),
		k.Say("button", "", T("Enter")).Attr("id", string(SendValue)))
	ui.On(value, "submit", "", func(e app.Event) {
		e.PreventDefault()
		p.Kit.Press(SendValue, 0)
	})
	return ui.El("section", "card asking",
		ui.El("div", "stack", figure(q.Asked, AskedBoard), ui.Primary(k.Button(CopyAsked, msgCopyBoard))),
		ui.El("div", "stack",
			ui.El("div", "field", k.Say("h2", "", T("What did it print?")),
				ui.El("div", "actions",
					k.Pressable(ui.Text("button", "", judge.Winner(1)), SaidFirst, 0),
					k.Pressable(ui.Text("button", "", judge.Winner(0)), SaidSecond, 0)).Attr("translate", "no")),
			ui.El("div", "field", value, k.ProblemIn(p.Problem, SaidValue))))
}
