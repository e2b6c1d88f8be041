package maker

import (
	"cmp"
	"context"
	"iter"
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

// TryToggles tries b with each cell toggled in turn, and calls tried now and then. It uses the table as working space.
func TryToggles(ctx context.Context, table *strategy.Analyzer, b solver.Board, tried func()) (Toggles, error) {
	if err := table.Load(ctx, b, nil); err != nil {
		return Toggles{}, err
	}
	winning := table.Winning(solver.Start(b))
	firstWon := len(winning) > 0
	spoilers := slices.DeleteFunc(winning, func(move solver.Cell) bool { return suitsPuzzle(b, move) })

	var found Toggles
	for c := range snake(b) {
		// A move's wall covers its row and column, so a toggle there leaves its pieces as they
		// were. If that move wins and does not suit a puzzle, there is nothing to solve.
		covers := func(move solver.Cell) bool { return move != c && (move.Row == c.Row || move.Col == c.Col) }
		if slices.ContainsFunc(spoilers, covers) {
			continue
		}
		firstWins, isPuzzle, err := classify(ctx, table, grid.Toggled(b, c))
		if err != nil {
			return Toggles{}, err
		}
		if firstWins != firstWon {
			found.Flips = append(found.Flips, c)
		}
		if isPuzzle {
			found.Puzzles = append(found.Puzzles, c)
		}
		tried()
	}
	readingOrder := func(a, b solver.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	slices.SortFunc(found.Flips, readingOrder)
	slices.SortFunc(found.Puzzles, readingOrder)
	return found, nil
}

// snake yields b's cells down one column and up the next. The table has to recompute
// rectangles that hold this toggle or the one before, and neighbours share most of those.
func snake(b solver.Board) iter.Seq[solver.Cell] {
	return func(yield func(solver.Cell) bool) {
		for col := range b.Width() {
			for row := range b.Height() {
				if col%2 == 1 {
					row = b.Height() - 1 - row
				}
				if !yield(solver.Cell{Row: row, Col: col}) {
					return
				}
			}
		}
	}
}

// classify reports whether First wins b, and whether b is a puzzle. That is quicker than
// grading it, because on a large board the first winning move nearly always settles both.
func classify(ctx context.Context, table *strategy.Analyzer, b solver.Board) (firstWins, isPuzzle bool, err error) {
	for move, err := range table.FindWinning(ctx, b, nil) {
		if err != nil {
			return false, false, err
		}
		if firstWins || !suitsPuzzle(b, move) {
			return true, false, nil
		}
		firstWins, isPuzzle = true, true
	}
	return firstWins, isPuzzle, nil
}

// suitsPuzzle reports whether b would be a puzzle if this were its only winning move.
func suitsPuzzle(b solver.Board, move solver.Cell) bool {
	return gradeMove(solver.Start(b), move).Flaw == NoFlaw
}
