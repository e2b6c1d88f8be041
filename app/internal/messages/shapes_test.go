package messages

import (
	"strings"
	"testing"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// reading reads pieces that stand side by side, with a space between them.
func reading(pictures string) (r shape.Reading) {
	var rows [3]string
	var pieces []solver.Rect
	for picture := range strings.FieldsSeq(pictures) {
		lines, left := strings.Split(picture, "/"), len(rows[0])
		for i := range rows {
			rows[i] += append(lines, "XXX", "XXX")[i][:len(lines[0])]
		}
		pieces = append(pieces, solver.Rect{Left: left, Bottom: len(rows), Right: len(rows[0])})
	}
	return shape.Read(grid.MustParse(strings.Join(rows[:], "/")), pieces)
}

func TestIdeasAndReasons(t *testing.T) {
	for _, tt := range []struct{ pieces, idea, reason string }{
		{"X", "no white cell", "no empty cell is left"},
		{". ./.", "two lines", "two lines cancel"},
		{". . . . . .", "6 lines", "6 lines cancel"},
		{".../... .../...", "twins", "the twins cancel"},
		{". .. .X/X.", "two lines and a shape worth 0", "two lines cancel, and this shape is worth 0"},
		{". . . .XX/X.X/XX.", "three lines and a shape worth 1", "two lines cancel, and a line cancels a shape worth 1"},
		{"../.X .X./X.X", "two unlike shapes worth 2", "two shapes worth 2 cancel"},
		{".X/X. ..X/XX.", "two unlike shapes worth 0", "two shapes are worth 0"},
		{". ../.X .../.XX", "a line and two unlike shapes worth 2", "two shapes worth 2 cancel, and a line is left over, worth 1"},
		{". ../.X", "a line and a shape worth 2", "values that differ don’t cancel, and 1 ⊕ 2 = 3"},
		{"../.X", "a shape worth 2", "a shape worth 2 is left over"},
		{". ../.X ..X/.XX/XX.", "a line, a shape worth 2 and a shape worth 3", "the values cancel as 1 ⊕ 2 ⊕ 3 = 0"},
		{". .../...", "a line and a large shape", ""},
	} {
		r := reading(tt.pieces)
		if idea, reason := Idea(r).In(English), Reason(r).In(English); idea != tt.idea || reason != tt.reason {
			t.Errorf("%s: %q, as %q", tt.pieces, idea, reason)
		}
	}
	if got := Reason(reading(". .. .X/X.")).In(Korean); got != "막대 두 개끼리 상쇄됩니다. 그리고 이 모양의 값은 0입니다" {
		t.Errorf("in Korean: %s", got)
	}
}

func TestShapeNames(t *testing.T) {
	const want = "a straight piece of length 2; a piece of 2 by 2, white at row 1 column 1 and row 2 column 2; " +
		"a piece of 2 by 3 with 6 white cells"
	if got := ShapeNames(grid.MustParse(".."), grid.MustParse(".X/X."), grid.MustParse(".../...")).In(English); got != want {
		t.Error(got)
	}
}
