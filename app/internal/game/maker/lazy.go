package maker

import (
	"slices"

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
