package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

// header is the bar at the top of the page, with the tabs, Share and the menu.
type header struct {
	app.Compo
	Kit  ui.Kit
	root *Root
}

func (h *header) Render() app.UI {
	k := h.Kit
	var tabs []app.UI
	for i, row := range h.root.screens {
		if row.tab.IsZero() {
			continue
		}
		screen := doc.ScreenID(i)
		tab := k.Button("mode-"+screen.String(), row.tab, func() { k.Session.SwitchTo(screen) })
		tabs = append(tabs, tab.Aria("pressed", screen == k.Screen).DataSet("wide-only", row.wideOnly))
	}
	return el("header", "masthead",
		k.Say("h1", "", messages.Title),
		el("nav", "tabs", tabs...).Aria("label", k.Translate(T("Screens"))),
		k.Button("share", T("Share"), h.root.openShare),
		k.IconButton("menu", T("Menu"), ui.MenuIcon, func() { h.root.openDialog(messages.Title, h.root.menu) }))
}

// menu lists everything that has no room in the bar.
func (r *Root) menu(k ui.Kit) []app.UI {
	var items []app.UI
	for _, row := range r.screens {
		if row.address != "" {
			items = append(items, k.Link(row.address, row.inMenu).Attr("id", "to-"+row.address))
		}
	}
	other := k.Language.Other()
	otherName := ui.Text("button", "", T("English // the name of this language, in itself").In(other))
	items = append(items,
		k.Link(doc.ShapesAddress, messages.ShapeBook).Attr("id", "to-shapes"),
		k.Button("to-rules", messages.HowToPlay, k.ShowRules),
		k.Button("shortcuts", T("Keyboard shortcuts"), r.showShortcuts),
		k.Clickable(otherName, "language", r.switchLanguage).Attr("lang", string(other)).Attr("translate", "no"),
		k.Say("a", "note", T("Licences")).Attr("href", "licenses.txt").Attr("target", "_blank").Attr("id", "licenses"))
	return []app.UI{el("nav", "menu", items...).Aria("label", k.Translate(T("Menu")))}
}

func (r *Root) switchLanguage() {
	s := r.session
	s.Language = s.Language.Other()
	s.Browser.Store("language").Save(string(s.Language)) // web/boot.js reads it
	r.closeDialog()
}
