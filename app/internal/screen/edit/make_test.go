package edit_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

var (
	easy   = grid.MustParse("X.XX/..../..XX/X..X/X..X")
	medium = grid.MustParse("..XX.X/X.X.X./...XXX/.XX.XX/XXX.XX")
	hard   = grid.MustParse("X.XXX./X.XXXX/...XX./XXXX.X/.X...X/.X.X.X/.XXX..")

	difficultyNames = []string{maker.Easy: "easy", maker.Medium: "medium", maker.Hard: "hard"}
)

func editing(t *testing.T, b solver.Board) *Rig { return Open(t, doc.Doc{Board: b}) }

// shownDifficulty returns the difficulty in the summary of Puzzle tools, "none" if it is no puzzle, or "" if that is not shown.
func shownDifficulty(r *Rig) string { return r.Find("grade").Attrs["data-level"] }

func shownPieces(r *Rig) int { return len(r.Find("grade-reason").Matching("shape")) }

func showsNoGrade(r *Rig) bool {
	return shownDifficulty(r) == "" && r.Text("grade")+r.Text("grade-reason") == "" && shownPieces(r) == 0
}

func togglesAreReady(r *Rig) bool { return r.Find("toggles").Attrs["data-state"] == "ready" }

// naiveGrade grades a board from the naive solver's winning moves.
func naiveGrade(b solver.Board) (difficulty string, flaw maker.Flaw) {
	winning := naive.New(b).Winning()
	if len(winning) != 1 {
		return "none", []maker.Flaw{maker.NoWin, maker.ManyWins}[min(len(winning), 1)]
	}
	switch left := shape.After(solver.Start(b), winning[0]); {
	case len(left.Pieces()) < 2:
		return "none", maker.TooPlain
	case left.CellsToKnow() > 5:
		return "none", maker.Unreadable
	default:
		return difficultyNames[left.CellsToKnow()/2], maker.NoFlaw
	}
}

func TestAPuzzleIsGradedWithItsReasonAndDepth(t *testing.T) {
	for difficulty, b := range []solver.Board{easy, medium, hard} {
		r, reference := editing(t, b), naive.New(b)
		left := shape.After(solver.Start(b), reference.Winning()[0])
		r.Expect(shownDifficulty(r) == difficultyNames[difficulty], "the difficulty is "+difficultyNames[difficulty])
		r.Expect(shownPieces(r) == len(left.Pieces()), "each piece has its picture")
		r.SaysIn("grade-reason", English(messages.Pieces(left)))
		r.SaysIn("grade-reason",
			English(CountedText("Only the first move takes thought.", "Solving it takes {1} careful moves.", reference.Depth())))
	}
}

func TestEveryEditIsGraded(t *testing.T) {
	whyNot := map[maker.Flaw]string{
		maker.NoWin: "The second player wins", maker.ManyWins: "Several moves win",
		maker.TooPlain: "very easy to spot", maker.Unreadable: "very hard to spot",
	}
	rng, seen := rand.New(rand.NewPCG(1, 1)), map[maker.Flaw]int{}
	for _, start := range []solver.Board{easy, medium, hard, VeryHard, SecondWins, grid.MustParse("..X/XXX")} {
		r := editing(t, start)
		for i := range 40 {
			if i%4 == 3 {
				r.Do(Undo, Undo)
			} else {
				r.Do(Click(At(1+rng.IntN(start.Height()), 1+rng.IntN(start.Width()))))
			}
			difficulty, flaw := naiveGrade(r.Doc().Board)
			seen[flaw]++
			r.Expect(shownDifficulty(r) == difficulty, "the difficulty is "+difficulty)
			r.Expect((shownPieces(r) > 0) == (flaw == maker.NoFlaw), "only a puzzle has pictures")
			r.SaysIn("grade-reason", whyNot[flaw])
		}
	}
	if len(seen) != len(whyNot)+1 {
		t.Errorf("came only upon %v", seen)
	}
}

func TestABoardWithSeveralWinningMovesHasNoDifficulty(t *testing.T) {
	r := editing(t, grid.New(15, 15, nil))
	r.Expect(shownDifficulty(r) == "none" && shownPieces(r) == 0, "it is no puzzle")
	r.Expect(r.Text("grade") == "", "the summary has no label")
	r.SaysIn("grade-reason", "Several moves win")
}

