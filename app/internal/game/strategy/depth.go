package strategy

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// Depth measures how long a won game stays interesting. A decision is a turn on which the winning
// player could pick a losing move. The depth of a position is the number of decisions that the
// opponent can force, whichever winning moves the player picks.

// A search gives up when it passes one of these limits. They count work and not time, so every device gives up on the
// same positions.
const (
	maxPieceCells = 20
	maxWork       = 60000
)

// A Search finds the depths of positions. It remembers its results by the shapes of the pieces, so it can reuse them on
// any board. The zero Search is ready to use.
type Search struct {
	ids    map[shape.Shape]pieceID
	pieces []piece
	depths map[string]int // the depths found so far, keyed by the sorted ids of a position's pieces
	work   int            // the effort spent so far; once it passes maxWork, the results mean nothing
}

type pieceID = int

type piece struct {
	value int
	moves [][]pieceID // for each move, the pieces that it leaves
}

// Depth returns the depth of the position made of some pieces of b. If its value is 0 the opponent moves next, and
// otherwise the player does. It reports false if the pieces are too large, after which s cannot be used again.
func (s *Search) Depth(b solver.Board, pieces ...solver.Rect) (int, bool) {
	depth := s.depth(s.position(b, pieces))
	return depth, s.work <= maxWork
}

// DepthOfBoards is like Depth, for pieces that are each given as a board of their own. They must be
// small enough to search.
func (s *Search) DepthOfBoards(pieces []solver.Board) int {
	s.work = 0
	var ids []pieceID
	for _, b := range pieces {
		ids = append(ids, s.id(shape.Of(b, b.Bounds())))
	}
	slices.Sort(ids)
	return s.depth(ids)
}

func (s *Search) position(b solver.Board, rects []solver.Rect) (ids []pieceID) {
	for _, r := range rects {
		if own := shape.Of(b, r); own.Cells() > 0 {
			ids = append(ids, s.id(own))
		}
	}
	slices.Sort(ids)
	return ids
}

func (s *Search) id(own shape.Shape) pieceID {
	if own.IsStraight() { // every straight piece takes exactly one move, so they share an id
		own = shape.Shape{}
	}
	if id, known := s.ids[own]; known {
		return id
	}
	if s.ids == nil {
		s.ids, s.depths = map[shape.Shape]pieceID{}, map[string]int{}
	}
	p, b := piece{value: 1, moves: [][]pieceID{nil}}, own.Board()
	s.work += 10 * own.Cells()
	if own.Cells() > maxPieceCells {
		s.work += maxWork
	}
	if own.Cells() > 0 && s.work <= maxWork {
		var reached uint64
		p.moves = nil
		for c := range b.Unmarked(b.Bounds()) {
			corners := b.Bounds().Split(c)
			left := s.position(b, corners[:])
			reached |= 1 << s.value(left)
			if !slices.ContainsFunc(p.moves, func(other []pieceID) bool { return slices.Equal(other, left) }) {
				p.moves = append(p.moves, left)
			}
		}
		p.value = bits.TrailingZeros64(^reached)
	}
	s.ids[own], s.pieces = len(s.pieces), append(s.pieces, p)
	return s.ids[own]
}

func (s *Search) value(position []pieceID) (value int) {
	for _, id := range position {
		value ^= s.pieces[id].value
	}
	return value
}

func (s *Search) depth(position []pieceID) int {
	// This slice and the two below have a fixed capacity, so that they can usually stay on the stack.
	key := make([]byte, 0, 32)
	for _, id := range position {
		key = binary.AppendUvarint(key, uint64(id))
	}
	if depth, known := s.depths[string(key)]; known || len(position) == 0 || s.work > maxWork {
		return depth
	}
	value := s.value(position)
	depths := make([]int, 0, 32) // the depth after each move, leaving out the player's losing moves
	next := make([]pieceID, 0, 16)
	decision := 0
	for i, id := range position {
		for _, left := range s.pieces[id].moves {
			s.work++
			if value != 0 && value^s.pieces[id].value != s.value(left) {
				decision = 1
				continue
			}
			next = append(append(append(next[:0], position[:i]...), position[i+1:]...), left...)
			slices.Sort(next)
			depths = append(depths, s.depth(next))
		}
	}
	depth := slices.Max(depths)
	if value != 0 {
		depth = decision + slices.Min(depths)
	}
	s.depths[string(key)] = depth
	return depth
}
