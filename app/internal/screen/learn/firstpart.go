package learn

import (
	"math/bits"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// showFirstPart adds the colours and values to the board, for a step of the lesson's first part or for its final step.
func showFirstPart(s session.State, v *ui.View, o outcome) {
	step, pieces, a := stepOf(s.Doc), s.Game.Regions(), s.Analysis
	if step.showsValues {
		var valued []engine.Piece
		if wall := v.Scene.Preview; a != nil && wall.OK {
			sum := a.Explanation.Sum(wall.Value.Cell)
			valued = slices.Concat(sum.Parts, sum.Others)
		} else if a != nil && s.Doc.Ply > 0 {
			valued = a.Explanation.Pieces
		}
		pieces, v.Scene.PieceBadges, v.Scene.PlainWalls = ui.Rects(valued), ui.Badges(valued), true
	}
	if step.tinted && (len(pieces) > 1 || o.wrong || step.showsValues) {
		v.Scene.Tint(pieces...)
	}
	if step.Goal == NameValue && a != nil {
		for c, after := range a.Explanation.Afters(s.Doc.Board) {
			v.Scene.Numbers = append(v.Scene.Numbers, scene.Number{Cell: c, Value: after})
		}
		v.Preview(s, s.Game.Wall, s.Pointed(), s.Doc.Selected)
		if v.PreviewPieces(s.Game) && !o.done && !o.wrong {
			v.Status.Detail = T("A move here leaves a single cell, so this cell shows the value 1.")
			if len(v.Shapes) == 0 {
				v.Status.Detail = T("A move here leaves no white cell, so this cell shows the value 0.")
			}
		}
	}
	if o.wrong {
		v.Status.Note = showWrong(s, v, o)
	}
}

// showWrong marks on the board what is wrong with the learner's answer, and returns a sentence that explains it.
func showWrong(s session.State, v *ui.View, o outcome) messages.Message {
	d, g, step := s.Doc, s.Game, stepOf(s.Doc)
	outline := func(cells ...solver.Cell) {
		for _, c := range cells {
			v.Scene.Outlined = append(v.Scene.Outlined, grid.Spanning(c, c))
		}
	}
	switch step.Goal {
	case CoverTwoMarks:
		covered, others := coveredMarks(d.Board, g.Walls[len(step.given)])
		outline(others...)
		if len(covered) == 0 {
			return T("Your wall didn’t reach any ×. Look for a cell that has two ×s in its row or column, with no wall in between.")
		}
		return T("Your wall covered only one ×, and didn’t reach the outlined ones. Remember that it stops at another wall.")
	case FourPieces:
		return Plural("That made only 1 piece. Try a cell that is not on the edge of the board.",
			"That made only {1} pieces. Try a cell that is not on the edge of the board.", len(g.Regions()))
	case NameValue:
		for _, n := range v.Scene.Numbers {
			if n.Value == d.ChosenValue.Value {
				outline(n.Cell)
			}
		}
		if len(v.Scene.Outlined) == 0 {
			v.Scene.Outlined = []solver.Rect{d.Board.Bounds()}
			return T("No cell shows that number, but a smaller number is missing too.")
		}
		v.Scene.Lit = v.Scene.Outlined
		return T("That number is on the board, where it is highlighted. Look for the smallest number that no cell shows.")
	case NameXOR:
		// Find the smallest of 1, 2 and 4 that the learner has not cancelled, and outline the pieces that hold it.
		part := 1 << bits.TrailingZeros(uint(d.ChosenValue.Value^s.Values()[d.Ply]))
		for _, piece := range v.Scene.PieceBadges {
			if piece.Value&part != 0 {
				v.Scene.Outlined = append(v.Scene.Outlined, piece.Rect)
			}
		}
		return T("Remember that 3 is 1\u00a0+\u00a02. So both outlined pieces contain a {1}, and you can cross out that pair.", part)
	}
	v.Scene.Wrong = doc.Some(d.Moves[o.mistake.Value])
	switch {
	case d.Ply == o.mistake.Value+1:
		return T("The outlined move lets the computer win. Watch how it replies.")
	case step.showsValues:
		return T("The outlined move left the value {1} instead of 0. That let the computer leave 0 for you.", s.Values()[o.mistake.Value+1])
	case g.Over:
		return T("The outlined move left a cell for the computer, so it moved last and won.")
	}
	return T("The computer answered your outlined move like this. Now it can move last, wherever you play.")
}
