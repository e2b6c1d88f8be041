package puzzle_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

// Earlier releases wrote the field u while another screen had a puzzle's board.
func TestReleasedLinksFromAPuzzleStillOpen(t *testing.T) {
	for link, screen := range map[string]doc.ScreenID{
		"v1-explain-6x6-08j04a10-m0f00-q-a21-u0f-5kfglng": doc.Explain,
		"v1-check-1x1-g0-u-8incbk8":                       doc.TestCode,
	} {
		r := NewDevice().Visit(t, link)
		r.Expect(r.Feedback().Problem.IsZero() && r.Doc().Screen == screen, "it opens")
		r.Do(Tab(doc.Puzzle))
		stands(solve(r), "solved")
	}
}

func TestADailysLinkOffersItsHints(t *testing.T) {
	const link = "v1-puzzle-6x6-anvnppng-h3-l1-d20817-5guifco"
	r := deviceOn(20817).Visit(t, link)
	r.Tells(Text(
		"This link includes someone else’s moves, hints or solution. Do you want to see them? Your result will say that you had help."))
	r.Expect(r.Doc().Hints == 0 && len(r.View().Scene.Lit)+len(r.View().Status.Shapes) == 0, "no hint shows yet")
	r.Do(Press("decline"))
	r.Expect(shownLog(solve(r)).Clean(), "a win without them is clean")

	r = deviceOn(20817).Visit(t, link)
	r.Do(Press("agree"))
	r.Expect(r.Doc().Hints == 3 && len(r.View().Scene.Lit) == 1, "they show when asked for")
	r.Reload()
	r.Expect(shownLog(solve(r)).Count(progress.Hinted) == 3, "they count")
	hasStreak(r, 1, 1)
}

func TestAFriendsLinkLeavesTheDayToBeEarned(t *testing.T) {
	friend := NewDevice().Visit(t, "daily")
	friend.Do(Click(rightMove(friend)))
	begun := linkOf(friend)
	friend.Do(Press("give-up"), Press("agree"))
	for _, link := range []string{begun, linkOf(friend)} {
		r := NewDevice().Visit(t, link)
		r.HidesTheAnswer()
		r.Expect(asks(r) && len(r.Doc().Moves) == 0 && r.Stored == "", "nothing is shown or recorded")
		r.Expect(shownLog(solve(r)).Clean(), "the win is clean")
		hasStreak(r, 1, 1)
	}
}

func TestThePlayersOwnLinkOpensWhole(t *testing.T) {
	r := NewDevice().Visit(t, "daily")
	r.Do(Click(rightMove(r)), Press("hint"))
	other := r.Visit(t, linkOf(r))
	other.Expect(len(other.Doc().Moves) == 2 && other.Doc().Hints == 1 && !asks(other), "it needs no question")
	log := shownLog(solve(other))
	other.Expect(log.Solved() && log.Count(progress.Hinted) == 1, "it costs nothing more")
}

func TestAWinAfterSomeoneElsesHelpIsNotClean(t *testing.T) {
	hint := Press("hint")
	for name, tt := range map[string]struct {
		friend []Action
		result messages.Message
	}{
		"hints":        {[]Action{hint, hint}, Text("Solved with {1}.", Text("{1} hints", 2))},
		"the solution": {[]Action{Press("give-up")}, Text("Won after seeing the answer.")},
		"a right move": {[]Action{Click(At(3, 3))}, Text("Won after seeing the answer.")},
	} {
		friend := Open(t, Challenge(medium))
		friend.Do(tt.friend...)
		for _, first := range [][]Action{nil, {Follow(doc.Challenge(Challenge(medium)))}} {
			r := NewDevice().Visit(t, linkOf(friend))
			r.Expect(!asks(r) && linkOf(r) == linkOf(friend) && r.Stored == "", "a link with "+name+" opens whole")
			r.Do(first...)
			solve(r).Do(Press("share-result"))
			r.Expect(strings.Contains(r.Copied, English(tt.result)), "the result tells of "+name)
		}
	}
}

func TestStartingAgainDoesNotUnseeAFriendsSolution(t *testing.T) {
	r := NewDevice().Visit(t, linkOf(solve(Open(t, Challenge(medium)))))
	r.Tells(Text("You have seen the answer, so a win won’t count as solved."))
	r.Do(Press("puzzle-again"))
	r.Reload()
	r.Expect(shownLog(solve(r)).Ended() && !shownLog(r).Solved(), "the win does not count")
}

