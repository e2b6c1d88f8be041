package worksheet

import (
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
	Link string // the address at which the same puzzles can be played, for the QR code
}

func (s *sheet) Render() app.UI {
	k, boards := s.Kit, s.Doc.Boards()
	var grades []maker.Grade
	var puzzles, answers, pages []app.UI
	for i, b := range boards {
		grade, winning := maker.Solve(b)
		grades = append(grades, grade)
		if !s.Doc.HideAnswer {
			answers = append(answers, answer(k, i+1, b, winning))
		}
	}
	// Print the difficulties only if every board has one. Otherwise a board on which no move wins would stand out by
	// having none, and that would give its answer away.
	showsDifficulty := !slices.ContainsFunc(grades, func(g maker.Grade) bool { return g.Flaw != maker.NoFlaw })
	for i, b := range boards {
		heading := T("{1}.", i+1)
		if showsDifficulty {
			heading = T("{1}. {2}", i+1, messages.Difficulties[grades[i].Difficulty])
		}
		puzzles = append(puzzles, puzzle(k, heading, b))
	}
	hasHard := slices.ContainsFunc(grades, func(g maker.Grade) bool { return g.Is(maker.Hard) })
	for items := range slices.Chunk(puzzles, perPage) {
		pages = append(pages, ui.El("section", "leaf", s.letterhead(), ui.El("ol", "puzzles", items...), aid(k, hasHard)))
	}
	for items := range slices.Chunk(answers, perPage) {
		pages = append(pages, ui.El("section", "leaf key",
			k.Say("h2", "", T("Answer key: {1}", s.title())),
			k.Say("p", "", T("A star marks a winning move. Beside each board are the pieces that the move leaves, with their values.")),
			ui.El("ol", "answers", items...)))
	}
	return ui.El("div", "", pages...).Attr("id", "worksheet")
}

func (s *sheet) title() messages.Message {
	if s.Doc.Title == "" {
		return messages.Title
	}
	return messages.UsersText(s.Doc.Title)
}

// letterhead draws the top of a page of puzzles: the title, the rules and the QR code. Every sheet says what to
// do if no move wins, because saying so only on some sheets would give their answers away.
func (s *sheet) letterhead() app.UI {
	k := s.Kit
	return ui.El("div", "letterhead",
		ui.El("div", "",
			ui.El("div", "heading", k.Say("h2", "", s.title()), k.Say("p", "pupil", T("Name:"))),
			k.Say("p", "", messages.Paragraph(messages.RuleMove, messages.RuleEnd)),
			k.Say("b", "", T("You move first. On each board, circle a cell that lets you win however the other player replies. If there is no such cell, write “none”."))),
		ui.El("div", "qr", ui.SVG(qrCode(s.Link))).Attr("role", "img").
			Aria("label", k.Translate(T("A QR code that opens these puzzles"))))
}

// aid draws the foot of a page of puzzles, which has all that a pupil needs to solve them.
func aid(k ui.Kit, hasHard bool) app.UI {
	return ui.El("div", "aid",
		k.Say("h3", "", T("How to test a move")),
		k.Say("p", "", T("Draw its wall, which cuts the board into pieces. In each piece, ignore the rows and columns that have only ×s. You may also turn or flip it. A piece is straight if its white cells are all in one row or column. The pictures give each small piece a number, called its value.")),
		book.Card(k),
		k.Say("p", "", T("Cross out pairs of matching pieces, pairs with the same value, and any piece with the value 0 or no white cell. If nothing is left over, the move wins, because you can answer every move that follows.")),
		k.Say("p", "", T("Hard puzzles have pieces with four or five white cells. For such a piece, list the value that each move in it leaves. Its own value is the first number, counting from 0, that is not on your list. The values 1 and 2 together make 3, so you can also cross out a 1, a 2 and a 3 at once.")).
			Hidden(!hasHard))
}

// puzzle draws a board for the pupil.
func puzzle(k ui.Kit, heading messages.Message, b solver.Board) app.UI {
	inWords := T("{1}, with white cells at {2}", messages.BoardName.With(b.Height(), b.Width()), messages.WhiteCells(b))
	return ui.El("li", "", k.Say("h3", "", heading),
		ui.El("div", "", ui.SVG(scene.Scene{Board: b}.Figure())).Attr("role", "img").Aria("label", k.Translate(inWords)))
}

// answer draws puzzle number n for the key, with its winning moves and the reason why one of them wins.
func answer(k ui.Kit, n int, b solver.Board, winning []solver.Cell) app.UI {
	item, title := ui.El("li", ""), T("{1}. Any cell with a star", n)
	reason := T("The reason is too long to give here, because the pieces that are left are large.")
	switch len(winning) {
	case 0:
		title, reason = T("{1}. None", n), T("No move wins on this board. The other player can always make sure of moving last.")
		if !doc.HasMove(b, b.Bounds()) {
			reason = T("This board has no white cell, so you can’t move at all.")
		}
	case 1:
		title = T("{1}. {2}", n, messages.CellName(winning[0]))
		item.DataSet("board", strings.Join(grid.Rows(b), "/")).DataSet("answer", messages.CellPair(winning[0]))
	}
	picture := scene.Scene{Board: b, Stars: winning, PlainWalls: true}
	var pieces []ui.Shape
	if move, left, readable := shape.Easiest(solver.Start(b), winning...); readable {
		picture.Walls = []doc.Wall{{Cell: move, Piece: b.Bounds()}}
		// These are not coloured, because every colour would print as the same grey.
		pieces = ui.ValuedShapes(b, left.Pieces())
		reason = whyItWins(left)
	}
	return item.Body(ui.SVG(picture.Figure()), ui.El("div", "", k.Say("h3", "", title), k.Shapes(pieces), k.Say("p", "", reason)))
}

// whyItWins gives the reason for a winning move that leaves these pieces.
func whyItWins(left shape.Reading) messages.Message {
	if len(left.Pieces()) == 0 {
		return T("This wall covers every white cell, so you have moved last.")
	}
	return messages.Paragraph(T("This wall leaves {1}.", messages.Pieces(left)), messages.HowToAnswer(left, messages.TheOtherPlayer))
}

// qrCode draws a link as a QR code, with the white margin that a scanner needs. The picture is empty if the link is too
// long for a code.
func qrCode(link string) scene.Node {
	const margin = 4
	// A phone cannot read printed dots under 0.5 mm wide, so a long link gets a larger code. Two CSS pixels are 0.53 mm.
	const dotPixels = 2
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
	side := code.Size + 2*margin
	return scene.Node{
		Tag: "svg", Attributes: []string{"viewBox", fmt.Sprintf("0 0 %[1]d %[1]d", side), "width", fmt.Sprint(side * dotPixels)},
		Children: []scene.Node{{Tag: "path", Attributes: []string{"d", string(dots)}}},
	}
}
