// Package book is the shape book: the values of small pieces, for a person to look up, and the reasons for them.
package book

import (
	_ "embed"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// An Entry is a shape of the book, with its value and the reason for that.
type Entry struct {
	Picture      solver.Board
	Value        int
	Name, Reason messages.Message
	Leaves       []scene.Number // on each white cell, the value that a move there leaves
}

// Straight is the entry for every straight piece, which is one whose white cells share a row or a column.
var Straight = Entry{
	Picture: grid.MustParse("..."), Value: 1, Name: T("A straight piece"),
	Reason: T("Its white cells are all in one row or one column, and there may be only one. Any move covers them all, which makes 0. The first number that no move makes is 1."),
	Leaves: []scene.Number{{}, {Cell: solver.Cell{Col: 1}}, {Cell: solver.Cell{Col: 2}}},
}

// Matching is the picture that the book draws twice, as its example of matching pieces.
var Matching = grid.MustParse(".../..X")

// SixShapes returns the shapes of two and three white cells, in order of value.
func SixShapes() (entries []Entry) {
	names := []messages.Message{ // in the order of shape.Book
		T("Two on a diagonal"), T("A pair and a single cell"), T("Three on a diagonal"), T("Three scattered cells"), T("The L"), T("The V"),
	}
	for i, s := range slices.Concat(shape.Book(2), shape.Book(3)) {
		e := Entry{Picture: s.Board(), Name: names[i]}
		e.Value, _ = s.Value()
		var left []shape.Reading
		for c := range e.Picture.Unmarked(e.Picture.Bounds()) {
			r := shape.After(solver.Start(e.Picture), c)
			value, _ := r.Value()
			left, e.Leaves = append(left, r), append(e.Leaves, scene.Number{Cell: c, Value: value})
		}
		e.Reason = sayMovesLeave(left, e.Value)
		entries = append(entries, e)
	}
	return entries
}

// sayMovesLeave says why a shape has its value, given what each of its moves leaves.
func sayMovesLeave(left []shape.Reading, value int) messages.Message {
	var sentences []messages.Message
	said := map[shape.Idea]bool{}
	for _, r := range left {
		reached, _ := r.Value()
		sentence := T("A move can leave {1}, which makes {2}.", messages.Pieces(r), reached)
		if len(r.Pieces()) == 0 {
			sentence = T("A move can cover every white cell, which makes 0.")
		}
		if !said[r.Idea()] {
			said[r.Idea()] = true
			sentences = append(sentences, sentence)
		}
	}
	return messages.Paragraph(append(sentences, T("The first number that no move makes is {1}.", value))...)
}

// LargerShapes returns the shapes that have the given number of white cells. They are grouped by the size of their
// picture, in order of height and then of width.
func LargerShapes(cells int) (bySize [][]shape.Shape) {
	book := shape.Book(cells)
	for height := 2; height <= cells; height++ {
		for width := height; width <= cells; width++ {
			sized := slices.DeleteFunc(slices.Clone(book), func(s shape.Shape) bool {
				return s.Board().Height() != height || s.Board().Width() != width
			})
			if len(sized) > 0 {
				bySize = append(bySize, sized)
			}
		}
	}
	return bySize
}

// Card draws a summary of the book: a straight piece, matching pieces and the six shapes, with values but no reasons.
func Card(k ui.Kit) app.HTMLElem {
	var six []ui.Shape
	for _, e := range SixShapes() {
		six = append(six, ui.Shape{Picture: e.Picture, Value: doc.Some(e.Value)})
	}
	return ui.El("div", "shape-card",
		ui.El("div", "shapes",
			ui.El("span", "row", k.Say("span", "note", T("Any straight piece")), k.Shape(ui.Shape{Picture: Straight.Picture, Value: doc.Some(Straight.Value)})),
			ui.El("span", "row", k.Say("span", "note", T("Matching pieces cancel")),
				k.Shape(ui.Shape{Picture: Matching}), k.Shape(ui.Shape{Picture: Matching, Paired: true}))),
		k.Shapes(six))
}
