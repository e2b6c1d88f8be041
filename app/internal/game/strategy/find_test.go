package strategy

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// checkFindWinning compares the moves that the table finds with the naive solver's, and returns them.
func checkFindWinning(t *testing.T, table *Analyzer, b solver.Board) (found []solver.Cell) {
	t.Helper()
	for move, err := range table.FindWinning(t.Context(), b, nil) {
		found = append(found, must(move, err))
	}
	slices.SortFunc(found, func(a, b solver.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	if want := naive.New(b).Winning(); !slices.Equal(found, want) {
		t.Fatalf("%vfound %v, want %v", b, found, want)
	}
	return found
}

func TestFindWinningAgreesWithTheNaiveSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var table Analyzer
	for _, size := range [][2]int{{20, 20}, {26, 15}, {64, 5}, {5, 64}, {64, 1}, {1, 64}} {
		for _, density := range []float64{0, 0.2, 0.7, 1} {
			b := naive.RandomBoard(rng, size[0], size[1], density)
			for range table.FindWinning(t.Context(), b, nil) {
				break // and the next board finds the table partly solved
			}
			edit := solver.Cell{Row: rng.IntN(size[0]), Col: rng.IntN(size[1])}
			checkFindWinning(t, &table, grid.Toggled(b, edit))
		}
	}
}

// These are the boards on which a search has to go on to the very end.
func TestFindWinningWhereSecondWinsOrOnlyACornerDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var table Analyzer
	for _, size := range [][2]int{{6, 6}, {26, 4}, {4, 26}} {
		for corners := 0; corners < 4; {
			lost := naive.RandomBoard(rng, size[0], size[1], 0.5+0.45*rng.Float64())
			if len(checkFindWinning(t, &table, lost)) > 0 {
				continue
			}
			// Add a row and a column that are marked except where they meet. A move there leaves the lost board.
			b := grid.New(size[0]+1, size[1]+1, func(c solver.Cell) bool {
				return (c.Row == 0) != (c.Col == 0) || lost.Marked(solver.Cell{Row: c.Row - 1, Col: c.Col - 1})
			})
			for range 4 {
				b = grid.Turned(b)
				if len(checkFindWinning(t, new(Analyzer), b)) == 1 {
					corners++
				}
			}
		}
	}
}
