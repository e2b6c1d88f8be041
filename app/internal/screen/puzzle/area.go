package puzzle

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// areas returns ever smaller areas around goal, which is a winning move. Each holds about half the moves
// of the one before, including at least one that loses, so that the user still has a choice to make.
func areas(g doc.Game, winning []solver.Cell, goal solver.Cell) (all []solver.Rect) {
	moves := g.Moves()
	losing := slices.DeleteFunc(slices.Clone(moves), func(c solver.Cell) bool { return slices.Contains(winning, c) })
	for {
		var best []solver.Cell
		for _, half := range halves(grid.Around(moves), goal) {
			kept := slices.DeleteFunc(slices.Clone(moves), func(c solver.Cell) bool { return !half.Contains(c) })
			imbalance := func(cells []solver.Cell) int { return max(2*len(cells)-len(moves), len(moves)-2*len(cells)) }
			if slices.ContainsFunc(losing, half.Contains) && imbalance(kept) < imbalance(best) {
				best = kept
			}
		}
		if best == nil {
			return all
		}
		area := grid.Around(best)
		moves, all = best, append(all, area)
		losing = slices.DeleteFunc(losing, func(c solver.Cell) bool { return !area.Contains(c) })
	}
}

// halves cuts r in two in several ways, and returns the parts that hold c. It tries only a few cuts along a long side.
func halves(r solver.Rect, c solver.Cell) (all []solver.Rect) {
	const cuts = 8
	for row := r.Top + 1; row < r.Bottom; row += 1 + (r.Bottom-r.Top-1)/cuts {
		above, below := r, r
		above.Bottom, below.Top = row, row
		all = append(all, above, below)
	}
	for col := r.Left + 1; col < r.Right; col += 1 + (r.Right-r.Left-1)/cuts {
		left, right := r, r
		left.Right, right.Left = col, col
		all = append(all, left, right)
	}
	return slices.DeleteFunc(all, func(half solver.Rect) bool { return !half.Contains(c) })
}
