package maker

import (
	"math/rand/v2"
	"slices"
	"sync"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// An idea is what a puzzle's winning move leaves: two to four pieces whose values cancel.
type idea struct {
	straight int         // how many straight pieces there are
	matching sizes       // the size of two matching pieces, or zero if there are none
	others   []withValue // further pieces, none of which matches another

	obvious bool // the move cuts the board so evenly that one of lazyRules nearly always finds it
}

// sizes is a range of numbers of empty cells, with both ends included.
type sizes struct{ least, most int }

// withValue describes a piece by its value and its size.
type withValue struct {
	value int
	sizes
}

var (
	small = sizes{2, 3} // the first six shapes in the book
	large = sizes{4, 5}
	every = sizes{2, 5}
)

// A recipe describes the puzzles to deal.
type recipe struct {
	difficulty       Difficulty
	minSide, maxSide int
	depth            int        // the puzzle must have at least this many decisions; see [Grade.Depth]
	decoys           Difficulty // some wrong moves must leave pieces that are simple enough for this difficulty
	ideas            []idea
}

// recipes has the usual recipe for each difficulty. Any change to them changes the daily puzzles.
//
// Straight pieces, and pieces with the value 0 or 1, hardly ever give the player a second decision. So each
// idea above Easy has matching pieces, or pieces with the value 2 or 3.
var recipes = [...]recipe{
	Easy: {difficulty: Easy, minSide: 4, maxSide: 5, depth: 1, decoys: Easy, ideas: []idea{
		{straight: 2},
		{straight: 4, obvious: true},
		// This idea has no straight pieces, because only a handful of boards with both kinds are small enough.
		{matching: sizes{2, 4}},
	}},
	Medium: {difficulty: Medium, minSide: 5, maxSide: 7, depth: 2, decoys: Medium, ideas: []idea{
		{others: []withValue{{2, small}, {2, small}}},
		{straight: 2, others: []withValue{{2, small}, {2, small}}},
		{others: []withValue{{2, small}, {2, small}, {0, small}}},
		{straight: 1, others: []withValue{{2, small}, {2, small}, {1, small}}, obvious: true},
		{matching: sizes{3, 5}, others: []withValue{{0, small}}},
	}},
	Hard: {difficulty: Hard, minSide: 6, maxSide: 7, depth: 3, decoys: Hard, ideas: []idea{
		{others: []withValue{{2, large}, {2, every}}},
		{others: []withValue{{3, large}, {3, large}}},
		{straight: 2, others: []withValue{{2, large}, {2, every}}},
		{straight: 1, others: []withValue{{2, every}, {3, large}}},
		{others: []withValue{{1, every}, {2, every}, {3, large}}},
		{others: []withValue{{2, large}, {2, every}, {0, every}}},
	}},
}

// longEasy is the recipe for Easy puzzles that have a second decision. Its boards are a little larger, because at the
// usual size nearly every such puzzle leaves the same two pieces.
var longEasy = recipe{difficulty: Easy, minSide: 5, maxSide: 6, depth: 2, decoys: Medium, ideas: []idea{
	{matching: sizes{3, 5}},
	{matching: sizes{3, 4}, straight: 2},
}}

type bookEntry struct {
	picture solver.Board
	value   int
}

// book[n]() returns the shapes that have n empty cells. Each list is made when it is first needed.
var book = func() (all [shape.MaxBookCells + 1]func() []bookEntry) {
	for cells := range all {
		all[cells] = sync.OnceValue(func() (entries []bookEntry) {
			for _, listed := range shape.Book(cells) {
				value, _ := listed.Value()
				entries = append(entries, bookEntry{listed.Board(), value})
			}
			return entries
		})
	}
	return all
}()

// draw picks a shape from the book. It picks the size first, because otherwise the
// many shapes of five cells would crowd out the rest.
func (s sizes) draw(rng *rand.Rand) bookEntry {
	return pick(rng, book[between(rng, s.least, s.most)]())
}

// pieces picks random pieces that fit the idea. The pieces for i.others come first, as matchesByChance expects.
func (i idea) pieces(rng *rand.Rand) (pieces []solver.Board) {
	for _, w := range i.others {
		drawn := w.draw(rng)
		for drawn.value != w.value {
			drawn = w.draw(rng)
		}
		pieces = append(pieces, drawn.picture)
	}
	if i.matching != (sizes{}) {
		match := i.matching.draw(rng).picture
		pieces = append(pieces, match, match)
	}
	longestStraight := 3
	if i.straight == 4 { // with four longer pieces, a board rarely passes the tests in deal
		longestStraight = 2
	}
	for range i.straight {
		pieces = append(pieces, grid.New(1, between(rng, 1, longestStraight), nil))
	}
	return pieces
}

// matchesByChance reports whether a piece that should match no other happens to match one.
func (i idea) matchesByChance(pieces []solver.Board) bool {
	for n, b := range pieces[:len(i.others)] {
		if slices.Contains(pieces[n+1:], b) {
			return true
		}
	}
	return false
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// between draws a number from least to most, both included.
func between(rng *rand.Rand, least, most int) int { return least + rng.IntN(most-least+1) }
