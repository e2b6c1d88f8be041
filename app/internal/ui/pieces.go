package ui

import (
	"iter"
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

// A Shape is a small picture of a piece, usually without the rows and columns that have only ×s.
type Shape struct {
	Picture  solver.Board
	OnBoard  solver.Board   // how the piece lies on the board, if that has to be shown beside its picture
	Tint     doc.Maybe[int] // the colour that the piece has on the board, as one of the scene's tints
	Value    doc.Maybe[int] // the value to write beside the picture
	Paired   bool           // this piece cancels the one before it, so "=" is drawn between them
	Outlined bool
}

// ValuedShapes returns pictures of pieces of b, with no tint. Each has its value, if that can be looked up.
func ValuedShapes(b solver.Board, pieces []shape.Piece) (shapes []Shape) {
	for _, piece := range pieces {
		shapes = append(shapes, Shape{Picture: shape.Squeeze(b, piece.Rect), Value: valueOf(piece, true)})
	}
	return shapes
}

// valueOf returns a piece's value, if that is wanted and the piece is small enough to look up.
func valueOf(piece shape.Piece, wanted bool) doc.Maybe[int] {
	if value, known := piece.Shape.Value(); known && wanted {
		return doc.Some(value)
	}
	return doc.Maybe[int]{}
}

// CanRead reports whether b is small enough to have pictures of its pieces beside it.
// On a larger board, the pieces are too large or too many.
func CanRead(b solver.Board) bool { return max(b.Height(), b.Width()) <= 12 }

// PreviewPieces shows the pieces that the previewed move would leave in g, without their values. It does nothing and
// returns false if no move is previewed, or if the board is too large for pictures.
func (v *View) PreviewPieces(g doc.Game) bool {
	if !CanRead(g.Board()) || !v.Scene.Preview.OK {
		return false
	}
	v.ShowPieces(shape.After(g.Position, v.Scene.Preview.Value.Cell), false)
	var pictures []solver.Board
	for _, s := range v.Shapes {
		pictures = append(pictures, s.Picture)
	}
	v.LeavesShapes = messages.ShapeNames(pictures...)
	return true
}

// ShowPieces colours the pieces on the board, and shows their pictures in reading order.
func (v *View) ShowPieces(r shape.Reading, withValues bool) {
	v.tint(r)
	for _, piece := range r.Pieces() {
		// The picture lies the same way up as the piece, because one that is turned would not be recognised.
		v.addPiece(piece, Shape{Picture: shape.Squeeze(v.Scene.Board, piece.Rect), Value: valueOf(piece, withValues)})
	}
}

func (v *View) tint(r shape.Reading) {
	for _, piece := range r.Pieces() {
		v.Scene.Tint(piece.Rect)
	}
}

// ShowPairs colours the pieces, and shows their pictures without values, with matching pieces side by side. A piece
// that looks unlike its partner gets two pictures: one as it lies on the board, and one of the shape that both share.
// If a newcomer might not see why pieces match or are straight, ShowPairs returns a remark that explains it.
func (v *View) ShowPairs(r shape.Reading) (remark messages.Message) {
	v.tint(r)
	b := v.Scene.Board
	if !CanRead(b) {
		return messages.Message{}
	}
	var squeezed, turned bool
	for _, pair := range r.Matching {
		shared := shape.Squeeze(b, pair[0].Rect)
		lying := [2]solver.Board{trimmed(b, pair[0].Rect), trimmed(b, pair[1].Rect)}
		if lying[0] == lying[1] {
			shared = lying[0]
		}
		for i, piece := range pair {
			s := Shape{Picture: shared, Paired: i > 0}
			if lying[i] != shared {
				s.OnBoard = lying[i]
				own := shape.Squeeze(b, piece.Rect)
				squeezed = squeezed || own != lying[i]
				turned = turned || own != shared
			}
			v.addPiece(piece, s)
		}
	}
	for _, piece := range slices.Concat(r.Straight, r.Others) {
		v.addPiece(piece, Shape{Picture: trimmed(b, piece.Rect)})
	}
	switch {
	case squeezed && turned:
		return T("The pieces match once you leave out rows and columns of ×s, and turn or flip one.")
	case squeezed:
		return T("The pieces match once you leave out the rows and columns that have only ×s.")
	case turned:
		return T("The pieces match once you turn or flip one.")
	case slices.ContainsFunc(r.Straight, func(piece shape.Piece) bool { return piece.Shape.Cells() == 1 }):
		return T("A piece is straight if its white cells are all in one row or column. A single cell counts too.")
	}
	return messages.Message{}
}

// trimmed returns the smallest part of a piece that holds all its white cells.
func trimmed(b solver.Board, piece solver.Rect) solver.Board {
	return grid.Cropped(b, grid.Around(slices.Collect(b.Unmarked(piece))))
}

// ShowReading shows the pieces in the order of [Paired]. If their values do not cancel out, it outlines the pieces that
// are left over.
func (v *View) ShowReading(r shape.Reading) {
	v.tint(r)
	for piece, s := range Paired(r) {
		v.addPiece(piece, s)
		if s.Outlined {
			v.Scene.Outlined = append(v.Scene.Outlined, piece.Rect)
		}
	}
}

// Paired yields each piece with its picture, ordered so that two pieces that cancel come one after the other. A picture
// has the piece's value if that is known, except for matching pieces, which cancel whatever their value is.
func Paired(r shape.Reading) iter.Seq2[shape.Piece, Shape] {
	return func(yield func(shape.Piece, Shape) bool) {
		total, known := r.Value()
		for _, group := range r.Groups() {
			isMatch := len(group) == 2 && group[0].Shape == group[1].Shape && !group[0].Shape.IsStraight()
			for i, piece := range group {
				s := Shape{Picture: piece.Shape.Board(), Value: valueOf(piece, !isMatch), Paired: i > 0}
				isLeftOver := len(group) == 1 && s.Value.Value != 0
				s.Outlined = isLeftOver && known && total != 0
				if !yield(piece, s) {
					return
				}
			}
		}
	}
}

// addPiece shows a piece's picture or, if the board is too large for pictures, writes its value on the board.
func (v *View) addPiece(piece shape.Piece, s Shape) {
	s.Tint = v.Scene.TintOf(piece.Rect)
	if CanRead(v.Scene.Board) {
		v.Shapes = append(v.Shapes, s)
	} else if s.Value.OK {
		v.Scene.PieceBadges = append(v.Scene.PieceBadges, scene.Badge{Rect: piece.Rect, Value: s.Value.Value})
	}
}

// Shape draws the picture of a piece. The style sheet's --shape-cell is the side of its cells.
func (k Kit) Shape(s Shape) app.HTMLElem {
	name, value, tint := messages.ShapeNames(s.Picture), "", "none"
	onBoard := El("i", "")
	if s.OnBoard != (solver.Board{}) {
		onBoard.Body(SVG(scene.DrawShape(s.OnBoard)))
	}
	if s.Value.OK {
		name, value = messages.WithValue.With(name, s.Value.Value), strconv.Itoa(s.Value.Value)
	}
	if s.Tint.OK {
		tint = strconv.Itoa(s.Tint.Value)
	}
	return El("span", "shape", onBoard, SVG(scene.DrawShape(s.Picture)), Text("b", "", value)).
		Attr("role", "img").Aria("label", k.Translate(name)).
		DataSet("tint", tint).DataSet("paired", s.Paired).DataSet("outlined", s.Outlined)
}

// Shapes draws pictures of pieces in a row.
func (k Kit) Shapes(shapes []Shape) app.HTMLElem {
	var drawn []app.UI
	for _, s := range shapes {
		drawn = append(drawn, k.Shape(s))
	}
	return El("div", "shapes", drawn...)
}

// Thumbnail draws a small board, which the style sheet scales.
func Thumbnail(s scene.Scene) app.HTMLElem {
	return El("span", "thumbnail", SVG(s.Draw(scene.ReadableCell)))
}

// Badges returns the pieces' values, to be written on the board.
func Badges(pieces []engine.Piece) (all []scene.Badge) {
	for _, piece := range pieces {
		all = append(all, scene.Badge(piece))
	}
	return all
}

// Rects returns the pieces without their values.
func Rects(pieces []engine.Piece) (rects []solver.Rect) {
	for _, piece := range pieces {
		rects = append(rects, piece.Rect)
	}
	return rects
}
