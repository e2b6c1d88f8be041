package strategy

import (
	"encoding/binary"
	"math/bits"
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// Depth measures how long a won game stays interesting. A decision is a turn on which the winning
// player could pick a losing move. The depth of a position is the number of decisions that the
// opponent can force, whichever winning moves the player picks.

// The limits of a search. They count work and not time, so every device gives up on the same positions.
const (
	maxPieceCells = 20
	maxWork       = 60000
)

// A Search finds depths. It works on shapes, so what it has found holds on any board. The zero Search is ready.
type Search struct {
	ids    map[shape.Shape]pieceID
	pieces []piece
	depths map[string]int // by the pieces of a position
	work   int            // past maxWork, the results mean nothing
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
	key := make([]byte, 0, 32) // this and the slices below have room enough to stay on the stack
	for _, id := range position {
		key = binary.AppendUvarint(key, uint64(id))
	}
	if depth, known := s.depths[string(key)]; known || len(position) == 0 || s.work > maxWork {
		return depth
	}
	value := s.value(position)
	depths := make([]int, 0, 32) // after each move that may be made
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

// Stubborn returns the move of a puzzle's opponent in p, which has a legal move. It is the same on every
// device. The opponent wins if it can. Otherwise it forces the most decisions, and then leaves the
// largest share of losing replies. If p is too large to search, it leaves the fewest winning replies.
func (t *Analyzer) Stubborn(p solver.Position) solver.Cell {
	if winning := t.Winning(p); len(winning) > 0 {
		return winning[0]
	}
	var s Search
	best, bestRank := solver.Cell{}, []int{-1}
	for _, c := range p.Moves() {
		next := After(p, c)
		depth, ok := s.Depth(p.Board(), next.Regions()...)
		if !ok {
			return t.toughest(p, rand.New(rand.NewPCG(0, 0)))
		}
		moves := len(next.Moves())
		if rank := []int{depth, 1000 * (moves - len(t.Winning(next))) / moves}; slices.Compare(rank, bestRank) > 0 {
			best, bestRank = c, rank
		}
	}
	return best
}

// Settled reports whether the winner of p is fixed, whatever either player does. That is so when each
// piece always lasts an odd number of moves, or always an even number.
func (t *Analyzer) Settled(p solver.Position) bool {
	known := map[solver.Rect]bool{}
	var unsettled func(solver.Rect) bool
	unsettled = func(r solver.Rect) bool {
		if known[r] { // had it been unsettled, the search would have ended
			return false
		}
		known[r] = true
		for c := range p.Board().Unmarked(r) {
			if t.RectValue(r) > 1 || t.leaves(r, c) != t.RectValue(r)^1 {
				return true
			}
		}
		for c := range p.Board().Unmarked(r) {
			if pieces := r.Split(c); slices.ContainsFunc(pieces[:], unsettled) {
				return true
			}
		}
		return false
	}
	return !slices.ContainsFunc(p.Regions(), unsettled)
}
