// Package wrong holds solvers that each make one mistake. If a user's answers agree with one of them, the checker can
// name the mistake. Their answers to the test pack are stored in the pack, so the page runs them only to diagnose a
// user's table of values.
package wrong

import (
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

// A Solver gets some boards wrong.
type Solver struct {
	Name string
	// Mistake is empty for a bug that the checker never names. Such a solver is listed so that the checker does not
	// confuse its bug with a named mistake that gives similar answers.
	Mistake judge.Mistake

	values func(solver.Board) func(solver.Rect) int
}

// Value returns the Grundy value that the solver gives b, or [judge.Unknown].
func (s Solver) Value(b solver.Board) int { return s.values(b)(b.Bounds()) }

// Suspects returns all the solvers, ready to be compared with a user's table of b. It returns none
// if b is larger than the judge's boards, because they would then take minutes.
func Suspects(b solver.Board) (all []judge.Suspect) {
	if max(b.Height(), b.Width()) > judge.JudgeSide {
		return nil
	}
	for _, s := range Solvers {
		value := s.values(b)
		if s.Mistake == judge.StopsAtMarks || s.Mistake == judge.WholeLines {
			value = onlySmall(value)
		}
		all = append(all, judge.Suspect{Mistake: s.Mistake, Value: value})
	}
	return all
}

// onlySmall wraps value so that it answers Unknown for any rectangle of more than 16 cells. A table has thousands of
// rectangles, and the solvers that search every position would never finish them all.
func onlySmall(value func(solver.Rect) int) func(solver.Rect) int {
	return func(r solver.Rect) int {
		if (r.Bottom-r.Top)*(r.Right-r.Left) > 16 {
			return judge.Unknown
		}
		return value(r)
	}
}

// Solvers lists the wrong solvers. A mistake that is commonly made in several ways has a solver for each way.
var Solvers = []Solver{
	{"boolean", judge.WinLose, rules{mex: mexUpTo(1)}.values},
	{"add", judge.Sum, rules{combine: func(a, b, c, d int) int { return a + b + c + d }}.values},
	{"or", judge.Sum, rules{combine: func(a, b, c, d int) int { return a | b | c | d }}.values},
	{"marks-block", judge.StopsAtMarks, eachAlone(stopsAtMarks)},
	{"walls-cross", judge.WholeLines, eachAlone(wholeLines)},
	{"any-cell", judge.IgnoresMarks, withMoves(func(solver.Board, solver.Rect, solver.Cell) bool { return true })},
	{"mask-32", judge.Mask32, rules{mex: mexInMask(32, 32)}.values},
	{"mask-32-read-as-64", judge.Mask32, rules{mex: mexInMask(32, 64)}.values},
	{"swapped", judge.Inverted, swapped},

	{"up-to-2", "", rules{mex: mexUpTo(2)}.values},
	{"up-to-8", "", rules{mex: mexUpTo(8)}.values},
	{"up-to-16", "", rules{mex: mexUpTo(16)}.values},
	{"up-to-20", "", rules{mex: mexUpTo(20)}.values},
	{"up-to-31", "", rules{mex: mexUpTo(31)}.values},
	{"up-to-32", "", rules{mex: mexUpTo(32)}.values},
	{"mask-16", "", rules{mex: mexInMask(16, 16)}.values},
	{"mask-33", "", rules{mex: mexInMask(33, 33)}.values},
	{"max-plus-one", "", rules{mex: func(reached []int) int { return slices.Max(append(reached, -1)) + 1 }}.values},
	{"three-pieces", "", rules{combine: func(a, b, c, _ int) int { return a ^ b ^ c }}.values},
	{"or-of-halves", "", rules{combine: func(a, b, c, d int) int { return (a ^ b) | (c ^ d) }}.values},
	{"larger-diagonal", "", rules{combine: func(a, b, c, d int) int { return max(a^d, b^c) }}.values},
	{"only-marks", "", withMoves(func(b solver.Board, _ solver.Rect, c solver.Cell) bool { return b.Marked(c) })},
	{"transposed-marks", "", withMoves(func(b solver.Board, _ solver.Rect, c solver.Cell) bool {
		return !b.Marked(solver.Cell{Row: c.Col, Col: c.Row})
	})},
	{"marks-from-corner", "", withMoves(func(b solver.Board, r solver.Rect, c solver.Cell) bool {
		return !b.Marked(solver.Cell{Row: c.Row - r.Top, Col: c.Col - r.Left})
	})},
	{"no-row-20", "", withMoves(func(b solver.Board, _ solver.Rect, c solver.Cell) bool {
		return !b.Marked(c) && c.Row < judge.JudgeSide-1
	})},
	{"no-column-20", "", withMoves(func(b solver.Board, _ solver.Rect, c solver.Cell) bool {
		return !b.Marked(c) && c.Col < judge.JudgeSide-1
	})},
	{"up-to-longer-side", "", func(b solver.Board) func(solver.Rect) int {
		return rules{mex: mexUpTo(max(b.Height(), b.Width()))}.values(b)
	}},
	{"any-cell-in-one-line", "", withMoves(func(b solver.Board, r solver.Rect, c solver.Cell) bool {
		return !b.Marked(c) || r.Bottom-r.Top == 1 || r.Right-r.Left == 1
	})},
}

// withMoves returns a solver that is wrong only about which cells can be picked.
func withMoves(canPick func(solver.Board, solver.Rect, solver.Cell) bool) func(solver.Board) func(solver.Rect) int {
	return rules{canPick: canPick}.values
}

// swapped gives 1 where the right value is 0, and 0 elsewhere, so it always names the other player.
func swapped(b solver.Board) func(solver.Rect) int {
	right := rules{}.values(b)
	return func(r solver.Rect) int { return 1 - min(right(r), 1) }
}

// eachAlone adapts a solver of whole boards, by giving it each rectangle as a board of its own.
func eachAlone(value func(solver.Board) int) func(solver.Board) func(solver.Rect) int {
	return func(b solver.Board) func(solver.Rect) int {
		return func(r solver.Rect) int { return value(grid.Cropped(b, r)) }
	}
}
