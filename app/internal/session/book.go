package session

import "wallgame/app/internal/doc"

// A book records whether the shape book is open, and on which screen. That is not part of the work, so opening the book
// leaves the board and Undo as they are.
type book struct {
	screen doc.Maybe[doc.ScreenID] // the screen on which the book was opened; other screens don't show it
	// openedAt is the link that the document had when the address #shapes opened the book. The address bar goes on
	// showing #shapes until the document changes.
	openedAt string
}

func isBook(fragment string) bool { return doc.BareFragment(fragment) == doc.ShapesAddress }

// BookIsOpen reports whether the shape book is open.
func (s *Session) BookIsOpen() bool { return s.book.screen == doc.Some(s.Doc().Screen) }

// OpenBook opens or closes the shape book.
func (s *Session) OpenBook(open bool) {
	s.book = book{screen: doc.Maybe[doc.ScreenID]{Value: s.Doc().Screen, OK: open}}
}
