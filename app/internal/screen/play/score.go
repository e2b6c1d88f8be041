package play

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

// score returns the score of the run of games, with d's own if that is over and was all against one opponent.
// A score that Undo has brought back against an earlier opponent lasts until a game with the present one is under way.
func (m *Screen) score(d doc.Doc) doc.Score {
	if d.ScoredAgainst() != d.Opponent && d.Movers == nil && len(d.Moves) > 1 {
		d.Score = doc.Score{}
	}
	score := d.Score
	d = d.WithSettings(doc.Settings{Opponent: d.ScoredAgainst()})
	if len(d.Moves) > 0 && d.Movers == nil && m.isFinished(d) {
		winner := (len(d.Moves) - 1) % 2
		if d.OpponentOpens && d.Opponent != doc.Human {
			winner = 1 - winner
		}
		score.Wins[winner] = min(score.Wins[winner]+1, doc.MaxScore)
	}
	return score
}

// label gives the score or, before there is one, the opponent.
func (m *Screen) label(d doc.Doc) messages.Message {
	d.Score = m.score(d)
	switch wins, against := d.Score.Wins, d.ScoredAgainst(); {
	case wins == [2]int{} && d.Opponent == doc.Human:
		return T("Two people")
	case wins == [2]int{}:
		return T("Opponent: {1}", opponentNames[d.Opponent])
	case against == doc.Human:
		return T("{1} {2} · {3} {4}", T("First"), wins[0], T("Second"), wins[1])
	default:
		return T("{1} {2} · {3} {4}", T("You"), wins[0], opponentNames[against], wins[1])
	}
}

var opponentNames = []messages.Message{
	doc.Casual: T("Casual"), doc.Medium: T("Medium"), doc.Perfect: T("Perfect"), doc.Human: T("Two people"),
}

// setOpponent changes the opponent. A score against the one before is cleared, in a step that Undo takes back.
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
	if score.Wins == [2]int{} { // there is nothing to take back
		m.session.Amend(s.With(next))
	} else {
		m.session.Step(s.With(next))
	}
}

// nextGame returns d with only its first moves, as the next game of the run.
func (m *Screen) nextGame(d doc.Doc, moves int) doc.Doc {
	if moves >= len(d.Moves) {
		return d
	}
	d.Score = m.score(d)
	return d.Truncated(moves)
}
