package session

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// openFragment handles the part of an address after its #. A link's document goes to open, a permanent
// address such as "daily" goes to its screen, and a damaged link is reported.
func (s *Session) openFragment(fragment string, open func(doc.Doc)) {
	if isBook(fragment) {
		s.OpenBook(true)
		return
	}
	s.CancelJob()
	if screen, number := s.screenAt(fragment); screen != nil {
		screen.OpenAddress(number)
	} else if fragment == "" {
		s.put(s.own().work())
		s.workedOn = s.workedOn || s.starting
	} else if d, err := doc.Decode(fragment); err != nil {
		s.Report("", T("{1} The board that you see is not the one in the link.", linkProblem(err)))
	} else {
		open(d)
	}
}

// Follow opens a link or a permanent address, given by its fragment.
func (s *Session) Follow(fragment string) {
	s.openFragment(fragment, func(d doc.Doc) { s.openLink(d, s.Jump) })
}

// FollowPasted follows the link in a text that was pasted into a text area, and reports whether there was a link. Any
// board text that the user had typed is dropped, even if the link holds the same board.
func (s *Session) FollowPasted(text string) bool {
	fragment, ok := s.pastedLink(text)
	if ok {
		s.openFragment(fragment, func(d doc.Doc) {
			s.openLink(d, func(w doc.Work) {
				w.Drafts.Board, w.Drafts.Chosen = doc.Maybe[string]{}, 0
				s.Jump(w)
			})
		})
	}
	return ok
}

// openLink opens the document of a link that the user has followed, as opposed to one that Back has returned to.
// A link to the work on screen keeps that work whole, including any part that is hidden.
func (s *Session) openLink(d doc.Doc, open func(doc.Work)) {
	if !s.starting && doc.Encode(d) == doc.Encode(s.current.work().Doc.ForOthers()) {
		open(s.current.work())
		return
	}
	w := doc.Work{Doc: d}
	if ws := s.workspaces[s.workspaceOf(d)]; ws != nil && !s.starting {
		w = ws.work().With(d)
	}
	s.routes[d.Screen].Screen.OpenLink(w, func(w doc.Work) {
		s.adoptSettings(w.Doc)
		open(w)
	})
}

// screenAt looks up a permanent address. For "daily-7" it returns the Puzzle screen and 7. It returns nil if no screen
// has that address.
func (s *Session) screenAt(fragment string) (Screen, int) {
	name, number, numbered := strings.Cut(doc.BareFragment(fragment), "-")
	n, err := strconv.Atoi(number)
	for _, route := range s.routes {
		if name != "" && route.Address == name && (!numbered || err == nil) {
			return route.Screen, n
		}
	}
	return nil, 0
}

// pastedLink returns the fragment of the first link in a text. One of this page's permanent addresses counts as a link.
// It reports false if there is no link, or if the text can also be read as a board, since the board takes priority.
func (s *Session) pastedLink(text string) (string, bool) {
	unescaped := strings.ReplaceAll(text, "%23", "#") // some PDF viewers and QR scanners escape a link's #
	for before, rest, found := strings.Cut(unescaped, "#"); found; before, rest, found = strings.Cut(rest, "#") {
		fragment := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isInLink))]
		screen, _ := s.screenAt(fragment)
		isOwnAddress := (screen != nil || isBook(fragment)) && strings.HasSuffix(before+"#", s.device.Address)
		if doc.IsLink(fragment) || isOwnAddress {
			_, err := solver.Parse([]byte(text))
			return fragment, err != nil
		}
	}
	return "", false
}

func isInLink(r rune) bool { return r == '-' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func linkProblem(err error) messages.Message {
	if move, ok := errors.AsType[doc.IllegalMoveError](err); ok {
		return T("This link can’t be opened, because its move {1} is against the rules.", int(move))
	}
	if errors.Is(err, doc.ErrNewer) {
		return T("This link was made by a newer version of the page. Reload the page to open it.")
	}
	return T("This link is cut short or damaged, so ask the sender for it again.")
}
