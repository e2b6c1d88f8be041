package worksheet_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rsc.io/qr"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// mixed is the number of the last button among the difficulties.
const mixed = 3

func puzzles(r *Rig) []*Element { return itemsOf(r, "puzzles") }
func answers(r *Rig) []*Element { return itemsOf(r, "answers") }

func itemsOf(r *Rig, class string) (items []*Element) {
	for _, list := range r.Find("worksheet").Matching(class) {
		items = append(items, list.Children...)
	}
	return items
}

// shows reports whether the first picture in an item is that of a scene.
func shows(item *Element, s scene.Scene) bool {
	return isDrawingOf(item.Matching("svg")[0], s.Figure())
}

func isDrawingOf(e *Element, n scene.Node) bool {
	for pair := range slices.Chunk(n.Attributes, 2) {
		if e.Attrs[pair[0]] != strings.TrimSpace(pair[1]) { // go-app trims them
			return false
		}
	}
	return e.Tag == n.Tag && slices.EqualFunc(e.Children, n.Children, isDrawingOf)
}

// hasQRCode reports whether the sheet's QR code has just the dots of the code for a link.
func hasQRCode(r *Rig, link string) bool {
	const margin = 4
	code, err := qr.Encode(link, qr.L)
	r.Expect(err == nil, "the link fits in a code")
	dots := r.Find("worksheet").Matching("qr")[0].Matching("path")[0].Attrs["d"]
	for y := range code.Size {
		for x := range code.Size {
			if strings.Contains(dots, fmt.Sprintf("M%d %dh", margin+x, margin+y)) != code.Black(x, y) {
				return false
			}
		}
	}
	return true
}

func TestAWorksheetHasSixPuzzlesOfItsDifficultyAndARightKey(t *testing.T) {
	r := NewDevice().Visit(t, "worksheet")
	r.Expect(r.Find("sheet-level-3").IsOn(), "the first sheet is mixed")
	for option, want := range []string{
		strings.Repeat("Easy", 6), strings.Repeat("Medium", 6), strings.Repeat("Hard", 6), "EasyEasyMediumMediumHardHard",
	} {
		r.Do(Press("sheet-level", option))
		for range 5 {
			difficulties, lastReason, distinct := "", "", map[shape.Shape]bool{}
			for i, b := range r.Doc().Boards() {
				puzzle, answer, winning := puzzles(r)[i], answers(r)[i], naive.New(b).Winning()
				r.Expect(shows(puzzle, scene.Scene{Board: b}), "the sheet has the link's board, with no star")
				r.Expect(len(winning) == 1 && answer.Attrs["data-answer"] == messages.CellPair(winning[0]) &&
					strings.Contains(answer.Text(), English(messages.CellName(winning[0]))), "the key names the one winning move")
				won := scene.Scene{Board: b, Stars: winning, PlainWalls: true, Walls: []doc.Wall{{Cell: winning[0], Piece: b.Bounds()}}}
				r.Expect(shows(answer, won), "and draws it")
				left := shape.After(solver.Start(b), winning[0])
				reason := English(messages.Pieces(left)) + ". " + English(messages.HowToAnswer(left, messages.TheOtherPlayer))
				r.Expect(len(answer.Matching("shape")) >= 2 && strings.Contains(answer.Text(), reason), "and gives its reason")
				r.Expect(option != int(maker.Easy) || reason != lastReason, "neighbours differ in their idea")
				difficulties += strings.Fields(puzzle.Text())[1]
				distinct[shape.Of(b, b.Bounds())], lastReason = true, reason
			}
			r.Expect(r.Find(ui.NumberedID("sheet-level", option)).IsOn(), "the difficulty stays chosen")
			r.Expect(difficulties == want && len(distinct) == 6, "six different puzzles are "+want)
			before := r.Doc().Board
			r.Do(Press("sheet-deal"))
			r.Expect(r.Doc().Board != before, "another sheet is dealt")
		}
	}
}

