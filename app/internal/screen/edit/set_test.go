package edit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rsc.io/qr"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

var addToSet = Press("add-to-set")

// collect adds boards to the set from one text.
func collect(r *Rig, boards ...solver.Board) {
	var text strings.Builder
	for _, b := range boards {
		text.WriteString(b.String())
	}
	r.Do(Paste(text.String()), Press("add-all"))
}

// listed returns the buttons that open the set's boards.
func listed(r *Rig) []*Element { return r.Find("my-set").Matching("set-board") }

// pictures reports whether e holds the drawing of b.
func pictures(e *Element, b solver.Board) bool {
	var drawn []string
	for _, path := range e.Matching("path") {
		if d := path.Attrs["d"]; d != "" {
			drawn = append(drawn, d)
		}
	}
	return len(drawn) > 0 && slices.Equal(drawn, pathsOf(scene.Scene{Board: b}.Draw(scene.ReadableCell)))
}

func pathsOf(n scene.Node) (paths []string) {
	if i := slices.Index(n.Attributes, "d"); i >= 0 && n.Attributes[i+1] != "" {
		paths = append(paths, n.Attributes[i+1])
	}
	for _, child := range n.Children {
		paths = append(paths, pathsOf(child)...)
	}
	return paths
}

func setHolds(r *Rig, want ...solver.Board) {
	r.Helper()
	r.Expect(slices.EqualFunc(listed(r), want, pictures), "the set has those boards")
	r.Expect(slices.EqualFunc(listed(r.Visit(r.T, "")), want, pictures), "and so it has on a new visit")
}

func TestTheSetOutlastsTheBoardAndThePage(t *testing.T) {
	r := editing(t, easy)
	r.Do(addToSet)
	r.Tells(Text("Added to your set, which now has 1 board."))
	r.Do(addToSet)
	r.Tells(Text("That is in your set already."))
	r.Do(Fill("set-title", "Mine"), Paste(medium.String()), addToSet, Press("clear"), Tab(doc.Puzzle), Tab(doc.Edit))
	r.Reload()
	setHolds(r, easy, medium)
	r.Expect(r.Field("set-title") == "Mine", "so does the title")
	r.SaysIn("set-board-0", "Easy")
	r.SaysIn("set-board-1", "Medium")
}

func TestABoardOfTheSetNeverShowsAnothersDifficulty(t *testing.T) {
	r := editing(t, easy)
	collect(r, easy, medium)
	r.Send(Press("set-earlier", 1))
	r.Expect(r.Text("set-board-0") == "1" && r.Text("set-board-1") == "2", "the difficulties wait for the worker")
	r.Settle()
	r.SaysIn("set-board-0", "Medium")
	r.SaysIn("set-board-1", "Easy")
}

func TestASetRefusesWhatItCannotHold(t *testing.T) {
	var boards []solver.Board
	for c := range grid.Cells(grid.New(2, 7, nil)) {
		boards = append(boards, grid.Toggled(grid.New(9, 9, nil), c))
	}
	r := editing(t, grid.New(4, 10, nil))
	r.Do(addToSet)
	r.Tells(Text("Nothing was added, because a board in a set can be at most {1}×{1}.", 9))
	collect(r, easy, grid.New(10, 4, nil))
	r.Tells(Text("Nothing was added, because a board in a set can be at most {1}×{1}.", 9))
	collect(r, boards[:13]...)
	r.Tells(Text("Nothing was added, because a set holds up to {1} boards and that would make {2}.", 12, 13))
	setHolds(r)

	collect(r, append(boards[:12:12], boards[0])...)
	r.Expect(r.Text("problem") == "", "a board that comes twice counts once")
	r.Do(Paste(easy.String()), addToSet)
	r.Tells(Text("Nothing was added, because a set holds up to {1} boards and that would make {2}.", 12, 13))
	setHolds(r, boards[:12]...)
	r.Do(Press("set-remove", 0), addToSet)
	r.Expect(r.Text("problem") == "" && len(listed(r)) == 12, "the error goes when there is room")
}

