package session

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// browserHistory numbers the entries that this page has made in the browser's history.
type browserHistory struct {
	entry     int // the one that the browser is on
	workEntry int // the one that the work was last put in
	looks     int // how many of the last entries were added by stepping into pieces

	pendingLink doc.Maybe[string] // refused, or still opening; the address keeps it until something changes
	saved       json.RawMessage   // the workspaces, or nil if they have changed since they were last saved
}

// historyEntry returns the entry of the browser's history. Its fragment is short if that is given, and else a link.
func (s *Session) historyEntry(short string) HistoryEntry {
	h, w := &s.history, s.current.work()
	if h.saved == nil {
		h.saved = s.saveWorkspaces()
	}
	entry := HistoryEntry{
		Entry: h.entry, Link: doc.Encode(w.Doc), Drafts: w.Drafts.UpTo(maxSavedText),
		Looks: h.looks, WorkedOn: s.workedOn, Workspaces: h.saved,
	}
	switch {
	case h.pendingLink.OK:
		entry.Fragment, entry.Link = h.pendingLink.Value, h.pendingLink.Value
	case short != "":
		entry.Fragment = short
	case w.Doc.HideAnswer:
		entry.Fragment = doc.Encode(w.Doc.ForOthers())
	default:
		entry.Fragment = entry.Link
	}
	return entry
}

// navigate follows the browser to an entry of its history.
func (s *Session) navigate(e Navigated) {
	h := &s.history
	// The same address again replaces its entry.
	if here := s.View().History; !e.Saved.OK && !s.starting && e.Fragment == here.Fragment {
		e.Saved = doc.Some(here)
	}
	saved := e.Saved.Value
	if e.Saved.OK {
		h.entry = saved.Entry
	} else if !s.starting {
		h.entry++
	}
	if e.Saved.OK && s.starting {
		s.restoreWorkspaces(saved.Workspaces)
		s.current, s.workedOn = s.workspaces[ownWorkspace], saved.WorkedOn
	}
	s.feedback.Problem, h.looks, h.pendingLink = Problem{}, 0, doc.Some(e.Fragment)
	fragment := e.Fragment
	if e.Saved.OK && saved.Fragment == fragment {
		fragment = saved.Link
	}
	s.openFragment(fragment, func(d doc.Doc) {
		if e.Saved.OK && fragment == saved.Link {
			s.revisit(doc.Work{Doc: d, Drafts: saved.Drafts}, saved.Workspaces != nil)
			h.looks = saved.Looks
		} else {
			s.openLink(d, s.put)
		}
	})
	s.setBook(isBook(e.Fragment))
	s.book.addressed = s.bookIsOpen()
	if s.feedback.Problem.IsZero() && s.engine.running().Job == "" {
		h.workEntry, h.pendingLink.OK = h.entry, false
	}
}

// revisit shows the work of an entry that a reload, Back or Forward has reached.
func (s *Session) revisit(w doc.Work, hasWorkspaces bool) {
	d, now := w.Doc, s.current.work()
	switch ws := s.workspaces[s.workspaceOf(d)]; {
	case s.starting && hasWorkspaces && ws != nil:
		s.current = ws
		ws.amend(w)
	case !s.starting && isSameGame(d, now.Doc) && d.Screen == now.Doc.Screen && !slices.Equal(d.Trail, now.Doc.Trail):
		// The user is going into or out of a piece in Explain. That changes no work, so Undo passes over it.
		now.Doc.Ply, now.Doc.Display = d.Ply, d.Display
		s.current.amend(now)
	default:
		s.adoptSettings(d)
		s.put(w)
	}
}

// adoptSettings gives d's workspace the settings of a link. A hidden answer
// stays hidden, because following a link or going Back is no request to see it.
func (s *Session) adoptSettings(d doc.Doc) {
	name := s.workspaceOf(d)
	if s.workspaces[name] == nil || s.starting { // a link that opens the page leaves nothing to undo
		s.workspaces[name] = &workspace{}
		s.workedOn = s.workedOn && name != ownWorkspace
	}
	if ws := s.workspaces[name]; d.Screen.CanHideAnswer() {
		d.HideAnswer = d.HideAnswer || ws.settings.HideAnswer || s.current.settings.HideAnswer && !s.starting
		if len(ws.steps) > 0 {
			ws.amend(ws.work())
		}
		ws.settings = d.Settings
	}
}

// openFragment passes on the document of a fragment, or tells the screen whose address it is.
// A bad one changes nothing.
func (s *Session) openFragment(fragment string, open func(doc.Doc)) {
	if isBook(fragment) {
		s.setBook(true)
		return
	}
	s.engine.cancel()
	if m, n := s.screenAt(fragment); m != nil {
		m.Handle(page{s}, Opened{N: n})
	} else if fragment == "" {
		s.put(s.workspaces[ownWorkspace].work())
		s.workedOn = s.workedOn || s.starting
	} else if d, err := doc.Decode(fragment); err != nil {
		s.feedback.report("", T("{1} It was not opened, so the board shown is not the link’s.", linkProblem(err)))
	} else {
		open(d)
	}
}

// follow opens a fragment, and puts a link's work in place by way of open.
func (s *Session) follow(fragment string, open func(doc.Work)) {
	s.openFragment(fragment, func(d doc.Doc) { s.openLink(d, open) })
}

// followInPlaceOfText opens a link that was pasted into the board's text.
// It drops that text even if the link has the same board.
func (s *Session) followInPlaceOfText(fragment string) {
	s.follow(fragment, func(w doc.Work) {
		w.Drafts.Board, w.Drafts.Chosen = doc.Maybe[string]{}, 0
		s.jump(w)
	})
}

// openLink opens the document of a link that is new to this page.
func (s *Session) openLink(d doc.Doc, open func(doc.Work)) {
	if !s.starting && doc.Encode(d) == doc.Encode(s.current.work().Doc.ForOthers()) {
		open(s.current.work())
		return
	}
	w := doc.Work{Doc: d}
	if ws := s.workspaces[s.workspaceOf(d)]; ws != nil && !s.starting {
		w = ws.work().With(d)
	}
	show := func(w doc.Work) {
		s.adoptSettings(w.Doc)
		open(w)
	}
	if opener, ok := s.routes[d.Screen].Screen.(LinkOpener); ok {
		opener.OpenLink(page{s}, w, show)
	} else {
		show(w)
	}
}

// screenAt returns the screen whose permanent address the fragment is, or nil, and the number in it.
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

// pastedLink returns the first link in a text that has no board: one to a board, or to an address of this very page.
func (s *Session) pastedLink(text string) (string, bool) {
	for before, rest, found := strings.Cut(text, "#"); found; before, rest, found = strings.Cut(rest, "#") {
		fragment := rest[:len(rest)-len(strings.TrimLeftFunc(rest, isInLink))]
		m, _ := s.screenAt(fragment)
		if doc.IsLink(fragment) || (m != nil || isBook(fragment)) && strings.HasSuffix(before+"#", s.device.Address) {
			_, err := solver.Parse([]byte(text))
			return fragment, err != nil
		}
	}
	return "", false
}

func isInLink(r rune) bool { return r == '-' || unicode.IsLetter(r) || unicode.IsDigit(r) }

func linkProblem(err error) messages.Message {
	if move, ok := errors.AsType[doc.IllegalMoveError](err); ok {
		return T("This link holds an illegal move: move {1}.", int(move))
	}
	if errors.Is(err, doc.ErrNewer) {
		return T("This link is from a newer version of the page. Reload to update.")
	}
	return T("This link is cut short or damaged. Ask for it again.")
}
