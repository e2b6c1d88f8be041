package edit_test

import (
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/screen/puzzle"
	"wallgame/app/internal/screen/worksheet"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
	"wallgame/solver"
)

var addToSet = Press(sets.AddBoard)

// collect adds boards to the set from one text.
func collect(r *Rig, boards ...solver.Board) {
	var text strings.Builder
	for _, b := range boards {
		text.WriteString(b.String())
	}
	r.Do(Paste(text.String()), Press(edit.AddAll))
}

func setHolds(r *Rig, want ...solver.Board) {
	r.Helper()
	same := func(listed edit.SetBoard, b solver.Board) bool { return listed.Board == b }
	r.Expect(slices.EqualFunc(panel(r).Set, want, same), "the set has those boards")
	r.Expect(slices.EqualFunc(panel(r.Visit(r.T, "")).Set, want, same), "and so it has on a new visit")
}

func TestTheSetOutlastsTheBoardAndThePage(t *testing.T) {
	r := editing(t, easy)
	r.Do(addToSet)
	r.Tells(Text("Added. The set has 1 board."))
	r.Do(addToSet)
	r.Tells(Text("The set has that already."))
	r.Do(Fill(edit.SetTitle, "Mine"), Paste(medium.String()), addToSet, Press(edit.Clear), Tab(doc.Puzzle), Tab(doc.Edit))
	r.Reload()
	setHolds(r, easy, medium)
	r.Expect(r.View().Fields[edit.SetTitle] == "Mine", "so does the title")
	r.Expect(English(panel(r).Set[1].Grade) == English(Text("Medium")), "each board has its grade")
}

func TestASetRefusesWhatItCannotHold(t *testing.T) {
	var boards []solver.Board
	for c := range grid.Cells(grid.New(2, 7, nil)) {
		boards = append(boards, grid.Toggled(grid.New(9, 9, nil), c))
	}
	r := editing(t, grid.New(4, 10, nil))
	r.Do(addToSet)
	r.Tells(Text("A set holds boards with sides up to {1}. Nothing was added.", 9))
	collect(r, easy, grid.New(10, 4, nil))
	r.Tells(Text("A set holds boards with sides up to {1}. Nothing was added.", 9))
	collect(r, boards[:13]...)
	r.Tells(Text("A set holds up to {1} boards, and that would make {2}. Nothing was added.", 12, 13))
	setHolds(r)

	collect(r, append(boards[:12:12], boards[0])...)
	r.Expect(r.View().Problem.IsZero(), "a board that comes twice counts once")
	r.Do(Paste(easy.String()), addToSet)
	r.Tells(Text("A set holds up to {1} boards, and that would make {2}. Nothing was added.", 12, 13))
	setHolds(r, boards[:12]...)
	r.Do(Press(edit.RemoveFromSet, 0), addToSet)
	r.Expect(r.View().Problem.IsZero() && len(panel(r).Set) == 12, "the error goes when there is room")
}

func TestASetThatCannotBeStoredSaysSoAndCanStillBeSent(t *testing.T) {
	r := editing(t, easy)
	r.Full = true
	collect(r, easy, medium)
	r.Tells(Text("Added, but this browser cannot keep the set. Send it before you leave."))
	r.Do(Press(edit.SendSet))
	r.Expect(len(r.Recipient().Doc().Set) == 2, "the link has both boards")
}

func TestEachChangeToTheSetIsOneStep(t *testing.T) {
	for _, c := range []struct {
		change session.Event
		want   []solver.Board
	}{
		{addToSet, []solver.Board{easy, medium, hard, Welcome}},
		{Press(edit.MoveEarlier, 2), []solver.Board{easy, hard, medium}},
		{Press(edit.RemoveFromSet, 1), []solver.Board{easy, hard}},
		{Press(edit.EmptySet), nil},
	} {
		r := editing(t, easy)
		collect(r, easy, medium, hard)
		r.Do(Paste(Welcome.String()), c.change)
		setHolds(r, c.want...)
		r.Do(Press(session.Undo))
		setHolds(r, easy, medium, hard)
		r.Expect(r.Doc().Board == Welcome, "Undo leaves the board")
		r.Do(Press(session.Redo))
		setHolds(r, c.want...)
		r.Do(Press(session.Undo), Press(session.Undo), Press(session.Undo))
		setHolds(r)
	}
}

func TestABoardOfTheSetCanBeOpened(t *testing.T) {
	r := editing(t, Welcome)
	collect(r, easy, medium)
	r.Do(Press(edit.OpenFromSet, 1))
	r.Expect(r.Doc().Board == medium && panel(r).Set[1].Open && !panel(r).Set[0].Open, "the second is open")
	r.Do(Click(At(1, 1)))
	setHolds(r, easy, medium)
	r.Do(Press(session.Undo), Press(session.Undo))
	r.Expect(r.Doc().Board == easy && panel(r).Boards == 2, "Undo brings back the board and its text")
}

