// Package engine is what runs in the worker: a request in, replies out.
// Both travel as JSON.
package engine

import (
	"slices"

	"wallgame/app/internal/game/maker"
	"wallgame/solver"
)

// A Request supersedes all earlier ones. If it has both a query and a call, the query is answered first.
type Request struct {
	ID    int
	Query *Query `json:",omitempty"`
	Call  Call   `json:",omitzero"`
}

// A Reply holds the answer to a request's query, the result of its call or, until then, its progress.
type Reply struct {
	ID       int
	Analysis *Analysis `json:",omitempty"`
	Result   Result    `json:",omitzero"`
	Error    string    `json:",omitempty"` // why there will be no answer
	Progress Progress  `json:",omitzero"`
}

// Progress is how far a long request has come.
type Progress struct {
	Fraction float64 // of a solve
	Tried    int     // boards, in a search
}

// A Player is someone the engine can choose a move for.
type Player int

// The players.
const (
	Nobody Player = iota
	Perfect
	Casual
	Medium
	Stubborn // a puzzle's opponent
)

// A Query asks about the position after the first Ply of the moves, which are legal.
type Query struct {
	Board   solver.Board
	Moves   []solver.Cell
	Ply     int
	Mover   Player
	Review  bool
	Explain bool
	Focus   solver.Rect // unless empty, explain this rectangle alone
	Grade   bool        // the position after Start of the moves, and when the game is settled
	Start   int
}

// Equal reports whether q and other ask the same.
func (q Query) Equal(other Query) bool {
	return q.Board == other.Board && slices.Equal(q.Moves, other.Moves) && q.Ply == other.Ply &&
		q.Mover == other.Mover && q.Review == other.Review && q.Explain == other.Explain && q.Focus == other.Focus &&
		q.Grade == other.Grade && q.Start == other.Start
}

// An Analysis answers a query.
type Analysis struct {
	Values      []int // after 0, 1, 2 and so on of the moves
	Winning     []solver.Cell
	Move        *solver.Cell `json:",omitempty"` // the mover's choice
	Mistakes    []Mistake    `json:",omitempty"`
	Explanation *Explanation `json:",omitempty"`

	Grade   maker.Grade
	Depth   int // of a puzzle, or 0 if it is too large to tell
	Settled int // the first ply after Start from which no move can lose, or 0
}

// A Mistake is a move that threw away a win.
type Mistake struct {
	Ply    int // how many moves came before it
	Better []solver.Cell
}

// ThrewAway reports whether the move after ply others threw away a win, given [Analysis.Values].
func ThrewAway(values []int, ply int) bool { return values[ply] != 0 && values[ply+1] != 0 }