func TestTryingAPuzzleAddsNothingAndReturnsToEdit(t *testing.T) {
	r := Open(t, doc.Doc{Board: medium})
	r.Do(Press("try-puzzle"))
	r.Tells(Text("As your friend will see it"))
	r.Tells(Text("Medium"))
	r.HidesTheAnswer()
	for _, e := range []Action{
		Press("hint"), Click(Loser), Press("puzzle-retry"), Press("give-up"), Press("puzzle-again"),
	} {
		r.Do(e)
		r.Expect(r.Offers("back-to-edit") && !r.Shows("next-puzzle"), "the way on leads back")
	}
	r.Reload()
	solve(r).Tells(Text("Solved!"))
	r.Expect(inMainRow(r, "back-to-edit") && !r.Shows("share-result"), "there is no result")
	r.Do(Press("back-to-edit"))
	r.Expect(r.Doc().Screen == doc.Edit && r.Doc().Board == medium && len(r.Doc().Moves) == 0, "Edit is as it was left")
	r.Expect(r.Stored == "", "nothing is recorded")
}

func TestTheAddressOfATryIsAPuzzleForAFriend(t *testing.T) {
	maker := Open(t, doc.Doc{Board: medium})
	maker.Do(Press("try-puzzle"))
	r := NewDevice().Visit(t, linkOf(maker))
	saysNot(r, Text("As your friend will see it"))
	r.Expect(inMainRow(solve(r), "share-result"), "the friend gets a result")
}

func TestAFriendSeesTheDifficultyAndTheTitle(t *testing.T) {
	const title = "<b>벽</b> {1}"
	for difficulty, b := range []solver.Board{easy, medium, hard} {
		r := Open(t, doc.SetOf(doc.Puzzle, title, []solver.Board{b}))
		label := English(r.View().Status.Label)
		r.Expect(strings.Contains(label, English(messages.Difficulties[difficulty])) && strings.Contains(label, title),
			"both are above the board")
		solve(r).Do(Press("share-result"))
		r.Expect(strings.Count(r.Copied, title) == 1, "the result names it")
	}
}

func TestADealtPuzzleIsLabelledWithItsDifficulty(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Tab(doc.Puzzle))
	for difficulty, name := range messages.Difficulties {
		r.Do(Press("level", difficulty))
		r.Expect(English(r.View().Status.Label) == "Wall Making Game · "+English(name) && r.Find(ui.NumberedID("level", difficulty)).IsOn(), "it is "+English(name))
	}
}

func TestABoardThatIsNoPuzzleSaysWhatItIs(t *testing.T) {
	for flaw, b := range map[maker.Flaw]solver.Board{
		maker.NoWin:      SecondWins,
		maker.ManyWins:   grid.MustParse("..."),
		maker.TooPlain:   grid.MustParse("../.X"),
		maker.Unreadable: grid.MustParse(".XX.../...XX./X.X.../.XX.../..XX../X..X.."),
	} {
		r := Open(t, Challenge(b))
		r.Tells(messages.GradeName(maker.Grade{Flaw: flaw}))
		r.Expect(shownLog(solve(r)).Clean(), "it can still be solved")
	}
}

func TestAPositionAfterMovesIsAPuzzleOfItsOwn(t *testing.T) {
	game := doc.Doc{Board: medium, Screen: doc.Play}.WithMove(Loser, doc.Human)
	r := NewDevice().Visit(t, doc.Challenge(game))
	r.Expect(len(r.Doc().Moves) == 1, "it is the user's turn")
	r.Do(Click(wrongMove(r)), Press("puzzle-retry"))
	r.Expect(shownLog(solve(r)).Solved() && logOf(r.Device, medium) == "", "it has its own record")
	r.Do(Press("puzzle-again"))
	r.Expect(len(r.Doc().Moves) == 1, "the given move stays")
}

var (
	fiveBoards = []solver.Board{easy, medium, hard, Welcome, SecondWins}
	setLink    = doc.Encode(doc.SetOf(doc.Puzzle, "Friday", fiveBoards))
)

func isAt(r *Rig, place int) {
	r.Helper()
	r.Tells(Text("Puzzle {1} of {2}", place, len(fiveBoards)))
	r.Expect(r.Doc().Board == fiveBoards[place-1] && r.Find("set").Attrs["data-index"] == strconv.Itoa(place), "board "+strconv.Itoa(place)+" shows")
}

func TestASetRemembersWhereThePlayerWas(t *testing.T) {
	d := NewDevice()
	r := d.Visit(t, setLink)
	isAt(r, 1)
	solve(r)
	isAt(d.Visit(t, setLink), 2)
	r.Do(Tab(doc.Edit), Tab(doc.Puzzle), Press("next-puzzle"), Click(At(3, 3)))
	r.Reload()
	isAt(r, 2)
	r.Expect(len(r.Doc().Moves) == 2, "a reload keeps the moves too")
	r.Do(Press("in-set", 3))
	isAt(d.Visit(t, setLink), 4)
	isAt(NewDevice().Visit(t, setLink), 1)
}

