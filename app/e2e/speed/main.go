// Speed times the solver on boards of one size, read as text from standard
// input, and prints the result as JSON. The benchmarks run it natively and as wasm.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"time"

	"wallgame/solver"
)

func must[T any](v T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return v
}

func milliseconds(f func()) float64 {
	start := time.Now()
	f()
	return float64(time.Since(start)) / float64(time.Millisecond)
}

func mean(values []float64) (sum float64) {
	for _, v := range values {
		sum += v
	}
	return sum / float64(len(values))
}

func heapMB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// sampleLines returns every row or column of a small board, and evenly spaced ones of a large one.
func sampleLines(side int) (lines []int) {
	count := side
	if side > 20 {
		count = 8
	}
	for i := range count {
		lines = append(lines, (2*i+1)*side/(2*count))
	}
	return lines
}

func main() {
	runtime.GOMAXPROCS(1) // as in the browser
	ctx := context.Background()
	var solves, updates, stores []float64
	var memory float64
	for _, b := range must(solver.Parse(must(io.ReadAll(os.Stdin)))) {
		before := heapMB()
		table := must(solver.Solve(ctx, b, nil))
		memory = heapMB() - before
		// Solves and updates alternate, so that a busy machine slows both alike.
		for _, row := range sampleLines(b.Height()) {
			solves = append(solves, milliseconds(func() { must(solver.Solve(ctx, b, nil)) }))
			cols, edited := sampleLines(b.Width()), b
			updates = append(updates, milliseconds(func() {
				for _, col := range slices.Concat(cols, cols) { // the second pass restores the row
					c := solver.Cell{Row: row, Col: col}
					edited = edited.WithMark(c, !edited.Marked(c))
					must(0, table.Update(ctx, edited, nil))
				}
			})/float64(2*len(cols)))
			stores = append(stores, storeNanoseconds())
		}
	}
	fmt.Println(string(must(json.Marshal(map[string]float64{
		"Solve": mean(solves), "Update": mean(updates), "Store": mean(stores), "Memory": memory,
	}))))
}

// A storeLoop does the least that the solver's method needs for a move: one
// store at an index taken from a word.
type storeLoop struct {
	seen  [1 << 16]byte
	words [512]uint64
}

func (s *storeLoop) store(w uint64, stamp byte) {
	s.seen[w&0xffff], s.seen[w>>16&0xffff], s.seen[w>>32&0xffff], s.seen[w>>48] = stamp, stamp, stamp, stamp
}

//go:noinline
func (s *storeLoop) run(stamp byte) {
	_ = s.seen[0]
	for i := 0; i < len(s.words); i += 4 {
		words := (*[4]uint64)(s.words[i:])
		s.store(words[0], stamp)
		s.store(words[1], stamp)
		s.store(words[2], stamp)
		s.store(words[3], stamp)
	}
}

func storeNanoseconds() float64 {
	const rounds = 2000
	s := new(storeLoop)
	for i := range s.words {
		s.words[i] = rand.Uint64() & 0x007f_007f_007f_007f
	}
	return 1e6 * milliseconds(func() {
		for round := range rounds {
			s.run(byte(round))
		}
	}) / (rounds * 4 * float64(len(s.words)))
}
