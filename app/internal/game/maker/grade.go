// Package maker grades boards, and makes those that are worth solving. docs/puzzles.md has the rules.
package maker

import (
	"context"
	"sync"

	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// A Level is a range of difficulty.
type Difficulty int

// The levels, in order.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// levels holds the largest load of each level, and the sides and the least depth of its dealt puzzles.
var difficulties = [...]struct{ load, minSide, maxSide, depth int }{
	Easy:   {0, 4, 5, 1},
	Medium: {3, 5, 7, 2},
	Hard:   {5, 6, 7, 3},
}

// KnownCells returns the most empty cells of a shape whose value the level's player has to know.
func (l Difficulty) KnownCells() int { return difficulties[l].load }

// A Flaw is why a position is no puzzle.
type Flaw int

// The flaws.
const (
	NoFlaw     Flaw = iota
	NoWin           // the player to move loses
	ManyWins        // several moves win
	TooPlain        // the winning move leaves fewer than two pieces
	Unreadable      // it leaves a piece too large to look up
)

// A Grade says what kind of puzzle a position is.
type Grade struct {
	Flaw       Flaw
	Difficulty Difficulty  // if there is no flaw
	Move       solver.Cell // likewise
}

// Is reports whether the grade is that of a puzzle of the level.
func (g Grade) Is(l Difficulty) bool { return g.Flaw == NoFlaw && g.Difficulty == l }

// GradeOf grades a position of the table's board.
func GradeOf(table *strategy.Analyzer, p solver.Position) Grade {
	return gradeByWins(p, table.Winning(p))
}

// gradeByWins grades p, given its winning moves, or at least two of them.
func gradeByWins(p solver.Position, winning []solver.Cell) Grade {
	if len(winning) == 0 {
		return Grade{Flaw: NoWin}
	}
	if len(winning) > 1 {
		return Grade{Flaw: ManyWins}
	}
	return gradeMove(p, winning[0])
}

// gradeMove grades p, given that only one move wins.
func gradeMove(p solver.Position, move solver.Cell) Grade {
	left := shape.After(p, move)
	if len(left.Pieces()) < 2 {
		return Grade{Flaw: TooPlain}
	}
	for difficulty := range difficulties {
		if left.Load() <= difficulties[difficulty].load {
			return Grade{Difficulty: Difficulty(difficulty), Move: move}
		}
	}
	return Grade{Flaw: Unreadable}
}

// Depth returns how many decisions the graded position has, or 0 if it is no puzzle or too large to tell.
func (g Grade) Depth(p solver.Position) int {
	if g.Flaw != NoFlaw {
		return 0
	}
	later, ok := new(strategy.Search).Depth(p.Board(), strategy.After(p, g.Move).Regions()...)
	if !ok {
		return 0
	}
	return 1 + later
}

// atOnce is the working space of Solve.
var atOnce struct {
	sync.Mutex
	strategy.Analyzer
}

// Solve returns the grade and the winning moves of a board so small that a page can solve it between two drawings.
func Solve(b solver.Board) (Grade, []solver.Cell) {
	atOnce.Lock()
	defer atOnce.Unlock()
	_ = atOnce.Load(context.Background(), b, nil) // only a context can make it fail
	winning := atOnce.Winning(solver.Start(b))
	return gradeByWins(solver.Start(b), winning), winning
}

// GradeBoard grades b, and stops solving it at a second winning move. It uses the table as working space.
func GradeBoard(ctx context.Context, table *strategy.Analyzer, b solver.Board) (Grade, error) {
	winning := make([]solver.Cell, 0, 2)
	for move, err := range table.FindWinning(ctx, b, nil) {
		if err != nil {
			return Grade{}, err
		}
		winning = append(winning, move)
		if len(winning) == 2 {
			break
		}
	}
	return gradeByWins(solver.Start(b), winning), nil
}
