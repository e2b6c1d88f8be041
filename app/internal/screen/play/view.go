package play

import (
	"wallgame/app/internal/doc"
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
	case s.Game.Over && len(mistakes) > 0:
		// Name a mistake here too, because on a phone the review is out of view.
		return messages.Paragraph(T("No white cell is left."), deciding(mistakes).sentence(d))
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
	case usersSide(s.Work).OK:
		return T("Make your move, and then send it to your friend.")
	}
	return T("Whoever makes the last move wins.")
}

// moverName names the player who made the move at index ply, even if the user has since chosen another opponent.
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
