package edit_test

import (
	"strconv"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func TestTheGrundyValueIsShownWithTheAnswer(t *testing.T) {
	for _, b := range []solver.Board{Welcome, hard, SecondWins} {
		r := editing(t, b)
		r.Expect(r.Text("grundy") == "Grundy value "+strconv.Itoa(naive.New(b).After()), "the value is right")
		r.Send(Click(Loser))
		r.Expect(r.Text("grundy") == "", "it goes with its board")
	}
	r := Open(t, doc.Doc{Board: Welcome, Settings: doc.Settings{HideAnswer: true}})
	r.Expect(r.Text("grundy") == "" && !r.Offers("why") && r.Offers("reveal"), "a hidden answer has no value and no reason")
}

func TestWhyExplainsTheBoardBeforeAnyMove(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Click(Loser), Tab(doc.Edit), Press("why"))
	d := r.Doc()
	r.Expect(d.Screen == doc.Explain && d.Ply == 0 && len(d.Moves) == 2, "Explain shows the start, and the game is kept")
}

func TestPlayItStartsAGameOnTheBoard(t *testing.T) {
	r := editing(t, medium)
	r.Do(Press("play-it"), Click(At(1, 1)))
	r.Expect(r.Doc().Screen == doc.Play && r.Doc().Board == medium && len(r.Doc().Moves) == 2, "the computer replies")
}

func TestAStarShowsItsWallAndPieces(t *testing.T) {
	for name, point := range map[string]Action{"pointing at": Hover(Winner), "choosing": Pick("winning-moves", 0)} {
		r := editing(t, Welcome)
		r.Do(point)
		drawn, pieces := r.View().Scene, Welcome.Bounds().Split(Winner)
		r.Expect(drawn.Preview.OK && drawn.Preview.Value.Cell == Winner && r.Doc().Board == Welcome, name+" it shows its wall")
		left, right := drawn.TintOf(pieces[0]), drawn.TintOf(pieces[1])
		r.Expect(left.OK && right.OK && left != right && drawn.TintOf(pieces[2]) == left && drawn.TintOf(pieces[3]) == right,
			"each pair of matching pieces has a colour")
	}
	r := editing(t, grid.MustParse(".X/XX"))
	r.Do(Hover(At(1, 1)))
	r.Expect(r.View().Scene.Preview.OK, "a star that leaves no piece has its wall too")
	r.Do(Hover(At(1, 2)))
	r.Expect(!r.View().Scene.Preview.OK, "no other cell has one")
}

func TestPuzzleToolsHoldAllTheToolsAndStayAsTheUserLeftThem(t *testing.T) {
	isOpen := func(r *Rig) bool { return r.Find("puzzle-tools-details").Attrs["open"] == "true" }
	r := editing(t, Welcome)
	for _, id := range []string{"make-puzzle", "level-0", "try-puzzle", "add-to-set", "title", "show-flips", "show-puzzles", "my-set"} {
		r.Expect(r.Find("puzzle-tools-details").Find(id) != nil, "#"+id+" is among the tools")
	}
	r.Expect(!isOpen(r) && r.Text("puzzle-tools") == "Puzzle tools\nEasy puzzle", "a newcomer sees only the difficulty")
	r.Do(Tick("puzzle-tools", true), Tab(doc.Play), Tab(doc.Edit))
	r.Expect(isOpen(r) && isOpen(r.Visit(t, "")), "they stay open")
	r.Do(Tick("puzzle-tools", false))
	r.Expect(!isOpen(r) && !isOpen(r.Visit(t, "")), "they stay closed")
}
