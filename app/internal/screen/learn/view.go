package learn

import (
	"math/bits"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	step, o := stepOf(s.Doc), judge(s)
	v := ui.View{Scene: scene.Of(s.Game), Status: status(s.Doc, o), Actions: m.actions(s, o), Panel: m.stepList(k, s.Doc)}
	if step.Help != noHelp {
		v.Actions = slices.Insert(v.Actions, 0, k.BookAction())
	}
	if !s.Framed {
		v.Caption = m.session.Keeper.WhyNotSaved
	}
	m.turns.Show(s, &v)
	if step.Help != noHelp {
		showSecondPart(s, &v, o)
	} else {
		showFirstPart(s, &v, o)
	}
	if o.wrong && step.Choices == nil { // a question stays on screen, as the learner can choose again at once
		v.Status.Headline, v.Status.Detail, v.Status.Mood = T("Not this time"), messages.Message{}, ui.Lost
	}
	return v
}

// status gives the step's task, or once that is done, what it has taught.
func status(d doc.Doc, o outcome) ui.Status {
	step, place := stepOf(d), slices.Index(order, nearestStep(d.LessonStep))
	words := ui.Status{Label: T("Step {1} of {2}", place+1, len(order)), Headline: step.Title, Detail: step.Task}
	partDone := 0.25 // so that the progress bar moves as soon as a step opens
	if o.done {
		words.Headline, words.Detail, words.Mood, partDone = T("✓ {1}", step.Title), step.Takeaway, ui.Won, 1
	}
	words.Done = (float64(place) + partDone) / float64(len(order))
	return words
}

func (m *Screen) actions(s session.State, o outcome) (row []ui.Action) {
	d := s.Doc
	if choices := stepOf(d).Choices; choices != nil && !o.done {
		for _, n := range choices {
			row = append(row, ui.Action{ID: ui.NumberedID("answer", n), Label: messages.Plain.With(n), Do: func() { m.choose(n) }})
		}
		return row
	}
	first := ui.Action{
		ID: "try-again", Label: T("Try again"), Do: m.tryAgain, Disabled: movesMade(d) == 0 && !o.done, Primary: o.wrong,
	}
	if d.LessonStep == lastRule && o.done {
		first = ui.Action{ID: "to-second-part", Label: T("Skip to puzzles"), Do: func() { m.advanceTo(SecondPart) }}
	}
	next := ui.Action{ID: "next-step", Label: T("Skip"), Primary: o.done, Do: func() {
		m.advanceTo(stepAfter(m.session.Doc().LessonStep))
	}}
	switch {
	case d.LessonStep == lastStep && s.Framed: // a frame keeps to what its author put in it
		return []ui.Action{first}
	case d.LessonStep == lastStep:
		next.ID, next.Label, next.Do = "try-daily", messages.Daily, func() { m.session.Follow(doc.DailyAddress) }
	case o.done:
		next.Label = T("Next step")
	}
	return []ui.Action{first, next}
}

// stepList draws a link to every step, with a tick on those that are done.
func (m *Screen) stepList(k ui.Kit, d doc.Doc) app.UI {
	var steps []app.UI
	for place, n := range order {
		link := k.Link(StepAddress(n), T("{1}. {2}", place+1, Steps[n-1].Title)).Attr("id", ui.NumberedID("step", n)).
			Aria("current", n == d.LessonStep).DataSet("passed", m.session.Keeper.Done&stepBit(n) != 0)
		steps = append(steps, ui.El("li", "", link))
	}
	second, last := slices.Index(order, SecondPart), len(order)-1
	list := ui.El("nav", "lessons",
		k.Say("h2", "label", T("The rules, and why a move wins")), ui.El("ol", "", steps[:second]...),
		k.Say("h2", "label", T("Solving puzzles by eye")), ui.El("ol", "", steps[second:last]...),
		k.Say("h2", "label", T("Any board at all")), ui.El("ol", "", steps[last:]...),
	).Aria("label", k.Translate(T("All the steps")))
	return ui.El("div", "", k.Details("all-steps", T("All the steps"), list)).Attr("id", "lesson").DataSet("step", d.LessonStep)
}

// showFirstPart adds the colours and values that a step outside the second part shows on the board.
func showFirstPart(s session.State, v *ui.View, o outcome) {
	step, pieces, a := stepOf(s.Doc), s.Game.Regions(), s.Analysis
	if step.showsValues {
		var valued []engine.Piece
		if cut := v.Scene.Preview; a != nil && cut.OK {
			sum := a.Explanation.Sum(cut.Value.Cell)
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
		v.Preview(s, s.Game.Cut, s.Pointed(), s.Doc.Selected)
		v.PreviewPieces(s.Game)
	}
	if o.wrong {
		v.Status.Note = showWrong(s, v, o)
	}
}

// showWrong shows on the board what is wrong with the answer, and returns that in words.
func showWrong(s session.State, v *ui.View, o outcome) messages.Message {
	d, g, step := s.Doc, s.Game, stepOf(s.Doc)
	outline := func(cells ...solver.Cell) {
		for _, c := range cells {
			v.Scene.Outlined = append(v.Scene.Outlined, grid.Spanning(c, c))
		}
	}
	switch step.Goal {
	case CoverTwoMarks:
		covered, others := coveredMarks(d.Board, g.Cuts[len(step.given)])
		outline(others...)
		if len(covered) == 0 {
			return T("Your wall reached none of the outlined marks.")
		}
		return T("Your wall covered one mark. It didn’t reach the outlined ones.")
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
		// Find the smallest of 1, 2 and 4 that the learner has not cancelled, and outline the pieces that hold it.
		part := 1 << bits.TrailingZeros(uint(d.ChosenValue.Value^s.Values()[d.Ply]))
		for _, piece := range v.Scene.PieceBadges {
			if piece.Value&part != 0 {
				v.Scene.Outlined = append(v.Scene.Outlined, piece.Rect)
			}
		}
		return T("The outlined pieces each hold a {1}, and those two cancel.", part)
	}
	v.Scene.Wrong = doc.Some(d.Moves[o.mistake.Value])
	switch {
	case d.Ply == o.mistake.Value+1:
		return T("After the outlined move, the opponent has the winning side. Watch the reply.")
	case step.showsValues:
		return T("The outlined move left {1}, not 0, so the opponent could leave you 0.", s.Values()[o.mistake.Value+1])
	case g.Over:
		return T("The outlined move let the opponent make the last one.")
	}
	return T("The outlined move let the opponent reply like this, and now every move of yours loses.")
}
