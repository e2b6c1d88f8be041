package solver

// blankValues holds the values of rectangles that have no marked cell. Such a value depends only on the rectangle's
// size, so it is computed once for each size, and not for each place on the board.
type blankValues struct {
	value         [MaxSide + 1][MaxSide + 1]uint16 // by height, then width
	height, width int                              // the values are known for every size up to this one
}

// extend computes the values of all sizes up to height×width, unless they are already known.
func (b *blankValues) extend(height, width int) {
	if height <= b.height && width <= b.width {
		return
	}
	b.height, b.width = max(b.height, height), max(b.width, width)
	var seenAt [valueLimit]uint16
	for h := 1; h <= b.height; h++ {
		for w := 1; w <= b.width; w++ {
			stamp := uint16(h*MaxSide + w)
			// Moves that mirror each other leave the same value, so only the upper left quarter is tried.
			for row := range (h + 1) / 2 {
				above, below := &b.value[row], &b.value[h-1-row]
				for col := range (w + 1) / 2 {
					seenAt[above[col]^above[w-1-col]^below[col]^below[w-1-col]] = stamp
				}
			}
			var mex uint16
			for seenAt[mex] == stamp {
				mex++
			}
			b.value[h][w] = mex
		}
	}
}
