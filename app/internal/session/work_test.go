package session_test

import (
	"slices"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// numbered returns a different board for each n up to 35.
func numbered(n int) solver.Board { return grid.Toggled(Welcome, solver.Cell{Row: n / 6, Col: n % 6}) }

func collect(r *Rig, numbers ...int) {
	for _, n := range numbers {
		r.Do(Paste(numbered(n).String()), Press("add-to-set"))
	}
}

func setIs(r *Rig, numbers ...int) {
	r.Helper()
	stored := r.Visit(r.T, "").Keeper.Set().Boards
	r.Expect(slices.EqualFunc(stored, numbers, func(b solver.Board, n int) bool { return b == numbered(n) }),
		"the set has those boards")
}

func TestUndoInOneTabKeepsWhatAnotherAddedToTheSet(t *testing.T) {
	one := NewDevice().Visit(t, "")
	other := one.Visit(t, "")
	collect(one, 0)
	collect(other, 1, 2, 3)
	one.Do(Undo)
	setIs(one, 1, 2, 3)
	one.Says("Took 1 board out of your set, which now has 3.")
	other.Do(Call(func(s *session.Session) { s.Keeper.Sync() }))
	other.Do(Press("set-earlier", 2))
	one.Do(Redo)
	other.Do(Undo)
	setIs(one, 0, 1, 2, 3)
}

func TestRemoveAllCanBeUndoneAfterAReload(t *testing.T) {
	r, twelve := NewDevice().Visit(t, ""), []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}
	collect(r, twelve...)
	r.Do(Fill("set-title", "Friday"), Press("empty-set"))
	r.Reload()
	r.Do(Undo)
	setIs(r, twelve...)
	r.Expect(r.Keeper.Set().Title == "Friday", "its title is back too")

	r.Do(Redo)
	collect(r.Visit(t, ""), 20)
	r.Do(Undo)
	r.Says("not every board could be put back")
	setIs(r, append(twelve[:11], 20)...)
}

func TestADamagedSetKeepsWhatCanBeRead(t *testing.T) {
	quoted := func(n int) string { return `"` + strings.ReplaceAll(numbered(n).String(), "\n", `\n`) + `"` }
	for name, text := range map[string]string{
		"a bad board":    `{"title":"Mine","boards":[` + quoted(0) + `,"2 2\n.o\n",` + quoted(1) + `]}`,
		"a number":       `{"title":"Mine","boards":[` + quoted(0) + `,7,` + quoted(1) + `]}`,
		"an end cut off": `{"title":"Mine","boards":[` + quoted(0) + `,` + quoted(1) + `,"6 6\n..`,
	} {
		d := NewDevice()
		d.Store("set.v1").Save(text)
		r := d.Visit(t, "")
		collect(r, 2)
		setIs(r, 0, 1, 2)
		r.Reload()
		r.Expect(r.Keeper.Set().Title == "Mine" && r.Keeper.DamagedSet == text && r.Shows("damaged-set"),
			"a set with "+name+" is set aside, and the page says so")
	}
}

func TestTheOwnWorkOutlastsAnyVisit(t *testing.T) {
	r := NewDevice().Visit(t, "")
	r.Do(Paste(ThreeCases), Tab(doc.Learn))
	for range 600 {
		r.Send(Click(Loser))
		r.Send(Press("try-again"))
	}
	r.Do(Tab(doc.Puzzle))
	r.Reload()
	r.Do(Tab(doc.Edit))
	r.Expect(r.Field("board-text") == ThreeCases, "all three boards are there")
	r.Do(Undo)
	r.Expect(r.Doc().Board == Welcome && r.Doc().Screen == doc.Edit, "Undo takes back the paste")
}

func TestUndoPassesOverALookAtAnotherScreen(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Click(Loser), Tab(doc.Puzzle), Tab(doc.Play), Undo)
	r.Expect(r.Doc().Screen == doc.Play && len(r.Doc().Moves) == 0, "the move is taken back")
}

