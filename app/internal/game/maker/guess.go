package maker

import (
	"slices"

	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// lazyRules score a first move without reading it. A lazy player picks the cell with the lowest score, or the highest.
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

// canBeGuessed reports whether some lazy rule may pick the move.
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

// hasChoice reports whether at least three moves can be read at the level, so
// that a move is not right just because it looks simple.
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
		if leaves(b, c).Load() <= difficulty.KnownCells() {
			readable++
		}
	}
	return readable >= least
}

// leavesLargeUnpaired reports whether a move leaves a piece of more than knownCells empty cells that is not
// straight, and has no other of its size to match it. Most moves do, and counting is far quicker than reading.
func leavesLargeUnpaired(s sketch, move solver.Cell, knownCells int) bool {
	var unpaired uint64 // a bit for each size
	for _, piece := range s.pieces(move) {
		if piece.count() > knownCells && !piece.isStraight() {
			unpaired ^= 1 << piece.count()
		}
	}
	return unpaired != 0
}

func leaves(b solver.Board, move solver.Cell) shape.Reading {
	pieces := b.Bounds().Split(move)
	return shape.Read(b, pieces[:])
}
