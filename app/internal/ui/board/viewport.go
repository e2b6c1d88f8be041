package board

import (
	"wallgame/app/internal/browser"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

// Sizes of a cell in pixels.
const (
	largestCell = 104
	fingerCell  = 36 // what zooming gives
	zoomBelow   = 30
)

// A Viewport is the room that a board has.
type Viewport struct {
	width, height int
	zoomedOn      solver.Rect // the bounds of the board that the user has zoomed
	centre        solver.Cell // what a zoomed board last scrolled to
	centred       bool
}

// Measure reads the room from the page.
func (v *Viewport) Measure() { v.width, v.height = browser.Room("stage") }

// fitted returns the largest whole size of cell at which all the board shows.
func (v *Viewport) fitted(b solver.Board) int {
	const around = scene.Gutter + 4 // with the outline
	return max(min((v.width-around)/b.Width(), (v.height-around)/b.Height(), largestCell), 2)
}

// CanZoom reports whether b's cells are small enough to want zooming.
func (v *Viewport) CanZoom(b solver.Board) bool { return v.fitted(b) < zoomBelow }

// Zoomed reports whether b is shown larger than its room.
func (v *Viewport) Zoomed(b solver.Board) bool { return v.zoomedOn == b.Bounds() && v.CanZoom(b) }

// ToggleZoom zooms b in or out.
func (v *Viewport) ToggleZoom(b solver.Board) {
	if v.Zoomed(b) {
		v.zoomedOn = solver.Rect{}
	} else {
		v.zoomedOn, v.centred = b.Bounds(), false
	}
}

// CellSize returns the size of b's cells.
func (v *Viewport) CellSize(b solver.Board) int {
	if v.Zoomed(b) {
		return fingerCell
	}
	return v.fitted(b)
}

// Follow scrolls a zoomed board when the keys or a move have gone elsewhere.
func (v *Viewport) Follow(s scene.Scene, cursor solver.Cell) {
	if s.Cursor.OK {
		cursor = s.Cursor.Value
	} else if s.Grows {
		cursor = s.Cuts[len(s.Cuts)-1].Cell
	} else if v.centred {
		return
	}
	if v.Zoomed(s.Board) && (cursor != v.centre || !v.centred) {
		browser.ScrollTo("stage", scene.Gutter+cursor.Col*fingerCell+fingerCell/2, scene.Gutter+cursor.Row*fingerCell+fingerCell/2)
	}
	v.centre, v.centred = cursor, true
}
