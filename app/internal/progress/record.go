package progress

import (
	"cmp"
	"strconv"
	"strings"

	"wallgame/app/internal/doc"
)

// A Log is what happened in one attempt at a puzzle, with a letter for each event.
type Log string

// The events of a log. Nothing follows Won or Resigned.
const (
	Right    Log = "r"
	Miss     Log = "m"
	Hinted   Log = "h"
	Looked   Log = "l" // the player looked at the answer, in Explain or through a link
	Won      Log = "w"
	Resigned Log = "g"
)

// Count returns how often the event happened.
func (l Log) Count(event Log) int { return strings.Count(string(l), string(event)) }

// Ended reports whether the attempt is over.
func (l Log) Ended() bool { return l.Count(Won)+l.Count(Resigned) > 0 }

// SawAnswer reports whether the player looked at the answer during the attempt.
func (l Log) SawAnswer() bool { return l.Count(Looked) > 0 }

// Solved reports whether the attempt was won without seeing the answer.
func (l Log) Solved() bool { return l.Count(Won) > 0 && !l.SawAnswer() }

// CanBeSolved reports whether the attempt is still going on, and a win in it would count as solving the puzzle.
func (l Log) CanBeSolved() bool { return !l.Ended() && !l.SawAnswer() }

// Clean reports whether the puzzle was solved with no wrong move and no hint.
func (l Log) Clean() bool { return l.Solved() && l.Count(Miss)+l.Count(Hinted) == 0 }

// Stumbled reports whether the player made a wrong move or gave up.
func (l Log) Stumbled() bool { return l.Count(Miss)+l.Count(Resigned) > 0 }

// An Attempt is a log, together with the positions in which hints were taken. Those are kept so that a hint that is
// shown twice is logged only once.
type Attempt struct {
	Log     Log `json:"log"`
	HintPly int `json:"hintPly,omitempty"` // the greatest ply at which a hint was taken
	Hints   int `json:"hints,omitempty"`   // how many hints were taken in that position

	// EarlierHints lists the ply of each hint that was taken before HintPly. For example, "0 0 2" stands for two hints
	// at the start and one after two moves. It is a string and not a slice, so that records can be compared with ==.
	EarlierHints string `json:"earlierHints,omitempty"`
}

// mostHints limits the hints that are counted in one position, because a link or a file can claim any number.
const mostHints = 20

// Add logs an event, unless the attempt is over. Looking at the answer is logged only once.
func (a *Attempt) Add(event Log) {
	if isRepeat := event == Looked && a.Log.SawAnswer(); !a.Log.Ended() && !isRepeat {
		a.Log += event
	}
}

// HintsAt returns how many hints were taken in the position after ply moves.
func (a Attempt) HintsAt(ply int) (hints int) {
	if ply == a.HintPly {
		return min(max(a.Hints, 0), mostHints)
	}
	for earlier := range strings.FieldsSeq(a.EarlierHints) {
		if earlier == strconv.Itoa(ply) {
			hints++
		}
	}
	return hints
}

// AddHints notes that the position after ply moves has now shown the given number of hints. It logs only the hints that
// were not counted before.
func (a *Attempt) AddHints(ply, shown int) {
	shown = min(shown, mostHints)
	added := shown - a.HintsAt(ply)
	if added <= 0 || a.Log.Ended() {
		return
	}
	a.Log += Log(strings.Repeat(string(Hinted), added))
	if ply < a.HintPly {
		a.addEarlierHints(ply, added)
		return
	}
	if ply > a.HintPly {
		a.addEarlierHints(a.HintPly, a.HintsAt(a.HintPly))
	}
	a.HintPly, a.Hints = ply, shown
}

func (a *Attempt) addEarlierHints(ply, hints int) {
	a.EarlierHints = strings.TrimSpace(a.EarlierHints + strings.Repeat(" "+strconv.Itoa(ply), hints))
}

// A Record is what the device remembers about one puzzle.
type Record struct {
	// The first attempt lasts until the player first wins or gives up, however often they leave and
	// come back. Only this attempt counts for the totals, the streak and the result of a set.
	Attempt

	Difficulty int     `json:"level,omitempty"` // the difficulty, counted from 1, or 0 if the puzzle has none
	Day        doc.Day `json:"day,omitempty"`   // a daily puzzle's date, if it was played in time to count for the streak

	// Link reopens a daily puzzle where the player left it. For any other puzzle, it opens the start, and is set only
	// once the player has made a wrong move or given up.
	Link string `json:"link,omitempty"`

	Again     Attempt `json:"again,omitzero"`      // the latest attempt, if that is not the first
	Restarted bool    `json:"restarted,omitempty"` // the player has started over, and has done nothing since

	MissedOn doc.Day `json:"missedOn,omitempty"` // the last day on which the first attempt went wrong or was given up
	Mended   bool    `json:"mended,omitempty"`   // a later attempt was solved with no wrong move and no hint

	Edits int `json:"edits"` // how often the record has changed, so that merging can tell which copy is newer
}

// IsMissed reports whether the puzzle belongs in the list to try again. A wrong move
// or giving up in the first attempt puts it there, and any clean attempt takes it off.
func (r Record) IsMissed() bool { return r.Log.Stumbled() && !r.Mended }

// CountsForStreak reports whether this is a daily puzzle that was solved soon enough to count for the streak, which
// usually means on its own day.
func (r Record) CountsForStreak() bool { return r.Day != 0 && r.Log.Solved() }

// Restart makes the player's next action begin a new attempt. A first attempt
// that has neither ended nor gone wrong simply goes on.
func (r *Record) Restart() { r.Restarted = r.Log.Ended() || r.Log.Stumbled() }

// Latest returns the last attempt in which the player did anything.
func (r Record) Latest() Attempt { return cmp.Or(r.Again, r.Attempt) }

// Current returns the attempt that the player's next action will add to. Undo lets the player go back and play on after
// winning or giving up, but that is not a fresh start. The wrong moves and hints still count, and giving up counts as
// having seen the answer.
func (r Record) Current() Attempt {
	if r.Restarted {
		return Attempt{}
	}
	a := r.Latest()
	gaveUp := a.Log.Count(Resigned) > 0
	a.Log = Log(strings.TrimRight(string(a.Log), string(Won+Resigned)))
	if gaveUp {
		a.Add(Looked)
	}
	return a
}

// Act logs something that the player has done, by calling log on each attempt that it belongs to. If the player has
// started over before their first attempt ended, it belongs to both the first attempt and the latest.
func (r *Record) Act(log func(*Attempt)) {
	isLaterAttempt := r.Log.Ended() || r.Restarted || r.Again.Log != ""
	current := r.Current()
	log(&current)
	if isLaterAttempt && current != r.Current() {
		r.Again, r.Restarted = current, false
		r.Mended = r.Mended || r.Log.Stumbled() && current.Log.Clean()
	}
	log(&r.Attempt)
}
