package maker

import (
	"cmp"
	"context"
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// MaxToggleSide is the largest side for which TryToggles is quick enough to offer.
const MaxToggleSide = 20

// Toggles are the cells of a board that would do something if one of them were toggled, in reading order.
type Toggles struct {
	Flips   []solver.Cell // change the winner
	Puzzles []solver.Cell // give a puzzle
}

// TryToggles solves b with each cell toggled in turn, and calls tried after each.
func TryToggles(ctx context.Context, table *strategy.Analyzer, b solver.Board, tried func()) (Toggles, error) {
	var found Toggles
	now, err := GradeBoard(ctx, table, b)
	// The table recomputes the rectangles that hold this cell or the last. Neighbours share most of those.
	for c := range grid.Cells(b) {
		if err != nil {
			break
		}
		if c.Row%2 == 1 {
			c.Col = b.Width() - 1 - c.Col
		}
		var g Grade
		g, err = GradeBoard(ctx, table, grid.Toggled(b, c))
		if (g.Flaw == NoWin) != (now.Flaw == NoWin) {
			found.Flips = append(found.Flips, c)
		}
		if g.Flaw == NoFlaw {
			found.Puzzles = append(found.Puzzles, c)
		}
		tried()
	}
	readingOrder := func(a, b solver.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	slices.SortFunc(found.Flips, readingOrder)
	slices.SortFunc(found.Puzzles, readingOrder)
	return found, err
}
