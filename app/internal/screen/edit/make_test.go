package edit_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/screen/explain"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

var (
	easy   = grid.MustParse("X.XX/..../..XX/X..X/X..X")
	medium = grid.MustParse("..XX.X/X.X.X./...XXX/.XX.XX/XXX.XX")
	hard   = grid.MustParse("X.XXX./X.XXXX/...XX./XXXX.X/.X...X/.X.X.X/.XXX..")

	difficultyNames = []string{maker.Easy: "easy", maker.Medium: "medium", maker.Hard: "hard"}
)

func editing(t *testing.T, b solver.Board) *Rig { return Open(t, doc.Doc{Board: b}) }

func panel(r *Rig) edit.Panel { return PanelOf[edit.Panel](r) }

// naiveGrade grades a board from the naive solver's winning moves.
func naiveGrade(b solver.Board) (difficulty string, flaw maker.Flaw) {
	winning := naive.New(b).Winning()
	if len(winning) != 1 {
		return "none", []maker.Flaw{maker.NoWin, maker.ManyWins}[min(len(winning), 1)]
	}
	switch left := shape.After(solver.Start(b), winning[0]); {
	case len(left.Pieces()) < 2:
		return "none", maker.TooPlain
	case left.Load() > 5:
		return "none", maker.Unreadable
	default:
		return difficultyNames[left.Load()/2], maker.NoFlaw
	}
}

func TestAPuzzleIsGradedWithItsReasonAndDepth(t *testing.T) {
	for difficulty, b := range []solver.Board{easy, medium, hard} {
		r, reference := editing(t, b), naive.New(b)
		g, left := panel(r).Grade, shape.After(solver.Start(b), reference.Winning()[0])
		r.Expect(g.Difficulty == difficultyNames[difficulty], "the level is "+difficultyNames[difficulty])
		r.Expect(len(g.Shapes) == len(left.Pieces()), "each piece has its picture")
		r.Expect(strings.Contains(English(g.Detail), English(messages.Reason(left))), "the reason is given")
		r.Expect(strings.Contains(English(g.Name),
			English(CountedText("1 move deep", "{1} moves deep", reference.Depth()))),
			"so is the depth")
	}
}

func TestEveryEditIsGraded(t *testing.T) {
	rng, seen := rand.New(rand.NewPCG(1, 1)), map[maker.Flaw]int{}
	for _, start := range []solver.Board{easy, medium, hard, Welcome, SecondWins, grid.MustParse("..X/XXX")} {
		r := editing(t, start)
		for i := range 40 {
			if i%4 == 3 {
				r.Do(Press(session.Undo), Press(session.Undo))
			} else {
				r.Do(Click(At(1+rng.IntN(start.Height()), 1+rng.IntN(start.Width()))))
			}
			difficulty, flaw := naiveGrade(r.Doc().Board)
			seen[flaw]++
			g := panel(r).Grade
			r.Expect(g.Difficulty == difficulty && (g.Shapes != nil) == (flaw == maker.NoFlaw), "the level is "+difficulty)
			r.Expect(flaw == maker.NoFlaw || English(g.Detail) == English(edit.MsgFlaws[flaw]), "it says why not")
		}
	}
	if len(seen) != len(edit.MsgFlaws)+1 {
		t.Errorf("came only upon %v", seen)
	}
}

func TestALargeBoardsGradeIsOneLine(t *testing.T) {
	r := editing(t, grid.New(15, 15, nil))
	g := panel(r).Grade
	r.Expect(g.Difficulty == "none" && g.Name.IsZero() && g.Shapes == nil && !g.Detail.IsZero(), "there is only a detail")
}

func TestNoGradeIsClaimedThatIsNotTheBoards(t *testing.T) {
	r := editing(t, easy)
	r.Send(Click(At(1, 1)))
	r.Expect(panel(r).Grade.Difficulty == "", "the level waits for the answer")

	r.Do(session.Linked{Fragment: doc.Encode(Challenge(medium))})
	r.Send(Tab(doc.Edit))
	g := panel(r).Grade
	r.Expect(g.Name.IsZero() && g.Detail.IsZero() && g.Shapes == nil, "a puzzle's reason stays in Puzzle")
}

