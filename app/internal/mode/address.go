package mode

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// A Place is an entry of the browser's history, with what a reload must bring back.
type Place struct {
	Entry    int    // counts this visit's entries from 0
	Fragment string // what the address shows
	Link     string `json:"Whole"` // the document's link, for which Fragment may be short
	Drafts   Drafts
	Past     string // the last steps
}

func (s *Session) place(short string) Place {
	if s.unread.OK {
		return Place{Entry: s.entry, Fragment: s.unread.Value, Link: s.unread.Value}
	}
	whole := link.Encode(s.doc)
	return Place{s.entry, cmp.Or(short, whole), whole, s.drafts, s.keptPast()}
}

// navigate follows the browser to an entry of its history.
func navigate(s *Session, e Navigated) {
	if here := s.View().Place; !e.Saved.OK && !s.fresh && e.Fragment == here.Fragment { // the same address again replaces its entry
		e.Saved = state.Some(here)
	}
	kept := e.Saved.Value
	if e.Saved.OK {
		s.entry = kept.Entry
	} else if !s.fresh {
		s.entry++
	}
	s.feedback.Problem, s.unread = Problem{}, state.Some(e.Fragment)
	fragment := e.Fragment
	if e.Saved.OK && kept.Fragment == fragment {
		fragment = kept.Link
	}
	openFragment(s, fragment, func(d state.Doc) {
		w := s.with(d)
		if e.Saved.OK && fragment == kept.Link {
			w.drafts = kept.Drafts
		}
		if s.step(w); s.fresh && fragment == kept.Link {
			s.restorePast(kept.Past)
		}
	})
	if s.feedback.Problem.IsZero() && s.engine.request.Order == nil {
		s.workEntry, s.unread.OK = s.entry, false
	}
}

// openLink opens a link that was pasted or followed inside the page.
func openLink(s *Session, fragment string) {
	openFragment(s, fragment, func(d state.Doc) { s.jump(s.with(d)) })
}

// openFragment passes on the document of a fragment, or calls the mode whose address it is. A bad one changes nothing.
func openFragment(s *Session, fragment string, take func(state.Doc)) {
	s.engine.cancelOrder()
	if m, n, ok := addressed(fragment); ok {
		s.modes[m].handle(s, called{n})
		return
	}
	d, err := state.Welcome(), error(nil)
	if fragment != "" {
		d, err = link.Decode(fragment)
	}
	if err != nil {
		s.report("", messages.LinkRefused.With(linkProblem(err)))
		return
	}
	take(d)
}

// addressed reads a mode's permanent address, which may have a number after it.
func addressed(fragment string) (m state.Mode, n int, ok bool) {
	name, number, numbered := strings.Cut(link.Bare(fragment), "-")
	n, err := strconv.Atoi(number)
	for i, listing := range Table {
		if name != "" && listing.Address == name && (!numbered || err == nil) {
			return state.Mode(i), n, true
		}
	}
	return 0, 0, false
}

// pastedLink returns the fragment of a text that is just one link: to a board, or to an address of this very page.
func pastedLink(text, page string) (string, bool) {
	address, fragment, _ := strings.Cut(text, "#")
	_, _, named := addressed(fragment)
	return fragment, !strings.ContainsAny(strings.TrimSpace(text), " \n") && (link.Is(fragment) || named && strings.HasSuffix(address+"#", page))
}

func linkProblem(err error) messages.Message {
	if move, ok := errors.AsType[link.IllegalMoveError](err); ok {
		return messages.LinkIllegal.With(int(move))
	}
	if errors.Is(err, link.ErrNewer) {
		return messages.LinkNewer
	}
	return messages.LinkDamaged
}

// ChallengeLink returns the fragment that opens d's board as a puzzle.
func ChallengeLink(d state.Doc) string {
	return link.Encode(state.Doc{Board: d.Board, Mode: state.Puzzle, Attempt: state.Attempt{Level: d.Level, Day: d.Day}})
}
