package learn_test

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/screen/learn"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

func stepIsDone(r *Rig) bool { return strings.Contains(r.Text("verdict"), "✓") }

// ticked returns the numbers of the steps that the list shows as done.
func ticked(r *Rig) (steps []int) {
	for n := 1; n <= len(learn.Steps); n++ {
		if r.Find(ui.NumberedID("step", n)).Attrs["data-passed"] == "true" {
			steps = append(steps, n)
		}
	}
	return steps
}

func showsWhatIsWrong(r *Rig) {
	r.Helper()
	note := r.View().Status.Note
	r.Expect(!note.IsZero() && !stepIsDone(r), "the answer is not accepted")
	r.Tells(note)
	drawn := r.View().Scene
	r.Expect(drawn.Wrong.OK || len(drawn.Outlined) > 0 || len(drawn.Tinted[0]) > 0, "the board shows it")
}

func TestEveryAnswerToEveryStepIsJudgedRightly(t *testing.T) {
	for i, step := range learn.Steps {
		start, rights := step.Start(), 0
		reference := naive.New(start.Board)
		for _, n := range step.Choices {
			r := NewDevice().Visit(t, learn.StepAddress(i+1))
			r.Do(Press("answer", n))
			if n != reference.After(start.Moves...) {
				showsWhatIsWrong(r)
				r.SaysIn("strip", English(step.Question))
				r.Expect(r.Offers(ui.NumberedID("answer", step.Choices[0])), "another number can be chosen at once")
			} else {
				rights++
				r.Expect(stepIsDone(r), "the number is accepted")
			}
		}
		for _, c := range reference.Legal(start.Moves...) {
			r := NewDevice().Visit(t, learn.StepAddress(i+1))
			r.Do(Click(c))
			if step.Goal == learn.NameValue {
				v := r.View()
				r.Expect(v.Scene.Preview.Value.Cell == c &&
					len(v.Shapes) == reference.After(c), "a cell shows what it leaves")
				r.Says("so this cell shows the value " + strconv.Itoa(reference.After(c)))
				continue
			}
			if step.Choices != nil {
				r.Says("Choose one of the numbers")
				continue
			}
			right := map[learn.Goal]bool{
				learn.LeaveShape:    c == At(4, 5),
				learn.AnyMove:       true,
				learn.CoverTwoMarks: c == At(3, 2) || c == At(5, 1),
				learn.FourPieces:    0 < c.Row && c.Row < 4 && 0 < c.Col && c.Col < 5,
				learn.WinningMove:   slices.Contains(reference.Winning(start.Moves...), c),
				learn.WinTheGame:    slices.Contains(reference.Winning(start.Moves...), c),
			}[step.Goal]
			if !right {
				r.Tells(Text("Not this time"))
				showsWhatIsWrong(r)
				r.Do(Press("try-again"))
				r.Expect(slices.Equal(r.Doc().Moves, start.Moves), "the step starts again")
				continue
			}
			rights++
			if step.Goal == learn.WinTheGame {
				r.PlayOut(WinningMove)
			}
			r.Expect(stepIsDone(r), "the move is accepted")
		}
		if rights == 0 {
			t.Errorf("step %d has no right answer", i+1)
		}
	}
}

func TestTheLessonRemembersItsPlaceAndTheUsersBoard(t *testing.T) {
	own := grid.Inverted(Welcome)
	r := Open(t, doc.Doc{Board: own})
	r.Do(Follow("learn"), Click(Loser), Press("next-step"), Press("next-step"))
	r.Expect(len(r.Entries) == 2 && r.Entries[1].Fragment == "learn-3" &&
		r.Visit(t, "learn").Doc().LessonStep == 3, "the third step is reached")
	r.Expect(slices.Equal(ticked(r), []int{1}), "a skipped step is not ticked")
	r.Reload()
	r.Do(Tab(doc.Edit))
	r.Expect(r.Doc().Board == own, "a tab returns to the user's board")
	r.Expect(NewDevice().Visit(t, "v1-learn-1x1-g0-e3-2egg9j0").Doc().Board == learn.Steps[2].Start().Board,
		"an outdated step starts afresh")
}

