// Package maker deals puzzles, says how difficult a board is as a puzzle, and finds changes that
// would make a board into one. docs/puzzles.md explains the rules that it follows.
package maker

import (
	"context"
	"sync"

	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// A Difficulty says how much a player has to know to see why a puzzle's winning move wins.
type Difficulty int

// The difficulties, from the easiest.
const (
	Easy Difficulty = iota
	Medium
	Hard
)

// KnownCells returns the size, in empty cells, of the largest piece whose value a player must know at this difficulty.
// Straight pieces and matching pieces do not count, because they cancel whatever their size.
func (d Difficulty) KnownCells() int { return [...]int{Easy: 0, Medium: 3, Hard: 5}[d] }

// A Flaw is the reason why a position is not a puzzle.
type Flaw int

// The flaws.
const (
	NoFlaw     Flaw = iota
	NoWin           // the player to move loses
	ManyWins        // several moves win
	TooPlain        // the winning move leaves fewer than two pieces
	Unreadable      // the winning move leaves a piece too large to look up in the shape book
)

// A Grade says whether a position is a puzzle, and if so how difficult it is.
type Grade struct {
	Flaw       Flaw
	Difficulty Difficulty  // set only if there is no flaw
	Move       solver.Cell // the winning move, set only if there is no flaw
}

// Is reports whether the position is a puzzle of difficulty d.
func (g Grade) Is(d Difficulty) bool { return g.Flaw == NoFlaw && g.Difficulty == d }

// GradeOf grades a position of the board that the analyzer has loaded.
func GradeOf(analyzer *strategy.Analyzer, p solver.Position) Grade {
	return gradeByWins(p, analyzer.Winning(p))
}

// gradeByWins grades p, given its winning moves. If p has more than two, the caller need only pass any two of them.
func gradeByWins(p solver.Position, winning []solver.Cell) Grade {
	if len(winning) == 0 {
		return Grade{Flaw: NoWin}
	}
	if len(winning) > 1 {
		return Grade{Flaw: ManyWins}
	}
	return gradeMove(p, winning[0])
}

// gradeMove grades p on the assumption that move is its only winning move.
func gradeMove(p solver.Position, move solver.Cell) Grade {
	left := shape.After(p, move)
	if len(left.Pieces()) < 2 {
		return Grade{Flaw: TooPlain}
	}
	for difficulty := range Hard + 1 {
		if left.CellsToKnow() <= difficulty.KnownCells() {
			return Grade{Difficulty: difficulty, Move: move}
		}
	}
	return Grade{Flaw: Unreadable}
}

// Depth returns the number of decisions in p, the position that was graded. A decision is a turn on which
// the player can still go wrong. It returns 0 if p is not a puzzle, or is too large to search.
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

// shared is the analyzer that every call of Solve uses, so that its memory is allocated only once.
var shared struct {
	sync.Mutex
	strategy.Analyzer
}

// Solve returns the grade of b and all its winning moves. It cannot be cancelled,
// so it is only for boards small enough to solve without freezing the page.
func Solve(b solver.Board) (Grade, []solver.Cell) {
	shared.Lock()
	defer shared.Unlock()
	_ = shared.Load(context.Background(), b, nil) // only a context can make it fail
	winning := shared.Winning(solver.Start(b))
	return gradeByWins(solver.Start(b), winning), winning
}

// GradeBoard grades b. It stops solving at a second winning move, so afterwards the analyzer has no board loaded.
func GradeBoard(ctx context.Context, analyzer *strategy.Analyzer, b solver.Board) (Grade, error) {
	winning := make([]solver.Cell, 0, 2)
	for move, err := range analyzer.FindWinning(ctx, b, nil) {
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
