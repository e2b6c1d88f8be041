package session

import (
	"slices"

	"wallgame/app/internal/doc"
)

// put switches to the workspace that w belongs in, and adds w as a new step there, unless that workspace shows w
// already.
func (s *Session) put(w doc.Work) {
	left, name := s.current, s.workspaceOf(w.Doc)
	if s.workspaces[name] == nil {
		s.workspaces[name] = &workspace{}
	}
	ws := s.workspaces[name]
	s.current = ws
	if w.Doc.HideAnswer && w.Doc.Screen.CanHideAnswer() { // an answer that arrives hidden stays hidden
		ws.settings.HideAnswer = true
	}
	w.Doc = w.Doc.WithSettings(ws.settings)
	switch hasWork := len(ws.steps) > 0; {
	case hasWork && isSameWork(w, ws.work()):
		ws.amend(w)
	case hasWork && ws.settings.HideAnswer && isSameWork(w, ws.work().ForOthers()):
		ws.amend(ws.work().In(w.Doc.Screen)) // w is only the visible part of the step, so keep the whole
	default:
		if hasWork && s.onOwnBoard() && !isSameGame(w.Doc, ws.work().Doc) {
			s.workedOn = false // if the user made this change, Step sets workedOn again
		}
		ws.add(step{Work: w})
		s.afterStep()
	}
	if ws != left {
		s.afterStep()
	}
	s.history.workEntry = s.history.entry
}

func isSameGame(a, b doc.Doc) bool { return a.Board == b.Board && slices.Equal(a.Moves, b.Moves) }

// isSameWork reports whether w is other, perhaps on another screen of the same workspace.
func isSameWork(w, other doc.Work) bool { return w.Equal(other.In(w.Doc.Screen)) }

func (s *Session) afterStep() { s.typing, s.stepped, s.history.pieceEntries = "", true, 0 }

// Step replaces the work with w, as a new step that Undo can take back. Use it for a change that the user has made.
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

// Amend replaces the work as part of the last step. While the answer is hidden, that step may hold moves
// that the screen was never given, and that w therefore lacks. Then w becomes a new step, so that Undo can restore them.
func (s *Session) Amend(w doc.Work) {
	if isSameGame(s.Doc(), s.current.work().Doc) {
		s.current.amend(w)
	} else {
		s.Step(w)
	}
}

// Keystroke is Step for typing. If the last step was typed in the same field and the board has not changed, w joins
// that step, so that one Undo takes back the whole run of keystrokes.
func (s *Session) Keystroke(field string, w doc.Work) {
	if s.typing == field && w.Doc.Board == s.Doc().Board {
		s.Amend(w)
		s.stepped = true
	} else if !w.Equal(s.work()) {
		s.Step(w)
		s.typing = field
	}
}

// SetDisplay shows another position or piece of the same game, and takes only the ply and the display from d.
// This is not a step for Undo. Opening a piece adds an entry to the browser's history, so that Back closes
// it, and closing pieces goes back over the entries that they added.
func (s *Session) SetDisplay(d doc.Doc) {
	w, h := s.current.work(), &s.history
	if w.Doc.HideAnswer {
		s.setHiddenDisplay(d)
		return
	}
	deeper := len(d.Trail) - len(w.Doc.Trail)
	entries := max(min(deeper, 1), -h.pieceEntries)
	h.entry += entries
	h.workEntry += entries
	h.pieceEntries += entries
	w.Doc.Ply, w.Doc.Display = d.Ply, d.Display
	s.current.amend(w)
}