func TestNoMoveNumberStandsAmongValues(t *testing.T) {
	drawn := NewDevice().Visit(t, "learn-8").View().Scene.Draw(40).String()
	if got := strings.Count(drawn, "<text"); got != 3 {
		t.Errorf("%d numbers are drawn for three pieces", got)
	}
}

// TestTheHelpLeadsToTheWin plays as a learner who does just what the status says.
func TestTheHelpLeadsToTheWin(t *testing.T) {
	for _, step := range []int{17, 18} {
		r := NewDevice().Visit(t, learn.StepAddress(step))
		reference := naive.New(r.Doc().Board)
		r.PlayOut(func(_ *naive.Solver, moves ...solver.Cell) (advised []solver.Cell) {
			for _, c := range reference.Legal(moves...) {
				r.Do(Tap(c))
				v, over := r.View(), 0
				for _, s := range v.Shapes {
					over ^= s.Value.Value
				}
				if says := English(v.Status.Detail); strings.Contains(says, "so play here") || strings.Contains(says, "Cross out") && over == 0 {
					advised = append(advised, c)
				}
			}
			r.Expect(slices.Equal(advised, reference.Winning(moves...)),
				"the advice is to play exactly the winning moves")
			return advised
		})
		r.Expect(stepIsDone(r), "the step is done")
	}
}

func TestTheSecondPartFollowsTheRulesOrTheFirst(t *testing.T) {
	r := NewDevice().Visit(t, "learn-3")
	r.PlayOut(WinningMove)
	r.Do(Press("to-second-part"))
	r.Expect(r.Doc().LessonStep == 10 && slices.Equal(ticked(r), []int{3}) &&
		r.Visit(t, "learn").Doc().LessonStep == 10, "the rules lead straight there")

	finished := NewDevice()
	finished.Stored = `{"version":1,"resets":0,"lesson":9,"done":511,"puzzles":{}}`
	r = finished.Visit(t, "learn")
	r.Expect(slices.Equal(ticked(r), []int{1, 2, 3, 4, 5, 6, 7, 8, 9}), "progress from when there were nine steps means the same")
	r.Expect(r.Doc().LessonStep == learn.SecondPart, "whoever had reached the hard step goes on with solving by eye")
}

func TestSolvingByEyeComesBeforeTheHardStep(t *testing.T) {
	r := NewDevice().Visit(t, "learn")
	taken, done := []int{r.Doc().LessonStep}, r.View().Status.Done
	for len(taken) < len(learn.Steps) {
		r.Do(Press("next-step"))
		r.Expect(r.View().Status.Done > done, "the progress bar grows")
		r.Expect(r.Visit(t, "learn").Doc().LessonStep == r.Doc().LessonStep, "a new visit goes on from there")
		taken, done = append(taken, r.Doc().LessonStep), r.View().Status.Done
	}
	r.Expect(slices.Equal(taken, []int{1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 9}),
		"that is the order")
	r.PlayOut(WinningMove)
	r.Expect(r.View().Status.Done == 1 && r.Offers("try-daily") && !r.Offers("next-step"), "the lesson ends there")
	r.Do(Press("try-daily"))
	r.Expect(r.Doc().Screen == doc.Puzzle, "and leads on to the daily puzzle")
}

func TestAReleasedStepNumberOpensItsOwnStep(t *testing.T) {
	for i, rows := range []string{
		"...../...../...../...../.....", "....../....../X....X/....../.X....",
		"XXXXX/X.X../XXXXX/X.XXX/X.XXX", "....../.X..../....X./....../..X...",
		"......./X...X../......./.......", "...../...../X....",
		"../.X", "XXX.../X..XXX/X.X.../....../..X.XX",
		".XXXXX/X.X..X/...XX./.X..../.XX.X.", ".X.X.X/XXXXX./.XXX.X/XX.X.X/X.XXXX",
		".XXX/..XX/X.../.XXX", ".X..X/..XXX/X.X.X/XXX..",
		"X..XX/.X..X/XXXX./X.X.X", "XXX.X/..XX./XX.XX/X..X.",
		"...X./XXX.X/.XXX./XX..X", ".XXX.X./X.XXXXX/XX.XX.X/XXX.XXX/..XXXXX/XX.X.X.",
		"XXX./..XX/X..X/.X.X/.X.X", "XX..XX/XX.XXX/....XX/X.XX.X/XX.XXX/.XXXX.",
	} {
		r := NewDevice().Visit(t, learn.StepAddress(i+1))
		r.Expect(r.Doc().Board == grid.MustParse(rows) && r.Find("lesson").Attrs["data-step"] == strconv.Itoa(i+1), "it has that board")
		r.Expect(r.Find(ui.NumberedID("step", i+1)).Attrs["aria-current"] == "true", "the list of steps points to it")
		r.Expect(r.Fragment() == learn.StepAddress(i+1), "and keeps its address")
	}
}

