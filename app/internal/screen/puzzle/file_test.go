package puzzle_test

import (
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/session"
)

var reset = []session.Event{
	Press(puzzle.ResetProgress, puzzle.AskReset), Press(puzzle.ResetProgress, puzzle.ConfirmReset),
}

// backup returns the progress file of another device, on which today's puzzle is solved.
func backup(t *testing.T) session.Imported {
	file := effectsOf[session.Download](solveDaily(NewDevice(), t), Press(puzzle.SaveProgress))[0]
	return session.Imported{Into: puzzle.ProgressFile, Name: file.Name, Content: []byte(file.Text)}
}

func TestTwoTabsKeepEachOthersResults(t *testing.T) {
	d := NewDevice()
	one, other := d.Visit(t, "daily"), d.Visit(t, doc.Challenge(Challenge(Welcome)))
	solve(one)
	solve(other)
	one.Expect(logOf(d, one.Doc().Board).Clean() && logOf(d, Welcome).Clean(), "both are stored")

	one.Do(reset...)
	other.Keeper.Sync()
	hasStreak(other, 0, 0)
	hasStreak(d.Visit(t, "daily"), 0, 0)
}

func TestTheQuestionBeforeAResetEndsWhenThePlayerGoesOn(t *testing.T) {
	for name, events := range map[string][]session.Event{
		"Cancel":         {Press(puzzle.ResetProgress, puzzle.CancelReset)},
		"another mode":   {Tab(doc.Edit), Tab(doc.Puzzle)},
		"another puzzle": {Press(puzzle.NextPuzzle)},
	} {
		r := solve(Open(t, Challenge(easy)))
		r.Do(Press(puzzle.ResetProgress, puzzle.AskReset))
		r.Expect(panel(r).Resetting, "it is asked")
		r.Do(events...)
		r.Expect(!panel(r).Resetting && logOf(r.Device, easy).Clean(), "it ends with "+name)
	}
}

func TestTheWarningThatProgressCannotBeKeptIsUnderTheBoard(t *testing.T) {
	for d, warning := range map[*Device]messages.Message{
		{Blocked: true}: Text("Progress cannot be kept: this browser’s storage is blocked or full."),
		{Full: true}:    Text("Progress cannot be kept: this browser’s storage is blocked or full."),
		{Stored: `{"version":2}`}: Text(
			"Progress cannot be kept: what is saved is from a newer version. Reload to update."),
	} {
		before := d.Stored
		d.Today = NewDevice().Today
		r := solveDaily(d, t)
		hasStreak(r, 1, 1)
		r.Expect(English(r.View().Caption) == English(warning), "the page says so")
		r.Do(backup(t))
		says(r, Text("Merged, but only until this page closes."))
		r.Do(reset...)
		saysNot(r, Text("Progress was reset."))
		r.Expect(d.Stored == before, "what is stored stays")
	}
}

func TestDamagedProgressIsSetAsideAndRecordingGoesOn(t *testing.T) {
	d := NewDevice()
	d.Stored = "{oops"
	r := d.Visit(t, doc.Challenge(Challenge(easy)))
	r.Do(backup(t))
	says(r, Text("Merged: {1} puzzle was added or updated.", 1))
	solve(r)

	r = d.Visit(t, "daily")
	hasStreak(r, 1, 1)
	saysNot(r, Text("Progress cannot be kept: this browser’s storage is blocked or full."))
	r.Expect(logOf(d, easy).Clean() && panel(r).HasDamaged, "the backup and the new result are stored")
	r.Expect(effectsOf[session.Download](r, Press(puzzle.SaveDamaged))[0].Text == "{oops",
		"the damaged value can be saved")
	r.Do(reset...)
	r.Expect(!panel(r).HasDamaged, "a reset forgets it")
}

func TestProgressIsMergedFromAFile(t *testing.T) {
	laptop, file := NewDevice(), backup(t)
	r := laptop.Visit(t, "daily")
	r.Do(reset...)
	r.Do(Click(wrongMove(r)), Press(puzzle.GiveUp), Press(session.Agree))
	laptop.Today++
	r = solveDaily(laptop, t)
	before := laptop.Stored
	for text, why := range map[string]messages.Message{
		"": Text("This is not a file of saved progress, or it is damaged. Nothing was changed."), string(
			file.Content[:40]): Text("This is not a file of saved progress, or it is damaged. Nothing was changed."),
		"3 3\n...": Text(
			"This is not a file of saved progress, or it is damaged. Nothing was changed."),
		"{}": Text(
			"This is not a file of saved progress, or it is damaged. Nothing was changed."),
		`{"version":2,"badges":[]}`: Text(
			"This progress was saved by a newer version. Reload the page and try again. Nothing was changed."),
	} {
		r.Do(session.Imported{Into: puzzle.ProgressFile, Name: "mine.json", Content: []byte(text)})
		says(r, messages.OfFile("mine.json", why))
		r.Expect(laptop.Stored == before, "a bad file changes nothing")
	}
	r.Do(file)
	r.Expect(r.View().Problem.IsZero(), "the error is gone")
	says(r, Text("Merged: {1} puzzle was added or updated.", 1))
	hasStreak(r, 2, 2)
	hasStreak(laptop.Visit(t, "daily"), 2, 2)
}

func TestADroppedProgressFileIsMergedOnAnyScreen(t *testing.T) {
	file := backup(t)
	dropped := session.Imported{Name: file.Name, Content: []byte("\ufeff" + string(file.Content) + "\r\n")}
	for _, screen := range []doc.ScreenID{doc.Edit, doc.Play, doc.Puzzle, doc.TestCode} {
		r := Open(t, doc.Doc{Board: easy, Screen: screen})
		before := r.State().Work
		r.Do(dropped)
		says(r, Text("Merged: {1} puzzle was added or updated.", 1))
		r.Expect(r.State().Equal(before) && strings.Contains(r.Stored, `"day"`), "it is stored, and not read as a board")
	}
}

func TestStorageIsKeptOnceThereIsAStreak(t *testing.T) {
	requests := func(r *Rig) (n int) {
		for !r.State().Game.Over {
			n += len(effectsOf[session.KeepStorage](r, Click(rightMove(r))))
		}
		return n
	}
	d := NewDevice()
	r := d.Visit(t, "daily")
	r.Expect(requests(d.Visit(t, doc.Challenge(Challenge(easy))))+requests(d.Visit(t, "daily-1")) == 0,
		"there is none to lose")
	r.Expect(requests(r) == 1, "the browser is asked")
	r.Expect(len(effectsOf[session.KeepStorage](Open(t, doc.Welcome()), backup(t))) == 1,
		"so it is for a streak from a file")
}

func TestAResultOfAnEarlierReleaseIsShown(t *testing.T) {
	d := NewDevice()
	d.Stored = `{"version":1,"resets":2,"lesson":5,"done":11,"puzzles":{` +
		`"jwugji44qmxj":{"log":"mhrrw","level":2,"day":20891,"tried":2,"edits":5}}}`
	daily := Challenge(Welcome)
	daily.Day = 20891
	r := d.Visit(t, doc.Challenge(daily))
	r.Expect(panel(r).Log == "mhrrw" && panel(r).History.Tallies[1] == progress.Tally{Played: 1, Solved: 1},
		"it is read")
	hasStreak(r, 1, 1)
	r.Expect(d.Visit(t, "learn").Doc().LessonStep == 5, "the lesson resumes")
}
