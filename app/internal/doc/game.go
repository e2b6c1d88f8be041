package doc

import (
	"slices"

	"wallgame/solver"
)

// A Game is a position with the moves that led to it.
type Game struct {
	solver.Position
	Walls []Wall
	Over  bool
}

// A Wall is the wall that one move builds. It spreads from Cell along the row and the column, as far as the edges of
// Piece.
type Wall struct {
	solver.Cell
	Piece solver.Rect
}

// Covers reports whether the wall lies on c.
func (wall Wall) Covers(c solver.Cell) bool {
	return wall.Piece.Contains(c) && (wall.Row == c.Row || wall.Col == c.Col)
}

// Replay plays the moves on b. It stops before an illegal one and says why.
func Replay(b solver.Board, moves []solver.Cell) (Game, error) {
	g := Game{Position: solver.Start(b)}
	for _, c := range moves {
		next, err := g.Play(c)
		if err != nil {
			return g, err
		}
		g.Position, g.Walls = next, append(g.Walls, g.wallAt(c))
	}
	g.Over = !slices.ContainsFunc(g.Regions(), func(r solver.Rect) bool { return HasMove(b, r) })
	return g, nil
}

// HasMove reports whether r has an unmarked cell.
func HasMove(b solver.Board, r solver.Rect) bool {
	for range b.Unmarked(r) {
		return true
	}
	return false
}

// Wall returns the wall that a move at c would make, or why the move is illegal.
func (g Game) Wall(c solver.Cell) (Wall, error) {
	if _, err := g.Play(c); err != nil {
		return Wall{}, err
	}
	return g.wallAt(c), nil
}

func (g Game) wallAt(c solver.Cell) Wall {
	pieces := g.Regions()
	return Wall{c, pieces[slices.IndexFunc(pieces, func(r solver.Rect) bool { return r.Contains(c) })]}
}

// A Replayer remembers the last game that it was asked for. That saves time,
// since replaying a game takes time in proportion to the square of its length.
type Replayer struct{ last Game }

// Game returns d.Game(), and reuses the last result if the position is the same.
func (r *Replayer) Game(d Doc) Game {
	isAt := func(wall Wall, c solver.Cell) bool { return wall.Cell == c }
	if r.last.Board() != d.Board || !slices.EqualFunc(r.last.Walls, d.Moves[:d.Ply], isAt) {
		r.last = d.Game()
	}
	return r.last
}
