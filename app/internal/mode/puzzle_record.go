package mode

import (
	"fmt"

	"wallgame/app/internal/link"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/state"
)

// keep brings a puzzle's record up to date with what is on screen. It goes by
// that, not by events, so that a reload or a link neither skips an entry nor
// repeats one. made says that the user has just made a move, and acted that they changed anything.
func (m *puzzles) keep(s *Session, p standing, r *progress.Record, made, acted bool) {
	d, today := s.doc, s.host.Today()
	if d.Day != 0 && today-1 <= d.Day && d.Day <= today+1 { // a friend's link may come from a time zone ahead
		if acted {
			r.Link = link.Encode(d)
		}
		if d.Day >= today && !r.Log.Ended() {
			r.Day = d.Day
		}
	}
	if r.Log.Ended() {
		return
	}
	if made {
		r.Tried = max(r.Tried, (len(d.Moves)+1)/2)
	}
	if shown := min(d.Hints, len(m.hintAreas(s))); shown > 0 && !p.rivalsTurn && d.Ply >= r.HintPly {
		if d.Ply > r.HintPly {
			r.HintPly, r.Hints = d.Ply, 0
		}
		for ; r.Hints < shown; r.Hints++ {
			r.Add(progress.Hinted)
		}
	}
	if p.judged {
		keepMoves(d, p, r, s.progress.trouble.IsZero())
	}
	if d.GaveUp {
		r.Add(progress.Resigned)
	}
}

// keepMoves logs the user's moves. Unless the record is trusted, it may have missed some.
func keepMoves(d state.Doc, p standing, r *progress.Record, trusted bool) {
	sound, missed := len(d.Moves), ""
	if p.mistake.OK {
		sound, missed = p.mistake.Value, fmt.Sprint(p.mistake.Value, d.Moves[p.mistake.Value])
	}
	right := (sound + 1) / 2
	if p.rivalOpens {
		right = sound / 2
	}
	if right > r.Tried && trusted { // they came in someone else's link
		r.Add(progress.Looked)
		return
	}
	for r.Log.Count(progress.Right) < right {
		r.Add(progress.Right)
	}
	if missed != "" && missed != r.Missed {
		r.Add(progress.Miss)
	}
	if r.Missed = missed; p.won && !d.GaveUp {
		r.Add(progress.Won)
	}
}
