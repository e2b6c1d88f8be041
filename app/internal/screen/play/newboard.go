package play

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// usualSize is the size of a new board when the current board is not one of the sizes in [strategy.Sides].
const usualSize = 5

// isSquare reports whether b has that many rows and columns.
func isSquare(b solver.Board, size int) bool { return b.Height() == size && b.Width() == size }

func (m *Screen) newBoard() {
	b := m.session.Doc().Board
	if size := b.Height(); isSquare(b, size) && slices.Contains(strategy.Sides, size) {
		m.deal(size)
	} else {
		m.deal(usualSize)
	}
}

func (m *Screen) setSize(size int) {
	if !isSquare(m.session.Doc().Board, size) {
		m.deal(size)
	}
}

type deal struct {
	Size       int
	SecondWins bool
	Seed       uint64
}

var dealBoard = engine.NewJob("deal-board", func(w engine.Worker, d deal) (solver.Board, error) {
	return strategy.Deal(w, w.Spare, d.Size, d.SecondWins, d.Seed)
})

// deal starts the next game on a new board. Against the computer, it is a board that the user can win. Between two
// people, the player who can win is chosen at random.
func (m *Screen) deal(size int) {
	d := m.session.Doc()
	secondWins := d.OpponentOpens
	if d.Opponent == doc.Human {
		secondWins = m.session.Rand.IntN(2) == 1
	}
	session.StartJob(m.session, dealBoard, deal{size, secondWins, m.session.Rand.Uint64()}, func(b solver.Board) {
		s := m.session.State()
		next := s.Doc.Truncated(0).WithBoard(b)
		next.Score = m.scoreFrom(s.Doc, 0)
		m.session.Step(withSide(s.With(next), usersSide(s.Work)))
		m.session.Announce(T("Here is a new {1}×{1} board.", size))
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
