package state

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

// A Cut is a move and the region it was made in, which gives its walls.
type Cut struct {
	solver.Cell
	Region solver.Rect
}

// Replay plays the moves on b. It stops before an illegal one and says why.
func Replay(b solver.Board, moves []solver.Cell) (Game, error) {
	g := Game{Position: solver.Start(b)}
	for _, c := range moves {
		next, err := g.Play(c)
		if err != nil {
			return g, err
		}
		g.Position, g.Cuts = next, append(g.Cuts, g.CutAt(c))
	}
	g.Over = !slices.ContainsFunc(g.Regions(), func(r solver.Rect) bool { return hasMove(b, r) })
	return g, nil
}

func hasMove(b solver.Board, r solver.Rect) bool {
	for range b.Unmarked(r) {
		return true
	}
	return false
}

// CutAt returns the cut that c would make. Its region is empty if c is wall.
func (g Game) CutAt(c solver.Cell) Cut {
	for _, region := range g.Regions() {
		if region.Contains(c) {
			return Cut{c, region}
		}
	}
	return Cut{Cell: c}
}