func TestNoGradeIsClaimedThatIsNotTheBoards(t *testing.T) {
	r := editing(t, easy)
	r.Send(Click(At(1, 1)))
	r.Expect(shownDifficulty(r) == "", "the difficulty waits for the answer")

	r.Do(Follow(doc.Encode(Challenge(medium))))
	r.Send(Tab(doc.Edit))
	r.Expect(showsNoGrade(r), "a puzzle's reason stays in Puzzle")
}

func TestAHiddenAnswerHidesAllThatFollowsFromIt(t *testing.T) {
	r := editing(t, easy)
	r.Do(Press("show-flips"), addToSet, Tab(doc.Explain), Tick("conceal", true), Tab(doc.Edit))
	r.Expect(showsNoGrade(r), "there is no grade")
	r.Expect(r.Text("set-board-0") == "1", "nor in the set")
	r.Expect(!r.Offers("show-flips") && r.View().Scene.Toggles == nil && !r.Offers("make-puzzle"), "there are no toggles")
	r.Do(Press("send-puzzle"), Press("agree"))
	r.Expect(r.Text("notice") == "Link copied.", "the notice says nothing of the difficulty")
	r.Do(Press("reveal"))
	r.Expect(shownDifficulty(r) == "easy" && togglesAreReady(r), "all shows when asked for")
	r.SaysIn("set-board-0", "Easy")
}

func TestTogglesAreThoseOfTheNaiveSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	boards := []solver.Board{easy, hard, SecondWins, grid.MustParse("X"), grid.MustParse("...")}
	for range 12 {
		boards = append(boards, naive.RandomBoard(rng, 1+rng.IntN(8), 1+rng.IntN(8), 0.7*rng.Float64()))
	}
	none := map[string]messages.Message{"show-flips": Text("No single cell would change the winner."),
		"show-puzzles": Text("No single cell would make this a good puzzle.")}
	some := map[string]messages.Message{"show-flips": CountedText("Change the ◆ cell, and the other player wins.",
		"Change one of the {1} ◆ cells, and the other player wins."),
		"show-puzzles": CountedText("Change the ◆ cell to get a good puzzle.", "Change one of the {1} ◆ cells to get a good puzzle.")}
	seen := map[string]bool{}
	for _, b := range boards {
		want, firstWins := map[string][]solver.Cell{}, naive.New(b).After() != 0
		for c := range grid.Cells(b) {
			_, flaw := naiveGrade(grid.Toggled(b, c))
			if (flaw != maker.NoWin) != firstWins {
				want["show-flips"] = append(want["show-flips"], c)
			}
			if flaw == maker.NoFlaw {
				want["show-puzzles"] = append(want["show-puzzles"], c)
			}
		}
		r := editing(t, b)
		for _, control := range []string{"show-flips", "show-puzzles"} {
			r.Do(Press(control))
			cells := want[control]
			isItem := func(e *Element, c solver.Cell) bool { return e.Attrs["data-cell"] == messages.CellPair(c) }
			r.Expect(togglesAreReady(r) && r.Find(control).IsOn(), "the switch is on")
			r.Expect(slices.EqualFunc(r.Find("toggles").Matching("button"), cells, isItem), "the list is right")
			r.Expect(slices.Equal(r.View().Scene.Toggles, cells), "the board has the same")
			said := none[control]
			if cells != nil {
				said = some[control].With(len(cells))
			}
			r.Tells(said)
			seen[English(said)] = true
		}
		r.Do(Press("show-puzzles"))
		r.Expect(r.View().Scene.Toggles == nil && !r.Offers("undo"), "a second press ends it, and none was a step")
	}
	if !seen[English(Text("No single cell would change the winner."))] ||
		!seen[English(Text("No single cell would make this a good puzzle."))] {
		t.Errorf("came only upon %v", seen)
	}
}

func TestTogglesAreNeverThoseOfAnotherBoard(t *testing.T) {
	r := editing(t, easy)
	shown := func() bool { return togglesAreReady(r) || r.View().Scene.Toggles != nil }
	r.Do(Press("show-flips"))
	r.Send(Click(At(1, 1)))
	r.Expect(!shown(), "an edit takes them off at once")
	earlier := r.Waiting
	r.Send(Click(At(1, 2)))
	latest := r.Waiting
	r.Expect(latest.ID > earlier.ID && engine.Decode[engine.Query](latest.Input).Board == r.Doc().Board, "the next edit supersedes the request")
	r.Waiting = earlier
	r.Answer()
	r.Expect(!shown(), "a late answer is dropped")

	r.Waiting = latest
	r.Answer()
	r.Expect(r.View().Verdict.OK && !shown(), "the verdict does not wait for them")
	r.Answer()
	r.Expect(shown(), "they follow")
}