func TestASetThatCannotBeStoredSaysSoAndCanStillBeSent(t *testing.T) {
	r := editing(t, easy)
	r.Full = true
	collect(r, easy, medium)
	r.Tells(Text("Added, but this browser cannot keep the set. Send it before you leave."))
	r.Do(Press("send-set"))
	r.Expect(len(r.Recipient().Doc().Set) == 2, "the link has both boards")
}

func TestEachChangeToTheSetIsOneStep(t *testing.T) {
	for _, c := range []struct {
		change Action
		want   []solver.Board
	}{
		{addToSet, []solver.Board{easy, medium, hard, Welcome}},
		{Press("set-earlier", 2), []solver.Board{easy, hard, medium}},
		{Press("set-remove", 1), []solver.Board{easy, hard}},
		{Press("empty-set"), nil},
	} {
		r := editing(t, easy)
		collect(r, easy, medium, hard)
		r.Do(Paste(Welcome.String()), c.change)
		setHolds(r, c.want...)
		r.Do(Undo)
		setHolds(r, easy, medium, hard)
		r.Expect(r.Doc().Board == Welcome, "Undo leaves the board")
		r.Do(Redo)
		setHolds(r, c.want...)
		r.Do(Undo, Undo, Undo)
		setHolds(r)
	}
}

func TestABoardOfTheSetCanBeOpened(t *testing.T) {
	r := editing(t, Welcome)
	collect(r, easy, medium)
	r.Do(Press("set-board", 1))
	r.Expect(r.Doc().Board == medium && listed(r)[1].Attrs["aria-current"] == "true" &&
		listed(r)[0].Attrs["aria-current"] == "false", "the second is open")
	r.Do(Click(At(1, 1)))
	setHolds(r, easy, medium)
	r.Do(Undo, Undo)
	r.Expect(r.Doc().Board == easy && r.Find("which-board").Attrs["max"] == "2", "Undo brings back the board and its text")
}

func TestAFinishedPuzzleThatWasDealtCanBeAdded(t *testing.T) {
	r := editing(t, Welcome)
	r.Do(Tab(doc.Puzzle))
	r.Expect(!r.Offers("add-to-set"), "the set would show an open puzzle's answer")
	dealt := r.Doc().Board
	solve(r)
	r.Expect(r.Offers("add-to-set"), "a solved one can be added")
	r.Do(addToSet, Tab(doc.Edit))
	setHolds(r, dealt)
}

func TestABoardWithNoMoveIsNeitherAddedNorSent(t *testing.T) {
	r := editing(t, Welcome)
	collect(r, easy, grid.MustParse("XX/XX"))
	r.Says("Nothing was added, because board 2 has no white cell")
	setHolds(r)

	device := NewDevice()
	device.Store("set.v1").Save(`{"title":"","boards":["1 2\n.X\n","1 1\nX\n"]}`)
	r = device.Visit(t, "")
	r.Do(Press("send-set"))
	r.Says("Board 2 has no white cell")
	r.Expect(r.Copied == "" && len(listed(r)) == 2, "a set from an earlier release is kept, but not sent")
	r.Do(Press("set-remove", 1), Press("send-set"))
	r.Expect(r.Recipient().Doc().Board == grid.MustParse(".X"), "it is sent without that board")
}

func TestASetOfFiveIsMadeSentAndSolved(t *testing.T) {
	r := NewDevice().Visit(t, "")
	r.Do(Press("level", 0))
	for range 5 {
		r.Do(Press("random"), Press("make-puzzle"), addToSet)
	}
	r.Do(Press("send-set"))
	r.Says("Link copied. It has all 5 puzzles.")

	friend, link := NewDevice(), strings.TrimPrefix(r.Copied, Address)
	for i := range 5 {
		tab := friend.Visit(t, link)
		tab.Expect(tab.Doc().Index == i && pictures(listed(r)[i], tab.Doc().Board), "the link opens where the player was")
		solve(tab)
		tab.Expect(tab.Offers("share-result") == (i == 4), "there is one result, at the end")
	}
}

