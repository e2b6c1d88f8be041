package state

import (
	"errors"
	"slices"

	"wallgame/app/internal/engine"
	"wallgame/solver"
)

// Reasons, beside the solver's, why a cell cannot be picked.
var (
	ErrRivalsTurn = errors.New("it is the opponent's turn")
	ErrOver       = errors.New("no move is left")
	ErrRefuted    = errors.New("the puzzle is lost from here")
	ErrOutside    = errors.New("the cell is outside the rectangle studied")
)

// rivalMoves reports whether, in Play, the engine makes the move after ply others.
func (d Doc) rivalMoves(ply int) bool {
	return d.Rival != Human && (ply%2 == 0) == d.RivalOpens
}

// RivalMoves reports whether the engine makes the move after ply others.
func (s *Session) RivalMoves(ply int) bool {
	if s.doc.Mode == Puzzle {
		return (ply%2 == 0) == s.Puzzle().RivalOpens
	}
	return s.doc.Mode == Play && s.doc.rivalMoves(ply)
}

// Cut returns the walls that picking c would make, or why it cannot be picked.
func (s *Session) Cut(c solver.Cell) (Cut, error) {
	d := s.doc
	if focus := d.Focus(); !focus.Empty() {
		if !focus.Contains(c) {
			return Cut{}, ErrOutside
		}
		if d.Board.Marked(c) {
			return Cut{}, solver.ErrMarked
		}
		return Cut{c, focus}, nil
	}
	if _, err := s.game.Play(c); err != nil {
		if s.game.Over && d.Mode != Explain {
			return Cut{}, ErrOver
		}
		return Cut{}, err
	}
	if d.Mode == Puzzle && s.Puzzle().Mistake.OK {
		return Cut{}, ErrRefuted
	}
	// Until a puzzle's board is solved, it is not known who opens.
	if s.RivalMoves(d.Ply) || d.Mode == Puzzle && !s.Puzzle().Ready {
		return Cut{}, ErrRivalsTurn
	}
	return s.game.CutAt(c), nil
}

// Move plays c for the user in the position on screen, dropping any later moves.
func (s *Session) Move(c solver.Cell) error {
	if _, err := s.Cut(c); err != nil {
		return err
	}
	if _, err := s.game.Play(c); err != nil { // a rectangle studied alone may lie over wall
		return err
	}
	if s.doc.Mode == Puzzle { // a whole puzzle is one step, so Undo leaves it
		s.Amend(s.doc.withMove(c))
	} else {
		s.Do(s.doc.withMove(c))
	}
	return nil
}

// Reply returns the move that the opponent is ready to make.
func (s *Session) Reply() (solver.Cell, bool) {
	if a := s.Analysis(); a != nil && a.Move != nil && s.RivalMoves(s.doc.Ply) {
		return *a.Move, true
	}
	return solver.Cell{}, false
}

// PlayReply makes the opponent's move, if one is ready, as part of the user's last step.
func (s *Session) PlayReply() (solver.Cell, bool) {
	c, ok := s.Reply()
	if ok {
		s.Amend(s.doc.withMove(c))
	}
	return c, ok
}

// Review returns the moves of a finished game that threw away a win, once known.
func (s *Session) Review() ([]engine.Mistake, bool) {
	if !s.Query().Review || !s.asked.Review || s.asked.Board.Board != s.doc.Board || !slices.Equal(s.asked.Moves, s.doc.Moves) {
		return nil, false
	}
	return s.analysis.Mistakes, true
}
