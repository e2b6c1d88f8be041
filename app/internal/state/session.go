package state

import (
	"reflect"
	"slices"

	"wallgame/app/internal/engine"
	"wallgame/solver"
)

// maxUndo bounds the history, so that memory stays flat however long one edits.
const maxUndo = 1000

// A Session is a document with its history and the engine's last answer.
type Session struct {
	doc          Doc
	past, future []Doc
	game         Game
	ended        bool // no move is left after all the moves, shown or not

	generated solver.Board // the last puzzle that was not opened from a link

	asked    engine.Query
	analysis *engine.Analysis
}

// Doc returns the current document.
func (s *Session) Doc() Doc { return s.doc }

// Game returns the position on screen.
func (s *Session) Game() Game { return s.game }

// Amend replaces the document without adding a step to undo.
func (s *Session) Amend(d Doc) {
	old := s.doc
	s.doc = d
	if d.Board != old.Board || !slices.Equal(d.shownMoves(), old.shownMoves()) {
		s.game = d.replay()
	}
	if len(d.shownMoves()) == len(d.Moves) {
		s.ended = s.game.Over
	} else if d.Board != old.Board || !slices.Equal(d.Moves, old.Moves) {
		whole, _ := Replay(d.Board, d.Moves)
		s.ended = whole.Over
	}
}

// Do replaces the document in a step that Undo reverses.
func (s *Session) Do(d Doc) {
	if reflect.DeepEqual(d, s.doc) {
		return
	}
	if !s.doc.Board.Bounds().Empty() {
		s.past = append(s.past[max(len(s.past)+1-maxUndo, 0):], s.doc)
	}
	s.future = nil
	s.Amend(d)
}

// Open is Do for a document from a link. The user's moves in it can be undone
// one by one, as if they had just been played.
func (s *Session) Open(d Doc) {
	for ply := range d.Moves {
		if d.Mode == Play && !d.rivalMoves(ply) {
			s.future = nil
			if !s.doc.Board.Bounds().Empty() {
				s.past = append(s.past, s.doc)
			}
			s.doc = d.Truncated(ply) // set directly, as a replay for each would be quadratic
		}
	}
	s.game = s.doc.replay()
	s.Do(d)
}

// CanUndo reports whether Undo would do anything.
func (s *Session) CanUndo() bool { return len(s.past) > 0 }

// CanRedo reports whether Redo would do anything.
func (s *Session) CanRedo() bool { return len(s.future) > 0 }

// Undo goes back one step.
func (s *Session) Undo() { s.travel(&s.past, &s.future) }

// Redo reverses the last Undo.
func (s *Session) Redo() { s.travel(&s.future, &s.past) }

func (s *Session) travel(from, to *[]Doc) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, s.doc)
		s.Amend((*from)[last])
		*from = (*from)[:last]
	}
}

// SetMode switches mode, keeping the board and the moves.
func (s *Session) SetMode(m Mode) {
	d := s.doc
	if d.Mode == Puzzle && len(d.Moves) > 0 { // in Play the user keeps the same side
		status := s.Puzzle()
		d.Rival, d.RivalOpens = Perfect, status.RivalOpens || !status.Ready && len(d.Moves)%2 == 1
	}
	d.Mode, d.GaveUp = m, false
	s.Amend(d)
}

// Query returns what the engine must answer for the page to be complete.
func (s *Session) Query() engine.Query {
	d := s.doc
	q := engine.Query{Board: engine.Board{Board: d.Board}}
	if d.Mode == Edit {
		return q
	}
	q.Moves, q.Ply = d.Moves, d.Ply
	q.Explain, q.Focus = d.Mode == Explain, d.Focus()
	q.Review = d.Mode == Play && s.ended
	// In a puzzle, whose turn it is depends on the answer, so always ask for a move.
	if d.Ply == len(d.Moves) && (d.Mode == Puzzle || d.Mode == Play && d.rivalMoves(d.Ply)) {
		q.Mover = engine.Perfect
		if d.Mode == Play && d.Rival == Casual {
			q.Mover = engine.Casual
		}
	}
	return q
}

// Learn records the engine's answer to q.
func (s *Session) Learn(q engine.Query, a *engine.Analysis) { s.asked, s.analysis = q, a }

// Analysis returns the answer for the position on screen, or nil. It never
// returns one for another board or position.
func (s *Session) Analysis() *engine.Analysis {
	if s.analysis == nil || !s.asked.Equal(s.Query()) {
		return nil
	}
	return s.analysis
}

// knownValues returns the values after 0, 1, 2 and so on of the moves, as far
// as the last answer shares them. They stay true while the next is on its way.
func (s *Session) knownValues() []int {
	if s.analysis == nil || s.asked.Board.Board != s.doc.Board {
		return nil
	}
	shared := 0
	for shared < min(len(s.asked.Moves), len(s.doc.Moves)) && s.asked.Moves[shared] == s.doc.Moves[shared] {
		shared++
	}
	return s.analysis.Values[:shared+1]
}

// A Verdict is the answer for a position.
type Verdict struct {
	Value     int
	FirstWins bool // the player who opened the game, whoever is to move
	Winning   []solver.Cell
}

// Verdict returns the answer for the position on screen, if it is known.
func (s *Session) Verdict() (Verdict, bool) {
	a := s.Analysis()
	if a == nil {
		return Verdict{}, false
	}
	ply := len(s.game.Cuts)
	return Verdict{a.Values[ply], (a.Values[ply] != 0) == (ply%2 == 0), a.Winning}, true
}

// AnswerHidden reports whether the page must keep the verdict to itself.
func (s *Session) AnswerHidden() bool {
	d := s.doc
	return d.Mode == Play && !d.ShowAnswer || d.Mode == Puzzle && !d.GaveUp
}
