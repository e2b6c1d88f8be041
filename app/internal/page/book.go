package page

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/book"
	"wallgame/app/internal/ui/browser"
)

// largerBook shows the book's larger shapes, of which there are too many to draw unasked. N is their number
// of empty cells.
const largerBook session.Control = "larger-shapes"

// bookPanel is the shape book. It lies below the board, which stays in play.
type bookPanel struct {
	app.Compo
	Kit   ui.Kit
	Open  bool
	Cells int // of the larger shapes that are shown, or 0
}

func (b *bookPanel) Render() app.UI {
	k := b.Kit
	box := el("section", "card stack book").Attr("id", "shapes").Aria("label", k.T(messages.ShapeBook)).TabIndex(-1).
		Hidden(!b.Open)
	if !b.Open {
		return box
	}
	var steps []app.HTMLElem
	for _, step := range msgFindSteps {
		steps = append(steps, k.Say("li", "", step))
	}
	return box.Body(
		el("div", "heading", k.Say("h2", "", messages.ShapeBook),
			k.IconButton(session.CloseBook, messages.Close, ui.CloseIcon)),
		el("div", "stack",
			book.Card(k).Attr("id", "shape-card"),
			k.Say("h3", "", T("Finding the move")), el("ol", "", steps...),
			el("div", "",
				k.Details("why-values", T("Why these values"), el("div", "stack",
					k.Say("p", "", messages.WhySqueeze), k.Say("p", "", msgWhyMissing), b.reasons())),
				k.Details("for-hard", T("Larger shapes, for Hard"), el("div", "stack",
					k.Say("p", "", msgLargerHow), k.Say("p", "",
						T("To add values, split them into 1s, 2s and 4s, and cross out pairs. So 1 ⊕ 2 ⊕ 3 = 0.")),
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
		picture.Attr("role", "img").Aria("label", k.T(messages.ShapeNames(e.Picture)))
		return row(picture, e.Name, e.Value, e.Reason)
	}
	matching := k.Shapes([]session.Shape{{Picture: book.Twin}, {Picture: book.Twin, Paired: true}})
	rows := []app.HTMLElem{entry(book.Line), row(matching, messages.TwinsName, 0, msgWhyCancel)}
	for _, e := range book.SixShapes() {
		rows = append(rows, entry(e))
	}
	return el("ul", "reasons", rows...)
}

func (b *bookPanel) larger() app.HTMLElem {
	k := b.Kit
	var choices, sizes []app.HTMLElem
	for cells := 4; cells <= shape.MaxBookCells; cells++ {
		choices = append(choices,
			k.Option(largerBook, cells, T("{1} empty cells", cells)).Aria("pressed", cells == b.Cells))
	}
	for _, sized := range book.LargerShapes(b.Cells) {
		var shapes []session.Shape
		for _, s := range sized {
			value, _ := s.Value()
			shapes = append(shapes, session.Shape{Picture: s.Board(), Value: doc.Some(value)})
		}
		picture := sized[0].Board()
		sizes = append(sizes, ui.Text("h4", "label", strconv.Itoa(picture.Height())+" × "+strconv.Itoa(picture.Width())), k.Shapes(shapes))
	}
	return el("div", "stack larger", el("div", "segments", choices...), el("div", "stack", sizes...)).
		Attr("id", string(largerBook))
}

// followBook takes the focus to the book as it opens, and back as it closes.
func followBook(before, now session.View) {
	switch {
	case now.BookOpen == before.BookOpen || now.Screen != before.Screen:
	case now.BookOpen:
		browser.FocusInPlace("shapes")
		browser.ScrollIntoView("shape-card")
	default:
		browser.FocusInPlace(string(session.Book))
		browser.ScrollIntoView("stage")
	}
}
