package maker

import (
	"context"
	_ "embed"
	"strconv"
	"strings"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// fixedDailies lists the daily puzzles that do not come from Generate, each as its number and its rows.
// The first 372 were published before this generator was written. Each later one replaces a board
// that would have repeated an earlier day's. TestYearsOfDailies prints any line that is missing.
//
//go:embed dailies.txt
var fixedDailies string

// DailyDifficulty returns the difficulty of a daily puzzle, which is Easy on Monday and Hard at the weekend.
// Puzzle number 1 is that of Thursday 2026-01-01.
func DailyDifficulty(number int) Difficulty {
	return [7]Difficulty{Medium, Medium, Medium, Hard, Hard, Easy, Medium}[number%7]
}

// Daily returns the daily puzzle with the given number.
func Daily(ctx context.Context, analyzer *strategy.Analyzer, number int) (solver.Board, error) {
	for line := range strings.Lines(fixedDailies) {
		if rows, ok := strings.CutPrefix(strings.TrimSpace(line), strconv.Itoa(number)+" "); ok {
			return grid.FromRows(strings.Split(rows, "/")), nil
		}
	}
	return Generate(ctx, analyzer, DailyDifficulty(number), uint64(number))
}
