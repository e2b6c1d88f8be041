package learn

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

func piecesOf(g doc.Game) shape.Reading { return shape.Read(g.Board(), g.Regions()) }

// showSecondPart shows a step of the second part, which draws the pieces under the board as a puzzle does.
func showSecondPart(s session.State, v *ui.View, o outcome) {
	d, step := s.Doc, stepOf(s.Doc)
	switch {
	case step.Goal == LeaveShape && d.Ply > 0:
		v.ShowPieces(piecesOf(s.Game), false)
		if piece, ok := step.wantedPiece(s.Game); ok {
			v.Scene.Outlined = []solver.Rect{piece}
		} else {
			v.Status.Note, v.Status.Shapes = T("None of these pieces has that shape. Look under the board before you play."), pictures(step)
		}
	case step.Goal == NameXOR:
		v.ShowPieces(piecesOf(s.Game), o.done || o.wrong)
		if o.wrong {
			v.Status.Note = T("Their values are under the board now. Cross out the 0 and the pair, and choose again.")
		}
	case o.wrong:
		showMistake(d, v, o.mistake.Value)
	case o.done: // the takeaway is about the learner's first move, so the board goes back to that
		first := d.At(1).Game()
		v.Scene = scene.Of(first)
		v.ShowReading(piecesOf(first))
	default:
		showSearch(s, v, step)
	}
	v.Scene.PlainWalls = step.Goal == NameXOR
}

// showMistake outlines the move at a ply, and shows the pieces that make it a losing one.
func showMistake(d doc.Doc, v *ui.View, ply int) {
	step, left := stepOf(d), piecesOf(d.At(ply+1).Game())
	v.Scene.Wrong = doc.Some(d.Moves[ply])
	if why := whyTooHard(step, left); !why.IsZero() {
		v.ShowPieces(left, false)
		v.Status.Note = T("The outlined move loses. After it, {1}.", why)
		return
	}
	if step.Help == showPieces { // either way, the pieces stay in the order that the preview had them in
		v.ShowPieces(left, true)
	} else {
		v.ShowReading(left)
	}
	v.Status.Note = T("The outlined move loses. It leaves {1}: cross out what cancels, and something is left over.", messages.Idea(left))
}

// showSearch shows what the previewed move would leave, with as much help as the step gives.
func showSearch(s session.State, v *ui.View, step Step) {
	v.Status.Shapes = pictures(step)
	if s.Doc.Ply > 0 {
		v.Status.Detail = T("Good. After the reply, search again: find a move after which all the pieces cancel, or none is left.")
	}
	if !v.Scene.Preview.OK || step.Help == showPieces {
		v.PreviewPieces(s.Game)
		return
	}
	left := shape.After(s.Game.Position, v.Scene.Preview.Value.Cell)
	if why := whyTooHard(step, left); !why.IsZero() {
		v.PreviewPieces(s.Game)
		v.Status.Detail = T("Here {1}. Go on to the next cell.", why)
		return
	}
	v.ShowReading(left)
	v.LeavesShapes = messages.Idea(left)
	switch value, _ := left.Value(); {
	case step.Help == showValues:
		v.Status.Detail = T("These pieces are small enough. Cross out twins, 0s and pairs of equal values. Play here only if nothing is left over.")
	case value == 0:
		v.Status.Detail = T("Here {1}. That is 0, so play here.", messages.Reason(left))
	default:
		v.Status.Detail = T("Here {1}. Go on to the next cell.", messages.Reason(left))
	}
}

// whyTooHard says why the lesson has not yet taught enough to add up the pieces. It returns the zero Message if it has.
func whyTooHard(step Step, r shape.Reading) messages.Message {
	switch {
	case r.Load() <= step.difficulty.KnownCells():
		return messages.Message{}
	case step.difficulty.KnownCells() == 0:
		return T("a piece is not a line and has no twin")
	}
	return T("a piece has over three empty cells, and is no line or twin")
}

// pictures returns the shapes that the step's task speaks of.
func pictures(step Step) (shapes []ui.Shape) {
	for _, e := range step.shapes() {
		value := doc.Maybe[int]{Value: e.Value, OK: step.Goal != LeaveShape}
		shapes = append(shapes, ui.Shape{Picture: e.Picture, Value: value})
	}
	return shapes
}
