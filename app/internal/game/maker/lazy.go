package maker

import (
	"slices"

	"wallgame/solver"
)

// lazyRules score a first move without reading it. A lazy player picks the cell with the lowest score, or the highest.
var lazyRules = []func(solver.Board, solver.Cell) int{fromCentre, covered, largestPiece}

func fromCentre(b solver.Board, c solver.Cell) int {
	down, across := 2*c.Row+1-b.Height(), 2*c.Col+1-b.Width()
	return down*down + across*across
}

func covered(b solver.Board, move solver.Cell) int {
	return emptyCells(b, solver.Rect{Top: move.Row, Bottom: move.Row + 1, Right: b.Width()}) +
		emptyCells(b, solver.Rect{Left: move.Col, Bottom: b.Height(), Right: move.Col + 1})
}

func largestPiece(b solver.Board, move solver.Cell) (cells int) {
	for _, piece := range b.Bounds().Split(move) {
		cells = max(cells, emptyCells(b, piece))
	}
	return cells
}

func emptyCells(b solver.Board, r solver.Rect) (cells int) {
	for range b.Unmarked(r) {
		cells++
	}
	return cells
}

// canBeGuessed reports whether some lazy rule may pick the move.
func canBeGuessed(b solver.Board, move solver.Cell) bool {
	return slices.ContainsFunc(lazyRules, func(score func(solver.Board, solver.Cell) int) bool {
		own, lower, higher := score(b, move), false, false
		for c := range b.Unmarked(b.Bounds()) {
			other := score(b, c)
			lower, higher = lower || other < own, higher || other > own
			if lower && higher {
				return false
			}
		}
		return true
	})
}
