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

// Toggles lists, in reading order, the cells of a board that would be interesting to mark or unmark.
type Toggles struct {
	Flips   []solver.Cell // toggling one of these changes the winner
	Puzzles []solver.Cell // toggling one of these makes the board a puzzle
}

// TryToggles tries b with each cell toggled in turn. It calls tried after each board that it has to solve.
func TryToggles(ctx context.Context, analyzer *strategy.Analyzer, b solver.Board, tried func()) (Toggles, error) {
	if err := analyzer.Load(ctx, b, nil); err != nil {
		return Toggles{}, err
	}
	winning := analyzer.Winning(solver.Start(b))
	firstWon := len(winning) > 0
	// A spoiler is a winning move that is too plain or too hard for a puzzle. As long as a spoiler still wins, First
	// wins and the board is not a puzzle.
	spoilers := slices.DeleteFunc(winning, func(move solver.Cell) bool { return suitsPuzzle(b, move) })

	var found Toggles
	for c := range snake(b) {
		// A move's wall covers its row and column, so toggling a cell there does not change the pieces that the move
		// leaves. If a spoiler's wall covers c, the spoiler still wins, and there is no need to solve the board.
		covers := func(move solver.Cell) bool { return move != c && (move.Row == c.Row || move.Col == c.Col) }
		if slices.ContainsFunc(spoilers, covers) {
			continue
		}
		firstWins, isPuzzle, err := classify(ctx, analyzer, grid.Toggled(b, c))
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

// snake yields b's cells down one column and up the next, so that each cell is next to the one before. That saves time:
// the analyzer has to solve again every rectangle that holds either cell, and neighbours share most of those.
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
func classify(ctx context.Context, analyzer *strategy.Analyzer, b solver.Board) (firstWins, isPuzzle bool, err error) {
	for move, err := range analyzer.FindWinning(ctx, b, nil) {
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
