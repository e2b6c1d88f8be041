package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// Shape draws a squeezed piece. The style sheet's --shape-cell is the side of its cells.
func (k Kit) Shape(s session.Shape) app.HTMLElem {
	name, picture, value, tint := T("some shape"), Text("i", "", "?"), "", "none"
	if s.Picture != (solver.Board{}) {
		name, picture = messages.ShapeNames(s.Picture), SVG(scene.DrawShape(s.Picture))
	}
	if s.Value.OK {
		name, value = messages.ShapeWorth.With(name, s.Value.Value), strconv.Itoa(s.Value.Value)
	}
	if s.Tint.OK {
		tint = strconv.Itoa(s.Tint.Value)
	}
	return El("span", "shape", picture, Text("b", "", value)).Attr("role", "img").Aria("label", k.T(name)).
		DataSet("tint", tint).DataSet("paired", s.Paired).DataSet("outlined", s.Outlined)
}

// Shapes draws squeezed pieces in a row.
func (k Kit) Shapes(shapes []session.Shape) app.HTMLElem {
	var drawn []app.HTMLElem
	for _, s := range shapes {
		drawn = append(drawn, k.Shape(s))
	}
	return El("div", "shapes", drawn...)
}

// Thumbnail draws a small board, which the style sheet scales.
func Thumbnail(s scene.Scene) app.HTMLElem {
	return El("span", "thumbnail", SVG(s.Draw(scene.ReadableCell)))
}
