package play

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// A Mistake is a move that threw away a win.
type Mistake struct {
	engine.Mistake
	Cell       solver.Cell
	By         messages.Message
	Replayable bool      // a person is to move there
	Reasons    [2]Reason // for the move made, and for the winning move that is easiest to read
}

// Sentence names the mistake.
func (m Mistake) Sentence() messages.Message {
	return T("Move {1} ({2}) at {3} threw away a win.", m.Ply+1, m.By, messages.CellPair(m.Cell))
}

// A Reason says how the pieces add up that a move leaves. It is empty if a person cannot read them.
type Reason struct {
	Words  messages.Message
	Shapes []session.Shape // those that the words give a value
}

// reasons remembers those of one game, which every drawing of its review needs.
type reasons struct {
	board solver.Board
	moves []solver.Cell
	byPly map[int][2]Reason
}

// mostMovesToRead keeps the review of a huge game quick. Nobody reads a position that has more.
const mostMovesToRead = 200

func (r *reasons) of(d doc.Doc, mistakes []engine.Mistake) map[int][2]Reason {
	if r.board == d.Board && slices.Equal(r.moves, d.Moves) {
		return r.byPly
	}
	*r = reasons{d.Board, d.Moves, map[int][2]Reason{}}
	p, ply := solver.Start(d.Board), 0
	for _, mistake := range mistakes {
		for ; ply < mistake.Ply; ply++ {
			p, _ = p.Play(d.Moves[ply]) // a Doc holds only legal moves
		}
		if len(p.Moves()) <= mostMovesToRead {
			r.byPly[ply] = [2]Reason{reason(T("{1} loses: {2}."), p, d.Moves[ply]),
				reason(T("{1} wins: {2}."), p, mistake.Better...)}
		}
	}
	return r.byPly
}

// reason reads whichever of the moves is easiest to read.
func reason(words messages.Message, p solver.Position, moves ...solver.Cell) Reason {
	move, left, ok := shape.Easiest(p, moves...)
	if !ok {
		return Reason{}
	}
	words = words.With(messages.CellPair(move), messages.Reason(left))
	return Reason{words, session.ValuedShapes(p.Board(), left.Others)}
}

// review lists a finished game's mistakes. They hold while the user steps through it.
func (m *Screen) review(s session.State, panel *Panel) {
	d, asked := s.Doc, s.Last.Query
	panel.Reviewed = asked.Review && asked.Board == d.Board && slices.Equal(asked.Moves, d.Moves)
	if !panel.Reviewed {
		return
	}
	reasons := m.reasons.of(d, s.Last.Analysis.Mistakes)
	for _, mistake := range s.Last.Analysis.Mistakes {
		ply := mistake.Ply
		panel.Mistakes = append(panel.Mistakes, Mistake{
			Mistake: mistake, Cell: d.Moves[ply], By: moverName(d, ply),
			Replayable: d.ToMove(ply) == doc.Human, Reasons: reasons[ply],
		})
		panel.Moves.Mistakes = append(panel.Moves.Mistakes, ply)
	}
}
