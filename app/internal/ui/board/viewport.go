package board

import (
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui/browser"
	"wallgame/solver"
)

// Sizes in pixels.
const (
	fingerCell  = 36 // a zoomed cell is at least this large
	zoomBelow   = 30 // Zoom is offered if the cells are smaller than this
	leastGutter = 18
	printSide   = 640 // the width and height that a printed board may take
)

// A Viewport is the room that the page has for the board. It chooses the size of the cells, and handles zooming.
type Viewport struct {
	width, height int
	zoomedOn      solver.Rect    // the bounds of the board that the user has zoomed
	followed      [3]solver.Rect // the last move, the scene's KeepInView and the cursor, as Follow last saw them
	centred       bool           // Follow has centred the board since the user last zoomed in or printed
	printing      bool
	Ruled         bool // the rows and columns are numbered
}

// Resize sets the room.
func (v *Viewport) Resize(width, height int) { v.width, v.height = width, height }

// Measure reads the room from the page.
func (v *Viewport) Measure() { v.Resize(v.room()) }

func (v *Viewport) room() (width, height int) {
	if v.printing {
		return printSide, printSide
	}
	return browser.Size("stage")
}

// Resized reports whether the room has changed since it was measured.
func (v *Viewport) Resized() bool {
	width, height := v.room()
	return width != v.width || height != v.height
}

// Gutter returns the room for row and column numbers, which is 0 if there are none.
func (v *Viewport) Gutter() int {
	if !v.Ruled {
		return 0
	}
	return max(min(v.width, v.height)/26, leastGutter)
}

// fitted returns the largest cell size, in whole pixels, at which the whole board fits. A cell never takes more than a
// quarter of the room's shorter side, so a tiny board does not fill the room.
func (v *Viewport) fitted(b solver.Board) int {
	side := min(v.width, v.height)
	margin := side / 36
	around := margin + max(v.Gutter(), margin)
	return max(min((v.width-around)/b.Width(), (v.height-around)/b.Height(), (side-around)/4), 2)
}

// CanZoom reports whether b's cells are small enough to want zooming.
func (v *Viewport) CanZoom(b solver.Board) bool { return v.fitted(b) < zoomBelow }

// Zoomed reports whether b is shown larger than its room.
func (v *Viewport) Zoomed(b solver.Board) bool {
	return v.zoomedOn == b.Bounds() && v.CanZoom(b) && !v.printing
}

// SetPrinting turns printing on or off. While it is on, the board is sized for paper, whatever the window and the zoom.
func (v *Viewport) SetPrinting(on bool) {
	v.printing, v.centred = on, false
	v.Measure()
}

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
		return max(fingerCell, 2*v.fitted(b))
	}
	return v.fitted(b)
}

// Follow scrolls a zoomed board to whichever has changed: the last move, the scene's
// KeepInView, or the keyboard's cursor. It does not scroll if that is in view already.
func (v *Viewport) Follow(s scene.Scene, cursor solver.Cell) {
	subjects := [...]solver.Rect{{}, s.KeepInView, {}}
	if last := len(s.Walls) - 1; last >= 0 {
		subjects[0] = grid.Spanning(s.Walls[last].Cell, s.Walls[last].Cell)
	}
	if s.Cursor.OK {
		subjects[2] = grid.Spanning(cursor, cursor)
	}
	var target solver.Rect
	if !v.centred {
		target = grid.Spanning(cursor, cursor)
	}
	for i, r := range subjects {
		if !r.Empty() && (r != v.followed[i] || !v.centred) {
			target = r
		}
	}
	if v.Zoomed(s.Board) && !target.Empty() {
		// A cell counts as in view if just 4 pixels of it show. The user may have picked it by that visible edge, and
		// the board should not then scroll away under them.
		at := func(line, towardsInside int) int { return v.Gutter() + (line+towardsInside)*v.CellSize(s.Board) }
		browser.KeepInView("stage", at(target.Left, 1)-4, at(target.Top, 1)-4, at(target.Right, -1)+4,
			at(target.Bottom, -1)+4, v.Gutter(), !v.centred)
	}
	v.followed, v.centred = subjects, true
}
