package shape

import (
	"cmp"
	"slices"
	"sync"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// MaxBookCells is the number of empty cells in the largest shapes of the book, the list of small shapes and their
// values that the page shows. We assume that a person cannot work out the value of a larger shape.
const MaxBookCells = 5

// books caches the results of Book, indexed by the number of empty cells.
var books [MaxBookCells + 1]struct {
	once   sync.Once
	shapes []Shape
}

// Book returns every shape with that many empty cells, 2 to 5, other than the straight one. They are in order of
// value, then of size and picture. Puzzles are drawn from the book, so another order would change every daily puzzle.
func Book(cells int) []Shape {
	if cells < 2 || cells > MaxBookCells {
		return nil
	}
	book := &books[cells]
	book.once.Do(func() { book.shapes = makeBook(cells) })
	return slices.Clone(book.shapes)
}

// makeBook finds the shapes with the given number of empty cells. It takes each shape that has one cell fewer, and adds
// a cell to it in every possible place.
func makeBook(cells int) []Shape {
	type entry struct {
		shape   Shape
		value   int
		picture string
	}
	var entries []entry
	seen := map[Shape]bool{}
	straight := grid.New(1, cells-1, nil)
	for _, smaller := range append(Book(cells-1), Of(straight, straight.Bounds())) {
		b := spread(smaller.picture)
		for c := range grid.Marks(b) {
			s := Of(b.WithMark(c, false), b.Bounds())
			if s.cells == cells && !s.IsStraight() && !seen[s] {
				seen[s] = true
				value, _ := s.Value()
				entries = append(entries, entry{s, value, s.picture.String()})
			}
		}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(a.value-b.value, cmp.Compare(a.picture, b.picture)) })
	shapes := make([]Shape, len(entries))
	for i, e := range entries {
		shapes[i] = e.shape
	}
	return shapes
}

// spread returns b with a fully marked row above and below each of its rows, and likewise for its columns. That makes
// room for a new cell anywhere between or around the existing ones.
func spread(b solver.Board) solver.Board {
	return grid.New(2*b.Height()+1, 2*b.Width()+1, func(c solver.Cell) bool {
		return c.Row%2 == 0 || c.Col%2 == 0 || b.Marked(solver.Cell{Row: c.Row / 2, Col: c.Col / 2})
	})
}
