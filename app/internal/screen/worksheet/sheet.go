package worksheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"rsc.io/qr"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/book"
	"wallgame/solver"
)

// A sheet is the pages that are printed. It is a component, so that its many boards are drawn again only when they change.
type sheet struct {
	app.Compo
	Kit  ui.Kit
	Doc  doc.Doc
	Link string // at which the same puzzles can be played
}

func (s *sheet) Render() app.UI {
	var puzzles, answers, pages []app.UI
	hasHard := false
	for i, b := range s.Doc.Boards() {
		grade, winning := maker.Solve(b)
		hasHard = hasHard || grade.Is(maker.Hard)
		puzzles = append(puzzles, puzzle(s.Kit, i+1, b, grade))
		if !s.Doc.HideAnswer {
			answers = append(answers, answer(s.Kit, i+1, b, winning))
		}
	}
	for items := range slices.Chunk(puzzles, perPage) {
		pages = append(pages, ui.El("section", "leaf", s.letterhead(), ui.El("ol", "puzzles", items...), aid(s.Kit, hasHard)))
	}
	for items := range slices.Chunk(answers, perPage) {
		pages = append(pages, ui.El("section", "leaf key",
			s.Kit.Say("h2", "", T("Wall Making Game: the key")),
			s.Kit.Say("p", "", T("The star is the winning move. Beside each board are the pieces that it leaves, squeezed, with their values.")),
			ui.El("ol", "answers", items...)))
	}
	return ui.El("div", "", pages...).Attr("id", "worksheet")
}

// letterhead draws the top of a page of puzzles: the title, the rules and the QR code.
func (s *sheet) letterhead() app.UI {
	k := s.Kit
	title := ui.Text("h2", "", cmp.Or(s.Doc.Title, k.Translate(messages.Title))).Attr("dir", "auto")
	return ui.El("div", "letterhead",
		ui.El("div", "",
			ui.El("div", "heading", title, k.Say("p", "pupil", T("Name:"))),
			k.Say("p", "", messages.Sentences.With(messages.RuleMove, messages.RuleEnd)),
			ui.El("p", "", k.Say("b", "", T("You move first. On each board, circle the cell that wins.")),
				k.Say("span", "", T("Its wall cuts the board into up to four pieces, whose values cancel.")))),
		ui.El("div", "qr", ui.SVG(qrCode(s.Link))).Attr("role", "img").
			Aria("label", k.Translate(T("QR code of these puzzles’ link"))))
}

// aid draws the foot of a page of puzzles, which has all that a pupil needs to solve them.
func aid(k ui.Kit, hasHard bool) app.UI {
	return ui.El("div", "aid",
		k.Say("h3", "", messages.ShapeBook),
		k.Say("p", "", messages.Sentences.With(messages.WhySqueeze,
			T("A line has all its empty cells in one row or one column, and twins are two pieces of one shape."))),
		book.Card(k),
		k.Say("p", "", T("Cross out twins, pieces with no empty cell, each 0, and each two equal values. The move wins if nothing is left over.")),
		k.Say("p", "", T("Hard has shapes of four or five empty cells. Work out the value that each move in the shape leaves: the shape is worth the first number, from 0, that is missing. Together 1 and 2 make 3, so 1, 2 and 3 also cancel.")).
			Hidden(!hasHard))
}

// puzzle draws puzzle number n for the pupil.
func puzzle(k ui.Kit, n int, b solver.Board, grade maker.Grade) app.UI {
	title := T("{1}.", n)
	if grade.Flaw == maker.NoFlaw { // saying why a board has no difficulty would tell who wins it
		title = T("{1}. {2}", n, messages.Difficulties[grade.Difficulty])
	}
	inWords := T("{1}, empty at {2}", messages.BoardName.With(b.Height(), b.Width()), messages.EmptyCells(b))
	return ui.El("li", "", k.Say("h3", "", title),
		ui.El("div", "", ui.SVG(scene.Scene{Board: b}.Figure())).Attr("role", "img").Aria("label", k.Translate(inWords)))
}

// answer draws puzzle number n for the key, with its winning moves and the reason why one of them wins.
func answer(k ui.Kit, n int, b solver.Board, winning []solver.Cell) app.UI {
	item, title := ui.El("li", ""), T("{1}.", n)
	if len(winning) == 1 {
		title = T("{1}. {2}", n, messages.CellName(winning[0]))
		item.DataSet("board", strings.Join(grid.Rows(b), "/")).DataSet("answer", messages.CellPair(winning[0]))
	}
	picture := scene.Scene{Board: b, Stars: winning, PlainWalls: true}
	reason := T("No move here can be read as winning. Any that wins has a star.")
	var pieces []ui.Shape
	if move, left, readable := shape.Easiest(solver.Start(b), winning...); readable {
		picture.Cuts = []doc.Cut{{Cell: move, Piece: b.Bounds()}}
		pieces = ui.ValuedShapes(b, left.Pieces()) // without colours, which would all print as one grey
		reason = T("It leaves 0: {1}.", messages.Reason(left))
	}
	return item.Body(ui.SVG(picture.Figure()), ui.El("div", "", k.Say("h3", "", title), k.Shapes(pieces), k.Say("p", "", reason)))
}

// qrCode draws a link with the white margin that a scanner needs. It is empty if the link is too long for a code.
func qrCode(link string) scene.Node {
	const margin = 4
	code, err := qr.Encode(link, qr.L)
	if err != nil {
		return scene.Node{Tag: "svg"}
	}
	var dots []byte
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				dots = fmt.Appendf(dots, "M%d %dh1v1h-1z", margin+x, margin+y)
			}
		}
	}
	return scene.Node{
		Tag: "svg", Attributes: []string{"viewBox", fmt.Sprintf("0 0 %[1]d %[1]d", code.Size+2*margin)},
		Children: []scene.Node{{Tag: "path", Attributes: []string{"d", string(dots)}}},
	}
}
