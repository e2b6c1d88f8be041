package checker

import (
	"cmp"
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

// conventions returns all that differ, in the order that settles a tie.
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

// A TableReport is the result of CompareTable. It survives a trip through JSON.
type TableReport struct {
	Problem *Problem // if set, only Convention and Ambiguous mean anything, and only for OffBoard

	Convention Convention
	Ambiguous  bool // it was guessed, and another fits as well
	Board      int  // if the lines are numbered for several boards, the one that fits best and was compared

	Compared, Wrong int
	Skipped         int // lines with a value of -1, which marks a memo entry that was never filled

	Smallest *WrongLine // the smallest wrong rectangle that has cells
	Empty    *WrongLine // the first rectangle without cells whose value is not 0
}

// A WrongLine is a line of a table with the wrong value.
type WrongLine struct {
	Line      int
	Rect      solver.Rect
	Want, Got int
}

// CompareTable compares lines of four bounds and a value with the right values
// for the board. It calls value only for rectangles that have cells and lie on
// the board. If chosen is nil, it assumes the convention that fits best.
func CompareTable(text []byte, board solver.Board, value func(solver.Rect) int, chosen *Convention) TableReport {
	if len(text) > solver.MaxText {
		return TableReport{Problem: &Problem{Kind: TooLong}}
	}
	t, problem := readTable(solver.Text(text))
	if problem != nil {
		return TableReport{Problem: problem}
	}
	candidates := conventions()
	if chosen != nil {
		candidates = []Convention{*chosen}
	} else if t.fromWallgame {
		candidates = []Convention{{Order: TopLeftBottomRight, OneBased: true}}
	}
	var fits []fit
	for _, rows := range t.boards {
		var tried []fit
		for _, c := range candidates {
			tried = append(tried, compare(rows, board, value, c))
		}
		slices.SortStableFunc(tried, func(a, b fit) int { return a.penalty - b.penalty })
		best := tried[0]
		best.Ambiguous = len(tried) > 1 && tried[1].penalty == best.penalty
		if len(t.boards) > 1 {
			best.Board = rows[0].board
		}
		fits = append(fits, best)
	}
	// The table of a smaller board may be all right as far as it goes.
	best := slices.MaxFunc(fits, func(a, b fit) int { return cmp.Compare(a.Compared-a.penalty, b.Compared-b.penalty) })
	if best.offBoard != nil {
		best.Problem = &Problem{Kind: OffBoard, Line: best.offBoard.line, Text: excerpt(best.offBoard.text)}
	}
	best.Skipped = t.skipped
	return best.TableReport
}

// A fit is the comparison under one convention.
type fit struct {
	TableReport
	offBoard *row // the first
	penalty  int  // the evidence against the convention
}

// compare penalises a convention more for an impossible rectangle than for a wrong
// value, since wrong values are what the user came with.
func compare(rows []row, board solver.Board, value func(solver.Rect) int, c Convention) fit {
	f := fit{TableReport: TableReport{Convention: c}}
	area := func(r solver.Rect) int { return (r.Bottom - r.Top) * (r.Right - r.Left) }
	for i, row := range rows {
		r := c.rect(row.bounds)
		if min(r.Top, r.Left, r.Bottom, r.Right) < 0 || max(r.Top, r.Bottom) > board.Height() || max(r.Left, r.Right) > board.Width() {
			f.offBoard = cmp.Or(f.offBoard, &rows[i])
			f.penalty += 2
			continue
		}
		if r.Bottom < r.Top || r.Right < r.Left {
			f.penalty++
		}
		f.Compared++
		want := 0
		if !r.Empty() {
			want = value(r)
		}
		if row.value == want {
			continue
		}
		f.Wrong++
		f.penalty++
		if r.Empty() && f.Empty == nil {
			f.Empty = &WrongLine{row.line, r, want, row.value}
		} else if !r.Empty() && (f.Smallest == nil || area(r) < area(f.Smallest.Rect)) {
			f.Smallest = &WrongLine{row.line, r, want, row.value}
		}
	}
	return f
}
