package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/session"
)

// An outcome is how a puzzle stands after the moves so far.
type outcome struct {
	grade  doc.Maybe[maker.Grade] // how hard the puzzle is; unset until the worker has solved the starting position
	judged bool                   // the worker has solved the position after the last move too

	// first is the ply of the user's first move. The user always gets the
	// winning side, so the opponent opens if the starting position is lost.
	first         int
	opponentsTurn bool

	noMove  bool           // the starting position has no move at all
	right   int            // how many winning moves the user's side has made before any mistake
	solved  bool           // the user has won, or no move of theirs can lose any more
	mistake doc.Maybe[int] // the ply of the move that threw the win away
	refuted bool           // a mistake was made, and the game stops after one reply unless the user plays on
}

func judge(s session.State) outcome {
	d, values := s.Doc, s.Values()
	o := outcome{first: d.Given, noMove: s.Game.Over && d.Ply == d.Given}
	answerIsForThisPuzzle := len(values) > d.Given && s.Last.Query.Grade && s.Last.Query.Start == d.Given
	if !answerIsForThisPuzzle {
		return o
	}
	a := s.Last.Analysis
	o.grade, o.judged = doc.Some(a.Grade), len(values) > len(d.Moves)
	if values[d.Given] == 0 {
		o.first++
	}
	o.opponentsTurn = (d.Ply+o.first)%2 == 1

	// From the ply a.Settled on, no move can change who wins, so later moves are not judged. The exception is the
	// user's first move, which is always judged.
	end := len(values) - 1
	if a.Settled != 0 {
		end = min(end, max(a.Settled, o.first+1))
	}
	for ply := o.first; ply < end && !o.mistake.OK; ply++ {
		if engine.ThrewAway(values, ply) {
			o.mistake = doc.Some(ply)
		} else if isUsers := (ply+o.first)%2 == 0; isUsers {
			o.right++
		}
	}
	isSettled := a.Settled != 0 && a.Settled < len(values)
	o.solved = isSettled && o.right > 0 && !o.mistake.OK
	o.refuted = o.mistake.OK && len(d.Moves) <= o.mistake.Value+2 && !d.PlayOut
	return o
}