func TestAWorksheetLosesNothing(t *testing.T) {
	game := doc.Doc{Board: Welcome}.WithMove(Loser, doc.Human).Explaining(naive.New(Welcome).Winning(Loser)[0])
	for name, leave := range map[string]func(*Rig){
		"Back":  func(r *Rig) { r.Travel(-2) },
		"a tab": func(r *Rig) { r.Do(Press("sheet-deal"), Tab(doc.Explain)) },
	} {
		r := Open(t, game)
		r.Do(Follow("worksheet"))
		first := r.Fragment()
		r.Do(Follow("worksheet"), Press("sheet-level", mixed), Click(At(1, 1)))
		r.Expect(r.Fragment() == first, "choosing what is in effect changes nothing")
		r.Do(Press("sheet-deal"), Undo)
		r.Reload()
		r.Expect(r.Fragment() == first &&
			len(puzzles(r)) == 6, "Undo and a reload bring the sheet back")
		leave(r)
		r.Expect(doc.Encode(r.Doc()) == doc.Encode(game), name+" returns to the game")
	}
}

func TestAWorksheetGoesWithItsScreen(t *testing.T) {
	for _, leave := range []func(solver.Board) Action{
		func(solver.Board) Action { return Tab(doc.Play) },
		func(solver.Board) Action { return Tab(doc.Puzzle) },
		func(b solver.Board) Action { return Paste(b.String()) },
	} {
		r := NewDevice().Visit(t, "worksheet")
		r.Do(leave(r.Doc().Board))
		_, err := doc.Decode(r.Fragment())
		r.Expect(err == nil && r.Doc().Screen != doc.Worksheet, "the next link opens")
		r.Expect(r.Travel(-1) && len(puzzles(r)) == 6, "Back returns to the sheet")
	}
}

func TestAHiddenAnswerHidesTheKey(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Explain, Settings: doc.Settings{HideAnswer: true}})
	r.Do(Follow("worksheet"), Press("sheet-level", int(maker.Hard)), Press("sheet-deal"),
		Undo)
	r.Expect(len(puzzles(r)) == 6 && answers(r) == nil, "there is no key")
	r.Expect(answers(NewDevice().Visit(t, r.Fragment())) == nil, "nor for whoever gets the link")
	r.Do(Press("reveal"), Press("agree"))
	r.Expect(len(answers(r)) == 6, "the key shows when asked for")
	r.Do(Press("sheet-hide"))
	r.Expect(answers(r) == nil, "and can be hidden again")
}

func TestABoardThatSecondWinsHasATrueInstructionThatGivesNothingAway(t *testing.T) {
	sheetWith := func(b solver.Board) *Rig { return Open(t, doc.SetOf(doc.Worksheet, "", []solver.Board{Welcome, b})) }
	wordsForPupils := func(r *Rig) string { return r.Find("worksheet").Matching("letterhead")[0].Text() }
	for b, reason := range map[solver.Board]string{SecondWins: "No move wins", grid.MustParse("X"): "no white cell"} {
		r := sheetWith(b)
		r.SaysIn("worksheet", "If there is no such cell, write “none”.")
		r.Expect(wordsForPupils(r) == wordsForPupils(sheetWith(grid.MustParse("..."))), "a sheet of winnable boards says the same")
		r.Expect(puzzles(r)[0].Matching("h3")[0].Text() == "1.", "no difficulty sets the other board apart")
		key := answers(r)[1]
		r.Expect(key.Attrs["data-answer"] == "" && strings.Contains(key.Text(), "2. None") && strings.Contains(key.Text(), reason),
			"the key says that none wins, and why")
	}
	key := answers(sheetWith(grid.MustParse("...")))[1].Text()
	if !strings.Contains(key, "Any cell with a star") || !strings.Contains(key, "covers every white cell") {
		t.Errorf("the key for a board with several winning moves says %q", key)
	}
}

func TestTheMenuOpensTheUsersSet(t *testing.T) {
	set := progress.Set{Title: "שלום 1", Boards: []solver.Board{Welcome, SecondWins}}
	withSet := func(settings doc.Settings) *Rig {
		r := Open(t, doc.Doc{Board: Welcome, Settings: settings})
		r.Do(Call(func(s *session.Session) { s.ChangeSet(set) }))
		return r
	}
	r := withSet(doc.Settings{})
	r.Do(Follow("worksheet"))
	for _, tab := range []*Rig{r, r.Visit(t, "worksheet")} {
		tab.Expect(slices.Equal(tab.Doc().Boards(), set.Boards) && len(answers(tab)) == 2, "the sheet has the set's boards")
		tab.Says("your set")
		for _, heading := range tab.Find("worksheet").Matching("h2") {
			tab.Expect(strings.HasSuffix(heading.Text(), English(messages.UsersText(set.Title))), "each page has the title, isolated")
		}
	}
	r.Do(Press("sheet-deal"))
	r.Expect(len(puzzles(r)) == 6 && !strings.Contains(r.Words(), "your set") && slices.Equal(r.Keeper.Set().Boards, set.Boards),
		"new puzzles leave the set alone")

	r = withSet(doc.Settings{HideAnswer: true})
	r.Do(Tab(doc.Learn), Follow("worksheet"))
	r.Expect(len(puzzles(r)) == 2 && answers(r) == nil, "an answer that was hidden in Edit stays hidden")
}

