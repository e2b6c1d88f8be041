package puzzle

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// A hint is what one press of Hint shows.
type hint struct {
	words  messages.Message
	shapes []ui.Shape
	deeper details
	area   solver.Rect // the part of the board to light up, if any
}

// A hinter gives the hints for the position on screen.
type hinter struct {
	session  *session.Session
	recorder *recorder
	hints    []hint
	madeFrom *engine.Analysis // the analysis that those hints belong to
}

// all returns the position's hints, or none until the worker has solved it.
// They are cached, because on a large board it would be too slow to make them at every redraw.
func (h *hinter) all(s session.State) []hint {
	if s.Analysis != h.madeFrom {
		h.hints, h.madeFrom = makeHints(s.Game, s.Verdict().Value.Winning), s.Analysis
	}
	return h.hints
}

// canGive reports whether there is another hint to give. The user may ask for the first hint before the worker has
// solved the position. That hint then appears when the answer arrives.
func (h *hinter) canGive(s session.State, o outcome) bool {
	if o.noMove || o.opponentsTurn || o.solved || s.Doc.GaveUp {
		return false
	}
	return s.Doc.Hints < len(h.all(s)) || s.Analysis == nil && s.Doc.Hints == 0
}

func (h *hinter) give() {
	s := h.session.State()
	if d := s.Doc; h.canGive(s, judge(s)) {
		d.Hints++
		h.session.SetDisplay(d)
		h.recorder.record(func(a *progress.Attempt) { a.AddHints(d.Ply, d.Hints) })
	}
}

// givenIn returns how many hints the user had taken in d's position, which is the one just before the wrong move in s.
func (h *hinter) givenIn(s session.State, d doc.Doc) (hints int) {
	before := s.Previous.Value.Doc
	if s.Previous.OK && progress.Key(before) == progress.Key(d) && positionKey(before) == positionKey(d) {
		hints = before.Hints
	}
	return max(hints, h.recorder.recordOf(d).Current().HintsAt(d.Ply)) // the record also has hints from an earlier visit
}

// makeHints returns a position's hints, in order. If some winning move is simple enough to work out by eye, the first
// hint names the pieces that it leaves, the second draws them, and the last highlights a few cells to choose from.
// Otherwise the hints only highlight smaller and smaller areas of the board.
func makeHints(g doc.Game, winning []solver.Cell) (all []hint) {
	if len(winning) == 0 {
		return nil
	}
	goal, left, readable := easiest(g, winning)
	narrowing := areas(g, winning, goal)
	var last hint // the area hints copy this one, so that its pictures stay on screen
	if readable {
		all = hintsAbout(left)
		last = all[len(all)-1]
		narrowing = narrowing[max(len(narrowing)-1, 0):] // only the smallest area
	}
	for _, area := range narrowing {
		last.words, last.area = T("Look here: {1}.", messages.RectName(area)), area
		all = append(all, last)
	}
	return all
}

// hintsAbout returns the hints that tell which pieces a winning move leaves.
func hintsAbout(left shape.Reading) []hint {
	if len(left.Pieces()) == 0 {
		return []hint{{words: T("Look for a move whose wall covers every white cell that is left.")}}
	}
	named := hint{words: T("A wall cuts the board into pieces. Look for a move that leaves {1}.", messages.Pieces(left))}
	named.deeper.numbers = sayNumbers(left)
	drawn := hint{words: T("Leave these pieces, turned any way:"), deeper: named.deeper}
	for _, piece := range left.Pieces() {
		value, known := piece.Shape.Value()
		picture := ui.Shape{Picture: piece.Shape.Board()}
		drawn.shapes = append(drawn.shapes, picture)
		picture.Value = doc.Maybe[int]{Value: value, OK: known}
		drawn.deeper.valued = append(drawn.deeper.valued, picture)
	}
	return []hint{named, drawn}
}

// easiest returns the winning move whose reason is easiest to see, with the pieces that it leaves.
// If a person could not see the reason for any, it returns the first winning move and false.
func easiest(g doc.Game, winning []solver.Cell) (move solver.Cell, left shape.Reading, readable bool) {
	if ui.CanRead(g.Board()) {
		move, left, readable = shape.Easiest(g.Position, winning...)
	}
	if !readable {
		move = winning[0]
	}
	return move, left, readable
}

func (h hint) show(v *ui.View) details {
	if !h.area.Empty() {
		v.Scene.Lit, v.Scene.Outlined, v.Scene.KeepInView = []solver.Rect{h.area}, []solver.Rect{h.area}, h.area
	}
	v.Status.Detail, v.Status.Shapes = h.words, h.shapes
	return h.deeper
}

// areas returns ever smaller areas around goal, which is a winning move. Each holds about half the moves
// of the one before, including at least one that loses, so that the user still has a choice to make.
func areas(g doc.Game, winning []solver.Cell, goal solver.Cell) (all []solver.Rect) {
	moves := g.Moves()
	losing := slices.DeleteFunc(slices.Clone(moves), func(c solver.Cell) bool { return slices.Contains(winning, c) })
	for {
		var best []solver.Cell
		for _, half := range halves(grid.Around(moves), goal) {
			kept := slices.DeleteFunc(slices.Clone(moves), func(c solver.Cell) bool { return !half.Contains(c) })
			imbalance := func(cells []solver.Cell) int { return max(2*len(cells)-len(moves), len(moves)-2*len(cells)) }
			if slices.ContainsFunc(losing, half.Contains) && imbalance(kept) < imbalance(best) {
				best = kept
			}
		}
		if best == nil {
			return all
		}
		area := grid.Around(best)
		moves, all = best, append(all, area)
		losing = slices.DeleteFunc(losing, func(c solver.Cell) bool { return !area.Contains(c) })
	}
}

// halves cuts r in two in several ways, and returns the parts that hold c. It tries only a few cuts along a long side.
func halves(r solver.Rect, c solver.Cell) (all []solver.Rect) {
	const cuts = 8
	for row := r.Top + 1; row < r.Bottom; row += 1 + (r.Bottom-r.Top-1)/cuts {
		above, below := r, r
		above.Bottom, below.Top = row, row
		all = append(all, above, below)
	}
	for col := r.Left + 1; col < r.Right; col += 1 + (r.Right-r.Left-1)/cuts {
		left, right := r, r
		left.Right, right.Left = col, col
		all = append(all, left, right)
	}
	return slices.DeleteFunc(all, func(half solver.Rect) bool { return !half.Contains(c) })
}
