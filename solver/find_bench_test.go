//go:build unix

package solver

import (
	"fmt"
	"math/rand/v2"
	"syscall"
	"testing"
)

// cpuTime returns how many nanoseconds of CPU time some work takes. Unlike
// the clock, that does not count waiting for a core on a busy machine.
func cpuTime(work func()) float64 {
	var before, after syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &before))
	work()
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &after))
	return float64(after.Utime.Nano() + after.Stime.Nano() - before.Utime.Nano() - before.Stime.Nano())
}

// BenchmarkFind compares a search with a full solve, on one core. It times the search up to the first
// winning move, and also to its end, which is what a board costs if Second wins it.
func BenchmarkFind(b *testing.B) {
	var table Table
	other := must(NewBoard(1, 1, nil))
	fromScratch := func(work func()) float64 {
		must(0, table.Update(b.Context(), other, nil)) // so that no value can be reused
		return cpuTime(work)
	}
	// The time to the first move varies widely between boards, so it is taken on five times as many as the others.
	const every = 5
	for _, tt := range []struct{ side, boards int }{{20, 1000}, {32, 200}, {64, 40}} {
		for _, percent := range []int{5, 20, 50} {
			b.Run(fmt.Sprintf("%dx%[1]d/%d%%", tt.side, percent), func(b *testing.B) {
				useCores(b, 1)
				rng := rand.New(rand.NewPCG(20, 20))
				var first, all, solve float64
				for i := range tt.boards {
					board := randomBoard(rng, tt.side, tt.side, float64(percent)/100)
					search := table.FindWinningMoves(b.Context(), board, nil)
					first += fromScratch(func() { search(func(Cell, error) bool { return false }) })
					if i%every == 0 {
						all += fromScratch(func() { sortedMoves(search) })
						solve += fromScratch(func() { must(0, table.Update(b.Context(), board, nil)) })
					}
				}
				b.ReportMetric(first/float64(tt.boards), "ns/op")
				b.ReportMetric(every*solve/first, "solve/first")
				b.ReportMetric(all/solve, "all/solve")
			})
		}
	}
}