func TestASetOfOneIsSentAsAPuzzle(t *testing.T) {
	r := editing(t, easy)
	r.Do(addToSet, Press("invert"), Press("send-set"))
	r.Expect(r.Copied == Address+doc.Encode(Challenge(easy)), "it is")
}

func showsQRCodeOf(r *Rig, link string) bool {
	const margin = 4
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		r.Fatal(err)
	}
	var dots []byte
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				dots = fmt.Appendf(dots, "M%d %dh1v1h-1z", margin+x, margin+y)
			}
		}
	}
	return r.Drawn().Matching("qr")[0].Matching("path")[0].Attrs["d"] == string(dots)
}

func TestTheSetPrintsAsAWorksheet(t *testing.T) {
	r := editing(t, Welcome)
	boards := []solver.Board{hard, easy, medium}
	collect(r, boards...)
	r.Do(Fill("set-title", "3반 숙제"), Press("send-set"))
	before := r.State().Work
	r.Do(Press("print-set"))
	r.Reload()
	r.SaysIn("worksheet", "3반 숙제")
	r.Expect(showsQRCodeOf(r, r.Copied), "its QR code has the link that Send the set gives")
	puzzles, key := r.Drawn().Matching("puzzles")[0].Children, r.Drawn().Matching("answers")[0].Children
	r.Expect(len(puzzles) == 3 && slices.Equal(r.Doc().Boards(), boards), "it has the boards")
	for i, b := range boards {
		r.Expect(key[i].Attrs["data-board"] == strings.Join(grid.Rows(b), "/") &&
			key[i].Attrs["data-answer"] == messages.CellPair(naive.New(b).Winning()[0]), "the key is right")
	}
	r.Expect(r.Travel(-1) && r.State().Equal(before), "Back returns to Edit")
}

func TestOnceAPuzzleIsInTheSetTheButtonDealsAnother(t *testing.T) {
	r := editing(t, Welcome)
	for range 5 {
		r.Do(Press("make-puzzle"))
		difficulty, _ := naiveGrade(r.Doc().Board)
		r.Expect(difficulty == "medium", "each has the difficulty")
		r.Do(addToSet)
	}
	r.Expect(len(listed(r)) == 5, "ten presses give five different boards")
	last := r.Doc().Board
	r.Do(Press("make-puzzle"), Undo)
	r.Expect(r.Doc().Board == last, "Undo takes a deal back")
}

func TestOnlyTheNoticeOfAChangeToTheSetOffersUndo(t *testing.T) {
	r := editing(t, easy)
	undoesAfter := func(e Action) bool {
		r.Do(e)
		return r.Offers("undo-notice")
	}
	r.Expect(undoesAfter(addToSet), "it does after adding")
	r.Expect(!undoesAfter(addToSet), "not when nothing was added")
	r.Expect(undoesAfter(Press("empty-set")), "it does after removing")
	r.Expect(!undoesAfter(Undo), "not once that is undone")
}

func TestADamagedSetCanBeSavedAndThenDeleted(t *testing.T) {
	const damaged = "{not a set"
	device := NewDevice()
	device.Store("set.v1").Save(damaged)
	r := device.Visit(t, "")
	r.Do(Press("save-damaged-set"))
	r.Expect(r.Downloads["wallgame-set-damaged.txt"] == damaged, "the file has what was stored")
	r.Do(Press("forget-damaged-set"))
	r.Expect(r.Shows("damaged-set"), "the page asks before it deletes the copy")
	r.Do(Press("agree"))
	r.Expect(!r.Shows("my-set"), "nothing is left to show")
}
