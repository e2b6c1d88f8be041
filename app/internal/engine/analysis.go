package engine

import (
	"math/rand/v2"

	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// An Opponent is one of the ways in which the engine can choose a move.
type Opponent int

// The opponents.
const (
	Nobody Opponent = iota
	Perfect
	Casual
	Medium
	Stubborn // a puzzle's opponent
)

func (o Opponent) choose(table *strategy.Analyzer, p solver.Position, rng *rand.Rand) solver.Cell {
	switch o {
	case Casual:
		return strategy.Casual(p, rng)
	case Medium:
		return strategy.Medium(p, rng)
	case Stubborn:
		return table.Stubborn(p)
	}
	return table.Perfect(p, rng)
}

// A Query asks about the position after the first Ply moves of Moves. All the moves must be legal.
type Query struct {
	Board solver.Board
	Moves []solver.Cell
	Ply   int

	// Each of these fields asks for an optional part of the [Analysis].
	Mover   Opponent // asks for the move that this opponent would make, unless it is Nobody
	Review  bool     // asks for Mistakes
	Ending  bool     // asks for Ending, which is quick to find only on a small board
	Explain bool     // asks for Explanation
	Grade   bool     // asks for Grade, Depth and Settled

	Focus solver.Rect // if this is not empty, the explanation is of this rectangle alone
	Start int         // how many moves came with the puzzle; the position after them is the one that is graded
}

// An Analysis answers a query.
type Analysis struct {
	Values      []int // Values[n] is the value of the position after n moves
	Winning     []solver.Cell
	Move        *solver.Cell  `json:",omitempty"` // the move that Query.Mover chooses
	Mistakes    []Mistake     `json:",omitempty"`
	Explanation *Explanation  `json:",omitempty"`
	Ending      []solver.Cell `json:",omitempty"` // one way for the game to go on to its end

	Grade   maker.Grade
	Depth   int // how many of the puzzle's moves take thought; 0 if it is not a puzzle or is too large to search
	Settled int // the first ply after Query.Start from which no move can change who wins, or 0 if there is none
}

// A Mistake is a move that threw away a win.
type Mistake struct {
	Ply    int           // how many moves came before it
	Better []solver.Cell // the moves that would have won
}

// ThrewAway reports whether the player who moved after ply moves could have won, but made a losing move. The values are
// those of [Analysis.Values].
func ThrewAway(values []int, ply int) bool { return values[ply] != 0 && values[ply+1] != 0 }

// Analyze is the job of answering a query, which nearly every screen needs.
var Analyze = NewJob("analyze", func(w Worker, q Query) (*Analysis, error) {
	table, err := w.Solve(q.Board)
	if err != nil {
		return nil, err
	}
	return analyze(table, q, w.Rand), nil
})

func analyze(table *strategy.Analyzer, q Query, rng *rand.Rand) *Analysis {
	p := solver.Start(q.Board)
	a, shown := &Analysis{Values: []int{table.PositionValue(p)}}, p
	grade := func(ply int) {
		switch {
		case !q.Grade:
		case ply == q.Start:
			a.Grade = maker.GradeOf(table, p)
			a.Depth = a.Grade.Depth(p)
		case ply > q.Start && a.Settled == 0 && table.Settled(p):
			a.Settled = ply
		}
	}
	grade(0)
	for ply, move := range q.Moves {
		next := strategy.After(p, move)
		a.Values = append(a.Values, table.PositionValue(next))
		if q.Review && ThrewAway(a.Values, ply) {
			a.Mistakes = append(a.Mistakes, Mistake{ply, table.Winning(p)})
		}
		p = next
		grade(ply + 1)
		if ply < q.Ply {
			shown = p
		}
	}
	a.Winning = table.Winning(shown)
	if q.Mover != Nobody && len(shown.Moves()) > 0 {
		a.Move = new(q.Mover.choose(table, shown, rng))
	}
	if q.Ending {
		a.Ending = ending(table, shown)
	}
	if q.Explain {
		rects := shown.Regions()
		if !q.Focus.Empty() {
			rects = []solver.Rect{q.Focus}
		}
		a.Explanation = explain(table, q.Board, rects)
	}
	return a
}

// ending plays p to its end, and returns the moves. The winning side picks the move that is easiest to understand, such
// as copying the other side's move in a matching piece. The losing side has no good move, so it picks the middle one of
// its legal moves in reading order.
func ending(table *strategy.Analyzer, p solver.Position) (moves []solver.Cell) {
	for legal := p.Moves(); len(legal) > 0; legal = p.Moves() {
		move := legal[len(legal)/2]
		if winning := table.Winning(p); len(winning) > 0 {
			move = winning[0]
			if easiest, _, ok := shape.Easiest(p, winning...); ok {
				move = easiest
			}
		}
		moves, p = append(moves, move), strategy.After(p, move)
	}
	return moves
}
