package learn

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func read(g doc.Game) shape.Reading { return shape.Read(g.Board(), g.Regions()) }

// showReading shows a step of the second part, whose pieces are read as in a puzzle.
func showReading(s session.State, v *session.View, o outcome) {
	d, step := s.Doc, stepOf(s.Doc)
	switch {
	case step.Goal == LeaveShape && d.Ply > 0:
		v.ShowPieces(read(s.Game), false)
		if piece, ok := step.Wanted(s.Game); ok {
			v.Scene.Outlined = []solver.Rect{piece}
		} else {
			v.Status.Note, v.Status.Shapes = T(
				"None of these pieces has that shape. Look under the board before you play."), pictures(step)
		}
	case step.Goal == NameXOR:
		v.ShowPieces(read(s.Game), o.done || o.wrong)
		if o.wrong {
			v.Status.Note = T("Their values are under the board now. Cross out the 0 and the pair, and choose again.")
		}
	case o.wrong:
		left := read(d.At(o.mistake + 1).Game())
		v.Scene.Wrong = doc.Some(d.Moves[o.mistake])
		why := unreadable(step, left)
		if why.IsZero() && step.Help != Pieces { // the pieces stay in the order that the preview had
			v.ShowReading(left)
		} else {
			v.ShowPieces(left, why.IsZero())
		}
		v.Status.Note = T("The outlined move loses. After it, {1}.", why)
		if why.IsZero() {
			v.Status.Note = T(
				"The outlined move loses. It leaves {1}: cross out what cancels, and something is left over.",
				messages.Idea(left))
		}
	case o.done: // the words are about the first move, so the view goes back to it
		first := d.At(1).Game()
		v.Scene = scene.Of(first)
		v.ShowReading(read(first))
	default:
		showSearch(s, v, step)
	}
	v.Scene.PlainWalls = step.Goal == NameXOR
}

// showSearch shows what the previewed move would leave, with as much help as the step gives.
func showSearch(s session.State, v *session.View, step Step) {
	v.Status.Shapes = pictures(step)
	if s.Doc.Ply > 0 {
		v.Status.Detail = T(
			"Good. After the reply, search again: find a move after which all the pieces cancel, or none is left.")
	}
	if !v.Scene.Preview.OK || step.Help == Pieces {
		v.PreviewPieces(s.Game)
		return
	}
	left := shape.After(s.Game.Position, v.Scene.Preview.Value.Cell)
	if why := unreadable(step, left); !why.IsZero() {
		v.PreviewPieces(s.Game)
		v.Status.Detail = T("Here {1}. Go on to the next cell.", why)
		return
	}
	v.ShowReading(left)
	v.LeavesShapes = messages.Idea(left)
	switch value, _ := left.Value(); {
	case step.Help == Values:
		v.Status.Detail = msgCrossOutHere
	case value == 0:
		v.Status.Detail = T("Here {1}. That is 0, so play here.", messages.Reason(left))
	default:
		v.Status.Detail = T("Here {1}. Go on to the next cell.", messages.Reason(left))
	}
}

// unreadable says why the step's learner cannot add up the pieces, if so.
func unreadable(step Step, r shape.Reading) messages.Message {
	switch {
	case r.Load() <= step.Difficulty.KnownCells():
		return messages.Message{}
	case step.Difficulty.KnownCells() == 0:
		return T("a piece is not a line and has no twin")
	}
	return T("a piece has over three empty cells, and is no line or twin")
}

// pictures returns the shapes that the step's task speaks of.
func pictures(step Step) (shapes []session.Shape) {
	for _, e := range step.Shapes() {
		value := doc.Maybe[int]{Value: e.Value, OK: step.Goal != LeaveShape}
		shapes = append(shapes, session.Shape{Picture: e.Picture, Value: value})
	}
	return shapes
}
