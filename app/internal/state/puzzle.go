package state

import "wallgame/solver"

// A PuzzleState is how a puzzle stands. The names are those of the page's data-state.
type PuzzleState string

// The states of a puzzle.
const (
	Open   PuzzleState = "open"
	Failed PuzzleState = "failed"
	Solved PuzzleState = "solved"
)

// A PuzzleStatus is all that follows from a puzzle's moves.
type PuzzleStatus struct {
	State      PuzzleState
	Ready      bool // the board is solved, so RivalOpens is known
	Judged     bool // so is the last move
	RivalOpens bool // the user always gets the winning side
	Void       bool // the board has no move
	Mistake    Maybe[int]
}

// Puzzle judges the moves so far.
func (s *Session) Puzzle() PuzzleStatus {
	d, values := s.doc, s.knownValues()
	p := PuzzleStatus{State: Open, Ready: len(values) > 0, Judged: len(values) > len(d.Moves), Void: !hasMove(d.Board, d.Board.Bounds())}
	p.RivalOpens = p.Ready && values[0] == 0
	for ply := 0; ply+1 < len(values) && !p.Mistake.OK; ply++ {
		if values[ply] != 0 && values[ply+1] != 0 {
			p.Mistake = Some(ply)
		}
	}
	if p.Mistake.OK || d.GaveUp {
		p.State = Failed
	} else if s.ended && !p.Void && p.Judged {
		p.State = Solved
	}
	return p
}

// InGeneratedPuzzle reports whether the document is one that the next puzzle may replace.
func (s *Session) InGeneratedPuzzle() bool { return s.doc.Mode == Puzzle && s.doc.Board == s.generated }

// StartPuzzle opens a generated puzzle. However many follow it, one Undo returns
// to what came before the first.
func (s *Session) StartPuzzle(b solver.Board) {
	if d := (Doc{Board: b, Mode: Puzzle}); s.InGeneratedPuzzle() {
		s.Amend(d)
	} else {
		s.Do(d)
	}
	s.generated = b
}

// Retry takes back a wrong move and what followed it. If there is none, it starts over.
func (s *Session) Retry() {
	d := s.doc.Truncated(s.Puzzle().Mistake.Value)
	d.GaveUp = false
	s.Amend(d)
}

// GiveUp shows the solution, from the last position that the user could still win.
func (s *Session) GiveUp() {
	d := s.doc
	if mistake := s.Puzzle().Mistake; mistake.OK {
		d = d.Truncated(mistake.Value)
	}
	d.GaveUp = true
	s.Amend(d)
}

// The steps of a hint.
const (
	HintArea = iota + 1
	HintRow
	HintCell
)

// Hint returns a part of the board that holds a winning move. It narrows with
// the step: a quarter of the board, the row within it, the cell.
func (s *Session) Hint(step int) (solver.Rect, bool) {
	v, known := s.Verdict()
	if !known || step < HintArea || len(v.Winning) == 0 {
		return solver.Rect{}, false
	}
	c := v.Winning[0]
	var r solver.Rect
	r.Top, r.Bottom = halfWith(c.Row, s.doc.Board.Height())
	r.Left, r.Right = halfWith(c.Col, s.doc.Board.Width())
	if step >= HintRow {
		r.Top, r.Bottom = c.Row, c.Row+1
	}
	if step >= HintCell {
		r.Left, r.Right = c.Col, c.Col+1
	}
	return r, true
}

// halfWith returns the half of 0 to n that holds i. Both halves have an odd middle.
func halfWith(i, n int) (lo, hi int) {
	if half := (n + 1) / 2; i >= half {
		return n - half, n
	}
	return 0, (n + 1) / 2
}
