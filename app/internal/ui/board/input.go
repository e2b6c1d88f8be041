package board

import (
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui/widget"
	"wallgame/solver"
)

// A press is a pointer on the board. Only a mouse hovers and drags. A finger
// acts on the click, which the browser withholds after a swipe or a pinch.
type press struct {
	device   scene.Device
	from, at solver.Cell
	hovering bool
	dragging bool
	acted    bool // so its click does nothing
}

var jumps = map[string]solver.Cell{
	"PageUp": {Row: -solver.MaxSide}, "PageDown": {Row: solver.MaxSide}, "Home": {Col: -solver.MaxSide}, "End": {Col: solver.MaxSide},
}

func (b *Board) listen(grid app.HTMLElem) {
	widget.On(grid, "pointerdown", "", b.onDown)
	widget.On(grid, "pointermove", "", b.onMove)
	widget.On(grid, "pointerup", "", b.onUp)
	widget.On(grid, "pointerleave", "", b.onLeave)
	widget.On(grid, "pointercancel", "", b.onLeave)
	widget.On(grid, "click", "", b.onClick)
	widget.On(grid, "keydown", "", b.onKey)
	widget.On(grid, "focus", "", func(e app.Event) {
		if browser.Within(e, "#board:focus-visible") {
			b.report(scene.Pointed, b.Cursor, scene.Keys)
		}
	})
	widget.On(grid, "blur", "", func(app.Event) { b.report(scene.Left, b.Cursor, scene.Keys) })
}

func (b *Board) report(kind scene.GestureKind, c solver.Cell, by scene.Device) {
	b.Kit.Send(mode.Gestured{Gesture: scene.Gesture{Kind: kind, Cell: c, From: b.press.from, Device: by}})
}

func (b *Board) clamp(row, col int) solver.Cell {
	return solver.Cell{Row: min(max(row, 0), b.Scene.Board.Height()-1), Col: min(max(col, 0), b.Scene.Board.Width()-1)}
}

// cellAt returns the cell nearest to a pointer event.
func (b *Board) cellAt(e app.Event) solver.Cell {
	x, y := browser.PointIn("board", e)
	return b.clamp(int(math.Floor(y*float64(b.Scene.Board.Height()))), int(math.Floor(x*float64(b.Scene.Board.Width()))))
}

func byMouse(e app.Event) bool { return e.Get("pointerType").String() == "mouse" }

func (b *Board) onDown(e app.Event) {
	c := b.cellAt(e)
	if b.press = (press{device: scene.Finger, from: c, at: c, hovering: b.press.hovering}); !byMouse(e) {
		return
	}
	if b.press.device = scene.Mouse; e.Get("button").Int() != 0 || !b.Drags {
		return
	}
	browser.Capture("board", e)
	if b.press.dragging = true; b.Paints {
		b.press.acted = true
		b.report(scene.Picked, c, scene.Mouse)
	}
}

func (b *Board) onMove(e app.Event) {
	c, p := b.cellAt(e), &b.press
	if !byMouse(e) || p.hovering && p.at == c {
		return
	}
	p.at, p.hovering = c, true
	// The button may have been released where the page could not see it.
	if p.dragging = p.dragging && e.Get("buttons").Int()&1 != 0; p.dragging {
		b.report(scene.Dragged, c, scene.Mouse)
	} else {
		b.report(scene.Pointed, c, scene.Mouse)
	}
}

func (b *Board) onUp(app.Event) {
	p := &b.press
	dropped := p.dragging && p.from != p.at
	if p.dragging = false; dropped {
		p.acted = true
		b.report(scene.Dropped, p.at, scene.Mouse)
	}
}

func (b *Board) onLeave(app.Event) {
	if b.press.hovering {
		b.press.hovering, b.press.dragging = false, false
		b.report(scene.Left, b.press.at, scene.Mouse)
	}
}

func (b *Board) onClick(e app.Event) {
	switch {
	case b.press.acted:
		b.press.acted = false
	case e.Get("isTrusted").Bool() && e.Get("detail").Int() == 0: // a screen reader's click has no place
		b.report(scene.Picked, b.Cursor, scene.Keys)
	default:
		b.report(scene.Picked, b.cellAt(e), b.press.device)
	}
}

func (b *Board) onKey(e app.Event) {
	key := e.Get("key").String()
	step, moves := widget.Arrows[key]
	if !moves {
		step, moves = jumps[key]
	}
	switch {
	case browser.Modified(e), step.Col != 0 && b.Steps && !b.Scene.Cursor.OK:
	case moves:
		e.PreventDefault()
		b.report(scene.Pointed, b.clamp(b.Cursor.Row+step.Row, b.Cursor.Col+step.Col), scene.Keys)
	case key == "Enter" || key == " ":
		e.PreventDefault()
		b.report(scene.Picked, b.Cursor, scene.Keys)
	}
}
