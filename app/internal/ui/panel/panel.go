// Package panel has a component for each mode's panel. Each is handed what it
// shows, and reports what the user did.
package panel

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/mode"
	"wallgame/app/internal/ui/widget"
)

var (
	el      = widget.El
	enabled = widget.Enabled
)

// Of returns the view's panel.
func Of(k widget.Kit, v mode.View) app.UI {
	m := maker{kit: k, problem: v.Problem}
	v.Panel(&m)
	return m.made
}

type maker struct {
	kit     widget.Kit
	problem mode.Problem
	made    app.UI
}

func (m *maker) Edit(v mode.EditPanel) { m.made = &edit{Kit: m.kit, EditPanel: v, Problem: m.problem} }
func (m *maker) Explain(v mode.ExplainPanel) {
	m.made = &explain{Kit: m.kit, ExplainPanel: v, Problem: m.problem}
}
func (m *maker) Play(v mode.PlayPanel)     { m.made = &play{Kit: m.kit, PlayPanel: v} }
func (m *maker) Puzzle(v mode.PuzzlePanel) { m.made = &puzzles{Kit: m.kit, PuzzlePanel: v} }
func (m *maker) Learn(v mode.LearnPanel)   { m.made = &learn{Kit: m.kit, LearnPanel: v} }
func (m *maker) Check(v mode.CheckPanel) {
	m.made = &check{Kit: m.kit, CheckPanel: v, Problem: m.problem}
}
