package puzzle

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	d, o := s.Doc, judge(s)
	row, more := m.actions(k, s, o)
	v := ui.View{Scene: scene.Of(s.Game), Actions: row, Caption: m.caption(s, o)}
	v.Scene.Missed = missedCells(s.Work)
	v.Status.Label, v.Status.Headline = m.label(s, o), m.headline(s, o)
	if m.ladder.applies(d) && m.recorder.history().hasPlayed() {
		m.ladder.show(&v.Status, d)
	}
	m.turns.Show(s, &v)
	if v.Scene.PreviewSelected { // Build here takes this button's place, as a phone has no room for both
		v.Actions = slices.DeleteFunc(v.Actions, func(a ui.Action) bool { return a.ID == "how-to-play" })
		v.Caption = T("Tap the cell again to build this wall.")
	}
	var wins ui.WinList
	var deeper details
	switch hints := m.hinter.all(s); {
	case o.solved:
		deeper = m.showWin(&v, s, o)
	case o.mistake.OK:
		deeper = m.showMistake(&v, s, o)
	case d.GaveUp:
		deeper = showSolution(&v, s)
		wins = ui.WinList{Shown: true, Known: v.Verdict.OK, Cells: v.Scene.Stars}
	case d.Hints > 0 && len(hints) > 0:
		deeper = hints[min(d.Hints, len(hints))-1].show(&v)
	}
	if !o.refuted && !o.solved && len(v.Shapes) == 0 {
		v.PreviewPieces(s.Game)
	}
	m.showSetResult(&v, s)
	if deeper.moves != nil && !s.Framed {
		v.Actions = slices.Insert(v.Actions, 0, ui.Action{ID: "show-replies", Label: T("Show how"), Do: m.showReplies})
	}
	if v.Status.Detail.IsZero() && !o.noMove {
		v.Status.Detail = prompt(s, o, v)
	}
	// The list follows the scene, which goes back to an earlier move to show why that won or lost.
	moves := ui.MoveList{Moves: d.Moves, Ply: min(len(v.Scene.Cuts), len(d.Moves)), Fixed: true}
	v.Panel = ui.El("div", "stack", deeper.draw(k, m.showsReplies), m.drawPanel(k, s, o, more, wins, moves))
	return v
}

// actions returns the main row of buttons, and the lesser ones that go in the panel.
func (m *Screen) actions(k ui.Kit, s session.State, o outcome) (row, more []ui.Action) {
	d, next := s.Doc, m.dealer.nextAction(s.Doc)
	finished := o.solved || d.GaveUp || o.noMove
	switch {
	case m.recorder.showsSetResult(s):
		row, more = m.finishedActions(s, o)
	case o.noMove:
		row = []ui.Action{next}
	case finished && !o.mistake.OK:
		row, more = m.finishedActions(s, o)
	default:
		row, more = m.solvingActions(k, s, o)
		more = append(more, next)
	}
	if s.Framed { // a frame has no panel, and shows only the boards that its author chose
		return slices.DeleteFunc(row, func(a ui.Action) bool { return a.ID == "next-puzzle" && !setGoesOn(d) }), nil
	}
	if finished && d.Difficulty.OK {
		add := func() { m.session.AddToSet(m.session.Doc().Board) }
		more = append(more, ui.Action{ID: "add-to-set", Label: messages.AddToSet, Do: add})
	}
	if m.hasResult(d) {
		more = append(more, m.shareAction())
	}
	return row, slices.DeleteFunc(more, func(a ui.Action) bool {
		return slices.ContainsFunc(row, func(inRow ui.Action) bool { return inRow.ID == a.ID })
	})
}

func (m *Screen) drawPanel(k ui.Kit, s session.State, o outcome, more []ui.Action, wins ui.WinList, moves ui.MoveList) app.UI {
	d, log, h := s.Doc, m.recorder.log(s.Doc), m.recorder.history()
	state := "open" // for programs that read the page; docs/interface.md lists the states
	if o.mistake.OK || d.GaveUp {
		state = "failed"
	} else if o.solved {
		state = "solved"
	}
	analyse := k.Button("analyse", T("Analyse"), m.askToAnalyse).Class("quiet").Hidden(o.noMove || s.Framed)
	panel := ui.El("div", "stack",
		m.drawOtherSet(k, d),
		m.drawResult(k, s, h).Hidden(!log.Ended() || state == "open" || d.Set != nil),
		m.drawSet(k, d),
		k.Actions(more).Class("lesser"),
		k.Wins(wins, m.turns.Play),
		m.dealer.drawChoices(k, d, h).Hidden(d.Trying),
		ui.El("div", "heading", k.MoveList(moves), analyse, k.UndoButtons(m.session.CanUndo(), m.session.CanRedo())),
		ui.El("div", "",
			&missedList{Kit: k, Puzzles: h.missed}, &dayList{Kit: k, Days: h.days}, m.progress.draw(k, h),
		).Hidden(d.Trying),
	).Attr("id", "puzzle").DataSet("state", state).
		DataSet("misses", log.Count(progress.Miss)).DataSet("hints", log.Count(progress.Hinted))
	if d.Day != 0 {
		panel.DataSet("streak", h.streak)
	}
	return panel
}
