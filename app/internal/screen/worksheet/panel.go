package worksheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"rsc.io/qr"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/book"
)

// Draw implements [ui.Panel].
func (p Panel) Draw(k ui.Kit, _ session.View) app.UI { return &drawn{Kit: k, Panel: p} }

type drawn struct {
	app.Compo
	Kit ui.Kit
	Panel
}

func (p *drawn) Render() app.UI {
	k := p.Kit
	var puzzles, answers []app.HTMLElem
	for _, e := range p.Puzzles {
		picture := ui.SVG(e.Scene.Figure())
		puzzles = append(puzzles, ui.El("li", "", k.Say("h3", "", e.Title),
			ui.El("div", "", picture).Attr("role", "img").Aria("label", k.T(sayBoardInWords(e.Scene.Board)))))
	}
	for _, e := range p.Key {
		item := ui.El("li", "", ui.SVG(e.Scene.Figure()),
			ui.El("div", "", k.Say("h3", "", e.Title), k.Shapes(e.Shapes), k.Say("p", "", e.Reason)))
		if e.Move.OK {
			item.DataSet("board", strings.Join(grid.Rows(e.Scene.Board), "/")).
				DataSet("answer", messages.CellPair(e.Move.Value))
		}
		answers = append(answers, item)
	}
	var leaves []app.HTMLElem
	for page := range slices.Chunk(puzzles, PerPage) {
		leaves = append(leaves, p.leaf(page))
	}
	for page := range slices.Chunk(answers, PerPage) {
		leaves = append(leaves,
			ui.El("section", "leaf key", k.Say("h2", "", T("Wall Making Game: the key")),
				k.Say("p", "",
					T("The star is the winning move. Beside each board are the pieces that it leaves, squeezed, with their values.")),
				ui.El("ol", "answers", page...)))
	}
	return ui.El("div", "stack",
		ui.El("div", "field", k.Button(PrintKey, T("Print the key"))),
		k.Choice(Difficulty, T("New puzzles of this level"), p.Difficulty, append(slices.Clip(messages.Difficulties), T("Mixed"))...),
		ui.El("div", "", leaves...).Attr("id", "worksheet"))
}

// leaf is one page of puzzles, with all that a pupil needs to solve them.
func (p *drawn) leaf(puzzles []app.HTMLElem) app.HTMLElem {
	k := p.Kit
	return ui.El("section", "leaf",
		ui.El("div", "letterhead",
			ui.El("div", "",
				ui.El("div", "heading", ui.Text("h2", "", cmp.Or(p.Title, k.T(messages.Title))).Attr("dir", "auto"),
					k.Say("p", "pupil", T("Name:"))),
				k.Say("p", "", messages.Sentences.With(messages.RuleMove, messages.RuleEnd)),
				ui.El("p", "", k.Say("b", "", T("You move first. On each board, circle the cell that wins.")),
					k.Say("span", "", T("Its wall cuts the board into up to four pieces, whose values cancel.")))),
			ui.El("div", "qr", ui.SVG(qrCode(p.Link))).Attr("role", "img").
				Aria("label", k.T(T("QR code of these puzzles’ link")))),
		ui.El("ol", "puzzles", puzzles...),
		ui.El("div", "aid",
			k.Say("h3", "", messages.ShapeBook),
			k.Say("p", "", messages.Sentences.With(messages.WhySqueeze,
				T("A line has all its empty cells in one row or one column, and twins are two pieces of one shape."))),
			book.Card(k),
			k.Say("p", "", msgSheetCancel),
			k.Say("p", "", msgSheetHard).Hidden(!p.HasHard)))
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
