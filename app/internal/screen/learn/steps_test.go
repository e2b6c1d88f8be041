package learn

import (
	"slices"
	"testing"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// A position is a step after some more moves, as the naive solver sees it.
type position struct {
	doc.Game
	*naive.Solver
	moves []solver.Cell
}

func after(step int, moves ...solver.Cell) position {
	d := Steps[step-1].Start()
	moves = slices.Concat(d.Moves, moves)
	g, err := doc.Replay(d.Board, moves)
	if err != nil {
		panic(err)
	}
	return position{g, naive.New(d.Board), moves}
}

func (p position) legal() []solver.Cell   { return p.Legal(p.moves...) }
func (p position) winning() []solver.Cell { return p.Winning(p.moves...) }

// values returns those of the pieces that have a move.
func (p position) values() (values []int) {
	for _, r := range p.Regions() {
		if doc.HasMove(p.Board(), r) {
			values = append(values, p.Value(r))
		}
	}
	return values
}

func TestEveryClaimHolds(t *testing.T) {
	claim := func(step int, what string, holds bool) {
		t.Helper()
		if !holds {
			t.Errorf("step %d: it is not so that %s", step, what)
		}
	}
	for _, c := range after(1).legal() {
		claim(1, "wall reaches the edges", len(after(1, c).legal()) == 4*4)
	}

	solutions := 0
	for _, c := range after(2).legal() {
		p := after(2, c)
		if covered, others := coveredMarks(p.Board(), p.Walls[1]); len(covered) >= 2 {
			solutions++
			claim(2, "the mark beyond the older wall is untouched", slices.Equal(others, []solver.Cell{at(3, 6)}))
		}
	}
	claim(2, "two marks can be covered", solutions > 0)

	for _, c := range after(3).legal() {
		wins := slices.Contains(after(3).winning(), c)
		claim(3, "a move wins exactly if it leaves no empty cell", wins == after(3, c).Over)
		for _, reply := range after(3, c).winning() {
			claim(3, "the reply to any other is the last move", after(3, c, reply).Over)
		}
	}
	claim(3, "there is a choice", len(after(3).winning()) > 0 && len(after(3).winning()) < len(after(3).legal()))

	claim(4, "four pieces can be made", slices.ContainsFunc(after(4).legal(), func(c solver.Cell) bool { return len(after(4, c).Regions()) == 4 }))

	opened, _ := doc.Replay(after(5).Board(), Steps[4].given[:1])
	read := shape.Read(opened.Board(), opened.Regions())
	claim(5, "the two pieces matched, and each was a win alone", len(read.Pieces()) == 2 && len(read.Matching) == 1 &&
		after(5).Value(read.Matching[0][0].Rect) != 0)
	claim(5, "whoever moves first in them loses", after(5).After(Steps[4].given[0]) == 0)
	claim(5, "the move took the bottom right corner of one, and only that of the other wins",
		Steps[4].given[1] == at(4, 3) && slices.Equal(after(5).winning(), []solver.Cell{at(4, 7)}))

	bothWin := func(values []int) bool { return len(values) == 2 && !slices.Contains(values, 0) }
	claim(6, "two winning pieces win together", bothWin(after(6).values()) && len(after(6).winning()) > 0)
	for _, c := range after(6).winning() {
		claim(6, "a winning move leaves two winning pieces that lose together", bothWin(after(6, c).values()) &&
			len(after(6, c).winning()) == 0)
		claim(6, "it leaves one move for each player", piecesOf(after(6, c).Game).Idea() == shape.Idea{Straight: 2})
	}

	var reached []int
	for _, c := range after(7).legal() {
		reached = append(reached, after(7).After(c))
		claim(7, "a move leaves 0 with no empty cell, or 1 with one", after(7).After(c) == len(after(7, c).legal()) &&
			after(7).After(c) <= 1)
	}
	claim(7, "the value is 2, the first gap", after(7).After() == 2 && slices.Contains(reached, 0) &&
		slices.Contains(reached, 1))

	claim(8, "the pieces are 1, 2 and 3", slices.Equal(after(8).values(), []int{1, 2, 3}))
	claim(8, "whoever moves loses", len(after(8).winning()) == 0 && slices.Contains(Steps[7].Choices, 0))

	claim(9, "exactly one move leaves 0", len(after(9).winning()) == 1)

	wanted := 0
	for _, c := range after(10).legal() {
		if piece, ok := Steps[9].wantedPiece(after(10, c).Game); ok {
			wanted++
			claim(10, "a big piece squeezes to the L", piece == solver.Rect{Bottom: 3, Right: 4} &&
				Steps[9].shapes()[0].Picture == grid.MustParse("../.X"))
		}
	}
	claim(10, "one move leaves the shape", wanted == 1)

	type counts = [shape.MaxBookCells + 1]int
	for step, idea := range map[int]shape.Idea{
		11: {Straight: 2}, 12: {Matching: 1}, 13: {Straight: 2, WithValue: counts{0: 1}}, 14: {Straight: 1, WithValue: counts{1: 1}},
		15: {WithValue: counts{2: 2}}, 17: {Straight: 4}, 18: {Straight: 1, WithValue: counts{0: 1, 1: 1}},
	} {
		winning := after(step).winning()
		left := shape.After(after(step).Position, winning[0])
		claim(step, "the one winning move leaves the pieces that the text names", len(winning) == 1 && left.Idea() == idea)
		claim(step, "the learner can read that", left.CellsToKnow() <= Steps[step-1].difficulty.KnownCells())
	}
	for value, step := range []int{13, 14, 15} {
		for _, e := range Steps[step-1].shapes() {
			claim(step, "the pictured shapes have the title's value", naive.New(e.Picture).After() == value)
		}
	}

	for _, e := range Steps[13].shapes() {
		for _, c := range naive.New(e.Picture).Legal() {
			claim(14, "no move covers a second cell, so a piece takes three moves", len(naive.New(e.Picture).Legal(c)) == 2)
		}
	}
	first := after(15).winning()[0]
	for _, reply := range after(15, first).legal() {
		claim(15, "every reply can be answered by leaving two straight pieces",
			slices.ContainsFunc(after(15, first, reply).legal(), func(c solver.Cell) bool {
				return shape.After(after(15, first, reply).Position, c).Idea() == shape.Idea{Straight: 2}
			}))
	}

	claim(16, "the pieces are 0, two 1s and 2",
		slices.Equal(slices.Sorted(slices.Values(after(16).values())), []int{0, 1, 1, 2}))
	claim(16, "2 is left over", after(16).After(Steps[15].given...) == 2)

	if len(Steps) != 18 {
		t.Errorf("%d steps have no claims checked", len(Steps)-18)
	}
}
