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

func TestShapeNames(t *testing.T) {
	const want = "a straight piece of length 2; a piece of 2 by 2, white at row 1 column 1 and row 2 column 2; " +
		"a piece of 2 by 3 with 6 white cells"
	if got := ShapeNames(grid.MustParse(".."), grid.MustParse(".X/X."), grid.MustParse(".../...")).In(English); got != want {
		t.Error(got)
	}
}
