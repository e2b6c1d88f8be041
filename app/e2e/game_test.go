//go:build !js

package e2e

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

// This file has the tests' boards, and reads the game from a tab.

func at(row, col int) solver.Cell { return solver.Cell{Row: row - 1, Col: col - 1} }

var (
	welcome = doc.Welcome().Board
	winner  = at(3, 4)
	loser   = at(1, 1)

	welcomePuzzle = fragmentOf(doc.Doc{Board: welcome, Screen: doc.Puzzle})

	// medium is won at row 3, column 3, which leaves two lines and two unlike shapes worth 2.
	medium = grid.MustParse("..XX.X/X.X.X./...XXX/.XX.XX/XXX.XX")
)

// twoByTwo is a released link, and isTwoByTwo holds once it is open and solved.
const (
	twoByTwo   = "#v1-edit-2x2-g0-uqd29j0"
	isTwoByTwo = `$('#board')?.dataset.rows == 2 && $('#verdict').dataset.winner == 'First'`
)

func randomBoard(height, width int, density float64) solver.Board {
	return naive.RandomBoard(rand.New(rand.NewPCG(uint64(height), uint64(width))), height, width, density)
}

func largeBoard() solver.Board { return randomBoard(64, 64, 0.2) }

func toggled(board solver.Board, c solver.Cell) solver.Board {
	return board.WithMark(c, !board.Marked(c))
}

func fragmentOf(d doc.Doc) string { return "#" + doc.Encode(d) }

func linkTo(d doc.Doc) string { return site + fragmentOf(d) }

// cells returns the data-cell items of a list.
func (b *tab) cells(list string) (cells []solver.Cell) {
	b.Helper()
	b.settle()
	pairs := b.eval(`$$(args[0] + ' [data-cell]').map(e => e.dataset.cell.split(',').map(Number))`, list)
	for _, pair := range pairs.Arr() {
		cells = append(cells, at(pair.Arr()[0].Int(), pair.Arr()[1].Int()))
	}
	return cells
}

func (b *tab) waitForMoves(count int) []solver.Cell {
	b.Helper()
	b.waitFor(`$$('#moves [data-cell]').length == args[0]`, count)
	return b.cells("#moves")
}

// shapes returns how many shapes a layer of the board has.
func (b *tab) shapes(layer string) int {
	b.Helper()
	b.settle()
	data := b.eval(`$('#board [data-layer=' + args[0] + ']').getAttribute('d') ?? ''`, layer)
	return strings.Count(data.Str(), "M")
}

// waitForDoc waits until the address bar holds a document that fits.
func (b *tab) waitForDoc(fits func(doc.Doc) bool) (d doc.Doc) {
	b.Helper()
	if !until(func() bool {
		var err error
		d, err = doc.Decode(b.eval(`location.hash.slice(1)`).Str())
		return err == nil && fits(d)
	}) {
		b.Fatalf("the address holds %+v", d)
	}
	return d
}

// waitForOtherBoard returns the board that takes the place of one.
func (b *tab) waitForOtherBoard(before solver.Board) solver.Board {
	b.Helper()
	return b.waitForDoc(func(d doc.Doc) bool { return d.Board != before }).Board
}

// expectAnswer waits for the board, and compares its answer with the naive solver's.
func (b *tab) expectAnswer(board solver.Board, moves ...solver.Cell) {
	b.Helper()
	b.waitForDoc(func(d doc.Doc) bool { return d.Board == board })
	b.waitFor(`$('#verdict').dataset.grundy`)
	reference := naive.New(board)
	value, winning := reference.After(moves...), reference.Winning(moves...)
	b.expect(`$('#verdict').dataset.grundy == args[0] && $('#verdict').dataset.winner == args[1]`,
		strconv.Itoa(value), map[bool]string{true: "First", false: "Second"}[(value != 0) == (len(moves)%2 == 0)])
	if got := b.cells("#winning-moves"); !slices.Equal(got, winning) || b.shapes("star") != len(winning) {
		b.Fatalf("%vlists %v with %d stars, want %v", board, got, b.shapes("star"), winning)
	}
}

func (b *tab) expectNoAnswer() {
	b.Helper()
	b.expect(`!$('[data-winner], [data-grundy], [data-after], #grade[data-level], #winning-moves [data-cell]') &&
		!$('#board [data-layer=star][d], #board :is([data-layer=numbers], [data-layer=badges]) text')`)
}

// previewsWall holds while the board shows the wall of a move that is not made.
const previewsWall = `$('#board [data-layer=preview] [data-layer=bar][d]')`

func (b *tab) waitForPuzzle(state string) {
	b.Helper()
	b.waitFor(`$('#puzzle').dataset.state == args[0]`, state)
}

// solve plays winning moves until the puzzle on the board is solved.
func (b *tab) solve(board solver.Board) {
	b.Helper()
	const solved = `$('#puzzle').dataset.state == 'solved'`
	b.waitForDoc(func(d doc.Doc) bool { return d.Board == board && d.Screen == doc.Puzzle })
	b.waitForPuzzle("open")
	reference := naive.New(board)
	for b.waitForWorker(); !b.eval(solved).Bool(); b.waitForWorker() {
		b.expectNoAnswer()
		moves := b.cells("#moves")
		b.play(reference.Winning(moves...)[0])
		b.waitFor(solved+` || $$('#moves [data-cell]').length == args[0]`, len(moves)+2)
	}
}
