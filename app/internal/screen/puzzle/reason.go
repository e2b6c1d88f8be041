package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// showMove shows the pieces that the previewed move would leave. Once the solution is shown, it also says
// why the winning move wins, and previews that move unless the user is pointing at another.
func showMove(v *ui.View, s session.State) {
	if stars := v.Scene.Stars; len(stars) > 0 {
		if move, left, readable := easiest(s.Game, stars); readable {
			v.Status.Detail = T("{1} wins: {2}.", messages.CellName(move), messages.Reason(left))
			if !v.Scene.Preview.OK || v.Scene.Preview.Value.Cell == move {
				cut, _ := s.Game.Cut(move)
				v.Scene.Preview = doc.Some(cut)
				v.ShowReading(left)
				return
			}
		}
	}
	v.PreviewPieces(s.Game)
}

// showWin lets the ending play itself. Then it goes back to the user's first move, and says why that won.
func (m *Screen) showWin(v *ui.View, s session.State, o outcome) {
	d := s.Doc
	v.Status.Mood, v.Status.Detail = ui.Won, T("No move can lose from here.")
	if !s.Game.Over || m.lastWall.Running() {
		return
	}
	reason := messages.Reason(readAt(d, o.first+1))
	if reason.IsZero() {
		reason = T("the values of its pieces cancel, as Analyse shows")
	}
	goBack(v, d, o.first+1)
	v.Status.Detail = T("Your first move won because {1}.", reason)
}

// showMistake points at a wrong move, and says why it lost if the user has asked.
func showMistake(v *ui.View, s session.State, o outcome) {
	d, mistake := s.Doc, o.mistake.Value
	v.Scene.Wrong, v.Status.Mood = doc.Some(d.Moves[mistake]), ui.Lost
	switch {
	case !o.refuted && s.Game.Over:
		v.Status.Detail = T("The win slipped away at the outlined move.")
	case !o.refuted:
		v.Status.Detail = T("Play on, and see how the opponent wins.")
	case d.Why && s.Analysis != nil:
		showWhy(v, d, mistake, s.Analysis.Explanation)
	case s.Game.Over:
		v.Status.Detail = T("It let the opponent make the last move.")
	case mistake+1 < d.Ply:
		v.Status.Detail = T("After the opponent’s reply, every move of yours loses.")
	default:
		v.Status.Detail = messages.OpponentsTurn
	}
}

// showWhy goes back to a wrong move and adds up the values of the pieces that it left. If a person could not
// work those out, it shows instead that the opponent's reply left 0, with the worker's values as a last resort.
func showWhy(v *ui.View, d doc.Doc, mistake int, e *engine.Explanation) {
	left, replied := readAt(d, mistake+1), shape.Read(d.Board, ui.Rects(e.Pieces))
	if value, known := left.Value(); known {
		goBack(v, d, mistake+1)
		v.Status.Detail = T("It leaves {1}, not 0: {2}.", value, messages.Reason(left))
	} else if reason := messages.Reason(replied); !reason.IsZero() {
		v.ShowReading(replied)
		v.Status.Detail = T("The reply leaves you 0: {1}.", reason)
	} else {
		v.Scene.Tint(ui.Rects(e.Pieces)...)
		v.Scene.PieceBadges = ui.Badges(e.Pieces)
		reason = T("the one piece left is worth 0")
		if len(e.Pieces) > 1 {
			reason = messages.InBalance.With(ui.Formula(e.Pieces))
		}
		v.Status.Detail = T("The reply leaves you 0: {1}.", reason)
	}
}

// goBack shows an earlier position with its pieces. Only the view goes back: the document keeps the whole game.
func goBack(v *ui.View, d doc.Doc, ply int) {
	v.Scene.Cuts = v.Scene.Cuts[:ply]
	if ui.CanRead(d.Board) {
		v.ShowReading(readAt(d, ply))
	}
}

// readAt returns the pieces after so many moves, as a person would read them.
func readAt(d doc.Doc, ply int) shape.Reading {
	return shape.Read(d.Board, d.At(ply).Game().Regions())
}
