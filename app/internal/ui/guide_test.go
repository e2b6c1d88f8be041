package ui

import (
	"slices"
	"testing"

	"wallgame/app/internal/naive"
	"wallgame/app/internal/state"
)

func TestTheGuidesNumbersAreRight(t *testing.T) {
	for _, f := range []figure{wallsFigure, splitFigure, xorFigure, mexFigure} {
		b := state.MustParse(f.rows)
		game, err := state.Replay(b, f.moves)
		if err != nil {
			t.Fatalf("%s: %v", f.rows, err)
		}
		reference := naive.New(b)
		var pieces, leaves []int
		for _, r := range game.Regions() {
			pieces = append(pieces, reference.Value(r))
		}
		for _, c := range game.Moves() {
			leaves = append(leaves, reference.After(append(slices.Clone(f.moves), c)...))
		}
		if f.pieces != nil && !slices.Equal(f.pieces, pieces) || f.leaves != nil && !slices.Equal(f.leaves, leaves) {
			t.Errorf("%s: the pieces are %v and the moves leave %v", f.rows, pieces, leaves)
		}
	}
	if got := naive.New(state.MustParse(mexFigure.rows)).After(); got != mexFigureValue {
		t.Errorf("the mex is %d", got)
	}
}
