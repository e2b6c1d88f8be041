package edit

import (
	"slices"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// This file changes a few cells of the board to make it a good puzzle.

var makeIt = T("Make it a puzzle")

func canMake(b solver.Board) bool {
	return min(b.Height(), b.Width()) >= maker.MinNearestSide && max(b.Height(), b.Width()) <= maker.MaxNearestSide
}

// isCollected reports whether the board already has the chosen difficulty and is in the user's set. If so, they have
// finished with this board, and "Make it a puzzle" becomes "Make another puzzle".
func (m *Screen) isCollected(s session.State) bool {
	return s.Analysis != nil && s.Analysis.Grade.Is(m.difficulty) && slices.Contains(m.session.Keeper.Set().Boards, s.Doc.Board)
}

// A nearSearch is the input of the job that looks for a puzzle which differs from Start in only a few cells.
type nearSearch struct {
	Start      solver.Board
	Difficulty maker.Difficulty
	Seed       uint64
}

// findNearest is the job behind "Make it a puzzle". Its result is nil if it finds no puzzle.
var findNearest = engine.NewJob("nearest", func(w engine.Worker, s nearSearch) (*solver.Board, error) {
	found, err := maker.Nearest(w, w.Spare, s.Start, s.Difficulty, s.Seed, func() { w.Report(engine.Progress{}) })
	if found == (solver.Board{}) {
		return nil, err
	}
	return &found, err
})

func (m *Screen) makePuzzle() {
	s, b := m.session, m.session.Doc().Board
	if m.isCollected(s.State()) {
		session.StartJob(s, engine.DealPuzzle, engine.Dealing{Difficulty: m.difficulty, Seed: s.Rand.Uint64()}, m.startAfresh)
		return
	}
	if !canMake(b) {
		s.Report("", T("To make a puzzle, the board needs {1} to {2} rows and {1} to {2} columns.", maker.MinNearestSide, maker.MaxNearestSide))
		return
	}
	s.ClearProblem()
	s.Browser.ScrollTo("verdict") // on a phone, the search and its Cancel button are out of sight above the tools
	session.StartJob(s, findNearest, nearSearch{b, m.difficulty, s.Rand.Uint64()}, func(found *solver.Board) {
		switch {
		case found == nil:
			s.Report("", T("No puzzle of that difficulty was found near this board. Try again, or choose another difficulty or size."))
		case *found == b:
			s.Notify(T("This board has that difficulty already. For a different puzzle, change some cells first."))
		default:
			m.made = change{b, *found}
			m.setBoard(*found)
			s.Announce(m.made.say())
		}
	})
}

// A change is what "Make it a puzzle" did to the board.
type change struct{ from, to solver.Board }

func (c change) say() messages.Message {
	return Plural("The outlined cell was changed.",
		"The {1} outlined cells were changed.", len(grid.Differences(c.from, c.to)))
}

// show outlines the changed cells. It does so only while this change is the latest step, the one that Undo would take
// back.
func (c change) show(v *ui.View, s session.State) {
	if isLastStep := s.Previous.OK && s.Previous.Value.Doc.Board == c.from && s.Doc.Board == c.to; isLastStep {
		v.Caption = c.say()
		for _, cell := range grid.Differences(c.from, c.to) {
			v.Scene.Outlined = append(v.Scene.Outlined, grid.Spanning(cell, cell))
		}
	}
}
