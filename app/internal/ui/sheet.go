package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
)

// sheet is the page's one dialog.
type sheet struct {
	title      messages.Message
	content    func() []app.UI // nil while it is closed
	helpKeyOff bool
}

func (p *page) openSheet(title messages.Message, content func() []app.UI) {
	p.sheet.title, p.sheet.content = title, content
	p.clearNotice()
	p.draw()
	browser.SetDialog("sheet", true)
}

// closeSheet closes the dialog before its content goes, so that the browser returns the focus.
func (p *page) closeSheet() {
	if p.sheet.content != nil {
		browser.SetDialog("sheet", false)
		p.sheet.content = nil
	}
}

func (p *page) renderSheet() app.UI {
	dialog := el("dialog", "sheet")
	if p.sheet.content != nil {
		dialog.Aria("labelledby", "sheet-title").Body(el("div", "stack",
			el("div", "heading",
				p.say("h2", "", p.sheet.title).Attr("id", "sheet-title"),
				p.iconButton("close-sheet", messages.Close, closeIcon, p.closeSheet)),
			el("div", "stack", p.sheet.content()...)))
	}
	p.on(dialog, "sheet", "cancel", func(app.Event) { p.closeSheet() })
	return p.on(dialog, "sheet", "click", func(e app.Event) {
		if e.Get("target").Get("id").String() == "sheet" { // the backdrop
			p.closeSheet()
		}
	})
}
