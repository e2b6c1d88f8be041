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

// Generate deals a puzzle of the level that is deep enough and hard to guess. Equal
// arguments give equal boards on every platform. It uses the table as working space.
//
// Left to chance, most puzzles of a level would share one idea. So it draws the
// idea first, and then builds boards around that until one will do.
func Generate(ctx context.Context, table *strategy.Analyzer, difficulty Difficulty, seed uint64) (solver.Board, error) {
	const (
		layouts   = 12 // for each draw of the pieces
		guessable = 14 // one puzzle in so many may be, or a lazy rule would tell where the move is not
	)
	if difficulty < Easy || difficulty > Hard {
		return solver.Board{}, errors.New("there is no such level")
	}
	rng := rand.New(rand.NewPCG(seed, uint64(difficulty)))
	idea, mayBeGuessed := pick(rng, ideas[difficulty]), rng.IntN(guessable) == 0
	for idea.obvious && !mayBeGuessed {
		idea = pick(rng, ideas[difficulty])
	}
	var search strategy.Search
	isDeepEnough := map[[4]solver.Board]bool{} // most ideas draw the same few pieces again and again
	for ctx.Err() == nil {
		pieces := idea.pieces(rng)
		if !idea.fits(pieces) {
			continue
		}
		var key [4]solver.Board
		copy(key[:], pieces)
		if _, known := isDeepEnough[key]; !known {
			isDeepEnough[key] = 1+search.DepthOfBoards(pieces) >= difficulties[difficulty].depth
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
			// Fully marked rows and columns change no value, and a table of one size is laid out only once.
			padded := sketch{difficulties[difficulty].maxSide, difficulties[difficulty].maxSide, s.empty}
			if g, err := GradeBoard(ctx, table, padded.board()); err != nil || g.Is(difficulty) {
				return s.board(), err
			}
		}
	}
	return solver.Board{}, ctx.Err()
}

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
