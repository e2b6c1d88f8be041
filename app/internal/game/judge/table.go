package judge

import (
	"image"
	"slices"
	"strings"

	"wallgame/solver"
)

// A TableReport is the result of CompareTable. It survives a trip through JSON.
type TableReport struct {
	Problem *Problem // if set, nothing else but Convention may be

	// Choices, if any, are conventions that fit the bounds and disagree about the
	// result. Then nothing else is set.
	Choices []Convention

	Convention Convention
	Board      int // if the lines are numbered for several boards, the one that was compared

	Compared, Wrong int
	Skipped         int // lines with a value of -1, which marks a memo entry that was never filled

	// Partial says that some edge of the board is touched by no entry. The table may then
	// be for a smaller board, so even with no wrong value it has not passed.
	Partial bool

	Smallest *WrongLine // the smallest wrong rectangle that has cells
	Empty    *WrongLine // the first rectangle without cells whose value is not 0
	Mistake  Mistake    // empty unless the entries single one out
}

// HasConvention reports whether the table was read in t.Convention.
func (t TableReport) HasConvention() bool {
	if t.Problem != nil {
		return t.Problem.Kind == OffBoard || t.Problem.Kind == NoCells
	}
	return t.Choices == nil
}

// A WrongLine is a line of a table with the wrong value.
type WrongLine struct {
	Line      int // 0 for an entry of a dict on one line
	Text      string
	Rect      solver.Rect
	Want, Got int
}

// A Suspect is a wrong solver that may have made a table.
type Suspect struct {
	Mistake Mistake               // empty for one that is never named
	Value   func(solver.Rect) int // of a rectangle that has cells; -1 if that is out of reach
}

// CompareTable compares lines of four bounds and a value with the right values
// for the board. It calls value only for rectangles that have cells and lie on
// the board. If chosen is nil, it works the convention out from the bounds. The
// values have no say, or a wrong table would get the reading that flatters it.
func CompareTable(
	text []byte, board solver.Board, value func(solver.Rect) int, chosen *Convention, suspects ...Suspect,
) TableReport {
	return compareTable(text, board, value, chosen, nil, suspects)
}

// CompareNextTable is CompareTable for a table that follows one in a known
// convention. That is used again, unless the bounds rule it out.
func CompareNextTable(
	text []byte, board solver.Board, value func(solver.Rect) int, earlier Convention, suspects ...Suspect,
) TableReport {
	return compareTable(text, board, value, nil, &earlier, suspects)
}

func compareTable(
	text []byte, board solver.Board, value func(solver.Rect) int, chosen, earlier *Convention, suspects []Suspect,
) TableReport {
	if len(text) > MaxTable {
		return TableReport{Problem: &Problem{Kind: LongTable}}
	}
	decoded := solver.Text(text)
	tables, problem := readTable(decoded)
	if problem != nil {
		return TableReport{Problem: problem}
	}
	candidates := conventions()
	if chosen != nil {
		candidates = []Convention{*chosen}
	} else if strings.Contains(decoded, wallgameHeader) {
		candidates = []Convention{{Order: TopLeftBottomRight, OneBased: true}}
	}
	number := 0
	if len(tables) > 1 {
		tables = slices.DeleteFunc(tables, func(rows []row) bool {
			f := measure(rows, board, candidates[0])
			return f.offBoard > 0 || !f.hasWhole
		})
		if len(tables) != 1 {
			return TableReport{Problem: &Problem{Kind: SeveralBoards}}
		}
		number = tables[0][0].numbers[0]
	}
	all := len(tables[0])
	rows := slices.DeleteFunc(tables[0], func(r row) bool { return r.value() == -1 })

	candidates = plausible(rows, board, candidates)
	if earlier != nil && slices.Contains(candidates, *earlier) {
		candidates = []Convention{*earlier}
	}
	r := compare(rows, board, value, candidates[0])
	for _, c := range candidates[1:] {
		if compare(rows, board, value, c).result() != r.result() {
			return TableReport{Choices: candidates}
		}
	}
	r.Board, r.Skipped = number, all-len(rows)
	if r.Wrong >= minEvidence && r.Empty == nil { // no suspect gives a value to a rectangle without cells
		r.Mistake = diagnoseTable(rows, r.Convention, value, suspects)
	}
	return r
}

// diagnoseTable is diagnose for the rows of a table.
func diagnoseTable(rows []row, c Convention, value func(solver.Rect) int, suspects []Suspect) Mistake {
	// The order of the rows changes only the time. Most suspects are contradicted by a small rectangle, which
	// spares solving the large ones. The others are nearly always right, so a wrong row soon contradicts them.
	const small = 30
	var byArea [JudgeSide*JudgeSide + 2][]row // the last is for the large rows that are right
	for _, row := range rows {
		if r := c.rect(row.bounds()); !r.Empty() {
			size := min(area(r), JudgeSide*JudgeSide)
			if size > small && row.value() == value(r) {
				size = len(byArea) - 1
			}
			byArea[size] = append(byArea[size], row)
		}
	}
	return singleOut(len(suspects), func(i int) (m Mistake, explained int, agrees bool) {
		for _, rows := range byArea {
			for _, row := range rows {
				r := c.rect(row.bounds())
				switch theirs := suspects[i].Value(r); {
				case theirs == unknown:
				case theirs != row.value():
					return "", 0, false
				case theirs != value(r):
					explained++
				}
			}
		}
		return suspects[i].Mistake, explained, true
	})
}

func area(r solver.Rect) int { return (r.Bottom - r.Top) * (r.Right - r.Left) }

func compare(rows []row, board solver.Board, value func(solver.Rect) int, c Convention) TableReport {
	t := TableReport{Convention: c, Compared: len(rows)}
	var covered image.Rectangle // the bounds of all the entries that have cells
	for _, row := range rows {
		r, want := c.rect(row.bounds()), 0
		if !onBoard(r, board) {
			return TableReport{Convention: c, Problem: &Problem{Kind: OffBoard, Line: row.line, Text: row.quote()}}
		}
		if !r.Empty() {
			want, covered = value(r), covered.Union(image.Rect(r.Left, r.Top, r.Right, r.Bottom))
		}
		if row.value() == want {
			continue
		}
		t.Wrong++
		if r.Empty() && t.Empty == nil {
			t.Empty = &WrongLine{row.line, row.quote(), r, want, row.value()}
		} else if !r.Empty() && (t.Smallest == nil || area(r) < area(t.Smallest.Rect)) {
			t.Smallest = &WrongLine{row.line, row.quote(), r, want, row.value()}
		}
	}
	if covered.Empty() && t.Wrong == 0 {
		return TableReport{Convention: c, Problem: &Problem{Kind: NoCells}}
	}
	t.Partial = covered != image.Rect(0, 0, board.Width(), board.Height())
	return t
}

// A result is what two conventions must agree on for the choice not to matter.
type result struct {
	unreadable bool
	partial    bool
	wrong      int
	smallest   WrongLine
}

func (t TableReport) result() result {
	r := result{unreadable: t.Problem != nil, partial: t.Partial, wrong: t.Wrong}
	if t.Smallest != nil {
		r.smallest = *t.Smallest
	}
	return r
}
