package boardtext

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// Chooser steps through a text's boards, if it has several.
func Chooser(k ui.Kit, l BoardList, problem session.Problem, beside app.HTMLElem) app.HTMLElem {
	if l.Boards < 2 {
		return ui.El("div", "").Hidden(true)
	}
	number := ui.MarkInvalid(ui.Number(WhichBoard, l.Boards), WhichBoard, problem)
	return ui.El("div", "chooser",
		k.Field(T("Board number (1 to {1})", l.Boards), k.SendOn(number, WhichBoard, "change")),
		ui.Repeats(ui.Enabled(l.Chosen > 0, k.IconButton(EarlierBoard, T("Previous board"), ui.BackIcon))),
		ui.Repeats(ui.Enabled(l.Chosen < l.Boards-1, k.IconButton(LaterBoard, T("Next board"), ui.ForwardIcon))),
		beside,
	).Hidden(false)
}

// Note says what the reader took, if it had to guess.
func Note(k ui.Kit, l BoardList, beside app.HTMLElem) app.HTMLElem {
	return ui.El("div", "guess", k.Say("p", "", l.Guess).Attr("id", string(GuessNote)).Attr("role", "status"), beside).
		Hidden(l.Guess.IsZero())
}
