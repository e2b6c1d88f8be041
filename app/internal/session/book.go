package session

import (
	"wallgame/app/internal/link"
	"wallgame/app/internal/state"
)

// A book is where the shape book lies open. It is no part of the work, so
// opening it loses nothing and Undo passes over it.
type book struct {
	in        state.Maybe[state.Mode] // the mode it was opened in; it shows in no other
	addressed bool                    // it was opened by its address, which stays until the work changes
}

func isBook(fragment string) bool { return link.Bare(fragment) == link.Shapes }

func (s *Session) bookIsOpen() bool { return s.book.in == state.Some(s.Doc().Mode) }

func (s *Session) setBook(open bool) {
	s.book = book{in: state.Maybe[state.Mode]{Value: s.Doc().Mode, OK: open}}
}
