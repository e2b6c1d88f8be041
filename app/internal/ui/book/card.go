package book

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// Card is the shape book in brief: lines, twins and the six shapes, with values and no reasons.
func Card(k ui.Kit) app.HTMLElem {
	var six []session.Shape
	for _, e := range SixShapes() {
		six = append(six, session.Shape{Picture: e.Picture, Value: doc.Some(e.Value)})
	}
	line, match := session.Shape{Picture: Line.Picture, Value: doc.Some(Line.Value)}, session.Shape{Picture: Twin}
	return ui.El("div", "shape-card",
		ui.El("div", "shapes",
			ui.El("span", "row", k.Say("span", "note", T("Any line")), k.Shape(line)),
			ui.El("span", "row", k.Say("span", "note", T("Twins cancel")), k.Shape(match),
				k.Shape(session.Shape{Picture: Twin, Paired: true}))),
		k.Shapes(six))
}
