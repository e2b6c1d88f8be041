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

// bookPanel is the shape book. It lies below the board, which stays in play.
type bookPanel struct {
	app.Compo
	Kit   ui.Kit
	Open  bool
	Cells int // the larger shapes with so many empty cells are shown. There are too many to draw them all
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
		T("Point at an empty cell, or tap it once. Go row by row: a cell near the middle is no better a guess than any other."),
		T("Look at the pieces that are neither lines nor twins. At Easy there must be none. At Medium each has at most three empty cells, and at Hard five. If one is larger, go on to the next cell."),
		T("Now take all the pieces, each line as 1. Cross out twins, each 0, and each two equal values. At Hard, 1, 2 and 3 together go too."),
		T("Nothing left over? Play there. Otherwise try the next cell."),
		T("Answer a move in a twin with the same move in the other. Answer a move in a shape worth 2 in the other 2: leave 0 if the opponent left 0, and 1 if they left 1. If in doubt, search again, counting all the pieces."),
	} {
		steps = append(steps, k.Say("li", "", step))
	}
	return box.Body(
		el("div", "heading", k.Say("h2", "", messages.ShapeBook),
			k.IconButton("close-shapes", messages.Close, ui.CloseIcon, func() { k.Session.OpenBook(false) })),
		el("div", "stack",
			book.Card(k).Attr("id", "shape-card"),
			k.Say("h3", "", T("Finding the move")), el("ol", "", steps...),
			el("div", "",
				k.Details("why-values", T("Why these values"), el("div", "stack",
					k.Say("p", "", messages.WhySqueeze),
					k.Say("p", "", T("Each cell below shows the value that a move there leaves. A piece is worth the first number, from 0, that is missing.")),
					b.reasons())),
				k.Details("for-hard", T("Larger shapes, for Hard"), el("div", "stack",
					k.Say("p", "", T("Count the shape’s empty cells, then its rows and columns. It may be turned or flipped here. Or work it out as above, from what each move leaves.")),
					k.Say("p", "", T("To add values, split them into 1s, 2s and 4s, and cross out pairs. So 1 ⊕ 2 ⊕ 3 = 0.")),
					b.larger()))),
		),
	)
}

func (b *bookPanel) reasons() app.HTMLElem {
	const cellSize = 24
	k := b.Kit
	row := func(picture app.HTMLElem, name messages.Message, value int, reason messages.Message) app.HTMLElem {
		return el("li", "", picture, el("div", "", k.Say("b", "", messages.ShapeWorth.With(name, value)), k.Say("p", "", reason)))
	}
	entry := func(e book.Entry) app.HTMLElem {
		picture := el("div", "thumbnail", ui.SVG(scene.Scene{Board: e.Picture, Numbers: e.Leaves}.Draw(cellSize)))
		picture.Attr("role", "img").Aria("label", k.Translate(messages.ShapeNames(e.Picture)))
		return row(picture, e.Name, e.Value, e.Reason)
	}
	matching := k.Shapes([]ui.Shape{{Picture: book.Twin}, {Picture: book.Twin, Paired: true}})
	rows := []app.UI{entry(book.Line), row(matching, messages.TwinsName, 0,
		T("Two pieces of one shape, of any size. Answer a move in one with the same move in the other, and you have the last move."))}
	for _, e := range book.SixShapes() {
		rows = append(rows, entry(e))
	}
	return el("ul", "reasons", rows...)
}

func (b *bookPanel) larger() app.HTMLElem {
	k := b.Kit
	var choices, sizes []app.UI
	for cells := 4; cells <= shape.MaxBookCells; cells++ {
		choice := k.Button(ui.NumberedID("larger-shapes", cells), T("{1} empty cells", cells), func() { b.root.bookCells = cells })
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

// followBook takes the focus to the book as it opens, and back as it closes.
func followBook(opened bool) {
	if opened {
		browser.FocusInPlace("shapes")
		browser.ScrollIntoView("shape-card")
	} else {
		browser.FocusInPlace("open-shapes")
		browser.ScrollIntoView("stage")
	}
}
