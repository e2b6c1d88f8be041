// Package puzzle makes boards worth solving, and grades them.
package puzzle

import (
	"context"
	"math"
	"math/rand/v2"

	"wallgame/app/internal/oracle"
	"wallgame/solver"
)

// A Level is a range of difficulty.
type Level int

// The levels, in order.
const (
	Easy Level = iota
	Medium
	Hard
)

// recipes says where to look for each level, and what counts as one. The
// ranges of odds leave gaps so that the error of an estimate cannot swap levels.
var recipes = [...]struct {
	minSide, maxSide int
	minOdds, maxOdds float64
}{
	Easy:   {4, 5, 10, 80},
	Medium: {6, 7, 200, 1500},
	Hard:   {7, 8, 8000, math.Inf(1)},
}

// Generate returns a puzzle: a board with exactly one winning first move,
// which does not win by mirroring. Equal arguments give equal boards.
func Generate(ctx context.Context, o *oracle.Oracle, level Level, seed uint64) (solver.Board, error) {
	recipe, rng := recipes[level], rand.New(rand.NewPCG(seed, uint64(level)))
	side := func() int { return recipe.minSide + rng.IntN(recipe.maxSide-recipe.minSide+1) }
	for {
		percent := 25 + rng.IntN(20)
		b, err := solver.NewBoard(side(), side(), func(solver.Cell) bool { return rng.IntN(100) < percent })
		if err == nil {
			err = o.Load(ctx, b, nil)
		}
		if err != nil {
			return solver.Board{}, err
		}
		winning := o.Winning(solver.Start(b))
		if len(winning) != 1 || winsByMirroring(b, winning[0]) {
			continue
		}
		if odds := Measure(o, b, rng).Odds; recipe.minOdds <= odds && odds <= recipe.maxOdds {
			return b, nil
		}
	}
}

// Daily returns the level and seed of a calendar day's puzzle.
func Daily(year, month, day int) (Level, uint64) {
	return Medium, uint64(year*10000 + month*100 + day)
}

// A Grade says how hard it is to win a board against the perfect opponent.
type Grade struct {
	Choices int     // legal first moves
	Length  float64 // the winner's moves in a game, on average
	Odds    float64 // random play wins one game in this many
}

// Measure grades b, which First wins and o has loaded. It plays won games and
// multiplies, move by move, the chance that a random pick would also have won.
func Measure(o *oracle.Oracle, b solver.Board, rng *rand.Rand) Grade {
	const games = 16
	chances, length := 0.0, 0
	for range games {
		chance := 1.0
		for p, turn := solver.Start(b), 0; len(p.Moves()) > 0; turn++ {
			if turn%2 == 0 {
				chance = chance * float64(len(o.Winning(p))) / float64(len(p.Moves()))
				length++
			}
			p = oracle.After(p, o.Perfect(p, rng))
		}
		chances += chance
	}
	return Grade{len(solver.Start(b).Moves()), float64(length) / games, games / chances}
}
