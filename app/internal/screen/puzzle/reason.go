package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// The functions in this file explain a win or a loss in the text under the board. Those that return [details] leave the
// caller to offer that fuller explanation.

// showSolution stars the winning moves, and explains the one whose reason is easiest to see.
// It previews that move, unless the user is pointing at another.
func showSolution(v *ui.View, s session.State) details {
	v.Verdict = s.Verdict()
	v.Scene.Stars, v.Status.Detail = v.Verdict.Value.Winning, T("A star marks a winning move.")
	if len(v.Scene.Stars) == 0 {
		return details{}
	}
	move, left, readable := easiest(s.Game, v.Scene.Stars)
	if !readable {
		return details{}
	}
	v.Status.Detail = sayWin(T("The winning move leaves {1}.", messages.Pieces(left)), left)
	if !v.Scene.Preview.OK || v.Scene.Preview.Value.Cell == move {
		wall, _ := s.Game.Wall(move)
		v.Scene.Preview = doc.Some(wall)
		showPairs(v, left)
	}
	return detailsOfWin(s.Doc.WithMove(move, doc.Human))
}

// showWin shows a solved puzzle. While the rest of the game plays itself, it says so. Afterwards it shows the position
// after the user's first move again, and says why that move won.
func (m *Screen) showWin(v *ui.View, s session.State, o outcome) details {
	v.Status.Mood, v.Status.Detail = ui.Won, T("You can’t lose from here, so the rest of the game plays itself.")
	if !s.Game.Over {
		return details{}
	}
	if m.lastWall.Running() {
		v.Status.Detail = T("You made the last move, so you win.")
		return details{}
	}
	left, opening := goBack(v, s.Doc, o.first+1), T("Your move left {1}.")
	if s.Doc.Ply > o.first+1 {
		opening = T("Here is your first move again. It left {1}.")
	}
	v.Status.Detail = sayWin(opening.With(messages.Pieces(left)), left)
	return detailsOfWin(s.Doc.At(o.first + 1))
}

// sayWin returns opening, which names the pieces that a move left, followed by how the user wins from there.
func sayWin(opening messages.Message, left shape.Reading) messages.Message {
	if len(left.Pieces()) == 0 {
		return T("This wall covers every white cell that was left. The computer has no move, so you win.")
	}
	return messages.Paragraph(opening, messages.HowToAnswer(left, messages.TheComputer))
}

// showMistake points at a wrong move. If the user has asked why it loses, it plays out the loss and then gives the reason.
func (m *Screen) showMistake(v *ui.View, s session.State, o outcome) details {
	d, mistake := s.Doc, o.mistake.Value
	v.Scene.Wrong, v.Status.Mood = doc.Some(d.Moves[mistake]), ui.Lost
	switch {
	case !o.refuted && s.Game.Over:
		v.Status.Detail = T("You could have won until you played the cell with the red outline.")
	case !o.refuted:
		v.Status.Detail = T("Keep playing, and see how the computer wins.")
	case m.loss.isPlaying():
		m.loss.show(v, s)
	case d.Why && s.Analysis != nil:
		showLoss(v, s, mistake)
		return detailsOfLoss(d.Board, s.Values()[mistake+1], s.Analysis.Explanation.Pieces)
	case s.Game.Over:
		v.Status.Detail = T("Your move let the computer make the last one.")
	case mistake+1 < d.Ply:
		v.Status.Detail = T("The computer has replied, and now it can answer every move of yours.")
	default:
		v.Status.Detail = messages.OpponentsTurn
	}
	return details{}
}

// showLoss shows the pieces that the computer's reply left, and says how the computer wins from there.
func showLoss(v *ui.View, s session.State, mistake int) {
	if s.Game.Over {
		left := goBack(v, s.Doc, mistake+1)
		v.Scene.Preview = doc.Some(s.Game.Walls[mistake+1])
		v.Status.Detail = T("Your move left {1}. The computer covered that with one wall, and so it moved last.", messages.Pieces(left))
		return
	}
	left := goBack(v, s.Doc, s.Doc.Ply)
	how := T("Wherever you play, the computer has an answer, so it moves last.")
	switch {
	case len(left.Straight)+len(left.Others) == 0:
		how = T("Whatever you do in one piece, the computer does in the partner, so it moves last.")
	case len(left.Matching)+len(left.Others) == 0:
		how = T("One move clears a straight piece. When you clear one, the computer clears another, so it moves last.")
	}
	v.Status.Detail = messages.Paragraph(T("The computer’s reply left {1}.", messages.Pieces(left)), how)
}

// goBack shows the position after the first ply moves, and returns its pieces. Only the view goes back: the document
// keeps the whole game.
func goBack(v *ui.View, d doc.Doc, ply int) shape.Reading {
	left := piecesOf(d.At(ply).Game())
	v.Scene.Walls = v.Scene.Walls[:ply]
	showPairs(v, left)
	return left
}

// showPairs colours the pieces and draws them under the board. If there is a remark about why they match or are
// straight, it becomes the caption, unless the caption already holds a warning.
func showPairs(v *ui.View, left shape.Reading) {
	if remark := v.ShowPairs(left); v.Caption.IsZero() {
		v.Caption = remark
	}
}

func piecesOf(g doc.Game) shape.Reading { return shape.Read(g.Board(), g.Regions()) }
