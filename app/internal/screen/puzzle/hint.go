package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/book"
	"wallgame/solver"
)

// A hint is what one press of Hint shows.
type hint struct {
	words  messages.Message
	shapes []ui.Shape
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
// They are kept, because on a large board they are too slow to make for every drawing.
func (h *hinter) all(s session.State) []hint {
	if s.Analysis != h.madeFrom {
		h.hints, h.madeFrom = makeHints(s.Game, s.Verdict().Value.Winning), s.Analysis
	}
	return h.hints
}

// canGive reports whether there is another hint. The user may ask for the first one
// before the worker has solved the position, and it then shows as soon as it can.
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
		h.recorder.recordHints()
	}
}

// givenIn returns how many hints the user had in d's position, before the wrong move that s shows.
func (h *hinter) givenIn(s session.State, d doc.Doc) (hints int) {
	before := s.Previous.Value.Doc
	if s.Previous.OK && progress.Key(before) == progress.Key(d) && positionKey(before) == positionKey(d) {
		hints = before.Hints
	}
	return max(hints, h.recorder.recordOf(d).Current().HintsAt(d.Ply)) // the record also knows of an earlier visit
}

// makeHints returns a position's hints, in order. If a person could see why some move wins, they give its idea,
// then the pieces that it leaves, and then a few cells to choose from. Otherwise they only narrow down where to look.
func makeHints(g doc.Game, winning []solver.Cell) (all []hint) {
	if len(winning) == 0 {
		return nil
	}
	goal, left, readable := easiest(g, winning)
	narrowing := areas(g, winning, goal)
	var shapes []ui.Shape
	if readable {
		all = append(all, hint{words: T("Leave {1}.", messages.Idea(left)), shapes: pictureOf(left)})
		for _, piece := range left.Pieces() {
			shapes = append(shapes, ui.Shape{Picture: piece.Shape.Board()})
		}
		if len(shapes) > 0 {
			all = append(all, hint{words: T("Leave these shapes:"), shapes: shapes})
		}
		narrowing = narrowing[max(len(narrowing)-1, 0):]
	}
	for _, area := range narrowing {
		all = append(all, hint{T("Look in the lit area. {1}.", messages.RectName(area)), shapes, area})
	}
	return all
}

// pictureOf draws the idea of a move: the straight pieces that it leaves, and only the values of the others.
func pictureOf(r shape.Reading) (shapes []ui.Shape) {
	for piece, s := range ui.Paired(r) {
		told := ui.Shape{Value: s.Value, Paired: s.Paired}
		if piece.Shape.IsStraight() {
			told = ui.Shape{Picture: book.Line.Picture, Paired: s.Paired}
		}
		shapes = append(shapes, told)
	}
	return shapes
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

func (h hint) show(v *ui.View) {
	if !h.area.Empty() {
		v.Scene.Lit, v.Scene.Outlined, v.Scene.KeepInView = []solver.Rect{h.area}, []solver.Rect{h.area}, h.area
	}
	v.Status.Detail, v.Status.Shapes = h.words, h.shapes
}
