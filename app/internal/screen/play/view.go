package play

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

func (m *Screen) View(k ui.Kit, s session.State) ui.View {
	d, g := s.Doc, s.Game
	v := ui.View{Scene: scene.Of(g), StepsThroughMoves: true, OffersUndo: true, Rulers: true}
	var wins ui.WinList
	if winning := s.Verdict().Value.Winning; d.ShowAnswer {
		wins = v.ShowAnswer(k, s, g)
	} else if d.Hints > 0 && len(winning) > 0 {
		v.Scene.Stars = winning[:1]
		wins = ui.WinList{Shown: true, Known: true, Cells: winning[:1]}
	}
	review := m.review(s)
	v.Status = ui.Status{
		Label: m.label(s.Work), Headline: m.headline(s), Detail: m.detail(s, v.Verdict, review.mistakes),
		Turn: doc.Maybe[int]{Value: d.Ply % 2, OK: !g.Over}, Mood: mood(s),
	}
	if d.Ply < 2 && !g.Over && s.Touch {
		v.Caption = T("Tap a cell to see its wall, and tap it again to build the wall.")
	}
	v.Actions = m.actions(s, review.mistakes)
	m.turns.Show(s, &v)
	v.Panel = m.panel(k, s, review, wins)
	return v
}

func mood(s session.State) ui.Mood {
	switch last := s.Doc.Ply - 1; {
	case !s.Game.Over || last < 0:
		return ""
	case s.Doc.Mover(last) != doc.Human || isFriendsMove(s.Work, last):
		return ui.Lost
	}
	return ui.Won
}

