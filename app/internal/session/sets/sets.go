// Package sets changes the set that the user is collecting, in steps that Undo takes back.
package sets

import (
	_ "embed"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// AddBoard is the button that adds the board on screen.
const AddBoard session.Control = "add-to-set"

// Add adds the boards that the set lacks, or none if they do not all fit, and says which it was.
func Add(p session.Page, keeper *progress.Keeper, boards ...solver.Board) {
	keeper.Sync() // another tab may have added some
	all := slices.Clone(keeper.Set().Boards)
	held := map[solver.Board]bool{}
	for _, b := range all {
		held[b] = true
	}
	for _, b := range boards {
		if !held[b] {
			all, held[b] = append(all, b), true
		}
	}
	switch {
	case slices.ContainsFunc(boards, progress.TooLargeForSet):
		p.Report("", T("A set holds boards with sides up to {1}. Nothing was added.", doc.MaxSetSide))
	case len(all) > doc.MaxSetBoards:
		p.Report("",
			T("A set holds up to {1} boards, and that would make {2}. Nothing was added.", doc.MaxSetBoards, len(all)))
	case len(all) == len(keeper.Set().Boards):
		p.Notify(T("The set has that already."))
	default:
		if kept := Replace(p, keeper, all); kept {
			p.Notify(Plural("Added. The set has 1 board.", "Added. The set has {1} boards.", len(all)))
		} else {
			p.Report("", T("Added, but this browser cannot keep the set. Send it before you leave."))
		}
	}
}

// Replace gives the set other boards, and reports whether they will outlast this page.
func Replace(p session.Page, keeper *progress.Keeper, boards []solver.Board) (kept bool) {
	return p.ChangeSet(progress.Set{Title: keeper.Set().Title, Boards: boards})
}
