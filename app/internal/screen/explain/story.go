package explain

import (
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// story says in words what happens in the game, without mentioning values. It addresses the player whose turn it is.
func (st study) story() messages.Message {
	switch {
	case len(st.values.Pieces) == 0:
		return T("No white cell is left, so the player whose turn it is has lost.")
	case !st.move.OK:
		return T("Pick a white cell to see what happens if you play there.")
	case engine.XOR(st.terms) == 0:
		return st.storyOfWin()
	default:
		return st.storyOfLoss()
	}
}

func (st study) storyOfWin() messages.Message {
	if len(st.terms) == 0 {
		return T("You win by playing {1}, because it is the last move.", cellName(st.move.Value))
	}
	left := st.reading()
	how := messages.HowToAnswer(left, messages.TheOtherPlayer)
	if len(left.Matching) > 0 && len(left.Straight) > 0 && len(left.Others) > 0 {
		// There is no room for a sentence about each of the three kinds of piece.
		how = T("Together they balance out: you have a reply to every move, so you move last.")
	}
	return messages.Paragraph(T("You win by playing {1}, which leaves {2}.", cellName(st.move.Value), messages.Pieces(left)), how)
}

func (st study) storyOfLoss() messages.Message {
	move := cellName(st.move.Value)
	if !st.reply.OK {
		loses := T("If you play {1}, the other player can win.", move)
		if st.showsMoves() && st.move != st.Doc.Selected {
			return messages.Paragraph(loses, T("Pick this cell to see how."))
		}
		return loses
	}
	left, answer := st.reading(), cellName(st.reply.Value.Wall.Cell)
	var how messages.Message
	switch pairs, straight, others := len(left.Matching), len(left.Straight), len(left.Others); {
	case pairs+straight+others == 0:
		return T("If you play {1}, the other player replies at {2}. That is the last move, so you lose.", move, answer)
	case straight+others == 0:
		how = T("Whatever you do in one piece, they do in its partner, so they move last and you lose.")
	case pairs+others == 0:
		how = T("One move clears a straight piece, so they clear the last one and you lose.")
	default:
		how = T("From there they have a reply to every move, so they move last and you lose.")
	}
	return messages.Paragraph(T("If you play {1}, the other player replies at {2}, which leaves {3}.",
		move, answer, messages.Pieces(left)), how)
}

func (st study) reading() shape.Reading { return shape.Read(st.Doc.Board, ui.Rects(st.drawnPieces())) }

// cellName names a cell in the middle of a sentence.
func cellName(c solver.Cell) messages.Message { return T("row {1}, column {2}", c.Row+1, c.Col+1) }