// actions returns the row of buttons under the board.
func (m *Screen) actions(s session.State, mistakes []mistake) []ui.Action {
	finished := s.Game.Over && len(s.Doc.Moves) > 0
	again := ui.Action{ID: "new-game", Label: T("Start over"), Do: func() { m.playFrom(0) }, Disabled: len(s.Doc.Moves) == 0}
	if finished {
		again.Label = T("Rematch")
	}
	// A frame keeps its author's board. It shows no review, and has no tabs by which to come back from Explain.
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

// startsLost reports whether to warn the user, before their first move, that the board is against them. That tells
// them who wins, so it is only for someone who has chosen to move second, or who is playing Casual for the first time.
func startsLost(s session.State) bool {
	d, values := s.Doc, s.Values()
	if d.Opponent == doc.Human || len(values) == 0 || s.Framed || s.Game.Over {
		return false
	}
	firstWins := values[0] != 0
	if d.OpponentOpens {
		return firstWins && len(d.Moves) <= 1
	}
	isFirstGame := d.Opponent == doc.Casual && d.Score == doc.Score{}
	return !firstWins && isFirstGame && len(d.Moves) == 0
}

// firstAction returns the button for what the user most likely wants next.
func (m *Screen) firstAction(s session.State, finished bool, mistakes []mistake) ui.Action {
	switch {
	case mustSend(s) && s.Doc.Ply == 0:
		return ui.Action{ID: "send-turn", Label: T("Send the new game"), Do: m.send, Primary: true}
	case mustSend(s):
		return ui.Action{ID: "send-turn", Label: T("Send my move"), Do: m.send, Primary: true}
	case finished && len(mistakes) > 0:
		ply := mistakes[0].Ply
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

func (m *Screen) panel(k ui.Kit, s session.State, review review, wins ui.WinList) app.UI {
	d := s.Doc
	var opponents, sizes []app.UI
	for _, who := range []doc.Player{doc.Casual, doc.Medium, doc.Perfect, doc.Human} {
		button := k.Button(ui.NumberedID("rival", int(who)), opponentNames[who], func() { m.setOpponent(who) })
		opponents = append(opponents, button.Aria("pressed", who == d.Opponent))
	}
	for _, side := range strategy.Sides {
		button := k.Button(ui.NumberedID("size", side), T("{1}×{1}", side), func() { m.setSize(side) })
		sizes = append(sizes, button.Aria("pressed", hasSide(d.Board, side)))
	}
	moves := ui.MoveList{Moves: d.Moves, Ply: d.Ply}
	for _, mistake := range review.mistakes {
		moves.Mistakes = append(moves.Mistakes, mistake.Ply)
	}
	canStartSending := d.Opponent == doc.Human && d.Ply > 0 && !usersSide(s.Work).OK
	return ui.El("div", "stack",
		k.Button("send-move", T("Send this move to a friend"), m.send).Hidden(!canStartSending),
		m.drawReview(k, d, review),
		k.Segments("rival", T("Opponent"), opponents...),
		k.Checkbox("show-answer", T("Show who wins, and the winning moves"), d.ShowAnswer, m.setShowAnswer),
		k.Details("size-and-side", T("Board size, and who starts"), ui.El("div", "stack",
			k.Segments("size", T("Start a new board of this size"), sizes...),
			k.Toggle("side", T("You move"), T("First"), T("Second"), d.OpponentOpens, m.setSide).
				Hidden(d.Opponent == doc.Human))),
		k.Wins(wins, m.turns.Play),
		k.MoveList(moves))
}

// headline says whose turn it is, or who has won.
func (m *Screen) headline(s session.State) messages.Message {
	d, over := s.Doc, s.Game.Over
	last, wasWon := d.Ply-1, over && d.Ply > 0 // a board with no white cell is over before any move
	switch {
	case wasWon && d.Mover(last) != doc.Human:
		return messages.OpponentWon
	case wasWon && isFriendsMove(s.Work, last):
		return T("Your friend won")
	case wasWon && (againstComputer(d, last) || usersSide(s.Work).OK):
		return messages.YouWon
	case over:
		return T("{1} won", messages.PlayerName(d.Ply+1))
	case isFriendsMove(s.Work, d.Ply):
		return T("Your friend’s move")
	case d.Opponent == doc.Human && !usersSide(s.Work).OK:
		return T("{1}’s turn", messages.PlayerName(d.Ply))
	case m.ToMove(s) != doc.Human:
		return messages.OpponentsTurn
	}
	return T("Your move")
}

func (m *Screen) detail(s session.State, shown doc.Maybe[session.Verdict], mistakes []mistake) messages.Message {
	switch d, known := s.Doc, s.Verdict(); {
	case s.Game.Over && len(mistakes) > 0: // on a phone, the review is out of view
		return messages.Paragraph(T("No white cell is left."), mistakes[0].sentence(d))
	case shown.OK:
		return ui.SayVerdict(shown.Value, s.Game)
	case s.Game.Over:
		return T("No white cell is left.")
	case !known.OK && (s.Progress.Fraction > 0 || d.Hints > 0):
		return messages.Solving
	case d.Hints > 0 && len(known.Value.Winning) > 0:
		return T("{1} is a winning move.", messages.CellName(known.Value.Winning[0]))
	case d.Hints > 0:
		return T("No move wins from here, unless the other player makes a mistake.")
	case d.Ply == 0 && len(d.Moves) > 0:
		return T("This is the start of the game. You can play on from here.")
	case d.Ply < len(d.Moves):
		return T("This is the board after move {1} of {2}. You can play on from here.", d.Ply, len(d.Moves))
	case startsLost(s):
		return T("On this board, the computer’s side wins with best play. Press New board for one that you can win.")
	case d.ShowAnswer || m.ToMove(s) != doc.Human:
		return messages.Message{}
	case isFriendsMove(s.Work, d.Ply):
		return T("Send your friend the link, and they will send one back with their move.")
	case d.Ply < 2:
		return messages.RulesInBrief
	}
	return T("Whoever makes the last move wins.")
}

// moverName names who really made a move, whoever the opponent is now.
func moverName(d doc.Doc, ply int) messages.Message {
	switch by := d.Mover(ply); {
	case by != doc.Human:
		return T("The computer ({1})", opponentNames[by])
	case againstComputer(d, ply):
		return T("You")
	}
	return messages.PlayerName(ply)
}

// againstComputer reports whether the player who made a move was playing against the computer.
func againstComputer(d doc.Doc, ply int) bool {
	for other := 1 - ply%2; other < len(d.Moves); other += 2 {
		if d.Mover(other) != doc.Human {
			return true
		}
	}
	return len(d.Moves) == 1 && d.ToMove(1) != doc.Human
}
