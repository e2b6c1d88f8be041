package doc

import (
	"slices"
	"strconv"

	"wallgame/solver"
)

// encodeSet writes the boards of d's set other than its own, each as its height, its width and its cells.
func encodeSet(d Doc) (text string) {
	for i, b := range d.Set {
		if i != d.Index {
			text += strconv.Itoa(b.Height()) + strconv.Itoa(b.Width()) + encodeBoard(b)
		}
	}
	return text
}

// decodeBoards reads one or more boards.
func decodeBoards(text string) (boards []solver.Board, ok bool) {
	for len(text) > 2 {
		height, width := int(text[0]-'0'), int(text[1]-'0')
		end := min(2+encoding.EncodedLen((height*width+7)/8), len(text))
		b, ok := decodeBoard(height, width, text[2:end])
		if !ok {
			return nil, false
		}
		boards, text = append(boards, b), text[end:]
	}
	return boards, text == "" && len(boards) > 0
}

// completeSet puts d's own board among the others, and reports whether they keep to a set's limits.
func completeSet(d *Doc) bool {
	if d.Index > len(d.Set) {
		return false
	}
	if d.Set == nil && d.Screen != Worksheet {
		return true
	}
	if d.Set != nil {
		d.Set = slices.Insert(d.Set, d.Index, d.Board)
	}
	return (d.Screen == Worksheet || d.Screen == Puzzle) && d.Given == 0 && len(d.Set) <= MaxSetBoards &&
		!slices.ContainsFunc(d.Boards(), func(b solver.Board) bool { return max(b.Height(), b.Width()) > MaxSetSide })
}
