package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/state"
	"wallgame/app/internal/ui/widget"
)

// The controls that open and close the dialog.
const (
	share       mode.Control = "share"
	shortcuts   mode.Control = "shortcuts"
	closeDialog mode.Control = "close-sheet"
)

// dialog is the page's one dialog.
type dialog struct {
	open       mode.Control // what opened it, or "" while it is closed
	opened     func()       // runs once it is on screen
	helpKeyOff bool
}

// pressInDialog reports whether the control is the dialog's, and then acts on it.
func (p *page) pressInDialog(e mode.Pressed) bool {
	switch e.Control {
	case share, shortcuts, mode.Guide:
		p.dialog.open = e.Control
		if p.handle(mode.Reported{}); e.Control == share {
			p.dialog.opened = p.copyLikelierLink
		}
	case closeDialog:
		p.dialog.close()
	case helpKey:
		p.dialog.helpKeyOff = e.N == 0
		browser.SaveSetting(helpKeySetting, []string{"off", "on"}[e.N])
	default:
		return p.pressInShare(e)
	}
	return true
}

// close closes the dialog before its content goes, so that the browser returns the focus.
func (d *dialog) close() {
	if d.open != "" {
		browser.SetDialog("sheet", false)
		d.open = ""
	}
}

// sync follows a drawing.
func (d *dialog) sync() {
	if d.open != "" {
		browser.SetDialog("sheet", true)
	}
	if opened := d.opened; opened != nil {
		d.opened = nil
		opened()
	}
}

func (d *dialog) render(k widget.Kit, v mode.View, doc state.Doc) app.UI {
	var title messages.Message
	var content []app.UI
	switch d.open {
	case share:
		title, content = messages.Share, shareChoices(k, doc, v.Notice)
	case shortcuts:
		title, content = messages.Shortcuts, shortcutList(k, !d.helpKeyOff)
	case mode.Guide:
		title, content = messages.HowItWorks, guide(k)
	}
	box := el("dialog", "sheet").Attr("id", "sheet")
	if content != nil {
		box.Aria("labelledby", "sheet-title").Body(el("div", "stack",
			el("div", "heading", k.Say("h2", "", title).Attr("id", "sheet-title"), k.IconButton(closeDialog, messages.Close, widget.CloseIcon)),
			el("div", "stack", content...)))
	}
	widget.On(box, "cancel", "", func(app.Event) { k.Press(closeDialog, 0) })
	return widget.On(box, "click", "", func(e app.Event) {
		if e.Get("target").Get("id").String() == "sheet" { // the backdrop
			k.Press(closeDialog, 0)
		}
	})
}
