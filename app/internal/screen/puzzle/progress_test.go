package puzzle_test

import (
	"strings"
	"testing"

	"wallgame/app/internal/game/maker"
	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
)

var reset = []Action{Press("reset-progress", 0), Press("reset-progress", 1)}

const fileName = "wallgame-progress.json"

// backup returns the progress file of another device, on which today's puzzle is solved.
func backup(t *testing.T) string {
	r := solveDaily(NewDevice(), t)
	r.Do(Press("save-progress"))
	return r.Downloads[fileName]
}

func merge(text string) Action { return OpenFile("progress-file", fileName, text) }

// syncProgress is the browser telling a tab that another has changed the stored progress.
var syncProgress = Call(func(s *session.Session) { s.Keeper.Sync() })

func TestTwoTabsKeepEachOthersResults(t *testing.T) {
	d := NewDevice()
	one, other := d.Visit(t, "daily"), d.Visit(t, doc.Challenge(Challenge(Welcome)))
	solve(one)
	solve(other)
	one.Expect(logOf(d, one.Doc().Board).Clean() && logOf(d, Welcome).Clean(), "both are stored")

	one.Do(reset...)
	other.Do(syncProgress)
	hasStreak(other, 0, 0)
	hasStreak(d.Visit(t, "daily"), 0, 0)
}

func TestTheQuestionBeforeAResetEndsWhenThePlayerGoesOn(t *testing.T) {
	for name, events := range map[string][]Action{
		"Cancel":         {Press("reset-progress", 2)},
		"another screen": {Tab(doc.Edit), Tab(doc.Puzzle)},
		"another puzzle": {Press("next-puzzle")},
	} {
		r := solve(Open(t, Challenge(easy)))
		r.Do(Press("reset-progress", 0))
		r.Expect(r.Shows("reset-progress-1"), "it is asked")
		r.Do(events...)
		r.Expect(!r.Shows("reset-progress-1") && logOf(r.Device, easy).Clean(), "it ends with "+name)
	}
}

func TestTheWarningThatProgressCannotBeKeptIsUnderTheBoard(t *testing.T) {
	blocked, full, newer := NewDevice(), NewDevice(), NewDevice()
	blocked.Blocked, full.Full, newer.Stored = true, true, `{"version":2}`
	for d, warning := range map[*Device]string{
		blocked: "Your progress can’t be saved, because this browser’s storage is blocked or full.",
		full:    "Your progress can’t be saved, because this browser’s storage is blocked or full.",
		newer:   "Your progress can’t be saved, because a newer version of the page saved it last. Reload the page to update.",
	} {
		before := d.Stored
		r := solveDaily(d, t)
		hasStreak(r, 1, 1)
		r.Expect(r.Text("caption") == warning, "the page says so")
		r.Do(merge(backup(t)))
		r.Tells(Text("The file’s results were added, but they will be lost when you close this page."))
		r.Do(reset...)
		saysNot(r, Text("Your progress has been deleted."))
		r.Expect(d.Stored == before, "what is stored stays")
	}
}

func TestDamagedProgressIsSetAsideAndRecordingGoesOn(t *testing.T) {
	d := NewDevice()
	d.Stored = "{oops"
	r := d.Visit(t, doc.Challenge(Challenge(easy)))
	r.Do(merge(backup(t)))
	r.Tells(Text("The file added or updated {1} puzzle.", 1))
	solve(r)

	r = d.Visit(t, "daily")
	hasStreak(r, 1, 1)
	saysNot(r, Text("Your progress can’t be saved, because this browser’s storage is blocked or full."))
	r.Expect(logOf(d, easy).Clean() && r.Shows("save-damaged"), "the backup and the new result are stored")
	r.Do(Press("save-damaged"))
	r.Expect(r.Downloads["wallgame-progress-damaged.txt"] == "{oops", "the damaged value can be saved")
	r.Do(reset...)
	r.Expect(!r.Shows("save-damaged"), "a reset forgets it")
}

func TestProgressIsMergedFromAFile(t *testing.T) {
	laptop, file := NewDevice(), backup(t)
	r := laptop.Visit(t, "daily")
	r.Do(reset...)
	r.Do(Click(wrongMove(r)), Press("give-up"), Press("agree"))
	laptop.Today++
	r = solveDaily(laptop, t)
	before := laptop.Stored
	damaged := Text("This file holds no saved progress, or it is damaged. Your progress has not changed.")
	newer := Text("A newer version of this page saved the file. Reload the page and try again. Your progress has not changed.")
	for text, why := range map[string]messages.Message{
		"": damaged, file[:40]: damaged, "3 3\n...": damaged, "{}": damaged, `{"version":2,"badges":[]}`: newer,
	} {
		r.Do(merge(text))
		r.Tells(messages.OfFile(fileName, why))
		r.Expect(laptop.Stored == before, "a bad file changes nothing")
	}
	r.Do(merge(file))
	r.Expect(r.Feedback().Problem.IsZero(), "the error is gone")
	r.Tells(Text("The file added or updated {1} puzzle.", 1))
	hasStreak(r, 2, 2)
	hasStreak(laptop.Visit(t, "daily"), 2, 2)
}

func TestADroppedProgressFileIsMergedOnAnyScreen(t *testing.T) {
	dropped := OpenFile("", fileName, "\ufeff"+backup(t)+"\r\n")
	for _, screen := range []doc.ScreenID{doc.Edit, doc.Play, doc.Puzzle, doc.TestCode} {
		r := Open(t, doc.Doc{Board: easy, Screen: screen})
		before := r.State().Work
		r.Do(dropped)
		r.Tells(Text("The file added or updated {1} puzzle.", 1))
		r.Expect(r.State().Equal(before) && strings.Contains(r.Stored, `"day"`), "it is stored, and not read as a board")
	}
}

func TestTheBrowserIsAskedOnceToKeepAStreakAfterThePageSaysWhy(t *testing.T) {
	d := NewDevice()
	for _, link := range []string{doc.Challenge(Challenge(easy)), "daily-1"} {
		r := solve(d.Visit(t, link))
		r.Expect(r.StorageRequests == 0 && !r.Shows("keep-streak"), "there is no streak to lose")
	}
	r := solveDaily(d, t)
	r.SaysIn("puzzle", "A browser may clear your progress")
	r.Expect(r.StorageRequests == 0, "the win alone asks nothing")
	r.Do(Press("keep-streak"))
	r.Expect(r.StorageRequests == 1 && !r.Shows("keep-streak"), "the browser is asked")
	d.Today++
	r = solveDaily(d, t)
	r.Do(merge(backup(t)))
	r.Expect(r.StorageRequests == 0 && !r.Shows("keep-streak"), "it is not asked again")
}

func TestAResultOfAnEarlierReleaseIsShown(t *testing.T) {
	d := NewDevice()
	d.Stored = `{"version":1,"resets":2,"lesson":5,"done":11,"puzzles":{` +
		`"jwugji44qmxj":{"log":"mhrrw","level":2,"day":20891,"tried":2,"edits":5}}}`
	daily := Challenge(VeryHard)
	daily.Day = 20891
	r := d.Visit(t, doc.Challenge(daily))
	r.Expect(shownLog(r) == "mhrrw" && tallyOf(r, maker.Medium) == "Medium 1 1 0", "it is read")
	hasStreak(r, 1, 1)
	r.Expect(d.Visit(t, "learn").Doc().LessonStep == 5, "the lesson resumes")
}
