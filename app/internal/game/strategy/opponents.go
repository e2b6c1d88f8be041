package strategy

import (
	"math/rand/v2"
	"slices"

	"wallgame/solver"
)

// Perfect picks one of the winning moves in p at random. If there is none, it picks a move that leaves the fewest
// winning replies. The position must have a legal move.
func (a *Analyzer) Perfect(p solver.Position, rng *rand.Rand) solver.Cell {
	if winning := a.Winning(p); len(winning) > 0 {
		return winning[rng.IntN(len(winning))]
	}
	return a.toughest(p, rng)
}

// Casual picks a legal move in p at random. There must be at least one.
func Casual(p solver.Position, rng *rand.Rand) solver.Cell {
	moves := p.Moves()
	return moves[rng.IntN(len(moves))]
}

// Stubborn chooses the computer's move in a puzzle, and chooses the same one on every device. The position must have a
// legal move. The computer wins if it can. Otherwise it picks the move that leaves the player the most turns on which
// to go wrong, and breaks a tie by the largest share of losing replies. If p is too large for that search, it picks a
// move that leaves the fewest winning replies.
func (a *Analyzer) Stubborn(p solver.Position) solver.Cell {
	if winning := a.Winning(p); len(winning) > 0 {
		return winning[0]
	}
	var s Search
	best, bestRank := solver.Cell{}, []int{-1}
	for _, c := range p.Moves() {
		next := After(p, c)
		depth, ok := s.Depth(p.Board(), next.Regions()...)
		if !ok {
			return a.toughest(p, rand.New(rand.NewPCG(0, 0)))
		}
		moves := len(next.Moves())
		losingPerThousand := 1000 * (moves - len(a.Winning(next))) / moves
		if rank := []int{depth, losingPerThousand}; slices.Compare(rank, bestRank) > 0 {
			best, bestRank = c, rank
		}
	}
	return best
}

// toughest returns a move that leaves the fewest winning replies. The value of p must be 0, so a reply wins exactly
// when it XORs the same number into the value as the move did, which brings the value back to 0.
func (a *Analyzer) toughest(p solver.Position, rng *rand.Rand) solver.Cell {
	type move struct {
		cell   solver.Cell
		piece  solver.Rect
		change int
	}
	type pieceChange struct {
		piece  solver.Rect
		change int
	}
	var moves []move
	anywhere, within := map[int]int{}, map[pieceChange]int{}
	for _, piece := range p.Regions() {
		for c := range p.Board().Unmarked(piece) {
			change := a.RectValue(piece) ^ a.leaves(piece, c)
			moves = append(moves, move{c, piece, change})
			anywhere[change]++
			within[pieceChange{piece, change}]++
		}
	}
	rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })

	best, fewest := moves[0].cell, len(moves)
	for _, m := range moves {
		replies := anywhere[m.change] - within[pieceChange{m.piece, m.change}]
		for _, piece := range m.piece.Split(m.cell) {
			replies += a.countMovesTo(p.Board(), piece, a.RectValue(piece)^m.change, fewest-replies)
		}
		if replies < fewest {
			best, fewest = m.cell, replies
		}
		if fewest == 1 { // there is always at least one winning reply, so no move can do better
			break
		}
	}
	return best
}

// countMovesTo counts the moves in r whose four pieces together have the given value. It stops counting at limit.
func (a *Analyzer) countMovesTo(b solver.Board, r solver.Rect, value, limit int) int {
	count := 0
	for c := range b.Unmarked(r) {
		if count >= limit {
			break
		}
		if a.leaves(r, c) == value {
			count++
		}
	}
	return count
}
