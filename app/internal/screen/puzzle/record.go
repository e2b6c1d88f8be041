package puzzle

import (
	"cmp"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// A recorder keeps the log of the user's first attempt at each puzzle. It logs only when the user
// does something, so that Undo, a reload, a link or another tab cannot add a miss or a win.
type recorder struct {
	session  *session.Session
	dailies  *dailies
	unlogged map[string]help // by the key of the puzzle's record

	// justPlayed is the game up to the user's last winning move, until the worker says that the puzzle is solved.
	justPlayed []solver.Cell
}

// help is what the user has been shown of a puzzle's answer without asking,
// as by a friend's link. It is logged the next time that they do something.
type help struct {
	linked     bool // a link brought moves, which may be someone else's
	looked     bool // the solution was shown, or a winning move that the user had not found
	ply, hints int  // the furthest position that showed hints, and how many it showed
}

// log returns the user's first attempt at d's puzzle. There is none while they are trying out a puzzle of their own.
func (rec *recorder) log(d doc.Doc) progress.Log {
	if d.Trying {
		return ""
	}
	if log := rec.session.Keeper.Record(d).Log; log != "" || d.Attempts == nil {
		return log
	}
	return progress.Log(d.Attempts[d.Index])
}

// canStillCount reports whether a win in this attempt would count as solving the puzzle.
func canStillCount(log progress.Log) bool { return !log.Ended() && log.Count(progress.Looked) == 0 }

func (rec *recorder) canStillCount(d doc.Doc) bool { return !d.Trying && canStillCount(rec.log(d)) }

func (rec *recorder) isUnfinished(d doc.Doc) bool {
	return !rec.log(d).Ended() && !d.At(d.Given).Game().Over
}

// hasSeenAnswer reports whether the user has been shown the answer in an attempt that is still going on.
func (rec *recorder) hasSeenAnswer(d doc.Doc) bool {
	log := rec.log(d)
	return !log.Ended() && (log.Count(progress.Looked) > 0 || rec.unlogged[progress.Key(d)].looked)
}

// noteHelp remembers the hints and the answer that are on screen, whoever asked for them.
func (rec *recorder) noteHelp(s session.State, o outcome) {
	d, key := s.Doc, progress.Key(s.Doc)
	h := rec.unlogged[key]
	if mayShowHelp := d.GaveUp || d.Hints > 0 || h.linked; d.Trying || !mayShowHelp {
		return
	}
	showsOthersMove := h.linked && o.right > rec.log(d).Count(progress.Right)
	h.looked = h.looked || d.GaveUp || showsOthersMove
	if isFurther := d.Ply > h.ply || d.Ply == h.ply && d.Hints > h.hints; d.Hints > 0 && isFurther {
		h.ply, h.hints = d.Ply, d.Hints
	}
	rec.unlogged[key] = h
}

// record changes the record of the puzzle on screen, just after the user has done something to it.
func (rec *recorder) record(change func(*progress.Record)) {
	s := rec.session.State()
	d, key := s.Doc, progress.Key(s.Doc)
	if d.Trying {
		return
	}
	rec.recordAttempts(d)
	d.Attempts = nil
	rec.keepPlaceInSet(d)
	rec.session.Keeper.Change(d, func(r *progress.Record) {
		if r.Log.Ended() {
			return
		}
		h := rec.unlogged[key]
		rec.unlogged[key] = help{linked: h.linked}
		logHints(r, h.ply, h.hints)
		if h.looked {
			r.Add(progress.Looked)
		}
		before := r.Log
		change(r)
		if added := r.Log[len(before):]; added.Stumbled() {
			r.MissedOn, r.Link = s.Today(), cmp.Or(r.Link, doc.Challenge(withoutSet(d)))
		}
		if d.Day != 0 && r.Log != "" {
			r.Link, r.Day = doc.Encode(d), rec.dailies.streakDay(s, *r)
		}
	})
}

func (rec *recorder) recordEvent(event progress.Log) {
	rec.record(func(r *progress.Record) { r.Add(event) })
}

// recordPosition records where the puzzle now stands, after an action that has no entry in the log, such as Retry.
func (rec *recorder) recordPosition() { rec.record(func(*progress.Record) {}) }

// logHints notes that the position at ply has shown so many hints. It logs only those that the user has not had before.
func logHints(r *progress.Record, ply, hints int) {
	const most = 20 // a link can claim any number
	if hints > 0 && ply > r.HintPly {
		r.HintPly, r.Hints = ply, 0
	}
	for ; ply == r.HintPly && r.Hints < min(hints, most); r.Hints++ {
		r.Add(progress.Hinted)
	}
}

// recordMove records the move that the user has just made.
func (rec *recorder) recordMove(before session.State, c solver.Cell) {
	switch o := judge(before); {
	case o.mistake.OK: // the game was lost already, and they are only playing it out
	case !slices.Contains(before.Analysis.Winning, c):
		rec.recordEvent(progress.Miss)
	default:
		rec.justPlayed = rec.session.Doc().Moves
		rec.record(func(r *progress.Record) {
			if isNew := o.right == r.Log.Count(progress.Right); isNew { // and not played again after an Undo
				r.Add(progress.Right)
			}
		})
	}
}

// recordWin records a win once the worker says that the puzzle is solved, if the moves were the user's own.
// The page may have been closed in between, and then only the log can tell that the user found them all.
func (rec *recorder) recordWin(o outcome) {
	s := rec.session.State()
	d := s.Doc
	if !o.solved || d.Trying {
		return
	}
	log, played := rec.log(d), rec.justPlayed
	rec.justPlayed = nil
	justWon := played != nil && isPrefix(played, d.Moves) && len(d.Moves) <= len(played)+1 // the reply may have come
	if log.Ended() {
		if justWon && !d.GaveUp && len(missesOf(s.Work).Cells) == 0 { // this takes it off the list of missed puzzles
			rec.session.Keeper.Change(d, func(r *progress.Record) { r.Mended = r.Log.Stumbled() })
		}
		return
	}
	foundAll := log.Count(progress.Right) >= o.right
	wonNow := justWon && (foundAll || log.Count(progress.Looked) > 0)
	wonEarlier := foundAll && !rec.unlogged[progress.Key(d)].linked
	if wonNow || wonEarlier {
		rec.recordEvent(progress.Won)
		rec.dailies.protectStreak()
	}
}

func isPrefix(start, moves []solver.Cell) bool {
	return len(start) <= len(moves) && slices.Equal(start, moves[:len(start)])
}
