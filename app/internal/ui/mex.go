package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// studiedRegion returns the region of the selected cell, or else the first.
func (p *page) studiedRegion() (engine.Region, bool) {
	e := p.explanation()
	if e == nil || len(e.Regions) == 0 {
		return engine.Region{}, false
	}
	if c, ok := p.selection(); ok {
		return e.RegionOf(c)
	}
	return e.Regions[0], true
}

// scrollToGap brings the first gap into view when the strip shows another region.
func (p *page) scrollToGap() {
	if region, _ := p.studiedRegion(); region != p.stripOf {
		p.stripOf = region
		browser.RevealInList("mex", "[data-kind=gap]")
	}
}

// litCells returns the studied region's moves that reach the chosen number.
func (p *page) litCells() (cells []solver.Cell) {
	d := p.doc()
	if region, ok := p.studiedRegion(); ok && d.Reach.OK {
		e := p.explanation()
		for c := range d.Board.Unmarked(region.Rect) {
			if e.Leaves(c) == d.Reach.Value {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// mexStrip shows the values that a region's moves reach, and the first gap.
func (p *page) mexStrip() app.UI {
	d := p.doc()
	region, ok := p.studiedRegion()
	if !ok {
		return el("section", "mex").Hidden(true)
	}
	e := p.explanation()
	var items []chip
	for value, moves := range e.Reached(d.Board, region) {
		kind, label := "reached", messages.ReachedBy.With(moves, value)
		if value == region.Value {
			kind, label = "gap", messages.FirstGap.With(value)
		} else if moves == 0 {
			kind, label = "missed", messages.NotReached.With(value)
		}
		items = append(items, chip{Text: strconv.Itoa(value), Label: p.t(label), Kind: kind, Current: d.Reach == state.Some(value)})
	}
	var target messages.Message
	if len(e.Regions) > 1 {
		target = messages.MexTarget.With(e.Value() ^ region.Value)
	}
	return el("section", "mex",
		p.say("h2", "label", messages.MexOf.With(rectName(region.Rect))),
		p.list(&chips{ID: "mex", Label: p.t(messages.Reachable), Items: items}, func(value int) {
			d := p.doc()
			if d.Reach == state.Some(value) {
				d.Reach = state.Maybe[int]{}
			} else {
				d.Reach = state.Some(value)
			}
			p.session.Amend(d)
		}),
		p.say("p", "note", messages.MexIs.With(region.Value)),
		p.say("p", "note", target),
	).Hidden(false)
}
