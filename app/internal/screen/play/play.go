// Package play is the screen for a game against the computer or another person.
package play

import (
	_ "embed"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/turns"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// Screen is Play. This file has what its buttons do, and view.go draws them.
type Screen struct {
	ui.Defaults
	session    *session.Session
	turns      *turns.Turns
	games      doc.Replayer
	lastReview review
}

// New returns the screen.
func New(s *session.Session) *Screen {
	m := &Screen{session: s}
	m.turns = turns.New(s, m, m.afterUsersMove)
	return m
}

func (m *Screen) Update(change session.Change) { m.turns.Update(change) }
func (m *Screen) Gesture(g scene.Gesture)      { m.turns.Gesture(g) }

var errOpponentsTurn = &ui.Refusal{Why: T("It is the computer’s turn in this position.")}

func (*Screen) ToMove(s session.State) doc.Player { return s.Doc.ToMove(s.Doc.Ply) }

func (m *Screen) CheckTurn(s session.State) error {
	switch {
	case m.ToMove(s) == doc.Human:
		return nil
	case s.Doc.Ply < len(s.Doc.Moves): // the user is looking back, and the computer moves only at the end
		return errOpponentsTurn
	}
	return turns.ErrWait
}

// enginePlayers says how the worker chooses a move for each kind of player.
var enginePlayers = []engine.Opponent{
	doc.Perfect: engine.Perfect, doc.Casual: engine.Casual, doc.Medium: engine.Medium, doc.Human: engine.Nobody,
}

func (m *Screen) Needs(s session.State) []engine.Call {
	d := s.Doc
	q := session.PositionQuery(d)
	q.Review = m.isFinished(d)
	if d.Ply == len(d.Moves) {
		q.Mover = enginePlayers[m.ToMove(s)]
	}
	return []engine.Call{engine.Analyze.With(q)}
}

// isFinished reports whether d's game has been played to its end, whichever position is shown.
func (m *Screen) isFinished(d doc.Doc) bool { return m.games.Game(d.At(len(d.Moves))).Over }

func (m *Screen) afterUsersMove(before session.State, _ solver.Cell) {
	s := m.session.State()
	if before.Doc.Ply < len(before.Doc.Moves) { // a move from an earlier position discards a game, so score that
		s.Doc.Score = m.scoreFrom(before.Doc, before.Doc.Ply)
		m.session.Amend(s.Work)
	}
	if isFriendsMove(s.Work, before.Doc.Ply) {
		m.session.Notify(T("That was your friend’s move to make. Undo takes it back."))
	}
}

func (m *Screen) hint() {
	d := m.session.Doc()
	d.Hints = 1
	m.session.AskIfHidden(func() {
		m.session.Reveal()
		m.session.SetDisplay(d)
	})
}

// playFrom starts the next game from the position after so many moves of this one.
func (m *Screen) playFrom(ply int) {
	s := m.session.State()
	m.session.Step(s.With(m.nextGame(s.Doc, ply)))
}

// explain opens a move of the game in Explain.
func (m *Screen) explain(ply int) {
	if s := m.session.State(); ply < len(s.Doc.Moves) {
		m.session.Jump(s.With(s.Doc.At(ply).Explaining(s.Doc.Moves[ply])))
	}
}

// setSide starts a new game, in which the user moves first or second.
func (m *Screen) setSide(opponentOpens bool) {
	s := m.session.State()
	if s.Doc.OpponentOpens == opponentOpens {
		return
	}
	d := m.nextGame(s.Doc, 0)
	d.OpponentOpens = opponentOpens
	start := func() { m.session.Step(s.With(d)) }
	if d.ToMove(0) == doc.Human {
		start()
	} else { // the computer's first move could give away an answer that the user has hidden
		m.session.AskIfHidden(start)
	}
}

func (m *Screen) setShowAnswer(show bool) {
	settings := m.session.Doc().Settings
	settings.ShowAnswer = show
	if show {
		m.session.Reveal()
		settings.HideAnswer = false
	}
	m.session.SetSettings(settings)
}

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
