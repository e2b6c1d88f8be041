package play_test

import (
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

func against(t *testing.T, opponent doc.Player, b solver.Board) *Rig {
	return Open(t, doc.Doc{Board: b, Screen: doc.Play, Settings: doc.Settings{Opponent: opponent}})
}

func TestAWholeGameAndItsReview(t *testing.T) {
	r := against(t, doc.Perfect, VeryHard)
	r.HidesTheAnswer()
	r.Do(Click(At(2, 1)))
	r.Says("You can’t pick an ×")
	r.PlayOut(AnyMove)
	r.Says("The computer won")
	r.HidesTheAnswer()
	r.Expect(len(r.Find("review").Matching("li")) == 1, "only the first move is blamed")
	r.SaysIn("review", "Winning moves there (row, column): 3,4\n")
	r.Says("You had a certain win, but let it slip at move 1.")
	r.Do(Press("mistake", 0))
	r.Expect(r.Doc().Screen == doc.Explain && r.Doc().Ply == 0 && r.Doc().Selected == doc.Some(At(6, 6)), "Explain shows that move")
}

func TestAFinishedGameNamesTheMistakeThatDecidedIt(t *testing.T) {
	r := against(t, doc.Human, Welcome)
	r.Do(Click(At(1, 1)), Click(At(2, 3)), Click(At(3, 4)), Click(At(4, 2)), Click(At(4, 5)))
	r.Says("First player won")
	r.SaysIn("review", "First player had a certain win, but let it slip at move 3.")
	r.Says("No white cell is left. Second player had a certain win, but let it slip at move 4.")
	r.Do(Press("explain-game"))
	r.Expect(r.Doc().Selected == doc.Some(At(4, 2)), "Explain shows that move")
}

func TestTheAnswerShowsOnlyWhenAskedFor(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Press("hint"))
	r.Says("Row 3, column 4 is a winning move")
	r.Do(Pick("winning-moves", 0))
	r.HidesTheAnswer()
	r.Do(Tick("show-answer", true))
	r.Expect(slices.Equal(r.View().Scene.Stars, naive.New(Welcome).Winning(r.Doc().Moves...)) &&
		r.View().Verdict.OK, "the stars are right")
}

func TestOnlyTheCasualOpponentErrs(t *testing.T) {
	reference, errs := naive.New(Welcome), map[doc.Player]int{}
	for _, opponent := range []doc.Player{doc.Perfect, doc.Casual} {
		r := against(t, opponent, Welcome)
		for range 20 {
			r.Do(Click(Loser))
			if reference.After(r.Doc().Moves...) != 0 {
				errs[opponent]++
			}
			r.Do(Press("new-game"))
		}
	}
	if errs[doc.Perfect] > 0 || errs[doc.Casual] < 5 {
		t.Errorf("missed wins by opponent: %v", errs)
	}
}

func TestUndoTakesBackAMoveWithItsReply(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Click(Loser))
	played := r.Doc()
	r.Do(Undo)
	r.Expect(len(played.Moves) == 2 && len(r.Doc().Moves) == 0 && !r.Session.CanUndo(), "both moves are gone")
	r.Do(Redo)
	r.Expect(slices.Equal(r.Doc().Moves, played.Moves), "both are back")
	r.Do(Undo, Click(Winner))
	r.Expect(!r.Session.CanRedo(), "a new move ends Redo")

	r = Open(t, played)
	r.Do(Undo)
	r.Expect(len(r.Doc().Moves) == 0, "a link's moves can be undone")
}

func TestChangingSidesStartsANewGame(t *testing.T) {
	r := against(t, doc.Perfect, Welcome)
	r.Do(Click(Loser), Press("side", 0))
	r.Expect(len(r.Doc().Moves) == 2, "the same side changes nothing")
	r.Do(Press("side", 1))
	r.Expect(slices.Equal(r.Doc().Moves, []solver.Cell{Winner}), "the opponent opens")
}

func TestAFinishedGameKeepsItsPlayers(t *testing.T) {
	r := against(t, doc.Casual, Welcome)
	r.PlayOut(AnyMove)
	blamed := func() (sentences string) {
		for _, mistake := range r.Find("review").Matching("li") {
			sentences += mistake.Children[0].Text()
		}
		return sentences + English(r.View().Status.Headline)
	}
	for games := 0; !strings.Contains(blamed(), "The computer (Casual)"); games++ {
		r.Expect(games < 20, "the casual opponent throws a win away")
		r.Do(Press("new-game"))
		r.PlayOut(AnyMove)
	}
	want := blamed()
	for _, opponent := range []doc.Player{doc.Perfect, doc.Human} {
		r.Do(Press("rival", int(opponent)))
		r.Reload()
		r.Expect(blamed() == want, "the review and the winner are as they were")
	}
}

