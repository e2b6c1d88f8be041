package mode

import (
	"slices"
	"testing"

	"wallgame/app/internal/naive"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

func TestAWholeGameAndItsReview(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Play})
	r.hidesTheAnswer()
	r.do(click(at(2, 1)))
	r.says("marked")
	r.playOut(anyMove)
	r.says("The opponent won")
	r.hidesTheAnswer()
	mistakes := r.panel().play.Mistakes
	r.expect(len(mistakes) == 1 && english(mistakes[0].By) == "You" && slices.Equal(mistakes[0].Better, []solver.Cell{winner}), "the first move is blamed")
	r.do(press(Review, 0))
	r.expect(r.panel().explain.After == state.Some(naive.New(welcome).After(at(6, 6))), "Explain shows that move")
}

func TestTheAnswerShowsOnlyWhenAskedFor(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Play})
	r.do(press(Hint))
	r.says("Row 3, column 4 wins")
	r.do(press(Win, 0))
	r.hidesTheAnswer()
	r.do(press(ShowAnswer, 1))
	r.expect(slices.Equal(r.View().Scene.Stars, naive.New(welcome).Winning(r.Doc().Moves...)) && r.View().Verdict.OK, "the stars are right")
}

func TestOnlyTheCasualOpponentErrs(t *testing.T) {
	reference, errs := naive.New(welcome), map[state.Rival]int{}
	for _, rival := range []state.Rival{state.Perfect, state.Casual} {
		r := open(t, state.Doc{Board: welcome, Mode: state.Play, Rival: rival})
		for range 20 {
			if r.do(press(NewGame), click(loser)); reference.After(r.Doc().Moves...) != 0 {
				errs[rival]++
			}
		}
	}
	if errs[state.Perfect] > 0 || errs[state.Casual] < 5 {
		t.Errorf("missed wins by opponent: %v", errs)
	}
}

func TestUndoTakesBackAMoveWithItsReply(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Play})
	r.do(click(loser))
	played := r.Doc()
	r.do(press(Undo))
	r.expect(len(played.Moves) == 2 && len(r.Doc().Moves) == 0 && !r.View().CanUndo, "both moves are gone")
	r.do(press(Redo))
	r.expect(slices.Equal(r.Doc().Moves, played.Moves), "both are back")
	r.do(press(Undo), click(winner))
	r.expect(!r.View().CanRedo, "a new move ends Redo")

	r = open(t, played)
	r.do(press(Undo))
	r.expect(len(r.Doc().Moves) == 0, "a link's moves can be undone")
}

func TestChangingSidesStartsANewGame(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Play})
	r.do(click(loser), press(Side, 0))
	r.expect(len(r.Doc().Moves) == 2, "the same side changes nothing")
	r.do(press(Side, 1))
	r.expect(slices.Equal(r.Doc().Moves, []solver.Cell{winner}), "the opponent opens")
}