func TestTheBareAddressOpensTheLastWork(t *testing.T) {
	d := NewDevice()
	r := d.Visit(t, "")
	r.Do(Paste(ThreeCases), Tab(doc.Explain), Click(At(1, 1)), Press("play-selected"), Tick("conceal", true))
	left := r.State().Work

	friend := d.Visit(t, doc.Encode(doc.Doc{Board: SecondWins, Screen: doc.Play}))
	friend.Do(Tab(doc.Explain), Click(At(1, 1)), Tab(doc.Edit))
	friend.Reload()
	friend.Do(Follow(doc.Encode(Challenge(Welcome))), Click(Winner), Tab(doc.Explain), Press("agree"))
	r.Do(Follow(doc.Encode(doc.Doc{Board: SecondWins})), Tab(doc.Explain))

	r = d.Visit(t, "")
	r.Expect(r.State().Equal(left), "looking at links has replaced nothing")
	r.HidesTheAnswer()
	r = d.Visit(t, "daily")
	r.Do(Tab(doc.Edit))
	r.Expect(r.Doc().Board == left.Doc.Board, "a visit that began elsewhere has it too")

	friend.Do(Tab(doc.Edit), Click(Loser))
	r.Expect(d.Visit(t, "").Doc().Board == friend.Doc().Board, "working on a link's board does replace it")
}

func TestWorkThatAReleaseStoredOpens(t *testing.T) {
	d := NewDevice()
	d.Store("work.v1").Save(`{"link":"v1-edit-1x1-g0-catvj30","text":"1 2\n..\n1 1\nX\n","chosen":1,"title":"Mine"}`)
	r := d.Visit(t, "")
	r.Expect(r.Doc().Board == grid.MustParse("X") && r.Find("which-board").Attrs["max"] == "2" &&
		r.Field("title") == "Mine", "it is whole")
	d.Store("work.v1").Save(`{"link":"v1-edit-1x1`)
	r.Expect(d.Visit(t, "").Doc().Board == Welcome, "a damaged value gives the opening board")
}

func TestPuzzleOffersToContinueAnUnfinishedSet(t *testing.T) {
	set := doc.SetOf(doc.Puzzle, "Two", []solver.Board{Welcome, SecondWins})
	r := Open(t, set)
	r.PlayOut(WinningMove)
	comeBack := func() *Rig {
		later := r.Visit(t, "")
		later.Do(Tab(doc.Puzzle))
		return later
	}
	later := comeBack()
	r.Expect(later.Offers("continue-set"), "it is offered")
	later.Do(Follow(strings.TrimPrefix(later.Find("continue-set").Attrs["href"], "#")))
	r.Expect(later.Doc().Board == SecondWins, "it leads to the second board")
	r.Do(Press("next-puzzle"))
	r.PlayOut(WinningMove)
	r.Expect(!comeBack().Offers("continue-set"), "a finished set is not offered")
}

func TestATitleGoesOnlyWithItsOwnPuzzle(t *testing.T) {
	d := NewDevice()
	d.Store("set.v1").Save(`{"title":"Stored","boards":["1 2\n..\n"]}`)
	r := d.Visit(t, "")
	sent := func(button string) string {
		r.Do(Press(button))
		return r.Recipient().Doc().Title
	}
	r.Expect(sent("send-puzzle") == "" && sent("send-set") == "Stored", "a stored title is the set's")
	r.Do(Fill("title", "For a friend"), Click(Loser))
	r.Do(Press("send-puzzle"))
	r.Expect(strings.Contains(r.Text("notice"), "For a friend"), "the sender is told the title")
	r.Expect(sent("send-puzzle") == "For a friend" && sent("send-set") == "Stored", "each has its own")
	for _, unrelated := range []Action{
		Paste(SecondWins.String()), Press("random"), Press("clear"),
		Follow(doc.Encode(doc.Doc{Board: SecondWins})),
	} {
		r = d.Visit(t, "")
		r.Do(Fill("title", "For a friend"), Click(Loser), unrelated)
		r.Expect(sent("send-puzzle") == "", "another board has no title")
	}
}
