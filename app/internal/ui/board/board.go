// Package board is the component that draws a [scene.Scene], and reports what the
// user does on it as a [scene.Gesture]. It knows nothing of the rules or the screens.
package board

import (
	_ "embed"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// ID is the id of the board, under which it reports each [scene.Gesture].
const ID = "board"

// A Board shows a scene between its row and column numbers.
type Board struct {
	app.Compo
	Kit              ui.Kit
	Scene            scene.Scene
	Cursor           solver.Cell
	CellSize, Gutter int
	Zoomed           bool
	Names            []string // the cells' names in reading order, for a screen reader; it may be empty

	Paints      bool // a cell is picked as soon as the mouse button goes down
	Drags       bool
	MoveButtons bool     // Left and Right step through the moves until the keyboard's cursor is shown
	ButtonKeys  []string // these press buttons of the screen, so the board leaves them alone

	drawer scene.Drawer
	press  press
	hover  doc.Maybe[solver.Cell]
}

// Render implements [app.Composer].
func (b *Board) Render() app.UI {
	rows, cols := b.Scene.Board.Height(), b.Scene.Board.Width()
	surface := ui.El("div", "board", ui.SVG(b.drawer.Draw(b.Scene, b.CellSize)), &cells{Names: b.Names, Cols: cols}).
		Attr("id", ID).DataSet("rows", rows).DataSet("cols", cols).TabIndex(0).Attr("role", "application").
		Aria("label", b.Kit.Translate(messages.BoardName.With(rows, cols))).Aria("describedby", "board-keys")
	// web/page/doubles.js drops the second click of a double click, which would otherwise make two moves. There are two
	// exceptions. A second tap is kept, because it plays the move that the first tap previewed. In Edit, where the
	// board Paints, a second click is kept too.
	surface.DataSet("repeats", "touch")
	if b.Paints {
		ui.Repeats(surface)
	}
	b.listen(surface)
	return ui.El("div", "stage",
		ui.El("div", "ruled",
			ui.El("div", "corner"),
			&ruler{Count: cols, CellSize: b.CellSize, Gutter: b.Gutter},
			&ruler{Count: rows, CellSize: b.CellSize, Gutter: b.Gutter, Vertical: true},
			surface),
		b.Kit.Say("p", "", T("Arrow keys move between cells. Enter or Space picks one.")).Attr("id", "board-keys").
			Hidden(true),
	).Attr("id", "stage").DataSet("zoomed", b.Zoomed)
}

// A ruler is a component so that it is not drawn again with every change of scene.
type ruler struct {
	app.Compo
	Count, CellSize, Gutter int
	Vertical                bool
}

func (r *ruler) Render() app.UI {
	var numbers app.UI
	if r.Gutter > 0 {
		numbers = ui.SVG(scene.Ruler(r.Count, r.CellSize, r.Gutter, r.Vertical))
	}
	if r.Vertical {
		return ui.El("div", "rows", numbers)
	}
	return ui.El("div", "columns", numbers)
}

// cells is an invisible grid of named buttons over the drawing, so that a screen reader can find a cell by touch.
type cells struct {
	app.Compo
	Names []string
	Cols  int
}

func (c *cells) Render() app.UI {
	var rows []app.UI
	for first := 0; first < len(c.Names); first += c.Cols {
		row := make([]app.UI, c.Cols)
		for col := range row {
			row[col] = ui.El("div", "").Attr("role", "button").Aria("label", c.Names[first+col]).
				DataSet("index", first+col)
		}
		rows = append(rows, ui.El("div", "", row...))
	}
	return ui.El("div", "cells", rows...)
}
