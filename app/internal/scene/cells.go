package scene

import "wallgame/solver"

// Cells are drawn in bands of this many rows, each with its own paths. When one cell of a large board changes, only its
// band has to be built, parsed and painted again.
const bandRows = 4

// A band holds the paths of a few rows, and the cells that they were made from.
type band struct {
	from                 bandCells
	tiles, marks, buried string
}

// bandCells is everything that the paths of a band depend on.
type bandCells struct {
	marked, walled [bandRows]uint64 // a bit for each column
	bounds         solver.Rect
	small          bool
}

// cells returns three layers: the tiles that can be played, the marked cells outside walls, and those under a wall.
func (d *Drawer) cells(s Scene, small bool) (tiles, marks, buried Node) {
	var marked, walled [solver.MaxSide]uint64
	for _, wall := range s.Walls {
		for row := wall.Piece.Top; row < wall.Piece.Bottom; row++ {
			walled[row] |= 1 << wall.Col
		}
		walled[wall.Row] |= 1<<wall.Piece.Right - 1<<wall.Piece.Left
	}
	for row := range s.Board.Height() {
		marked[row] = 1<<s.Board.Width() - 1
	}
	for c := range s.Board.Unmarked(s.Board.Bounds()) {
		marked[c.Row] &^= 1 << c.Col
	}
	tiles, marks, buried = group("tile"), group("mark"), group("buried")
	for top := 0; top < s.Board.Height(); top += bandRows {
		b := &d.bands[top/bandRows]
		bounds := solver.Rect{Top: top, Bottom: min(top+bandRows, s.Board.Height()), Right: s.Board.Width()}
		b.update(bandCells{[bandRows]uint64(marked[top:]), [bandRows]uint64(walled[top:]), bounds, small})
		tiles, marks, buried = tiles.with(stroke(b.tiles)), marks.with(stroke(b.marks)), buried.with(stroke(b.buried))
	}
	return tiles, marks, buried
}

// update builds the paths again, unless the cells are the same as last time.
func (b *band) update(from bandCells) {
	if from == b.from {
		return
	}
	var empty, open, buried []solver.Cell
	for row := range from.bounds.Bottom - from.bounds.Top {
		for col := range from.bounds.Right {
			c := solver.Cell{Row: from.bounds.Top + row, Col: col}
			switch marked, walled := from.marked[row]>>col&1 != 0, from.walled[row]>>col&1 != 0; {
			case marked && walled:
				buried = append(buried, c)
			case marked:
				open = append(open, c)
			case !walled:
				empty = append(empty, c)
			}
		}
	}
	*b = band{from, tiles(from.small, empty), shapes(crossShape, open...), shapes(crossShape, buried...)}
}

// tiles returns the path for cells, which must be in reading order. Small cells that are next to each other in a row
// become one rectangle, which paints faster. The grid lines on top make them look separate.
func tiles(small bool, cells []solver.Cell) string {
	if !small {
		return shapes(tileShape, cells...)
	}
	var p path
	var run solver.Rect
	for _, c := range cells {
		if c.Row != run.Top || c.Col != run.Right || run.Empty() {
			p.rect(run)
			run = solver.Rect{Top: c.Row, Left: c.Col, Bottom: c.Row + 1}
		}
		run.Right = c.Col + 1
	}
	p.rect(run)
	return string(p)
}
