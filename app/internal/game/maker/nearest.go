package maker

import (
	"context"
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// Nearest is offered for boards whose height and width are both in this range.
const (
	MinNearestSide = 4
	MaxNearestSide = 9
)

// Nearest returns a puzzle of the given difficulty that differs from b in as few cells as a short search can
// find. If it finds none, it returns the zero Board. It calls tried now and then.
func Nearest(
	ctx context.Context, analyzer *strategy.Analyzer, b solver.Board, difficulty Difficulty, seed uint64, tried func(),
) (solver.Board, error) {
	const (
		attempts = 10_000 // if none of these succeeds, up to three times as many are made

		// After the random attempts, the search tries every board that differs from b in one cell, then in two, and so
		// on, as long as there are at most maxBoards such boards. Beyond one cell this is slow, so a distance is tried
		// only if it looks promising: the best puzzle so far must be at most this many cells further away.
		maxBoards = 8000
		promising = 3
	)
	s := nearSearch{
		ctx: ctx, analyzer: analyzer, rng: rand.New(rand.NewPCG(seed, 0)), tried: tried,
		start: b, cells: slices.Collect(grid.Cells(b)), difficulty: difficulty,
	}
	s.distance = len(s.cells) + 1
	for i := 0; ctx.Err() == nil && (i < attempts || i < 3*attempts && s.best == solver.Board{}); i++ {
		s.attempt()
		tried()
	}
	for distance, boards := 0, 1; distance < s.distance && boards <= maxBoards; distance++ {
		if distance <= 1 || s.distance <= distance+promising {
			s.tryAll(b, 0, distance)
		}
		boards = boards * (len(s.cells) - distance) / (distance + 1)
	}
	return s.best, ctx.Err()
}

// A nearSearch is the state of one call of Nearest.
type nearSearch struct {
	ctx        context.Context
	analyzer   *strategy.Analyzer
	rng        *rand.Rand
	tried      func()
	start      solver.Board
	cells      []solver.Cell
	difficulty Difficulty

	best     solver.Board // the nearest puzzle so far
	distance int          // the number of cells in which best differs from start
	depth    int          // the number of decisions in best
}

func (s *nearSearch) isPuzzle(b solver.Board) bool {
	g, err := GradeBoard(s.ctx, s.analyzer, b)
	return err == nil && g.Is(s.difficulty)
}

// offer keeps the puzzle b if it is the nearest so far, or if it is equally near and has more decisions.
func (s *nearSearch) offer(b solver.Board) {
	distance := len(grid.Differences(s.start, b))
	if distance > s.distance {
		return
	}
	g, _ := GradeBoard(s.ctx, s.analyzer, b) // the only error is a cancellation, which Nearest reports itself
	if depth := g.Depth(solver.Start(b)); distance < s.distance || depth > s.depth {
		s.best, s.distance, s.depth = b, distance, depth
	}
}

// tryAll tries every way to toggle the given number of cells among s.cells[first:].
// It stops at the first puzzle, and reports whether it found one.
func (s *nearSearch) tryAll(b solver.Board, first, toggles int) bool {
	if toggles == 0 {
		found := s.isPuzzle(b)
		if found {
			s.offer(b)
		}
		return found
	}
	s.tried()
	for i := first; i < len(s.cells) && s.ctx.Err() == nil; i++ {
		if s.tryAll(grid.Toggled(b, s.cells[i]), i+1, toggles-1) {
			return true
		}
	}
	return false
}

// attempt picks a cell at random, and tries to change the board until that cell is the only winning move. If that gives
// a puzzle, it passes the puzzle to offer.
func (s *nearSearch) attempt() {
	const slack = 3 // the last step below may undo about this many changes
	move := pick(s.rng, s.cells)
	b := s.shaken().WithMark(move, false)
	for _, piece := range b.Bounds().Split(move) {
		b = s.simplified(b, piece)
	}
	if len(grid.Differences(s.start, b)) >= s.distance+slack || !gradeMove(solver.Start(b), move).Is(s.difficulty) {
		return
	}
	if value, _ := shape.After(solver.Start(b), move).Value(); value != 0 {
		return
	}
	// The move now wins, but other moves may win too. Marking the cell of such a move removes it, and often leaves our
	// move winning.
	for tries := 0; !s.isPuzzle(b); tries++ {
		if tries == 3 || s.analyzer.Load(s.ctx, b, nil) != nil {
			return
		}
		others := slices.DeleteFunc(s.analyzer.Winning(solver.Start(b)), func(c solver.Cell) bool { return c == move })
		if len(others) == 0 {
			return
		}
		b = b.WithMark(pick(s.rng, others), true)
	}
	// Undo each change that the puzzle turns out not to need.
	for _, c := range grid.Differences(s.start, b) {
		if nearer := grid.Toggled(b, c); s.isPuzzle(nearer) {
			b = nearer
		}
	}
	s.offer(b)
}

// shaken returns the starting board with some cells toggled at random. The other steps of an attempt only mark cells,
// either to shrink a piece or to remove a second winning move. By themselves they cannot reach most puzzles: from an
// empty 4×4 board, they reach none of Medium difficulty.
func (s *nearSearch) shaken() solver.Board {
	const most = 20
	toggles := s.rng.IntN(most + 1)
	if s.best != (solver.Board{}) { // a puzzle has been found already, so favour boards that are nearer than it
		toggles = s.rng.IntN(min(toggles, s.distance) + 1)
	}
	b := s.start
	for range toggles {
		b = grid.Toggled(b, pick(s.rng, s.cells))
	}
	return b
}

// simplified marks cells of a piece until it is straight, or small enough for the player to know its value.
func (s *nearSearch) simplified(b solver.Board, piece solver.Rect) solver.Board {
	empty := slices.Collect(b.Unmarked(piece))
	s.rng.Shuffle(len(empty), func(i, j int) { empty[i], empty[j] = empty[j], empty[i] })
	keep := s.difficulty.KnownCells() - s.rng.IntN(2)
	straight := s.difficulty == Easy || s.rng.IntN(3) == 0
	byRow := s.rng.IntN(2) == 0
	for i, c := range empty {
		inLine := byRow && c.Row == empty[0].Row || !byRow && c.Col == empty[0].Col
		if straight && !inLine || !straight && i >= keep {
			b = b.WithMark(c, true)
		}
	}
	return b
}
