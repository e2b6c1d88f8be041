package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
)

const (
	listedDays   = 28 // earlier ones are listed only if they were played
	calendarDays = 21
	listedMisses = 24
)

// A history is what the record says of all puzzles.
type history struct {
	revision int
	today    doc.Day

	Days         []Daily // from today's back
	Missed       []Missed
	Streak, Best int
	Tallies      []progress.Tally // by level
	TodayIsOpen  bool
	Unfinished   doc.Day // yesterday, if its puzzle can still be solved for the streak
}

// A Daily is one day's puzzle.
type Daily struct {
	Day     doc.Day
	Log     progress.Log
	Counted bool // for the streak
}

// Missed is a puzzle to try again.
type Missed struct {
	Link  string
	Scene scene.Scene
}

// historyOn returns the history. It is kept, as every drawing needs it and a year's record takes long to read.
func (m *Screen) historyOn(today doc.Day) history {
	if m.history.revision == m.keeper.Revision && m.history.today == today {
		return m.history
	}
	h, records := history{revision: m.keeper.Revision, today: today}, m.keeper.Dailies()
	for day := today; day.Number() > 0; day-- {
		if r := records[day]; day > today-listedDays || r.Log != "" {
			h.Days = append(h.Days, Daily{day, r.Log, r.Day != 0 && r.Log.Solved()})
		}
	}
	for _, r := range m.keeper.Missed() {
		if d, err := doc.Decode(r.Link); err == nil && len(h.Missed) < listedMisses {
			h.Missed = append(h.Missed, Missed{doc.Challenge(d), scene.Of(d.AsPuzzle().Game())})
		}
	}
	h.Streak, h.Best = m.keeper.Streaks(today)
	for difficulty := range messages.Difficulties {
		h.Tallies = append(h.Tallies, m.keeper.Tally(difficulty))
	}
	h.TodayIsOpen = !records[today].Log.Ended()
	if r := records[today-1]; m.openedOnTime(today-1, r) && !r.Log.Ended() && r.Log.Count(progress.Looked) == 0 {
		h.Unfinished = today - 1
	}
	m.history = h
	return h
}
