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
	want := []struct{ rows, name, reason string }{
		{"...", "A line", "Its empty cells share one row or one column, and may be just one. Any move covers them all and leaves 0. The first number missing is 1."},
		{".X/X.", "Two on a slant", "A move leaves 1 (a line). The first number missing is 0."},
		{"..X/XX.", "A pair and one beyond", "A move leaves 1 (a line). The first number missing is 0."},
		{".XX/X.X/XX.", "Three on a slant", "A move leaves 0 (a shape worth 0 or two lines). The first number missing is 1."},
		{".XX/XX./X.X", "Three scattered", "A move leaves 0 (a shape worth 0 or two lines). The first number missing is 1."},
		{"../.X", "The L", "A move leaves 0 (no white cell) or 1 (a line). The first number missing is 2."},
		{".X./X.X", "The V", "A move leaves 0 (two lines) or 1 (a line). The first number missing is 2."},
	}
	entries := append([]Entry{Line}, SixShapes()...)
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
