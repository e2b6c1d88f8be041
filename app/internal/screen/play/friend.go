package play

import (
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// In a game by links, two people each have the page open, and send each other a link after every move.

// sideNote says, in a game by links, which board that is played on and which side is the user's.
const sideNote = "side"

func sideOf(b solver.Board, ply int) string {
	return progress.Key(doc.Doc{Board: b}) + "/" + strconv.Itoa(ply%2)
}

// withSide returns w noting that the user's side is the one that moves after ply moves.
func withSide(w doc.Work, ply int) doc.Work {
	w.Drafts.Notes = w.Drafts.Notes.With(sideNote, sideOf(w.Doc.Board, ply))
	return w
}

// isOtherSide reports whether the move after ply others belongs to the other person in a game by links.
func isOtherSide(w doc.Work, ply int) bool {
	return w.Doc.Opponent == doc.Human && w.Drafts.Notes[sideNote] == sideOf(w.Doc.Board, ply+1)
}

func hasMoveToSend(s session.State) bool {
	return isOtherSide(s.Work, s.Doc.Ply) && s.Doc.Ply == len(s.Doc.Moves)
}

// sendMove shares the game as far as it is shown, for the other person to go on with.
func (m *Screen) sendMove() {
	s := m.session.State()
	d := s.Doc.Truncated(s.Doc.Ply)
	if d.Ply == 0 || d.Opponent != doc.Human {
		return
	}
	d.PuzzleInfo, d.Settings = doc.PuzzleInfo{}, doc.Settings{Opponent: doc.Human, HideAnswer: true}
	words := T("{1}. My move: {2}. Your turn!")
	if s.Game.Over {
		words = T("{1}. My move: {2}. That ends the game!")
	}
	m.session.Amend(withSide(s.Work, d.Ply-1))
	words = words.With(messages.Title, messages.CellName(d.Moves[d.Ply-1]))
	m.session.ShareText(words, d, T("Your move is copied as a link. Paste it to the other player."))
}

// OpenLink gives the next move to whoever is sent a game between two people.
// A frame sends nothing, so its reader plays both sides.
func (m *Screen) OpenLink(w doc.Work, open func(doc.Work)) {
	if w.Doc.Opponent == doc.Human && w.Doc.Ply > 0 && !m.session.State().Framed {
		w = withSide(w, w.Doc.Ply)
	}
	open(w)
}
