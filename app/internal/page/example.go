package page

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/screen/learn"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// The example is a whole game of three moves. The first leaves two matching pieces, and the third copies the second.
var (
	exampleBoard = grid.MustParse("...../X...X/X..../XX.XX")
	exampleMoves = []solver.Cell{{Row: 2, Col: 2}, {Row: 0, Col: 1}, {Row: 0, Col: 3}}
	crossedMark  = solver.Cell{Row: 2, Col: 0} // the × that the first wall passes through
)

func (r *Root) showRules() { r.openDialog(messages.HowToPlay, r.howToPlay) }

// howToPlay teaches the rules by playing the example.
func (r *Root) howToPlay(k ui.Kit) []app.UI {
	// A CSS animation starts when its element is added to the page. To restart it, each replay moves the example from
	// one of these two containers to the other.
	places := []app.UI{el("div", ""), el("div", "")}
	places[r.dialog.replays%2] = drawExample(k)
	lesson := k.Link(learn.StepAddress(learn.SecondPart), T("Learn how to win"))
	return []app.UI{
		el("div", "", places...),
		k.Say("p", "", T("Walls cut the board into pieces. One way to win is to leave pieces that match, so that you can copy every move.")),
		el("div", "actions",
			k.Button("replay-example", T("Watch again"), func() { r.dialog.replays++ }),
			ui.Primary(k.Button("got-it", T("Got it"), k.CloseDialog))),
		lesson.Class("button example-lesson").Attr("id", "how-to-solve").Hidden(r.session.State().Framed),
	}
}

// drawExample draws the example as a list of pictures with captions. A user who prefers reduced motion sees that list.
// For everyone else, web/css/example.css stacks the pictures and shows them one after another.
func drawExample(k ui.Kit) app.HTMLElem {
	after := func(moves int) scene.Scene {
		game, _ := doc.Replay(exampleBoard, exampleMoves[:moves])
		return scene.Scene{Board: exampleBoard, Walls: game.Walls, PlainWalls: true}
	}
	step := func(picture scene.Node, caption messages.Message) app.UI {
		return el("li", "", el("div", "example-board", ui.SVG(picture)), k.Say("p", "", caption))
	}
	const cellSize = 48
	crossing := after(1)
	crossing.Outlined = []solver.Rect{grid.Spanning(crossedMark, crossedMark)}
	return el("ol", "example",
		step(after(1).DrawSpreading(cellSize), T("You pick a white cell. A wall spreads along its row and column.")),
		step(crossing.Draw(cellSize), T("Nobody can pick an ×, but walls pass straight through it.")),
		step(after(2).DrawSpreading(cellSize), T("The computer picks a cell. Its wall stops where it meets yours.")),
		step(after(3).DrawSpreading(cellSize), T("You copy its move, and no white cell is left. You moved last, so you win!")),
	).Attr("id", "example")
}
