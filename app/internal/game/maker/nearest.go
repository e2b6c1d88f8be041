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

// The sides of a board that Nearest is offered for.
const (
	MinNearestSide = 4
	MaxNearestSide = 9
)

// Nearest returns a puzzle of the level that differs from b in as few cells as a short search can
// find, or the zero Board. It calls tried now and then. It uses the table as working space.
func Nearest(
	ctx context.Context, table *strategy.Analyzer, b solver.Board, difficulty Difficulty, seed uint64, tried func(),
) (solver.Board, error) {
	const (
		attempts  = 10_000 // and up to three times as many, while none has succeeded
		thorough  = 8000   // the most boards of one distance that are all tried
		promising = 3      // they are, if the attempts have come within so many cells of that distance
	)
	s := nearSearch{ctx: ctx, table: table, start: b, difficulty: difficulty, rng: rand.New(rand.NewPCG(seed, 0)), tried: tried}
	s.cells = slices.Collect(grid.Cells(b))
	s.distance = len(s.cells) + 1
	for i := 0; ctx.Err() == nil && (i < attempts || i < 3*attempts && s.best == solver.Board{}); i++ {
		s.attempt()
		tried()
	}
	for distance, boards := 0, 1; distance < s.distance && boards <= thorough; distance++ {
		if distance <= 1 || s.distance <= distance+promising {
			s.tryAll(b, 0, distance)
		}
		boards = boards * (len(s.cells) - distance) / (distance + 1)
	}
	return s.best, ctx.Err()
}

type nearSearch struct {
	ctx        context.Context
	table      *strategy.Analyzer
	rng        *rand.Rand
	tried      func()
	start      solver.Board
	cells      []solver.Cell
	difficulty Difficulty

	best            solver.Board
	distance, depth int
}

func (s *nearSearch) isPuzzle(b solver.Board) bool {
	g, err := GradeBoard(s.ctx, s.table, b)
	return err == nil && g.Is(s.difficulty)
}

// offer keeps the nearest puzzle, and of equally near ones the deepest.
func (s *nearSearch) offer(b solver.Board) {
	distance := len(grid.Differences(s.start, b))
	if distance > s.distance {
		return
	}
	g, _ := GradeBoard(s.ctx, s.table, b) // Nearest reports a cancellation
	if depth := g.Depth(solver.Start(b)); distance < s.distance || depth > s.depth {
		s.best, s.distance, s.depth = b, distance, depth
	}
}

// tryAll tries each way to toggle so many more of the cells from first on, and reports whether one gave a puzzle.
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
		if found := s.tryAll(grid.Toggled(b, s.cells[i]), i+1, toggles-1); found {
			return true
		}
	}
	return false
}

// attempt picks a move, and changes the board until that is its one winning move.
func (s *nearSearch) attempt() {
	const slack = 3 // some changes turn out to be needless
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
	// Marking another winning move may leave the pieces as they are.
	for tries := 0; !s.isPuzzle(b); tries++ {
		if tries == 3 || s.table.Load(s.ctx, b, nil) != nil {
			return
		}
		others := slices.DeleteFunc(s.table.Winning(solver.Start(b)), func(c solver.Cell) bool { return c == move })
		if len(others) == 0 {
			return
		}
		b = b.WithMark(pick(s.rng, others), true)
	}
	for _, c := range grid.Differences(s.start, b) {
		if nearer := grid.Toggled(b, c); s.isPuzzle(nearer) {
			b = nearer
		}
	}
	s.offer(b)
}

// shaken returns the starting board with some cells toggled at random. The other steps of an
// attempt only mark cells, and only where a piece is too large or a second move wins. By themselves
// they cannot reach most puzzles: from an empty 4×4 board, they reach none of Medium difficulty.
func (s *nearSearch) shaken() solver.Board {
	const most = 20
	toggles := s.rng.IntN(most + 1)
	if s.best != (solver.Board{}) { // now only a nearer puzzle is of use, so small numbers are favoured
		toggles = s.rng.IntN(min(toggles, s.distance) + 1)
	}
	b := s.start
	for range toggles {
		b = grid.Toggled(b, pick(s.rng, s.cells))
	}
	return b
}

// simplified marks cells of a piece until the level's player can read it, as a line or as a small shape.
func (s *nearSearch) simplified(b solver.Board, piece solver.Rect) solver.Board {
	empty := slices.Collect(b.Unmarked(piece))
	s.rng.Shuffle(len(empty), func(i, j int) { empty[i], empty[j] = empty[j], empty[i] })
	keep, asLine, byRow := s.difficulty.KnownCells()-s.rng.IntN(2), s.difficulty == Easy || s.rng.IntN(3) == 0, s.rng.IntN(2) == 0
	for i, c := range empty {
		inLine := byRow && c.Row == empty[0].Row || !byRow && c.Col == empty[0].Col
		if asLine && !inLine || !asLine && i >= keep {
			b = b.WithMark(c, true)
		}
	}
	return b
}
