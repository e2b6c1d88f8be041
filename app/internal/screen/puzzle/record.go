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
	session     *session.Session
	ladder      *ladder
	unlogged    map[string]help   // the help shown for each puzzle, by the key of its record
	opened      stored[[]doc.Day] // see noteOpened
	lastHistory history

	// justPlayed holds the moves up to the user's latest winning move. The worker reports that the puzzle is solved
	// only later. By then, recordWin needs these moves to tell a win that the user played from one that came in a link.
	justPlayed []solver.Cell
}

// help is the part of a puzzle's answer that has been on screen but is not yet in the log, such as the hints in a
// friend's link. Merely opening a link must not spoil the user's record, so the help is logged only when they next act.
type help struct {
	linked     bool // a link brought moves, which may be someone else's
	looked     bool // the solution was shown, or a link showed a winning move that the user had not found
	ply, hints int  // the latest position in which hints were shown, and how many were shown there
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

// canBeSolved reports whether winning d's puzzle now would count as solving it.
func (rec *recorder) canBeSolved(d doc.Doc) bool { return !d.Trying && rec.log(d).CanBeSolved() }

func (rec *recorder) isUnfinished(d doc.Doc) bool {
	return !rec.log(d).Ended() && !d.At(d.Given).Game().Over
}

// hasSeenAnswer reports whether the user has been shown the answer in an attempt that is still going on.
func (rec *recorder) hasSeenAnswer(d doc.Doc) bool {
	log := rec.log(d)
	return !log.Ended() && (log.SawAnswer() || rec.unlogged[progress.Key(d)].looked)
}

// noteHelp remembers any hints or answer that d shows, whether the user asked for them or they came in a link. The
// argument rightMoves is the number of winning moves that the user's side has made in d.
func (rec *recorder) noteHelp(d doc.Doc, rightMoves int) {
	key := progress.Key(d)
	h := rec.unlogged[key]
	if mayShowHelp := d.GaveUp || d.Hints > 0 || h.linked; d.Trying || !mayShowHelp {
		return
	}
	logged := rec.recordOf(d).Current()
	showsOthersMove := h.linked && rightMoves > logged.Log.Count(progress.Right)
	if (d.GaveUp || showsOthersMove) && !logged.Log.SawAnswer() {
		h.looked = true
	}
	if isFurther := d.Ply > h.ply || d.Ply == h.ply && d.Hints > h.hints; isFurther && d.Hints > logged.HintsAt(d.Ply) {
		h.ply, h.hints = d.Ply, d.Hints
	}
	rec.unlogged[key] = h
}

// record calls log to add what the user has just done to their attempt at the puzzle on screen. Before that, it logs
// any help that they have been shown.
func (rec *recorder) record(log func(*progress.Attempt)) {
	s := rec.session.State()
	d, key := s.Doc, progress.Key(s.Doc)
	if d.Trying {
		return
	}
	rec.ladder.notePlayed(d)
	rec.recordFrameAttempts(d)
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
		if first.Ended() {
			// Only the first attempt affects the streak, the list of missed puzzles and where a daily puzzle reopens.
			return
		}
		if added := r.Log[len(first):]; added.Stumbled() { // the list of missed puzzles needs a date and a link
			r.MissedOn, r.Link = s.Today(), cmp.Or(r.Link, doc.Challenge(withoutSet(d)))
		}
		if d.Day != 0 && r.Log != "" { // a daily puzzle reopens where the user left it
			r.Link, r.Day = doc.Encode(d), rec.streakDay(s, *r)
		}
	})
}

func (rec *recorder) recordEvent(event progress.Log) {
	rec.record(func(a *progress.Attempt) { a.Add(event) })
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
			if isNew := o.right == a.Log.Count(progress.Right); isNew {
				// A move that is played again after Undo is not counted twice.
				a.Add(progress.Right)
			}
		})
	}
}

// recordWin records a win once the worker says that the puzzle is solved, if the moves were the user's own. If the page
// was closed before the worker answered, justPlayed is lost, so it relies on the log to show that the user found every
// move.
func (rec *recorder) recordWin(o outcome) {
	d := rec.session.Doc()
	if !o.solved || d.Trying {
		return
	}
	r, played := rec.recordOf(d), rec.justPlayed
	rec.justPlayed = nil
	// The game may be one move longer by now, as the computer may have replied.
	justWon := played != nil && isPrefix(played, d.Moves) && len(d.Moves) <= len(played)+1
	mayHaveWonEarlier := !r.Latest().Log.Ended() && !rec.unlogged[progress.Key(d)].linked
	isWin := func(log progress.Log) bool {
		if log.Ended() {
			return false
		}
		foundEveryMove := log.Count(progress.Right) >= o.right
		if justWon { // a user who has seen the answer may have been shown some of the moves
			return foundEveryMove || log.SawAnswer()
		}
		return foundEveryMove && mayHaveWonEarlier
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

// noteOpened remembers that today's puzzle is open, so that it still counts if the user finishes it tomorrow.
func (rec *recorder) noteOpened(s session.State) {
	day := s.Doc.Day
	if day == 0 || day != s.Today() || rec.wasOpened(day) {
		return
	}
	days := []doc.Day{day}
	if rec.wasOpened(day - 1) { // earlier days can no longer count, so they are forgotten
		days = append(days, day-1)
	}
	rec.opened.save(days)
}

// wasOpened reports whether a recent day's puzzle was opened on that day, in any tab.
func (rec *recorder) wasOpened(day doc.Day) bool { return slices.Contains(rec.opened.load(), day) }

// begunOnItsDay reports whether the user opened or played a day's puzzle on that very day. r is that puzzle's record.
func (rec *recorder) begunOnItsDay(day doc.Day, r progress.Record) bool {
	return r.Day == day || rec.wasOpened(day)
}

// streakDay returns the day of the streak that the puzzle on screen would count for if it were solved now, or 0 for
// none. Today's puzzle counts, and so does yesterday's if the user began it yesterday. Tomorrow's counts too, because a
// friend's link may come from a time zone that is ahead.
func (rec *recorder) streakDay(s session.State, r progress.Record) doc.Day {
	day, today := s.Doc.Day, s.Today()
	if day == today || day == today+1 || day == today-1 && rec.begunOnItsDay(day, r) {
		return day
	}
	return 0
}
