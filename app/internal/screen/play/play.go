// Package play is the screen for a game against the computer or another person.
package play

import (
	_ "embed"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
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

// Screen is Play. This file handles the turns, view.go has what the screen says, and buttons.go has its buttons.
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
	case s.Doc.Ply < len(s.Doc.Moves):
		// The user has gone back to an earlier position, and the computer moves only in the latest.
		return errOpponentsTurn
	}
	return turns.ErrWait
}

// engineOpponents says how the worker chooses a move for each kind of player.
var engineOpponents = []engine.Opponent{
	doc.Perfect: engine.Perfect, doc.Casual: engine.Casual, doc.Medium: engine.Medium, doc.Human: engine.Nobody,
}

func (m *Screen) Needs(s session.State) []engine.Call {
	d := s.Doc
	q := session.PositionQuery(d)
	q.Review = m.isFinished(d)
	if d.Ply == len(d.Moves) {
		q.Mover = engineOpponents[m.ToMove(s)]
	}
	return []engine.Call{engine.Analyze.With(q)}
}

// isFinished reports whether d's game has been played to its end, whichever position is shown.
func (m *Screen) isFinished(d doc.Doc) bool { return m.games.Game(d.At(len(d.Moves))).Over }

func (m *Screen) afterUsersMove(before session.State, _ solver.Cell) {
	s := m.session.State()
	if before.Doc.Ply < len(before.Doc.Moves) {
		// Moving from an earlier position discards the later moves, so first add that game's result to the score.
		s.Doc.Score = m.scoreFrom(before.Doc, before.Doc.Ply)
		m.session.Amend(s.Work)
	}
	if isFriendsMove(s.Work, before.Doc.Ply) {
		m.session.Notify(T("That was your friend’s move to make. Undo takes it back."))
	}
}
