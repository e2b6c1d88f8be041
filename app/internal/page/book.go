package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/book"
	"wallgame/app/internal/ui/browser"
)

// bookPanel is the shape book. It is a panel and not a dialog, so the user can go on playing while it is open.
type bookPanel struct {
	app.Compo
	Kit   ui.Kit
	Open  bool
	Cells int // only the larger shapes with this many white cells are drawn, as there are hundreds in all
	root  *Root
}

func (b *bookPanel) Render() app.UI {
	k := b.Kit
	box := el("section", "card stack book").Attr("id", "shapes").Aria("label", k.Translate(messages.ShapeBook)).TabIndex(-1).
		Hidden(!b.Open)
	if !b.Open {
		return box
	}
	var steps []app.UI
	for _, step := range []messages.Message{
		T("Point at a white cell, or tap it once, to see the pieces that it would leave. Go row by row, because the winning move can be anywhere."),
		T("Set aside the straight pieces and the matching ones. In an Easy puzzle, the winning move leaves nothing else. Any other piece has at most three white cells in a Medium puzzle, and five in a Hard one. If you see a larger one, try the next cell."),
		T("Now look up the value of every piece. Cross out matching pieces, any piece with the value 0, and any two pieces with the same value. In a Hard puzzle, you can also cross out a 1, a 2 and a 3 together."),
		T("If you have crossed out every piece, you have found the winning move. Otherwise, try the next cell."),
		T("When the computer moves in a matching piece, copy it in the partner. When it moves in a piece with the value 2, move in the other such piece, and leave the same value that it left. If you aren’t sure, start again from the first step."),
	} {
		steps = append(steps, k.Say("li", "", step))
	}
	return box.Body(
		el("div", "heading", k.Say("h2", "", messages.ShapeBook),
			k.IconButton("close-shapes", messages.Close, ui.CloseIcon, func() { k.Session.OpenBook(false) })),
		el("div", "stack",
			book.Card(k).Attr("id", "shape-card"),
			k.Say("p", "", T("Walls cut the board into pieces, and each piece has a number called its value. A move wins if the values that it leaves cancel out.")),
			k.Say("h3", "", T("How to find the winning move")), el("ol", "", steps...),
			el("div", "",
				k.Details("why-values", T("Where the values come from"), el("div", "stack",
					k.Say("p", "", T("A row or column that has only ×s makes no difference to a piece, so leave it out. Turning or flipping a piece makes no difference either.")),
					k.Say("p", "", T("Each white cell below shows the value that a move there leaves. Count up from 0: the first number that no cell shows is the value of the piece.")),
					b.reasons())),
				k.Details("for-hard", T("Larger shapes, for Hard puzzles"), el("div", "stack",
					k.Say("p", "", T("To look up a piece, count its white cells, and then its rows and columns. Its picture here may be turned or flipped.")),
					k.Say("p", "", T("To add values, split each into a 1, a 2 and a 4 as needed, and cross out equal pairs. This is called XOR, and is written ⊕. For example, 3 splits into 1 and 2, so 1 ⊕ 2 ⊕ 3 = 0.")),
					b.larger()))),
		),
	)
}

func (b *bookPanel) reasons() app.HTMLElem {
	const cellSize = 24
	k := b.Kit
	row := func(picture app.HTMLElem, name messages.Message, value int, reason messages.Message) app.HTMLElem {
		return el("li", "", picture, el("div", "", k.Say("b", "", messages.WithValue.With(name, value)), k.Say("p", "", reason)))
	}
	entry := func(e book.Entry) app.HTMLElem {
		picture := el("div", "thumbnail", ui.SVG(scene.Scene{Board: e.Picture, Numbers: e.Leaves}.Draw(cellSize)))
		picture.Attr("role", "img").Aria("label", k.Translate(messages.ShapeNames(e.Picture)))
		return row(picture, e.Name, e.Value, e.Reason)
	}
	matching := k.Shapes([]ui.Shape{{Picture: book.Matching}, {Picture: book.Matching, Paired: true}})
	rows := []app.UI{entry(book.Straight), row(matching, messages.MatchingPieces, 0,
		T("Two pieces that look the same cancel, however large they are. Whatever your opponent does in one, you do in the other, so you move last."))}
	for _, e := range book.SixShapes() {
		rows = append(rows, entry(e))
	}
	return el("ul", "reasons", rows...)
}

func (b *bookPanel) larger() app.HTMLElem {
	k := b.Kit
	var choices, sizes []app.UI
	for cells := 4; cells <= shape.MaxBookCells; cells++ {
		choice := k.Button(ui.NumberedID("larger-shapes", cells), T("{1} white cells", cells), func() { b.root.bookCells = cells })
		choices = append(choices, choice.Aria("pressed", cells == b.Cells))
	}
	for _, sized := range book.LargerShapes(b.Cells) {
		var shapes []ui.Shape
		for _, s := range sized {
			value, _ := s.Value()
			shapes = append(shapes, ui.Shape{Picture: s.Board(), Value: doc.Some(value)})
		}
		picture := sized[0].Board()
		sizes = append(sizes, ui.Text("h4", "label", strconv.Itoa(picture.Height())+" × "+strconv.Itoa(picture.Width())), k.Shapes(shapes))
	}
	return el("div", "stack larger", el("div", "segments", choices...), el("div", "stack", sizes...)).
		Attr("id", "larger-shapes")
}

// followBook moves the focus to the shape book when it opens, and back to the book's button when it closes.
func followBook(opened bool) {
	if opened {
		browser.FocusInPlace("shapes")
		browser.ScrollIntoView("shape-card")
	} else {
		browser.FocusInPlace("open-shapes")
		browser.ScrollIntoView("stage")
	}
}
