package strategy

import (
	"math/rand/v2"
	"testing"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func TestDepthSettledAndTheStubbornReplyAgreeWithTheNaiveSolver(t *testing.T) {
	rng, deep, settled := rand.New(rand.NewPCG(5, 5)), 0, 0
	var table Analyzer
	for range 150 {
		b := naive.RandomBoard(rng, 3+rng.IntN(4), 3+rng.IntN(4), 0.5)
		if err := table.Load(t.Context(), b, nil); err != nil {
			t.Fatal(err)
		}
		reference := naive.New(b)
		var moves []solver.Cell
		for p := solver.Start(b); len(p.Moves()) > 0; {
			want := reference.Depth(moves...)
			if got, ok := new(Search).Depth(b, p.Regions()...); ok && got != want {
				t.Fatalf("%vafter %v has depth %d, not %d", b, moves, want, got)
			}
			if table.Settled(p) == reference.CanLose(moves...) {
				t.Fatalf("%vafter %v: Settled is %v", b, moves, table.Settled(p))
			}
			isLost, move := reference.After(moves...) == 0, table.Stubborn(p)
			moves, p = append(moves, move), After(p, move)
			if isLost && reference.Depth(moves...) != want || !isLost && reference.After(moves...) != 0 {
				t.Fatalf("%vthe last of %v is not the best", b, moves)
			}
			if want > 1 {
				deep++
			}
			if len(p.Moves()) > 1 && table.Settled(p) {
				settled++
			}
		}
	}
	if deep < 20 || settled < 20 {
		t.Errorf("only %d positions were deep, and %d settled", deep, settled)
	}
}

func TestTheStubbornReplyIsFixedOnABoardTooLargeToSearch(t *testing.T) {
	var table Analyzer
	b := grid.New(10, 10, nil)
	if err := table.Load(t.Context(), b, nil); err != nil {
		t.Fatal(err)
	}
	if _, ok := new(Search).Depth(b, b.Bounds()); ok {
		t.Error("an empty 10×10 board was searched")
	}
	for range 5 {
		if first, again := table.Stubborn(solver.Start(b)), table.Stubborn(solver.Start(b)); first != again {
			t.Fatalf("the reply was %v, and then %v", first, again)
		}
	}
}
