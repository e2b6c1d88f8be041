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

// Panel implements [ui.Screen].
func (m *Screen) Panel(s session.State) ui.Panel {
	return Panel{Step: s.Doc.LessonStep, Done: m.keeper.Done}
}

func (m *Screen) View(s session.State) session.View {
	d, step, o := s.Doc, stepOf(s.Doc), m.outcome(s)
	place := slices.Index(order, nearestStep(d.LessonStep))
	v := session.View{Scene: scene.Of(s.Game), Actions: actions(s, o), Status: session.Status{
		Label: T("Step {1} of {2}", place+1, len(order)), Headline: step.Title, Detail: step.Task,
		Done: (float64(place) + 0.25 + 0.75*float64(ui.BoolToInt(o.done))) / float64(len(order)),
	}}
	if d.Ply == len(step.Given) && !d.ChosenValue.OK {
		v.History.Fragment = StepAddress(d.LessonStep)
	}
	if !s.Framed {
		v.Caption = m.keeper.WhyNotSaved
	}
	m.turns.Show(s, m, &v)
	if o.done {
		v.Status.Headline, v.Status.Detail, v.Status.Mood = T("✓ {1}", step.Title), step.Shown, session.Won
	}
	if step.Help != 0 {
		showReading(s, &v, o)
	} else {
		m.showPieces(s, &v, o)
		if o.wrong {
			v.Status.Note = m.showWrong(s, &v, o)
		}
	}
	if o.wrong && step.Choices == nil { // a question stays on screen, as the next answer needs no Try again
		v.Status.Headline, v.Status.Detail, v.Status.Mood = T("Not this time"), messages.Message{}, session.Lost
	}
	return v
}

func actions(s session.State, o outcome) (row []session.Action) {
	d, step := s.Doc, stepOf(s.Doc)
	next := session.Action{Control: NextStep, Label: T("Skip")}
	if following(d.LessonStep) == d.LessonStep {
		next = session.Action{Control: ToDaily, Label: messages.Daily, Primary: o.done}
	} else if o.done {
		next = session.Action{Control: NextStep, Label: T("Next step"), Primary: true}
	}
	untouched := d.Ply == len(step.Given) && !o.done
	row = []session.Action{{Control: TryAgain, Label: T("Try again"), Disabled: untouched, Primary: o.wrong}, next}
	if d.LessonStep == LastRule && o.done {
		row[0] = session.Action{Control: ToSecondPart, Label: T("Skip to puzzles")}
	}
	if next.Control == ToDaily && s.Framed {
		row = row[:1]
	}
	if step.Choices != nil && !o.done {
		row = nil
		for _, n := range step.Choices {
			row = append(row, session.Action{Control: Answer, N: n, Label: messages.Plain.With(n), Numbered: true})
		}
	}
	if step.Help != 0 {
		row = slices.Insert(row, 0, session.Action{Control: session.Book, Label: messages.Shapes})
	}
	return row
}

// showPieces tints and numbers what the step has come to by now.
func (*Screen) showPieces(s session.State, v *session.View, o outcome) {
	var valued []engine.Piece
	step, pieces, a := stepOf(s.Doc), s.Game.Regions(), s.Analysis
	if cut := v.Scene.Preview; cut.OK && step.Values && a != nil {
		sum := a.Explanation.Sum(cut.Value.Cell)
		valued = slices.Concat(sum.Parts, sum.Others)
	} else if step.Values && a != nil && s.Doc.Ply > 0 {
		valued = a.Explanation.Pieces
	}
	if step.Values {
		pieces, v.Scene.PieceBadges, v.Scene.PlainWalls = session.Rects(valued), session.Badges(valued), true
	}
	if step.Tints && (len(pieces) > 1 || o.wrong || step.Values) {
		v.Scene.Tint(pieces...)
	}
	if step.Goal == NameValue && a != nil {
		for c, after := range a.Explanation.Afters(s.Doc.Board) {
			v.Scene.Numbers = append(v.Scene.Numbers, scene.Number{Cell: c, Value: after})
		}
		v.Preview(s, s.Game.Cut, s.Pointed(), s.Doc.Selected)
		v.PreviewPieces(s.Game)
	}
}

// showWrong shows on the board what is wrong with the answer, and returns that in words.
func (*Screen) showWrong(s session.State, v *session.View, o outcome) messages.Message {
	d, g, step := s.Doc, s.Game, stepOf(s.Doc)
	outline := func(cells ...solver.Cell) {
		for _, c := range cells {
			v.Scene.Outlined = append(v.Scene.Outlined, grid.Spanning(c, c))
		}
	}
	switch step.Goal {
	case BuryTwo:
		buried, others := Buried(d.Board, g.Cuts[len(step.Given)])
		outline(others...)
		return []messages.Message{T("Your wall reached none of the outlined marks."),
			T("Your wall covered one mark. It didn’t reach the outlined ones.")}[len(buried)]
	case FourPieces:
		return Plural("That made only 1 piece: nothing lies beyond the edge.",
			"That made only {1} pieces: nothing lies beyond the edge.", len(g.Regions()))
	case NameValue:
		for _, n := range v.Scene.Numbers {
			if n.Value == d.ChosenValue.Value {
				outline(n.Cell)
			}
		}
		if len(v.Scene.Outlined) == 0 {
			v.Scene.Outlined = []solver.Rect{d.Board.Bounds()}
			return T("No cell shows that number, but a smaller one is missing too.")
		}
		v.Scene.Lit = v.Scene.Outlined
		return T("The lit cells show that number. Look for the first one that no cell shows.")
	case NameXOR:
		part := 1 << bits.TrailingZeros(uint(d.ChosenValue.Value^s.Values()[d.Ply]))
		for _, piece := range v.Scene.PieceBadges {
			if piece.Value&part != 0 {
				v.Scene.Outlined = append(v.Scene.Outlined, piece.Rect)
			}
		}
		return T("The outlined pieces each hold a {1}, and those two cancel.", part)
	}
	v.Scene.Wrong = doc.Some(d.Moves[o.mistake])
	switch {
	case d.Ply == o.mistake+1:
		return T("After the outlined move, the opponent has the winning side. Watch the reply.")
	case step.Values:
		return T("The outlined move left {1}, not 0, so the opponent could leave you 0.", s.Values()[o.mistake+1])
	case g.Over:
		return T("The outlined move let the opponent make the last one.")
	}
	return T("The outlined move let the opponent reply like this, and now every move of yours loses.")
}
