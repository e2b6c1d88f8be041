package edit

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// View implements [ui.Screen].
func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	start := doc.Doc{Board: s.Doc.Board}.Game()
	v := ui.View{Scene: scene.Of(start), Rulers: true, Paints: true, Drags: true, OffersUndo: true, Caption: tip(s)}
	wins := v.ShowAnswer(k, s, start)
	v.Scene.Hover = s.Pointer.Hover
	previewStar(&v, s, start)

	// The caption has room for only one message, so each of the next three steps may overwrite an earlier caption.
	if cells, ready := m.highlight.cells(s); ready {
		v.Scene.Toggles, v.Caption = cells, m.highlight.say(len(cells))
	}
	m.made.show(&v, s)
	if err := m.texts.Of(s.Work).Err; err != nil {
		v.Caption = T("The text has an error, so the board has not changed.")
		k = v.Report(k, textArea, sayParseError(err))
	}

	if !s.Framed {
		v.Actions = m.actions(s, v.Actions)
	}
	m.showJob(&v, s)
	v.Strip = m.answerStrip(k, v.Verdict, wins)
	v.Panel = ui.El("div", "stack",
		ui.El("p", "brief-rules",
			k.Say("span", "", messages.RulesInBrief),
			k.Button("how-to-play", messages.HowToPlay, k.ShowRules).Class("quiet")),
		m.sizeFields(k, s.Doc.Board),
		m.textSection(k, s),
		ui.El("div", "folded", m.puzzleTools(k, s), m.moreEdits(k, s.Doc.Board)))
	return v
}

// previewStar shows the wall and the pieces of the winning move that the user points at, on the board or in the list.
func previewStar(v *ui.View, s session.State, start doc.Game) {
	star := s.Pointed()
	star.OK = star.OK && slices.Contains(v.Scene.Stars, star.Value)
	v.Preview(s, start.Wall, star)
	if wall := v.Scene.Preview; wall.OK {
		pieces := wall.Value.Piece.Split(wall.Value.Cell)
		v.Scene.Tint(pieces[:]...)
	}
}

// answerStrip gives the Grundy value and lists the winning moves. Even a single move is listed, because on a touch
// screen the list is the only way to preview it: tapping its star would mark the cell.
func (m *Screen) answerStrip(k ui.Kit, verdict doc.Maybe[session.Verdict], wins ui.WinList) app.HTMLElem {
	var value messages.Message
	if verdict.OK {
		value = T("Grundy value {1}", verdict.Value.Value)
	}
	wins.OnlyLabel = T("Show the wall")
	choose := func(c solver.Cell) { m.session.Pointer.InList, m.session.Pointer.Cursor = doc.Some(c), c }
	return ui.El("div", "value-and-wins", k.Say("p", "", value).Attr("id", "grundy"), k.Wins(wins, choose))
}

// actions returns the main row of buttons. While the answer is hidden, reveal holds the button that shows the answer,
// and that button replaces "Why?".
func (m *Screen) actions(s session.State, reveal []ui.Action) []ui.Action {
	first, noMove := ui.Action{ID: "why", Label: T("Why?"), Do: m.explain}, session.HasNoMove(s.Doc.Board)
	if len(reveal) > 0 {
		first = reveal[0]
	}
	return []ui.Action{
		first,
		{ID: "play-it", Label: T("Play it"), Do: func() { m.session.SwitchTo(doc.Play) }, Disabled: noMove},
		{ID: "send-puzzle", Label: T("Send as a puzzle"), Do: m.sendPuzzle, Disabled: noMove, Primary: true},
	}
}

// explain switches to Explain. If a game is in progress, it goes back to before the first move, because that is the
// position whose answer Edit has been showing.
func (m *Screen) explain() {
	m.session.SetDisplay(m.session.Doc().At(0))
	m.session.SwitchTo(doc.Explain)
}

// tip says what a click does. Inside another site's page it gives the rules first, as the reader may not know them.
func tip(s session.State) messages.Message {
	words := T("Click a cell to add or remove an ×.")
	if len(s.Doc.Moves) > 0 {
		words = T("Changing the board ends your game on it. Undo brings the game back.")
	} else if s.Touch {
		words = T("Tap a cell to add or remove an ×.")
	}
	if s.Framed {
		return messages.Paragraph(messages.RulesInBrief, words)
	}
	return words
}

// showJob replaces the headline with the progress of a running job, if there is one, and turns the first button into
// Cancel.
func (m *Screen) showJob(v *ui.View, s session.State) {
	switch s.Running.Job {
	case findSecondWins.Name:
		v.Status = ui.Status{Headline: T("Searching…"), Label: Plural("1 board tried", "{1} boards tried", s.Progress.Tried)}
	case findNearest.Name:
		v.Status = ui.Status{Headline: T("Making a puzzle…")}
	case solveAll.Name:
		boards, _ := solveAll.Input(s.Running)
		v.Status = ui.Status{Headline: T("Solving {1} boards…", len(boards)), Fraction: s.Progress.Fraction}
	default:
		return
	}
	v.Status.Searching, v.Verdict.OK = true, false
	if len(v.Actions) > 0 {
		v.Actions[0] = ui.Action{ID: "cancel", Label: messages.Cancel, Do: m.session.CancelJob}
	}
}