func TestAHiddenAnswerHidesAllThatFollowsFromIt(t *testing.T) {
	r := editing(t, easy)
	r.Do(Press(edit.ShowFlips), addToSet, Tab(doc.Explain), Press(explain.HideAnswer, 1), Tab(doc.Edit))
	p := panel(r)
	r.Expect(p.Grade.Difficulty == "" && p.Grade.Detail.IsZero() && p.Grade.Shapes == nil, "there is no grade")
	r.Expect(p.Set[0].Grade.IsZero(), "nor in the set")
	r.Expect(!p.Toggles.Offered && r.View().Scene.Toggles == nil && !r.Offers(edit.MakePuzzle), "there are no toggles")
	r.Send(Press(edit.SendPuzzle))
	r.Send(Press(session.Agree))
	r.Expect(English(shared(r).Copied) == English(Text("Puzzle link copied.")), "sending names no level")
	r.Do(Press(session.ShowHidden))
	r.Expect(panel(r).Grade.Difficulty == "easy" && panel(r).Toggles.Ready, "all shows when asked for")
}

func TestTogglesAreThoseOfTheNaiveSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	boards := []solver.Board{easy, hard, SecondWins, grid.MustParse("X"), grid.MustParse("...")}
	for range 12 {
		boards = append(boards, naive.RandomBoard(rng, 1+rng.IntN(8), 1+rng.IntN(8), 0.7*rng.Float64()))
	}
	none := map[session.Control]messages.Message{edit.ShowFlips: Text("No single toggle changes the winner."),
		edit.ShowPuzzles: Text("No single toggle gives a puzzle.")}
	some := map[session.Control]messages.Message{edit.ShowFlips: CountedText("◆ 1 toggle changes the winner.",
		"◆ {1} toggles change the winner."),
		edit.ShowPuzzles: CountedText("◆ 1 toggle gives a puzzle.", "◆ {1} toggles give a puzzle.")}
	seen := map[string]bool{}
	for _, b := range boards {
		want, firstWins := map[session.Control][]solver.Cell{}, naive.New(b).After() != 0
		for c := range grid.Cells(b) {
			_, flaw := naiveGrade(grid.Toggled(b, c))
			if (flaw != maker.NoWin) != firstWins {
				want[edit.ShowFlips] = append(want[edit.ShowFlips], c)
			}
			if flaw == maker.NoFlaw {
				want[edit.ShowPuzzles] = append(want[edit.ShowPuzzles], c)
			}
		}
		r := editing(t, b)
		for _, control := range []session.Control{edit.ShowFlips, edit.ShowPuzzles} {
			r.Do(Press(control))
			list, cells := panel(r).Toggles, want[control]
			r.Expect(list.Ready && list.Shown == control && slices.Equal(list.Cells, cells), "the list is right")
			r.Expect(slices.Equal(r.View().Scene.Toggles, cells), "the board has the same")
			said := none[control]
			if cells != nil {
				said = some[control].With(len(cells))
			}
			r.Tells(said)
			seen[English(said)] = true
		}
		r.Do(Press(edit.ShowPuzzles))
		r.Expect(r.View().Scene.Toggles == nil && !r.View().CanUndo, "a second press ends it, and none was a step")
	}
	if !seen[English(Text("No single toggle changes the winner."))] ||
		!seen[English(Text("No single toggle gives a puzzle."))] {
		t.Errorf("came only upon %v", seen)
	}
}

func TestTogglesAreNeverThoseOfAnotherBoard(t *testing.T) {
	r := editing(t, easy)
	shown := func() bool { return panel(r).Toggles.Ready || r.View().Scene.Toggles != nil }
	r.Do(Press(edit.ShowFlips))
	r.Send(Click(At(1, 1)))
	r.Expect(!shown(), "an edit takes them off at once")
	earlier := r.Waiting
	r.Send(Click(At(1, 2)))
	latest := r.Waiting
	r.Expect(latest.ID > earlier.ID && latest.Query.Board == r.Doc().Board, "the next edit supersedes the request")
	r.Waiting = earlier
	r.Answer()
	r.Expect(!shown(), "a late answer is dropped")

	r.Waiting = latest
	replies := r.Replies()
	r.Send(replies[0])
	r.Expect(r.View().Verdict.OK && !shown(), "the verdict does not wait for them")
	r.Send(replies[1])
	r.Expect(shown(), "they follow")
}

func TestTogglesAreForSidesUpToTwenty(t *testing.T) {
	r := editing(t, grid.New(2, 20, nil))
	r.Do(Press(edit.ShowFlips))
	r.Expect(panel(r).Toggles.Offered && panel(r).Toggles.Ready, "20 has them")
	r.Send(Fill(edit.Width, "21"))
	r.Expect(!panel(r).Toggles.Offered && r.Waiting.Call.Job == "", "21 does not")
}

