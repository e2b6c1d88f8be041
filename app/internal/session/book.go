package session

import "wallgame/app/internal/doc"

// A book is where the shape book lies open. It is no part of the work, so opening it loses nothing.
type book struct {
	screen   doc.Maybe[doc.ScreenID] // on which it was opened; it shows on no other
	openedAt string                  // the document's link when #shapes opened the book; the address bar shows #shapes until that link changes
}

func isBook(fragment string) bool { return doc.BareFragment(fragment) == doc.ShapesAddress }

// BookIsOpen reports whether the shape book is open.
func (s *Session) BookIsOpen() bool { return s.book.screen == doc.Some(s.Doc().Screen) }

// OpenBook opens or closes the shape book.
func (s *Session) OpenBook(open bool) {
	s.book = book{screen: doc.Maybe[doc.ScreenID]{Value: s.Doc().Screen, OK: open}}
}
