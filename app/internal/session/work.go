package session

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
)

// The names of two workspaces. Each other has the name of its screen.
const (
	ownWorkspace   = "own"
	trialWorkspace = "trial" // a maker trying their own puzzle, which must not displace one that they are solving
)

// workspaceOf returns the name of the workspace that d belongs in.
func (s *Session) workspaceOf(d doc.Doc) string {
	_, hasOwnBoards := s.routes[d.Screen].Screen.(BoardOwner)
	switch {
	case !hasOwnBoards:
		return ownWorkspace
	case d.Trying:
		return trialWorkspace
	}
	return d.Screen.String()
}

func (s *Session) onOwnBoard() bool { return s.current == s.workspaces[ownWorkspace] }

// enter puts the workspace that d belongs in on screen. A hidden answer that comes with d stays hidden.
func (s *Session) enter(d doc.Doc) {
	name := s.workspaceOf(d)
	if s.workspaces[name] == nil {
		s.workspaces[name] = &workspace{}
	}
	s.current = s.workspaces[name]
	if d.HideAnswer && d.Screen.CanHideAnswer() {
		s.current.settings.HideAnswer = true
	}
}

// put shows w, as a new step of its workspace unless that holds it already.
func (s *Session) put(w doc.Work) {
	left := s.current
	s.enter(w.Doc)
	ws := s.current
	w.Doc = w.Doc.WithSettings(ws.settings)
	switch {
	case len(ws.steps) > 0 && isSameWork(w, ws.work()):
		ws.amend(w)
	case len(ws.steps) > 0 && ws.settings.HideAnswer && isSameWork(w, ws.work().ForOthers()):
		ws.amend(ws.work().In(w.Doc.Screen))
	default:
		if s.onOwnBoard() && len(ws.steps) > 0 && !isSameGame(w.Doc, ws.work().Doc) {
			s.workedOn = false
		}
		ws.add(step{Work: w})
		s.afterStep()
	}
	if ws != left {
		s.afterStep()
	}
	s.history.workEntry = s.history.entry
}

// isSameWork reports whether w is other, perhaps on another screen of the same workspace.
func isSameWork(w, other doc.Work) bool { return w.Equal(other.In(w.Doc.Screen)) }

func (s *Session) afterStep() { s.typing, s.stepped, s.history.looks = "", true, 0 }

// step replaces the work because of something that the user did to it.
func (s *Session) step(w doc.Work) {
	if !w.Equal(s.work()) {
		s.put(w)
		s.workedOn = s.workedOn || s.onOwnBoard()
	}
}

// jump shows w in a new entry of the browser's history, so that Back returns from it. If the user has just
// typed an address, the browser has made that entry already.
func (s *Session) jump(w doc.Work) {
	isNew := !w.Equal(s.work()) && !w.Equal(s.current.work())
	if s.history.entry == s.history.workEntry && !s.starting && isNew {
		s.history.entry++
	}
	s.put(w)
}

func isSameGame(a, b doc.Doc) bool { return a.Board == b.Board && slices.Equal(a.Moves, b.Moves) }

// amend replaces the work as part of the last step. If some of that step is hidden, w lacks
// it, and so must be a step of its own for Undo to bring the rest back.
func (s *Session) amend(w doc.Work) {
	if isSameGame(s.Doc(), s.current.work().Doc) {
		s.current.amend(w)
	} else {
		s.step(w)
	}
}

// keystroke is a step that joins the last one, if that was typing in the same field on the same board.
func (s *Session) keystroke(field Control, w doc.Work) {
	if s.typing == field && w.Doc.Board == s.Doc().Board {
		s.amend(w)
		s.stepped = true
	} else if !w.Equal(s.work()) {
		s.step(w)
		s.typing = field
	}
}

// setDisplay shows another position or part of the same game. Stepping out of
// pieces goes back over the entries that stepping into them added to the browser's history.
func (s *Session) setDisplay(d doc.Doc) {
	w := s.current.work()
	if w.Doc.HideAnswer {
		s.setHiddenDisplay(d)
		return
	}
	h := &s.history
	left := min(max(len(w.Doc.Trail)-len(d.Trail), 0), h.looks)
	h.entry, h.workEntry, h.looks = h.entry-left, h.workEntry-left, h.looks-left
	w.Doc.Ply, w.Doc.Display = d.Ply, d.Display
	s.current.amend(w)
}

// descend is setDisplay with a new entry in the browser's history, if d looks deeper into a piece.
func (s *Session) descend(d doc.Doc) {
	if h := &s.history; len(d.Trail) > len(s.Doc().Trail) && !d.HideAnswer {
		h.entry++
		h.workEntry, h.looks = h.entry, h.looks+1
	}
	s.setDisplay(d)
}

// changeSet changes the user's set, in a step that Undo takes back. It reports whether the device has kept it.
func (s *Session) changeSet(to progress.Set) bool {
	change := progress.SetChange{From: s.keeper.Set(), To: to}
	s.current.add(step{Work: s.current.work(), setChange: &change})
	s.afterStep()
	s.feedback.latest.NoticeUndoes = true
	return s.keeper.ChangeSet(change)
}

func (s *Session) undo() {
	if !s.current.canUndo() {
		return
	}
	if change := s.current.undo().setChange; change != nil {
		s.repeatSetChange(change.Reversed())
	}
	s.afterUndoOrRedo(T("Undone."))
}

func (s *Session) redo() {
	if !s.current.canRedo() {
		return
	}
	if change := s.current.redo().setChange; change != nil {
		s.repeatSetChange(*change)
	}
	s.afterUndoOrRedo(T("Redone."))
}

func (s *Session) afterUndoOrRedo(announcement messages.Message) {
	s.afterStep()
	s.workedOn = s.workedOn || s.onOwnBoard()
	s.feedback.announce(announcement)
}

// repeatSetChange changes the set for Undo or Redo, and says what that did, as the set may be out of sight.
func (s *Session) repeatSetChange(change progress.SetChange) {
	s.keeper.Sync()
	before := len(s.keeper.Set().Boards)
	s.keeper.ChangeSet(change)
	now := s.keeper.Set().Boards
	switch added := len(now) - before; {
	case len(now) == doc.MaxSetBoards && !change.IsWholeIn(now):
		s.feedback.report("", T("Your set is full, so not every board could be put back."))
	case added > 0:
		s.feedback.notify(Plural("Put 1 board back in your set, which now has {2}.",
			"Put {1} boards back in your set, which now has {2}.", added, len(now)))
	case added < 0:
		s.feedback.notify(Plural("Took 1 board out of your set, which now has {2}.",
			"Took {1} boards out of your set, which now has {2}.", -added, len(now)))
	case len(change.From.Boards) == len(change.To.Boards):
		s.feedback.notify(T("Changed the order of your set back."))
	default:
		s.feedback.notify(T("Your set is unchanged, because another tab had done that already."))
	}
}
