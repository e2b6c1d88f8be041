// Package progress is what the player has achieved on this device: attempts at
// puzzles, the streak and the place in the lesson. Undo never changes it.
package progress

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// Progress is what is kept on the device. docs/links.md specifies it.
type Progress struct {
	Version int               `json:"version"`
	Resets  int               `json:"resets"` // how often the user has deleted their progress; see Merged
	Lesson  int               `json:"lesson"` // the furthest step of the lesson that was reached, from 1
	Done    int               `json:"done"`   // a bit for each step that was finished; the lowest bit is step 1
	Puzzles map[string]Record `json:"puzzles"`
}

const progressVersion = 1

// ErrNewer says that a later release wrote the progress.
var ErrNewer = errors.New("progress of a newer version")

// Key returns the name under which the user's result for d's puzzle is stored. Two puzzles share it if they have the
// same board and the same given moves, unless one is a daily puzzle.
func Key(d doc.Doc) string {
	h := fnv.New64a()
	h.Write([]byte(d.Board.String()))
	for _, c := range d.Moves[:d.Given] {
		h.Write([]byte{byte(c.Row), byte(c.Col)})
	}
	return withDay(strconv.FormatUint(h.Sum64(), 36), d.Day)
}

// withDay adds the date to a daily puzzle's key. The same board may also be dealt or sent as an ordinary puzzle, and
// that must have a separate record.
func withDay(key string, day doc.Day) string {
	if day == 0 || strings.Contains(key, "-") {
		return key
	}
	return key + "-" + strconv.Itoa(int(day))
}

// day returns the date of the record's daily puzzle, or 0 if the puzzle is not a daily one.
func (r Record) day() doc.Day {
	if r.Day != 0 || r.Link == "" {
		return r.Day
	}
	d, _ := doc.Decode(r.Link) // if a daily puzzle does not count for the streak, only its link has the date
	return d.Day
}

// Parse reads what String wrote.
func Parse(stored string) (p Progress, err error) {
	if stored == "" {
		return p, nil
	}
	switch err := json.Unmarshal([]byte(stored), &p); {
	case p.Version > progressVersion:
		return Progress{}, ErrNewer
	case err != nil:
		return Progress{}, err
	case p.Version != progressVersion:
		return Progress{}, errors.New("not progress")
	}
	// Earlier releases kept a daily puzzle's record under its board's key.
	records := map[string]Record{}
	for key, r := range p.Puzzles {
		key = withDay(key, r.day())
		if other, held := records[key]; !held || r.compare(other) > 0 {
			records[key] = r
		}
	}
	p.Puzzles = records
	return p, nil
}

func (p Progress) String() string {
	p.Version = progressVersion
	return encode(p)
}

func encode(v any) string {
	data, _ := json.Marshal(v) // it holds only numbers and strings
	return string(data)
}

// Empty reports whether there is nothing to keep.
func (p Progress) Empty() bool { return p.Resets+p.Lesson+p.Done+len(p.Puzzles) == 0 }

// Merged returns everything that p or q holds. The result is the same either way round, so two tabs come to agree. If
// one has been reset more often, the other is out of date and is dropped. That stops an old tab from bringing back
// progress that the user has deleted.
func (p Progress) Merged(q Progress) Progress {
	if p.Resets < q.Resets {
		p, q = q, p
	}
	merged := Progress{Resets: p.Resets, Lesson: p.Lesson, Done: p.Done, Puzzles: map[string]Record{}}
	maps.Copy(merged.Puzzles, p.Puzzles)
	if p.Resets > q.Resets {
		return merged
	}
	merged.Lesson, merged.Done = max(p.Lesson, q.Lesson), p.Done|q.Done
	for key, r := range q.Puzzles {
		if other, held := merged.Puzzles[key]; !held || r != other && r.compare(other) > 0 {
			merged.Puzzles[key] = r
		}
	}
	return merged
}

// compare orders two records of one puzzle by how far the player got. Merging keeps the greater one, so it never loses
// a day of the streak.
func (r Record) compare(other Record) int {
	rank := func(r Record) int {
		switch {
		case r.CountsForStreak():
			return 3
		case r.Log.Solved():
			return 2
		case r.Log.Ended():
			return 1
		}
		return 0
	}
	return cmp.Or(rank(r)-rank(other), len(r.Log)-len(other.Log), r.Edits-other.Edits,
		cmp.Compare(encode(r), encode(other)))
}

// Dailies returns the record of each day whose puzzle was begun.
func (p Progress) Dailies() map[doc.Day]Record {
	days := map[doc.Day]Record{}
	for _, r := range p.Puzzles {
		day := r.day()
		if other, held := days[day]; day != 0 && r.Log != "" && (!held || r.compare(other) > 0) {
			days[day] = r
		}
	}
	return days
}

// Missed returns the puzzles to try again, the latest first.
func (p Progress) Missed() (missed []Record) {
	for _, r := range p.Puzzles {
		if r.Link != "" && r.IsMissed() {
			missed = append(missed, r)
		}
	}
	slices.SortFunc(missed, func(a, b Record) int {
		return cmp.Or(cmp.Compare(b.MissedOn, a.MissedOn), cmp.Compare(a.Link, b.Link))
	})
	return missed
}

// Streaks returns how many daily puzzles in a row have been solved up to today or yesterday, and the most ever.
func (p Progress) Streaks(today doc.Day) (current, best int) {
	solved := map[doc.Day]bool{}
	for _, r := range p.Puzzles {
		solved[r.Day] = solved[r.Day] || r.CountsForStreak()
	}
	for last := range solved {
		if solved[last+1] {
			continue
		}
		run := 0
		for solved[last-doc.Day(run)] {
			run++
		}
		best = max(best, run)
		if last >= today-1 { // last may even be tomorrow, if the player has travelled west
			current = max(current, run)
		}
	}
	return current, best
}

// A Tally counts the puzzles whose first attempt is over.
type Tally struct{ Played, Solved, Clean int }

// Add counts one attempt.
func (t *Tally) Add(log Log) {
	if log.Ended() {
		t.Played++
	}
	if log.Solved() {
		t.Solved++
	}
	if log.Clean() {
		t.Clean++
	}
}

// Tally counts the puzzles of one difficulty, where 0 is the easiest.
func (p Progress) Tally(difficulty int) (t Tally) {
	for _, r := range p.Puzzles {
		if r.Difficulty == difficulty+1 {
			t.Add(r.Log)
		}
	}
	return t
}
