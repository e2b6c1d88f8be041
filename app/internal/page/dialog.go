package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// The controls that open and close the dialog.
const (
	share       session.Control = "share"
	shortcuts   session.Control = "shortcuts"
	menu        session.Control = "menu"
	copyByHand  session.Control = "copy-by-hand"
	closeDialog session.Control = "close-sheet"
)

// dialog is the page's one dialog.
type dialog struct {
	open       session.Control // what opened it, or "" while it is closed
	uncopied   string          // text that the browser would not copy
	picture    string          // the address of the last one saved
	embedding  embedding
	helpKeyOff bool
	outside    bool // the press under way began on the backdrop
}

// pressInDialog reports whether the control is the dialog's, and then acts on it.
func (p *page) pressInDialog(e session.Pressed) bool {
	switch e.Control {
	case share, menu, shortcuts, session.HowToPlay:
		p.dialog.open = e.Control
		p.handle(session.Notified{})
	case closeDialog:
		p.dialog.close()
	case helpKey:
		p.dialog.helpKeyOff = e.N == 0
		helpKeySetting.Save([]string{"off", "on"}[e.N])
	default:
		return p.pressInShare(e)
	}
	return true
}

// close closes the dialog before its content goes, so that the browser returns the focus.
func (d *dialog) close() {
	if d.open != "" {
		browser.SetDialog("sheet", false)
		*d = dialog{helpKeyOff: d.helpKeyOff}
	}
}

// sync follows a drawing.
func (d *dialog) sync() {
	if d.open != "" {
		browser.SetDialog("sheet", true)
	}
}

func (p *page) renderDialog() app.HTMLElem {
	d, k, v := &p.dialog, p.kit, p.view
	var title messages.Message
	var content []app.HTMLElem
	switch d.open {
	case share:
		title, content = T("Share"), shareChoices(k, p.sharedDoc(), v, d.embedding, d.picture)
	case shortcuts:
		title, content = T("Keyboard shortcuts"), shortcutList(k, !d.helpKeyOff)
	case menu:
		title, content = messages.Title, menuItems(k, p.routes)
	case session.HowToPlay:
		title, content = messages.HowToPlay, howToPlay(k, p.address.inFrame)
	case copyByHand:
		title = messages.Copy
	}
	if d.uncopied != "" {
		content = append(content, el("section", "stack",
			k.Say("p", "", T("The browser would not copy. The text is selected, so you can copy it yourself.")),
			el("textarea", "").Attr("id", string(copyByHand)).Attr("readonly", true).Attr("rows", 4).
				Aria("label", k.T(T("Text to copy")))))
	}
	box := el("dialog", "sheet").Attr("id", "sheet")
	if d.open != "" {
		box.Aria("labelledby", "sheet-title").Body(
			el("div", "heading",
				k.Say("h2", "", title).Attr("id", "sheet-title"),
				k.Say("p", "outcome", v.Notice).Attr("id", "shared").Attr("role", "status"),
				k.IconButton(closeDialog, messages.Close, ui.CloseIcon)),
			el("div", "stack", content...))
	}
	onBackdrop := func(e app.Event) bool { return e.Get("target").Get("id").String() == "sheet" }
	ui.On(box, "cancel", "", func(app.Event) { k.Press(closeDialog, 0) })
	ui.On(box, "mousedown", "", func(e app.Event) { d.outside = onBackdrop(e) })
	return ui.On(box, "click", "", func(e app.Event) {
		if d.outside && onBackdrop(e) { // a drag that selects text may end there too
			k.Press(closeDialog, 0)
		}
	})
}
