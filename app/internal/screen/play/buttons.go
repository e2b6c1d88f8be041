package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// actions returns the row of buttons under the board.
func (m *Screen) actions(s session.State, mistakes []mistake) []ui.Action {
	finished := s.Game.Over && len(s.Doc.Moves) > 0
	again := ui.Action{ID: "new-game", Label: T("Start over"), Do: func() { m.playFrom(0) }, Disabled: len(s.Doc.Moves) == 0}
	if finished {
		again.Label = T("Rematch")
	}
	// A frame shows only the board that the embedding site chose, so it has no New board button. After a game it offers
	// only Rematch, since it has no panel for the review and no tabs with which to come back from Explain.
	switch {
	case s.Framed && finished:
		again.Primary = true
		return []ui.Action{again}
	case s.Framed:
		return []ui.Action{m.firstAction(s, finished, mistakes), again}
	}
	return []ui.Action{
		m.firstAction(s, finished, mistakes),
		again,
		{ID: "new-board", Label: T("New board"), Do: m.newBoard, Primary: s.Game.Over && !mustSend(s) || startsLost(s)},
	}
}

// firstAction returns the button for what the user most likely wants next.
func (m *Screen) firstAction(s session.State, finished bool, mistakes []mistake) ui.Action {
	switch {
	case mustSend(s) && s.Doc.Ply == 0:
		return ui.Action{ID: "send-turn", Label: T("Send the new game"), Do: m.send, Primary: true}
	case mustSend(s):
		return ui.Action{ID: "send-turn", Label: T("Send my move"), Do: m.send, Primary: true}
	case finished && len(mistakes) > 0:
		ply := deciding(mistakes).Ply
		return ui.Action{ID: "explain-game", Label: T("Explain move {1}", ply+1), Do: func() { m.explain(ply) }}
	case finished && s.Doc.HideAnswer:
		return ui.Action{ID: "reveal", Label: T("Show the review"), Do: m.session.Reveal}
	case finished:
		return ui.Action{ID: "explain-game", Label: messages.Explain, Do: func() { m.explain(0) }}
	case m.CheckTurn(s) == errOpponentsTurn:
		return ui.Action{ID: "play-on", Label: T("Play on from here"), Do: func() { m.playFrom(s.Doc.Ply) }}
	}
	return ui.Action{ID: "hint", Label: messages.Hint, Do: m.hint, Disabled: m.ToMove(s) != doc.Human || s.Game.Over}
}

// panel draws the controls and lists that stand below the row of buttons.
func (m *Screen) panel(k ui.Kit, s session.State, review review, wins ui.WinList) app.UI {
	d := s.Doc
	var opponents, sizes []app.UI
	for _, who := range []doc.Player{doc.Casual, doc.Medium, doc.Perfect, doc.Human} {
		button := k.Button(ui.NumberedID("rival", int(who)), opponentNames[who], func() { m.setOpponent(who) })
		opponents = append(opponents, button.Aria("pressed", who == d.Opponent))
	}
	for _, size := range strategy.Sides {
		button := k.Button(ui.NumberedID("size", size), T("{1}×{1}", size), func() { m.setSize(size) })
		sizes = append(sizes, button.Aria("pressed", isSquare(d.Board, size)))
	}
	moves := ui.MoveList{Moves: d.Moves, Ply: d.Ply}
	for _, mistake := range review.mistakes {
		moves.Mistakes = append(moves.Mistakes, mistake.Ply)
	}
	atOneDevice := d.Opponent == doc.Human && !usersSide(s.Work).OK
	return ui.El("div", "stack",
		k.Button("send-move", T("Send this move to a friend"), m.send).Hidden(!atOneDevice || d.Ply == 0),
		m.drawReview(k, d, review),
		k.Segments("rival", T("Opponent"), opponents...),
		k.Say("p", "note", T("Take turns on this device, or make a move and send it to a friend.")).Hidden(!atOneDevice),
		k.Checkbox("show-answer", T("Show who wins, and the winning moves"), d.ShowAnswer, m.setShowAnswer),
		k.Details("size-and-side", T("Board size, and who starts"), ui.El("div", "stack",
			k.Segments("size", T("Start a new board of this size"), sizes...),
			k.Toggle("side", T("You move"), T("First"), T("Second"), d.OpponentOpens, m.setSide).
				Hidden(d.Opponent == doc.Human))),
		k.Wins(wins, m.turns.Play),
		k.MoveList(moves))
}

func (m *Screen) hint() {
	d := m.session.Doc()
	d.Hints = 1
	m.session.AskIfHidden(func() {
		m.session.Reveal()
		m.session.SetDisplay(d)
	})
}

// playFrom keeps the first ply moves of this game and discards the rest, so that the user can play on from there.
func (m *Screen) playFrom(ply int) {
	s := m.session.State()
	m.session.Step(s.With(m.nextGame(s.Doc, ply)))
}

// explain opens a move of the game in Explain.
func (m *Screen) explain(ply int) {
	if s := m.session.State(); ply < len(s.Doc.Moves) {
		m.session.Jump(s.With(s.Doc.At(ply).Explaining(s.Doc.Moves[ply])))
	}
}

// setSide starts a new game, in which the user moves first or second.
func (m *Screen) setSide(opponentOpens bool) {
	s := m.session.State()
	if s.Doc.OpponentOpens == opponentOpens {
		return
	}
	d := m.nextGame(s.Doc, 0)
	d.OpponentOpens = opponentOpens
	start := func() { m.session.Step(s.With(d)) }
	if d.ToMove(0) == doc.Human {
		start()
	} else { // the computer's first move could give away an answer that the user has hidden
		m.session.AskIfHidden(start)
	}
}

func (m *Screen) setShowAnswer(show bool) {
	settings := m.session.Doc().Settings
	settings.ShowAnswer = show
	if show {
		m.session.Reveal()
		settings.HideAnswer = false
	}
	m.session.SetSettings(settings)
}
