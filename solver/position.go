package solver

import (
	"errors"
	"slices"
)

// These errors say why a cell cannot be played. [Table.Value] returns ErrOffBoard too.
var (
	ErrOffBoard = errors.New("off the board")
	ErrMarked   = errors.New("the cell is marked")
	ErrWall     = errors.New("the cell is wall")
)

// A Position is a board after some moves. Positions are immutable. The zero
// Position is the start of a game on the zero Board.
type Position struct {
	board   Board
	regions []Rect
}

// Start returns the position before any move on b.
func Start(b Board) Position {
	if b.Bounds().Empty() {
		return Position{}
	}
	return Position{b, []Rect{b.Bounds()}}
}

// Board returns the board that p is played on.
func (p Position) Board() Board { return p.board }

// Regions returns the pieces that the walls have left, including those in which every cell is marked. Every cell
// outside them is part of a wall.
func (p Position) Regions() []Rect { return slices.Clone(p.regions) }

// Moves returns the legal moves in reading order.
func (p Position) Moves() []Cell {
	var moves []Cell
	for _, region := range p.regions {
		moves = slices.AppendSeq(moves, p.board.Unmarked(region))
	}
	slices.SortFunc(moves, readingOrder)
	return moves
}

// Play returns the position after a move at c. For an illegal move it returns
// p and [ErrOffBoard], [ErrWall] or [ErrMarked], the first that applies.
func (p Position) Play(c Cell) (Position, error) {
	if !p.board.Bounds().Contains(c) {
		return p, ErrOffBoard
	}
	i := slices.IndexFunc(p.regions, func(r Rect) bool { return r.Contains(c) })
	if i < 0 {
		return p, ErrWall
	}
	if p.board.Marked(c) {
		return p, ErrMarked
	}
	pieces := p.regions[i].Split(c)
	open := slices.DeleteFunc(pieces[:], Rect.Empty)
	return Position{p.board, slices.Concat(p.regions[:i], open, p.regions[i+1:])}, nil
}

func readingOrder(a, b Cell) int {
	return (a.Row-b.Row)*MaxSide + a.Col - b.Col
}
