package squeeze

import (
	"encoding/binary"
	"math/bits"
)

// findMatches returns, for each place in data, ever longer and ever further matches.
//
// Places that start alike share a binary search tree, ordered by the bytes that
// follow, with later places above earlier ones. A new place becomes the root by
// splitting the tree along its search path, which passes its best matches.
func findMatches(data []byte) [][]step {
	const hashBits, maxDepth = 16, 48
	type node struct{ less, more int32 } // places plus one, so that 0 is none
	roots, nodes := make([]int32, 1<<hashBits), make([]node, len(data))
	matches := make([][]step, len(data))
	found := make([]step, 0, 4*len(data))
	for i := 0; i+minMatch <= len(data); i++ {
		ahead, first := data[i:min(i+maxMatch, len(data))], len(found)
		root := &roots[(uint32(ahead[0])<<16|uint32(ahead[1])<<8|uint32(ahead[2]))*0x9e3779b1>>(32-hashBits)]
		other := int(*root) - 1
		*root = int32(i + 1)

		less, more := &nodes[i].less, &nodes[i].more // where the two halves go on
		var remains node
		for depth, longest := 0, minMatch-1; other >= max(0, i-windowSize) && depth < maxDepth; depth++ {
			length := commonLength(ahead, data[other:])
			if length > longest {
				longest = length
				found = append(found, step{length: uint16(length), distance: uint16(i - other)})
			}
			if length == len(ahead) { // the new place stands in for the old one
				remains = nodes[other]
				break
			}
			if data[other+length] < ahead[length] {
				*less, less = int32(other+1), &nodes[other].more
				other = int(*less) - 1
			} else {
				*more, more = int32(other+1), &nodes[other].less
				other = int(*more) - 1
			}
		}
		*less, *more = remains.less, remains.more
		matches[i] = found[first:]
	}
	return matches
}

// commonLength returns how many bytes a and the longer b start with alike.
func commonLength(a, b []byte) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differing := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differing != 0 {
			return n + bits.TrailingZeros64(differing)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
