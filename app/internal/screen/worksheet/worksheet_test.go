package worksheet_test

import (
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
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/screen/worksheet"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func sheet(r *Rig) worksheet.Panel {
	return PanelOf[worksheet.Panel](r)
}

func TestAWorksheetHasSixPuzzlesOfItsLevelAndARightKey(t *testing.T) {
	r := NewDevice().Visit(t, "worksheet")
	r.Expect(sheet(r).Difficulty == int(worksheet.Mixed), "the first sheet is mixed")
	for difficulty, want := range []string{strings.Repeat("Easy", 6), strings.Repeat("Medium", 6), strings.Repeat("Hard", 6),
		"EasyEasyMediumMediumHardHard"} {
		r.Do(Press(worksheet.Difficulty, difficulty))
		for range 5 {
			sheet, difficulties, distinct := sheet(r), "", map[shape.Shape]bool{}
			for i, b := range r.Doc().Boards() {
				answer := sheet.Key[i]
				r.Expect(sheet.Puzzles[i].Scene.Board == b && answer.Scene.Board == b &&
					len(sheet.Puzzles[i].Scene.Stars) == 0, "sheet and key have the link's boards")
				r.Expect(slices.Equal(naive.New(b).Winning(), []solver.Cell{answer.Move.Value}),
					"the key has the one winning move")
				r.Expect(len(answer.Shapes) >= 2 &&
					strings.Contains(English(answer.Reason),
						English(messages.Reason(shape.After(solver.Start(b), answer.Move.Value)))), "and its reason")
				r.Expect(difficulty != int(maker.Easy) || i == 0 ||
					English(answer.Reason) != English(sheet.Key[i-1].Reason), "neighbours differ in their idea")
				difficulties += strings.Fields(English(sheet.Puzzles[i].Title))[1]
				distinct[shape.Of(b, b.Bounds())] = true
			}
			r.Expect(sheet.Difficulty == difficulty && difficulties == want && len(distinct) == 6, "six different puzzles are "+want)
			before := r.Doc().Board
			r.Do(Press(worksheet.Deal))
			r.Expect(r.Doc().Board != before, "another sheet is dealt")
		}
	}
}

func TestAWorksheetLosesNothing(t *testing.T) {
	game := doc.Doc{Board: Welcome, Screen: doc.Explain}.WithMove(Loser, doc.Human)
	for name, leave := range map[string]func(*Rig){
		"Back":  func(r *Rig) { r.Travel(-2) },
		"a tab": func(r *Rig) { r.Do(Press(worksheet.Deal), Tab(doc.Explain)) },
	} {
		r := Open(t, game)
		r.Do(session.Linked{Fragment: "worksheet"})
		first := r.View().History.Fragment
		r.Do(session.Linked{Fragment: "worksheet"}, Press(worksheet.Difficulty, int(worksheet.Mixed)), Click(At(1, 1)))
		r.Expect(r.View().History.Fragment == first, "choosing what is in effect changes nothing")
		r.Do(Press(worksheet.Deal), Press(session.Undo))
		r.Reload()
		r.Expect(r.View().History.Fragment == first &&
			len(sheet(r).Puzzles) == 6, "Undo and a reload bring the sheet back")
		leave(r)
		r.Expect(doc.Encode(r.Doc()) == doc.Encode(game), name+" returns to the game")
	}
}

func TestAWorksheetGoesWithItsMode(t *testing.T) {
	for _, leave := range []func(solver.Board) session.Event{
		func(solver.Board) session.Event { return Tab(doc.Play) },
		func(solver.Board) session.Event { return Tab(doc.Puzzle) },
		func(b solver.Board) session.Event { return Paste(b.String()) },
	} {
		r := NewDevice().Visit(t, "worksheet")
		r.Do(leave(r.Doc().Board))
		_, err := doc.Decode(r.View().History.Fragment)
		r.Expect(err == nil && r.Doc().Screen != doc.Worksheet, "the next link opens")
		r.Expect(r.Travel(-1) && len(sheet(r).Puzzles) == 6, "Back returns to the sheet")
	}
}

