package puzzle

import (
	"encoding/json"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

// askWhy handles the "Why?" button, which plays the lost game to its end. Pressing it again restarts that animation.
func (m *Screen) askWhy() {
	s := m.session.State()
	s.Doc.Why = judge(s).refuted
	m.loss.rewind()
	m.session.SetDisplay(s.Doc)
}

func (m *Screen) playOut() {
	s := m.session.State()
	s.Doc.Display = doc.Display{PlayOut: judge(s).mistake.OK}
	m.session.SetDisplay(s.Doc)
}

// retry takes a wrong move back. Its cell is struck out, and the hints that the user had there come back.
func (m *Screen) retry() {
	s := m.session.State()
	mistake := judge(s).mistake
	if !mistake.OK {
		return
	}
	d := s.Doc.Truncated(mistake.Value)
	d.Hints = m.hinter.givenIn(s, d)
	m.session.Step(withMiss(s.With(d), s.Doc.Moves[d.Ply]))
	m.recorder.recordPosition()
}

// askToGiveUp shows the solution. For a daily puzzle that could still count as solved, it first asks the user to
// confirm, because they won't get another daily puzzle that day.
func (m *Screen) askToGiveUp() {
	if d := m.session.Doc(); d.Day != 0 && m.recorder.canBeSolved(d) {
		m.session.Ask(T("If you see the solution, this daily puzzle won’t count as solved. Show it anyway?"), m.giveUp)
	} else {
		m.giveUp()
	}
}

// giveUp shows the solution, in the last position that the user could still win.
func (m *Screen) giveUp() {
	s := m.session.State()
	d := s.Doc
	d.GaveUp = true
	if mistake := judge(s).mistake; mistake.OK {
		d = d.Truncated(mistake.Value)
	}
	m.session.Step(s.With(d))
	m.recorder.recordEvent(progress.Resigned)
	m.dealer.showBoard()
}

func (m *Screen) askToAnalyse() {
	s := m.session.State()
	if o := judge(s); m.recorder.canBeSolved(s.Doc) && !o.solved && !o.noMove {
		m.session.Ask(T("Analyse shows the answer, so this puzzle will not count as solved."), m.analyse)
	} else {
		m.analyse()
	}
}

// analyse opens the board in Explain, at the move that the user is most likely to wonder
// about: their first if the puzzle is solved, their mistake, or else a winning move.
func (m *Screen) analyse() {
	s := m.session.State()
	d, o := s.Doc.In(doc.Explain), judge(s)
	if !o.solved && !o.noMove {
		m.recorder.recordEvent(progress.Looked)
	}
	d.PuzzleInfo, d.Display = doc.PuzzleInfo{}, doc.Display{}
	switch winning := s.Verdict().Value.Winning; {
	case o.solved:
		d = d.At(o.first).Explaining(d.Moves[o.first])
	case o.mistake.OK:
		d = d.At(o.mistake.Value).Explaining(d.Moves[o.mistake.Value])
	case len(winning) > 0:
		d = d.Explaining(winning[0])
	}
	m.session.Jump(s.OwnWork().With(d))
	m.session.Reveal()
}

// missedNote names the note that lists the losing moves which the user has taken back with Retry.
// It is kept with the work, so that Undo and a reload restore them.
const missedNote = "missed"

// positionKey returns a key that distinguishes the position that d shows from every other position of its puzzle.
func positionKey(d doc.Doc) string {
	d.Given = d.Ply
	return progress.Key(d)
}

// missesOf returns the losing moves in w's note, by the key of the position in which they were tried.
func missesOf(w doc.Work) map[string][]solver.Cell {
	misses := map[string][]solver.Cell{}
	_ = json.Unmarshal([]byte(w.Drafts.Notes[missedNote]), &misses) // a missing or damaged note lists none
	return misses
}

// missedCells returns the losing moves that the user has tried in the position that w shows.
func missedCells(w doc.Work) []solver.Cell { return missesOf(w)[positionKey(w.Doc)] }

// withMiss returns w with one more losing move noted for its position.
func withMiss(w doc.Work, c solver.Cell) doc.Work {
	misses := missesOf(w)
	misses[positionKey(w.Doc)] = append(missedCells(w), c)
	text, _ := json.Marshal(misses) // strings and numbers cannot fail
	w.Drafts.Notes = w.Drafts.Notes.With(missedNote, string(text))
	return w
}
