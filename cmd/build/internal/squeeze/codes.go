package squeeze

import (
	"math/bits"
	"slices"
)

// A code holds each symbol's length in bits, or 0 if it is unused.
type code []int

// cost gives an unused symbol a high price, at which a later round may still take it up.
func (c code) cost(s symbol) int {
	if c[s.index] == 0 {
		return maxCodeLength - 2 + s.extraBits
	}
	return c[s.index] + s.extraBits
}

func codesFor(steps []step) (literals, distances code) {
	literalCounts, distanceCounts := make([]int, literalSymbols), make([]int, distanceSymbols)
	literalCounts[endOfBlock] = 1
	for _, s := range steps {
		if s.length == 1 {
			literalCounts[s.literal]++
			continue
		}
		literalCounts[lengthSymbol(int(s.length)).index]++
		distanceCounts[distanceSymbol(int(s.distance)).index]++
	}
	return huffman(literalCounts, maxCodeLength), huffman(distanceCounts, maxCodeLength)
}

// huffman returns a code for the counts, evening them out until no length passes the limit.
func huffman(counts []int, limit int) code {
	type tree struct {
		weight  int
		symbols []int
	}
	for floor := 1; ; floor *= 2 {
		var trees []tree
		for index, count := range counts {
			if count > 0 || index < 2 { // some readers refuse a code of fewer than two symbols
				trees = append(trees, tree{max(count, floor), []int{index}})
			}
		}
		lengths := make(code, len(counts))
		for len(trees) > 1 {
			slices.SortStableFunc(trees, func(a, b tree) int { return a.weight - b.weight })
			joined := tree{trees[0].weight + trees[1].weight, slices.Concat(trees[0].symbols, trees[1].symbols)}
			for _, index := range joined.symbols {
				lengths[index]++
			}
			trees = append(trees[2:], joined)
		}
		if slices.Max(lengths) <= limit {
			return lengths
		}
	}
}

// A bitWriter fills each byte from its low bit.
type bitWriter struct {
	bytes []byte
	free  int // bits left in the last byte
}

func (w *bitWriter) write(value, count int) {
	for i := range count {
		if w.free == 0 {
			w.bytes, w.free = append(w.bytes, 0), 8
		}
		w.bytes[len(w.bytes)-1] |= byte(value >> i & 1 << (8 - w.free))
		w.free--
	}
}

// encoder returns a function that writes symbols in the canonical code of those lengths.
func (w *bitWriter) encoder(c code) func(symbol) {
	words, next := make([]int, len(c)), uint16(0)
	for length := 1; length <= maxCodeLength; length++ {
		for index := range c {
			if c[index] == length {
				words[index] = int(bits.Reverse16(next) >> (16 - length))
				next++
			}
		}
		next *= 2
	}
	return func(s symbol) {
		w.write(words[s.index], c[s.index])
		w.write(s.extra, s.extraBits)
	}
}

func (w *bitWriter) writeBlock(steps []step, last bool) {
	header := 0b100 // the block brings its own codes
	if last {
		header |= 1
	}
	w.write(header, 3)
	literals, distances := codesFor(steps)
	w.writeCodes(literals, distances)
	writeLiteral, writeDistance := w.encoder(literals), w.encoder(distances)
	for _, s := range steps {
		if s.length == 1 {
			writeLiteral(symbol{index: int(s.literal)})
			continue
		}
		writeLiteral(lengthSymbol(int(s.length)))
		writeDistance(distanceSymbol(int(s.distance)))
	}
	writeLiteral(symbol{index: endOfBlock})
}

// writeCodes writes the lengths of both codes in a third. The format's symbols
// for runs of a length would save a few bytes a block, and go unused.
func (w *bitWriter) writeCodes(literals, distances code) {
	order := []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	lengths, counts := slices.Concat(literals, distances), make([]int, len(order))
	for _, length := range lengths {
		counts[length]++
	}
	third := huffman(counts, 7)
	w.write(len(literals)-257, 5)
	w.write(len(distances)-1, 5)
	w.write(len(order)-4, 4)
	for _, index := range order {
		w.write(third[index], 3)
	}
	writeLength := w.encoder(third)
	for _, length := range lengths {
		writeLength(symbol{index: length})
	}
}