func TestUndoLeavesSettingsAndThePlaceInTheGame(t *testing.T) {
	r := Open(t, doc.Doc{Board: grid.MustParse(strings.Repeat("..........\n", 10)), Screen: doc.Play, Settings: doc.Settings{ShowAnswer: true}})
	for range 4 {
		r.Do(Click(r.State().Game.Moves()[0]))
	}
	r.Do(Pick("moves", 3), Tick("show-answer", false), Press("rival", int(doc.Casual)), Undo)
	r.Expect(r.Doc().Ply == 4 && len(r.Doc().Moves) == 6 && r.Doc().Opponent == doc.Casual, "the view stays at move 4")
	r.HidesTheAnswer()

	r.Do(Press("to-end"), Tab(doc.Explain))
	r.Reload()
	r.Do(Tab(doc.Play), Undo)
	r.Expect(len(r.Doc().Moves) == 4 && r.Doc().Screen == doc.Play, "Play has its undo after a reload in Explain")
}

func TestALinkHoldsAShownHint(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Press("hint"))
	NewDevice().Visit(t, doc.Encode(r.Doc())).Says("Row 3, column 4 is a winning move")
}

func TestAFingerAimsBeforeItPlays(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Tap(Loser), Tap(Winner))
	r.Expect(len(r.Doc().Moves) == 0 && r.View().Scene.Preview.Value.Cell == Winner, "the second cell is previewed")
	r.Do(Tap(Winner))
	r.Expect(r.Doc().Moves[0] == Winner, "it is played")
}

func TestBackReturnsFromExplainToTheReview(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.PlayOut(AnyMove)
	r.Do(Press("mistake", 0))
	r.Expect(r.Travel(-1) && r.Shows("review"), "Back shows the review")
}

func TestAnAnswerHiddenInExplainStaysHiddenInPlay(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Tick("show-answer", true), Press("hint"), Tab(doc.Explain), Tick("conceal", true), Tab(doc.Play))
	r.HidesTheAnswer()
	r.Do(Follow(doc.Encode(doc.Doc{Board: SecondWins, Screen: doc.Play, Settings: doc.Settings{ShowAnswer: true}})))
	r.HidesTheAnswer()
	r.Travel(-1)
	r.HidesTheAnswer()
	r.Do(Tick("show-answer", true))
	r.Expect(r.View().Verdict.OK && !r.Doc().HideAnswer, "it shows when asked for")
	r.Tells(Text("Every screen shows the answer again."))
}

func TestRedoShowsTheMoveThatItRedid(t *testing.T) {
	r := against(t, doc.Casual, grid.New(10, 10, nil))
	for range 3 {
		r.Do(Click(r.State().Game.Moves()[0]))
	}
	played := r.Doc().Moves
	r.Do(Pick("moves", 0), Undo, Undo, Redo)
	r.Expect(len(r.View().Scene.Walls) == 4, "the second move and its reply show")
	r.Do(Redo)
	r.Expect(slices.Equal(r.Doc().Moves, played) && len(r.View().Scene.Walls) == 6, "and then the third")
}

func TestANewcomerMeetsCasualAndALinkKeepsItsOpponent(t *testing.T) {
	for fragment, want := range map[string]doc.Player{
		"":                                       doc.Casual,
		"daily":                                  doc.Casual,
		"v1-edit-6x6-08j04a10-71lblsg":           doc.Medium,
		"v1-puzzle-6x6-08j04a10-m0f00-g-coin5j8": doc.Casual,
		"v1-play-6x6-08j04a10-m0f0013-p1-o1-s-w-djqspo0":  doc.Casual,
		"v1-play-6x6-08j04a10-m0f00-o3-a32-v12x1-8taqp30": doc.Medium,
		"v1-explain-6x6-08j04a10-m0f00-q-a21-u0f-5kfglng": doc.Perfect,
	} {
		r := NewDevice().Visit(t, fragment)
		r.Do(Tab(doc.Play))
		r.Reload()
		r.Expect(r.Find(ui.NumberedID("rival", int(want))).IsOn() && r.View().Problem.IsZero(), "#"+fragment+" has its opponent")
	}
}

func TestAPuzzlesLinkLeavesTheOpponentAlone(t *testing.T) {
	r := against(t, doc.Casual, Welcome)
	r.Do(Click(Loser))
	game := r.State().Work
	r.Do(Follow(doc.Encode(Challenge(SecondWins))), Tab(doc.Play))
	r.Expect(r.State().Equal(game), "the game goes on as it was")
}

func TestAnEarlyPickWaitsForItsOwnBoardOnly(t *testing.T) {
	pickedEarly := func(nth int) (*Rig, solver.Cell) {
		r := against(t, doc.Perfect, grid.New(5, 5, nil))
		r.Send(Click(At(3, 3)))
		c := r.State().Game.Moves()[nth]
		r.Send(Click(c))
		return r, c
	}
	played := 0
	for nth := range 16 {
		r, c := pickedEarly(nth)
		r.Settle()
		if slices.Index(r.Doc().Moves, c) == 2 {
			played++
		}
		for name, change := range map[string]Action{
			"New board":  Press("new-board"),
			"Start over": Press("new-game"),
			"Undo":       Undo,
			"a link":     Follow(doc.Encode(doc.Doc{Board: grid.New(6, 6, nil), Screen: doc.Play})),
		} {
			r, _ = pickedEarly(nth)
			r.Do(change)
			r.Expect(len(r.Doc().Moves) == 0 && r.Feedback().Notice.IsZero(), "it is dropped by "+name)
		}
	}
	if played != 13 { // the reply's wall covers three of the cells
		t.Errorf("only %d early picks were played after the reply", played)
	}
}
