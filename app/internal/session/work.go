package session

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
)

// The names of two workspaces. Each other has the name of its screen.
const (
	ownWorkspace   = "own"
	trialWorkspace = "trial" // a maker trying their own puzzle, which must not displace one that they are solving
)

// workspaceOf returns the name of the workspace that d belongs in.
func (s *Session) workspaceOf(d doc.Doc) string {
	switch {
	case !s.routes[d.Screen].OwnBoards:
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

// Step replaces the work because of something that the user did to it. Undo takes that back.
func (s *Session) Step(w doc.Work) {
	if !w.Equal(s.work()) {
		s.put(w)
		s.workedOn = s.workedOn || s.onOwnBoard()
	}
}

// Jump shows w in a new entry of the browser's history, so that Back returns from it. If the user has just
// typed an address, the browser has made that entry already.
func (s *Session) Jump(w doc.Work) {
	isNew := !w.Equal(s.work()) && !w.Equal(s.current.work())
	if s.history.entry == s.history.workEntry && !s.starting && isNew {
		s.history.entry++
	}
	s.put(w)
}

func isSameGame(a, b doc.Doc) bool { return a.Board == b.Board && slices.Equal(a.Moves, b.Moves) }

// Amend replaces the work as part of the last step. If some of that step is hidden, w lacks
// it, and so must be a step of its own for Undo to bring the rest back.
func (s *Session) Amend(w doc.Work) {
	if isSameGame(s.Doc(), s.current.work().Doc) {
		s.current.amend(w)
	} else {
		s.Step(w)
	}
}

// Keystroke is a step that joins the last one, if that was typing in the same field on the same board.
func (s *Session) Keystroke(field string, w doc.Work) {
	if s.typing == field && w.Doc.Board == s.Doc().Board {
		s.Amend(w)
		s.stepped = true
	} else if !w.Equal(s.work()) {
		s.Step(w)
		s.typing = field
	}
}

// SetDisplay takes only the ply and the display of d, to show another position or part of the same game. Undo passes
// over that. Stepping into a piece adds an entry to the browser's history, and stepping out goes back over those entries.
func (s *Session) SetDisplay(d doc.Doc) {
	w, h := s.current.work(), &s.history
	if w.Doc.HideAnswer {
		s.setHiddenDisplay(d)
		return
	}
	entries := max(min(len(d.Trail)-len(w.Doc.Trail), 1), -h.looks)
	h.entry, h.workEntry, h.looks = h.entry+entries, h.workEntry+entries, h.looks+entries
	w.Doc.Ply, w.Doc.Display = d.Ply, d.Display
	s.current.amend(w)
}

// CanUndo reports whether the work on screen has a step to take back.
func (s *Session) CanUndo() bool { return s.current.canUndo() }

// CanRedo reports whether it has a step to make again.
func (s *Session) CanRedo() bool { return s.current.canRedo() }

// Undo takes back the last step of the work on screen.
func (s *Session) Undo() {
	if !s.current.canUndo() {
		return
	}
	if change := s.current.undo().setChange; change != nil {
		s.repeatSetChange(change.Reversed())
	}
	s.afterUndoOrRedo(T("Undone."))
}

// Redo makes again the step that Undo took back.
func (s *Session) Redo() {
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
	s.Announce(announcement)
}
