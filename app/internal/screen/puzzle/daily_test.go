package puzzle_test

import (
	"strings"
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

func TestTodaysPuzzleResumesAndStaysSolved(t *testing.T) {
	d := NewDevice()
	r := d.Visit(t, "daily")
	r.Expect(!r.View().CanUndo && len(r.Entries) == 1, "nothing lies behind it")
	r.Do(Click(rightMove(r)))
	r.Reload()
	label := messages.Dotted.With(Text("Daily puzzle {1}", 438), Text("Hard"))
	r.Expect(English(r.View().Status.Label) == English(label),
		"it keeps its number and level, and a newcomer sees no streak")

	r = d.Visit(t, "daily")
	r.Expect(len(r.Doc().Moves) == 2, "it resumes")
	solve(r)
	r = d.Visit(t, "daily")
	stands(r, puzzle.Solved)
	says(r, Text("streak {1}", 1))
	r.Expect(panel(r).History.Tallies[2] == progress.Tally{Played: 1, Solved: 1, Clean: 1}, "it is counted once")
}

func TestAWinShowsAResult(t *testing.T) {
	d := NewDevice()
	solveDaily(d, t)
	d.Today++
	r := solveDaily(d, t)
	v, p := r.View(), panel(r)
	says(r, Text("Solved!"))
	r.Expect(v.Status.Mood == session.Won && len(v.Shapes) >= 2, "the reason is in pictures")
	hasStreak(r, 2, 2)
	days := p.History.Days
	r.Expect(days[0].Counted && days[1].Counted && !days[2].Counted && len(days) >= 21, "the last weeks are there")
	r.Expect(v.Actions[0].Control == puzzle.ShareResult && v.Actions[0].Primary && !v.Actions[1].Primary,
		"Share result stands out")
	r.Do(Press(puzzle.ShareResult))
	hasCopied(r, English(Text("daily puzzle {1}", 439)), English(Text("Solved clean, with no miss or hint.")),
		"#"+doc.Challenge(r.Doc()))

	var screen ui.Screen = puzzle.New(r.Keeper, d.Store, nil)
	for clock, hours := range map[time.Duration]int{7 * time.Hour: 17, 23*time.Hour + 50*time.Minute: 1} {
		s := r.State()
		s.Now = func() time.Time { return d.Today.Date().Add(clock) }
		r.Expect(screen.Panel(s).(puzzle.Panel).HoursToNext == hours, "it says when the next one comes")
	}
}

func TestStreaksFollowTheCalendar(t *testing.T) {
	d := NewDevice()
	hasStreak(solveDaily(d, t), 1, 1)

	d.Today++
	r := d.Visit(t, "daily")
	hasStreak(r, 1, 1)
	d.Today++ // midnight passes in the middle of the game
	hasStreak(solve(r), 2, 2)
	r.Do(session.Linked{Fragment: "daily"})
	hasStreak(solve(r), 3, 3)

	d.Today-- // a journey west
	r = d.Visit(t, "daily")
	stands(r, puzzle.Solved)
	hasStreak(r, 3, 3)

	d.Today += 2
	skipped := doc.Challenge((&Device{Today: d.Today}).Visit(t, "daily").Doc())
	d.Today++
	hasStreak(d.Visit(t, "daily"), 0, 3)
	solve(d.Visit(t, skipped)) // too late to count
	hasStreak(solveDaily(d, t), 1, 3)

	d.Today++
	r = d.Visit(t, "daily")
	r.Do(Press(puzzle.GiveUp), Press(session.Agree))
	r.Expect(panel(solve(r)).History.Streak < 2, "giving up adds nothing")
}

func TestADailyOpenedBeforeMidnightCountsAfterAReloadInTheMorning(t *testing.T) {
	d := NewDevice()
	solveDaily(d, t)
	d.Today++
	r := d.Visit(t, "daily")
	d.Today++
	r.Reload()
	says(r, Text("You opened this yesterday. Finish it today, and it counts."))
	saysNot(r, puzzle.MsgPastDay)
	hasStreak(solve(r), 2, 2)
	r.Expect(panel(r).History.TodayIsOpen, "today's is offered")
}

func TestYesterdaysPuzzleIsOfferedWhileItCanBeFinished(t *testing.T) {
	d := NewDevice()
	solveDaily(d, t)
	d.Today++
	d.Visit(t, "daily")
	d.Today++
	r := d.Visit(t, "daily")
	says(r, Text("Yesterday’s puzzle can still be finished today, for your streak."))
	saysNot(r, Text("streak {1}", 0))
	r.Expect(panel(solve(r)).History.Unfinished == d.Today-1, "it is offered, even after today's")
	r.Do(session.Linked{Fragment: "daily-439"})
	hasStreak(solve(r), 3, 3)
	r.Expect(panel(r).History.Unfinished == 0, "the offer is gone")

	d.Today++
	d.Visit(t, "daily")
	d.Today += 2
	saysNot(d.Visit(t, "daily"), Text("Yesterday’s puzzle can still be finished today, for your streak."))
	hasStreak(solve(d.Visit(t, "daily-441")), 0, 3)
}

func TestAnOldTabDoesNotForgetThatYesterdaysPuzzleWasOpened(t *testing.T) {
	d := NewDevice()
	old := d.Visit(t, "daily")
	d.Today++
	d.Visit(t, "daily")
	d.Today++
	old.Do(session.Linked{Fragment: "daily"})
	hasStreak(solve(d.Visit(t, "daily-439")), 1, 1)
}

func TestALinkDoesNotMoveTheDailyOrTheStreak(t *testing.T) {
	d := NewDevice()
	r := d.Visit(t, "daily")
	r.Do(Click(rightMove(r)))
	d.Visit(t, doc.Challenge(r.Doc()))
	r.Expect(len(d.Visit(t, "daily").Doc().Moves) == 2, "the daily is where it was left")

	plain := d.Visit(t, doc.Challenge(Challenge(r.Doc().Board)))
	plain.Do(Click(wrongMove(plain)))
	r.Expect(linkOf(d.Visit(t, "daily")) == linkOf(r), "so it is after a miss on the same board")

	ahead := Challenge(Welcome)
	ahead.Day = d.Today + 100
	hasStreak(solve(d.Visit(t, doc.Encode(ahead))), 0, 0)
}

// This was saved when daily puzzles came from another generator: two days solved, and today's begun.
const goldenDailies = `{"version":1,"resets":0,"lesson":0,"done":0,"puzzles":{"2586km4t08yxz":{"log":"hrrrrw","level":2,"day":20890,"link":"v1-puzzle-6x6-s48hc160-m040n0r080i0u0d-l1-d20890-lhg4q8o","tried":4,"hints":1,"edits":13},"2ni6z0ovawpqf":{"log":"rrrrrw","level":2,"day":20889,"link":"v1-puzzle-6x6-099p885g-m0p0h030i110m0u0a08-l1-d20889-fkqre2o","tried":5,"edits":15},"3qzv546qc2q08":{"log":"r","level":2,"day":20891,"link":"v1-puzzle-7x6-q20a28ou00-m0m0e-l1-d20891-al3qhr0","tried":1,"edits":4}}}`

func TestADailyFromAnEarlierGeneratorKeepsItsBoard(t *testing.T) {
	d := NewDevice()
	d.Stored = goldenDailies
	r := d.Visit(t, "daily-437")
	r.Expect(r.Doc().Board == grid.MustParse("XXX.../.X...X/...X../.X.XX./.....X/..XX.."), "yesterday's has its board")
	r.Expect(panel(r).Log == "hrrrrw" && d.Stored == goldenDailies, "its result is as it was")
	r = d.Visit(t, "daily")
	r.Expect(r.Doc().Board == grid.MustParse("XX.X../..X.../....X./X....X/..X.../XX...X/XXX..."),
		"today's has its board")
	r.Expect(len(r.Doc().Moves) == 2, "it resumes")
	hasStreak(r, 2, 2)
	r.Expect(panel(solve(r)).Log.Clean(), "it is solved clean")
	hasStreak(r, 3, 3)
}

func TestAWinCountsIfThePageClosesBeforeTheEngineAnswers(t *testing.T) {
	daily := Challenge(easy)
	daily.Day = NewDevice().Today
	for name, back := range map[string]func(*Rig) *Rig{
		"a reload":    func(r *Rig) *Rig { r.Reload(); return r },
		"a new visit": func(r *Rig) *Rig { return r.Visit(t, "daily") },
	} {
		r := Open(t, daily)
		r.Send(Click(At(2, 2)))
		r = back(r)
		r.Expect(logOf(r.Device, easy) == "rw", "it is logged after "+name)
		hasStreak(r, 1, 1)
	}
}

func TestAPastDayCanBePlayedAndMendsNoStreak(t *testing.T) {
	d := NewDevice()
	begun := d.Visit(t, "daily")
	begun.Do(Press(session.Hint))
	d.Today += 2
	solveDaily(d, t)
	for _, address := range []string{"daily-439", "daily-438"} {
		r := solve(d.Visit(t, address))
		says(r, puzzle.MsgPastDay)
		hasStreak(r, 1, 1)
		stands(d.Visit(t, address), puzzle.Solved)
	}
	r := d.Visit(t, "daily-438")
	days := panel(r).History.Days
	r.Expect(r.Doc().Board == begun.Doc().Board && len(days) == 28 && days[2].Day.Number() == 438,
		"the last four weeks are listed")
	r.Expect(days[2].Log.Solved() && !days[2].Log.Clean() && !days[2].Counted && days[3].Log == "",
		"each day has its result")
	d.Today += 100
	r.Expect(len(panel(r).History.Days) == 28+3, "days that were played stay in the list")
	says(d.Visit(t, "daily-541"), Text("There is no daily puzzle {1} yet. Today’s is number {2}.", 541, 540))
}

func TestAPastDayShowsItsDateAndThatItDoesNotCount(t *testing.T) {
	r := NewDevice().Visit(t, "daily-437")
	dates := map[messages.Language]string{messages.English: "13 March 2027", messages.Korean: "2027년 3월 13일"}
	for language, date := range dates {
		label := r.View().Status.Label.In(language)
		r.Expect(strings.Contains(label, date) &&
			strings.Contains(label, puzzle.MsgPastDay.In(language)), label+" says both")
	}
}

func TestATabLeftOvernightOffersTheNewPuzzle(t *testing.T) {
	r := solveDaily(NewDevice(), t)
	r.Expect(!panel(r).History.TodayIsOpen, "there is none yet")
	r.Today++
	r.Expect(panel(r).History.TodayIsOpen, "it is offered")
}

func TestADailyCountsAlthoughItsBoardWasSolvedBefore(t *testing.T) {
	d := NewDevice()
	board := NewDevice().Visit(t, "daily").Doc().Board
	solve(d.Visit(t, doc.Encode(Challenge(board))))
	hasStreak(solveDaily(d, t), 1, 1)
}
