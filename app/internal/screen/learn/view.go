package learn

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	step, o := stepOf(s.Doc), judge(s)
	v := ui.View{Scene: scene.Of(s.Game), Status: status(s.Doc, o), Panel: m.stepList(k, s.Doc)}
	if !s.Framed {
		v.Caption = m.session.Keeper.WhyNotSaved
	}
	if step.Choices != nil && !o.done {
		v.Strip = m.question(k, s.Doc)
	}
	m.addActions(k, s, &v, o)
	if step.Help != noHelp {
		showSecondPart(s, &v, o)
	} else {
		showFirstPart(s, &v, o)
	}
	return v
}

// status returns the words around the board. They give the step's task or, once the step is done, what it has taught.
func status(d doc.Doc, o outcome) ui.Status {
	step, place := stepOf(d), slices.Index(order, nearestStep(d.LessonStep))
	words := ui.Status{Label: T("Step {1} of {2}", place+1, len(order)), Headline: step.Title, Detail: step.Task}
	partDone := 0.25 // so that the progress bar moves as soon as a step opens
	switch {
	case o.done:
		words.Headline, words.Detail, words.Mood, partDone = T("✓ {1}", step.Title), step.Takeaway, ui.Won, 1
	case o.wrong: // a note about the mistake takes the place of the task
		words.Headline, words.Detail, words.Mood = T("Not this time"), messages.Message{}, ui.Lost
	case o.onTrack && !step.Then.IsZero():
		words.Detail = step.Then
	}
	words.Done = (float64(place) + partDone) / float64(len(order))
	return words
}

// question draws the step's question, with the numbers to choose from.
func (m *Screen) question(k ui.Kit, d doc.Doc) app.UI {
	var choices []app.UI
	for _, n := range stepOf(d).Choices {
		choice := k.Button(ui.NumberedID("answer", n), messages.Plain.With(n), func() { m.choose(n) })
		choices = append(choices, choice.Aria("pressed", d.ChosenValue == doc.Some(n)))
	}
	return k.Segments("lesson-question", stepOf(d).Question, choices...)
}

// addActions fills the row of buttons. Back always comes first, and the button that goes forward always comes last.
func (m *Screen) addActions(k ui.Kit, s session.State, v *ui.View, o outcome) {
	n := nearestStep(s.Doc.LessonStep)
	back := ui.Action{ID: "previous-step", Label: T("Back"), Disabled: n == order[0], Do: func() { m.open(stepBefore(n)) }}
	next := ui.Action{ID: "next-step", Label: T("Skip"), Primary: o.done, Do: func() { m.advanceTo(stepAfter(n)) }}
	if o.done {
		next.Label = T("Next step")
	}
	if !m.session.BookIsOpen() { // while the shape book is open, these keys are needed for scrolling it
		back.Key, next.Key = "PageUp", "PageDown"
	}
	if n == lastStep { // this button has no key, so that an extra press on a presenter's remote doesn't leave the lesson
		next = ui.Action{ID: "try-daily", Label: messages.Daily, Primary: o.done, Do: func() { m.session.Follow(doc.DailyAddress) }}
	}

	v.Actions = []ui.Action{back}
	if stepOf(s.Doc).Help != noHelp {
		v.Actions = append(v.Actions, k.BookAction())
	}
	m.turns.Show(s, v)
	switch {
	case v.Scene.PreviewSelected: // turns.Show has added "Build here", which replaces "Try again"
	case n == lastRule && o.done:
		v.Actions = append(v.Actions, ui.Action{ID: "to-second-part", Label: T("Skip to puzzles"), Do: func() { m.advanceTo(SecondPart) }})
	default:
		v.Actions = append(v.Actions, ui.Action{
			ID: "try-again", Label: T("Try again"), Do: m.tryAgain,
			Disabled: movesMade(s.Doc) == 0 && !s.Doc.ChosenValue.OK, Primary: o.wrong && movesMade(s.Doc) > 0,
		})
	}
	if n != lastStep || !s.Framed {
		// A frame shows only what the embedding site chose, so it doesn't offer the daily puzzle.
		v.Actions = append(v.Actions, next)
	}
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
		k.Say("h2", "label", T("How to solve puzzles")), ui.El("ol", "", steps[second:last]...),
		k.Say("h2", "label", T("How to win on any board")), ui.El("ol", "", steps[last:]...),
	).Aria("label", k.Translate(T("All the steps")))
	return ui.El("div", "", k.Details("all-steps", T("All the steps"), list)).Attr("id", "lesson").DataSet("step", d.LessonStep)
}