func TestAFinishedPuzzleThatWasDealtCanBeAdded(t *testing.T) {
	r := editing(t, Welcome)
	r.Do(Tab(doc.Puzzle))
	offered := func() bool {
		isAdd := func(a session.Action) bool { return a.Control == sets.AddBoard }
		return r.Offers(sets.AddBoard) || slices.ContainsFunc(PanelOf[puzzle.Panel](r).More, isAdd)
	}
	r.Expect(!offered(), "the set would show an open puzzle's answer")
	dealt := r.Doc().Board
	solve(r)
	r.Expect(offered(), "a solved one can be added")
	r.Do(addToSet, Tab(doc.Edit))
	setHolds(r, dealt)
}

func TestATitleHasSixtyCharactersInAnyScript(t *testing.T) {
	for _, letter := range []string{"a", "벽", "ش", "🙂", "<"} {
		want := strings.Repeat(letter, 60)
		r := editing(t, Welcome)
		collect(r, easy, medium)
		r.Do(Fill(edit.SetTitle, want+"more"), Press(edit.SendSet))
		r.Expect(r.View().Fields[edit.SetTitle] == want, "the field holds what is sent")
		r.Recipient().Says(want)
		r.Expect(r.Recipient().Doc().Title == want, "the link has no more")
	}
}

func TestASetOfFiveIsMadeSentAndSolved(t *testing.T) {
	r := NewDevice().Visit(t, "")
	r.Do(Press(edit.Difficulty, 0))
	for range 5 {
		r.Do(Press(edit.Random), Press(edit.MakePuzzle), addToSet)
	}
	r.Send(Press(edit.SendSet))
	r.Expect(English(shared(r).Copied) == English(Text("Link to all {1} puzzles copied.", 5)), "one link has all five")

	friend, link := NewDevice(), shared(r).Fragment
	for i, listed := range panel(r).Set {
		tab := friend.Visit(t, link)
		tab.Expect(tab.Doc().Index == i && tab.Doc().Board == listed.Board, "the link opens where the player was")
		solve(tab)
		tab.Expect(tab.Offers(puzzle.ShareResult) == (i == 4), "there is one result, at the end")
	}
}

func TestASetOfOneIsSentAsAPuzzle(t *testing.T) {
	r := editing(t, easy)
	r.Do(addToSet, Press(edit.Invert), Press(edit.SendSet))
	r.Expect(r.Copied == "#"+doc.Encode(Challenge(easy)), "it is")
}

func TestTheSetPrintsAsAWorksheet(t *testing.T) {
	r := editing(t, Welcome)
	boards := []solver.Board{hard, easy, medium}
	collect(r, boards...)
	r.Do(Fill(edit.SetTitle, "3반 숙제"), Press(edit.SendSet))
	before := r.State().Work
	r.Do(Press(edit.PrintSet))
	r.Reload()
	sheet := PanelOf[worksheet.Panel](r)
	r.Expect(sheet.Title == "3반 숙제" && len(sheet.Puzzles) == 3, "it has the title and the boards")
	r.Expect(sheet.Link == "https://walls.example/"+r.Copied, "its QR code has the link that Send the set gives")
	for i, b := range boards {
		r.Expect(sheet.Puzzles[i].Scene.Board == b &&
			sheet.Key[i].Move == doc.Some(naive.New(b).Winning()[0]), "the key is right")
	}
	r.Expect(r.Travel(-1) && r.State().Equal(before), "Back returns to Edit")
}

func TestOnceAPuzzleIsInTheSetTheButtonDealsAnother(t *testing.T) {
	r := editing(t, Welcome)
	for range 5 {
		r.Do(Press(edit.MakePuzzle))
		difficulty, _ := naiveGrade(r.Doc().Board)
		r.Expect(difficulty == "medium", "each has the level")
		r.Do(addToSet)
	}
	r.Expect(len(panel(r).Set) == 5, "ten presses give five different boards")
	last := r.Doc().Board
	r.Do(Press(edit.MakePuzzle), Press(session.Undo))
	r.Expect(r.Doc().Board == last, "Undo takes a deal back")
}

func TestOnlyTheNoticeOfAChangeToTheSetOffersUndo(t *testing.T) {
	r := editing(t, easy)
	undoesAfter := func(e session.Event) bool {
		r.Do(e)
		return r.View().NoticeUndoes
	}
	r.Expect(undoesAfter(addToSet), "it does after adding")
	r.Expect(!undoesAfter(addToSet), "not when nothing was added")
	r.Expect(undoesAfter(Press(edit.EmptySet)), "it does after removing")
	r.Expect(!undoesAfter(Press(session.Undo)), "not once that is undone")
}
