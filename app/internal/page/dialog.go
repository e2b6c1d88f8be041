package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// dialog is the state of the page's one dialog, which is forgotten when it closes.
type dialog struct {
	title   messages.Message
	content func(ui.Kit) []app.UI // draws the content; it is nil if the user has opened no dialog

	embedding         embedding
	picture           string // the address of the picture that was last saved
	replays           int    // how often the user has asked to watch the example again
	pressedOnBackdrop bool   // the mouse last went down outside the dialog
}

func (r *Root) openDialog(title messages.Message, content func(ui.Kit) []app.UI) {
	r.dialog.title, r.dialog.content = title, content
	r.session.Notify(messages.Message{})
}

// dialogIsOpen reports whether the dialog is showing. Either the user has opened it, or it has opened by itself to show
// a text that the browser refused to copy.
func (r *Root) dialogIsOpen() bool {
	return r.dialog.content != nil || r.session.Feedback().Uncopied != ""
}

// closeDialog closes the dialog element before its content is removed, so that the browser gives the focus back to the
// control that opened it.
func (r *Root) closeDialog() {
	if r.dialogIsOpen() {
		browser.SetDialog("sheet", false)
		r.dialog = dialog{}
		r.session.ClearUncopied()
	}
}

func (r *Root) drawDialog(k ui.Kit) app.HTMLElem {
	box := el("dialog", "sheet").Attr("id", "sheet")
	if r.dialogIsOpen() {
		title, content := messages.Copy, []app.UI(nil)
		if r.dialog.content != nil {
			title, content = r.dialog.title, r.dialog.content(k)
		}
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
		if r.dialog.pressedOnBackdrop && onBackdrop(e) { // a drag that selects text can also end on the backdrop
			k.Do(r.closeDialog)
		}
	})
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
