package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/app/internal/ui/widget"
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
	s := scene.Of(game)
	for i, value := range f.pieces {
		s.Pieces = append(s.Pieces, scene.Badge{Rect: game.Regions()[i], Value: value})
	}
	for i, value := range f.leaves {
		s.Numbers = append(s.Numbers, scene.Number{Cell: game.Moves()[i], Value: value})
	}
	return widget.SVG(s.Draw(width / b.Width()))
}

func guide(k widget.Kit) []app.UI {
	lesson := func(f figure, title, body messages.Message) app.UI {
		return el("section", "lesson", f.draw(), el("div", "", k.Say("h3", "", title), k.Say("p", "", body)))
	}
	return []app.UI{
		lesson(wallsFigure, messages.GuideWalls, messages.GuideWallsIs),
		lesson(splitFigure, messages.GuideSplit, messages.GuideSplitIs),
		lesson(mexFigure, messages.GuideMex, messages.GuideMexIs.With(mexFigureValue)),
		lesson(xorFigure, messages.GuideXOR, messages.GuideXORIs.With("2 ⊕ 2 ⊕ 1 ⊕ 1 = 0")),
	}
}
