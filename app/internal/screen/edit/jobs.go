package edit

import (
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/solver"
)

// A secondSearch is for a board that Second wins.
type secondSearch struct {
	Start   solver.Board
	Density float64
	Seed    uint64
}

var findSecondWins = engine.NewJob("second-wins", func(w engine.Worker, s secondSearch) (solver.Board, error) {
	tried := func(count int) { w.Report(engine.Progress{Tried: count}) }
	return maker.SecondWins(w, w.Spare, s.Start, s.Density, s.Seed, tried)
})

var solveAll = engine.NewJob("solve-all", func(w engine.Worker, boards []solver.Board) (values []int, err error) {
	for i, b := range boards {
		report := func(done float64) { w.Report(engine.Progress{Fraction: (float64(i) + done) / float64(len(boards))}) }
		if err := w.Spare.Load(w, b, report); err != nil {
			return nil, err
		}
		values = append(values, w.Spare.RectValue(b.Bounds()))
	}
	return values, nil
})

var tryToggles = engine.NewJob("toggles", func(w engine.Worker, b solver.Board) (maker.Toggles, error) {
	return maker.TryToggles(w, w.Asked, b, func() { w.Report(engine.Progress{}) })
})

// A nearSearch is for a puzzle that differs little from a board.
type nearSearch struct {
	Start      solver.Board
	Difficulty maker.Difficulty
	Seed       uint64
}

// findNearest gives nil if it finds none.
var findNearest = engine.NewJob("nearest", func(w engine.Worker, s nearSearch) (*solver.Board, error) {
	found, err := maker.Nearest(w, w.Spare, s.Start, s.Difficulty, s.Seed, func() { w.Report(engine.Progress{}) })
	if found == (solver.Board{}) {
		return nil, err
	}
	return &found, err
})
