package play

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// usualSide is the side of a new board when the current board is not one of the sizes in [strategy.Sides].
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

// deal starts the next game on a new board. Against the computer, it is a board that the user can win. Between two
// people, the side that can win is chosen at random.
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

// startsLost reports whether to warn the user, before their first move, that the computer can force a win. The warning
// reveals who wins, so it is given in only two cases: the user has chosen to move second, or they are playing Casual
// and have no score yet.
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