func TestTogglesAreForSidesUpToTwenty(t *testing.T) {
	r := editing(t, grid.New(2, 20, nil))
	r.Do(Press("show-flips"))
	r.Expect(r.Offers("show-flips") && togglesAreReady(r), "20 has them")
	r.Send(Fill("width", "21"))
	r.Answer()
	r.Expect(!r.Offers("show-flips") && r.View().Verdict.OK && !r.Answer(), "21 does not")
}

func TestAListedToggleCanBeMade(t *testing.T) {
	r := editing(t, grid.Toggled(easy, At(1, 1)))
	r.Do(Press("show-puzzles"))
	want := grid.Toggled(r.Doc().Board, r.View().Scene.Toggles[0])
	r.Send(Pick("toggles", 0))
	r.Expect(len(r.Find("toggles").Children) == 0, "a second press would find no list")
	r.Settle()
	r.Expect(r.Doc().Board == want && slices.Contains(difficultyNames, shownDifficulty(r)), "it gives a puzzle")
}

func TestMakeItAPuzzleIsOneStepThatShowsItself(t *testing.T) {
	for difficulty, name := range difficultyNames {
		r := editing(t, VeryHard)
		r.Do(Press("level", difficulty), Press("make-puzzle"))
		made := r.Doc().Board
		got, _ := naiveGrade(made)
		r.Expect(got == name && shownDifficulty(r) == name, "the puzzle is "+name)
		var changed []solver.Rect
		for _, c := range grid.Differences(VeryHard, made) {
			changed = append(changed, grid.Spanning(c, c))
		}
		r.Expect(slices.Equal(r.View().Scene.Outlined, changed), "what was changed is outlined")
		r.Tells(CountedText("The outlined cell was changed.", "The {1} outlined cells were changed.", len(changed)))

		r.Do(Undo)
		r.Expect(r.Doc().Board == VeryHard && !r.Offers("undo") &&
			r.View().Scene.Outlined == nil, "one Undo takes it back")
		r.Do(Redo, addToSet)
		r.Expect(r.Doc().Board == made && r.View().Scene.Outlined == nil, "the outlines go with the next step")
	}
}

func TestMakeItAPuzzleChangesOneCellWhereThatIsEnough(t *testing.T) {
	near := grid.Toggled(medium, At(3, 3))
	r := editing(t, near)
	r.Do(Press("make-puzzle"))
	r.Expect(len(grid.Differences(near, r.Doc().Board)) == 1 && shownDifficulty(r) == "medium", "it does")
	r.Do(Press("make-puzzle"))
	r.Says("This board has that difficulty already.")
}

func TestMakeItAPuzzleSaysWhenItCannot(t *testing.T) {
	for _, b := range []solver.Board{grid.New(3, 9, nil), grid.New(4, 10, nil)} {
		r := editing(t, b)
		r.Do(Press("make-puzzle"))
		r.Says("the board needs 4 to 9 rows and 4 to 9 columns")
		r.Expect(r.Doc().Board == b, "the board is kept")
	}

	r := editing(t, easy)
	r.Send(Press("make-puzzle"))
	nothing := engine.Reply{ID: r.Waiting.ID, Output: engine.Encode(nil)}
	r.Do(Call(func(s *session.Session) { s.Receive(nothing) }))
	r.Says("No puzzle of that difficulty was found")
	r.Expect(r.Doc().Board == easy && !r.Offers("undo"), "the board is kept")
	r.Do(Press("level", int(maker.Easy)), Press("make-puzzle"))
	r.Expect(r.Text("problem") == "", "the error goes with the next try")
}

func TestMakeItAPuzzleGivesWay(t *testing.T) {
	for _, e := range []Action{Press("cancel"), Click(Loser), Tab(doc.Play)} {
		r := editing(t, easy)
		r.Send(Press("make-puzzle"))
		r.Expect(r.View().Status.Searching && r.Offers("cancel"), "the search can be cancelled")
		found := r.TakeReply()
		r.Send(e)
		want := r.Doc().Board
		r.Do(found)
		r.Expect(r.Doc().Board == want && !r.View().Status.Searching, "what it finds is dropped")
	}
}

