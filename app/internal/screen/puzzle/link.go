package puzzle

import (
	"cmp"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
)

// OpenLink opens a link to a puzzle. A set opens at the board that the user has reached, or on its result.
// If the link would spoil a daily puzzle by showing someone else's moves, hints or solution, it asks the user first.
func (m *Screen) OpenLink(w doc.Work, open func(doc.Work)) {
	w = withoutNotes(w)
	w.Doc.Trying = false // the puzzle's maker may have copied this address during "Try it yourself"
	d, rec := w.Doc, m.recorder
	if d.Attempts != nil && m.session.Keeper.Record(d).Log == "" {
		// The user made these moves in a frame, and has now followed its link to the full page.
		open(w)
		return
	}
	if atStart := len(d.Moves) == d.Given && d.Hints == 0 && !d.GaveUp; atStart {
		if d.Set != nil && d.Index == 0 {
			w = rec.resumeSet(w)
		}
		rec.recordRestart(w.Doc)
	}
	spoilsDaily := d.Day != 0 && rec.canBeSolved(d) && !rec.hasSeenAllOf(d)
	if !spoilsDaily {
		rec.noteLink(d)
		open(w)
		return
	}
	open(restarted(w))
	question := T("This link includes someone else’s moves, hints or solution. Do you want to see them? Your result will say that you had help.")
	m.session.Ask(question, func() {
		m.session.Step(w)
		rec.noteHelp(m.session.Doc(), 0)
		if len(d.Moves) > 0 {
			rec.recordEvent(progress.Looked)
		} else {
			rec.recordPosition()
		}
	})
}

// noteLink remembers that d came from a link with moves already made, if it did. Someone else may have made those
// moves, so a win that follows may not be the user's own.
func (rec *recorder) noteLink(d doc.Doc) {
	if key := progress.Key(d); len(d.Moves) > d.Given {
		h := rec.unlogged[key]
		h.linked = true
		rec.unlogged[key] = h
	}
}

// hasSeenAllOf reports whether a link to a daily puzzle shows only the user's own moves and hints.
func (rec *recorder) hasSeenAllOf(d doc.Doc) bool {
	r := rec.session.Keeper.Record(d)
	saved, _ := doc.Decode(r.Link) // if the record has no link, the user has made no moves
	moves := d.Moves
	if len(moves)%2 == 0 && len(moves) > 0 { // ignore the computer's last reply, because the record was saved before it
		moves = moves[:len(moves)-1]
	}
	ownHints := d.Hints <= r.HintsAt(d.Ply)
	return !d.GaveUp && ownHints && isPrefix(moves, saved.Moves)
}

// withFrameAttempts returns d with Attempts set to the user's log for each of its boards. A frame stores nothing on the
// device, so the user's results can reach the full page only in the link.
func (rec *recorder) withFrameAttempts(d doc.Doc) doc.Doc {
	var attempts []string
	for i := range d.Boards() {
		attempts = append(attempts, string(rec.log(boardOf(d, i))))
	}
	if strings.Join(attempts, "") != "" {
		d.Attempts = attempts
	}
	return d
}

// recordFrameAttempts saves the logs in d.Attempts, which a link has brought from a frame. It skips any board that
// already has a log on this device.
func (rec *recorder) recordFrameAttempts(d doc.Doc) {
	shown := rec.unlogged[progress.Key(d)]
	for i, log := range d.Attempts {
		rec.session.Keeper.Change(boardOf(d, i), func(r *progress.Record) {
			if r.Log == "" && i == d.Index {
				// The frame's log already counts the hints on screen, so mark them as logged.
				r.HintPly, r.Hints = shown.ply, shown.hints
			}
			r.Log = cmp.Or(r.Log, progress.Log(log))
		})
	}
}

// dropFrameAttempts takes a frame's logs out of the address, once the puzzle has a record on this device.
func (rec *recorder) dropFrameAttempts(s session.State) {
	if s.Doc.Attempts != nil && rec.session.Keeper.Record(s.Doc).Log != "" {
		rec.recordFrameAttempts(s.Doc)
		s.Doc.Attempts = nil
		rec.session.Amend(s.Work)
	}
}
