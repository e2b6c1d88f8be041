package puzzle_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wallgame/app/internal/engine"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/ui"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func TestAPuzzleIsFailedRetriedAndSolved(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	r.HidesTheAnswer()
	r.Do(Click(Loser))
	stands(r, "failed")
	r.Expect(len(r.View().Actions) == 2, "a miss shows two buttons")
	r.Expect(naive.New(Welcome).After(r.Doc().Moves...) == 0, "the reply refutes")
	r.Do(Click(r.State().Game.Moves()[0]))
	r.Tells(Text("You can’t win from here. Press Retry to take your move back."))
	r.Do(Press("puzzle-retry"))
	stands(r, "open")
	stands(solve(r), "solved")
}

func TestTheOpponentOpensABoardThatSecondWins(t *testing.T) {
	r := Open(t, Challenge(SecondWins))
	r.Expect(len(r.Doc().Moves) == 1, "the user has the winning side")
	r.Do(Click(wrongMove(r)), Press("undo"))
	r.Expect(len(r.Doc().Moves) == 1, "Undo takes back the user's move, and not the opening")
	stands(solve(r), "solved")
}

func TestEveryoneMeetsTheSameReplies(t *testing.T) {
	for _, b := range []solver.Board{medium, hard, Welcome, SecondWins, grid.MustParse("......./......./.......")} {
		want := solve(Open(t, Challenge(b))).Doc().Moves

		// This device's worker has been drawing random numbers, and its user keeps leaving.
		r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Casual}})
		r.Do(Click(Loser), Follow(doc.Challenge(Challenge(b))))
		for !r.State().Game.Over {
			move := Click(want[len(r.Doc().Moves)])
			r.Do(move, Press("undo"))
			r.Send(move)
			r.Do(Tab(doc.Edit))
			r.Reload()
			r.Travel(-1)
		}
		r.Expect(slices.Equal(r.Doc().Moves, want), "the game is the same")
	}
}

func TestTheReplyForcesTheMostDecisions(t *testing.T) {
	r, reference := Open(t, Challenge(medium)), naive.New(medium)
	r.Do(Click(At(3, 3)))
	r.Expect(reference.Depth(r.Doc().Moves...) == reference.Depth(At(3, 3)), "no reply is tougher")
	r.Says("The computer has replied. Keep finding")
}

func TestAPuzzleIsSolvedAsSoonAsNoMoveCanLose(t *testing.T) {
	for _, b := range []solver.Board{easy, medium, hard} {
		r, reference := Open(t, Challenge(b)), naive.New(b)
		for reference.CanLose(r.Doc().Moves...) {
			stands(r, "open")
			if !r.Elapse(time.Second) {
				r.Send(Click(rightMove(r)))
			}
			r.Answer()
		}
		stands(r, "solved")
		r.Expect(logOf(r.Device, b).Clean() && r.View().Status.Mood == ui.Won, "it counts at once")
	}
}

func TestTheEndingPlaysItself(t *testing.T) {
	r := Open(t, Challenge(easy))
	r.Send(Click(At(2, 2)))
	r.Answer()
	r.Tells(Text("You can’t lose from here, so the rest of the game plays itself."))
	r.Send(Click(r.State().Game.Moves()[0]))
	r.Tells(Text("You have solved it, so there is nothing more to play."))
	spoken := r.Feedback().Announcements
	for !r.State().Game.Over {
		r.Expect(r.Elapse(time.Second), "the next move is on its way")
		r.Answer()
	}
	r.Expect(r.Feedback().Announcements == spoken, "its moves are not read out")
	r.Expect(len(r.View().Scene.Walls) == 3, "the last wall stays for a moment")
	r.Elapse(2 * time.Second)
	r.Expect(len(r.View().Scene.Walls) == 1 && logOf(r.Device, easy) == "rw",
		"the first move shows, and only that was the user's")
	r.Do(Press("undo"))
	r.Expect(len(r.Doc().Moves) == 0, "the move and its ending are one step")
}

