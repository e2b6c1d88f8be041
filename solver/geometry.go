package solver

// A Cell is a place on a board.
type Cell struct {
	Row, Col int
}

// A Rect holds the cells with Top <= Row < Bottom and Left <= Col < Right.
type Rect struct {
	Top, Left, Bottom, Right int
}

// Empty reports whether r holds no cell.
func (r Rect) Empty() bool {
	return r.Top >= r.Bottom || r.Left >= r.Right
}

// Contains reports whether c lies in r.
func (r Rect) Contains(c Cell) bool {
	return r.Top <= c.Row && c.Row < r.Bottom && r.Left <= c.Col && c.Col < r.Right
}

// Split returns the pieces that a move at c leaves of r: upper left, upper
// right, lower left and lower right. Any of them may be empty. If c is not in
// r, the first piece is r itself and the others are empty.
func (r Rect) Split(c Cell) [4]Rect {
	if !r.Contains(c) {
		return [4]Rect{r}
	}
	return [4]Rect{
		{r.Top, r.Left, c.Row, c.Col},
		{r.Top, c.Col + 1, c.Row, r.Right},
		{c.Row + 1, r.Left, r.Bottom, c.Col},
		{c.Row + 1, c.Col + 1, r.Bottom, r.Right},
	}
}
