// Package squeeze writes gzip files about 4% smaller than compress/gzip's best.
//
// That package takes matches greedily. This one finds the cheapest sequence of
// literals and matches under a block's Huffman codes, derives new codes from it,
// and repeats. It uses only integers, so every machine gives the same bytes.
// The format is that of RFC 1951 and RFC 1952.
package squeeze

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"runtime"
	"slices"
	"sync"
)

const (
	blockSize = 1 << 16
	rounds    = 2

	windowSize         = 1 << 15
	minMatch, maxMatch = 3, 258

	endOfBlock      = 256
	literalSymbols  = 286 // bytes, the end of a block, and lengths
	distanceSymbols = 30
	maxCodeLength   = 15
)

// Gzip returns the data as a gzip file.
func Gzip(data []byte) []byte {
	blocks := make([][]step, max(1, (len(data)+blockSize-1)/blockSize))
	var parsing sync.WaitGroup
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		parsing.Go(func() {
			for i := worker; i < len(blocks); i += workers {
				start := i * blockSize
				history := min(start, windowSize)
				blocks[i] = parse(data[start-history:min(start+blockSize, len(data))], history)
			}
		})
	}
	parsing.Wait()

	w := bitWriter{bytes: []byte("\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\xff")} // deflated, with no name or time
	for i, steps := range blocks {
		w.writeBlock(steps, i == len(blocks)-1)
	}
	file := binary.LittleEndian.AppendUint32(w.bytes, crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(file, uint32(len(data)))
}

// A step repeats length bytes from distance bytes back or, if its length is 1, gives the literal.
type step struct {
	length, distance uint16
	literal          byte
}

// A symbol is written as its Huffman code, and then the extra bits.
type symbol struct{ index, extra, extraBits int }

// ranged returns the symbol for n, where each doubling of n is split among 1<<precision symbols.
func ranged(n, precision int) symbol {
	extraBits := max(0, bits.Len(uint(n))-1-precision)
	return symbol{extraBits<<precision + n>>extraBits, n & (1<<extraBits - 1), extraBits}
}

func lengthSymbol(length int) symbol {
	if length == maxMatch {
		return symbol{index: literalSymbols - 1}
	}
	s := ranged(length-minMatch, 2)
	s.index += endOfBlock + 1
	return s
}

func distanceSymbol(distance int) symbol { return ranged(distance-1, 1) }

// parse returns cheap steps that give data[start:]. What lies before it can be repeated.
func parse(data []byte, start int) (steps []step) {
	matches := findMatches(data)[start:]
	literals, distances := code(slices.Repeat([]int{7}, literalSymbols)), code(slices.Repeat([]int{5}, distanceSymbols))
	for range rounds {
		steps = cheapestSteps(data[start:], matches, literals, distances)
		literals, distances = codesFor(steps)
	}
	return steps
}

// cheapestSteps works back from the end, finding the fewest bits for the rest from each place.
func cheapestSteps(data []byte, matches [][]step, literals, distances code) (steps []step) {
	var lengthCost [maxMatch + 1]int
	for length := minMatch; length <= maxMatch; length++ {
		lengthCost[length] = literals.cost(lengthSymbol(length))
	}
	rest, best := make([]int, len(data)+1), make([]step, len(data))
	for i, literal := range slices.Backward(data) {
		least, choice := literals.cost(symbol{index: int(literal)})+rest[i+1], step{length: 1, literal: literal}
		length := minMatch
		for _, match := range matches[i] {
			if match.length == maxMatch {
				length = maxMatch // in a long run, trying every shorter one is slow and gains nothing
			}
			distanceCost := distances.cost(distanceSymbol(int(match.distance)))
			for ; length <= int(match.length); length++ {
				if cost := distanceCost + lengthCost[length] + rest[i+length]; cost < least {
					least, choice = cost, step{length: uint16(length), distance: match.distance}
				}
			}
		}
		rest[i], best[i] = least, choice
	}
	for i := 0; i < len(data); i += int(best[i].length) {
		steps = append(steps, best[i])
	}
	return steps
}
