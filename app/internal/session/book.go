package session

import (
	"wallgame/app/internal/doc"
)

// A book is where the shape book lies open. It is no part of the work, so
// opening it loses nothing and Undo passes over it.
type book struct {
	in        doc.Maybe[doc.ScreenID] // the mode it was opened in; it shows in no other
	addressed bool                    // it was opened by its address, which stays until the work changes
}

func isBook(fragment string) bool { return doc.BareFragment(fragment) == doc.ShapesAddress }

func (s *Session) bookIsOpen() bool { return s.book.in == doc.Some(s.Doc().Screen) }

func (s *Session) setBook(open bool) {
	s.book = book{in: doc.Maybe[doc.ScreenID]{Value: s.Doc().Screen, OK: open}}
}
