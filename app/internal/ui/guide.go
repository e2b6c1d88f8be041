package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The guide's figures are fixed illustrations; a test checks their numbers.

type figure struct {
	rows   string
	moves  []solver.Cell
	pieces []int // the values of the pieces of the only move, in reading order
	leaves []int // the value that each legal move leaves, in reading order
}

var (
	wallsFigure = figure{rows: "....../....../.X..../X...../...X..", moves: []solver.Cell{{Row: 0, Col: 3}, {Row: 3, Col: 1}}}
	splitFigure = figure{rows: "....../X...X./.XX.../....X./..X.X./....X.", moves: []solver.Cell{{Row: 2, Col: 3}}}
	xorFigure   = figure{rows: splitFigure.rows, moves: splitFigure.moves, pieces: []int{2, 2, 1, 1}}
	mexFigure   = figure{rows: "..../.X../..../X...", leaves: []int{3, 3, 1, 3, 3, 3, 3, 3, 0, 3, 3, 3, 3, 1}}
)

const mexFigureValue = 2

func (f figure) draw() app.UI {
	const width = 150
	b := state.MustParse(f.rows)
	game, _ := state.Replay(b, f.moves)
	d := newDrawing(b, game.Cuts, width/b.Width())
	var pieces []badge
	for i, value := range f.pieces {
		pieces = append(pieces, badge{game.Regions()[i], value})
	}
	d.showPieces(pieces)
	for i, value := range f.leaves {
		d.writeNumber(game.Moves()[i], value)
	}
	return d
}

func (p *page) guide() []app.UI {
	lesson := func(f figure, title, body messages.Message) app.UI {
		return el("section", "lesson", f.draw(), el("div", "", p.say("h3", "", title), p.say("p", "", body)))
	}
	return []app.UI{
		lesson(wallsFigure, messages.GuideWalls, messages.GuideWallsIs),
		lesson(splitFigure, messages.GuideSplit, messages.GuideSplitIs),
		lesson(mexFigure, messages.GuideMex, messages.GuideMexIs.With(mexFigureValue)),
		lesson(xorFigure, messages.GuideXOR, messages.GuideXORIs.With(formula(xorFigure.pieces...))),
	}
}

// legend shows each shape of the board beside its name.
type legend struct {
	app.Compo
	Language messages.Language
}

func (l *legend) Render() app.UI {
	entry := func(name messages.Message, layers map[int]string) app.UI {
		d := &drawing{Rows: 1, Cols: 1, CellSize: 18}
		layers[groundLayer], layers[gridLayer] = squareShape, squareShape
		for layer, shape := range layers {
			d.Layers[layer] = shapes(shape, solver.Cell{})
		}
		return el("li", "", d, app.Text(name.In(l.Language)))
	}
	const wall = "m0 10h20"
	return el("ul", "legend",
		entry(messages.Mark, map[int]string{shadeLayer: squareShape, markLayer: crossShape}),
		entry(messages.Wall, map[int]string{wallLayer: wall}),
		entry(messages.Star, map[int]string{starLayer: starShape}),
		entry(messages.Ring, map[int]string{wallLayer: wall, ringLayer: ringShape}))
}
