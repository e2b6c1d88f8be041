package session

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/progress"
	"wallgame/solver"
)

// AddToSet adds the boards that the user's set lacks, or none if they do not all fit, and says which it was.
func (s *Session) AddToSet(boards ...solver.Board) {
	s.Keeper.Sync() // another tab may have added some
	all := slices.Clone(s.Keeper.Set().Boards)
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
		s.Report("", T("A set holds boards with sides up to {1}. Nothing was added.", doc.MaxSetSide))
	case len(all) > doc.MaxSetBoards:
		s.Report("",
			T("A set holds up to {1} boards, and that would make {2}. Nothing was added.", doc.MaxSetBoards, len(all)))
	case len(all) == len(s.Keeper.Set().Boards):
		s.Notify(T("The set has that already."))
	default:
		if kept := s.ChangeSet(progress.Set{Title: s.Keeper.Set().Title, Boards: all}); kept {
			s.Notify(Plural("Added. The set has 1 board.", "Added. The set has {1} boards.", len(all)))
		} else {
			s.Report("", T("Added, but this browser cannot keep the set. Send it before you leave."))
		}
	}
}

// ChangeSet changes the user's set, in a step that Undo takes back. It reports whether the device has kept it.
func (s *Session) ChangeSet(to progress.Set) bool {
	change := progress.SetChange{From: s.Keeper.Set(), To: to}
	s.current.add(step{Work: s.current.work(), setChange: &change})
	s.afterStep()
	s.feedback.latest.NoticeUndoes = true
	return s.Keeper.ChangeSet(change)
}

// repeatSetChange changes the set for Undo or Redo, and says what that did, as the set may be out of sight.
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
