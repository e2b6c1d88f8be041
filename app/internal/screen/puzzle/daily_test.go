package puzzle_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/session"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
)

func TestTodaysPuzzleResumesAndStaysSolved(t *testing.T) {
	d := NewDevice()
	r := d.Visit(t, "daily")
	r.Expect(!r.Offers("undo") && len(r.Entries) == 1, "nothing lies behind it")
	r.Do(Click(rightMove(r)))
	r.Reload()
	label := Text("Wall Making Game · Daily puzzle 438 · Hard")
	r.Expect(English(r.View().Status.Label) == English(label),
		"it keeps its number and difficulty, and a newcomer sees no streak")

	r = d.Visit(t, "daily")
	r.Expect(len(r.Doc().Moves) == 2, "it resumes")
	solve(r)
	r = d.Visit(t, "daily")
	stands(r, "solved")
	r.Tells(Text("{1}-day streak", 1))
	r.Expect(tallyOf(r, maker.Hard) == "Hard 1 1 1", "it is counted once")
}

func TestAWinShowsAResult(t *testing.T) {
	d := NewDevice()
	solveDaily(d, t)
	d.Today++
	r := solveDaily(d, t)
	v := r.View()
	r.Tells(Text("Solved!"))
	r.Expect(v.Status.Mood == ui.Won && len(v.Shapes) >= 2, "the reason is in pictures")
	hasStreak(r, 2, 2)
	r.SaysIn("result", clean)
	r.Expect(slices.Equal(calendar(r)[18:], []string{"none", "counted", "counted"}), "the last three weeks are there")
	r.Expect(v.Actions[0].ID == "share-result" && v.Actions[0].Primary && !v.Actions[1].Primary,
		"Share result stands out")
	r.Do(Press("share-result"))
	hasCopied(r, English(Text("daily puzzle {1}", 439)), English(Text("Solved with no wrong move or hint.")),
		"#"+doc.Challenge(r.Doc()))

	r.Do(Wait(7 * time.Hour))
	r.Do(Hover(Loser))
	r.SaysIn("puzzle", "The next daily puzzle comes at midnight, in under 17 hours.")
	r.Do(Wait(16*time.Hour + 50*time.Minute))
	r.Do(Hover(Loser))
	r.SaysIn("puzzle", "The next daily puzzle comes at midnight, in under an hour.")
}

// calendar returns how each day of the last three weeks went, ending with today.
func calendar(r *Rig) (days []string) {
	for _, day := range r.Find("puzzle").Matching("calendar")[0].Children {
		days = append(days, day.Attrs["data-day"])
	}
	return days
}

func TestStreaksFollowTheCalendar(t *testing.T) {
	d := NewDevice()
	hasStreak(solveDaily(d, t), 1, 1)

	d.Today++
	r := d.Visit(t, "daily")
	hasStreak(r, 1, 1)
	d.Today++ // midnight passes in the middle of the game
	hasStreak(solve(r), 2, 2)
	r.Do(Follow("daily"))
	hasStreak(solve(r), 3, 3)

	d.Today-- // a journey west
	r = d.Visit(t, "daily")
	stands(r, "solved")
	hasStreak(r, 3, 3)

	d.Today += 2
	skipped := doc.Challenge(deviceOn(d.Today).Visit(t, "daily").Doc())
	d.Today++
	hasStreak(d.Visit(t, "daily"), 0, 3)
	solve(d.Visit(t, skipped)) // too late to count
	hasStreak(solveDaily(d, t), 1, 3)

	d.Today++
	r = d.Visit(t, "daily")
	r.Do(Press("give-up"), Press("agree"))
	r.Expect(solve(r).Find("puzzle").Attrs["data-streak"] == "1", "giving up adds nothing")
}

func TestADailyOpenedBeforeMidnightCountsAfterAReloadInTheMorning(t *testing.T) {
	d := NewDevice()
	solveDaily(d, t)
	d.Today++
	r := d.Visit(t, "daily")
	d.Today++
	r.Reload()
	r.Tells(Text("You opened this puzzle yesterday. If you finish it today, it still counts for your streak."))
	saysNot(r, doesNotCount)
	hasStreak(solve(r), 2, 2)
	r.Expect(r.Offers("new-daily"), "today's is offered")
}

