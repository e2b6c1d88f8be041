package doc

import (
	"slices"

	"wallgame/solver"
)

// A Game is a position with the moves that led to it.
type Game struct {
	solver.Position
	Cuts []Cut
	Over bool
}

// A Cut is a move and the piece it was made in, which gives its walls.
type Cut struct {
	solver.Cell
	Piece solver.Rect
}

// Covers reports whether the move's wall lies on c.
func (cut Cut) Covers(c solver.Cell) bool {
	return cut.Piece.Contains(c) && (cut.Row == c.Row || cut.Col == c.Col)
}

// Replay plays the moves on b. It stops before an illegal one and says why.
func Replay(b solver.Board, moves []solver.Cell) (Game, error) {
	g := Game{Position: solver.Start(b)}
	for _, c := range moves {
		next, err := g.Play(c)
		if err != nil {
			return g, err
		}
		g.Position, g.Cuts = next, append(g.Cuts, g.cutAt(c))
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

// Cut returns the walls that a move at c would make, or why it is illegal.
func (g Game) Cut(c solver.Cell) (Cut, error) {
	if _, err := g.Play(c); err != nil {
		return Cut{}, err
	}
	return g.cutAt(c), nil
}

func (g Game) cutAt(c solver.Cell) Cut {
	pieces := g.Regions()
	return Cut{c, pieces[slices.IndexFunc(pieces, func(r solver.Rect) bool { return r.Contains(c) })]}
}

// A Replayer remembers the last game that it was asked for. That saves time,
// since replaying a game takes time in proportion to the square of its length.
type Replayer struct{ last Game }

// Game returns d.Game().
func (r *Replayer) Game(d Doc) Game {
	isAt := func(cut Cut, c solver.Cell) bool { return cut.Cell == c }
	if r.last.Board() != d.Board || !slices.EqualFunc(r.last.Cuts, d.Moves[:d.Ply], isAt) {
		r.last = d.Game()
	}
	return r.last
}
