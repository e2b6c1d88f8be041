package panel

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/ui/widget"
)

// chooser steps through a text's boards, if it has several.
func chooser(k widget.Kit, l mode.BoardList, problem mode.Problem, beside app.UI) app.UI {
	if l.Boards < 2 {
		return el("div", "").Hidden(true)
	}
	number := widget.MarkInvalid(widget.Number(mode.WhichBoard, l.Boards), mode.WhichBoard, problem)
	return el("div", "chooser",
		k.Field(messages.WhichBoard.With(l.Boards), k.SendOn(number, mode.WhichBoard, "change")),
		widget.Repeats(enabled(l.Chosen > 0, k.IconButton(mode.EarlierBoard, messages.EarlierBoard, widget.BackIcon))),
		widget.Repeats(enabled(l.Chosen < l.Boards-1, k.IconButton(mode.LaterBoard, messages.LaterBoard, widget.ForwardIcon))),
		beside,
	).Hidden(false)
}

// guessNote says what the reader took, if it had to guess.
func guessNote(k widget.Kit, l mode.BoardList, beside app.UI) app.UI {
	return el("div", "guess", k.Say("p", "", l.Guess).Attr("id", string(mode.GuessNote)).Attr("role", "status"), beside).Hidden(l.Guess.IsZero())
}
