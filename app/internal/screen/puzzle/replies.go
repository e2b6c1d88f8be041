package puzzle

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

func (m *Screen) showReplies() {
	m.showsReplies = true
	m.session.Browser.ScrollTo("replies")
}

// A replyList shows why pieces balance though they don't match: it draws each move that the computer has
// in them, with the user's reply. It is a component, so that the replies are not searched for at every drawing.
type replyList struct {
	app.Compo
	Kit   ui.Kit
	Board solver.Board
	Moves []solver.Cell // they end with the user's winning move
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
	oddStraight := left.Straight[len(left.Straight)/2*2:]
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