func TestBackReturnsToTheSheetBeforeItLeavesThePage(t *testing.T) {
	for name, leave := range map[string]Action{
		"new puzzles":        Press("sheet-deal"),
		"another difficulty": Press("sheet-level", int(maker.Easy)),
		"play on screen":     Press("sheet-play"),
		"Edit":               Tab(doc.Edit),
		"Puzzle":             Tab(doc.Puzzle),
		"a paste":            Paste(ThreeCases),
	} {
		r := Open(t, doc.SetOf(doc.Worksheet, "Mine", []solver.Board{Welcome, SecondWins}))
		first := r.Fragment()
		r.Do(leave)
		r.Expect(r.Fragment() != first, name+" leaves the sheet")
		r.Expect(r.Travel(-1) && r.Fragment() == first, "Back returns after "+name)
	}
}

func TestADealtWorksheetCanBePlayedOnScreen(t *testing.T) {
	r := NewDevice().Visit(t, "worksheet")
	boards, link := r.Doc().Set, doc.Challenge(r.Doc())
	r.Expect(hasQRCode(r, Address+link), "the QR code has the link to the puzzles")
	r.Do(Press("sheet-play"))
	scanned := NewDevice().Visit(t, link)
	for _, tab := range []*Rig{r, scanned} {
		tab.Expect(tab.Doc().Screen == doc.Puzzle &&
			slices.Equal(tab.Doc().Set, boards), "it is a set of the same boards")
		tab.HidesTheAnswer()
		tab.Do(Click(naive.New(boards[0]).Winning()[0]), Press("next-puzzle"))
		tab.Expect(tab.Doc().Board == boards[1], "which goes on to the second")
	}
}

func TestHidingTheKeyLeavesEditAlone(t *testing.T) {
	r := NewDevice().Visit(t, "worksheet")
	r.Do(Press("sheet-hide"), Tab(doc.Edit))
	r.Expect(r.View().Verdict.OK, "Edit shows its answer")
}

func TestAPupilIsAskedBeforeTheKeyAndItCounts(t *testing.T) {
	for _, way := range []string{"reveal", "sheet-print-key"} {
		r := Open(t, doc.SetOf(doc.Worksheet, "", []solver.Board{Welcome, SecondWins}).WithSettings(doc.Settings{HideAnswer: true}))
		r.Expect(puzzles(r)[1].Matching("h3")[0].Text() == "2.", "the sheet does not say that Second wins")
		r.Do(Press(way))
		r.Expect(answers(r) == nil && !r.Feedback().Question.IsZero() && r.Stored == "" && r.Printed == nil, "the page asks first")
		r.Do(Press("agree"), Press("sheet-play"))
		r.PlayOut(WinningMove)
		r.Expect(!r.Keeper.Record(r.Doc()).Log.Solved(), "the win does not count as solved")
	}
}

func TestTheSheetAndItsKeyArePrintedApart(t *testing.T) {
	r := NewDevice().Visit(t, "worksheet")
	r.Do(Press("sheet-print"), Press("sheet-print-key"))
	r.Expect(slices.Equal(r.Printed, []string{"", "key"}), "each button prints its own part")
}

func TestShareOffersTheKeyOnlyWhileItIsShown(t *testing.T) {
	d := doc.SetOf(doc.Worksheet, "Mine", []solver.Board{Welcome, SecondWins})
	for button, wantAnswers := range map[string]int{"copy-challenge": 0, "copy-analysis": 2} {
		r := Open(t, d)
		r.Do(Press("share"), Press(button))
		opened := r.Recipient()
		opened.Expect(len(puzzles(opened)) == 2 && len(answers(opened)) == wantAnswers, button+" gives the sheet that it promises")
		opened.SaysIn("worksheet", "Mine")
	}
	r := Open(t, d)
	r.Do(Press("sheet-hide"), Press("share"))
	r.Expect(r.Offers("copy-challenge") && !r.Offers("copy-analysis"), "no link has a hidden key")
}
