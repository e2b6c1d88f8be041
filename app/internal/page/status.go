package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

// status is the headline, which says who wins or whose turn it is, with the tools that stand beside it.
type status struct {
	app.Compo
	Kit ui.Kit
	ui.Status
	Tools tools

	root *Root
	last ui.Status // the status before "Solving", which fades out
}

type tools struct{ OffersUndo, CanUndo, CanRedo, CanZoom, Zoomed bool }

func (s *status) Render() app.UI {
	k := s.Kit
	words := func(class string, of ui.Status) app.HTMLElem {
		headline := k.Say("p", "headline", of.Headline)
		if of.Turn.OK {
			headline.DataSet("side", of.Turn.Value)
		}
		subtitle := k.Say("p", "subtitle", of.Label)
		if of.Dots.OK {
			subtitle.DataSet("dots", of.Dots.Value)
		}
		return el("div", class, headline, subtitle)
	}
	// Most solves end before the display's next refresh, so switching to "Solving" at once would flicker. Instead the
	// old words fade out while "Solving" fades in.
	var fading app.UI
	if s.Solving {
		fading = words("verdict fading", s.last).Aria("hidden", true)
	} else {
		s.last = s.Status
	}
	bar := el("progress", "").Attr("id", "progress").Aria("label", k.Translate(messages.Solving)).
		Hidden(!s.Searching && s.Fraction+s.Done == 0)
	if s.Done > 0 {
		bar.Attr("value", s.Done).Aria("label", k.Translate(s.Label))
	} else if s.Fraction > 0 {
		bar.Attr("value", s.Fraction)
	}
	zoom := k.IconButton("zoom", T("Zoom"), ui.ZoomIcon, func() { s.root.Viewport.ToggleZoom(s.root.view.Scene.Board) })
	undo := el("div", "")
	if s.Tools.OffersUndo {
		undo = k.UndoButtons(s.Tools.CanUndo, s.Tools.CanRedo)
	}
	return el("div", "status",
		words("verdict", s.Status).Attr("id", "verdict").Attr("role", "status").Aria("busy", s.Solving || s.Searching),
		el("div", "tools",
			zoom.Aria("pressed", s.Tools.Zoomed).Hidden(!s.Tools.CanZoom), undo),
		bar, fading,
	).DataSet("solving", s.Solving)
}
