// Speed times the solver on boards of one size, given as link fragments, and
// prints the result as JSON. The benchmarks run it natively and as wasm.
package main

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"time"

	"wallgame/app/internal/link"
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

// spread returns every row or column of a small board, and evenly spaced ones of a large one.
func spread(side int) (lines []int) {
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
	ctx := context.Background()
	var solves, updates, stores []float64
	var memory float64
	for _, fragment := range os.Args[1:] {
		b := must(link.Decode(fragment)).Board
		before := heapMB()
		table := must(solver.Solve(ctx, b, nil))
		memory = heapMB() - before
		// Solves and updates alternate, so that a busy machine slows both alike.
		for _, row := range spread(b.Height()) {
			solves = append(solves, milliseconds(func() { must(solver.Solve(ctx, b, nil)) }))
			cols, edited := spread(b.Width()), b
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

var seen = new([1 << 16]byte)

// storeNanoseconds times the least that the method needs for a move: one store
// at an index taken from a word, with nothing else to do.
func storeNanoseconds() float64 {
	const rounds = 500
	var values [2 * 2048]byte
	for i := 0; i < len(values); i += 2 {
		values[i] = byte(rand.IntN(128))
	}
	seen := seen
	mark := func(four []byte, stamp byte) {
		w := binary.LittleEndian.Uint64(four)
		seen[w&0xffff], seen[w>>16&0xffff], seen[w>>32&0xffff], seen[w>>48] = stamp, stamp, stamp, stamp
	}
	return 1e6 * milliseconds(func() {
		for round := range rounds {
			for i := 0; i < len(values); i += 32 {
				chunk := (*[32]byte)(values[i:])
				mark(chunk[0:], byte(round))
				mark(chunk[8:], byte(round))
				mark(chunk[16:], byte(round))
				mark(chunk[24:], byte(round))
			}
		}
	}) / (rounds * float64(len(values)/2))
}