func TestLeavingOnTheLastWallDoesNotHoldTheReasonBack(t *testing.T) {
	r := Open(t, Challenge(grid.MustParse("../.X")))
	r.Send(Click(At(1, 1)))
	r.Answer()
	r.Says("You made the last move, so you win.")
	r.Do(Tab(doc.Edit))
	r.Travel(-1)
	stands(r, "solved")
	r.Says("This wall covers every white cell that was left.")
}

func TestMissedCellsStayMarked(t *testing.T) {
	r := Open(t, Challenge(medium))
	wrong := wrongMoves(r)[:2]
	marked := func(cells ...solver.Cell) bool { return slices.Equal(r.View().Scene.Missed, cells) }
	r.Do(Click(wrong[0]), Press("puzzle-retry"), Click(wrong[1]), Press("puzzle-retry"))
	r.Expect(marked(wrong...), "both are marked")
	r.Tells(Text("The red signs show the moves that you have already tried. Pick another white cell."))
	r.Reload()
	r.Expect(marked(wrong...), "a reload keeps them")
	r.Do(Click(At(3, 3)))
	r.Expect(marked(), "they belong to their position")
	later := wrongMove(r)
	r.Do(Click(later), Press("puzzle-retry"))
	r.Expect(marked(later) && len(r.Doc().Moves) == 2, "Retry goes back only to the last decision")
	solve(r).Do(Press("puzzle-again"))
	r.Expect(marked(), "a new try starts clear")
}

func TestADoubledEnterOnRetryAddsNoMiss(t *testing.T) {
	enter := Gesture(scene.Gesture{Kind: scene.Picked, Cell: Loser, Device: scene.Keys})
	r := Open(t, Challenge(medium))
	r.Do(enter, Press("puzzle-retry"), enter)
	r.Tells(Text("You have already tried that cell, and it loses."))
	r.Expect(len(r.Doc().Moves) == 0 && logOf(r.Device, medium) == "m", "the cell is not played again")
}

func TestGivingUpShowsTheSolution(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	r.Do(Click(Loser), Press("give-up"))
	stands(r, "failed")
	r.Expect(slices.Equal(r.View().Scene.Stars, []solver.Cell{Winner}), "the solution is starred")
	r.Do(Pick("winning-moves", 0))
	r.Expect(r.Doc().Moves[0] == Winner, "it can be played from its list")
}

func TestABoardWithNoMoveIsNoPuzzle(t *testing.T) {
	r := Open(t, Challenge(grid.MustParse("XX")))
	r.Tells(messages.NoMoveAtAll)
	stands(r, "open")
	r.Expect(len(r.View().Actions) == 1 && inMainRow(r, "next-puzzle"), "there is a way on")
}

func TestAnEarlyPickWaits(t *testing.T) {
	r := Open(t, doc.Doc{Board: SecondWins})
	r.Send(Follow(doc.Challenge(Challenge(medium))))
	r.Do(Click(At(3, 3)))
	r.Expect(len(r.Doc().Moves) == 2 && r.Doc().Moves[0] == At(3, 3), "it is played once the board is solved")
}

func TestUndoTakesBackAWrongMoveButNotTheMiss(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	r.Do(Click(Loser), Press("undo"))
	stands(r, "open")
	r.Do(Click(Loser))
	r.Reload()
	r.Do(Press("undo"), Press("hint"))
	solve(r).Do(Press("share-result"))
	words, address, _ := strings.Cut(r.Copied, "#")
	result := Text("Solved with 2 wrong moves and 1 hint.")
	r.Expect(strings.Contains(words, English(result)) && strings.Contains(words, "❌❌💡✅"), "the result is sent")
	r.Expect(!strings.Contains(words, "3,4") && address == doc.Challenge(Challenge(Welcome)), "the answer is not")
	r.Do(Press("puzzle-again"))
	stands(r, "open")
}

