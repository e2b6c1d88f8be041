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

// showSecondPart shows a step of the lesson's second part. These steps draw the pieces under the board, as the Puzzle
// screen does.
func showSecondPart(s session.State, v *ui.View, o outcome) {
	d, step := s.Doc, stepOf(s.Doc)
	switch {
	case step.Goal == LeaveShape && d.Ply > 0:
		v.ShowPieces(piecesOf(s.Game), false)
		if piece, ok := step.wantedPiece(s.Game); ok {
			v.Scene.Outlined = []solver.Rect{piece}
		} else {
			v.Status.Note, v.Status.Shapes = T("None of these pieces is the L. Check the small pictures before you build a wall."), pictures(step)
		}
	case step.Goal == NameXOR:
		v.ShowPieces(piecesOf(s.Game), o.done || o.wrong)
		if o.wrong {
			v.Status.Note = T("Here are their values. Cross out the 0 and the two that are equal, and choose again.")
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

// showMistake outlines the move at index ply, and explains why it loses by showing the pieces that it left.
func showMistake(d doc.Doc, v *ui.View, ply int) {
	step, left := stepOf(d), piecesOf(d.At(ply+1).Game())
	v.Scene.Wrong = doc.Some(d.Moves[ply])
	why := whyTooHard(step, left)
	if why.IsZero() && step.Help != showPieces {
		v.ShowReading(left)
	} else { // the pieces stay in the order that the preview had them in
		v.ShowPieces(left, why.IsZero())
	}
	if why.IsZero() {
		why = whatIsLeftOver(left)
	}
	v.Status.Note = messages.Paragraph(T("The outlined move loses."), why)
}

// showSearch shows what the previewed move would leave, with as much help as the step gives.
func showSearch(s session.State, v *ui.View, step Step) {
	if s.Doc.Ply == 0 {
		v.Status.Shapes = pictures(step)
	}
	if !v.Scene.Preview.OK || step.Help == showPieces {
		v.PreviewPieces(s.Game)
		return
	}
	left, tryNext := shape.After(s.Game.Position, v.Scene.Preview.Value.Cell), T("Try the next cell.")
	if why := whyTooHard(step, left); !why.IsZero() {
		v.PreviewPieces(s.Game)
		v.Status.Detail = messages.Paragraph(why, tryNext)
		return
	}
	v.ShowReading(left)
	v.LeavesShapes = messages.Pieces(left)
	switch value, _ := left.Value(); {
	case len(left.Pieces()) == 0:
		v.Status.Detail = T("This move covers all the white cells that are left, so play here.")
	case step.Help == showValues:
		v.Status.Detail = T("Cross out matching pieces, every 0, and every pair of equal values. Play here only if nothing is left over.")
	case value == 0:
		v.Status.Detail = T("Every piece has a partner, so play here.")
	default:
		v.Status.Detail = messages.Paragraph(whatIsLeftOver(left), tryNext)
	}
}

// whatIsLeftOver says why the pieces do not cancel. They must all be small enough to look up.
func whatIsLeftOver(r shape.Reading) messages.Message {
	if len(r.Others) == 0 {
		return T("One straight piece has no partner, so the computer would get the last move.")
	}
	value, _ := r.Value()
	return T("When you add up these pieces, the value {1} is left over.", value)
}

// whyTooHard returns a sentence if one of the pieces is of a kind that the lesson has not yet taught the learner to
// work out. Otherwise it returns the zero Message.
func whyTooHard(step Step, r shape.Reading) messages.Message {
	switch {
	case r.CellsToKnow() <= step.difficulty.KnownCells():
		return messages.Message{}
	case step.difficulty.KnownCells() == 0:
		return T("One of these pieces is not straight and has no partner.")
	}
	return T("One of these pieces has more than three white cells, is not straight and has no partner.")
}

// pictures returns the shapes that the step's task speaks of.
func pictures(step Step) (shapes []ui.Shape) {
	for _, e := range step.shapes() {
		value := doc.Maybe[int]{Value: e.Value, OK: step.Goal != LeaveShape}
		shapes = append(shapes, ui.Shape{Picture: e.Picture, Value: value})
	}
	return shapes
}
