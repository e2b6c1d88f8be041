package maker

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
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
	for ctx.Err() == nil {
		pieces := idea.pieces(rng)
		if !idea.fits(pieces) || 1+search.DepthOfBoards(pieces) < difficulties[difficulty].depth {
			continue
		}
		for range layouts {
			b, move, ok := build(rng, difficulty, pieces)
			if !ok || !mayBeGuessed && canBeGuessed(b, move) || !hasChoice(b, difficulty) {
				continue
			}
			// Fully marked rows and columns change no value, and a table of one size is allocated only once.
			side := difficulties[difficulty].maxSide
			padded := grid.New(side, side, func(c solver.Cell) bool { return !b.Bounds().Contains(c) || b.Marked(c) })
			if g, err := GradeBoard(ctx, table, padded); err != nil || g.Is(difficulty) {
				return b, err
			}
		}
	}
	return solver.Board{}, ctx.Err()
}

// hasChoice reports whether at least three moves can be read at the level, so
// that a move is not right just because it looks simple.
func hasChoice(b solver.Board, difficulty Difficulty) bool {
	const least = 3
	var likely []solver.Cell
	for c := range b.Unmarked(b.Bounds()) {
		if !leavesLargeUnpaired(b, c, difficulty.KnownCells()) {
			likely = append(likely, c)
		}
	}
	if len(likely) < least {
		return false
	}
	readable := slices.DeleteFunc(likely, func(c solver.Cell) bool { return leaves(b, c).Load() > difficulty.KnownCells() })
	return len(readable) >= least
}

// leavesLargeUnpaired reports whether a move leaves a piece of more than knownCells empty cells that is no
// line, and has no other of its size to be its twin. Most moves do, and counting is far quicker than reading.
func leavesLargeUnpaired(b solver.Board, move solver.Cell, knownCells int) bool {
	var unpaired uint64 // a bit for each size
	for _, piece := range b.Bounds().Split(move) {
		var rows, cols uint64
		cells := 0
		for c := range b.Unmarked(piece) {
			rows, cols, cells = rows|1<<c.Row, cols|1<<c.Col, cells+1
		}
		if cells > knownCells && bits.OnesCount64(rows) > 1 && bits.OnesCount64(cols) > 1 {
			unpaired ^= 1 << cells
		}
	}
	return unpaired != 0
}

func leaves(b solver.Board, move solver.Cell) shape.Reading {
	pieces := b.Bounds().Split(move)
	return shape.Read(b, pieces[:])
}

// build returns a board with no fully marked row or column, and a move that
// leaves exactly the given pieces. It reports false if the pieces, as it
// happened to turn and place them, do not fit in the level's sides.
func build(rng *rand.Rand, difficulty Difficulty, pieces []solver.Board) (b solver.Board, move solver.Cell, ok bool) {
	const crossMarks = 55       // per cent of the cells under the move's wall
	var corners [4]solver.Board // in the order of Rect.Split
	for i, corner := range rng.Perm(4)[:len(pieces)] {
		corners[corner] = pieces[i]
		if rng.IntN(2) == 0 {
			corners[corner] = grid.Transposed(pieces[i])
		}
	}
	above, below := max(corners[0].Height(), corners[1].Height()), max(corners[2].Height(), corners[3].Height())
	left, right := max(corners[0].Width(), corners[2].Width()), max(corners[1].Width(), corners[3].Width())
	limits := difficulties[difficulty]
	if max(above+1+below, left+1+right) > limits.maxSide {
		return b, move, false
	}
	height := between(rng, max(limits.minSide, above+1+below), limits.maxSide)
	width := between(rng, max(limits.minSide, left+1+right), limits.maxSide)
	move = solver.Cell{Row: between(rng, above, height-1-below), Col: between(rng, left, width-1-right)}

	var empty [solver.MaxSide]uint64 // a mask of columns for each row
	var usedCols uint64
	for i, r := range (solver.Rect{Bottom: height, Right: width}).Split(move) {
		rows := scatter(rng, corners[i].Height(), r.Top, r.Bottom)
		cols := scatter(rng, corners[i].Width(), r.Left, r.Right)
		for c := range corners[i].Unmarked(corners[i].Bounds()) {
			empty[rows[c.Row]] |= 1 << cols[c.Col]
			usedCols |= 1 << cols[c.Col]
		}
	}
	// The move's wall covers its row and column, so their cells are free to
	// choose. They are empty where a row or column would otherwise be fully marked.
	b, err := solver.NewBoard(height, width, func(c solver.Cell) bool {
		switch {
		case c == move:
			return false
		case c.Col == move.Col:
			return empty[c.Row] != 0 && rng.IntN(100) < crossMarks
		case c.Row == move.Row:
			return usedCols>>c.Col&1 != 0 && rng.IntN(100) < crossMarks
		}
		return empty[c.Row]>>c.Col&1 == 0
	})
	return b, move, err == nil
}

// scatter draws n different numbers from first up to end, in rising or falling order.
func scatter(rng *rand.Rand, n, first, end int) []int {
	drawn := rng.Perm(end - first)[:n]
	for i := range drawn {
		drawn[i] += first
	}
	slices.Sort(drawn)
	if rng.IntN(2) == 0 {
		slices.Reverse(drawn)
	}
	return drawn
}
