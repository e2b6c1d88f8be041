package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
)

// placeStore holds the link of the board that the player last reached in a set. docs/links.md lists it.
const placeStore = "setPlace"

// OpenLink implements [session.LinkOpener]. A set opens where the player was. A daily puzzle
// opens without someone else's moves, hints or solution, which it offers. Any other opens whole.
func (m *Screen) OpenLink(p session.Page, w doc.Work, open func(doc.Work)) {
	w.Doc.Trying = false // the address was copied while its maker was trying it
	d := w.Doc
	w.Drafts.Notes = w.Drafts.Notes.With(missedNote, "")
	if d.Attempts != nil && m.keeper.Record(d).Log == "" { // the moves are the player's own, made in a frame
		open(w)
		return
	}
	if d.Set != nil && d.Index == 0 && len(d.Moves) == 0 && d.Hints == 0 && !d.GaveUp {
		w = w.With(d.AtBoard(m.placeIn(d)))
	}
	if d.Day == 0 || !m.canStillCount(d) || m.isOwn(d) {
		m.noteLink(d)
		open(w)
		return
	}
	open(restarted(w))
	p.Ask(T("This link also holds someone’s moves, hints or solution. See them? They will count against your result."),
		func() {
			p.Step(w)
			m.noteHelp(p.State(), outcome{})
			m.record(p.State(), func(r *progress.Record) {
				if len(d.Moves) > 0 {
					r.Add(progress.Looked)
				}
			})
		})
}

// noteLink remembers that a link has brought moves of d's puzzle.
func (m *Screen) noteLink(d doc.Doc) {
	if key := progress.Key(d); len(d.Moves) > d.Given {
		h := m.unlogged[key]
		h.linked = true
		m.unlogged[key] = h
	}
}

// isOwn reports whether a link to a daily puzzle shows nothing that the player has not seen.
func (m *Screen) isOwn(d doc.Doc) bool {
	r := m.keeper.Record(d)
	saved, _ := doc.Decode(r.Link) // with no link, no move is theirs
	moves := d.Moves
	if len(moves)%2 == 0 && len(moves) > 0 { // the record is made before the reply
		moves = moves[:len(moves)-1]
	}
	ownHints := d.Hints == 0 || d.Ply < r.HintPly || d.Ply == r.HintPly && d.Hints <= r.Hints
	return !d.GaveUp && ownHints && isPrefix(moves, saved.Moves)
}

func (m *Screen) goToBoard(p session.Page, index int) {
	s := p.State()
	p.Step(s.With(s.Doc.AtBoard(index)))
	m.keepPlace(p.State().Doc)
}

func (m *Screen) keepPlace(d doc.Doc) {
	if d.Attempts = nil; d.Set != nil {
		m.stores(placeStore).Save(doc.Encode(d.AtBoard(d.Index)))
	}
}

// placeIn returns the first unfinished board of d's set, from the one that the player last reached.
// Failing that it is the last.
func (m *Screen) placeIn(d doc.Doc) (index int) {
	link, _ := m.stores(placeStore).Load()
	if last, err := doc.Decode(link); err == nil && slices.Equal(last.Set, d.Set) {
		index = last.Index
	}
	for index+1 < len(d.Set) && m.log(d.AtBoard(index)).Ended() {
		index++
	}
	return index
}

// boardOf returns one board of d's set, or d itself if it is a single puzzle.
func boardOf(d doc.Doc, index int) doc.Doc {
	if d.Set == nil {
		return d
	}
	return d.AtBoard(index)
}

// withAttempts returns d with how the player has done so far, for the link from a frame to the full page.
func (m *Screen) withAttempts(d doc.Doc) doc.Doc {
	var attempts []string
	for i := range d.Boards() {
		attempts = append(attempts, string(m.log(boardOf(d, i))))
	}
	if strings.Join(attempts, "") != "" {
		d.Attempts = attempts
	}
	return d
}

// recordAttempts records what the player did in a frame, at each board that this device has no record of.
func (m *Screen) recordAttempts(d doc.Doc) {
	shown := m.unlogged[progress.Key(d)]
	for i, log := range d.Attempts {
		m.keeper.Change(boardOf(d, i), func(r *progress.Record) {
			if r.Log == "" && i == d.Index {
				r.HintPly, r.Hints = shown.ply, shown.hints // the hints on screen are in that log already
			}
			r.Log = cmp.Or(r.Log, progress.Log(log))
		})
	}
}

// dropRecordedAttempts takes the attempts out of the address once the record has them.
func (m *Screen) dropRecordedAttempts(p session.Page) {
	if s := p.State(); s.Doc.Attempts != nil && m.keeper.Record(s.Doc).Log != "" {
		m.recordAttempts(s.Doc)
		s.Doc.Attempts = nil
		p.Amend(s.Work)
	}
}

// unfinishedSet returns the set that the player last left unfinished, at the board where it goes on.
func (m *Screen) unfinishedSet() (doc.Doc, bool) {
	link, _ := m.stores(placeStore).Load()
	d, err := doc.Decode(link)
	if err != nil || d.Set == nil {
		return d, false
	}
	d = d.AtBoard(m.placeIn(d))
	return d, m.isUnfinished(d)
}
