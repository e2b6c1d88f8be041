package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/state"
	"wallgame/app/internal/ui/widget"
)

type header struct {
	app.Compo
	Kit  widget.Kit
	Mode state.Mode
}

func (h *header) Render() app.UI {
	k, other := h.Kit, h.Kit.Language.Other()
	var tabs []app.UI
	for i, label := range mode.Tabs() {
		m := state.Mode(i)
		tabs = append(tabs, k.Option(mode.Tab, i, label).Attr("id", "mode-"+m.String()).Aria("pressed", m == h.Mode))
	}
	logo := el("img", "").Attr("src", "icon.svg").Attr("alt", "").Attr("width", 28).Attr("height", 28)
	return el("header", "masthead",
		el("h1", "", logo, k.Say("span", "", messages.Title)),
		el("nav", "segments modes", tabs...).Aria("label", k.T(messages.Modes)),
		el("div", "tools",
			k.IconButton(shortcuts, messages.Shortcuts, widget.KeysIcon),
			k.Pressable(widget.Text("button", "quiet", messages.OwnName.In(other)), language, 0).Attr("lang", string(other)),
			k.Button(share, messages.Share).Class("primary"),
		),
	)
}
