//go:build !wasm

package solver

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

// useCores sets GOMAXPROCS for the rest of the test, whatever the machine has.
func useCores(t testing.TB, n int) {
	before := runtime.GOMAXPROCS(n)
	t.Cleanup(func() { runtime.GOMAXPROCS(before) })
}

func solvedOnOneCore(b Board) *Table {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	return solved(b)
}

func checkCoresAreFree(t *testing.T) {
	t.Helper()
	if n := busyCores.Load(); n != 0 {
		t.Fatalf("%d cores are busy after the update", n)
	}
}

func TestWorkerGroupAgreesWithOneCoreAndTheDefinition(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for i, size := range [][2]int{{26, 26}, {64, 10}, {10, 64}} {
		for j, density := range []float64{0, 0.02, 0.25, 1} {
			useCores(t, []int{2, 3, 8, 64}[(i+j)%4])
			b := randomBoard(rng, size[0], size[1], density)
			table := solved(b)
			checkCoresAreFree(t)
			if !slices.Equal(table.values, solvedOnOneCore(b).values) {
				t.Fatalf("%vthe tables from one core and from %d differ", b, runtime.GOMAXPROCS(0))
			}
			if density == 0.25 {
				rectangles(b, func(r Rect) {
					if rng.IntN(20) == 0 {
						checkMex(t, table, b, r)
					}
				})
			}
		}
	}
}

// Update gives no worker group a board that the painter can manage, so this calls one itself.
func TestWorkerGroupAgreesWithPainter(t *testing.T) {
	useCores(t, 4)
	rng := rand.New(rand.NewPCG(8, 8))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for range 100 {
		b, table := randomBoard(rng, 1+rng.IntN(5), 1+rng.IntN(6), 0.6*rng.Float64()), new(Table)
		if err := table.Update(cancelled, b, nil); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v, want the table laid out and no strip solved", err)
		}
		r := table.newRun(t.Context(), nil)
		table.solved = r.solveParallel(everything) == nil
		p, grid := newPainter(b)
		agreeWithPainter(t, table, Start(b), p, grid)
	}
}

func TestWorkerGroupKeepsWhatHoldsAfterCancelling(t *testing.T) {
	useCores(t, 4)
	rng := rand.New(rand.NewPCG(9, 9))
	var table Table
	b := randomBoard(rng, 30, 30, 0.2)
	for range 6 {
		for range 3 {
			// Edits across the board leave enough stale strips for a worker group.
			for _, col := range []int{rng.IntN(10), 10 + rng.IntN(10), 20 + rng.IntN(10)} {
				c := Cell{rng.IntN(b.Height()), col}
				b = b.WithMark(c, !b.Marked(c))
			}
			updateUntil(t, &table, b, rng.Float64())
			checkCoresAreFree(t)
		}
		if !updateUntil(t, &table, b, 2) || !slices.Equal(table.values, solvedOnOneCore(b).values) {
			t.Fatalf("the updated table of %vdiffers from a fresh one", b)
		}
	}
	must(0, table.Update(t.Context(), b, func(float64) { t.Error("progress was called with no work to do") }))
}

func TestWorkerGroupsSearchAsOneCoreDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(19, 19))
	var table Table
	for i, size := range [][2]int{{27, 27}, {64, 11}, {11, 64}, {30, 26}} {
		useCores(t, []int{2, 3, 8, 64}[i])
		for _, density := range []float64{0, 0.25, 1} {
			b := randomBoard(rng, size[0], size[1], density)
			searchUntil(t, &table, b, rng.Float64()/4)
			checkCoresAreFree(t)
			b = toggleRandom(rng, b)
			checkFound(t, b, sortedMoves(table.FindWinningMoves(t.Context(), b, nil)))
			must(0, table.Update(t.Context(), b, nil))
			if !slices.Equal(table.values, solvedOnOneCore(b).values) {
				t.Fatalf("after a search, the table of %vdiffers from a fresh one", b)
			}
		}
	}
}

// Helpers go on while progress runs, and may well finish.
func TestCancellingInProgressFailsTheUpdate(t *testing.T) {
	useCores(t, 2)
	b := randomBoard(rand.New(rand.NewPCG(10, 10)), 26, 26, 0.2)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var table Table
	last := 0.0
	err := table.Update(ctx, b, func(done float64) {
		last = done
		cancel()
		for busyCores.Load() > 1 {
			runtime.Gosched()
		}
	})
	if errors.Is(err, context.Canceled) != (last < 1) {
		t.Fatalf("cancelled at %v, and got %v", last, err)
	}
	must(0, table.Update(t.Context(), b, nil))
	if !slices.Equal(table.values, solvedOnOneCore(b).values) {
		t.Fatal("the resumed table differs from a fresh one")
	}
}

