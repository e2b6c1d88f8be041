package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func randomBoard(rng *rand.Rand, height, width int, density float64) Board {
	return must(NewBoard(height, width, func(Cell) bool { return rng.Float64() < density }))
}

func solved(b Board) *Table { return must(Solve(context.Background(), b, nil)) }

func valueOf(b Board) int { return must(solved(b).Value(b.Bounds())) }

func agreeWithPainter(t *testing.T, table *Table, position Position, p painter, grid string) {
	t.Helper()
	value, wins := must(table.PositionValue(position)), must(table.WinningMoves(position))
	if value != p.value(grid) || !slices.Equal(wins, p.winningMoves(grid)) ||
		!slices.Equal(position.Moves(), p.moves(grid)) {
		t.Fatalf("%v%s: value %d, winning moves %v, moves %v; want %d, %v, %v", position.Board(), grid,
			value, wins, position.Moves(), p.value(grid), p.winningMoves(grid), p.moves(grid))
	}
}

func TestEveryBoardOfUpTo12Cells(t *testing.T) {
	var table Table
	for height := 1; height <= 12; height++ {
		for width := 1; height*width <= 12; width++ {
			p := painter{height, width, map[string]int{}}
			for marks := range 1 << (height * width) {
				b := must(NewBoard(height, width, func(c Cell) bool { return marks>>(c.Row*width+c.Col)&1 != 0 }))
				if err := table.Update(t.Context(), b, nil); err != nil {
					t.Fatal(err)
				}
				_, grid := newPainter(b)
				agreeWithPainter(t, &table, Start(b), p, grid)
			}
		}
	}
}

func TestWholeGamesAgreeWithPainter(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		b := randomBoard(rng, 2+rng.IntN(5), 2+rng.IntN(5), 0.1+0.5*rng.Float64())
		table, position := solved(b), Start(b)
		p, grid := newPainter(b)
		for {
			agreeWithPainter(t, table, position, p, grid)
			moves := position.Moves()
			if len(moves) == 0 {
				break
			}
			c := moves[rng.IntN(len(moves))]
			position, grid = must(position.Play(c)), p.play(grid, c)
		}
	}
}

// checkMex checks the definition at r. Where it holds for all rectangles, the
// table is right by induction.
func checkMex(t *testing.T, table *Table, b Board, r Rect) {
	t.Helper()
	var reached [valueLimit]bool
	for c := range b.Unmarked(r) {
		sum := 0
		for _, piece := range r.Split(c) {
			sum ^= must(table.Value(piece))
		}
		reached[sum] = true
	}
	if got, want := must(table.Value(r)), slices.Index(reached[:], false); got != want {
		t.Fatalf("%v%v has value %d, want %d", b, r, got, want)
	}
}

func rectangles(b Board, visit func(Rect)) {
	for top := range b.Height() {
		for left := range b.Width() {
			for bottom := top + 1; bottom <= b.Height(); bottom++ {
				for right := left + 1; right <= b.Width(); right++ {
					visit(Rect{top, left, bottom, right})
				}
			}
		}
	}
}

func TestEveryRectangleIsTheMexOfItsMoves(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, size := range [][2]int{{17, 20}, {64, 3}, {3, 64}, {64, 1}, {1, 64}} {
		for _, density := range []float64{0, 0.02, 0.25, 0.9, 1} {
			b := randomBoard(rng, size[0], size[1], density)
			table := solved(b)
			rectangles(b, func(r Rect) { checkMex(t, table, b, r) })
		}
	}
}

