package session

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
)

// countable is the longest side on which a cell is easily found by the numbers around the board.
const countable = 12

// View returns what the page shows now: the screen's view, with what is the same on all screens.
func (s *Session) View() View {
	now := s.State()
	v := s.screen().View(now)
	if s.starting { // the first board is still being made
		v = View{Scene: scene.Scene{Board: grid.Cleared(now.Doc.Board)}, Status: Status{Headline: messages.Checking}}
	}
	v.BookOpen = s.bookIsOpen()
	if s.book.addressed {
		v.History.Fragment = doc.ShapesAddress
	}
	v.Screen, v.Cursor, v.History = now.Doc.Screen, now.Cursor(), s.historyEntry(v.History.Fragment)
	v.CanUndo, v.CanRedo = s.current.canUndo(), s.current.canRedo()
	v.Scene.Grows = s.addedMove && len(v.Scene.Cuts) > 0
	large := max(now.Doc.Board.Height(), now.Doc.Board.Width()) > countable
	v.Rulers = v.Rulers || large
	if now.Pointer.ByKeys {
		v.Scene.Cursor = doc.Some(v.Cursor)
	}
	if c := now.Pointed(); c.OK && large {
		v.Caption = messages.CellName(c.Value)
	}
	if !now.Answered && !v.Status.Searching {
		v.Status.Fraction = now.Progress.Fraction
	}
	s.feedback.show(&v)
	if failure := s.engine.failure; !failure.IsZero() {
		v.Problem = Problem{Message: failure, Button: RetryEngine, ButtonLabel: messages.Retry}
		if v.Status.Solving {
			v.Status = Status{Headline: T("No answer yet")}
		}
	}
	return v
}