func TestPiecesKeepTheirColoursAndOrderAfterAWrongAnswer(t *testing.T) {
	pieces := func(r *Rig) any {
		v := r.View()
		for i, s := range v.Shapes {
			v.Shapes[i] = ui.Shape{Picture: s.Picture, Tint: s.Tint}
		}
		return []any{v.Shapes, v.Scene.Tinted}
	}
	for i, step := range learn.Steps {
		var tries [][2]Action // what is done first, and the answer
		start := step.Start()
		reference := naive.New(start.Board)
		for _, n := range step.Choices {
			if n != reference.After(start.Moves...) {
				tries = append(tries, [2]Action{Hover(At(1, 1)), Press("answer", n)})
			}
		}
		for _, c := range reference.Legal(start.Moves...) {
			if step.Help != 0 && step.Goal == learn.WinTheGame && reference.After(c) != 0 {
				tries = append(tries, [2]Action{Hover(c), Click(c)})
			}
		}
		for _, try := range tries {
			r := NewDevice().Visit(t, learn.StepAddress(i+1))
			r.Do(try[0])
			before := pieces(r)
			r.Do(try[1])
			showsWhatIsWrong(r)
			r.Expect(reflect.DeepEqual(pieces(r), before), "the pieces are as they were")
		}
	}
}

func TestEveryStepCanBeSkippedAndReturnedTo(t *testing.T) {
	for name, ways := range map[string][2]Action{
		"buttons": {Press("next-step"), Press("previous-step")}, "a clicker": {Key("PageDown"), Key("PageUp")},
	} {
		r := NewDevice().Visit(t, "learn")
		var taken []int
		for range len(learn.Steps) - 1 {
			taken = append(taken, r.Doc().LessonStep)
			r.Do(Tap(r.State().Game.Moves()[0]), ways[0]) // a finger has aimed at a cell, but has not played it
		}
		r.Do(Key("PageDown"))
		r.Expect(r.Fragment() == "learn-9" && ticked(r) == nil, name+": the last step is reached, and a key goes no further")
		for _, n := range slices.Backward(taken) {
			r.Do(ways[1])
			r.Expect(r.Fragment() == learn.StepAddress(n), name+": the steps come back in reverse")
		}
		r.Do(Key("PageUp"))
		r.Expect(r.Fragment() == "learn-1" && !r.Offers("previous-step"), "nothing comes before the first step")
		r.Expect(r.Visit(t, "learn").Doc().LessonStep == 9, "going back does not lose the step that was reached")
	}
}

func TestTheClickersKeysAreLeftToAnOpenBookOrDialog(t *testing.T) {
	for _, opener := range []string{"open-shapes", "menu"} {
		r := NewDevice().Visit(t, "learn-14")
		r.Do(Press(opener), Key("PageDown"))
		r.Expect(r.Doc().LessonStep == 14, "the step stays after "+opener)
	}
}

func TestOnlyARightFirstMoveIsPraised(t *testing.T) {
	for i, step := range learn.Steps {
		if step.Then.IsZero() {
			continue
		}
		r := NewDevice().Visit(t, learn.StepAddress(i+1))
		r.Send(Click(naive.New(r.Doc().Board).Winning(r.Doc().Moves...)[0]))
		r.Expect(English(r.View().Status.Detail) != English(step.Then), "the move is not praised before it is checked")
		r.Settle()
		r.Tells(step.Then)
	}
}
