package puzzle

import (
	"encoding/json"
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
)

// openedStore holds the last day on which the user opened that day's puzzle, and also
// the day before if they did so then too. docs/links.md lists it.
const openedStore = "dailyOpened"

// dailies knows which daily puzzles count for the streak.
type dailies struct {
	session *session.Session
	opened  []doc.Day // a copy of what this page last saved in openedStore, in case the browser stores nothing
	history history   // the last one that was worked out
}

func dailyAddress(day doc.Day) string { return doc.DailyAddress + "-" + strconv.Itoa(day.Number()) }

// noteOpened remembers that today's puzzle is open, so that it still counts if the user finishes it tomorrow.
func (ds *dailies) noteOpened(s session.State) {
	day := s.Doc.Day
	if day == 0 || slices.Contains(ds.opened, day) || day != s.Today() {
		return
	}
	days := []doc.Day{day}
	if ds.wasOpened(day - 1) {
		days = append(days, day-1)
	}
	ds.opened = days
	text, _ := json.Marshal(days) // numbers cannot fail
	ds.session.Store(openedStore).Save(string(text))
}

// wasOpened reports whether a recent day's puzzle was opened on that day, in any tab.
func (ds *dailies) wasOpened(day doc.Day) bool {
	var stored []doc.Day
	text, _ := ds.session.Store(openedStore).Load()
	_ = json.Unmarshal([]byte(text), &stored) // a damaged value counts as no day
	return slices.Contains(ds.opened, day) || slices.Contains(stored, day)
}

// begunOnTime reports whether the puzzle with the record r was opened or played on its own day.
func (ds *dailies) begunOnTime(day doc.Day, r progress.Record) bool {
	return r.Day == day || ds.wasOpened(day)
}

// streakDay returns the day for which the puzzle on screen would count if it were solved now, or 0.
// Tomorrow's puzzle counts because a friend's link may come from a time zone that is ahead.
func (ds *dailies) streakDay(s session.State, r progress.Record) doc.Day {
	day, today := s.Doc.Day, s.Today()
	if day == today || day == today+1 || day == today-1 && ds.begunOnTime(day, r) {
		return day
	}
	return 0
}

// protectStreak asks the browser not to clear its storage, if the user has a streak to lose.
func (ds *dailies) protectStreak() {
	if ds.historyOn(ds.session.State().Today()).streak > 0 {
		ds.session.Browser.KeepStorage()
	}
}
