package edit

import (
	"sync"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// examples are the boards in the Examples list. No name says who wins, as the answer may be hidden.
var examples = []struct {
	name  messages.Message
	board func() solver.Board // made at its first use, which keeps the page's start quick
}{
	{T("The opening board"), func() solver.Board { return doc.Welcome().Board }},
	{T("A symmetric 7×7"), written("X...X../..X..../.X...../X.....X/.....X./....X../..X...X")},
	{T("Empty 10×10"), blank(10)},
	{T("A rare 12×12"), written("............/X....X...X../..X....X..X./XX........../X.X...XX.X.X/.......X.XX./" +
		"X..XXX..X..X/....XX....../......XX..../X...X..X..../...X......../X.X.X.......")},
	{T("The contest’s largest size, 20×20"),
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

// exampleList makes the list of examples, with b chosen if it is one of them.
func (m *Screen) exampleList(k ui.Kit, b solver.Board) app.HTMLElem {
	var names []messages.Message
	chosen := -1
	for i, example := range examples {
		names = append(names, example.name)
		if example.board() == b {
			chosen = i
		}
	}
	open := func(i int) { m.startAfresh(examples[i].board()) }
	return k.Field(T("Examples"), k.Select("examples", T("Choose…"), names, chosen, open))
}
