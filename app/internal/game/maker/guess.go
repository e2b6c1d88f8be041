package maker

import (
	"slices"

	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// lazyRules are ways to choose a move without thinking about what it leaves. Each gives every
// cell a score, and a lazy player picks the cell with the lowest score, or with the highest.
var lazyRules = []func(sketch, solver.Cell) int{fromCentre, covered, largestPiece}

func fromCentre(s sketch, c solver.Cell) int {
	down, across := 2*c.Row+1-s.height, 2*c.Col+1-s.width
	return down*down + across*across
}

func covered(s sketch, move solver.Cell) int { return (s.empty & wallOf(move)).count() }

func largestPiece(s sketch, move solver.Cell) int {
	pieces := s.pieces(move)
	return max(pieces[0].count(), pieces[1].count(), pieces[2].count(), pieces[3].count())
}

// canBeGuessed reports whether the move has the lowest or the highest score by some lazy rule, even in a tie.
func canBeGuessed(s sketch, move solver.Cell) bool {
	return slices.ContainsFunc(lazyRules, func(score func(sketch, solver.Cell) int) bool {
		own, lower, higher := score(s, move), false, false
		for c := range s.empty.all {
			other := score(s, c)
			lower, higher = lower || other < own, higher || other > own
			if lower && higher {
				return false
			}
		}
		return true
	})
}

// hasChoice reports whether at least three moves leave a position that is simple enough to work out at this difficulty.
// With fewer, the player could pick the winning move just because it looks simple.
func hasChoice(s sketch, difficulty Difficulty) bool {
	const least = 3
	var likely cellSet
	for c := range s.empty.all {
		if !leavesLargeUnpaired(s, c, difficulty.KnownCells()) {
			likely |= only(c)
		}
	}
	if likely.count() < least {
		return false
	}
	b, readable := s.board(), 0
	for c := range likely.all {
		if leaves(b, c).CellsToKnow() <= difficulty.KnownCells() {
			readable++
		}
	}
	return readable >= least
}

// leavesLargeUnpaired reports whether a move leaves a piece that has more than knownCells empty cells, is not
// straight, and has no piece of the same size that could match it. This rules out most moves, and
// counting cells is far quicker than working out the pieces' shapes.
func leavesLargeUnpaired(s sketch, move solver.Cell, knownCells int) bool {
	var unpaired uint64 // bit n is set if an odd number of such pieces have n empty cells
	for _, piece := range s.pieces(move) {
		if piece.count() > knownCells && !piece.isStraight() {
			unpaired ^= 1 << piece.count()
		}
	}
	return unpaired != 0
}

// leaves returns the pieces that a first move leaves.
func leaves(b solver.Board, move solver.Cell) shape.Reading {
	pieces := b.Bounds().Split(move)
	return shape.Read(b, pieces[:])
}
