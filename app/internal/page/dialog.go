package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// A dialogKind is one of the things that the page's one dialog can show.
type dialogKind int

const (
	noDialog dialogKind = iota
	shareDialog
	menuDialog
	shortcutsDialog
	rulesDialog
	copyDialog // only a text that the browser would not copy
)

// dialog is the state of the dialog, which is forgotten when it closes.
type dialog struct {
	kind              dialogKind
	embedding         embedding
	picture           string // the address of the last one that was saved
	replays           int    // how often the user has asked to watch the example again
	pressedOnBackdrop bool   // the mouse last went down outside the dialog
}

// opener returns the action that opens a dialog.
func (r *Root) opener(kind dialogKind) func() {
	return func() {
		r.dialog.kind = kind
		r.session.Notify(messages.Message{})
	}
}

func (r *Root) openDialog() dialogKind {
	if r.dialog.kind == noDialog && r.session.Feedback().Uncopied != "" {
		return copyDialog
	}
	return r.dialog.kind
}

// closeDialog closes the dialog before its content goes, so that the browser returns the focus.
func (r *Root) closeDialog() {
	if r.openDialog() != noDialog {
		browser.SetDialog("sheet", false)
		r.dialog = dialog{}
		r.session.ClearUncopied()
	}
}

func (r *Root) drawDialog(k ui.Kit, s session.State) app.HTMLElem {
	box := el("dialog", "sheet").Attr("id", "sheet")
	if r.openDialog() != noDialog {
		title, content := r.dialogContent(k, s)
		box.Aria("labelledby", "sheet-title").Body(
			el("div", "heading",
				k.Say("h2", "", title).Attr("id", "sheet-title"),
				k.Say("p", "outcome", r.session.Feedback().Notice).Attr("id", "shared").Attr("role", "status"),
				k.IconButton("close-sheet", messages.Close, ui.CloseIcon, r.closeDialog)),
			el("div", "stack", append(content, uncopied(k))...))
	}
	onBackdrop := func(e app.Event) bool { return e.Get("target").Get("id").String() == "sheet" }
	ui.On(box, "cancel", "", func(app.Event) { k.Do(r.closeDialog) })
	ui.On(box, "mousedown", "", func(e app.Event) { r.dialog.pressedOnBackdrop = onBackdrop(e) })
	return ui.On(box, "click", "", func(e app.Event) {
		if r.dialog.pressedOnBackdrop && onBackdrop(e) { // a drag that selects text may end there too
			k.Do(r.closeDialog)
		}
	})
}

func (r *Root) dialogContent(k ui.Kit, s session.State) (title messages.Message, content []app.UI) {
	switch r.openDialog() {
	case shareDialog:
		return T("Share"), r.share(k, s)
	case shortcutsDialog:
		return T("Keyboard shortcuts"), r.shortcutList(k)
	case menuDialog:
		return messages.Title, r.menu(k)
	case rulesDialog:
		return messages.HowToPlay, r.howToPlay(k, s.Framed)
	}
	return messages.Copy, nil
}

// uncopied shows a text that the browser would not copy, so that the user can copy it by hand.
func uncopied(k ui.Kit) app.UI {
	text := k.Session.Feedback().Uncopied
	if text == "" {
		return nil
	}
	area := el("textarea", "").Attr("readonly", true).Attr("rows", 4).Aria("label", k.Translate(T("Text to copy")))
	return el("section", "stack",
		k.Say("p", "", T("The browser did not allow copying. The text is selected, so you can copy it yourself.")),
		k.Input(area, "copy-by-hand", text, "change", func(string) {}))
}
