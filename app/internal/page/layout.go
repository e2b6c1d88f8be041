package page

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/board"
	"wallgame/app/internal/ui/browser"
)

var el = ui.El

// maxNamedCells is the largest board whose cells a screen reader can explore by touch.
const maxNamedCells = 100

// Render keeps each part in a place of its own, whether or not it has anything
// to show: go-app matches nodes by position, and a moved field loses its focus.
func (p *page) Render() app.UI {
	k, v, b := p.kit, p.view, p.view.Scene.Board
	size, zoomed := p.viewport.CellSize(b), p.viewport.Zoomed(b)
	canZoom := p.viewport.CanZoom(b) && !v.NoBoard
	said := &strip{Kit: k, Pieces: v.Shapes, Previewed: !v.LeavesShapes.IsZero(), Status: v.Status}
	if len(v.Scene.Numbers) > 0 && size < scene.ReadableCell {
		v.Caption = T("Zoom in to read the numbers.")
	}
	var fullPage, panel app.UI
	var own app.UI = el("div", "")
	if p.panel != nil {
		panel = p.panel.Draw(k, v)
	}
	if filler, ok := p.panel.(ui.StripPanel); ok {
		own = filler.Strip(k)
	}
	if p.address.inFrame {
		fullPage = k.Say("a", "full-page", messages.FullPage).Attr("href", browser.Address(v.History.Fragment)).
			Attr("target", "_blank").Attr("id", "full-page")
	}
	return el("div", "page").Body(
		&header{Kit: k, Screen: v.Screen, Routes: p.routes},
		el("main", "layout").Body(
			&status{Kit: k, Status: v.Status, Tools: tools{v.OffersUndo, v.CanUndo, v.CanRedo, canZoom, zoomed}},
			&board.Board{
				Kit: k, Scene: v.Scene, Cursor: v.Cursor, CellSize: size, Gutter: p.viewport.Gutter(), Zoomed: zoomed,
				Names:  cellNames(k, v),
				Paints: v.Paints, Drags: v.Drags, MoveButtons: v.MoveButtons != session.MoveButtons{},
			},
			el("div", "side").Body(
				el("div", "strip").Body(said, own).Attr("id", "strip").TabIndex(-1),
				&buttons{Kit: k, Actions: v.Actions, Caption: v.Caption, MoveButtons: v.MoveButtons},
				&bookPanel{Kit: k, Open: v.BookOpen, Cells: p.bookCells},
				el("div", "panel").Body(panel).Attr("id", "panel").TabIndex(-1),
				fullPage),
			notices(k, v.Feedback, p.updateReady, p.dialog.open != "")),
		p.renderDialog(),
	).DataSet("mode", v.Screen.String()).DataSet("board", !v.NoBoard).
		DataSet("mood", cmp.Or(string(v.Status.Mood), "none"))
}

func cellNames(k ui.Kit, v session.View) (names []string) {
	if b := v.Scene.Board; b.Height()*b.Width() <= maxNamedCells {
		for c := range grid.Cells(b) {
			names = append(names, k.T(v.Describe(c)))
		}
	}
	return names
}

// strip is what stands between the board and its buttons: pieces in pictures, and a few words.
type strip struct {
	app.Compo
	Kit       ui.Kit
	Pieces    []session.Shape
	Previewed bool // they are those of a move that is not made
	session.Status
}

func (s *strip) Render() app.UI {
	k := s.Kit
	return el("div", "said",
		el("div", "told", k.Say("span", "note", T("Leaves")).Hidden(!s.Previewed),
			k.Shapes(s.Pieces).Attr("id", "pieces")).Hidden(len(s.Pieces) == 0),
		el("div", "told", k.Say("p", "detail", s.Detail), k.Shapes(s.Shapes), k.Say("p", "aside", s.Note)).
			Attr("id", "detail").Attr("role", "status"))
}

// buttons is the screen's one row of buttons, and the line under it.
type buttons struct {
	app.Compo
	Kit         ui.Kit
	Actions     []session.Action
	Caption     messages.Message
	MoveButtons session.MoveButtons
}

func (b *buttons) Render() app.UI {
	k := b.Kit
	step := func(on bool, c session.Control, label messages.Message, icon ui.Icon) app.HTMLElem {
		return ui.Repeats(ui.Enabled(on, k.IconButton(c, label, icon)))
	}
	return el("div", "buttons",
		k.Actions(b.Actions).Attr("id", "actions"),
		el("div", "steps",
			step(b.MoveButtons.Back, session.ToStart, T("To the start"), ui.StartIcon),
			step(b.MoveButtons.Back, session.StepBack, T("One move back"), ui.BackIcon),
			step(b.MoveButtons.Forward, session.StepForward, T("One move on"), ui.ForwardIcon),
			step(b.MoveButtons.Forward, session.ToEnd, T("To the last move"), ui.EndIcon),
		).Hidden(b.MoveButtons == session.MoveButtons{}),
		k.Say("p", "caption", b.Caption).Attr("id", "caption"))
}

// notices lie over the foot of the window, so that they are in view and move nothing.
func notices(k ui.Kit, f session.Feedback, updateReady, inDialog bool) app.HTMLElem {
	alert, update := el("span", ""), el("div", "").Attr("role", "status")
	if f.Problem.Field == "" {
		alert = k.Problem(f.Problem)
	}
	if updateReady {
		update.Class("update").Body(k.Say("p", "", T("A new version is ready. Reloading keeps your board.")),
			k.Button(reload, T("Reload")),
			k.IconButton(postpone, messages.Close, ui.CloseIcon))
	}
	question := el("div", "")
	if !f.Question.IsZero() {
		question = el("div", "update question", k.Say("p", "", f.Question).Attr("id", "question"),
			el("div", "actions", k.Button(session.Agree, T("Go ahead")),
				ui.Primary(k.Button(session.Decline, T("Not now")))),
		).Attr("role", "alertdialog").Aria("labelledby", "question")
	}
	if inDialog { // which shows the notice instead
		f.Notice = messages.Message{}
	}
	undo := k.Button(session.Undo, messages.Undo).Attr("id", "undo-notice").Hidden(f.Notice.IsZero() || !f.NoticeUndoes)
	// A live region is silent unless its text changes, so every other one ends in a space of no width.
	spoken := k.T(f.Announcement) + []string{"", "\u200b"}[f.Announcements%2]
	return el("div", "notices",
		el("div", "toast", k.Say("p", "", f.Notice), undo).Attr("id", "notice").Attr("role", "status").
			DataSet("shown", !f.Notice.IsZero()),
		alert, update, question,
		ui.Text("p", "unseen", spoken).Attr("id", "announcer").Aria("live", "polite"))
}
