// Package book is the shape book: the values that a person can look up, and why they are so.
package book

import (
	"slices"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

// An Entry is a shape of the book, with why it has its value.
type Entry struct {
	Picture      solver.Board
	Value        int
	Name, Reason messages.Message
	Leaves       []scene.Number // on each empty cell, the value that a move there leaves
}

// Line stands for all lines.
var Line = Entry{
	Picture: grid.MustParse("..."), Value: 1, Name: T("A line"), Reason: msgWhyLine,
	Leaves: []scene.Number{{}, {Cell: solver.Cell{Col: 1}}, {Cell: solver.Cell{Col: 2}}},
}

// Twin stands for any piece that has a twin.
var Twin = grid.MustParse(".../..X")

// SixShapes returns the shapes of two and three empty cells, in order of value.
func SixShapes() (entries []Entry) {
	for i, s := range slices.Concat(shape.Book(2), shape.Book(3)) {
		e := Entry{Picture: s.Board(), Name: msgSixNames[i]}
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

// LargerShapes returns the shapes with so many empty cells, in one list for each size of picture, smallest first.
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
