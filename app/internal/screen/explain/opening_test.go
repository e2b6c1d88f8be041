package explain_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	. "wallgame/app/internal/page/pagetest"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

func TestTheTabOpensOnTheWinningMove(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Tab(doc.Explain))
	r.Expect(r.Doc().Selected == doc.Some(Winner) && !r.Session.CanUndo(), "the move is selected, which is no step")
	r.Says("You win by playing row 3, column 4, which leaves two pairs of matching pieces. Whatever the other player does")
	for _, words := range []string{"You win", "Why this board’s value is 6", "Sprague–Grundy theorem says", "AOJ 2698"} {
		r.Expect(strings.Count(r.Drawn().Text(), words) == 1, "the page says once: "+words)
	}
	r.Expect(formulaIn(r, "formula") == "2 ⊕ 2 ⊕ 2 ⊕ 2 = 0" && !r.Shows("reply-formula"), "the formula follows")

	r.Do(Press("escape"))
	r.Expect(!r.Doc().Selected.OK, "the user can clear the selection")
	r.Do(Click(Loser), Press("piece", 0), Tab(doc.Edit), Tab(doc.Explain))
	r.Expect(r.Doc().Selected == doc.Some(Winner) && r.Doc().Trail == nil, "coming back shows the answer again")
	r.Do(Press("escape"), Tab(doc.Learn), Tab(doc.Explain))
	r.Expect(r.Doc().Selected == doc.Some(Winner), "so does coming from a screen with boards of its own")
}

func TestALinkSelectsOnlyWhatItHolds(t *testing.T) {
	for _, d := range []doc.Doc{doc.Welcome().In(doc.Explain), doc.Welcome().Explaining(Loser)} {
		r := Open(t, d)
		r.Reload()
		r.Expect(r.Doc().Selected == d.Selected, "the link opens as it was")
		r = Open(t, doc.Welcome())
		r.Do(Follow(doc.Encode(d)))
		r.Expect(r.Doc().Selected == d.Selected, "it does so in a page that is already open")
	}
}

func TestAMovePickedBeforeTheAnswerStaysSelected(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Send(Tab(doc.Explain))
	r.Do(Click(Loser))
	r.Expect(r.Doc().Selected == doc.Some(Loser), "the user's choice comes first")
}

func TestAHiddenAnswerSelectsNothingAndHasNoReply(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Settings: doc.Settings{HideAnswer: true}})
	r.Do(Tab(doc.Explain), Press("reveal-more"), Press("reveal-more"))
	r.Expect(!r.Doc().Selected.OK, "nothing is selected")
	r.Do(Click(Loser))
	r.Expect(!r.View().Scene.Reply.OK && !r.Shows("reply-formula"), "no reply shows")
	r.Do(Press("reveal-more"))
	r.Expect(r.View().Scene.Reply.OK, "the reply comes with the winning moves")
}

func TestALosingMoveShowsTheReplyThatBeatsIt(t *testing.T) {
	r := Open(t, doc.Doc{Board: SecondWins})
	r.Do(Tab(doc.Explain))
	r.Says("If you play row 1, column 1, the other player replies at row 2, column 3, which leaves two straight pieces.")
	r.Expect(formulaIn(r, "formula") == "1" && formulaIn(r, "reply-formula") == "1 ⊕ 1 = 0", "both formulas show")
	r.Do(Hover(At(2, 2)))
	r.Says("Pick this cell to see how.")
	r.Expect(!r.View().Scene.Reply.OK, "the reply goes with the move that it beats")

	r = Open(t, doc.Doc{Board: grid.MustParse(".X/X."), Screen: doc.Explain})
	r.Do(Click(At(1, 1)))
	r.Says("replies at row 2, column 2. That is the last move")
	r.Do(Press("play-selected"), Click(At(2, 2)))
	r.Says("because it is the last move")
}

func TestTheOpeningMoveAndEveryReplyAreRight(t *testing.T) {
	rng, replies := rand.New(rand.NewPCG(2, 0)), 0
	for range 60 {
		d := doc.Doc{Board: naive.RandomBoard(rng, 8, 8, 0.3)}
		for range rng.IntN(3) {
			legal := d.Game().Moves()
			d = d.WithMove(legal[rng.IntN(len(legal))], doc.Human)
		}
		r, reference := Open(t, d), naive.New(d.Board)
		legal := reference.Legal(d.Moves...)
		r.Do(Tab(doc.Explain))
		r.Expect(r.Doc().Selected == doc.Some(slices.Concat(reference.Winning(d.Moves...), legal)[0]), "the first move is selected")

		move := legal[rng.IntN(len(legal))]
		r.Do(Click(move))
		winning, reply := reference.Winning(slices.Concat(d.Moves, []solver.Cell{move})...), r.View().Scene.Reply
		r.Expect(reply.OK == (len(winning) > 0), "exactly the losing moves have a reply")
		if reply.OK {
			replies++
			wall, err := d.WithMove(move, doc.Human).Game().Wall(reply.Value.Cell)
			r.Expect(slices.Contains(winning, wall.Cell) && err == nil && wall == reply.Value, "the reply wins, and has its own wall")
			r.Says(fmt.Sprintf("replies at row %d, column %d", wall.Row+1, wall.Col+1))
		}
	}
	if replies == 0 {
		t.Error("no move lost")
	}
}

func TestMatchingPiecesShareAColourOnTheBoardAndInTheFormula(t *testing.T) {
	r := Open(t, doc.Welcome().Explaining(Winner))
	var tints string
	for i, piece := range Welcome.Bounds().Split(Winner) {
		tint := r.Find(ui.NumberedID("piece", i)).Attrs["data-tint"]
		r.Expect(tint == strconv.Itoa(r.View().Scene.TintOf(piece).Value), "a term has its piece's colour")
		r.Expect(tint == r.Find(ui.NumberedID("call", i)).Attrs["data-tint"], "so has its call")
		tints += tint
	}
	r.Expect(tints == "0101", "the two pairs differ in colour, although all four values are 2")

	r.Do(Press("play-selected"), Click(At(1, 5)))
	left, drawn := Welcome.Bounds().Split(Winner), r.View().Scene
	r.Expect(drawn.TintOf(left[0]).OK && drawn.TintOf(left[0]) == drawn.TintOf(left[2]), "pieces that a move leaves alone match too")
	r.Expect(drawn.PlainWalls, "no move's number can be mistaken for a value")
}

func TestAFrameShowsTheFormulaUnderTheWords(t *testing.T) {
	device := NewDevice()
	device.Framed = true
	r := device.Visit(t, doc.Encode(doc.Welcome().Explaining(Winner)))
	r.Expect(r.Find("strip").Find("formula") != nil && formulaIn(r, "formula") == "2 ⊕ 2 ⊕ 2 ⊕ 2 = 0", "the formula is in the strip")
}

func TestAPieceSaysWhoWinsItAlone(t *testing.T) {
	r := Open(t, doc.Doc{Board: SecondWins, Screen: doc.Explain})
	r.Do(Click(At(3, 3)), Press("piece", 0))
	r.Says("Moving first loses")
	r.Do(Click(At(1, 1)))
	r.Says("replies at row 2, column 2. That is the last move")
}
