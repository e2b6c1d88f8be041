package check

import (
	"context"
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/solver"
)

// Every board of up to exhaustiveCells cells is tried. There are 394 of them.
const exhaustiveCells = 6

// A shrinker looks for a smaller board on which a solution fails in the same way.
type shrinker struct {
	*trial
	smallest attempt   // the smallest failure so far
	attempts []attempt // every run that the search has made
	stopped  bool      // the search must stop, because of an error or because a run went over a limit
}

// shrink tries every tiny board first. Then it repeats three steps until none of them finds a smaller failure: cut the
// board down, generate boards of a slightly smaller size, and unmark cells.
func (s *shrinker) shrink(ctx context.Context) {
	s.begin("smaller boards", 0)
	s.try(ctx, boards.UpTo(exhaustiveCells))
	// Stop if the failure is already tiny. Stop too if it went over a limit, since each further try would be as slow.
	if s.smallest.overLimit() || s.smallest.Board.Height()*s.smallest.Board.Width() <= exhaustiveCells {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, s.shrinkTime)
	defer cancel()
	s.stopped = false
	for round := uint64(0); ; round++ {
		if s.try(ctx, boards.Cuts(s.smallest.Board)) || s.search(ctx, round) {
			continue
		}
		before := s.smallest.Board
		for s.try(ctx, boards.Cleared(s.smallest.Board)) {
		}
		if s.smallest.Board == before {
			return
		}
	}
}

// try runs the candidates that are untested and smaller than the smallest failure, and reports whether one of them
// replaced it. The candidates must be sorted with the smallest first.
func (s *shrinker) try(ctx context.Context, candidates []solver.Board) bool {
	candidates = slices.DeleteFunc(candidates, func(b solver.Board) bool {
		return s.tested[b] || judge.CompareSize(b, s.smallest.Board) >= 0
	})
	return s.tryEach(ctx, len(candidates), func(_ context.Context, i int) (solver.Board, error) {
		return candidates[i], nil
	})
}

// search tries newly generated boards of smaller sizes. Cutting a board down is not enough, since a
// cut turns nearly any board into a win for First, which most buggy programs answer correctly by luck.
func (s *shrinker) search(ctx context.Context, round uint64) bool {
	const draws = 80
	height, width := s.smallest.Board.Height(), s.smallest.Board.Width()
	rng := rand.New(rand.NewPCG(s.Seed, round))
	// A side may grow a little while the other shrinks.
	near := func(side int) int { return min((side+1)/2+rng.IntN(side/2+2), judge.JudgeSide) }
	var sizes [][2]int
	for range draws {
		if h, w := near(height), near(width); h*w < height*width {
			sizes = append(sizes, [2]int{h, w})
		}
	}
	slices.SortStableFunc(sizes, func(a, b [2]int) int { return a[0]*a[1] - b[0]*b[1] })
	seed := rng.Uint64()
	return s.tryEach(ctx, len(sizes), func(ctx context.Context, i int) (solver.Board, error) {
		return boards.Tricky(ctx, rand.New(rand.NewPCG(seed, uint64(i))), sizes[i][0], sizes[i][1])
	})
}

// tryEach runs up to n boards, and stops at the first that fails in the same way as s.smallest. That board
// becomes the new s.smallest.
func (s *shrinker) tryEach(ctx context.Context, n int, board boardSource) (improved bool) {
	if s.stopped {
		return false
	}
	want := s.smallest.outcome()
	attempts, err := s.runAll(ctx, n, board, func(a attempt) bool { return a.outcome() == want || a.overLimit() })
	s.attempts, s.stopped = append(s.attempts, attempts...), err != nil
	for _, a := range attempts {
		s.stopped = s.stopped || a.overLimit()
		if a.outcome() == want {
			s.smallest, improved = a, true
		}
	}
	return improved
}
