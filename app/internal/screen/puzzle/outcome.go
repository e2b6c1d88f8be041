package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/session"
)

// An outcome is all that follows from a puzzle's moves.
type outcome struct {
	grade         doc.Maybe[maker.Grade] // once the engine has valued the puzzle, which also tells who opens
	judged        bool                   // it has valued the last move too
	first         int                    // the ply of the user's first move: they always get the winning side
	opponentsTurn bool
	noMove        bool // the puzzle has none
	right         int  // how many winning moves the user's side has made, up to a mistake
	solved        bool // no move can lose any more
	mistake       doc.Maybe[int]
	refuted       bool // the game stops at the mistake's reply
}

func judge(s session.State) outcome {
	d, values := s.Doc, s.Values()
	o := outcome{first: d.Given, noMove: s.Game.Over && d.Ply == d.Given}
	if len(values) <= d.Given || !s.Last.Query.Grade || s.Last.Query.Start != d.Given {
		return o
	}
	a := s.Last.Analysis
	o.grade, o.judged = doc.Some(a.Grade), len(values) > len(d.Moves)
	if values[d.Given] == 0 {
		o.first++
	}
	o.opponentsTurn = (d.Ply+o.first)%2 == 1
	for ply := o.first; ply+1 < len(values) && !o.mistake.OK &&
		(a.Settled == 0 || ply < max(a.Settled, o.first+1)); ply++ {
		if engine.ThrewAway(values, ply) {
			o.mistake = doc.Some(ply)
		} else if (ply+o.first)%2 == 0 {
			o.right++
		}
	}
	o.solved = !o.mistake.OK && o.right > 0 && a.Settled != 0 && a.Settled < len(values)
	o.refuted = o.mistake.OK && len(d.Moves) <= o.mistake.Value+2 && !d.PlayOut
	return o
}
