package board

import (
	"math"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
	"wallgame/solver"
)

// slip is how far a mouse may stray, in pixels, and still make a click.
const slip = 6

// A press follows a mouse or a finger from the moment that it goes down on the board until its click. Only a mouse
// hovers and drags. A finger picks a cell only on the click event, which the browser does not send after a swipe or a
// pinch.
type press struct {
	device  scene.Device
	pointer int
	x, y    float64 // where it went down
	from    solver.Cell
	bounds  solver.Rect // the board's bounds when the pointer went down
	placed  bool        // it has gone down, and its click is still to come
	held    bool        // the mouse's main button is down, so this may become a drag
	strayed bool        // it has moved further than slip
	acted   bool        // it has picked a cell or been dragged away already, so its click must do nothing
}

// jumps are the keys that take the cursor to an edge of the board.
var jumps = map[string]solver.Cell{
	"PageUp": {Row: -solver.MaxSide}, "PageDown": {Row: solver.MaxSide}, "Home": {Col: -solver.MaxSide},
	"End": {Col: solver.MaxSide},
}

func (b *Board) listen(surface app.HTMLElem) {
	ui.On(surface, "pointerdown", "", b.onPointerDown)
	ui.On(surface, "mousedown", "", b.onMouseDown)
	ui.On(surface, "pointermove", "", b.onMove)
	ui.On(surface, "pointerup", "", b.onUp)
	ui.On(surface, "pointerleave", "", b.onLeave)
	ui.On(surface, "pointercancel", "", b.onLeave)
	ui.On(surface, "click", "", b.onClick)
	ui.On(surface, "keydown", "", b.onKey)
	ui.On(surface, "focus", "", func(e app.Event) {
		if !b.press.placed && browser.Within(e, "#board:focus-visible") {
			b.report(scene.Pointed, b.Cursor, scene.Keys)
		}
	})
	ui.On(surface, "blur", "", func(app.Event) {
		b.press.placed = false
		if b.Scene.Cursor.OK {
			b.report(scene.Exited, b.Cursor, scene.Keys)
		}
	})
}

func (b *Board) report(kind scene.GestureKind, c solver.Cell, by scene.Device) {
	ui.Report(b.Kit, ID, scene.Gesture{Kind: kind, Cell: c, From: b.press.from, Device: by})
}

func (b *Board) clamp(row, col int) solver.Cell {
	return grid.Nearest(b.Scene.Board.Bounds(), solver.Cell{Row: row, Col: col})
}

// cellAt returns the cell nearest to a pointer event.
func (b *Board) cellAt(e app.Event) solver.Cell {
	x, y := browser.PointIn(ID, e)
	return b.clamp(int(math.Floor(y*float64(b.Scene.Board.Height()))),
		int(math.Floor(x*float64(b.Scene.Board.Width()))))
}

// byMouse reports whether a pointer event comes from a mouse. A pen counts as one, as it can hover and hides no cell.
func byMouse(e app.Event) bool { return e.Get("pointerType").String() != "touch" }

func (b *Board) onPointerDown(e app.Event) {
	b.press = press{
		device: scene.Finger, pointer: e.Get("pointerId").Int(),
		x: e.Get("clientX").Float(), y: e.Get("clientY").Float(),
		from: b.cellAt(e), bounds: b.Scene.Board.Bounds(), placed: true,
	}
	if byMouse(e) {
		b.press.device = scene.Mouse
	}
}

// onMouseDown runs after onPointerDown, unless web/page/doubles.js has dropped the event as part of a double click.
func (b *Board) onMouseDown(e app.Event) {
	p := &b.press
	p.held = p.placed && p.device == scene.Mouse && e.Get("button").Int() == 0
	if !p.held {
		return
	}
	browser.Capture(ID, p.pointer)
	if b.Paints {
		p.acted = true
		b.report(scene.Picked, p.from, scene.Mouse)
	}
}

func (b *Board) onMove(e app.Event) {
	if !byMouse(e) {
		return
	}
	c, p := b.cellAt(e), &b.press
	// The button may have been released where the page could not see it, or the board resized under it.
	p.held = p.held && e.Get("buttons").Int()&1 != 0 && p.bounds == b.Scene.Board.Bounds()
	if p.held {
		p.strayed = p.strayed || math.Hypot(e.Get("clientX").Float()-p.x, e.Get("clientY").Float()-p.y) > slip
		if !p.strayed {
			return
		}
	}
	if b.hover == doc.Some(c) {
		return
	}
	b.hover = doc.Some(c)
	if p.held && b.Drags {
		b.report(scene.Dragged, c, scene.Mouse)
	} else {
		b.report(scene.Pointed, c, scene.Mouse)
	}
}

func (b *Board) onUp(e app.Event) {
	p, c := &b.press, b.cellAt(e)
	x, y := browser.PointIn(ID, e)
	leftItsCell := p.held && p.strayed && (c != p.from || min(x, y) < 0 || max(x, y) > 1)
	p.held = false
	if !leftItsCell {
		return
	}
	p.acted = true
	if b.Drags { // on a screen without drags, moving off the cell only cancels the click
		b.report(scene.DragEnded, c, scene.Mouse)
	}
}

func (b *Board) onLeave(app.Event) {
	if b.hover.OK {
		b.hover.OK, b.press.held = false, false
		b.report(scene.Exited, b.hover.Value, scene.Mouse)
	}
}

func (b *Board) onClick(e app.Event) {
	p := b.press
	b.press = press{}
	i, named := browser.Index(e)
	switch cols := b.Scene.Board.Width(); {
	case p.acted:
	case p.placed:
		b.report(scene.Picked, p.from, p.device)
	case named: // a screen reader's click has no position, but its target may be one of the named cells
		b.report(scene.Picked, solver.Cell{Row: i / cols, Col: i % cols}, scene.Keys)
	case e.Get("isTrusted").Bool() && e.Get("detail").Int() == 0: // a screen reader has activated the board as a whole
		b.report(scene.Picked, b.Cursor, scene.Keys)
	default:
		b.report(scene.Picked, b.cellAt(e), scene.Mouse)
	}
}

func (b *Board) onKey(e app.Event) {
	key := e.Get("key").String()
	step, moves := ui.Arrows[key]
	if !moves {
		step, moves = jumps[key]
	}
	stepsThroughMoves := step.Col != 0 && b.MoveButtons && !b.Scene.Cursor.OK
	switch {
	case browser.Modified(e), slices.Contains(b.ButtonKeys, key), stepsThroughMoves: // the page handles these keys
	case moves:
		e.PreventDefault()
		b.report(scene.Pointed, b.clamp(b.Cursor.Row+step.Row, b.Cursor.Col+step.Col), scene.Keys)
	case key == "Enter" || key == " ":
		e.PreventDefault()
		if !e.Get("repeat").Truthy() {
			b.report(scene.Picked, b.Cursor, scene.Keys)
		}
	}
}
