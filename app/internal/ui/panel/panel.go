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

// Of returns the view's panel. cellSize is that of the board beside it.
func Of(k widget.Kit, v mode.View, cellSize int) app.UI {
	m := maker{kit: k, problem: v.Problem, cellSize: cellSize}
	v.Panel(&m)
	return m.made
}

type maker struct {
	kit      widget.Kit
	problem  mode.Problem
	cellSize int
	made     app.UI
}

func (m *maker) Edit(v mode.EditPanel) { m.made = &edit{Kit: m.kit, EditPanel: v, Problem: m.problem} }
func (m *maker) Explain(v mode.ExplainPanel) {
	m.made = &explain{Kit: m.kit, ExplainPanel: v, CellSize: m.cellSize}
}
func (m *maker) Play(v mode.PlayPanel)     { m.made = &play{Kit: m.kit, PlayPanel: v} }
func (m *maker) Puzzle(v mode.PuzzlePanel) { m.made = &puzzles{Kit: m.kit, PuzzlePanel: v} }
