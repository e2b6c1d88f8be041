package edit

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
	"wallgame/solver"
)

// The controls of the set. N is the index of a board.
const (
	OpenFromSet      session.Control = "set-board"
	MoveEarlier      session.Control = "set-earlier"
	RemoveFromSet    session.Control = "set-remove"
	AddAll           session.Control = "add-all"
	SendSet          session.Control = "send-set"
	PrintSet         session.Control = "print-set"
	EmptySet         session.Control = "empty-set"
	SetTitle         session.Control = "set-title"
	SaveDamagedSet   session.Control = "save-damaged-set"
	ForgetDamagedSet session.Control = "forget-damaged-set"
)

// A SetBoard is a board of the user's set.
type SetBoard struct {
	Board solver.Board
	Grade messages.Message
	Open  bool // it is the one on screen
}

func (m *Screen) pressInSet(p session.Page, e session.Pressed) {
	s, boards := p.State(), slices.Clone(m.keeper.Set().Boards)
	title := m.keeper.Set().Title
	switch e.Control {
	case AddAll:
		sets.Add(p, m.keeper, m.texts.Of(s.Work).Boards...)
	case SaveDamagedSet:
		p.Run(session.Download{Name: "wallgame-set-damaged.txt", Text: m.keeper.DamagedSet})
	case ForgetDamagedSet:
		p.Ask(T("Delete the damaged copy of your set? This cannot be undone."),
			m.keeper.ForgetDamagedSet)
	}
	if e.N >= len(boards) {
		return
	}
	switch e.Control {
	case OpenFromSet:
		p.Step(s.With(s.Doc.WithBoard(boards[e.N])))
	case MoveEarlier:
		if e.N > 0 {
			boards[e.N-1], boards[e.N] = boards[e.N], boards[e.N-1]
			sets.Replace(p, m.keeper, boards)
		}
	case RemoveFromSet:
		sets.Replace(p, m.keeper, slices.Delete(boards, e.N, e.N+1))
		p.Notify(T("Removed from the set."))
	case EmptySet:
		p.ChangeSet(progress.Set{})
		p.Notify(T("Removed from the set."))
	case SendSet:
		send(p, Plural("Link to 1 puzzle copied.", "Link to all {1} puzzles copied.", len(boards)), title, boards...)
	case PrintSet:
		sheet := doc.SetOf(doc.Worksheet, doc.CleanTitle(title), boards).WithSettings(s.Doc.Settings)
		session.AskIfHidden(p, func() { p.Jump(doc.Work{Doc: sheet}) })
	}
}

func (m *Screen) setList(s session.State) (list []SetBoard) {
	for _, b := range m.keeper.Set().Boards {
		each := SetBoard{Board: b, Open: b == s.Doc.Board}
		if !s.Doc.HideAnswer {
			each.Grade = messages.GradeName(m.gradeInSet(b))
		}
		list = append(list, each)
	}
	return list
}

// gradeInSet needs no worker, as a set's boards are small.
func (m *Screen) gradeInSet(b solver.Board) maker.Grade {
	if _, graded := m.grades[b]; !graded {
		m.grades[b], _ = maker.Solve(b)
	}
	return m.grades[b]
}
