package play

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// usualSide is the size of a new board when boards of the current size cannot be dealt.
const usualSide = 5

// hasSide reports whether b is a square with that side.
func hasSide(b solver.Board, side int) bool { return b.Height() == side && b.Width() == side }

func (m *Screen) newBoard() {
	b := m.session.Doc().Board
	if side := b.Height(); hasSide(b, side) && slices.Contains(strategy.Sides, side) {
		m.deal(side)
	} else {
		m.deal(usualSide)
	}
}

func (m *Screen) setSize(side int) {
	if !hasSide(m.session.Doc().Board, side) {
		m.deal(side)
	}
}

type deal struct {
	Side       int
	SecondWins bool
	Seed       uint64
}

var dealBoard = engine.NewJob("deal-board", func(w engine.Worker, d deal) (solver.Board, error) {
	return strategy.Deal(w, w.Spare, d.Side, d.SecondWins, d.Seed)
})

// deal starts the next game on a new board that the user's side can win. Between two people, either side may.
func (m *Screen) deal(side int) {
	d := m.session.Doc()
	secondWins := d.OpponentOpens
	if d.Opponent == doc.Human {
		secondWins = m.session.Rand.IntN(2) == 1
	}
	session.StartJob(m.session, dealBoard, deal{side, secondWins, m.session.Rand.Uint64()}, func(b solver.Board) {
		s := m.session.State()
		next := s.Doc.Truncated(0).WithBoard(b)
		next.Score = m.scoreFrom(s.Doc, 0)
		m.session.Step(withSide(s.With(next), usersSide(s.Work)))
		m.session.Announce(T("Here is a new {1}×{1} board.", side))
	})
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
