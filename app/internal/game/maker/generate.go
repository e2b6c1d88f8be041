package maker

import (
	"context"
	"errors"
	"math/rand/v2"

	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// Generate deals a puzzle that needs enough decisions for its difficulty and is hard to guess.
// A difficulty and a seed give the same board on every platform. The daily puzzles rely
// on that, so the random numbers must always be drawn in the same order.
func Generate(
	ctx context.Context, analyzer *strategy.Analyzer, difficulty Difficulty, seed uint64,
) (solver.Board, error) {
	return GenerateAfter(ctx, analyzer, difficulty, seed, solver.Board{}, false)
}

// GenerateAfter is like Generate, but deals a puzzle that does not feel like the previous one. The two winning moves
// leave different kinds of piece, and have at most one shape in common, not counting straight pieces. If previous is
// the zero Board, or is not a puzzle, there is nothing to avoid.
//
// In most Easy puzzles, only the first move takes thought. With preferDeep, an Easy puzzle has a second decision.
func GenerateAfter(
	ctx context.Context, analyzer *strategy.Analyzer, difficulty Difficulty, seed uint64,
	previous solver.Board, preferDeep bool,
) (solver.Board, error) {
	if difficulty < Easy || difficulty > Hard {
		return solver.Board{}, errors.New("there is no such difficulty")
	}
	r := recipes[difficulty]
	if preferDeep && difficulty == Easy {
		r = longEasy
	}
	var before shape.Reading
	if previous != (solver.Board{}) {
		grade, err := GradeBoard(ctx, analyzer, previous)
		if err != nil {
			return solver.Board{}, err
		}
		if grade.Flaw == NoFlaw {
			before = leaves(previous, grade.Move)
		}
	}
	return r.deal(ctx, analyzer, seed, before)
}

// deal first picks an idea, which is the kinds of piece that the winning move will leave. It then builds boards around
// that idea until one passes every test. If boards were simply drawn at random, most puzzles would share one idea.
// The winning move must not leave the same pieces as it did in the previous puzzle.
func (r recipe) deal(ctx context.Context, analyzer *strategy.Analyzer, seed uint64, previous shape.Reading) (solver.Board, error) {
	const (
		layouts = 12 // how many boards are built from one set of pieces before drawing another

		// In one puzzle out of this many, one of lazyRules is allowed to find the winning move. If that never happened,
		// a player could cross out every move that those rules suggest.
		guessable = 14
	)
	rng := rand.New(rand.NewPCG(seed, uint64(r.difficulty)))
	idea, mayBeGuessed := pick(rng, r.ideas), rng.IntN(guessable) == 0
	var search strategy.Search
	type verdict struct{ isDeepEnough, repeats bool }
	verdicts := map[[4]solver.Board]verdict{} // most ideas draw the same few pieces again and again
	for ctx.Err() == nil {
		for idea.obvious && !mayBeGuessed {
			idea = pick(rng, r.ideas)
		}
		pieces := idea.pieces(rng)
		if idea.matchesByChance(pieces) {
			continue
		}
		var key [4]solver.Board
		copy(key[:], pieces)
		v, known := verdicts[key]
		if !known {
			v = verdict{1+search.DepthOfBoards(pieces) >= r.depth, repeats(previous, pieces)}
			verdicts[key] = v
		}
		if v.repeats { // change the idea, since every set of pieces that fits this one might repeat
			idea = pick(rng, r.ideas)
		}
		if v.repeats || !v.isDeepEnough {
			continue
		}
		sketches := make([]sketch, 0, 4)
		for _, piece := range pieces {
			sketches = append(sketches, sketchOf(piece))
		}
		for range layouts {
			s, move, ok := r.build(rng, sketches)
			if !ok || !mayBeGuessed && canBeGuessed(s, move) || !hasChoice(s, r.decoys) {
				continue
			}
			// The analyzer is quicker if every board has the same size. Adding fully marked rows
			// and columns achieves that, and changes no value.
			padded := sketch{r.maxSide, r.maxSide, s.empty}
			if g, err := GradeBoard(ctx, analyzer, padded.board()); err != nil || g.Is(r.difficulty) {
				return s.board(), err
			}
		}
	}
	return solver.Board{}, ctx.Err()
}

// repeats reports whether the pieces are too like those of the previous puzzle. They are if they have the same
// [shape.Idea], or if two of them that are not straight were also in that puzzle.
func repeats(before shape.Reading, pieces []solver.Board) bool {
	if len(before.Pieces()) == 0 {
		return false
	}
	var after shape.Reading
	for _, b := range pieces {
		after.Add(shape.Piece{Shape: shape.Of(b, b.Bounds())})
	}
	unused := map[shape.Shape]int{}
	for _, piece := range before.Pieces() {
		unused[piece.Shape]++
	}
	inCommon := 0
	for _, piece := range after.Pieces() {
		if !piece.Shape.IsStraight() && unused[piece.Shape] > 0 {
			unused[piece.Shape]--
			inCommon++
		}
	}
	return inCommon >= 2 || before.Idea() == after.Idea()
}