func TestYesterdaysPuzzleIsOfferedWhileItCanBeFinished(t *testing.T) {
	d := NewDevice()
	solveDaily(d, t)
	d.Today++
	d.Visit(t, "daily")
	d.Today++
	r := d.Visit(t, "daily")
	r.Tells(Text("You can still finish yesterday’s puzzle today, and it will count for your streak."))
	saysNot(r, Text("{1}-day streak", 0))
	r.Expect(solve(r).Offers("finish-daily"), "it is offered, even after today's")
	r.Expect(r.Find("finish-daily").Attrs["href"] == "#daily-439", "the offer leads to it")
	r.Do(Follow("daily-439"))
	hasStreak(solve(r), 3, 3)
	r.Do(Follow("daily"))
	r.Expect(!r.Shows("finish-daily"), "the offer is gone")

	d.Today++
	d.Visit(t, "daily")
	d.Today += 2
	saysNot(d.Visit(t, "daily"), Text("You can still finish yesterday’s puzzle today, and it will count for your streak."))
	hasStreak(solve(d.Visit(t, "daily-441")), 0, 3)
}

func TestAnOldTabDoesNotForgetThatYesterdaysPuzzleWasOpened(t *testing.T) {
	d := NewDevice()
	old := d.Visit(t, "daily")
	d.Today++
	d.Visit(t, "daily")
	d.Today++
	old.Do(Follow("daily"))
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
	r.Expect(shownLog(r) == "hrrrrw" && d.Stored == goldenDailies, "its result is as it was")
	r = d.Visit(t, "daily")
	r.Expect(r.Doc().Board == grid.MustParse("XX.X../..X.../....X./X....X/..X.../XX...X/XXX..."),
		"today's has its board")
	r.Expect(len(r.Doc().Moves) == 2, "it resumes")
	hasStreak(r, 2, 2)
	r.Expect(shownLog(solve(r)).Clean(), "it is solved clean")
	hasStreak(r, 3, 3)
}

func TestAWinCountsIfThePageClosesBeforeTheWorkerAnswers(t *testing.T) {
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
	begun.Do(Press("hint"))
	d.Today += 2
	solveDaily(d, t)
	for _, address := range []string{"daily-439", "daily-438"} {
		r := solve(d.Visit(t, address))
		r.Tells(doesNotCount)
		hasStreak(r, 1, 1)
		stands(d.Visit(t, address), "solved")
	}
	r := d.Visit(t, "daily-438")
	days := r.Find("past-days-details").Matching("li")
	r.Expect(r.Doc().Board == begun.Doc().Board && len(days) == 28, "the last four weeks are listed")
	r.Expect(days[2].Children[0].Attrs["href"] == "#daily-438", "each leads to its puzzle")
	r.Expect(days[2].Children[1].Attrs["aria-label"] == "Solved with 1 hint." && days[3].Children[1].Text() == "",
		"each day has its result")
	r.Expect(slices.Equal(calendar(r)[17:], []string{"none", "played", "played", "counted"}), "only today counts")
	d.Today += 100
	r.Do(Hover(Loser))
	r.Expect(len(r.Find("past-days-details").Matching("li")) == 28+3, "days that were played stay in the list")
	d.Visit(t, "daily-541").Tells(Text("Daily puzzle {1} isn’t out yet. Today’s puzzle is number {2}.", 541, 540))
}

func TestAPastDayShowsItsDateAndThatItDoesNotCount(t *testing.T) {
	r := NewDevice().Visit(t, "daily-437")
	r.Says("13 March 2027 · not for the streak")
	r.Do(Call(func(s *session.Session) { s.Language = messages.Korean }))
	r.Says("2027년 3월 13일 · 연속 기록 제외")
}

func TestATabLeftOvernightOffersTheNewPuzzle(t *testing.T) {
	r := solveDaily(NewDevice(), t)
	r.Expect(!r.Shows("new-daily") && strings.Contains(r.Text("puzzle"), "comes at midnight"), "there is none yet")
	r.Today++
	r.Do(Hover(Loser))
	r.Expect(r.Offers("new-daily"), "it is offered")
}

func TestADailyCountsAlthoughItsBoardWasSolvedBefore(t *testing.T) {
	d := NewDevice()
	board := NewDevice().Visit(t, "daily").Doc().Board
	solve(d.Visit(t, doc.Encode(Challenge(board))))
	hasStreak(solveDaily(d, t), 1, 1)
}