func TestAPuzzleGivenUpNeverCountsAsSolved(t *testing.T) {
	for _, after := range [][]Action{
		{Click(Loser), Press("puzzle-retry")}, {Press("undo")},
	} {
		r := Open(t, Challenge(Welcome))
		r.Do(Press("give-up"))
		r.Do(after...)
		saysNot(solve(r), Text("Solved!"))
		r.Do(Press("share-result"))
		r.Expect(logOf(r.Device, Welcome) == "g" && strings.Contains(r.Copied, English(Text("Gave up and saw the solution."))),
			"it was given up")
	}
}

func TestAHalfPlayedPuzzleIsOneUndoAway(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Tab(doc.Puzzle), Press("level", int(maker.Hard)))
	r.Do(Click(rightMove(r)))
	r.Reload()
	half := r.Doc()
	for _, leave := range []Action{
		Press("next-puzzle"), Press("level", int(maker.Hard)), Follow("daily"),
	} {
		r.Do(leave)
		r.Expect(r.Doc().Board != half.Board &&
			(r.Doc().Difficulty == half.Difficulty || r.Doc().Day != 0), "Next keeps the difficulty")
		r.Do(Press("undo"))
		r.Expect(reflect.DeepEqual(r.Doc(), half), "the puzzle is back")
	}
}

func TestUndoAndBackNeverLoseTheOwnBoard(t *testing.T) {
	own := grid.Inverted(Welcome)
	r := Open(t, doc.Doc{Board: own})
	r.Do(Tab(doc.Puzzle))
	r.Expect(!r.Offers("undo") && r.Travel(-1) && r.Doc().Board == own, "Back leaves the puzzle, and Undo does not")
	r.Do(Tab(doc.Puzzle), Press("next-puzzle"), Tab(doc.Edit))
	r.Expect(r.Doc().Board == own, "the tab returns to the own board")
	r.Do(Tab(doc.Puzzle))
	r.Travel(-1)
	r.Reload()
	r.Expect(r.Doc().Screen == doc.Edit && r.Doc().Board == own, "Back still finds the own board")
}

func TestTheOtherTabsKeepTheOwnBoard(t *testing.T) {
	own := grid.Inverted(Welcome)
	for _, screen := range []doc.ScreenID{doc.Edit, doc.Play, doc.Learn, doc.TestCode} {
		r := Open(t, doc.Doc{Board: own})
		r.Do(Follow(doc.Challenge(Challenge(medium))), Click(At(3, 3)))
		left := r.Doc().Moves
		r.Do(Tab(screen))
		r.Expect(r.Doc().Board == own || screen == doc.Learn &&
			r.Doc().Board != medium, screen.String()+" does not get the puzzle")
		r.Reload()
		r.Do(Tab(doc.Puzzle))
		r.Expect(r.Doc().Board == medium && slices.Equal(r.Doc().Moves, left), "the puzzle is as it was left")
		r.Expect(shownLog(solve(r)).Clean(), "it is not spoilt")
	}
}

func TestTheTabReturnsToAFailedPuzzleAndItsMisses(t *testing.T) {
	b := grid.MustParse("../.X")
	r := Open(t, doc.Welcome())
	r.Do(Follow(doc.Challenge(Challenge(b))), Click(At(1, 2)))
	r.Expect(r.State().Game.Over, "the reply ends the game")
	r.Do(Tab(doc.Edit), Tab(doc.Puzzle))
	stands(r, "failed")
	r.Do(Press("puzzle-retry"), Tab(doc.Edit), Tab(doc.Puzzle))
	r.Expect(slices.Equal(r.View().Scene.Missed, []solver.Cell{At(1, 2)}), "the miss is still marked")
}

func TestAStrayTabDoesNotSpoilTheDaily(t *testing.T) {
	r := NewDevice().Visit(t, "daily")
	daily := r.Doc().Board
	r.Do(Tab(doc.Edit))
	r.Expect(r.Doc().Board == Welcome && !asks(r), "a newcomer gets the opening board")
	r.Do(Tab(doc.Puzzle), Press("next-puzzle"))
	r.Expect(r.Travel(-1) && r.Doc().Board == daily && r.Stored == "", "Back returns to it, unspoilt")
	hasStreak(solve(r), 1, 1)
}