func TestAListedToggleCanBeMade(t *testing.T) {
	r := editing(t, grid.Toggled(easy, At(1, 1)))
	r.Do(Press(edit.ShowPuzzles))
	want := grid.Toggled(r.Doc().Board, panel(r).Toggles.Cells[0])
	r.Send(Press(edit.Toggles, 0))
	r.Do(Press(edit.Toggles, 0))
	r.Expect(r.Doc().Board == want && panel(r).Grade.IsPuzzle, "it gives a puzzle, and a second press finds no list")
}

func TestMakeItAPuzzleIsOneStepThatShowsItself(t *testing.T) {
	for difficulty, name := range difficultyNames {
		r := editing(t, Welcome)
		r.Do(Press(edit.Difficulty, difficulty), Press(edit.MakePuzzle))
		made := r.Doc().Board
		got, _ := naiveGrade(made)
		r.Expect(got == name && panel(r).Grade.Difficulty == name, "the puzzle is "+name)
		var changed []solver.Rect
		for _, c := range grid.Differences(Welcome, made) {
			changed = append(changed, grid.Spanning(c, c))
		}
		r.Expect(slices.Equal(r.View().Scene.Outlined, changed), "what was changed is outlined")
		r.Tells(edit.MsgChanged.With(len(changed)))

		r.Do(Press(session.Undo))
		r.Expect(r.Doc().Board == Welcome && !r.View().CanUndo &&
			r.View().Scene.Outlined == nil, "one Undo takes it back")
		r.Do(Press(session.Redo), addToSet)
		r.Expect(r.Doc().Board == made && r.View().Scene.Outlined == nil, "the outlines go with the next step")
	}
}

func TestMakeItAPuzzleChangesOneCellWhereThatIsEnough(t *testing.T) {
	near := grid.Toggled(medium, At(3, 3))
	r := editing(t, near)
	r.Do(Press(edit.MakePuzzle))
	r.Expect(len(grid.Differences(near, r.Doc().Board)) == 1 && panel(r).Grade.Difficulty == "medium", "it does")
	r.Do(Press(edit.MakePuzzle))
	r.Tells(Text("It is {1} already. For another, change some cells or the level.", Text("Medium")))
}

func TestMakeItAPuzzleSaysWhenItCannot(t *testing.T) {
	for _, b := range []solver.Board{grid.New(3, 9, nil), grid.New(4, 10, nil)} {
		r := editing(t, b)
		r.Do(Press(edit.MakePuzzle))
		r.Tells(Text("Puzzles are made from boards with sides of {1} to {2}.", 4, 9))
		r.Expect(r.Doc().Board == b, "the board is kept")
	}

	r := editing(t, easy)
	r.Send(Press(edit.MakePuzzle))
	nothing := r.Replies()[0]
	nothing.Result.Output = (*solver.Board)(nil)
	r.Do(nothing)
	r.Tells(Text("No {1} puzzle was found near this board. Try again, or try another level or size.", Text("Medium")))
	r.Expect(r.Doc().Board == easy && !r.View().CanUndo, "the board is kept")
	r.Do(Press(edit.Difficulty, int(maker.Easy)), Press(edit.MakePuzzle))
	r.Expect(r.View().Problem.IsZero(), "the error goes with the next try")
}

func TestMakeItAPuzzleGivesWay(t *testing.T) {
	for _, e := range []session.Event{Press(edit.Cancel), Click(Loser), Tab(doc.Play)} {
		r := editing(t, easy)
		r.Send(Press(edit.MakePuzzle))
		r.Expect(r.View().Status.Searching && r.Offers(edit.Cancel), "the search can be cancelled")
		found := r.Replies()[0]
		r.Send(e)
		want := r.Doc().Board
		r.Do(found)
		r.Expect(r.Doc().Board == want && !r.View().Status.Searching, "what it finds is dropped")
	}
}

func TestTryItRecordsNothingAndReturnsToEdit(t *testing.T) {
	r := editing(t, medium)
	r.Do(Fill(edit.Title, "Mine"), Paste(medium.String()+easy.String()))
	before := r.State().Work
	r.Do(Press(edit.TryPuzzle))
	r.HidesTheAnswer()
	r.Says("Mine")
	r.Tells(Text("Medium"))
	r.Do(Click(At(1, 1)), Press(puzzle.RetryMove), Press(session.Hint), Click(At(3, 3)), Press(puzzle.GiveUp))
	r.Expect(r.Stored == "", "nothing is recorded")
	r.Do(Press(puzzle.BackToEdit))
	r.Expect(r.State().Equal(before), "Edit is as it was left")
}

// shared returns what the last event handed to the share sheet.
func shared(r *Rig) session.Share {
	r.Helper()
	for _, e := range r.Last {
		if share, ok := e.(session.Share); ok {
			return share
		}
	}
	r.Fatal("nothing was sent")
	return session.Share{}
}

