package puzzle

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// details are the fuller explanation of a hint, a win or a loss, which the user sees by pressing "Show the numbers" or
// "Show how". The zero value offers neither.
type details struct {
	numbers messages.Message // how the values add up
	valued  []ui.Shape       // the pieces with their values

	// board and moves hold the game up to and including a winning move. They are set only if that move left a piece
	// that is not straight and matches no other. "Show how" then lists the user's reply to each move in such pieces.
	board solver.Board
	moves []solver.Cell
}

// detailsOfWin explains why the last move that d shows is a winning move.
func detailsOfWin(d doc.Doc) details {
	left := piecesOf(d.Game())
	if _, known := left.Value(); !known {
		return details{numbers: T("Some of these pieces are too large to work out by hand. Analyse shows their values.")}
	}
	all := details{numbers: sayNumbers(left)}
	if !ui.CanRead(d.Board) {
		return all
	}
	for _, group := range left.Groups() {
		all.valued = append(all.valued, ui.ValuedShapes(d.Board, group)...)
	}
	if len(left.Others) > 0 {
		all.board, all.moves = d.Board, d.Moves[:d.Ply]
	}
	return all
}

var everyPieceHasAValue = T("Every piece has a number called its value, and a move wins if the values that it leaves add up to 0.")

func sayNumbers(left shape.Reading) messages.Message {
	return messages.Paragraph(everyPieceHasAValue, messages.Numbers(left))
}

// detailsOfLoss explains why a move loses. The argument left is the value that the wrong move left, and replied holds
// the pieces after the computer's reply. These values come from the worker, because a wrong move often leaves pieces
// that are too large for the shape book.
func detailsOfLoss(b solver.Board, left int, replied []engine.Piece) details {
	all := details{numbers: messages.Paragraph(everyPieceHasAValue, T("Your move left {1}, and the computer’s reply left 0.", left))}
	if len(replied) > 1 {
		var values []int
		for _, piece := range replied {
			values = append(values, piece.Value)
		}
		all.numbers = messages.Paragraph(all.numbers, messages.SumByXOR(values))
	}
	if ui.CanRead(b) {
		for _, piece := range replied {
			all.valued = append(all.valued, ui.Shape{Picture: shape.Squeeze(b, piece.Rect), Value: doc.Some(piece.Value)})
		}
	}
	return all
}

// draw draws the details. When there are no numbers, it removes "Show the numbers" from the page instead of only hiding
// it, so that the section starts closed the next time that it appears.
func (all details) draw(k ui.Kit, withReplies bool) app.HTMLElem {
	replies, numbers := ui.El("div", ""), ui.El("div", "")
	if all.moves != nil && withReplies {
		replies.Body(&replyList{Kit: k, Board: all.board, Moves: all.moves}).Attr("id", "replies")
	}
	if !all.numbers.IsZero() {
		numbers = k.Details("show-numbers", T("Show the numbers"), ui.El("div", "card stack",
			k.Shapes(all.valued), k.Say("p", "", all.numbers), k.Link(doc.ShapesAddress, T("See where the values come from"))))
	}
	return ui.El("div", "deeper", replies, numbers).Hidden(all.numbers.IsZero())
}

func (m *Screen) showReplies() {
	m.showsReplies = true
	m.session.Browser.ScrollTo("replies")
}

// A replyList shows why pieces cancel even though they don't match. It draws each move that the computer could make in
// them, with the user's reply. It is a component, so that the replies are not searched for again at every redraw.
type replyList struct {
	app.Compo
	Kit   ui.Kit
	Board solver.Board
	Moves []solver.Cell // the moves so far, ending with the user's winning move
}

func (l *replyList) Render() app.UI {
	game, _ := doc.Replay(l.Board, l.Moves)
	var items []app.UI
	for _, exchange := range exchanges(game) {
		after, _ := doc.Replay(l.Board, slices.Concat(l.Moves, exchange[:]))
		left, picture := piecesOf(after), scene.Of(after)
		for _, piece := range left.Pieces() {
			picture.Tint(piece.Rect)
		}
		outcome := T("Your reply leaves {1}.", messages.Pieces(left))
		if after.Over {
			outcome = T("Your reply is the last move.")
		}
		name := T("The computer plays {1}, and you play {2}.", messages.CellPair(exchange[0]), messages.CellPair(exchange[1]))
		items = append(items, ui.El("li", "",
			ui.Thumbnail(picture).Attr("role", "img").Aria("label", l.Kit.Translate(name)), l.Kit.Say("p", "", outcome)))
	}
	intro := T("These are all the moves that the computer has in the pieces without a partner. Wall {1} is its move, and wall {2} is your reply.",
		len(l.Moves)+1, len(l.Moves)+2)
	return ui.El("div", "card stack", l.Kit.Say("p", "", intro), ui.El("ul", "replies", items...))
}

// exchanges returns each move in the pieces that have no partner, with the winning reply that is easiest to understand.
// The values of g's pieces must be known, and add up to 0.
func exchanges(g doc.Game) (all [][2]solver.Cell) {
	left := piecesOf(g)
	oddStraight := left.Straight[len(left.Straight)/2*2:] // straight pieces cancel in pairs, so at most one is left
	var cells []solver.Cell
	for _, piece := range slices.Concat(left.Others, oddStraight) {
		cells = slices.AppendSeq(cells, g.Board().Unmarked(piece.Rect))
	}
	for _, move := range cells {
		next, _ := g.Play(move)
		winning := slices.DeleteFunc(next.Moves(), func(reply solver.Cell) bool {
			if !slices.Contains(cells, reply) {
				return true
			}
			value, _ := shape.After(next, reply).Value()
			return value != 0
		})
		reply, _, _ := shape.Easiest(next, winning...)
		all = append(all, [2]solver.Cell{move, reply})
	}
	return all
}
