package explain

import (
	"cmp"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// Enter clears the selection, and selects a move to explain once the worker has answered. Opening a link doesn't call
// Enter, so a link shows whatever its sender had selected.
func (m *Screen) Enter() {
	if d := m.session.Doc(); !d.HideAnswer {
		d.Display = doc.Display{}
		m.session.SetDisplay(d)
		m.whenAnswered(m.selectFirstMove)
	}
}

// selectFirstMove selects the first winning move in reading order. If no move wins, it selects the first legal move, so
// that the screen can show the reply that beats it.
func (m *Screen) selectFirstMove() {
	s := m.session.State()
	var legal, winning []solver.Cell
	for c, after := range s.Analysis.Explanation.Afters(s.Doc.Board) {
		legal = append(legal, c)
		if after == 0 {
			winning = append(winning, c)
		}
	}
	if len(winning) > 0 {
		s.Doc.Selected = doc.Some(slices.MinFunc(winning, readingOrder))
	} else if len(legal) > 0 {
		s.Doc.Selected = doc.Some(slices.MinFunc(legal, readingOrder))
	}
	m.session.SetDisplay(s.Doc)
}

func readingOrder(a, b solver.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }

// waiting holds an action that cannot run until the worker has answered about what is on screen.
type waiting struct {
	work   doc.Work // what was on screen when the action began to wait
	action func()   // nil if nothing is waiting
}

// whenAnswered runs an action as soon as the worker has answered. The action is dropped if the user changes anything
// first. It is also dropped if the answer is hidden, because selecting a move could give the answer away.
func (m *Screen) whenAnswered(action func()) {
	if s := m.session.State(); !s.Doc.HideAnswer {
		m.waiting = waiting{s.Work, action}
	}
}

func (m *Screen) runWaiting() {
	action := m.waiting.action
	if action == nil {
		return
	}
	if s := m.session.State(); !s.Work.Equal(m.waiting.work) {
		m.waiting = waiting{}
	} else if hasAllAnswers(s) {
		m.waiting = waiting{}
		action()
	}
}

func hasAllAnswers(s session.State) bool {
	q, needsReply := replyQueryOf(s)
	_, hasReply := session.Result(s, findReply, q)
	return s.Analysis != nil && (hasReply || !needsReply)
}
