package judge

import "slices"

// A Trait is something that all of a solution's failing boards have in common.
type Trait int

// The traits.
const (
	OneLine    Trait = iota + 1 // only one row or column
	Tall                        // more rows than columns
	Wide                        // more columns than rows
	NonSquare                   // a height that differs from the width
	FullSide                    // a side of exactly JudgeSide
	HighValues                  // a rectangle whose value is above Report.Above
)

// SharedTraits returns the traits that set the failed boards apart from those that passed. If HighValues is one of
// them, it also returns the number for [Report.Above]. There must be at least one failed board.
func SharedTraits(passed, failed []Case) (traits []Trait, above int) {
	// Three failures are enough if most passing boards lack the trait. A commoner trait could be shared by
	// chance, so it takes ten.
	const few, many = 3, 10
	shared := func(has func(Case) bool) bool {
		lacks := func(c Case) bool { return !has(c) }
		without := len(slices.DeleteFunc(slices.Clone(passed), has))
		return !slices.ContainsFunc(failed, lacks) &&
			(len(failed) >= few && without > len(passed)/2 || len(failed) >= many && without > 0)
	}
	if shared(func(c Case) bool { return min(c.Board.Height(), c.Board.Width()) == 1 }) {
		traits = append(traits, OneLine)
	}
	switch {
	case shared(func(c Case) bool { return c.Board.Height() > c.Board.Width() }):
		traits = append(traits, Tall)
	case shared(func(c Case) bool { return c.Board.Height() < c.Board.Width() }):
		traits = append(traits, Wide)
	case shared(func(c Case) bool { return c.Board.Height() != c.Board.Width() }):
		traits = append(traits, NonSquare)
	}

	// Larger boards have higher values, so the two causes are easy to confuse. The size is blamed only if the solution
	// passed a smaller board with equally high values. The values are blamed only if it passed an equally large board
	// with lower values.
	lowest, largest := failed[0].Peak, 0
	for _, c := range failed {
		lowest, largest = min(lowest, c.Peak), max(largest, cells(c.Board))
	}
	fullSide := func(c Case) bool { return max(c.Board.Height(), c.Board.Width()) == JudgeSide }
	high := func(c Case) bool { return c.Peak >= lowest }
	if shared(fullSide) && slices.ContainsFunc(passed, func(c Case) bool { return high(c) && !fullSide(c) }) {
		traits = append(traits, FullSide)
	}
	// Nearly every board has a rectangle whose value reaches commonPeak, so values up to that are never blamed.
	const commonPeak = 4
	largeButLow := func(c Case) bool { return !high(c) && cells(c.Board) >= largest }
	if lowest > commonPeak && shared(high) && slices.ContainsFunc(passed, largeButLow) {
		traits, above = append(traits, HighValues), lowest-1
	}
	return traits, above
}
