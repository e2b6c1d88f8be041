package puzzle

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// openedStore holds the last day on which the user opened that day's puzzle, and also
// the day before if they did so then too. docs/links.md lists it.
const openedStore = "dailyOpened"

// askedToKeepStore is not empty once the browser has been asked to keep the progress. docs/links.md lists it.
const askedToKeepStore = "askedToKeep"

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

// drawOfferToKeep offers, to a user with a streak to lose, to ask the browser not to clear its storage.
// Firefox then puts a question of its own, so the page gives the reason first, and asks only once.
func (ds *dailies) drawOfferToKeep(k ui.Kit, h history) app.HTMLElem {
	s := ds.session
	asked, _ := s.Store(askedToKeepStore).Load()
	keep := k.Button("keep-streak", T("Protect my streak"), func() {
		s.Store(askedToKeepStore).Save("yes")
		s.Browser.KeepStorage()
		s.Notify(T("The browser has been asked to keep your progress."))
	})
	why := T("A browser may clear your progress when it runs short of space. This page can ask it not to, which may need your permission.")
	return ui.El("div", "stack", k.Say("p", "", why), keep).Hidden(h.streak == 0 || asked != "" || !s.Keeper.WhyNotSaved.IsZero())
}
