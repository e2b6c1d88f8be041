package puzzles

import (
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/shape"
	"wallgame/app/internal/state"
)

// showMove shows what the previewed move would leave. Once the solution is
// shown, it says why that wins, and previews it unless another move is pointed at.
func showMove(v *mode.View, s mode.State) {
	if stars := v.Scene.Stars; len(stars) > 0 {
		if move, left, readable := easiest(s.Game, stars); readable {
			v.Status.Detail = messages.WinsBecause.With(messages.CellName(move), messages.Reason(left))
			if !v.Scene.Preview.OK || v.Scene.Preview.Value.Cell == move {
				cut, _ := s.Game.Cut(move)
				v.Scene.Preview = state.Some(cut)
				v.ShowReading(left)
				return
			}
		}
	}
	v.PreviewPieces(s, s.Game)
}

// showWin takes a won game back to the user's first move, and says why that won.
// Only the view goes back: the document keeps the whole game.
func showWin(v *mode.View, panel *Panel, d state.Doc, o outcome) {
	ply := 1
	if o.rivalOpens {
		ply = 2
	}
	g := d.At(ply).Game()
	r := shape.Read(d.Board, g.Regions())
	reason := messages.Reason(r)
	if reason.IsZero() {
		reason = messages.TooLargeToRead
	}
	v.Scene, panel.Moves.Ply = scene.Of(g), ply
	v.ShowReading(r)
	// The result takes the place of the cheer, to leave room for the reason.
	v.Status.Headline, v.Status.Detail = v.Status.Detail, messages.WonBecause.With(messages.CellName(d.Moves[ply-1]), reason)
}

// showWhy shows what the reply to a wrong move left, and returns why that cannot be won.
func showWhy(v *mode.View, s mode.State, mistake int, e *engine.Explanation) messages.Message {
	r := shape.Read(s.Doc.Board, s.Game.Regions())
	why := messages.AfterTheReply.With(messages.Reason(r))
	if _, known := r.Value(); known {
		v.ShowReading(r)
	} else {
		v.Scene.Tint(mode.Rects(e.Regions)...)
		v.Scene.Pieces = mode.Badges(e.Regions)
		why = messages.AfterTheReply.With(messages.InBalance.With(mode.Formula(e.Regions)))
	}
	left := shape.Read(s.Doc.Board, s.Doc.At(mistake+1).Game().Regions())
	if value, known := left.Value(); known {
		return messages.Sentences.With(messages.YouLeft.With(messages.Idea(left), value), why)
	}
	return why
}
