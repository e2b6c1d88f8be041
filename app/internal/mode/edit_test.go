package mode

import (
	"errors"
	"strings"
	"testing"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/naive"
	"wallgame/app/internal/state"
)

func TestExamplesAreWhatTheirNamesSay(t *testing.T) {
	for i, want := range []int{2, 1, 0, 0, 56} {
		if got := naive.New(examples[i].board()).After(); got != want {
			t.Errorf("example %d has value %d, want %d", i, got, want)
		}
	}
}

func TestEditingClearsMovesInOneStep(t *testing.T) {
	r := open(t, state.Doc{Board: welcome, Mode: state.Play})
	r.do(click(loser), tab(state.Edit), press(Invert))
	r.expect(len(r.Doc().Moves) == 0, "the moves are cleared")
	r.do(press(Undo))
	r.expect(len(r.Doc().Moves) == 2 && r.Doc().Board == welcome, "they are back")
}

func TestAnAnswerToAnEarlierBoardIsNeverShown(t *testing.T) {
	r := open(t, state.Welcome())
	r.send(click(loser))
	earlier := r.waiting
	r.send(click(winner))
	latest := r.waiting
	r.waiting = earlier
	r.answer()
	r.hidesTheAnswer()
	r.waiting = latest
	r.answer()
	r.expect(r.View().Verdict.Value.Value == naive.New(r.Doc().Board).After(), "the value is right")
}

func TestErrorsReachTheUserAsTheyAre(t *testing.T) {
	r := open(t, state.Welcome())
	r.send(click(loser))
	r.send(Replied{engine.Reply{ID: r.waiting.ID, Error: "out of chalk"}})
	r.says("The solver failed: out of chalk")
	r.do(press(Restart))
	r.expect(r.View().Verdict.OK && r.View().Problem.IsZero(), "Retry mends it")
	if got := english(refusal(errors.New("out of ink"))); !strings.Contains(got, "out of ink") {
		t.Errorf("an unknown error reads %q", got)
	}
}
