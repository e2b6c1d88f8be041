package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/app/internal/ui/widget"
	"wallgame/solver"
)

// rules gives the rules, and each shape of the board beside its name.
type rules struct {
	app.Compo
	Kit widget.Kit
}

func (r *rules) Render() app.UI {
	k := r.Kit
	entry := func(name messages.Message, s scene.Scene) app.UI {
		return el("li", "", widget.SVG(s.Draw(18)), k.Say("span", "", name))
	}
	empty := state.MustParse(".")
	move, beyond := state.Cut{Region: empty.Bounds()}, state.Cut{Cell: solver.Cell{Col: 1}, Region: solver.Rect{Bottom: 1, Right: 2}}
	return el("section", "rules", k.Say("p", "", messages.RuleMove), k.Say("p", "", messages.RuleEnd),
		el("ul", "legend",
			entry(messages.Mark, scene.Scene{Board: state.Inverted(empty)}),
			entry(messages.Wall, scene.Scene{Board: empty, Cuts: []state.Cut{beyond}}),
			entry(messages.Star, scene.Scene{Board: empty, Stars: []solver.Cell{{}}}),
			entry(messages.Ring, scene.Scene{Board: empty, Cuts: []state.Cut{move}})),
	).Aria("label", k.T(messages.Rules))
}
