package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/book"
	"wallgame/solver"
)

// A hint is what one press of Hint shows.
type hint struct {
	words  messages.Message
	shapes []session.Shape
	area   solver.Rect // to light, unless it is empty
}

// hints returns a position's hints, in order. For a winning move that a person can read, they go from
// its idea to its shapes to a few cells. If there is none, they only narrow down where to look.
func hints(g doc.Game, winning []solver.Cell) (all []hint) {
	if len(winning) == 0 {
		return nil
	}
	goal, left, readable := easiest(g, winning)
	narrowing := areas(g, winning, goal)
	var shapes []session.Shape
	if readable {
		all = append(all, hint{words: T("Leave {1}.", messages.Idea(left)), shapes: pictureOf(left)})
		for _, piece := range left.Pieces() {
			shapes = append(shapes, session.Shape{Picture: piece.Shape.Board()})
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

// pictureOf draws the kinds of piece in a reading. It tells the value of a shape, but not the shape.
func pictureOf(r shape.Reading) (shapes []session.Shape) {
	for piece, s := range session.Paired(r) {
		told := session.Shape{Value: s.Value, Paired: s.Paired}
		if piece.Shape.IsStraight() {
			told = session.Shape{Picture: book.Line.Picture, Paired: s.Paired}
		}
		shapes = append(shapes, told)
	}
	return shapes
}

// easiest is [shape.Easiest], but returns the first winning move if none can be read.
func easiest(g doc.Game, winning []solver.Cell) (move solver.Cell, left shape.Reading, readable bool) {
	if session.CanRead(g.Board()) {
		move, left, readable = shape.Easiest(g.Position, winning...)
	}
	if !readable {
		move = winning[0]
	}
	return move, left, readable
}

// show adds the hint to a view, and returns its words.
func (h hint) show(v *session.View) messages.Message {
	if !h.area.Empty() {
		v.Scene.Lit, v.Scene.Outlined, v.Scene.KeepInView = []solver.Rect{h.area}, []solver.Rect{h.area}, h.area
	}
	v.Status.Shapes = h.shapes
	return h.words
}
