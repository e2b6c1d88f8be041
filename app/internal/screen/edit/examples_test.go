package edit

import (
	"testing"

	"wallgame/app/internal/game/naive"
)

func TestExamplesKeepTheValuesThatTheyWereChosenFor(t *testing.T) {
	for i, want := range []int{6, 1, 0, 0, 56} {
		if got := naive.New(examples()[i].board).After(); got != want {
			t.Errorf("example %d has value %d, want %d", i, got, want)
		}
	}
}
