package puzzle

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

func dailyAddress(day doc.Day) string { return doc.DailyAddress + "-" + strconv.Itoa(day.Number()) }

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

// begunOnTime reports whether the puzzle with the record r was opened or played on its own day.
func (rec *recorder) begunOnTime(day doc.Day, r progress.Record) bool {
	return r.Day == day || rec.wasOpened(day)
}

// streakDay returns the day for which the puzzle on screen would count if it were solved now, or 0.
// Tomorrow's puzzle counts because a friend's link may come from a time zone that is ahead.
func (rec *recorder) streakDay(s session.State, r progress.Record) doc.Day {
	day, today := s.Doc.Day, s.Today()
	if day == today || day == today+1 || day == today-1 && rec.begunOnTime(day, r) {
		return day
	}
	return 0
}

// drawOfferToKeep offers, to a user with a streak to lose, to ask the browser not to clear its storage.
// Firefox then puts a question of its own, so the page gives the reason first, and asks only once.
func (m *Screen) drawOfferToKeep(k ui.Kit, h history) app.HTMLElem {
	s := m.session
	asked, _ := s.Store(askedToKeepStore).Load()
	keep := k.Button("keep-streak", T("Protect my streak"), func() {
		s.Store(askedToKeepStore).Save("yes")
		s.Browser.KeepStorage()
		s.Notify(T("The browser has been asked to keep your progress."))
	})
	why := T("A browser may clear your progress when it runs short of space. This page can ask it not to, which may need your permission.")
	return ui.El("div", "stack", k.Say("p", "", why), keep).Hidden(h.streak == 0 || asked != "" || !s.Keeper.WhyNotSaved.IsZero())
}
