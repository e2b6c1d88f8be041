package session

import "wallgame/app/internal/doc"

// Two rules keep a hidden answer hidden, so that no screen needs a list of things to hide.
//
//  1. A screen is given only what the page's link would give someone else: the document as
//     [doc.Doc.ForOthers] leaves it, and none of the solver's answers.
//  2. An action whose result depends on the answer goes through [Session.AskIfHidden].

// A glimpse records what the user has selected or peeked at in a position whose answer is hidden. It is not saved in
// links or in the steps for Undo, and it is cleared when the position changes.
type glimpse struct {
	display doc.Display // what they have selected while the answer is hidden, such as a cell
	peeks   int         // how many parts of the answer they have asked to see
}

// work returns the work as a screen may see it.
func (s *Session) work() doc.Work {
	w := s.current.work().ForOthers()
	if w.Doc.HideAnswer {
		w.Doc.Display = s.glimpse.display
	}
	return w
}

// mayShowAnswer reports whether the screen gets the solver's answers.
func (s *Session) mayShowAnswer() bool { return !s.current.settings.HideAnswer || s.glimpse.peeks > 0 }

// setHiddenDisplay is SetDisplay while the answer is hidden. A screen is then given neither the moves after its
// position nor the board around an opened piece. So going back a move, or opening a piece, drops part of the game. That
// is made a step, so that Undo can restore what was dropped.
func (s *Session) setHiddenDisplay(d doc.Doc) {
	w := s.work()
	shown := w.Doc
	shown.Ply, shown.Display = d.Ply, d.Display
	if next := shown.ForOthers(); isSameGame(next, w.Doc) {
		s.glimpse.display = d.Display
	} else {
		s.current.add(step{Work: w.With(next)})
		s.afterStep()
		s.NotifyWithUndo(T("The answer is hidden, so the rest of the game is hidden too."))
	}
}

// SetSettings changes the settings. If the change reveals a hidden answer, the selected cell stays selected.
func (s *Session) SetSettings(settings doc.Settings) {
	shown, whole := s.Doc(), s.current.work()
	if settings.HideAnswer != shown.HideAnswer {
		s.glimpse = glimpse{}
	}
	if shown.HideAnswer && !settings.HideAnswer && shown.Board == whole.Doc.Board {
		whole.Doc.Display = shown.Display
	}
	whole.Doc = whole.Doc.WithSettings(settings)
	s.current.settings = settings
	s.current.amend(whole)
}

// Reveal shows the answer for the board on screen. If that is a piece of a larger board, Undo returns to the larger one.
func (s *Session) Reveal() {
	if shown := s.work(); shown.Doc.Board != s.current.work().Doc.Board {
		s.current.add(step{Work: shown})
	}
	settings := s.current.settings
	settings.HideAnswer = false
	s.SetSettings(settings)
}

// RevealOwnBoard is Reveal for a screen that has a workspace of its own but is about the user's board.
// It shows the answer in both workspaces, or the screen would hide it again the next time that it opens.
func (s *Session) RevealOwnBoard() {
	onScreen := s.current
	s.current = s.own()
	s.Reveal()
	s.current = onScreen
	s.Reveal()
}

// Peek lets the screen read a hidden answer until the position changes. Each call adds one to [State.Peeks], which
// tells the screen how much of the answer to show.
func (s *Session) Peek() { s.glimpse.peeks++ }

// AskIfHidden runs an action whose result depends on the answer. If the answer is hidden, it asks the user first.
func (s *Session) AskIfHidden(action func()) {
	if s.current.settings.HideAnswer {
		s.Ask(T("The answer is hidden, and this may show it to you. Do you want to go ahead?"), action)
	} else {
		action()
	}
}
