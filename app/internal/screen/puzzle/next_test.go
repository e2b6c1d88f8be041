package puzzle_test

import (
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
)

var next = Press("next-puzzle")

func firstPuzzle(d *Device, t *testing.T) *Rig {
	r := d.Visit(t, "")
	r.Do(Tab(doc.Puzzle))
	return r
}

func labelIs(r *Rig, want string) {
	r.Helper()
	status := r.View().Status
	got := strings.TrimSpace(English(status.Label) + " " + strings.Repeat("●", status.Dots.Value))
	r.Expect(got == want, got+" is "+want)
}

func difficultyIs(r *Rig, want maker.Difficulty) {
	r.Helper()
	r.Expect(r.Doc().Difficulty == doc.Some(int(want)) && len(r.Doc().Moves) == 0, "a new puzzle has the expected difficulty")
}

func solveInARow(r *Rig, count int) {
	r.Helper()
	for range count {
		solve(r).Do(next)
	}
}

func TestThreeCleanSolvesMoveUpOneDifficulty(t *testing.T) {
	blocked := NewDevice()
	blocked.Blocked = true
	for _, d := range []*Device{NewDevice(), blocked} {
		r := firstPuzzle(d, t)
		for _, label := range []string{
			"Easy · 2 perfect wins to reach Medium ●", "Easy · 1 perfect win to reach Medium ●●", "Easy · Medium is next ●●●",
		} {
			difficultyIs(r, maker.Easy)
			labelIs(solve(r), label)
			r.Do(next)
		}
		labelIs(r, "Medium · 3 perfect wins to reach Hard")
		solveInARow(r, 6)
		labelIs(r, "Hard")
	}
}

func TestAWrongMoveOrAHintEmptiesTheDots(t *testing.T) {
	for _, slip := range []func(*Rig){
		func(r *Rig) { r.Do(Press("hint")) },
		func(r *Rig) { r.Do(Click(wrongMove(r)), Undo) },
		func(r *Rig) { r.Do(Press("give-up"), Press("puzzle-again")) },
	} {
		r := firstPuzzle(NewDevice(), t)
		solveInARow(r, 2)
		slip(r)
		labelIs(r, "Easy · 3 perfect wins to reach Medium")
		solve(r).SaysIn("puzzle", "Solve three new puzzles in a row")
		r.Do(Press("puzzle-again"))
		labelIs(solve(r), "Easy · 3 perfect wins to reach Medium")
	}
}

func TestTheDotsLastThroughADailyASkippedPuzzleAndANewVisit(t *testing.T) {
	d := NewDevice()
	r := firstPuzzle(d, t)
	solveInARow(r, 2)
	r.Do(next, Follow("daily"), Press("hint"))
	solve(r).Do(next)
	labelIs(r, "Easy · 1 perfect win to reach Medium ●●")
	solve(r)
	difficultyIs(firstPuzzle(d, t), maker.Medium)
}

func TestChoosingADifficultyByHandWins(t *testing.T) {
	r := firstPuzzle(NewDevice(), t)
	solveInARow(r, 2)
	solve(r).Do(Press("level", int(maker.Easy)), next)
	labelIs(r, "Easy · 3 perfect wins to reach Medium")
	r.Do(Press("level", int(maker.Hard)))
	for range 3 {
		r.Do(Press("give-up"), next)
		difficultyIs(r, maker.Hard)
	}
}

func TestTwoFailuresInARowOfferAnEasierPuzzle(t *testing.T) {
	r := firstPuzzle(NewDevice(), t)
	r.Do(Press("give-up"), next, Press("give-up"))
	r.Expect(!r.Shows("easier-puzzle"), "nothing is easier than Easy")
	r.Do(Press("level", int(maker.Hard)), Press("give-up"), next)
	solve(r).Do(next, Press("give-up"))
	r.Expect(!r.Shows("easier-puzzle"), "the failures were not in a row")
	r.Do(next)
	r.Do(Click(wrongMove(r)), Press("puzzle-retry"))
	r.Expect(inMainRow(solve(r), "easier-puzzle") && r.Text("easier-puzzle") == "Try Medium", "it is offered")
	r.Do(Press("easier-puzzle"))
	labelIs(r, "Medium · 3 perfect wins to reach Hard")
}

func TestAFriendsRandomPuzzleSetsTheDifficulty(t *testing.T) {
	sent := Challenge(hard)
	sent.Difficulty = doc.Some(int(maker.Hard))
	r := solve(Open(t, sent))
	r.Do(next)
	difficultyIs(r, maker.Hard)
}

func TestADamagedRunStartsAtEasy(t *testing.T) {
	for _, stored := range []string{"{oops", `{"difficulty":7}`, `{"difficulty":-1}`, `{"puzzles":["gone"]}`} {
		d := NewDevice()
		d.Store("puzzleRun").Save(stored)
		labelIs(solve(firstPuzzle(d, t)), "Easy · 2 perfect wins to reach Medium ●")
	}
}

func TestEasyPuzzlesInARowDifferAndSoonNeedASecondDecision(t *testing.T) {
	r := firstPuzzle(NewDevice(), t)
	var ideas []shape.Idea
	deep := 0
	for i := range 12 {
		b, move := r.Doc().Board, rightMove(r)
		left := shape.Read(b, r.Doc().WithMove(move, doc.Human).Game().Regions())
		ideas = append(ideas, left.Idea())
		r.Expect(i == 0 || ideas[i] != ideas[i-1], "the idea is not that of the last puzzle")
		if naive.New(b).CanLose(move) {
			deep++
		}
		r.Expect(deep >= i*2/3, "two puzzles in three have a second decision")
		solve(r).Do(Press("level", int(maker.Easy)))
	}
}

func TestAWinOffersTodaysPuzzleUntilThatIsFinished(t *testing.T) {
	r := firstPuzzle(NewDevice(), t)
	r.Expect(r.Offers("new-daily") && !inMainRow(r, "new-daily"), "it waits in the panel")
	r.Expect(inMainRow(solve(r), "new-daily"), "it is among the main buttons")
	r.Do(Press("new-daily"))
	r.Expect(r.Doc().Day == r.Today, "it opens")
	solve(r).Do(next)
	r.Expect(!solve(r).Shows("new-daily"), "it is offered no more")
	r = solve(NewDevice().Visit(t, setLink))
	r.Expect(!inMainRow(r, "new-daily"), "it does not interrupt a set")
}

func TestSolutionAndPlayAgainScrollBackToTheBoard(t *testing.T) {
	r := Open(t, Challenge(easy))
	for _, id := range []string{"give-up", "puzzle-again"} {
		r.ScrolledTo = ""
		r.Do(Press(id))
		r.Expect(r.ScrolledTo == "verdict", id+" brings the board into view")
	}
}
