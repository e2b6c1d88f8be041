package shape

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// board makes a board of rows joined by "/".
func board(text string) solver.Board {
	rows := strings.Split(text, "/")
	return newBoard(len(rows), len(rows[0]), func(row, col int) bool { return rows[row][col] == 'X' })
}

func newBoard(height, width int, marked func(row, col int) bool) solver.Board {
	b, err := solver.NewBoard(height, width, func(c solver.Cell) bool { return marked(c.Row, c.Col) })
	if err != nil {
		panic(err)
	}
	return b
}

func whole(b solver.Board) Shape { return Of(b, b.Bounds()) }

func TestSqueeze(t *testing.T) {
	b := board(".XX./XXXX/XXX./.X..")
	for piece, want := range map[solver.Rect]solver.Board{
		b.Bounds():                             board(".X./XX./..."),
		{Top: 0, Left: 1, Bottom: 3, Right: 4}: board("./."),
		{Top: 1, Left: 0, Bottom: 3, Right: 3}: {},
		{}:                                     {},
	} {
		if got := Squeeze(b, piece); got != want {
			t.Errorf("%v gave %v, want %v", piece, got, want)
		}
	}
}

func TestLinesAndLargeShapes(t *testing.T) {
	for _, test := range []struct {
		rows         string
		cells, value int
		line, known  bool
	}{
		{"XX/XX", 0, 0, false, true},
		{"XX/X.", 1, 1, true, true},
		{"X./X./XX/X./X./X./X./X.", 7, 1, true, true},
		{".../...", 6, 0, false, false},
	} {
		s := whole(board(test.rows))
		value, known := s.Value()
		if s.Cells() != test.cells || s.IsStraight() != test.line || value != test.value || known != test.known {
			t.Errorf("%s has %d cells, line %v, value %d, known %v", test.rows, s.Cells(), s.IsStraight(), value, known)
		}
	}
	if whole(board("XX")) != (Shape{}) {
		t.Error("a piece with no empty cell is not the zero Shape")
	}
}

func TestAShapeIgnoresTurnsFlipsAndMarkedRows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		side := []int{3, 6, solver.MaxSide - 8}[i%3]
		b := naive.RandomBoard(rng, 1+rng.IntN(side), 1+rng.IntN(side), rng.Float64())
		want := whole(b)
		if picture := want.Board(); picture.Height() > picture.Width() || Of(picture, picture.Bounds()) != want {
			t.Fatalf("%vhas the picture %v", b, picture)
		}
		for range 6 {
			old, height, width := b, b.Height(), b.Width()
			at := func(row, col int) bool { return old.Marked(solver.Cell{Row: row, Col: col}) }
			switch added := rng.IntN(height + 1); rng.IntN(3) {
			case 0:
				b = newBoard(width, height, func(row, col int) bool { return at(col, row) })
			case 1:
				b = newBoard(height, width, func(row, col int) bool { return at(height-1-row, col) })
			case 2:
				b = newBoard(height+1, width, func(row, col int) bool {
					return row == added || row < added && at(row, col) || row > added && at(row-1, col)
				})
			}
			if got := whole(b); got != want {
				t.Fatalf("%vhas the shape %v, but %vhas %v", old, want.Board(), b, got.Board())
			}
		}
	}
}

func TestBook(t *testing.T) {
	for cells, count := range []int{0, 0, 1, 5, 36, 281, 0} {
		book, seen, last := Book(cells), map[Shape]bool{}, 0
		for _, s := range book {
			value, ok := s.Value()
			if !ok || value != naive.New(s.Board()).After() || value < last || s.Cells() != cells || s.IsStraight() {
				t.Errorf("%vis in book %d with value %d, after %d", s.Board(), cells, value, last)
			}
			seen[s], last = true, value
		}
		if len(book) != count || len(seen) != count {
			t.Errorf("book %d has %d shapes, %d of them different; want %d", cells, len(book), len(seen), count)
		}
	}
}

