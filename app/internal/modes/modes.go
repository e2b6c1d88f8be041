// Package modes is the table of modes.
package modes

import (
	"math/rand/v2"

	"wallgame/app/internal/boardtext"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/mode/check"
	"wallgame/app/internal/mode/edit"
	"wallgame/app/internal/mode/explain"
	"wallgame/app/internal/mode/learn"
	"wallgame/app/internal/mode/play"
	"wallgame/app/internal/mode/puzzles"
	"wallgame/app/internal/mode/worksheet"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/state"
)

// New returns the modes of one open page, indexed by [state.Mode].
func New(keeper *progress.Keeper, rng *rand.Rand) []mode.Listing {
	texts := new(boardtext.Reader)
	return []mode.Listing{
		state.Edit:      {Mode: edit.New(texts, rng), Tab: messages.ModeEdit},
		state.Explain:   {Mode: explain.New(texts), Tab: messages.ModeExplain},
		state.Play:      {Mode: play.New(rng), Tab: messages.ModePlay},
		state.Puzzle:    {Mode: puzzles.New(keeper, rng), Tab: messages.ModePuzzle, Address: link.Daily, LinkLabel: messages.Daily},
		state.Learn:     {Mode: learn.New(keeper), Address: link.Learn, LinkLabel: messages.Learn},
		state.Check:     {Mode: check.New(texts), Address: link.Check, LinkLabel: messages.CheckLink},
		state.Worksheet: {Mode: worksheet.New(rng), Address: link.Worksheet},
	}
}
