package maker

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"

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

// hasChoice reports whether at least three moves can be read at the level, so
// that a move is not right just because it looks simple.
func hasChoice(s sketch, difficulty Difficulty) bool {
	const least = 3
	var likely cellSet
	for c := range s.empty.all {
		if !leavesLargeUnpaired(s, c, difficulty.KnownCells()) {
			likely |= only(c)
		}
	}
	if likely.count() < least {
		return false
	}
	b, readable := s.board(), 0
	for c := range likely.all {
		if leaves(b, c).Load() <= difficulty.KnownCells() {
			readable++
		}
	}
	return readable >= least
}

// leavesLargeUnpaired reports whether a move leaves a piece of more than knownCells empty cells that is not
// straight, and has no other of its size to match it. Most moves do, and counting is far quicker than reading.
func leavesLargeUnpaired(s sketch, move solver.Cell, knownCells int) bool {
	var unpaired uint64 // a bit for each size
	for _, piece := range s.pieces(move) {
		if piece.count() > knownCells && !piece.isStraight() {
			unpaired ^= 1 << piece.count()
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
func build(rng *rand.Rand, difficulty Difficulty, pieces []sketch) (s sketch, move solver.Cell, ok bool) {
	const crossMarks = 55 // per cent of the cells under the move's wall
	var corners [4]sketch // in the order of Rect.Split
	order := shuffled(rng, 4)
	for i, piece := range pieces {
		if rng.IntN(2) == 0 {
			piece = piece.transposed()
		}
		corners[order[i]] = piece
	}
	above, below := max(corners[0].height, corners[1].height), max(corners[2].height, corners[3].height)
	left, right := max(corners[0].width, corners[2].width), max(corners[1].width, corners[3].width)
	limits := difficulties[difficulty]
	if max(above+1+below, left+1+right) > limits.maxSide {
		return s, move, false
	}
	s.height = between(rng, max(limits.minSide, above+1+below), limits.maxSide)
	s.width = between(rng, max(limits.minSide, left+1+right), limits.maxSide)
	move = solver.Cell{Row: between(rng, above, s.height-1-below), Col: between(rng, left, s.width-1-right)}

	s.empty = only(move)
	for i, r := range (solver.Rect{Bottom: s.height, Right: s.width}).Split(move) {
		rows := scatter(rng, corners[i].height, r.Top, r.Bottom)
		cols := scatter(rng, corners[i].width, r.Left, r.Right)
		for c := range corners[i].empty.all {
			s.empty |= only(solver.Cell{Row: int(rows[c.Row]), Col: int(cols[c.Col])})
		}
	}
	// The move's wall covers its row and column, so their cells are free to
	// choose. They are empty where a row or column would otherwise be fully marked.
	onBoard := (firstColumn<<s.width - firstColumn) & (1<<(8*s.height) - 1)
	for c := range (wallOf(move) & onBoard &^ only(move)).all {
		crossing := columnOf(c)
		if c.Col == move.Col {
			crossing = rowOf(c)
		}
		if s.empty&crossing == 0 || rng.IntN(100) >= crossMarks {
			s.empty |= only(c)
		}
	}
	return s, move, true
}

// scatter draws n different rows or columns of a sketch from first up to end, in rising or falling order.
func scatter(rng *rand.Rand, n, first, end int) (drawn [8]uint8) {
	order := shuffled(rng, end-first)
	var chosen uint // reading these bits from the lowest is quicker than sorting
	for _, i := range order[:n] {
		chosen |= 1 << (first + int(i))
	}
	for i := range n {
		drawn[i] = uint8(bits.TrailingZeros(chosen))
		chosen &= chosen - 1
	}
	if rng.IntN(2) == 0 {
		slices.Reverse(drawn[:n])
	}
	return drawn
}

// shuffled is rng.Perm(n) for n up to 8, without its allocation.
func shuffled(rng *rand.Rand, n int) [8]uint8 {
	order := [8]uint8{0, 1, 2, 3, 4, 5, 6, 7}
	rng.Shuffle(n, func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}