func TestTheTabDealsAnotherOnceAPuzzleIsFinished(t *testing.T) {
	for _, r := range []*Rig{solve(Open(t, Challenge(easy))), Open(t, Challenge(grid.MustParse("XX")))} {
		r.Do(Tab(doc.Edit), Tab(doc.Puzzle))
		r.Expect(r.Doc().Difficulty.OK && len(r.Doc().Moves) == 0, "a new one is dealt")
	}
}

func TestAnalyseAsksFirstAndCountsAsSeeingTheAnswer(t *testing.T) {
	r := Open(t, Challenge(medium))
	r.Do(Press("analyse"))
	r.Tells(Text("Analyse shows the answer, so this puzzle will not count as solved."))
	r.HidesTheAnswer()
	r.Do(Press("decline"))
	r.Expect(r.Doc().Screen == doc.Puzzle && r.Stored == "", "declining costs nothing")
	r.Do(Press("analyse"), Press("agree"))
	d := r.Doc()
	r.Expect(d.Screen == doc.Explain && d.Board == medium && d.Selected == doc.Some(At(3, 3)),
		"Explain shows the winning move")
	r.Do(Tab(doc.Puzzle))
	r.Tells(Text("You have seen the answer, so a win won’t count as solved."))
	saysNot(solve(r), Text("Solved!"))
	r.Expect(shownLog(r).Ended() && !shownLog(r).Solved(), "the win does not count")
}

func TestAnalyseShowsTheMoveThatMattered(t *testing.T) {
	r := solve(Open(t, Challenge(medium)))
	r.Do(Press("analyse"))
	d := r.Doc()
	r.Expect(d.Screen == doc.Explain && d.Ply == 0 && d.Selected == doc.Some(At(3, 3)),
		"a solved one opens at its first move")
	r.Expect(logOf(r.Device, medium).Clean(), "that costs nothing")

	r = Open(t, Challenge(medium))
	r.Do(Click(At(3, 3)))
	wrong := wrongMove(r)
	r.Do(Click(wrong), Press("analyse"), Press("agree"))
	r.Expect(r.Doc().Ply == 2 && r.Doc().Selected == doc.Some(wrong), "a failed one opens at the wrong move")
}

func TestAFrameKeepsItsAuthorsBoard(t *testing.T) {
	r := framed().Visit(t, doc.Challenge(Challenge(medium)))
	for _, e := range []Action{Hover(Loser), Click(Loser), Press("puzzle-retry"), Press("give-up")} {
		r.Do(e)
		r.Expect(!r.Shows("next-puzzle") && !r.Shows("analyse"),
			"no button leads to another board or screen")
		r.Expect(len(r.View().Actions) > 0, "there is something to do")
	}
}

func TestNextPuzzleIsNeverOneThatWasMet(t *testing.T) {
	r := NewDevice().Visit(t, "")
	r.Do(Tab(doc.Puzzle))
	solved := solve(r).Doc().Board
	r.Do(Press("next-puzzle"))
	for _, met := range []solver.Board{r.Doc().Board, solved} {
		before := r.Doc().Board
		r.Send(Press("next-puzzle"))
		dealt := engine.Reply{ID: r.Waiting.ID, Output: engine.Encode(met)}
		r.Waiting = nil
		r.Do(Call(func(s *session.Session) { s.Receive(dealt) }))
		r.Expect(r.Doc().Board != met && r.Doc().Board != before, "another is dealt")
	}
}

func TestTheExplainTabExplainsThePuzzle(t *testing.T) {
	r := Open(t, Challenge(medium))
	r.Do(Tab(doc.Explain))
	r.Tells(Text("Analyse shows the answer, so this puzzle will not count as solved."))
	r.Do(Press("agree"))
	r.Expect(r.Doc().Screen == doc.Explain && r.Doc().Board == medium && logOf(r.Device, medium) == progress.Looked,
		"it does what Analyse does")
}
