package scene

import "wallgame/solver"

// Marks are drawn in bands of rows, so that a toggle on a large board makes,
// parses and paints one short path again and not one of a thousand shapes.
const bandRows = 8

type band struct {
	marked, walled      [bandRows]uint64 // a bit for each column
	shade, open, buried string
}

// marks returns the layers of marks: their shade, the open ones and those under wall.
func (d *Drawer) marks(s Scene) (shade, open, walled Node) {
	var wall [solver.MaxSide]uint64
	for _, cut := range s.Cuts {
		for row := cut.Region.Top; row < cut.Region.Bottom; row++ {
			wall[row] |= 1 << cut.Col
		}
		wall[cut.Row] |= 1<<cut.Region.Right - 1<<cut.Region.Left
	}
	var marked [solver.MaxSide]uint64
	for row := range s.Board.Height() {
		marked[row] = 1<<s.Board.Width() - 1
	}
	for c := range s.Board.Unmarked(s.Board.Bounds()) {
		marked[c.Row] &^= 1 << c.Col
	}
	shade, open, walled = group("shade"), group("mark"), group("walled-mark")
	for top := 0; top < s.Board.Height(); top += bandRows {
		b := &d.bands[top/bandRows]
		b.update(top, [bandRows]uint64(marked[top:]), [bandRows]uint64(wall[top:]))
		shade, open, walled = shade.with(stroke(b.shade)), open.with(stroke(b.open)), walled.with(stroke(b.buried))
	}
	return shade, open, walled
}

func (b *band) update(top int, marked, walled [bandRows]uint64) {
	if marked == b.marked && walled == b.walled {
		return
	}
	var open, buried []solver.Cell
	for row := range bandRows {
		for col := range solver.MaxSide {
			if c := (solver.Cell{Row: top + row, Col: col}); (marked[row]&walled[row])>>col&1 != 0 {
				buried = append(buried, c)
			} else if marked[row]>>col&1 != 0 {
				open = append(open, c)
			}
		}
	}
	*b = band{marked, walled, shapes(squareShape, open...), shapes(crossShape, open...), shapes(crossShape, buried...)}
}
