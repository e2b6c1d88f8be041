package book

import (
	"slices"
	"testing"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
)

func TestTheStraightPieceAndTheSixShapesHaveTheirNamesValuesAndReasons(t *testing.T) {
	const (
		straightMakes1 = "A move can leave one straight piece, which makes 1. "
		twoMake0       = "A move can leave two straight pieces, which makes 0. "
		pieceMakes0    = "A move can leave just one piece, which makes 0. "
		firstIs        = "The first number that no move makes is "
	)
	want := []struct{ rows, name, reason string }{
		{"...", "A straight piece", "Its white cells are all in one row or one column, and there may be only one. Any move covers them all, which makes 0. The first number that no move makes is 1."},
		{".X/X.", "Two on a diagonal", straightMakes1 + firstIs + "0."},
		{"..X/XX.", "A pair and a single cell", straightMakes1 + firstIs + "0."},
		{".XX/X.X/XX.", "Three on a diagonal", pieceMakes0 + twoMake0 + firstIs + "1."},
		{".XX/XX./X.X", "Three scattered cells", pieceMakes0 + twoMake0 + firstIs + "1."},
		{"../.X", "The L", "A move can cover every white cell, which makes 0. " + straightMakes1 + firstIs + "2."},
		{".X./X.X", "The V", straightMakes1 + twoMake0 + firstIs + "2."},
	}
	entries := append([]Entry{Straight}, SixShapes()...)
	if len(entries) != len(want) {
		t.Fatalf("there are %d shapes", len(entries))
	}
	for i, e := range entries {
		reference := naive.New(e.Picture)
		name, reason := e.Name.In(messages.English), e.Reason.In(messages.English)
		if e.Picture != grid.MustParse(want[i].rows) || name != want[i].name || reason != want[i].reason ||
			e.Value != reference.After() {
			t.Errorf("%vis %q, with the value %d: %s", e.Picture, name, e.Value, reason)
		}
		for j, c := range reference.Legal() {
			if n := e.Leaves[j]; n.Cell != c || n.Value != reference.After(c) {
				t.Errorf("%vshows %v", e.Picture, n)
			}
		}
	}
}

func TestTheLargerShapesAreAllThereWithTheirValues(t *testing.T) {
	for cells, count := range map[int]int{4: 36, 5: 281} {
		seen := map[shape.Shape]bool{}
		for _, s := range slices.Concat(LargerShapes(cells)...) {
			seen[s] = true
			if value, _ := s.Value(); value != naive.New(s.Board()).After() {
				t.Errorf("%vdoes not have the value %d", s.Board(), value)
			}
		}
		if len(seen) != count {
			t.Errorf("%d shapes have %d cells", len(seen), cells)
		}
	}
}
