// Package panel has a component for each mode's panel. Each is handed what it
// shows, and reports what the user did.
package panel

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/mode"
	"wallgame/app/internal/mode/check"
	"wallgame/app/internal/mode/edit"
	"wallgame/app/internal/mode/explain"
	"wallgame/app/internal/mode/learn"
	"wallgame/app/internal/mode/play"
	"wallgame/app/internal/mode/puzzles"
	"wallgame/app/internal/mode/worksheet"
	"wallgame/app/internal/ui/widget"
)

var (
	el      = widget.El
	enabled = widget.Enabled
)

// Of returns the view's panel.
func Of(k widget.Kit, v mode.View) app.UI {
	switch p := v.Panel.(type) {
	case edit.Panel:
		return editPanel(k, p, v.Problem)
	case explain.Panel:
		return &explainPanel{Kit: k, Panel: p, Problem: v.Problem}
	case play.Panel:
		return &playPanel{Kit: k, Panel: p}
	case puzzles.Panel:
		return &puzzlePanel{Kit: k, Panel: p}
	case learn.Panel:
		return &learnPanel{Kit: k, Panel: p}
	case worksheet.Panel:
		return &worksheetPanel{Kit: k, Panel: p}
	case check.Panel:
		return &checkPanel{Kit: k, Panel: p, Problem: v.Problem}
	}
	return nil
}
