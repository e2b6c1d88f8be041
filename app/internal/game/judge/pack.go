package judge

import (
	"cmp"
	_ "embed"
	"strconv"
	"strings"
	"sync"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// JudgeSide is the largest height or width in the judge's tests.
const JudgeSide = 20

// A Case is a board of the pack.
type Case struct {
	Number int // the board's place in the pack, counted from 1
	Board  solver.Board
	Value  int // the Grundy value
	Peak   int // the highest value of any of its rectangles
}

// Name returns the path of c's files in the pack, without ".in" or ".out".
func (c Case) Name() string { return "test/" + strconv.Itoa(1000 + c.Number)[1:] }

// Pack returns the test boards, smallest first. The caller must not change the slice.
func Pack() []Case {
	cases, _ := readPack()
	return cases
}

// wrongSolvers returns the programs with known bugs. The caller must not change them.
func wrongSolvers() []wrongSolver {
	_, solvers := readPack()
	return solvers
}

// packText has a line for each board and then one for each wrong solver:
//
//	board VALUE PEAK ROW...
//	wrong NAME MISTAKE VALUE...
//
// A "wrong" line lists that solver's answer for each board, with a dash if the board is too large for it.
// MISTAKE is a dash if the solver's bug has no id.
//
//go:generate go run ./makepack -o pack.txt
//go:embed pack.txt
var packText string

var readPack = sync.OnceValues(func() (cases []Case, solvers []wrongSolver) {
	number := func(field string) int {
		if n, err := strconv.Atoi(field); err == nil {
			return n
		}
		return Unknown
	}
	for line := range strings.Lines(packText) {
		switch fields := strings.Fields(line); fields[0] {
		case "board":
			cases = append(cases, Case{len(cases) + 1, grid.FromRows(fields[3:]), number(fields[1]), number(fields[2])})
		case "wrong":
			s := wrongSolver{mistake: Mistake(strings.TrimPrefix(fields[2], "-"))}
			for _, field := range fields[3:] {
				s.values = append(s.values, number(field))
			}
			solvers = append(solvers, s)
		}
	}
	return cases, solvers
})

// CompareSize orders boards from the smallest: by cells, then by marked cells, then by height. It
// returns 0 only for equal boards.
func CompareSize(a, b solver.Board) int {
	if byCells := cells(a) - cells(b); byCells != 0 {
		return byCells
	}
	if difference := cmp.Or(marks(a)-marks(b), a.Height()-b.Height()); difference != 0 {
		return difference
	}
	return strings.Compare(a.String(), b.String())
}

func cells(b solver.Board) int { return b.Height() * b.Width() }

func marks(b solver.Board) int { return strings.Count(b.String(), "X") }
