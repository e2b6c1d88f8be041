package session_test

import (
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

func stored(r *Rig) []solver.Board { return progress.NewKeeper(r.Store).Set().Boards }

// addAll pastes a text of several boards, and adds them at once.
func addAll(r *Rig, boards ...solver.Board) {
	var text strings.Builder
	for _, b := range boards {
		text.WriteString(b.String())
	}
	r.Do(Paste(text.String()), Press("add-all"))
}

// different returns n boards, no two the same.
func different(n int) (boards []solver.Board) {
	for i := range n {
		boards = append(boards, grid.Toggled(Welcome, solver.Cell{Row: i / 6, Col: i % 6}))
	}
	return boards
}

func TestAddingIsAStepThatUndoTakesBack(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Press("add-to-set"))
	r.Says(English(Text("Added to your set, which now has 1 board.")))
	r.Do(Press("add-to-set"))
	r.Says(English(Text("That is in your set already.")))
	r.Do(Undo)
	r.Expect(len(stored(r)) == 0 && !r.Session.CanUndo(), "adding it again was no step")
	r.Do(Redo)
	r.Expect(slices.Equal(stored(r), []solver.Board{Welcome}), "Redo brings it back")
}

func TestSeveralBoardsAreAddedOnceEachOrNotAtAll(t *testing.T) {
	r, boards := Open(t, doc.Welcome()), different(doc.MaxSetBoards+1)
	addAll(r, boards[0], boards[1], boards[0])
	r.Expect(slices.Equal(stored(r), boards[:2]), "a repeated board is added once")
	addAll(r, boards...)
	r.Says(English(Text("Nothing was added, because a set holds up to {1} boards and that would make {2}.", doc.MaxSetBoards,
		len(boards))))
	addAll(r, boards[2], grid.MustParse(strings.Repeat(".", doc.MaxSetSide+1)))
	r.Says(English(Text("Nothing was added, because a board in a set can be at most {1}×{1}.", doc.MaxSetSide)))
	r.Expect(slices.Equal(stored(r), boards[:2]), "neither refusal added a board")
	addAll(r, boards[:doc.MaxSetBoards]...)
	r.Expect(slices.Equal(stored(r), boards[:doc.MaxSetBoards]) && r.View().Problem.IsZero(), "the set can be filled")
}

func TestAFinishedPuzzleCanBeAdded(t *testing.T) {
	r := NewDevice().Visit(t, "daily")
	r.Expect(!r.Offers("add-to-set"), "the set would show an unfinished puzzle's answer")
	r.PlayOut(WinningMove)
	r.Expect(r.Offers("add-to-set"), "it is offered")
	r.Do(Press("add-to-set"))
	r.Expect(slices.Equal(stored(r), []solver.Board{r.Doc().Board}), "it is added")
}

func TestASetThatCannotBeStoredIsKeptForNowAndSaysSo(t *testing.T) {
	device := NewDevice()
	device.Blocked = true
	r := device.Visit(t, "")
	r.Do(Press("add-to-set"))
	r.Says(English(Text("Added, but this browser cannot keep the set. Send it before you leave.")))
	r.Keeper.Sync()
	r.Expect(slices.Equal(r.Keeper.Set().Boards, []solver.Board{Welcome}), "this page has it")
}