func TestTryItRecordsNothingAndReturnsToEdit(t *testing.T) {
	r := editing(t, medium)
	r.Do(Fill("title", "Mine"), Paste(medium.String()+easy.String()))
	before := r.State().Work
	r.Do(Press("try-puzzle"))
	r.HidesTheAnswer()
	r.Says("Mine")
	r.Tells(Text("Medium"))
	r.Do(Click(At(1, 1)), Press("puzzle-retry"), Press("hint"), Click(At(3, 3)), Press("give-up"))
	r.Expect(r.Stored == "", "nothing is recorded")
	r.Do(Press("back-to-edit"))
	r.Expect(r.State().Equal(before), "Edit is as it was left")
}

func TestThePositionOnScreenIsWhatIsSent(t *testing.T) {
	moves := []solver.Cell{At(1, 1), At(6, 6), At(3, 4)}
	for screen, given := range map[doc.ScreenID]int{doc.Edit: 0, doc.Explain: 2, doc.Play: 2} {
		r := Open(t, doc.Doc{Board: VeryHard, Screen: screen, Moves: moves, Ply: 2, Settings: doc.Settings{Opponent: doc.Human}})
		friend := NewDevice().Visit(t, doc.Challenge(r.Doc()))
		d := friend.Doc()
		friend.Expect(d.Given == given && slices.Equal(d.Moves[:given], moves[:given]),
			"it has the moves that were shown")
		friend.Expect(slices.Equal(friend.View().Scene.Walls[:given], r.View().Scene.Walls), "and so the same walls")
		friend.Expect(!friend.Session.CanUndo(), "they cannot be taken back")
		friend.HidesTheAnswer()
		solve(friend)
	}
}

// solve plays winning moves until the puzzle on screen is solved.
func solve(r *Rig) {
	r.Helper()
	for reference := naive.New(r.Doc().Board); r.Find("puzzle").Attrs["data-state"] != "solved"; {
		before := len(r.Doc().Moves)
		r.Do(Click(reference.Winning(r.Doc().Moves...)[0]))
		r.Expect(len(r.Doc().Moves) > before, "the move is made")
	}
	record := r.Find("puzzle").Attrs
	r.Expect(record["data-misses"] == "0" && record["data-hints"] == "0", "the puzzle is solved cleanly")
}

func TestANewcomerSendsAnEasyPuzzleInOnePress(t *testing.T) {
	r := NewDevice().Visit(t, "")
	i := slices.IndexFunc(r.View().Actions, func(a ui.Action) bool { return a.Primary })
	r.Do(Press(r.View().Actions[i].ID))
	friend := r.Recipient()
	friend.Tells(Text("Easy"))
	solve(friend)
}

func TestAShorterSideKeepsItsMarks(t *testing.T) {
	full := grid.Inverted(grid.New(6, 6, nil))
	shorter := []Action{Fill("height", "2"), Fill("width", "3")}
	longer := []Action{Fill("height", "6"), Fill("width", "6")}
	for name, c := range map[string]struct {
		between []Action
		want    solver.Board
	}{
		"nothing":       {nil, full},
		"a click":       {[]Action{Click(At(1, 1))}, grid.Toggled(full, At(1, 1))},
		"Undo":          {[]Action{Fill("height", "1"), Undo}, full},
		"a larger size": {[]Action{Fill("height", "64")}, full},
		"Clear":         {[]Action{Press("clear")}, grid.Cleared(full)},
		"another board": {[]Action{Paste("1 2\n.X")}, grid.Toggled(grid.Cleared(full), At(1, 2))},
	} {
		r := editing(t, full)
		r.Do(slices.Concat(shorter, c.between, longer)...)
		r.Expect(r.Doc().Board == c.want, "the marks are right after "+name)
	}
}

func TestABoardCanBeTurnedAndFlipped(t *testing.T) {
	b := grid.MustParse("XX./...")
	for control, want := range map[string]string{"turn": ".X/.X/..", "flip": ".XX/..."} {
		r := editing(t, b)
		r.Do(Press(control))
		r.Expect(r.Doc().Board == grid.MustParse(want), "the board is "+want)
		r.Do(Undo)
		r.Expect(r.Doc().Board == b, "one Undo takes it back")
	}
}
