package play

import (
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// score returns the score of the run of games, with d's own if that is over and was all against one opponent.
// A score that Undo has brought back against an earlier opponent lasts until a game with the present one is under way.
func (m *Screen) score(d doc.Doc) doc.Score {
	if d.ScoredAgainst() != d.Opponent && d.Movers == nil && len(d.Moves) > 1 {
		d.Score = doc.Score{}
	}
	score := d.Score
	d = d.WithSettings(doc.Settings{Opponent: d.ScoredAgainst()})
	if len(d.Moves) > 0 && d.Movers == nil && m.games.Game(d.At(len(d.Moves))).Over {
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
		return msgOpponentHuman
	case wins == [2]int{}:
		return T("Opponent: {1}", opponentNames[d.Opponent])
	case against == doc.Human:
		return T("{1} {2} · {3} {4}", T("First"), wins[0], T("Second"), wins[1])
	default:
		return T("{1} {2} · {3} {4}", T("You"), wins[0], opponentNames[against], wins[1])
	}
}

var opponentNames = []messages.Message{
	doc.Casual: T("Casual"), doc.Medium: T("Medium"), doc.Perfect: T("Perfect"), doc.Human: msgOpponentHuman,
}

// setRival changes the opponent. A score against the one before is cleared, in a step that Undo takes back.
func (m *Screen) setOpponent(p session.Page, opponent doc.Player) {
	s := p.State()
	settings, score := s.Doc.Settings, m.score(s.Doc)
	settings.Opponent = opponent
	next := s.Doc.WithSettings(settings)
	p.SetSettings(settings)
	if opponent == s.Doc.Opponent || opponent == next.ScoredAgainst() {
		return
	}
	next.Score = doc.Score{}
	if score.Wins == [2]int{} { // there is nothing to take back
		p.Amend(s.With(next))
	} else {
		p.Step(s.With(next))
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

// dealtSide returns b's side, if boards of its size can be dealt.
func dealtSide(b solver.Board) doc.Maybe[int] {
	return doc.Maybe[int]{Value: b.Height(), OK: b.Height() == b.Width() && slices.Contains(strategy.Sides, b.Height())}
}

type deal struct {
	Side       int
	SecondWins bool
	Seed       uint64
}

var dealBoard = engine.NewJob("deal-board", func(w engine.Worker, d deal) (solver.Board, error) {
	return strategy.Deal(w, w.Spare, d.Side, d.SecondWins, d.Seed)
})

// deal starts the next game on a new board that the user's side can win. Between two people either may.
func (m *Screen) deal(p session.Page, side int) {
	d := p.State().Doc
	secondWins := d.OpponentOpens
	if d.Opponent == doc.Human {
		secondWins = m.rng.IntN(2) == 1
	}
	session.Start(p, dealBoard, deal{side, secondWins, m.rng.Uint64()}, func(b solver.Board) {
		s := p.State()
		next := s.Doc.Truncated(0).WithBoard(b)
		next.Score = m.score(s.Doc)
		p.Step(s.With(next))
		p.Announce(T("A new {1}×{1} board.", side))
	})
}

// send shares the game as far as it is shown, for the other person to go on with.
func send(p session.Page, s session.State) {
	d := s.Doc.Truncated(s.Doc.Ply)
	if d.Ply == 0 || d.Opponent != doc.Human {
		return
	}
	d.PuzzleInfo, d.Settings = doc.PuzzleInfo{}, doc.Settings{Opponent: doc.Human, HideAnswer: true}
	words := T("{1}. My move: {2}. Your turn!")
	if s.Game.Over {
		words = T("{1}. My move: {2}. That ends the game!")
	}
	p.Amend(withSide(s.Work, d.Ply-1))
	words = words.With(messages.Title, messages.CellName(d.Moves[d.Ply-1]))
	p.Run(session.Share{Words: words, Fragment: doc.Encode(d),
		Copied: T("Your move is copied as a link. Paste it to the other player.")})
}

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

// OpenLink implements [session.LinkOpener]. Whoever is sent a game between two people has the next move.
// A frame sends nothing, so its reader plays both sides.
func (*Screen) OpenLink(p session.Page, w doc.Work, open func(doc.Work)) {
	if w.Doc.Opponent == doc.Human && w.Doc.Ply > 0 && !p.State().Framed {
		w = withSide(w, w.Doc.Ply)
	}
	open(w)
}
