package main

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"wallgame/solver"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// useCores sets GOMAXPROCS for the rest of the test, whatever the machine has.
func useCores(t testing.TB, n int) {
	before := runtime.GOMAXPROCS(n)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

// randomBoards returns n boards with sides from least to most, and 20% marks.
func randomBoards(n, least, most int) []solver.Board {
	rng := rand.New(rand.NewPCG(uint64(n), uint64(most)))
	boards := make([]solver.Board, n)
	for i := range boards {
		height, width := least+rng.IntN(most-least+1), least+rng.IntN(most-least+1)
		boards[i] = must(solver.NewBoard(height, width, func(solver.Cell) bool { return rng.IntN(5) == 0 }))
	}
	return boards
}

func textOf(boards []solver.Board) string {
	var text strings.Builder
	for _, board := range boards {
		text.WriteString(board.String())
	}
	return text.String()
}

type writerFunc func(p []byte) error

func (f writerFunc) Write(p []byte) (int, error) { return len(p), f(p) }

func TestAnswersKeepTheirOrderOnAnyNumberOfCores(t *testing.T) {
	boards := slices.Concat(
		randomBoards(3, 1, 4), randomBoards(2, 26, 28), randomBoards(3000, 1, 5), randomBoards(30, 8, 18),
	)
	var want bytes.Buffer
	var table solver.Table
	for i, board := range boards {
		must(0, writeJSON(&output{Buffer: &want}, i+1, board, solving{ctx: t.Context(), table: &table}))
	}
	for _, cores := range []int{1, 2, 16} {
		useCores(t, cores)
		if status, got, errs := runWith(textOf(boards), "-json"); status != 0 || got != want.String() {
			t.Errorf("%d cores: status %d, errors %q, and not the answers of one board at a time", cores, status, errs)
		}
	}
}

// plainValue works out a rectangle's value straight from the definition.
func plainValue(board solver.Board, r solver.Rect, known map[solver.Rect]int) int {
	mex, ok := known[r]
	if !ok {
		reached := map[int]bool{}
		for c := range board.Unmarked(r) {
			sum := 0
			for _, piece := range r.Split(c) {
				sum ^= plainValue(board, piece, known)
			}
			reached[sum] = true
		}
		for reached[mex] {
			mex++
		}
		known[r] = mex
	}
	return mex
}

// Boards of one size follow each other, so each finds the table as the search before it left it.
func TestWinnersAreThoseOfTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var boards []solver.Board
	var want strings.Builder
	for _, size := range [][2]int{{1, 1}, {1, 9}, {9, 1}, {4, 4}, {7, 9}, {26, 4}, {4, 26}} {
		for range 40 {
			density := rng.Float64()
			board := must(solver.NewBoard(size[0], size[1], func(solver.Cell) bool { return rng.Float64() < density }))
			boards = append(boards, board)
			fmt.Fprintln(&want, winner(plainValue(board, board.Bounds(), map[solver.Rect]int{}) != 0))
		}
	}
	if n := strings.Count(want.String(), "Second"); n < 30 {
		t.Fatalf("Second wins only %d of the boards", n)
	}
	for _, cores := range []int{1, 4} {
		useCores(t, cores)
		if status, got, errs := runWith(textOf(boards)); status != 0 || got != want.String() {
			t.Errorf("%d cores: status %d, errors %q, and not the winners by the definition", cores, status, errs)
		}
	}
}

func TestTableIsEveryRectangleInChunksOfWholeLines(t *testing.T) {
	useCores(t, 4)
	boards := slices.Concat(randomBoards(2, 12, 14), randomBoards(20, 1, 6))
	want := bytes.NewBufferString("board,top,left,bottom,right,value\n")
	for i, board := range boards {
		known := map[solver.Rect]int{}
		for top := 1; top <= board.Height(); top++ {
			for left := 1; left <= board.Width(); left++ {
				for bottom := top; bottom <= board.Height(); bottom++ {
					for right := left; right <= board.Width(); right++ {
						r := solver.Rect{Top: top - 1, Left: left - 1, Bottom: bottom, Right: right}
						value := plainValue(board, r, known)
						fmt.Fprintf(want, "%d,%d,%d,%d,%d,%d\n", i+1, top, left, bottom, right, value)
					}
				}
			}
		}
	}
	var got []byte
	must(0, printAnswers(writerFunc(func(p []byte) error {
		got = append(got, p...)
		if len(p) > 64<<10 || p[len(p)-1] != '\n' {
			t.Errorf("a write of %d bytes ends in %q", len(p), p[len(p)-1])
		}
		return nil
	}), boards, writeTable, new(meter)))
	if !bytes.Equal(got, want.Bytes()) {
		t.Errorf("the table of %d bytes differs from the plain one of %d", len(got), want.Len())
	}
}

// If the answers were held back, the large boards would wait for ever.
func TestAnswersDoNotWaitForLaterBoards(t *testing.T) {
	for _, cores := range []int{1, 4} {
		useCores(t, cores)
		printed, lines := make(chan struct{}), 0
		afterTinyOnes := func(out *output, number int, board solver.Board, s solving) error {
			if number > 5 {
				<-printed
			}
			return writeWinner(out, number, board, s)
		}
		must(0, printAnswers(writerFunc(func(p []byte) error {
			lines += bytes.Count(p, []byte("\n"))
			if lines == 5 {
				close(printed)
			}
			return nil
		}), slices.Concat(randomBoards(5, 1, 3), randomBoards(3, 20, 20)), afterTinyOnes, new(meter)))
		if lines != 8 {
			t.Errorf("%d cores: %d answers, want 8", cores, lines)
		}
	}
}

func TestTinyBoardsShareWrites(t *testing.T) {
	boards, writes := randomBoards(20_000, 1, 2), 0
	must(0, printAnswers(writerFunc(func([]byte) error { writes++; return nil }), boards, writeWinner, new(meter)))
	if writes > len(boards)/100 {
		t.Errorf("%d answers took %d writes", len(boards), writes)
	}
}

func TestAFailedWriteStopsTheWork(t *testing.T) {
	const cores = 3
	useCores(t, cores)
	full := errors.New("the disk is full")
	stdout, boards := writerFunc(func([]byte) error { return full }), randomBoards(100, 20, 20)
	var begun atomic.Int32
	err := printAnswers(stdout, boards, func(out *output, number int, board solver.Board, s solving) error {
		begun.Add(1)
		return writeTable(out, number, board, s)
	}, new(meter))
	if err != full || begun.Load() > cores*jobsPerWorker {
		t.Errorf("got %v after %d boards", err, begun.Load())
	}
	var errs strings.Builder
	status := run(nil, strings.NewReader("1 1\n.\n"), stdout, &errs)
	if status != 1 || errs.String() != "wallgame: the disk is full\n" {
		t.Errorf("status %d, errors %q", status, &errs)
	}
}

func TestWorkersFitInMemory(t *testing.T) {
	for _, tt := range []struct{ side, cores, want int }{{64, 2, 2}, {64, 256, 5}, {20, 16, 16}, {1, 256, 20}} {
		boards := append(randomBoards(9, 1, 1), randomBoards(1, tt.side, tt.side)...)
		if got := countWorkers(boards, tt.cores); got != tt.want {
			t.Errorf("%+v: %d workers", tt, got)
		}
	}
}
