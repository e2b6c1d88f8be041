package puzzle

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
)

const (
	listedDays   = 28 // how many recent days are always listed; an earlier day is listed only if its puzzle was played
	listedMisses = 24
)

// A history is what the screen shows about all the puzzles that the user has played.
type history struct {
	revision int // the Keeper's revision when this history was worked out
	today    doc.Day

	days         []pastDay // today first
	missed       []missedPuzzle
	streak, best int
	tallies      []progress.Tally // by difficulty
	todayIsOpen  bool             // the user has not finished today's puzzle yet
	unfinished   doc.Day          // yesterday, if its puzzle can still be solved for the streak, and otherwise 0
}

type pastDay struct {
	day     doc.Day
	log     progress.Log
	counted bool // the puzzle counted for the streak
}

type missedPuzzle struct {
	link    string
	picture scene.Scene
}

// history sums up the user's records. Every redraw needs the summary, and reading a year of records is slow, so it is
// cached until the progress or the date changes.
func (rec *recorder) history() history {
	keeper, today := rec.session.Keeper, doc.DayOf(rec.session.Browser.Now())
	if rec.lastHistory.revision == keeper.Revision && rec.lastHistory.today == today {
		return rec.lastHistory
	}
	h, records := history{revision: keeper.Revision, today: today}, keeper.Dailies()
	for day := today; day.Number() > 0; day-- {
		if r := records[day]; day > today-listedDays || r.Log != "" {
			h.days = append(h.days, pastDay{day, r.Log, r.CountsForStreak()})
		}
	}
	for _, r := range keeper.Missed() {
		if d, err := doc.Decode(r.Link); err == nil && len(h.missed) < listedMisses {
			h.missed = append(h.missed, missedPuzzle{doc.Challenge(d), scene.Of(d.AsPuzzle().Game())})
		}
	}
	h.streak, h.best = keeper.Streaks(today)
	for difficulty := range messages.Difficulties {
		h.tallies = append(h.tallies, keeper.Tally(difficulty))
	}
	h.todayIsOpen = !records[today].Log.Ended()
	if r := records[today-1]; rec.begunOnItsDay(today-1, r) && r.Log.CanBeSolved() {
		h.unfinished = today - 1
	}
	rec.lastHistory = h
	return h
}

// hasPlayed reports whether the user has finished any random or daily puzzle.
func (h history) hasPlayed() bool {
	return slices.ContainsFunc(h.tallies, func(t progress.Tally) bool { return t.Played > 0 })
}

func (h history) sayStreak() messages.Message {
	current := Plural("Your streak is 1 day.", "Your streak is {1} days.", h.streak)
	best := Plural("Your longest streak was 1 day.", "Your longest streak was {1} days.", h.best)
	switch h.streak {
	case h.best:
		return current
	case 0:
		return best
	}
	return messages.Paragraph(current, best)
}

// missedList shows the puzzles to try again. It is a component, so that its pictures are drawn only when they change.
type missedList struct {
	app.Compo
	Kit     ui.Kit
	Puzzles []missedPuzzle
}

func (l *missedList) Render() app.UI {
	k := l.Kit
	var links []app.UI
	for i, p := range l.Puzzles {
		link := ui.El("a", "", ui.Thumbnail(p.picture)).Attr("href", "#"+p.link)
		links = append(links, ui.El("li", "", link.Aria("label", k.Translate(T("Missed puzzle {1}", i+1)))))
	}
	return k.Details("missed", T("Missed puzzles to try again ({1})", len(links)), ui.El("ul", "thumbnails", links...)).
		Hidden(links == nil)
}

// dayList has a link to the daily puzzle of each past day. It can have hundreds of rows, so it is a component, which is
// drawn again only when it changes.
type dayList struct {
	app.Compo
	Kit  ui.Kit
	Days []pastDay
}

func (l *dayList) Render() app.UI {
	k := l.Kit
	var rows []app.UI
	for _, d := range l.Days {
		outcome := ui.El("span", "")
		if d.log.Ended() {
			said := k.Translate(result(d.log))
			outcome = ui.Text("span", "", symbols(d.log)).Attr("role", "img").Aria("label", said).Attr("title", said)
		} else if d.log != "" {
			outcome = k.Say("span", "note", T("Started"))
		}
		name := T("{1} · {2}", d.day.Number(), messages.Date(d.day.Date()))
		rows = append(rows, ui.El("li", "heading", k.Link(dailyAddress(d.day), name), outcome))
	}
	return k.Details("past-days", T("Earlier daily puzzles"), ui.El("ul", "days", rows...))
}

func dailyAddress(day doc.Day) string { return doc.DailyAddress + "-" + strconv.Itoa(day.Number()) }