func TestEmptyBoardsThatSecondWins(t *testing.T) {
	table := solved(must(NewBoard(MaxSide, MaxSide, nil)))
	var got [][2]int
	for height := 1; height <= MaxSide; height++ {
		for width := 1; width <= MaxSide; width++ {
			if must(table.Value(Rect{0, 0, height, width})) == 0 {
				got = append(got, [2]int{height, width})
			}
		}
	}
	if want := [][2]int{{2, 2}, {4, 4}, {4, 6}, {6, 4}, {8, 12}, {10, 10}, {12, 8}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestValueSurvivesMirroringAndMarkedLines(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	largest := 0
	for range 40 {
		h, w := 10+rng.IntN(11), 10+rng.IntN(11)
		b, at := randomBoard(rng, h, w, 0.2), rng.IntN(11)
		skip := func(i int) int { return i - min(max(i-at, 0), 1) }
		want := valueOf(b)
		largest = max(largest, want)
		for name, other := range map[string]Board{
			"flipped":    must(NewBoard(h, w, func(c Cell) bool { return b.Marked(Cell{h - 1 - c.Row, c.Col}) })),
			"mirrored":   must(NewBoard(h, w, func(c Cell) bool { return b.Marked(Cell{c.Row, w - 1 - c.Col}) })),
			"transposed": must(NewBoard(w, h, func(c Cell) bool { return b.Marked(Cell{c.Col, c.Row}) })),
			"marked row": must(NewBoard(h+1, w, func(c Cell) bool {
				return c.Row == at || b.Marked(Cell{skip(c.Row), c.Col})
			})),
			"marked column": must(NewBoard(h, w+1, func(c Cell) bool {
				return c.Col == at || b.Marked(Cell{c.Row, skip(c.Col)})
			})),
		} {
			if got := valueOf(other); got != want {
				t.Errorf("%v%s: value %d, want %d", b, name, got, want)
			}
		}
	}
	if largest <= 31 {
		t.Errorf("the largest value is %d, too small to catch a 32-bit mask", largest)
	}
}

// updateUntil updates the table, cancelling once the share of the work is done.
func updateUntil(t *testing.T, table *Table, b Board, share float64) (finished bool) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0.0
	err := table.Update(ctx, b, func(done float64) {
		if done <= last || done > 1 {
			t.Fatalf("progress went from %v to %v", last, done)
		}
		last = done
		if done >= share {
			cancel()
		}
	})
	if err == nil {
		if last != 0 && last != 1 {
			t.Fatalf("progress ended at %v", last)
		}
		return true
	}
	_, valueErr := table.Value(b.Bounds())
	_, movesErr := table.WinningMoves(Start(b))
	if !errors.Is(err, context.Canceled) || valueErr != ErrUnsolved || movesErr != ErrUnsolved {
		t.Fatalf("after cancelling: %v, then %v and %v", err, valueErr, movesErr)
	}
	return false
}

func toggleRandom(rng *rand.Rand, b Board) Board {
	c := Cell{rng.IntN(b.Height()), rng.IntN(b.Width())}
	return b.WithMark(c, !b.Marked(c))
}

func TestUpdatesAndCancellationsEqualAFreshSolve(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	var table Table
	b := randomBoard(rng, 9, 9, 0.2)
	earlier, cancelled := b, 0
	for range 2000 {
		switch rng.IntN(12) {
		case 0:
			b = randomBoard(rng, 1+rng.IntN(14), 1+rng.IntN(14), rng.Float64()*rng.Float64())
		case 1:
			b = must(NewBoard(b.Height(), b.Width(), nil))
		case 2:
			b, earlier = earlier, b
		default:
			earlier = b
			for range 1 + rng.IntN(3) {
				b = toggleRandom(rng, b)
			}
		}
		if !updateUntil(t, &table, b, 2*rng.Float64()) {
			cancelled++
		} else if !slices.Equal(table.values, solved(b).values) {
			t.Fatalf("the updated table of %vdiffers from a fresh one", b)
		}
	}
	if cancelled < 500 {
		t.Errorf("only %d updates were cancelled", cancelled)
	}
}

func TestUpdateAllocatesAlmostNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	boards := []Board{randomBoard(rng, 20, 20, 0.2), randomBoard(rng, 20, 20, 0.2)}
	table, i := solved(boards[0]), 0
	allocs := testing.AllocsPerRun(10, func() {
		i++
		updateErr := table.Update(context.Background(), boards[i%2], nil)
		if updateErr != nil {
			t.Fatal(updateErr)
		}
	})
	if allocs > 0 {
		t.Errorf("an update makes %v allocations", allocs)
	}
}

func TestMisuse(t *testing.T) {
	b := must(NewBoard(3, 3, func(c Cell) bool { return c == Cell{0, 0} || c == Cell{1, 0} }))
	table, played := solved(b), must(Start(b).Play(Cell{1, 1}))
	errOf := func(_ any, err error) error { return err }
	for name, tt := range map[string]struct{ got, want error }{
		"no rows":         {errOf(NewBoard(0, 3, nil)), ErrSize},
		"too wide":        {errOf(NewBoard(3, 65, nil)), ErrSize},
		"zero board":      {errOf(Solve(t.Context(), Board{}, nil)), ErrSize},
		"zero table":      {errOf(new(Table).PositionValue(Position{})), ErrUnsolved},
		"zero position":   {errOf(table.WinningMoves(Position{})), ErrOtherBoard},
		"other board":     {errOf(table.PositionValue(Start(b.WithMark(Cell{2, 2}, true)))), ErrOtherBoard},
		"rect off board":  {errOf(table.Value(Rect{0, 0, 4, 3})), ErrOffBoard},
		"rect above":      {errOf(table.Value(Rect{-1, 0, 1, 1})), ErrOffBoard},
		"empty rect":      {errOf(table.Value(Rect{9, 9, -9, 99})), nil},
		"cell off board":  {errOf(played.Play(Cell{3, 0})), ErrOffBoard},
		"mark":            {errOf(played.Play(Cell{0, 0})), ErrMarked},
		"wall":            {errOf(played.Play(Cell{0, 1})), ErrWall},
		"mark under wall": {errOf(played.Play(Cell{1, 0})), ErrWall},
	} {
		if tt.got != tt.want {
			t.Errorf("%s: got %v, want %v", name, tt.got, tt.want)
		}
	}
	off := Cell{-1, 7}
	if b.Marked(off) || b.WithMark(off, true) != b || b.Bounds().Split(off) != [4]Rect{b.Bounds()} {
		t.Error("a cell off the board had an effect")
	}
	if got := slices.Collect(b.Unmarked(Rect{-5, -5, 99, 1})); !slices.Equal(got, []Cell{{2, 0}}) {
		t.Errorf("Unmarked past the edge gave %v", got)
	}
}
