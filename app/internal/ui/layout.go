package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/ui/board"
	"wallgame/app/internal/ui/panel"
	"wallgame/app/internal/ui/widget"
)

var el = widget.El

// Render keeps each part in a place of its own, whether or not it has anything
// to show: go-app matches nodes by position, and a moved field loses its focus.
func (p *page) Render() app.UI {
	k, v, b := p.kit, p.view, p.view.Scene.Board
	size := p.viewport.CellSize(b)
	return el("div", "page",
		&header{Kit: k, Mode: v.Mode},
		banners(k, v.Problem, p.updateReady),
		el("main", "layout",
			el("div", "table",
				el("div", "room", &board.Board{
					Kit: k, Scene: v.Scene, Cursor: v.Cursor, CellSize: size, Zoomed: p.viewport.Zoomed(b),
					Paints: v.Paints, Drags: v.Drags, Steps: v.Steps,
				}),
				&toolbar{Kit: k, Caption: v.Caption, CanUndo: v.CanUndo, CanRedo: v.CanRedo, CanZoom: p.viewport.CanZoom(b), Zoomed: p.viewport.Zoomed(b)}),
			&status{Kit: k, Status: v.Status, Actions: v.Actions},
			&rules{Kit: k},
			el("div", "panel", panel.Of(k, v, size)).Attr("id", "panel").TabIndex(-1),
		),
		notices(k, v.Feedback, p.dialog.open != ""),
		p.dialog.render(k, v, p.session.Doc()),
	).DataSet("mode", v.Mode.String())
}

// toolbar is the row under the board.
type toolbar struct {
	app.Compo
	Kit                               widget.Kit
	Caption                           messages.Message
	CanUndo, CanRedo, CanZoom, Zoomed bool
}

func (t *toolbar) Render() app.UI {
	k := t.Kit
	return el("div", "toolbar",
		k.Say("p", "caption", t.Caption),
		k.IconButton(zoom, messages.Zoom, widget.ZoomIcon).Aria("pressed", t.Zoomed).Hidden(!t.CanZoom),
		widget.Enabled(t.CanUndo, k.IconButton(mode.Undo, messages.Undo, widget.UndoIcon)),
		widget.Enabled(t.CanRedo, k.IconButton(mode.Redo, messages.Redo, widget.RedoIcon)),
	)
}

func banners(k widget.Kit, problem mode.Problem, updateReady bool) app.UI {
	alert, update := app.UI(el("span", "")), el("div", "").Attr("role", "status")
	if problem.Field != mode.BoardText {
		alert = k.Problem(problem)
	}
	if updateReady {
		update.Class("update").Body(k.Say("p", "", messages.UpdateReady), k.Button(reload, messages.Reload))
	}
	return el("div", "banners", alert, update)
}

func notices(k widget.Kit, f mode.Feedback, inDialog bool) app.UI {
	// A live region is silent unless its text changes, so every other one ends in a space.
	spoken := k.T(f.Spoken.Message) + []string{"", "\u00a0"}[f.Spoken.Count%2]
	if inDialog { // which shows the notice instead
		f.Notice = messages.Message{}
	}
	return el("div", "",
		el("div", "toast", k.Say("p", "", f.Notice)).Attr("id", "notice").Attr("role", "status").DataSet("shown", !f.Notice.IsZero()),
		widget.Text("p", "unseen", spoken).Attr("id", "announcer").Aria("live", "polite"),
	)
}
