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

// fixedDailies has a line for each daily puzzle that is not the generator's for its day: its number and its rows.
// The first 372 were published before this generator. Each later one stands in for a repeated board,
// and TestYearsOfDailies names any that is missing.
//
//go:embed dailies.txt
var fixedDailies string

// DailyLevel returns the level of the daily puzzle with that number. Number 1 is that of 2026-01-01, a Thursday.
func DailyDifficulty(number int) Difficulty {
	return [7]Difficulty{Medium, Medium, Medium, Hard, Hard, Easy, Medium}[number%7]
}

// Daily returns the daily puzzle with that number. It uses the table as working space.
func Daily(ctx context.Context, table *strategy.Analyzer, number int) (solver.Board, error) {
	for line := range strings.Lines(fixedDailies) {
		if rows, ok := strings.CutPrefix(strings.TrimSpace(line), strconv.Itoa(number)+" "); ok {
			return grid.FromRows(strings.Split(rows, "/")), nil
		}
	}
	return Generate(ctx, table, DailyDifficulty(number), uint64(number))
}
