package play

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

// score returns the score so far. It includes d's own game, if that is over and was played against a single opponent.
func (m *Screen) score(d doc.Doc) doc.Score {
	// Undo can bring back the score against an earlier opponent. Drop that score once two moves have been made against
	// the present opponent. Movers is nil when every move was made by the player that the settings name.
	isAgainstPresentOpponent := d.Movers == nil
	if d.ScoredAgainst() != d.Opponent && isAgainstPresentOpponent && len(d.Moves) > 1 {
		d.Score = doc.Score{}
	}
	score := d.Score
	d = d.WithSettings(doc.Settings{Opponent: d.ScoredAgainst()})
	isAgainstScoredOpponent := d.Movers == nil
	if len(d.Moves) > 0 && isAgainstScoredOpponent && m.isFinished(d) && !score.HasThisGame {
		winner := (len(d.Moves) - 1) % 2
		if d.OpponentOpens && d.Opponent != doc.Human {
			winner = 1 - winner
		}
		score.Wins[winner] = min(score.Wins[winner]+1, doc.MaxScore)
		score.HasThisGame = true
	}
	return score
}

// scoreFrom returns the score to carry over when play resumes after the first ply moves of d. A game is scored only
// once, however often its ending is replayed, but playing from the very start counts as a new game.
func (m *Screen) scoreFrom(d doc.Doc, ply int) doc.Score {
	score := m.score(d)
	score.HasThisGame = score.HasThisGame && ply > 0
	return score
}

// label says whom the user is playing, with the score once there is one.
func (m *Screen) label(w doc.Work) messages.Message {
	d := w.Doc
	d.Score = m.score(d)
	wins, against := d.Score.Wins, d.ScoredAgainst()
	playing := T("Playing the computer ({1})", opponentNames[d.Opponent])
	if d.Opponent == doc.Human {
		playing = T("Two people")
	}
	switch side := usersSide(w); {
	case wins == [2]int{} && side.OK:
		return T("Playing a friend by sending links")
	case wins == [2]int{}:
		return playing
	case against != d.Opponent:
		return T("Now {1} · earlier {2}–{3} with {4}", opponentNames[d.Opponent], wins[0], wins[1], opponentNames[against])
	case side.OK:
		return T("Wins: {1} {2} · {3} {4}", T("You"), wins[side.Value], T("Friend"), wins[1-side.Value])
	case against == doc.Human:
		return T("Wins: {1} {2} · {3} {4}", T("First"), wins[0], T("Second"), wins[1])
	}
	return T("Wins: {1} {2} · {3} {4}", T("You"), wins[0], opponentNames[against], wins[1])
}

var opponentNames = []messages.Message{
	doc.Casual: T("Casual"), doc.Medium: T("Medium"), doc.Perfect: T("Perfect"), doc.Human: T("Two people"),
}

// setOpponent changes the opponent. It clears the score against the previous opponent, in a step that Undo takes back.
func (m *Screen) setOpponent(opponent doc.Player) {
	s := m.session.State()
	settings, score := s.Doc.Settings, m.score(s.Doc)
	settings.Opponent = opponent
	next := s.Doc.WithSettings(settings)
	m.session.SetSettings(settings)
	if opponent == s.Doc.Opponent || opponent == next.ScoredAgainst() {
		return
	}
	next.Score = doc.Score{}
	if score.Wins == [2]int{} { // no score is lost, so Undo needs no step for this
		m.session.Amend(s.With(next))
	} else {
		m.session.Step(s.With(next))
	}
}

// nextGame returns d cut down to the given number of moves, with the score brought up to date, ready to play on.
func (m *Screen) nextGame(d doc.Doc, moves int) doc.Doc {
	if moves >= len(d.Moves) {
		return d
	}
	d.Score = m.scoreFrom(d, moves)
	return d.Truncated(moves)
}
