package puzzle

import (
	"slices"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

const (
	lossMoveTime = 900 * time.Millisecond // the pause between moves, shortened if the whole game would exceed longestLoss
	longestLoss  = 9 * time.Second
	// How long the finished game stays on screen before the explanation replaces it.
	lossEndTime = 2500 * time.Millisecond
)

// A lossPlayer answers the "Why?" button by playing the lost game to its end, one move at a time. Those moves are only
// drawn. They are not added to the document, so they affect neither Undo nor the link.
type lossPlayer struct {
	session *session.Session
	ending  []solver.Cell // the rest of the game; nil until the user asks why and the worker has answered
	shown   int           // how many of those moves are on the board
	timer   session.Timer
}

func (p *lossPlayer) isPlaying() bool { return p.timer.Running() }

// rewind stops the animation. The next update starts it again from the beginning, if Doc.Why is still set.
func (p *lossPlayer) rewind() {
	p.timer.Stop()
	p.ending, p.shown = nil, 0
}

func (p *lossPlayer) update(s session.State, o outcome, change session.Change) {
	wanted := s.Doc.Why && o.refuted && !o.opponentsTurn && s.Analysis != nil
	if change.Moved || !wanted {
		p.rewind()
	}
	if wanted && p.ending == nil && len(s.Analysis.Ending) > 0 {
		p.ending = s.Analysis.Ending
		p.advance()
	}
}

// advance draws one more move, and sets the timer for what follows it.
func (p *lossPlayer) advance() {
	if p.shown++; p.shown < len(p.ending) {
		p.timer.Set(p.session.Browser, min(lossMoveTime, longestLoss/time.Duration(len(p.ending))), p.advance)
	} else {
		p.timer.Set(p.session.Browser, lossEndTime, func() {}) // the page is drawn again when any timer ends
	}
}

func (p *lossPlayer) show(v *ui.View, s session.State) {
	game, _ := doc.Replay(s.Doc.Board, slices.Concat(s.Doc.Moves[:s.Doc.Ply], p.ending[:p.shown]))
	v.Scene.Walls, v.Status.Detail = game.Walls, T("Watch how the game could go on. The computer answers each of your moves.")
	if game.Over {
		v.Status.Detail = T("No white cell is left. The computer moved last, so it wins.")
	}
}
