package main

import (
	"strings"

	"wallgame/app/internal/game/grid"
	"wallgame/solver"
)

// chosen returns the boards that are in the pack whatever the seed: edge cases, some boards with no marked cell, and
// the board with the highest value known.
func chosen() []solver.Board {
	var all []solver.Board
	for _, rows := range []string{
		".", "X", "..", ".X", "X.", ". .", "X .", "...", ".X.", ". X .", "XX XX", ".X X.", "... ...", ".. .. ..",
		"XXXXXXXXXXXXXXXXXXX.", "X X X X X X X X X X X X X X X X X X X .", ".XX..X.XXX....X.X..X",
		highestKnown,
	} {
		all = append(all, fromRows(rows))
	}
	for _, size := range [][2]int{{3, 3}, {4, 4}, {4, 6}, {6, 4}, {1, 20}, {20, 1}, {12, 8}, {10, 10}, {20, 20}} {
		all = append(all, grid.New(size[0], size[1], nil))
	}
	for _, size := range [][2]int{{1, 7}, {7, 1}, {20, 20}} {
		all = append(all, grid.New(size[0], size[1], func(solver.Cell) bool { return true }))
	}
	return all
}

// samples are the example boards in the problem statement. We assume that every user has passed them already.
var samples = []string{".. ..", "X. ..", "X.... ...X. ..... ....."}

func fromRows(text string) solver.Board { return grid.FromRows(strings.Fields(text)) }

// A slot describes a board to search for.
type slot struct {
	height, width int
	density       float64
	winner        winner
	catches       string // if set, the name of a wrong solver that must get the board's winner wrong
	spares        string // if set, the name of a wrong solver that must get the board's winner right
}

type winner bool

const first, second winner = true, false

// slots describes the rest of the pack. Second wins most of these boards, because a program whose values are wrong
// nearly always answers First. Only a few boards are large, so that a solution in a slow language finishes the pack.
var slots = []slot{
	// A program that misreads how a wall spreads has to play out every game, so it must be caught on tiny boards.
	{2, 3, 0.3, first, "walls-cross", ""},
	{3, 2, 0.4, first, "marks-block", ""},
	{2, 3, 0.4, second, "any-cell", ""},
	{2, 4, 0.3, second, "marks-block", ""},
	{4, 2, 0.3, first, "marks-block", ""},
	{3, 3, 0.4, first, "walls-cross", ""},
	{3, 3, 0.4, first, "add", ""},
	{3, 3, 0.4, second, "three-pieces", ""},
	{5, 2, 0.3, second, "marks-block", ""},
	{3, 4, 0.3, second, "marks-block", ""},
	{3, 5, 0.3, second, "walls-cross", ""},
	{4, 3, 0.3, first, "walls-cross", ""},
	{4, 3, 0.4, second, "marks-from-corner", ""},
	{3, 5, 0.3, second, "boolean", ""},
	{5, 3, 0.3, second, "add", ""},
	{4, 4, 0.3, first, "or", ""},
	{4, 4, 0.3, second, "", ""},
	{3, 6, 0.3, second, "transposed-marks", ""},
	{6, 3, 0.3, second, "boolean", ""},
	{2, 9, 0.4, second, "", ""},
	{5, 4, 0.3, second, "boolean", ""},
	{5, 5, 0.3, second, "max-plus-one", ""},
	{5, 5, 0.5, first, "larger-diagonal", ""},
	{3, 9, 0.3, second, "", ""},
	{6, 5, 0.3, first, "or-of-halves", ""},
	{6, 6, 0.3, second, "up-to-2", ""},
	{5, 8, 0.5, second, "add", ""},
	{7, 7, 0.3, first, "", ""},
	{7, 7, 0.3, second, "", ""},
	{10, 5, 0.3, second, "", ""},
	{8, 8, 0.2, second, "", ""},
	{7, 9, 0.6, first, "add", ""},
	{9, 9, 0.4, second, "larger-diagonal", ""},
	{11, 8, 0.3, first, "", ""},
	{9, 12, 0.3, second, "", ""},
	{11, 11, 0.3, second, "up-to-8", ""},
	{12, 12, 0.4, first, "", ""},
	{14, 11, 0.3, second, "up-to-8", ""},
	{13, 13, 0.3, second, "mask-16", ""},
	{12, 16, 0.3, first, "", ""},
	{14, 14, 0.4, second, "", ""},
	{15, 15, 0.7, second, "", ""},
	{15, 16, 0.3, second, "mask-32", "up-to-20"},
	{16, 16, 0.4, second, "mask-32", "mask-33"},
	{18, 15, 0.3, first, "", ""},
	{15, 19, 0.5, second, "up-to-16", "mask-32"},
	{17, 17, 0.3, second, "up-to-16", ""},
	{18, 18, 0.3, second, "up-to-20", ""},
	{19, 19, 0.3, second, "mask-32", ""},
	{19, 19, 0.4, first, "", ""},

	// These boards have a side of exactly 20, to catch arrays that are one too small.
	{2, 20, 0.4, second, "no-column-20", ""},
	{20, 2, 0.4, second, "no-row-20", ""},
	{3, 20, 0.7, first, "no-column-20", ""},
	{20, 3, 0.7, first, "no-row-20", ""},
	{4, 20, 0.4, second, "", ""},
	{20, 4, 0.4, second, "", ""},
	{7, 20, 0.3, second, "no-column-20", ""},
	{20, 7, 0.3, second, "no-row-20", ""},
	{12, 20, 0.3, second, "up-to-16", "mask-32"},
	{20, 12, 0.3, second, "up-to-16", "mask-32"},
	{20, 17, 0.3, second, "up-to-16", ""},
	{18, 20, 0.3, second, "up-to-20", ""},
	{20, 19, 0.4, first, "", ""},
	{20, 20, 0.15, second, "up-to-20", ""},
	{20, 20, 0.3, second, "mask-32", ""},
	{20, 20, 0.4, second, "up-to-16", ""},
	{20, 20, 0.6, second, "", ""},
	{20, 20, 0.9, second, "", ""},
	{20, 20, 0.3, first, "", ""},
	{20, 20, 0.9, first, "", ""},
}

// highestKnown has the value 56, the highest found on a board within the judge's limits.
const highestKnown = `
XX....X..X..XX.....X
....X.......X.XXXX..
..XX....X.X.X.X.XX.X
.........X..X.......
....X...XX.X....X.XX
X....X...XX...X..XX.
X..X.......XX.XX.XXX
..X...X............X
.XX..X..........X...
X..........X.XX.X..X
............X......X
X..X..X...X.X.......
.X....X...X.X.XX....
.XXX.......X...X....
.......X....X.......
.....X....X..X....X.
X............XX...X.
X..XX...X.X..X.....X
XX..XX........X...X.
.....X.X.X.......X.X`
