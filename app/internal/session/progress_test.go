package session

import (
	"strings"
	"testing"

	"wallgame/app/internal/link"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/mode/puzzles"
	"wallgame/app/internal/naive"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/state"
)

func (d *device) solveDaily(t *testing.T) *rig {
	r := d.visit(t, "daily")
	r.playOut(winningMove)
	return r
}

func (r *rig) hasStreak(current, best int) {
	r.Helper()
	if p := r.panel().puzzle; p.Streak != current || p.Best != best {
		r.Fatalf("the streak is %d and the best %d, want %d and %d", p.Streak, p.Best, current, best)
	}
}

func TestTodaysPuzzleResumesAndStaysSolved(t *testing.T) {
	d := newDevice()
	r := d.visit(t, "daily")
	r.expect(!r.View().CanUndo && len(r.entries) == 1, "nothing lies behind it")
	r.do(click(naive.New(r.Doc().Board).Winning()[0]))
	r.reload()
	r.expect(english(r.View().Status.Label) == "Daily puzzle 438 · streak 0" && r.panel().puzzle.Level == 1, "it keeps its caption and level")

	r = d.visit(t, "daily")
	r.expect(len(r.Doc().Moves) == 2, "it resumes")
	r.playOut(winningMove)
	r = d.visit(t, "daily")
	r.stands(puzzles.Solved)
	r.says("Solved clean")
	r.expect(r.panel().puzzle.Tallies[1] == progress.Tally{Played: 1, Solved: 1, Clean: 1}, "it is counted once")
}

func TestStreaksFollowTheCalendar(t *testing.T) {
	d := newDevice()
	d.solveDaily(t).hasStreak(1, 1)

	d.today++
	r := d.visit(t, "daily")
	r.hasStreak(1, 1)
	d.today++ // midnight passes in the middle of the game
	r.playOut(winningMove)
	r.hasStreak(2, 2)
	r.do(mode.Linked{Fragment: "daily"})
	r.playOut(winningMove)
	r.hasStreak(3, 3)

	d.today-- // a journey west
	r = d.visit(t, "daily")
	r.stands(puzzles.Solved)
	r.hasStreak(3, 3)

	d.today += 2
	skipped := link.Challenge((&device{today: d.today}).visit(t, "daily").Doc())
	d.today++
	d.visit(t, "daily").hasStreak(0, 3)
	d.visit(t, skipped).playOut(winningMove) // too late to count
	d.solveDaily(t).hasStreak(1, 3)

	d.today++
	r = d.visit(t, "daily")
	r.do(press(puzzles.GiveUp))
	r.playOut(winningMove)
	r.expect(r.panel().puzzle.Streak < 2, "giving up adds nothing")
}

func TestTwoTabsKeepEachOthersResults(t *testing.T) {
	d := newDevice()
	one, other := d.visit(t, "daily"), d.visit(t, link.Challenge(challenge(welcome)))
	one.playOut(winningMove)
	other.playOut(winningMove)
	d.visit(t, "daily").says("Solved clean")

	// A write that crosses another is mended when the loser hears of it.
	both := d.stored
	d.stored = progress.Progress{Lesson: 4}.String()
	other.keeper.Sync()
	other.expect(strings.Replace(d.stored, `"lesson":4`, `"lesson":0`, 1) == both, "nothing is lost")

	one.do(press(puzzles.ResetProgress, 0), press(puzzles.ResetProgress, 1))
	other.keeper.Sync()
	d.visit(t, "daily").hasStreak(0, 0)
}

func TestStorageThatFailsIsLeftAloneAndSaidSo(t *testing.T) {
	for _, d := range []*device{
		{blocked: true}, {full: true}, {stored: "{oops"}, {stored: "null"}, {stored: `{"version":2}`}, {stored: `{"version":1,"badges":[]}`},
		{stored: `{"version":1,"puzzles":7}`},
	} {
		before := d.stored
		d.today = newDevice().today
		r := d.solveDaily(t)
		r.says("Solved clean")
		r.hasStreak(1, 1)
		r.expect(d.stored == before && strings.Contains(english(r.panel().puzzle.Trouble), "cannot be kept"), "the page says so")
		r.do(press(puzzles.ResetProgress, 0), press(puzzles.ResetProgress, 1))
		r.expect(r.panel().puzzle.Trouble.IsZero() == (before != ""), "a reset starts afresh where it can")
	}
}

// This is on users' devices. Add others, but never change it.
const goldenProgressV1 = `{"version":1,"resets":2,"lesson":5,"done":11,"puzzles":{"jwugji44qmxj":{"log":"mhrrw","level":2,"day":20891,"tried":2,"edits":5}}}`

func TestGoldenProgress(t *testing.T) {
	d := newDevice()
	d.stored = goldenProgressV1
	r := d.visit(t, link.Challenge(challenge(welcome)))
	r.expect(english(r.panel().puzzle.Result) == "Solved with 1 miss and 1 hint." && d.stored == goldenProgressV1, "it is read and kept")
	r.hasStreak(1, 1)
	r.expect(d.visit(t, "learn").Doc().Step == 5, "the lesson resumes")
}

func TestTheLogHoldsWhatTheUserDidAndSaw(t *testing.T) {
	friend := open(t, challenge(welcome))
	friend.playOut(winningMove)
	hinted := challenge(welcome)
	hinted.Hints = 2
	for name, tt := range map[string]struct {
		act  func(r *rig)
		want progress.Log
	}{
		"a friend's game":      {func(r *rig) { r.do(mode.Linked{Fragment: link.Encode(friend.Doc())}) }, "l"},
		"hints in a link":      {func(r *rig) { r.do(mode.Linked{Fragment: link.Encode(hinted)}) }, "hh"},
		"the same hint twice":  {func(r *rig) { r.do(press(mode.Hint), click(loser), press(puzzles.Retry), press(mode.Hint)) }, "hm"},
		"the same miss twice":  {func(r *rig) { r.do(click(loser), press(puzzles.Retry), click(loser)); r.reload() }, "mm"},
		"a look in a new tab":  {func(r *rig) { r.visit(t, link.Encode(state.Welcome())); r.keeper.Sync() }, "l"},
		"a reload, then miss":  {func(r *rig) { r.send(click(loser)); r.reload() }, "m"},
		"a reload, then right": {func(r *rig) { r.send(click(winner)); r.reload() }, "r"},
		"a reply seen in Play": {func(r *rig) { r.send(click(winner)); r.do(tab(state.Play), tab(state.Puzzle)) }, "r"},
		"a reset": {func(r *rig) {
			r.do(press(puzzles.GiveUp), press(puzzles.ResetProgress, 0), press(puzzles.ResetProgress, 1))
		}, ""},
	} {
		r := open(t, challenge(welcome))
		tt.act(r)
		if r.keeper.Record(r.Doc()).Log != tt.want {
			t.Errorf("%s: the log is %q, want %q", name, r.keeper.Record(r.Doc()).Log, tt.want)
		}
	}
}

func TestALinkDoesNotMoveTheDailyOrTheStreak(t *testing.T) {
	d := newDevice()
	r := d.visit(t, "daily")
	r.do(click(naive.New(r.Doc().Board).Winning()[0]))
	d.visit(t, link.Challenge(r.Doc()))
	r.expect(len(d.visit(t, "daily").Doc().Moves) == 2, "the daily is where it was left")

	ahead := challenge(welcome)
	ahead.Day = d.today + 100
	r = d.visit(t, link.Encode(ahead))
	r.playOut(winningMove)
	r.hasStreak(0, 0)
}