func TestBothSidesAreToldWhatIsSent(t *testing.T) {
	for _, b := range []solver.Board{easy, hard, Welcome, SecondWins, grid.MustParse("...")} {
		grade, _ := maker.Solve(b)
		r := editing(t, b)
		r.Do(Fill(edit.Title, " For  {1} <b>you</b> "))
		r.Send(Press(edit.SendPuzzle))
		sent := shared(r)
		r.Expect(sent.LinkOnly, "one press sends only a link")
		r.Expect(strings.Contains(English(sent.Copied), English(messages.GradeName(grade))),
			"the maker is told the grade")

		friend := r.Recipient()
		friend.Expect(friend.Doc().Board == b && friend.Doc().Screen == doc.Puzzle &&
			!friend.Doc().Trying, "it is a puzzle")
		friend.HidesTheAnswer()
		friend.Tells(messages.GradeName(grade))
		friend.Says("For {1} <b>you</b>")
	}
}

func TestThePositionOnScreenIsWhatIsSent(t *testing.T) {
	moves := []solver.Cell{At(1, 1), At(6, 6), At(3, 4)}
	for screen, given := range map[doc.ScreenID]int{doc.Edit: 0, doc.Explain: 2, doc.Play: 2} {
		r := Open(t, doc.Doc{Board: Welcome, Screen: screen, Moves: moves, Ply: 2, Settings: doc.Settings{Opponent: doc.Human}})
		friend := NewDevice().Visit(t, doc.Challenge(r.Doc()))
		d := friend.Doc()
		friend.Expect(d.Given == given && slices.Equal(d.Moves[:given], moves[:given]),
			"it has the moves that were shown")
		friend.Expect(slices.Equal(friend.View().Scene.Cuts[:given], r.View().Scene.Cuts), "and so the same walls")
		friend.Expect(!friend.View().CanUndo, "they cannot be taken back")
		friend.HidesTheAnswer()
		solve(friend)
	}
}

// solve plays winning moves until the puzzle on screen is solved.
func solve(r *Rig) {
	r.Helper()
	for reference := naive.New(r.Doc().Board); PanelOf[puzzle.Panel](r).State != puzzle.Solved; {
		before := len(r.Doc().Moves)
		r.Do(Click(reference.Winning(r.Doc().Moves...)[0]))
		r.Expect(len(r.Doc().Moves) > before, "the move is made")
	}
	r.Expect(PanelOf[puzzle.Panel](r).Log.Clean(), "the puzzle is solved cleanly")
}

func TestANewcomerSendsAMediumPuzzleInTwoPresses(t *testing.T) {
	r := NewDevice().Visit(t, "")
	for range 2 {
		i := slices.IndexFunc(r.View().Actions, func(a session.Action) bool { return a.Primary })
		r.Do(Press(r.View().Actions[i].Control))
	}
	friend := r.Recipient()
	friend.Tells(Text("Medium"))
	solve(friend)
}

func TestAShorterSideKeepsItsMarks(t *testing.T) {
	full := grid.Inverted(grid.New(6, 6, nil))
	shorter, longer := []session.Event{Fill(edit.Height, "2"),
		Fill(edit.Width, "3")}, []session.Event{Fill(edit.Height, "6"), Fill(edit.Width, "6")}
	for name, c := range map[string]struct {
		between []session.Event
		want    solver.Board
	}{
		"nothing":       {nil, full},
		"a click":       {[]session.Event{Click(At(1, 1))}, grid.Toggled(full, At(1, 1))},
		"Undo":          {[]session.Event{Fill(edit.Height, "1"), Press(session.Undo)}, full},
		"a larger size": {[]session.Event{Fill(edit.Height, "64")}, full},
		"Clear":         {[]session.Event{Press(edit.Clear)}, grid.Cleared(full)},
		"another board": {[]session.Event{Paste("1 2\n.X")}, grid.Toggled(grid.Cleared(full), At(1, 2))},
	} {
		r := editing(t, full)
		r.Do(slices.Concat(shorter, c.between, longer)...)
		r.Expect(r.Doc().Board == c.want, "the marks are right after "+name)
	}
}

func TestABoardCanBeTurnedAndFlipped(t *testing.T) {
	b := grid.MustParse("XX./...")
	for control, want := range map[session.Control]string{edit.Turn: ".X/.X/..", edit.Flip: ".XX/..."} {
		r := editing(t, b)
		r.Do(Press(control))
		r.Expect(r.Doc().Board == grid.MustParse(want), "the board is "+want)
		r.Do(Press(session.Undo))
		r.Expect(r.Doc().Board == b, "one Undo takes it back")
	}
}