func TestASetEndsWithOneResult(t *testing.T) {
	r := NewDevice().Visit(t, setLink)
	for place := 1; place < len(fiveBoards); place++ {
		isAt(r, place)
		switch place {
		case 2:
			r.Do(Click(Loser), Press("puzzle-retry"))
			solve(r)
		case 3:
			r.Do(Press("give-up"))
		case 4: // skipped
		default:
			solve(r)
		}
		r.Expect(r.Offers("next-puzzle") && !r.Shows("share-result"), "the set goes on")
		r.Do(Press("next-puzzle"))
	}
	r.Expect(inMainRow(solve(r), "share-result"), "the result is offered")
	r.Expect(slices.IndexFunc(r.View().Actions, func(a ui.Action) bool { return a.ID == "share-result" }) == len(r.View().Actions)-1 && !inMainRow(r, "next-puzzle"), "in the place of Next")
	r.Do(Press("share-result"))
	hasCopied(r, "Friday", English(Text("Solved {1} of {2} puzzles, {3} of them with no wrong move and no hint.", 3, 5, 2)), "#"+setLink)
	hasCopied(r, "\n1 ✅\n2 ❌✅", "\n3 🏳️\n4 ⬜\n5 ✅")
	isAt(r.Visit(t, setLink), 4) // the board that was skipped
}

func TestAFinishedSetReopensOnItsResult(t *testing.T) {
	for _, last := range []solver.Board{medium, SecondWins} {
		link, d := doc.Encode(doc.SetOf(doc.Puzzle, "", []solver.Board{easy, last})), NewDevice()
		r := d.Visit(t, link)
		r.Do(Press("give-up"), Press("next-puzzle"))
		solve(r)
		result := Text("Solved {1} of {2} puzzles, {3} of them with no wrong move and no hint.", 1, 2, 1)
		for _, playOn := range []func(*Rig){
			func(r *Rig) { r.Do(Press("puzzle-again")) },
			func(r *Rig) { r.Do(Press("in-set", 1)) },
			func(r *Rig) { r.Do(Click(wrongMove(r)), Press("puzzle-retry")) },
		} {
			r = d.Visit(t, link)
			r.Reload()
			r.Tells(Text("Set finished!"))
			r.Tells(result)
			r.Expect(inMainRow(r, "share-result"), "the result can be shared")
			playOn(r)
			r.Expect(inMainRow(r, "hint") && r.Doc().Board == last, "the last board can be played again")
		}
	}
}

func TestASetWhoseLastBoardHasNoMoveStillHasAResult(t *testing.T) {
	r := solve(Open(t, doc.SetOf(doc.Puzzle, "", []solver.Board{easy, grid.MustParse("XX")})))
	r.Do(Press("next-puzzle"))
	r.Expect(r.Offers("share-result"), "it is offered")
}

func TestAnAttemptInAFrameGoesOnInTheFullPage(t *testing.T) {
	for _, begun := range [][]Action{
		{Click(At(3, 3))},
		{Click(Loser), Press("puzzle-retry"), Click(At(3, 3)), Press("hint")},
	} {
		frame, unframed := framed().Visit(t, doc.Encode(Challenge(medium))), Open(t, Challenge(medium))
		frame.Do(begun...)
		unframed.Do(begun...)
		r, want := NewDevice().Visit(t, frame.Fragment()), logOf(solve(unframed).Device, medium)
		r.Reload()
		r.Expect(r.Stored == "", "the link itself records nothing")
		r.Expect(logOf(solve(r).Device, medium) == want && r.Doc().Attempts == nil, "the log is "+string(want))
	}
}

func TestASetFinishedInAFrameHasItsResult(t *testing.T) {
	frame := framed().Visit(t, doc.Encode(doc.SetOf(doc.Puzzle, "", []solver.Board{easy, medium})))
	solve(frame).Do(Press("next-puzzle"), Press("hint"))
	solve(frame).Tells(Text("Solved {1} of {2} puzzles, {3} of them with no wrong move and no hint.", 2, 2, 1))
	r := NewDevice().Visit(t, frame.Fragment())
	r.Do(Press("share-result"))
	hasCopied(r, English(Text("Solved {1} of {2} puzzles, {3} of them with no wrong move and no hint.", 2, 2, 1)))
}
