// Package scene describes what a board shows, and draws that as SVG. It depends on no screen and no browser, so the
// page and a saved picture use the same drawing code.
package scene

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/shape"
	"wallgame/solver"
)

// Tints is how many colours there are for pieces. web/css/tokens.css has them.
const Tints = 8

// A Scene is what a board shows, at any size.
type Scene struct {
	Board      solver.Board
	Walls      []doc.Wall
	Grows      bool // the last move has just been made, so its wall is animated
	PlainWalls bool // walls don't show their move's number, which could be mistaken for a value

	Preview         doc.Maybe[doc.Wall]  // a move that is shown but has not been made
	PreviewSelected bool                 // the user has selected that move, and is not just pointing at it
	Reply           doc.Maybe[doc.Wall]  // the other player's answer to that move
	Stars           []solver.Cell        // the winning moves
	Tinted          [Tints][]solver.Rect // the pieces that have each colour
	PieceBadges     []Badge              // values that are always drawn
	OtherBadges     []Badge              // values that are left out if there are many and the cells are small
	Numbers         []Number             // values on single cells, which take the place of the badges
	Lit             []solver.Rect        // highlighted areas
	Outlined        []solver.Rect
	Missed          []solver.Cell          // losing moves that the player has already tried
	Toggles         []solver.Cell          // cells that Edit suggests marking or unmarking
	Wrong           doc.Maybe[solver.Cell] // the move that threw the win away
	Focus           solver.Rect            // if this is not empty, everything outside it is dimmed

	Hover, Cursor doc.Maybe[solver.Cell]
	KeepInView    solver.Rect // a zoomed board scrolls to show this, if it is not empty
}

// A Badge is a value written on a rectangle.
type Badge struct {
	solver.Rect
	Value int
}

// A Number is a value written on a cell.
type Number struct {
	solver.Cell
	Value int
}

// Of returns the scene of a position.
func Of(g doc.Game) Scene { return Scene{Board: g.Board(), Walls: g.Walls} }

// Tint colours the pieces. Two pieces get the same colour only if they match, or if both are straight. A colour is
// never reused, so if there are more kinds of piece than colours, the last kinds stay white.
func (s *Scene) Tint(pieces ...solver.Rect) {
	var kinds []shape.Shape // the shape for each colour in use, kept because a large piece's shape is slow to find
	for _, tinted := range s.Tinted {
		if len(tinted) > 0 {
			kinds = append(kinds, shape.Of(s.Board, tinted[0]))
		}
	}
	for _, piece := range pieces {
		kind := shape.Of(s.Board, piece)
		tint := slices.IndexFunc(kinds, kind.Matches)
		if tint < 0 && len(kinds) < Tints && kind.Cells() > 0 {
			tint, kinds = len(kinds), append(kinds, kind)
		}
		if tint >= 0 {
			s.Tinted[tint] = append(s.Tinted[tint], piece)
		}
	}
}

// TintOf returns the colour of a piece, if it has one.
func (s Scene) TintOf(piece solver.Rect) doc.Maybe[int] {
	tint := slices.IndexFunc(s.Tinted[:], func(tinted []solver.Rect) bool { return slices.Contains(tinted, piece) })
	return doc.Maybe[int]{Value: max(tint, 0), OK: tint >= 0}
}

// TintName returns the number of a piece's colour, or "none", for a data-tint attribute.
func (s Scene) TintName(piece solver.Rect) string {
	if tint := s.TintOf(piece); tint.OK {
		return number(tint.Value)
	}
	return "none"
}

// Walled reports whether the scene shows a wall on c.
func (s Scene) Walled(c solver.Cell) bool {
	return slices.ContainsFunc(s.Walls, func(wall doc.Wall) bool { return wall.Covers(c) })
}

// A Gesture is what the user did on a board.
type Gesture struct {
	Kind   GestureKind
	Cell   solver.Cell
	From   solver.Cell // where a drag began
	Device Device
}

// A GestureKind tells gestures apart.
type GestureKind int

// The gestures.
const (
	Pointed GestureKind = iota // the mouse is on Cell, or the keys have taken the cursor there
	Exited                     // the mouse or the focus has left the board
	Picked
	Dragged
	DragEnded
)

// A Device is what a gesture was made with.
type Device int

// The devices.
const (
	Mouse Device = iota
	Finger
	Keys
)
