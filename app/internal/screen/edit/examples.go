package edit

import (
	"sync"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// ExampleBoards are the choices of [Examples].
var ExampleBoards = []struct {
	Name  messages.Message
	board func() solver.Board
}{
	// No name tells who wins, as the answer may be hidden.
	{T("The opening 6×6"), func() solver.Board { return doc.Welcome().Board }},
	{T("A symmetric 7×7"), written("X...X../..X..../.X...../X.....X/.....X./....X../..X...X")},
	{T("Empty 10×10"), blank(10)},
	{T("A rare 12×12"), written("............/X....X...X../..X....X..X./XX........../X.X...XX.X.X/.......X.XX./" +
		"X..XXX..X..X/....XX....../......XX..../X...X..X..../...X......../X.X.X.......")},
	{T("The judge’s largest, 20×20"),
		written("XX....X..X..XX.....X/....X.......X.XXXX../..XX....X.X.X.X.XX.X/.........X..X......./" +
			"....X...XX.X....X.XX/X....X...XX...X..XX./X..X.......XX.XX.XXX/..X...X............X/.XX..X..........X.../" +
			"X..........X.XX.X..X/............X......X/X..X..X...X.X......./.X....X...X.X.XX..../.XXX.......X...X..../" +
			".......X....X......./.....X....X..X....X./X............XX...X./X..XX...X.X..X.....X/XX..XX........X...X./" +
			".....X.X.X.......X.X")},
	{T("Empty 64×64"), blank(solver.MaxSide)},
}

func written(rows string) func() solver.Board {
	return sync.OnceValue(func() solver.Board { return grid.MustParse(rows) })
}

func blank(side int) func() solver.Board {
	return sync.OnceValue(func() solver.Board { return grid.New(side, side, nil) })
}
