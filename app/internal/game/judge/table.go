package judge

import (
	"image"
	"slices"
	"strings"

	"wallgame/solver"
)

// A TableReport says how a user's table of values compares with the right one.
// It is sent from the worker to the page as JSON.
type TableReport struct {
	// Problem says why the table could not be compared. If it is set, no other field is set, except perhaps Convention.
	Problem *Problem

	// Choices is set if the table can be read in several conventions, and they give different
	// results. The user then has to choose one, and no other field is set.
	Choices []Convention

	Convention Convention
	Board      int // if the text has tables of several boards, the number of the one that was compared

	Compared, Wrong int
	Skipped         int // how many lines have the value -1, which programs use for an entry that they never computed

	// Partial is set if the table's rectangles do not reach every edge of the board. The table
	// may then be that of a smaller board, so it does not pass even if no value is wrong.
	Partial bool

	Smallest *WrongLine // the smallest wrong rectangle that has cells
	Empty    *WrongLine // the first rectangle without cells whose value is not 0
	Mistake  Mistake    // empty unless the wrong values point to exactly one mistake
}

// HasConvention reports whether t.Convention is set, which it is once the table's rectangles have been read.
func (t TableReport) HasConvention() bool {
	if t.Problem != nil {
		return t.Problem.Kind == OffBoard || t.Problem.Kind == NoCells
	}
	return t.Choices == nil
}

// A WrongLine is a line of a table with the wrong value.
type WrongLine struct {
	Line      int // 0 if the whole table is a dictionary printed on one line
	Text      string
	Rect      solver.Rect
	Want, Got int
}

// A Suspect is a wrong solver that may have made a table.
type Suspect struct {
	Mistake Mistake               // empty for a bug that the checker never names
	Value   func(solver.Rect) int // its value for a rectangle that has cells, or Unknown
}

// KnownConvention holds what the user has told us, if anything, about how their table writes a rectangle.
type KnownConvention struct {
	Chosen  *Convention // they chose it for this table
	Earlier *Convention // they chose it for an earlier table; it is used again unless the bounds rule it out
}

// CompareTable compares a user's table with the right values for the board. Each line of the table has the four
// bounds of a rectangle, and its value. The value function is called only for rectangles that have cells and
// lie on the board.
//
// If the user has not chosen a convention, it is worked out from the bounds alone. The values are not used for that,
// because a wrong table would then be read in whichever way made it look best.
func CompareTable(
	text []byte, board solver.Board, value func(solver.Rect) int, known KnownConvention, suspects ...Suspect,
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
	if known.Chosen != nil {
		candidates = []Convention{*known.Chosen}
	} else if strings.Contains(decoded, wallgameHeader) {
		candidates = []Convention{{Order: TopLeftBottomRight, OneBased: true}}
	}
	number := 0
	if len(tables) > 1 { // find the one table that has the size of this board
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
	if known.Earlier != nil && slices.Contains(candidates, *known.Earlier) {
		candidates = []Convention{*known.Earlier}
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

// diagnoseTable returns the mistake that explains the table's wrong values, if exactly one does.
func diagnoseTable(rows []row, c Convention, value func(solver.Rect) int, suspects []Suspect) Mistake {
	// A suspect is dropped at the first row that contradicts it, and large rectangles are slow to solve, so the order
	// of the rows decides how long this takes. Small rectangles come first, and rule out most suspects. The remaining
	// suspects are right about most rectangles, so the large rectangles that the user got wrong come next.
	const small = 30
	var byArea [JudgeSide*JudgeSide + 2][]row // the last holds the large rectangles that the user got right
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
				case theirs == Unknown:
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

// compare checks the value of every row, reading its bounds in convention c.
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

// A result is the part of a report that depends on the convention. If all the
// possible conventions give the same result, the user need not choose between them.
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
