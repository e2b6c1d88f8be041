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

// sideNote names the note that records which side the user plays in a game by links. The note also identifies the
// board, so that it doesn't apply to a game on another board.
const sideNote = "side"

func noteFor(b solver.Board, side int) string {
	return progress.Key(doc.Doc{Board: b}) + "/" + strconv.Itoa(side)
}

// withSide returns w with a note of the user's side, if that is known. The first player's side is 0.
func withSide(w doc.Work, side doc.Maybe[int]) doc.Work {
	if side.OK {
		w.Drafts.Notes = w.Drafts.Notes.With(sideNote, noteFor(w.Doc.Board, side.Value))
	}
	return w
}

// usersSide returns the user's side in a game by links, and nothing in any other game.
func usersSide(w doc.Work) doc.Maybe[int] {
	for side := range 2 {
		if w.Doc.Opponent == doc.Human && w.Drafts.Notes[sideNote] == noteFor(w.Doc.Board, side) {
			return doc.Some(side)
		}
	}
	return doc.Maybe[int]{}
}

// isFriendsMove reports whether this is a game by links, and it is the friend's turn after the first ply moves.
func isFriendsMove(w doc.Work, ply int) bool { return usersSide(w) == doc.Some(1-ply%2) }

// mustSend reports whether the user must now send their friend a link. That is so in a game by links when the latest
// position is on screen and it is the friend's turn.
func mustSend(s session.State) bool {
	return isFriendsMove(s.Work, s.Doc.Ply) && s.Doc.Ply == len(s.Doc.Moves)
}

// send shares a link to the game up to the position on screen, so that the friend can make the next move.
func (m *Screen) send() {
	s := m.session.State()
	d := s.Doc.Truncated(s.Doc.Ply)
	d.PuzzleInfo, d.Settings = doc.PuzzleInfo{}, doc.Settings{Opponent: doc.Human, HideAnswer: true}
	words := T("{1}: let’s play again. You move first!", messages.Title)
	if d.Ply > 0 {
		words = T("{1}. My move: {2}. Your turn!")
		if s.Game.Over {
			words = T("{1}. My move: {2}. That ends the game!")
		}
		words = words.With(messages.Title, messages.CellName(d.Moves[d.Ply-1]))
	}
	m.session.Amend(withSide(s.Work, doc.Some(1-d.Ply%2)))
	m.session.ShareText(words, d, T("The link is copied. Paste it in a message to your friend."))
}

// OpenLink opens a link to a game. If two people have already begun playing, whoever opens the link gets the side that
// moves next. That doesn't apply in a frame, where the user plays both sides and sends no links.
func (m *Screen) OpenLink(w doc.Work, open func(doc.Work)) {
	isUnderWay := w.Doc.Ply > 0 || w.Doc.Score.Wins != [2]int{}
	if w.Doc.Opponent == doc.Human && isUnderWay && !m.session.State().Framed {
		w = withSide(w, doc.Some(w.Doc.Ply%2))
	}
	open(w)
}
