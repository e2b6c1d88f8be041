package judge

import (
	"slices"

	"wallgame/solver"
)

// An Order says what the four bounds on a line of a table are.
type Order int

// The orders, commonest first.
const (
	TopLeftBottomRight Order = iota
	TopBottomLeftRight
	LeftTopRightBottom
	LeftRightTopBottom
	TopLeftHeightWidth // HalfOpen makes no difference to this one
)

// A Convention is a way to write a rectangle as four numbers.
type Convention struct {
	Order    Order
	OneBased bool // the first row and column are 1, not 0
	HalfOpen bool // bottom and right lie just outside the rectangle
}

func (c Convention) rect(n [4]int) solver.Rect {
	var r solver.Rect
	switch c.Order {
	case TopBottomLeftRight:
		r.Top, r.Bottom, r.Left, r.Right = n[0], n[1], n[2], n[3]
	case LeftTopRightBottom:
		r.Left, r.Top, r.Right, r.Bottom = n[0], n[1], n[2], n[3]
	case LeftRightTopBottom:
		r.Left, r.Right, r.Top, r.Bottom = n[0], n[1], n[2], n[3]
	default:
		r.Top, r.Left, r.Bottom, r.Right = n[0], n[1], n[2], n[3]
	}
	if c.Order == TopLeftHeightWidth {
		r.Bottom, r.Right = r.Top+r.Bottom, r.Left+r.Right
	} else if !c.HalfOpen {
		r.Bottom, r.Right = r.Bottom+1, r.Right+1
	}
	if c.OneBased {
		r = solver.Rect{Top: r.Top - 1, Left: r.Left - 1, Bottom: r.Bottom - 1, Right: r.Right - 1}
	}
	return r
}

// conventions returns every distinct convention, commonest first.
func conventions() (all []Convention) {
	for order := range TopLeftHeightWidth + 1 {
		for _, oneBased := range []bool{false, true} {
			all = append(all, Convention{order, oneBased, false})
			if order != TopLeftHeightWidth {
				all = append(all, Convention{order, oneBased, true})
			}
		}
	}
	return all
}

// A fit says how sensible a table's rectangles are when it is read by one convention.
type fit struct {
	Convention
	offBoard int  // how many rectangles leave the board
	hasWhole bool // some rectangle is the whole board
	hasEmpty bool // some rectangle has no cells
	reversed bool // some rectangle ends before it starts
}

func measure(rows []row, board solver.Board, c Convention) fit {
	f := fit{Convention: c}
	for _, row := range rows {
		r := c.rect(row.bounds())
		if !onBoard(r, board) {
			f.offBoard++
		}
		f.hasWhole = f.hasWhole || r == board.Bounds()
		f.hasEmpty = f.hasEmpty || r.Empty()
		f.reversed = f.reversed || r.Bottom < r.Top || r.Right < r.Left
	}
	return f
}

func onBoard(r solver.Rect, b solver.Board) bool {
	return min(r.Top, r.Left, r.Bottom, r.Right) >= 0 &&
		max(r.Top, r.Bottom) <= b.Height() && max(r.Left, r.Right) <= b.Width()
}

// plausible returns the candidate conventions that the table's bounds do not rule out. If every candidate puts some
// rectangles off the board, it returns the candidate that does so least often.
func plausible(rows []row, board solver.Board, candidates []Convention) (remaining []Convention) {
	var fits []fit
	for _, c := range candidates {
		fits = append(fits, measure(rows, board, c))
	}
	if best := slices.MinFunc(fits, func(a, b fit) int { return a.offBoard - b.offBoard }); best.offBoard > 0 {
		return []Convention{best.Convention}
	}
	fits = slices.DeleteFunc(fits, func(f fit) bool { return f.offBoard > 0 })
	if slices.ContainsFunc(fits, func(f fit) bool { return !f.reversed }) {
		fits = slices.DeleteFunc(fits, func(f fit) bool { return f.reversed })
	}
	// If inclusive bounds are misread as half-open, the whole board goes missing and single rows become empty.
	if slices.ContainsFunc(fits, func(f fit) bool { return f.hasWhole }) {
		fits = slices.DeleteFunc(fits, func(f fit) bool { return !f.hasWhole && f.hasEmpty })
	}
	for _, f := range fits {
		remaining = append(remaining, f.Convention)
	}
	return remaining
}
