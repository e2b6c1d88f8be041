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

type example struct {
	name  messages.Message
	board solver.Board
}

// examples returns the boards in the Examples list. They are built on first use, so that the page starts quickly. Their
// names don't say who wins, because the user may have hidden the answer.
var examples = sync.OnceValue(func() []example {
	return []example{
		{T("The opening board"), doc.Welcome().Board},
		{T("A symmetric 7×7"), grid.MustParse("X...X../..X..../.X...../X.....X/.....X./....X../..X...X")},
		{T("Empty 10×10"), grid.New(10, 10, nil)},
		{T("A rare 12×12"), grid.MustParse("............/X....X...X../..X....X..X./XX........../X.X...XX.X.X/.......X.XX./" +
			"X..XXX..X..X/....XX....../......XX..../X...X..X..../...X......../X.X.X.......")},
		{T("The contest’s largest size, 20×20"),
			grid.MustParse("XX....X..X..XX.....X/....X.......X.XXXX../..XX....X.X.X.X.XX.X/.........X..X......./" +
				"....X...XX.X....X.XX/X....X...XX...X..XX./X..X.......XX.XX.XXX/..X...X............X/.XX..X..........X.../" +
				"X..........X.XX.X..X/............X......X/X..X..X...X.X......./.X....X...X.X.XX..../.XXX.......X...X..../" +
				".......X....X......./.....X....X..X....X./X............XX...X./X..XX...X.X..X.....X/XX..XX........X...X./" +
				".....X.X.X.......X.X")},
		{T("Empty 64×64"), grid.New(solver.MaxSide, solver.MaxSide, nil)},
	}
})

// exampleList makes the list of examples, with b chosen if it is one of them.
func (m *Screen) exampleList(k ui.Kit, b solver.Board) app.HTMLElem {
	var names []messages.Message
	chosen := -1
	for i, example := range examples() {
		names = append(names, example.name)
		if example.board == b {
			chosen = i
		}
	}
	open := func(i int) { m.startAfresh(examples()[i].board) }
	return k.Field(T("Examples"), k.Select("examples", T("Choose…"), names, chosen, open))
}