func TestAHiddenAnswerHidesTheKey(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain, Settings: doc.Settings{HideAnswer: true}})
	r.Do(session.Linked{Fragment: "worksheet"}, Press(worksheet.Difficulty, int(maker.Hard)), Press(worksheet.Deal),
		Press(session.Undo))
	r.Expect(len(sheet(r).Puzzles) == 6 && sheet(r).Key == nil, "there is no key")
	r.Expect(sheet(NewDevice().Visit(t, r.View().History.Fragment)).Key == nil, "nor for whoever gets the link")
	r.Do(Press(worksheet.ShowKey), Press(session.Agree))
	r.Expect(len(sheet(r).Key) == 6, "the key shows when asked for")
	r.Do(Press(worksheet.HideKey))
	r.Expect(sheet(r).Key == nil, "and can be hidden again")
}

func TestTheKeyClaimsNoMoveThatItCannotRead(t *testing.T) {
	r := Open(t, doc.SetOf(doc.Worksheet, "", []solver.Board{grid.MustParse("../.."), grid.MustParse("X")}))
	r.Expect(len(sheet(r).Key) == 2 && !sheet(r).Key[0].Move.OK &&
		!sheet(r).Key[1].Move.OK, "neither board has an answer")
}

func TestBackReturnsToTheSheetBeforeItLeavesThePage(t *testing.T) {
	for name, leave := range map[string]session.Event{
		"new puzzles":    Press(worksheet.Deal),
		"another level":  Press(worksheet.Difficulty, int(maker.Easy)),
		"play on screen": Press(worksheet.Play),
		"Edit":           Tab(doc.Edit),
		"Puzzle":         Tab(doc.Puzzle),
		"a paste":        Paste(ThreeCases),
	} {
		r := Open(t, doc.SetOf(doc.Worksheet, "Mine", []solver.Board{Welcome, SecondWins}))
		first := r.View().History.Fragment
		r.Do(leave)
		r.Expect(r.View().History.Fragment != first, name+" leaves the sheet")
		r.Expect(r.Travel(-1) && r.View().History.Fragment == first, "Back returns after "+name)
	}
}

func TestADealtWorksheetCanBePlayedOnScreen(t *testing.T) {
	r := NewDevice().Visit(t, "worksheet")
	boards, link := r.Doc().Set, sheet(r).Link
	r.Do(Press(worksheet.Play))
	scanned := NewDevice().Visit(t, link[strings.Index(link, "#")+1:])
	for _, tab := range []*Rig{r, scanned} {
		tab.Expect(tab.Doc().Screen == doc.Puzzle &&
			slices.Equal(tab.Doc().Set, boards), "it is a set of the same boards")
		tab.HidesTheAnswer()
		tab.Do(Click(naive.New(boards[0]).Winning()[0]), Press(puzzle.NextPuzzle))
		tab.Expect(tab.Doc().Board == boards[1], "which goes on to the second")
	}
}

func TestHidingTheKeyLeavesEditAlone(t *testing.T) {
	r := NewDevice().Visit(t, "worksheet")
	r.Do(Press(worksheet.HideKey), Tab(doc.Edit))
	r.Expect(r.View().Verdict.OK, "Edit shows its answer")
}

func TestAPupilIsAskedBeforeTheKeyAndItCounts(t *testing.T) {
	for _, way := range []session.Control{worksheet.ShowKey, worksheet.PrintKey} {
		r := Open(t, doc.SetOf(doc.Worksheet, "", []solver.Board{Welcome, SecondWins}).WithSettings(doc.Settings{HideAnswer: true}))
		r.Expect(English(sheet(r).Puzzles[1].Title) == "2.", "the sheet does not say that Second wins")
		r.Do(Press(way))
		r.Expect(sheet(r).Key == nil && !r.View().Question.IsZero() && r.Stored == "", "the page asks first")
		r.Do(Press(session.Agree), Press(worksheet.Play))
		r.PlayOut(WinningMove)
		r.Expect(!PanelOf[puzzle.Panel](r).Log.Solved(), "the win does not count as solved")
	}
}