func TestTheSixShapes(t *testing.T) {
	clear(Book(3)) // a caller cannot spoil the book
	book := slices.Concat(Book(2), Book(3))
	for i, rows := range []string{".X/X.", "..X/XX.", ".XX/X.X/XX.", ".XX/XX./X.X", "../.X", ".X./X.X"} {
		if value, _ := book[i].Value(); book[i].Board() != board(rows) || value != i/2 {
			t.Errorf("shape %d is %vwith value %d, want %s", i, book[i].Board(), value, rows)
		}
	}
}

func TestAfter(t *testing.T) {
	for _, test := range []struct {
		rows                          string
		move                          solver.Cell
		lines, matching, others, load int
	}{
		{"X.XX/..../..XX/X..X/X..X", solver.Cell{Row: 1, Col: 1}, 2, 0, 0, 0},
		{"..XX.X/X.X.X./...XXX/.XX.XX/XXX.XX", solver.Cell{Row: 2, Col: 2}, 2, 0, 2, 3},
		{"X.XXX./X.XXXX/...XX./XXXX.X/.X...X/.X.X.X/.XXX..", solver.Cell{Row: 4, Col: 4}, 2, 0, 2, 5},
		{"...../...../...../...../.....", solver.Cell{Row: 2, Col: 2}, 0, 2, 0, 0},
		{"...../...../...../...XX/...XX", solver.Cell{Row: 2, Col: 2}, 0, 1, 1, 4},
		{".../.../...", solver.Cell{Row: 1, Col: 1}, 4, 0, 0, 0},
		{"X./..", solver.Cell{}, 0, 0, 1, 3}, // illegal
	} {
		r := After(solver.Start(board(test.rows)), test.move)
		if len(r.Straight) != test.lines || len(r.Matching) != test.matching ||
			len(r.Others) != test.others || r.CellsToKnow() != test.load {
			t.Errorf("%s: %d straight, %d matching, %d others, load %d",
				test.rows, len(r.Straight), len(r.Matching), len(r.Others), r.CellsToKnow())
		}
	}
}

func TestReadingsAgreeWithNaive(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	known, matching := 0, 0
	for range 1500 {
		b := naive.RandomBoard(rng, 1+rng.IntN(10), 1+rng.IntN(10), 0.8*rng.Float64())
		exact := naive.New(b)
		var moves []solver.Cell
		for p := solver.Start(b); len(p.Moves()) > 0; {
			c := p.Moves()[rng.IntN(len(p.Moves()))]
			r := After(p, c)
			p, _ = p.Play(c)
			moves = append(moves, c)

			value, ok := r.Value()
			if ok != (r.CellsToKnow() <= 5) || ok && value != exact.After(moves...) {
				t.Fatalf("%vafter %v reads as %d, %v with load %d", b, moves, value, ok, r.CellsToKnow())
			}
			cells := 0
			for _, pair := range r.Matching {
				if exact.Value(pair[0].Rect) != exact.Value(pair[1].Rect) {
					t.Fatalf("%vhas a pair that does not match: %v", b, pair)
				}
				matching++
			}
			for _, piece := range r.Pieces() {
				cells += piece.Shape.Cells()
			}
			if cells != len(exact.Legal(moves...)) {
				t.Fatalf("%vafter %v has %d cells in its reading", b, moves, cells)
			}
			if ok {
				known++
			}
		}
	}
	if known < 1000 || matching < 100 {
		t.Errorf("only %d values and %d matching pairs were checked", known, matching)
	}
}

// An empty board is the slowest, as all its views are alike to the last cell.
func BenchmarkOfLargest(b *testing.B) {
	empty := newBoard(solver.MaxSide, solver.MaxSide, func(int, int) bool { return false })
	for b.Loop() {
		whole(empty)
	}
}

func BenchmarkBook(b *testing.B) {
	for b.Loop() {
		makeBook(MaxBookCells)
	}
}
