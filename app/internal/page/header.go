package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// header is the one bar of navigation.
type header struct {
	app.Compo
	Kit    ui.Kit
	Screen doc.ScreenID
	Routes []session.Route
}

func (h *header) Render() app.UI {
	k := h.Kit
	var tabs []app.HTMLElem
	for i, route := range h.Routes {
		if m := doc.ScreenID(i); route.Place != "" {
			tab := k.Option(session.Tab, i, route.Name).Attr("id", "mode-"+m.String())
			tabs = append(tabs, tab.Aria("pressed", m == h.Screen).DataSet("place", string(route.Place)))
		}
	}
	return el("header", "masthead",
		k.Say("h1", "", messages.Title),
		el("nav", "tabs", tabs...).Aria("label", k.T(T("Screens"))),
		k.Button(share, T("Share")),
		k.IconButton(menu, T("Menu"), ui.MenuIcon))
}

// menuItems leads to all that has no room in the bar.
func menuItems(k ui.Kit, routes []session.Route) []app.HTMLElem {
	var items []app.HTMLElem
	for _, route := range routes {
		if route.Address != "" {
			items = append(items, k.Link(route.Address, route.InMenu).Attr("id", "to-"+route.Address))
		}
	}
	other := k.Language.Other()
	return []app.HTMLElem{el("nav", "menu", append(items,
		k.Link(doc.ShapesAddress, messages.ShapeBook).Attr("id", "to-shapes"),
		k.Button(session.HowToPlay, messages.HowToPlay).Attr("id", "to-rules"),
		k.Button(shortcuts, T("Keyboard shortcuts")),
		k.Pressable(ui.Text("button", "", msgOwnName.In(other)), language, 0).Attr("lang", string(other)).
			Attr("translate", "no"),
		k.Say("a", "note", T("Licences")).Attr("href", "licenses.txt").Attr("target", "_blank").Attr("id", "licenses"),
	)...).Aria("label", k.T(T("Menu")))}
}
