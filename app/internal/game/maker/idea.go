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
	lines    int
	matching sizes       // of two pieces of one shape, if there are such
	shapes   []withValue // further shapes, all unlike

	obvious bool // it cuts the board so evenly that a lazy rule nearly always finds it
}

// sizes is a range of numbers of empty cells, with both ends included.
type sizes struct{ least, most int }

type withValue struct {
	value int
	sizes
}

var (
	small = sizes{2, 3} // the six shapes
	large = sizes{4, 5}
	every = sizes{2, 5}
)

// ideas holds each level's ideas. Any change to them changes the daily puzzles.
// Lines and the shapes worth 0 or 1 hardly ever give a second decision; twins and shapes worth 2 or 3 do.
var ideas = [...][]idea{
	Easy: {
		{lines: 2},
		{lines: 4, obvious: true},
		{matching: sizes{2, 4}}, // with lines as well, only a handful of boards would fit
	},
	Medium: {
		{shapes: []withValue{{2, small}, {2, small}}},
		{lines: 2, shapes: []withValue{{2, small}, {2, small}}},
		{shapes: []withValue{{2, small}, {2, small}, {0, small}}},
		{lines: 1, shapes: []withValue{{2, small}, {2, small}, {1, small}}, obvious: true},
		{matching: sizes{3, 5}, shapes: []withValue{{0, small}}},
	},
	Hard: {
		{shapes: []withValue{{2, large}, {2, every}}},
		{shapes: []withValue{{3, large}, {3, large}}},
		{lines: 2, shapes: []withValue{{2, large}, {2, every}}},
		{lines: 1, shapes: []withValue{{2, every}, {3, large}}},
		{shapes: []withValue{{1, every}, {2, every}, {3, large}}},
		{shapes: []withValue{{2, large}, {2, every}, {0, every}}},
	},
}

type item struct {
	picture solver.Board
	value   int
}

// stock holds, for each number of empty cells, the book's shapes.
var stock = func() (all [shape.MaxBookCells + 1]func() []item) {
	for cells := range all {
		all[cells] = sync.OnceValue(func() (items []item) {
			for _, listed := range shape.Book(cells) {
				value, _ := listed.Value()
				items = append(items, item{listed.Board(), value})
			}
			return items
		})
	}
	return all
}()

// draw draws the size first, or the many shapes of five cells would crowd out the rest.
func (s sizes) draw(rng *rand.Rand) item { return pick(rng, stock[between(rng, s.least, s.most)]()) }

// pieces draws the pictures of the idea's pieces: its shapes, then its twins, then its lines.
func (i idea) pieces(rng *rand.Rand) (pieces []solver.Board) {
	for _, w := range i.shapes {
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
	longestLine := 3
	if i.lines == 4 { // longer ones rarely make a fair puzzle
		longestLine = 2
	}
	for range i.lines {
		pieces = append(pieces, grid.New(1, between(rng, 1, longestLine), nil))
	}
	return pieces
}

// fits reports whether none of the idea's shapes has a twin by chance.
func (i idea) fits(pieces []solver.Board) bool {
	for n, b := range pieces[:len(i.shapes)] {
		if slices.Contains(pieces[n+1:], b) {
			return false
		}
	}
	return true
}

func pick[T any](rng *rand.Rand, from []T) T { return from[rng.IntN(len(from))] }

// between draws a number from least to most, both included.
func between(rng *rand.Rand, least, most int) int { return least + rng.IntN(most-least+1) }
