package puzzle

import (
	"cmp"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// help is what a link has shown of a puzzle's answer. It is logged with the player's next act.
type help struct {
	linked     bool // a link brought moves, which may be someone else's
	looked     bool
	ply, hints int
}

// log returns the first attempt at d's puzzle. Its maker, trying it, has none.
func (m *Screen) log(d doc.Doc) progress.Log {
	if d.Trying {
		return ""
	}
	if log := m.keeper.Record(d).Log; log != "" || d.Attempts == nil {
		return log
	}
	return progress.Log(d.Attempts[d.Index])
}

// canStillCount reports whether d's puzzle can still be solved for the record.
func (m *Screen) canStillCount(d doc.Doc) bool {
	log := m.log(d)
	return !d.Trying && !log.Ended() && log.Count(progress.Looked) == 0
}

// noteHelp remembers the hints and the answer that are on screen, whoever asked for them.
func (m *Screen) noteHelp(s session.State, o outcome) {
	d, key := s.Doc, progress.Key(s.Doc)
	h := m.unlogged[key]
	if d.Trying || !d.GaveUp && d.Hints == 0 && !h.linked {
		return
	}
	h.looked = h.looked || d.GaveUp || h.linked && o.right > m.log(d).Count(progress.Right)
	if d.Hints > 0 && (d.Ply > h.ply || d.Ply == h.ply && d.Hints > h.hints) {
		h.ply, h.hints = d.Ply, d.Hints
	}
	m.unlogged[key] = h
}

// record adds an act of the player's to the attempt at the puzzle, which s shows after that act.
// Nothing calls it for what is merely on screen, so Undo, a reload, a link and another tab add nothing.
func (m *Screen) record(s session.State, act func(*progress.Record)) {
	d := s.Doc
	if d.Trying {
		return
	}
	m.recordAttempts(d)
	d.Attempts = nil
	m.keepPlace(d)
	m.keeper.Change(d, func(r *progress.Record) {
		if r.Log.Ended() {
			return
		}
		h := m.unlogged[progress.Key(d)]
		m.unlogged[progress.Key(d)] = help{linked: h.linked}
		logHints(r, h.ply, h.hints)
		if h.looked {
			r.Add(progress.Looked)
		}
		before := r.Log
		act(r)
		if r.Log[len(before):].Stumbled() {
			r.MissedOn, r.Link = s.Today(), cmp.Or(r.Link, doc.Challenge(alone(d)))
		}
		if d.Day != 0 && r.Log != "" {
			r.Link, r.Day = doc.Encode(d), m.streakDay(s, *r)
		}
	})
}

// recordPlace records where the puzzle was left, after an act that is not logged itself.
func (m *Screen) recordPlace(s session.State) { m.record(s, func(*progress.Record) {}) }

// alone returns d without the rest of its set.
func alone(d doc.Doc) doc.Doc {
	d.Set, d.Index = nil, 0
	return d
}

// logHints logs those of a position's first hints that the record lacks.
func logHints(r *progress.Record, ply, hints int) {
	const most = 20 // a link can claim any number
	if hints > 0 && ply > r.HintPly {
		r.HintPly, r.Hints = ply, 0
	}
	for ; ply == r.HintPly && r.Hints < min(hints, most); r.Hints++ {
		r.Add(progress.Hinted)
	}
}

// recordHint records the hint that s shows, unless the player has had it before.
func (m *Screen) recordHint(s session.State) {
	m.record(s, func(r *progress.Record) { logHints(r, s.Doc.Ply, s.Doc.Hints) })
}

// recordMove records the move that the player made between two states.
func (m *Screen) recordMove(before, after session.State, c solver.Cell) {
	o := judge(before)
	if o.mistake.OK { // they are playing a lost game out
		return
	}
	wins := slices.Contains(before.Analysis.Winning, c)
	if wins {
		m.awaited = after.Doc.Moves
	}
	m.record(after, func(r *progress.Record) {
		if !wins {
			r.Add(progress.Miss)
		} else if o.right == r.Log.Count(progress.Right) { // and so was not found before
			r.Add(progress.Right)
		}
	})
}

// recordWin records that the player's moves have solved the puzzle, once the engine says so.
// That may be on a later visit, which has only the log to tell that the moves were theirs.
func (m *Screen) recordWin(p session.Page, o outcome) {
	s := p.State()
	d, log := s.Doc, m.log(s.Doc)
	if !o.solved || d.Trying {
		return
	}
	justMoved := m.awaited != nil && len(d.Moves) <= len(m.awaited)+1 && isPrefix(m.awaited, d.Moves)
	m.awaited = nil
	foundAll := log.Count(progress.Right) >= o.right
	switch {
	case log.Ended():
		if justMoved && !d.GaveUp && !hasMissed(s.Work) {
			m.keeper.Change(d, func(r *progress.Record) { r.Mended = r.Log.Stumbled() })
		}
	case justMoved && (foundAll || log.Count(progress.Looked) > 0), foundAll && !m.unlogged[progress.Key(d)].linked:
		m.record(s, func(r *progress.Record) { r.Add(progress.Won) })
		m.protectStreak(p)
	}
}

// protectStreak asks the browser to keep what is stored, if there is a streak to lose.
func (m *Screen) protectStreak(p session.Page) {
	if m.historyOn(p.State().Today()).Streak > 0 {
		p.Run(session.KeepStorage{})
	}
}

func isPrefix(start, moves []solver.Cell) bool {
	return len(start) <= len(moves) && slices.Equal(start, moves[:len(start)])
}
