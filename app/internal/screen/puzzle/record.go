package puzzle

import (
	"cmp"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// A recorder keeps the logs of the user's attempts at each puzzle. It logs only when the user
// does something, so that Undo, a reload, a link or another tab cannot add a miss or a win.
type recorder struct {
	session  *session.Session
	dailies  *dailies
	ladder   *ladder
	unlogged map[string]help // by the key of the puzzle's record

	// justPlayed is the game up to the user's last winning move. The worker says only later
	// that the puzzle is solved, and this then tells the user's own win from one in a link.
	justPlayed []solver.Cell
}

// help is what has been on screen of a puzzle's answer and is not yet in the log, such as the hints in a friend's link.
// Merely opening a link must cost nothing, so the help is logged only when the user next does something.
type help struct {
	linked     bool // a link brought moves, which may be someone else's
	looked     bool // the solution was shown, or a winning move that the user had not found
	ply, hints int  // the furthest position that showed hints, and how many it showed
}

// recordOf returns the record of d's puzzle. There is none while the user is trying out a puzzle of their own.
func (rec *recorder) recordOf(d doc.Doc) progress.Record {
	if d.Trying {
		return progress.Record{}
	}
	r := rec.session.Keeper.Record(d)
	if r.Log == "" && d.Attempts != nil {
		r.Log = progress.Log(d.Attempts[d.Index])
	}
	return r
}

// log returns the user's first attempt at d's puzzle.
func (rec *recorder) log(d doc.Doc) progress.Log { return rec.recordOf(d).Log }

// latestLog returns the last attempt in which the user did anything.
func (rec *recorder) latestLog(d doc.Doc) progress.Log { return rec.recordOf(d).Latest().Log }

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
	logged := rec.recordOf(d).Current()
	showsOthersMove := h.linked && o.right > logged.Log.Count(progress.Right)
	if (d.GaveUp || showsOthersMove) && logged.Log.Count(progress.Looked) == 0 {
		h.looked = true
	}
	if isFurther := d.Ply > h.ply || d.Ply == h.ply && d.Hints > h.hints; isFurther && d.Hints > logged.HintsAt(d.Ply) {
		h.ply, h.hints = d.Ply, d.Hints
	}
	rec.unlogged[key] = h
}

// record logs what the user has just done to the puzzle on screen, after any help that they were shown before it.
func (rec *recorder) record(log func(*progress.Attempt)) {
	s := rec.session.State()
	d, key := s.Doc, progress.Key(s.Doc)
	if d.Trying {
		return
	}
	rec.ladder.notePlayed(d)
	rec.recordAttempts(d)
	d.Attempts = nil
	rec.keepPlaceInSet(d)
	h := rec.unlogged[key]
	rec.unlogged[key] = help{linked: h.linked}
	rec.session.Keeper.Change(d, func(r *progress.Record) {
		first := r.Log
		r.Act(func(a *progress.Attempt) {
			a.AddHints(h.ply, h.hints)
			if h.looked {
				a.Add(progress.Looked)
			}
			log(a)
		})
		if first.Ended() { // a later attempt leaves the streak, and the place where a daily puzzle reopens, alone
			return
		}
		if added := r.Log[len(first):]; added.Stumbled() {
			r.MissedOn, r.Link = s.Today(), cmp.Or(r.Link, doc.Challenge(withoutSet(d)))
		}
		if d.Day != 0 && r.Log != "" {
			r.Link, r.Day = doc.Encode(d), rec.dailies.streakDay(s, *r)
		}
	})
}

func (rec *recorder) recordEvent(event progress.Log) {
	rec.record(func(a *progress.Attempt) { a.Add(event) })
}

// recordHints records the hints that are on screen, just after the user has asked for one.
func (rec *recorder) recordHints() {
	d := rec.session.Doc()
	rec.record(func(a *progress.Attempt) { a.AddHints(d.Ply, d.Hints) })
}

// recordPosition records where the puzzle now stands, after an action that has no entry in the log, such as Retry.
func (rec *recorder) recordPosition() { rec.record(func(*progress.Attempt) {}) }

// recordRestart notes that the user has opened d's puzzle at its start, so that what they do next is a new attempt.
func (rec *recorder) recordRestart(d doc.Doc) {
	if !d.Trying {
		rec.session.Keeper.Change(d, (*progress.Record).Restart)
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
		rec.record(func(a *progress.Attempt) {
			if isNew := o.right == a.Log.Count(progress.Right); isNew { // and not played again after an Undo
				a.Add(progress.Right)
			}
		})
	}
}

// recordWin records a win once the worker says that the puzzle is solved, if the moves were the user's own.
// The page may have been closed in between, and then only the log can tell that the user found them all.
func (rec *recorder) recordWin(o outcome) {
	d := rec.session.Doc()
	if !o.solved || d.Trying {
		return
	}
	r, played := rec.recordOf(d), rec.justPlayed
	rec.justPlayed = nil
	justWon := played != nil && isPrefix(played, d.Moves) && len(d.Moves) <= len(played)+1 // the reply may have come
	mayHaveWonEarlier := !r.Latest().Log.Ended() && !rec.unlogged[progress.Key(d)].linked
	isWin := func(log progress.Log) bool {
		foundAll := log.Count(progress.Right) >= o.right
		return !log.Ended() && (foundAll && (justWon || mayHaveWonEarlier) || justWon && log.Count(progress.Looked) > 0)
	}
	if isWin(r.Log) || isWin(r.Current().Log) {
		rec.record(func(a *progress.Attempt) {
			if isWin(a.Log) {
				a.Add(progress.Won)
			}
		})
	}
}

func isPrefix(start, moves []solver.Cell) bool {
	return len(start) <= len(moves) && slices.Equal(start, moves[:len(start)])
}
