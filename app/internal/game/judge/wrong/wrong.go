// Package wrong holds solvers that each make one mistake. Their values on the
// pack are in the checker's generated data, so only other boards are solved here.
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
	// Mistake is empty for a look-alike: a bug that the pack must tell apart from
	// the named ones, but that is never named itself.
	Mistake judge.Mistake

	values func(solver.Board) func(solver.Rect) int
}

// Value returns what the solver takes for the Grundy value, or Unknown.
func (s Solver) Value(b solver.Board) int { return s.values(b)(b.Bounds()) }

// Unknown is the value of a board that is too large for a solver.
const Unknown = -1

// Suspects returns every solver as one that may have made a table of b, or
// none if b is beyond the judge's sizes, where they would take minutes.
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

// onlySmall spares a brute-force search all but the smallest of a table's thousands of rectangles.
func onlySmall(value func(solver.Rect) int) func(solver.Rect) int {
	return func(r solver.Rect) int {
		if (r.Bottom-r.Top)*(r.Right-r.Left) > 16 {
			return Unknown
		}
		return value(r)
	}
}

// Solvers lists them all. A mistake has a solver for each common way to make it.
var Solvers = []Solver{
	{"boolean", judge.WinLose, rules{mex: mexUpTo(1)}.values},
	{"add", judge.Sum, rules{combine: func(a, b, c, d int) int { return a + b + c + d }}.values},
	{"or", judge.Sum, rules{combine: func(a, b, c, d int) int { return a | b | c | d }}.values},
	{"marks-block", judge.StopsAtMarks, eachAlone(stopsAtMarks)},
	{"walls-cross", judge.WholeLines, eachAlone(wholeLines)},
	{"any-cell", judge.IgnoresMarks, picking(func(solver.Board, solver.Rect, solver.Cell) bool { return true })},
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
	{"only-marks", "", picking(func(b solver.Board, _ solver.Rect, c solver.Cell) bool { return b.Marked(c) })},
	{"transposed-marks", "", picking(func(b solver.Board, _ solver.Rect, c solver.Cell) bool {
		return !b.Marked(solver.Cell{Row: c.Col, Col: c.Row})
	})},
	{"marks-from-corner", "", picking(func(b solver.Board, r solver.Rect, c solver.Cell) bool {
		return !b.Marked(solver.Cell{Row: c.Row - r.Top, Col: c.Col - r.Left})
	})},
	{"no-row-20", "", picking(func(b solver.Board, _ solver.Rect, c solver.Cell) bool {
		return !b.Marked(c) && c.Row < judge.JudgeSide-1
	})},
	{"no-column-20", "", picking(func(b solver.Board, _ solver.Rect, c solver.Cell) bool {
		return !b.Marked(c) && c.Col < judge.JudgeSide-1
	})},
	{"up-to-longer-side", "", func(b solver.Board) func(solver.Rect) int {
		return rules{mex: mexUpTo(max(b.Height(), b.Width()))}.values(b)
	}},
	{"any-cell-in-one-line", "", picking(func(b solver.Board, r solver.Rect, c solver.Cell) bool {
		return !b.Marked(c) || r.Bottom-r.Top == 1 || r.Right-r.Left == 1
	})},
}

func picking(canPick func(solver.Board, solver.Rect, solver.Cell) bool) func(solver.Board) func(solver.Rect) int {
	return rules{canPick: canPick}.values
}

func swapped(b solver.Board) func(solver.Rect) int {
	right := rules{}.values(b)
	return func(r solver.Rect) int { return 1 - min(right(r), 1) }
}

// eachAlone makes a solver of whole boards take each rectangle as a board of its own.
func eachAlone(value func(solver.Board) int) func(solver.Board) func(solver.Rect) int {
	return func(b solver.Board) func(solver.Rect) int {
		return func(r solver.Rect) int { return value(grid.Cropped(b, r)) }
	}
}
