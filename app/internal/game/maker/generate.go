package maker

import (
	"context"
	_ "embed"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// Generate deals a puzzle that needs enough decisions for its difficulty and is hard to guess.
// A difficulty and a seed give the same board on every platform. The daily puzzles rely
// on that, so the random numbers must always be drawn in the same order.
//
// If boards were simply drawn at random, most puzzles of a difficulty would share one idea. So it draws
// the idea first, and then builds boards around it until one passes every test.
func Generate(
	ctx context.Context, analyzer *strategy.Analyzer, difficulty Difficulty, seed uint64,
) (solver.Board, error) {
	const (
		layouts = 12 // how many boards are built from one set of pieces before drawing another

		// One puzzle in this many may be solved by a lazy rule. If none could
		// be, a player could use those rules to tell where the move is not.
		guessable = 14
	)
	if difficulty < Easy || difficulty > Hard {
		return solver.Board{}, errors.New("there is no such difficulty")
	}
	rng := rand.New(rand.NewPCG(seed, uint64(difficulty)))
	idea, mayBeGuessed := pick(rng, ideas[difficulty]), rng.IntN(guessable) == 0
	for idea.obvious && !mayBeGuessed {
		idea = pick(rng, ideas[difficulty])
	}
	limits := difficulties[difficulty]
	var search strategy.Search
	isDeepEnough := map[[4]solver.Board]bool{} // most ideas draw the same few pieces again and again
	for ctx.Err() == nil {
		pieces := idea.pieces(rng)
		if idea.matchesByChance(pieces) {
			continue
		}
		var key [4]solver.Board
		copy(key[:], pieces)
		if _, known := isDeepEnough[key]; !known {
			isDeepEnough[key] = 1+search.DepthOfBoards(pieces) >= limits.depth
		}
		if !isDeepEnough[key] {
			continue
		}
		sketches := make([]sketch, 0, 4)
		for _, piece := range pieces {
			sketches = append(sketches, sketchOf(piece))
		}
		for range layouts {
			s, move, ok := build(rng, difficulty, sketches)
			if !ok || !mayBeGuessed && canBeGuessed(s, move) || !hasChoice(s, difficulty) {
				continue
			}
			// The analyzer is quicker if every board has the same size. Adding fully marked rows
			// and columns achieves that, and changes no value.
			padded := sketch{limits.maxSide, limits.maxSide, s.empty}
			if g, err := GradeBoard(ctx, analyzer, padded.board()); err != nil || g.Is(difficulty) {
				return s.board(), err
			}
		}
	}
	return solver.Board{}, ctx.Err()
}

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
