package ui

import (
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// scene decides what the board shows.
func (p *page) scene() *drawing {
	doc, moves := p.doc(), p.session.Game().Cuts
	focus := doc.Focus()
	if !focus.Empty() { // a rectangle studied alone has no walls yet
		moves = nil
	}
	d := newDrawing(doc.Board, moves, p.cellSize())
	d.Growth = p.game.growth
	if !focus.Empty() {
		d.Layers[dimLayer], d.Layers[outlineLayer] = rects(doc.Board.Bounds(), focus), rects(focus)
	}
	if cut, ok := p.previewedCut(); ok {
		d.Layers[previewLayer] = cuts(cut)
	}
	if doc.Mode == state.Explain {
		p.drawExplanation(d)
	}
	if area, ok := p.puzzleHint(); ok {
		d.Layers[litLayer], d.Layers[outlineLayer] = rects(area), rects(area)
	}
	if mistake := p.session.Puzzle().Mistake; doc.Mode == state.Puzzle && mistake.OK {
		d.Layers[outlineLayer] = shapes(insetShape, doc.Moves[mistake.Value])
	}
	if drag := p.pointer.drag; drag != nil && doc.Mode == state.Explain && drag.from != drag.to {
		d.Layers[outlineLayer] = rects(state.Spanning(drag.from, drag.to))
	}

	star := starShape
	if d.Numbers != nil {
		star = smallStarShape
	}
	d.Layers[starLayer] = shapes(star, p.shownWins()...)
	if hover := p.pointer.hover; hover.OK && doc.Mode == state.Edit {
		d.Layers[hoverLayer] = shapes(squareShape, hover.Value)
	}
	if p.pointer.byKeys {
		d.Layers[cursorLayer] = shapes(insetShape, p.cursor())
	}
	return d
}

// previewedCut returns the move whose walls are shown ahead: the one pointed at
// in a list or on the board, or else the one selected in Explain.
func (p *page) previewedCut() (state.Cut, bool) {
	doc := p.doc()
	candidates := []state.Maybe[solver.Cell]{p.listedWin()}
	if drag := p.pointer.drag; drag != nil && drag.from != drag.to {
		return state.Cut{}, false
	}
	if doc.Mode != state.Edit {
		candidates = append(candidates, p.pointedCell())
	}
	if doc.Mode == state.Explain {
		candidates = append(candidates, doc.Selected)
	}
	for _, c := range candidates {
		if c.OK {
			if cut, err := p.session.Cut(c.Value); err == nil {
				return cut, true
			}
		}
	}
	return state.Cut{}, false
}

// shownWins returns the winning moves that are starred and listed.
func (p *page) shownWins() []solver.Cell {
	v, _ := p.session.Verdict()
	switch doc := p.doc(); {
	case !doc.Focus().Empty():
		return nil
	case !p.session.AnswerHidden():
		return v.Winning
	case doc.Mode == state.Play && p.game.hints > 0:
		return v.Winning[:min(len(v.Winning), 1)]
	}
	return nil
}

func (p *page) drawExplanation(d *drawing) {
	doc, e := p.doc(), p.explanation()
	if e == nil {
		return
	}
	regions := e.Regions
	if cut, ok := p.previewedCut(); ok {
		sum := e.Sum(cut.Cell)
		var pieces []badge
		for _, piece := range sum.Pieces {
			pieces = append(pieces, badge{piece.Rect, piece.Value})
		}
		d.showPieces(pieces)
		d.Layers[choiceLayer], regions = shapes(insetShape, cut.Cell), sum.Others
	} else if len(regions) == 1 { // its value is the position's, which the panel gives
		regions = nil
	}
	if numbered := doc.Numbers && d.CellSize >= readableCell; numbered {
		d.Badges = nil // they would hide numbers, and the panel lists them
		for _, r := range e.Regions {
			others := e.Value() ^ r.Value
			for c := range doc.Board.Unmarked(r.Rect) {
				d.writeNumber(c, others^e.Leaves(c))
			}
		}
	} else if d.CellSize >= readableCell || len(regions) <= listedRegions {
		for _, r := range regions {
			d.Badges = append(d.Badges, badge{r.Rect, r.Value})
		}
	}
	lit := p.litCells()
	d.Layers[litLayer] = shapes(squareShape, lit...)
	d.Layers[outlineLayer] += shapes(squareShape, lit...)
}
