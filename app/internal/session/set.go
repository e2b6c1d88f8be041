package session

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

// AddToSet adds boards to the user's set, skipping any that are there already. If the set cannot take them all, it adds
// none and says why.
func (s *Session) AddToSet(boards ...solver.Board) {
	s.Keeper.Sync() // another tab may have added some
	all := slices.Clone(s.Keeper.Set().Boards)
	held := map[solver.Board]bool{} // a pasted text can have thousands of boards
	for _, b := range all {
		held[b] = true
	}
	for _, b := range boards {
		if !held[b] {
			all, held[b] = append(all, b), true
		}
	}
	switch unplayable := slices.IndexFunc(boards, HasNoMove); {
	case unplayable >= 0:
		s.Report("", T("Nothing was added, because board {1} has no white cell and nobody could play it.", unplayable+1))
	case slices.ContainsFunc(boards, progress.TooLargeForSet):
		s.Report("", T("Nothing was added, because a board in a set can be at most {1}×{1}.", doc.MaxSetSide))
	case len(all) > doc.MaxSetBoards:
		s.Report("",
			T("Nothing was added, because a set holds up to {1} boards and that would make {2}.", doc.MaxSetBoards, len(all)))
	case len(all) == len(s.Keeper.Set().Boards):
		s.Notify(T("That is in your set already."))
	default:
		if kept := s.ChangeSet(progress.Set{Title: s.Keeper.Set().Title, Boards: all}); kept {
			s.NotifyWithUndo(Plural("Added to your set, which now has 1 board.", "Added to your set, which now has {1} boards.", len(all)))
		} else {
			s.Report("", T("Added, but this browser cannot keep the set. Send it before you leave."))
		}
	}
}

// HasNoMove reports whether every cell of b is marked. Whoever was sent a set with such a board could never finish it.
func HasNoMove(b solver.Board) bool { return !doc.HasMove(b, b.Bounds()) }

// ChangeSet changes the user's set, in a step that Undo takes back. It reports whether the new set could be saved.
func (s *Session) ChangeSet(to progress.Set) bool {
	change := progress.SetChange{From: s.Keeper.Set(), To: to}
	s.current.add(step{Work: s.current.work(), setChange: &change})
	s.afterStep()
	return s.Keeper.ChangeSet(change)
}

// repeatSetChange changes the set for Undo or Redo. It describes the change in a notice, as the set may not be on
// screen.
func (s *Session) repeatSetChange(change progress.SetChange) {
	s.Keeper.Sync()
	before := len(s.Keeper.Set().Boards)
	s.Keeper.ChangeSet(change)
	now := s.Keeper.Set().Boards
	switch added := len(now) - before; {
	case len(now) == doc.MaxSetBoards && !change.IsWholeIn(now):
		s.Report("", T("Your set is full, so not every board could be put back."))
	case added > 0:
		s.Notify(Plural("Put 1 board back in your set, which now has {2}.",
			"Put {1} boards back in your set, which now has {2}.", added, len(now)))
	case added < 0:
		s.Notify(Plural("Took 1 board out of your set, which now has {2}.",
			"Took {1} boards out of your set, which now has {2}.", -added, len(now)))
	case len(change.From.Boards) == len(change.To.Boards):
		s.Notify(T("Changed the order of your set back."))
	default:
		s.Notify(T("Your set is unchanged, because another tab had done that already."))
	}
}