// goroutine returns the start of a stack trace, such as "goroutine 7 ".
func goroutine() string {
	trace := make([]byte, 64)
	name, _, _ := bytes.Cut(trace[:runtime.Stack(trace, false)], []byte("["))
	return string(name)
}

func TestProgressStaysOnTheCallersGoroutine(t *testing.T) {
	useCores(t, 4)
	caller := goroutine()
	must(Solve(t.Context(), randomBoard(rand.New(rand.NewPCG(11, 11)), 30, 30, 0.2), func(float64) {
		if got := goroutine(); got != caller {
			t.Errorf("progress was called on %s, not %s", got, caller)
		}
	}))
}

func TestPanicInProgressStopsTheHelpers(t *testing.T) {
	useCores(t, 4)
	b := randomBoard(rand.New(rand.NewPCG(12, 12)), 30, 30, 0.2)
	var table Table
	defer func() {
		if got := recover(); got != "stop" {
			t.Fatalf("recovered %v", got)
		}
		checkCoresAreFree(t)
		must(0, table.Update(t.Context(), b, nil))
		if !slices.Equal(table.values, solvedOnOneCore(b).values) {
			t.Fatal("the resumed table differs from a fresh one")
		}
	}()
	must(0, table.Update(t.Context(), b, func(float64) { panic("stop") }))
}

func TestOnlyLargeUpdatesGetAWorkerGroup(t *testing.T) {
	useCores(t, 4)
	rng := rand.New(rand.NewPCG(13, 13))
	for side, want := range map[int]bool{20: false, 32: true} {
		got := false
		must(Solve(t.Context(), randomBoard(rng, side, side, 0.2), func(float64) { got = got || busyCores.Load() > 0 }))
		if got != want {
			t.Errorf("%d×%d has a worker group: %v, want %v", side, side, got, want)
		}
	}
}

func TestWorkerGroupTakesOnlyFreeCores(t *testing.T) {
	useCores(t, 4)
	c := newWorkerGroup(solved(must(NewBoard(1, MaxSide, nil))), everything) // with no work, its helpers just wait
	helpersWanted := c.helpersWanted
	busyCores.Add(3) // the caller, and another worker group of two
	c.startHelpers()
	first := helpersWanted - c.helpersWanted
	busyCores.Add(-2)
	c.startHelpers()
	c.finish()
	if then := helpersWanted - c.helpersWanted; first != 1 || then != 3 {
		t.Errorf("%d helpers beside another worker group and %d after it, want 1 and 3", first, then)
	}
	checkCoresAreFree(t)
}

func TestUpdatesAtOnceShareTheCores(t *testing.T) {
	const cores, updates = 4, 6
	useCores(t, cores)
	b := randomBoard(rand.New(rand.NewPCG(14, 14)), 26, 26, 0.2)
	want := solvedOnOneCore(b)
	var group sync.WaitGroup
	for range updates {
		group.Go(func() {
			table := must(Solve(t.Context(), b, func(float64) {
				if n := busyCores.Load(); n > updates+cores-1 {
					t.Errorf("%d goroutines are solving", n)
				}
			}))
			if !slices.Equal(table.values, want.values) {
				t.Error("a table differs from that of one core")
			}
		})
	}
	group.Wait()
	checkCoresAreFree(t)
}

// BenchmarkCores times Solve on one core and on two, in turns. The best round
// counts, since a busy machine only ever adds time.
func BenchmarkCores(b *testing.B) {
	rng := rand.New(rand.NewPCG(15, 15))
	for _, tt := range []struct{ height, width, rounds int }{
		{8, 8, 200}, {20, 20, 100}, {25, 25, 50}, {10, 64, 50}, {64, 10, 50}, {32, 32, 20}, {64, 64, 5},
	} {
		board := randomBoard(rng, tt.height, tt.width, 0.2)
		b.Run(fmt.Sprintf("%dx%d", tt.height, tt.width), func(b *testing.B) {
			times := map[int][]time.Duration{}
			for round := range 2 * tt.rounds {
				cores := 1 + round%2
				useCores(b, cores)
				start := time.Now()
				solved(board)
				times[cores] = append(times[cores], time.Since(start))
			}
			b.ReportMetric(float64(slices.Min(times[2])), "ns/op")
			b.ReportMetric(float64(slices.Min(times[1]))/float64(slices.Min(times[2])), "one-core/two")
		})
	}
}
