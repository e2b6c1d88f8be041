package ui

import (
	"errors"
	"math"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// pointer is where the user is on the board. None of it is saved or undone.
//
// Only a mouse hovers and drags. A finger acts on the click, which the browser
// withholds after a swipe or a pinch.
type pointer struct {
	hover     state.Maybe[solver.Cell]
	listed    state.Maybe[solver.Cell] // the winning move pointed at in its list
	cursor    solver.Cell
	byKeys    bool // the cursor is in use, and so is shown
	drag      *drag
	skipClick bool // the press or the drag has acted already
}

type drag struct {
	from, to solver.Cell
	marking  bool
}

func (p *page) clamp(c solver.Cell) solver.Cell {
	b := p.doc().Board
	return solver.Cell{Row: min(max(c.Row, 0), b.Height()-1), Col: min(max(c.Col, 0), b.Width()-1)}
}

func (p *page) cursor() solver.Cell { return p.clamp(p.pointer.cursor) }

// pointedCell returns the cell under the mouse or the keyboard's cursor.
func (p *page) pointedCell() state.Maybe[solver.Cell] {
	if hover := p.pointer.hover; hover.OK || !p.pointer.byKeys {
		hover.OK = hover.OK && p.doc().Board.Bounds().Contains(hover.Value)
		return hover
	}
	return state.Some(p.cursor())
}

// cellAt returns the cell nearest to a pointer event.
func (p *page) cellAt(e app.Event) solver.Cell {
	b := p.doc().Board
	x, y := browser.PointIn("board", e)
	return p.clamp(solver.Cell{Row: int(math.Floor(y * float64(b.Height()))), Col: int(math.Floor(x * float64(b.Width())))})
}

func byMouse(e app.Event) bool { return e.Get("pointerType").String() == "mouse" }

func (p *page) onPointerDown(e app.Event) {
	c, mode := p.cellAt(e), p.doc().Mode
	p.pointer.cursor, p.pointer.byKeys, p.pointer.skipClick = c, false, false
	if !byMouse(e) || e.Get("button").Int() != 0 || mode != state.Edit && mode != state.Explain {
		return
	}
	p.pointer.drag = &drag{from: c, to: c, marking: !p.doc().Board.Marked(c)}
	browser.Capture("board", e)
	if mode == state.Edit {
		p.pointer.skipClick = true
		p.pick(c)
	}
}

func (p *page) onPointerMove(ctx app.Context, e app.Event) {
	defer ctx.PreventUpdate()
	c := p.cellAt(e)
	if !byMouse(e) || p.pointer.hover == state.Some(c) {
		return
	}
	p.after(func() {
		p.pointer.hover = state.Some(c)
		if e.Get("buttons").Int()&1 == 0 { // released where the page could not see it
			p.pointer.drag = nil
		}
		if d, drag := p.doc(), p.pointer.drag; drag != nil {
			if d.Mode == state.Edit {
				p.holdForAnswer()
				p.session.Amend(d.WithBoard(state.Painted(d.Board, drag.to, c, drag.marking)))
			}
			drag.to = c
		}
	})
}

func (p *page) onPointerUp(ctx app.Context, _ app.Event) {
	defer ctx.PreventUpdate()
	drag := p.pointer.drag
	p.pointer.drag = nil
	if drag != nil && p.doc().Mode == state.Explain && drag.from != drag.to {
		p.pointer.skipClick, p.pointer.hover = true, state.Maybe[solver.Cell]{}
		p.after(func() { p.stepInto(state.Spanning(drag.from, drag.to)) })
	}
}

func (p *page) onBoardClick(ctx app.Context, e app.Event) {
	defer ctx.PreventUpdate()
	if p.pointer.skipClick {
		p.pointer.skipClick = false
		return
	}
	c := p.cellAt(e)
	if e.Get("isTrusted").Bool() && e.Get("detail").Int() == 0 { // a screen reader's click has no place
		c = p.cursor()
	}
	p.after(func() { p.pick(c) })
}

// pick does what a click on c means in the current mode.
func (p *page) pick(c solver.Cell) {
	var err error
	switch d := p.doc(); d.Mode {
	case state.Edit:
		p.holdForAnswer()
		p.session.Do(d.WithBoard(d.Board.WithMark(c, !d.Board.Marked(c))))
	case state.Explain:
		if _, err = p.session.Cut(c); err == nil {
			d.Selected = state.Some(c)
			p.session.Amend(d)
		}
	default:
		err = p.session.Move(c)
	}
	if err != nil {
		p.notify(refusal(err))
		return
	}
	p.clearNotice()
	if e := p.explanation(); e != nil {
		p.announce(p.meaning(c, e.Sum(c).After))
	} else {
		p.announce(p.describe(c))
	}
}

func refusal(err error) messages.Message {
	for cause, message := range map[error]messages.Message{
		solver.ErrMarked: messages.IsMarked, solver.ErrWall: messages.IsWall, state.ErrOver: messages.IsOver,
		state.ErrRivalsTurn: messages.IsNotYours, state.ErrRefuted: messages.IsRefuted,
	} {
		if errors.Is(err, cause) {
			return message
		}
	}
	return messages.IsOutside
}
