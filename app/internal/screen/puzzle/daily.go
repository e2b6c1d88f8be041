package puzzle

import (
	"encoding/json"
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// openedStore holds the last day whose puzzle was opened on that day, and the day before if the same goes for it.
// docs/links.md lists it.
const openedStore = "dailyOpened"

// noteDay remembers that today's puzzle was open, so that it can be finished tomorrow.
func (m *Screen) noteDay(s session.State) {
	day := s.Doc.Day
	if day == 0 || slices.Contains(m.opened, day) || day != s.Today() {
		return
	}
	days := []doc.Day{day}
	if m.wasOpened(day - 1) {
		days = append(days, day-1)
	}
	m.opened = days
	text, _ := json.Marshal(days) // it holds only numbers
	m.stores(openedStore).Save(string(text))
}

// wasOpened reports whether a recent day's puzzle was opened on that day, in any tab.
func (m *Screen) wasOpened(day doc.Day) bool {
	var stored []doc.Day
	text, _ := m.stores(openedStore).Load()
	_ = json.Unmarshal([]byte(text), &stored) // with a damaged value, none was opened
	return slices.Contains(m.opened, day) || slices.Contains(stored, day)
}

func dailyAddress(day doc.Day) string { return doc.DailyAddress + "-" + strconv.Itoa(day.Number()) }

var dealDaily = engine.NewJob("daily", func(w engine.Worker, number int) (solver.Board, error) {
	return maker.Daily(w, w.Spare, number)
})

// openDaily opens the puzzle with that number, or today's for 0. One that was begun opens
// where it was left, so it keeps its board even if the generator has changed since.
func (m *Screen) openDaily(p session.Page, number int) {
	s := p.State()
	day := s.Today()
	if number < 0 || number > day.Number() {
		p.Report("", T("There is no daily puzzle {1} yet. Today’s is number {2}.", number, day.Number()))
		return
	}
	if number > 0 {
		day += doc.Day(number - day.Number())
	}
	if s.Doc.Day == day && s.Doc.Screen == doc.Puzzle {
		return
	}
	if saved, err := doc.Decode(m.keeper.Dailies()[day].Link); err == nil {
		m.start(p, saved)
		return
	}
	session.Start(p, dealDaily, day.Number(), func(b solver.Board) {
		m.start(p, dealt(b, maker.DailyDifficulty(day.Number()), day))
	})
}

// streakDay returns the day for which the puzzle would count if it were solved now, or 0.
// One that was opened on its day may be finished on the next, and a friend's link may come from a time zone ahead.
func (m *Screen) streakDay(s session.State, r progress.Record) doc.Day {
	day, today := s.Doc.Day, s.Today()
	if day == today || day == today+1 || day == today-1 && m.openedOnTime(day, r) {
		return day
	}
	return 0
}

func (m *Screen) openedOnTime(day doc.Day, r progress.Record) bool {
	return r.Day == day || m.wasOpened(day)
}
