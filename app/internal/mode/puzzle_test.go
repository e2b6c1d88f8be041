package mode

import (
	"slices"
	"testing"

	"wallgame/app/internal/naive"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

var secondWins = state.MustParse("..../..../..../....")

func (r *rig) stands(want PuzzleState) {
	r.Helper()
	r.expect(r.panel().puzzle.State == want, "the puzzle is "+string(want))
}

func TestAPuzzleIsFailedRetriedAndSolved(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Puzzle})
	r.hidesTheAnswer()
	r.do(click(loser))
	r.stands(Failed)
	r.expect(naive.New(welcome).After(r.Doc().Moves...) == 0, "the reply refutes")
	r.do(click(r.game().Moves()[0]))
	r.says("This game is lost")
	r.do(press(Retry))
	r.stands(Open)
	r.playOut(winningMove)
	r.stands(Solved)
	r.do(press(ExplainPuzzle))
	r.expect(r.panel().explain.After == state.Some(0), "Explain shows the first move")
}

func TestTheUserKeepsTheirSideOnLeavingAPuzzle(t *testing.T) {
	for _, b := range []solver.Board{welcome, secondWins} {
		r := open(t, state.Doc{Board: b, Mode: state.Puzzle})
		r.do(click(naive.New(b).Winning(r.Doc().Moves...)[0]))
		moves := r.Doc().Moves
		r.do(tab(state.Play))
		r.says("Your move")
		r.expect(slices.Equal(r.Doc().Moves, moves) && r.Doc().RivalOpens == (b == secondWins), "the sides are as they were")
		r.do(tab(state.Puzzle))
		r.expect(r.Doc().Board == b && slices.Equal(r.Doc().Moves, moves), "the puzzle is resumed")
	}
}

func TestGivingUpShowsTheSolution(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Puzzle})
	r.do(click(loser), press(GiveUp))
	r.stands(Failed)
	r.expect(slices.Equal(r.View().Scene.Stars, []solver.Cell{winner}), "the solution is starred")
}

func TestABoardWithNoMoveIsNoPuzzle(t *testing.T) {
	r := open(t, state.Doc{Board: state.MustParse("XX"), Mode: state.Puzzle})
	r.says("makes no puzzle")
	r.stands(Open)
}
