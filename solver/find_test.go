package solver

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
)

// sortedMoves collects all that a search yields, in reading order.
func sortedMoves(search iter.Seq2[Cell, error]) (moves []Cell) {
	for move, err := range search {
		moves = append(moves, must(move, err))
	}
	slices.SortFunc(moves, readingOrder)
	return moves
}

func checkFound(t *testing.T, b Board, got []Cell) {
	t.Helper()
	if want := must(solved(b).WinningMoves(Start(b))); !slices.Equal(got, want) {
		t.Fatalf("%vfound %v, want %v", b, got, want)
	}
}

func TestFindAgreesWithPainterOnEveryBoardOfUpTo12Cells(t *testing.T) {
	var table Table
	for height := 1; height <= 12; height++ {
		for width := 1; height*width <= 12; width++ {
			p := painter{height, width, map[string]int{}}
			for marks := range 1 << (height * width) {
				b := must(NewBoard(height, width, func(c Cell) bool { return marks>>(c.Row*width+c.Col)&1 != 0 }))
				_, grid := newPainter(b)
				got := sortedMoves(table.FindWinningMoves(t.Context(), b, nil))
				if want := p.winningMoves(grid); !slices.Equal(got, want) {
					t.Fatalf("%vfound %v, want %v", b, got, want)
				}
			}
		}
	}
}

// Each round leaves the table partly solved in some way, and the next must cope with that.
func TestSearchesUpdatesAndCancellationsInAnyOrder(t *testing.T) {
	rng := rand.New(rand.NewPCG(16, 16))
	var table Table
	var b Board
	cancelled := 0
	for round := range 3000 {
		if round%25 == 0 { // over 24 rows, a search solves only part of each strip
			b = randomBoard(rng, 1+rng.IntN(40), 1+rng.IntN(9), rng.Float64()*rng.Float64())
		}
		for range rng.IntN(3) {
			b = toggleRandom(rng, b)
		}
		switch rng.IntN(6) {
		case 0:
			if updateUntil(t, &table, b, 2*rng.Float64()) && !slices.Equal(table.values, solved(b).values) {
				t.Fatalf("the updated table of %vdiffers from a fresh one", b)
			}
		case 1:
			checkFound(t, b, sortedMoves(table.FindWinningMoves(t.Context(), b, nil)))
		default:
			if !searchUntil(t, &table, b, rng.Float64()) {
				cancelled++
			}
		}
	}
	if cancelled < 100 {
		t.Errorf("only %d searches were cancelled", cancelled)
	}
}

// searchUntil looks for one winning move, cancelling once the share of the work is done.
func searchUntil(t *testing.T, table *Table, b Board, share float64) (finished bool) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	last := 0.0
	progress := func(done float64) {
		if done <= last || done >= 1 {
			t.Fatalf("progress went from %v to %v", last, done)
		}
		last = done
		if done >= share {
			cancel()
		}
	}
	want := must(solved(b).WinningMoves(Start(b)))
	for move, err := range table.FindWinningMoves(ctx, b, progress) {
		if errors.Is(err, context.Canceled) {
			return false
		}
		if err != nil || !slices.Contains(want, move) {
			t.Fatalf("%vfound %v, %v; want one of %v", b, move, err, want)
		}
		return true
	}
	if len(want) > 0 {
		t.Fatalf("%vfound none of %v", b, want)
	}
	return true
}

func TestTheLoopOverASearchMayUseTheTable(t *testing.T) {
	rng := rand.New(rand.NewPCG(17, 17))
	var table Table
	for range 50 {
		b := randomBoard(rng, 28, 6, 0.3)
		others := []Board{b, toggleRandom(rng, b), randomBoard(rng, 3, 9, 0.3)}
		var moves []Cell
		for move, err := range table.FindWinningMoves(t.Context(), b, nil) {
			moves = append(moves, must(move, err))
			updateUntil(t, &table, others[rng.IntN(len(others))], 2*rng.Float64())
		}
		slices.SortFunc(moves, readingOrder)
		checkFound(t, b, moves)
	}
}

func TestASearchLeavesMostOfTheWorkUndone(t *testing.T) {
	const boards = 20
	rng := rand.New(rand.NewPCG(18, 18))
	sum := 0.0
	for range boards {
		var table Table
		b, share := randomBoard(rng, 32, 32, 0.2), 0.0
		for range table.FindWinningMoves(t.Context(), b, func(done float64) { share = done }) {
			break
		}
		if _, err := table.Value(b.Bounds()); err != ErrUnsolved {
			t.Fatalf("a query after a search gave %v", err)
		}
		sum += share
	}
	if mean := sum / boards; mean > 0.4 {
		t.Errorf("the first winning move took %.2f of the work", mean)
	}
}

func TestASearchEndsWithItsError(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for b, want := range map[Board]error{{}: ErrSize, must(NewBoard(5, 5, nil)): context.Canceled} {
		var got []error
		for _, err := range new(Table).FindWinningMoves(cancelled, b, nil) {
			got = append(got, err)
		}
		if !slices.Equal(got, []error{want}) {
			t.Errorf("%vgave %v, want only %v", b, got, want)
		}
	}
}
