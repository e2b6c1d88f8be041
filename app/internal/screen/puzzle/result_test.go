package puzzle_test

import (
	"strconv"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
)

const (
	clean     = "Solved with no wrong move or hint."
	oneMiss   = "Solved with 1 wrong move."
	gaveUp    = "Gave up and saw the solution."
	sawAnswer = "Won after seeing the answer."
)

func resultOf(r *Rig) string { return strings.ReplaceAll(r.Text("result"), "\n", " ") }

func TestAResultDescribesThisAttemptAndOnlyACleanOneLeavesTheMissedList(t *testing.T) {
	var (
		wrong, retry, hint = Click(Loser), Press("puzzle-retry"), Press("hint")
		giveUp, again      = Press("give-up"), Press("puzzle-again")
		reopen             = Follow(doc.Challenge(Challenge(medium)))
		leave              = Press("next-puzzle")
		reload             = Action((*Rig).Reload)
		win                = Action(func(r *Rig) { solve(r) })
	)
	both := func(this, first string) string { return "This attempt: " + this + " First attempt: " + first }
	for name, tt := range map[string]struct {
		actions []Action
		result  string
		first   progress.Log
		missed  bool
	}{
		"a first attempt":           {[]Action{wrong, retry, win}, oneMiss, "mrrrw", true},
		"played again":              {[]Action{wrong, retry, win, again, win}, both(clean, oneMiss), "mrrrw", false},
		"given up and played again": {[]Action{giveUp, again, win}, both(clean, gaveUp), "g", false},
		"given up and reopened":     {[]Action{giveUp, reopen, reload, win}, both(clean, gaveUp), "g", false},
		"left and reopened":         {[]Action{wrong, retry, leave, reopen, win}, both(clean, oneMiss), "mrrrw", false},
		"left after a hint": {
			[]Action{hint, wrong, retry, reopen, win}, both(clean, "Solved with 1 wrong move and 1 hint."), "hmrrrw", false,
		},
		"a wrong move undone":      {[]Action{giveUp, again, wrong, Undo, win}, both(oneMiss, gaveUp), "g", true},
		"hints the second time":    {[]Action{giveUp, again, hint, hint, win}, both("Solved with 2 hints.", gaveUp), "g", true},
		"the solution played out":  {[]Action{giveUp, win}, both(sawAnswer, gaveUp), "g", true},
		"the solution undone":      {[]Action{giveUp, Undo, win}, both(sawAnswer, gaveUp), "g", true},
		"the last move replayed":   {[]Action{wrong, retry, win, Undo, win}, oneMiss, "mrrrw", true},
		"a hint after the win":     {[]Action{win, Undo, hint, win}, both("Solved with 1 hint.", clean), "rrrw", false},
		"given up the second time": {[]Action{win, again, giveUp}, both(gaveUp, clean), "rrrw", false},
		"still going on":           {[]Action{giveUp, again, wrong}, "First attempt: " + gaveUp, "g", true},
	} {
		t.Run(name, func(t *testing.T) {
			r := Open(t, Challenge(medium))
			for _, action := range append(tt.actions, reload) {
				r.Do(action)
			}
			r.Expect(resultOf(r) == tt.result, strconv.Quote(resultOf(r))+" is "+strconv.Quote(tt.result))
			r.Expect(shownLog(r) == tt.first, string(shownLog(r))+" is the first attempt")
			r.Expect(r.Shows("missed") == tt.missed, "being listed is "+strconv.FormatBool(tt.missed))
		})
	}
}

func TestASharedResultNamesTheFirstAttemptToo(t *testing.T) {
	r := Open(t, Challenge(easy))
	r.Do(Press("give-up"), Press("puzzle-again"))
	solve(r).Tells(Text("Solved!"))
	r.Do(Press("share-result"))
	hasCopied(r, "Wall Making Game, Easy\nThis attempt: "+clean+"\n✅\nFirst attempt: "+gaveUp+"\n🏳️\n"+
		"Can you find the winning move?")
}
