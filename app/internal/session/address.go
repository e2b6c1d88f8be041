package session

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"wallgame/app/internal/doc"
)

// browserHistory numbers the entries that this page has made in the browser's history.
type browserHistory struct {
	entry     int // the one that the browser is on
	workEntry int // the one that the work was last put in
	looks     int // how many of the last entries were added by stepping into pieces

	pendingLink doc.Maybe[string] // refused, or still opening; the address keeps it until something changes
	saved       json.RawMessage   // the workspaces, or nil if they have changed since they were last saved
}

// A HistoryEntry is an entry of the browser's history, with what a reload must bring back.
type HistoryEntry struct {
	Entry    int    // counts this visit's entries from 0
	Fragment string // what the address shows
	Link     string // the document's whole link, for which Fragment may be short
	Drafts   doc.Drafts
	Looks    int  // as in browserHistory
	WorkedOn bool // as in Session

	Workspaces json.RawMessage `json:",omitzero"`
}

// Equal reports whether e and other are the same.
func (e HistoryEntry) Equal(other HistoryEntry) bool {
	a, b := e.Workspaces, other.Workspaces
	e.Workspaces, other.Workspaces = nil, nil // DeepEqual would compare them slowly
	return bytes.Equal(a, b) && reflect.DeepEqual(e, other)
}

// HistoryEntry returns what the browser's current entry should hold.
func (s *Session) HistoryEntry() HistoryEntry {
	h, w := &s.history, s.current.work()
	if h.saved == nil {
		h.saved = s.saveWorkspaces()
	}
	entry := HistoryEntry{
		Entry: h.entry, Link: doc.Encode(w.Doc), Drafts: w.Drafts.UpTo(maxSavedText),
		Looks: h.looks, WorkedOn: s.workedOn, Workspaces: h.saved,
	}
	switch short := s.screen().Address(s.stateWithoutAnswers()); {
	case h.pendingLink.OK:
		entry.Fragment, entry.Link = h.pendingLink.Value, h.pendingLink.Value
	case s.BookIsOpen() && s.book.openedAt == entry.Link:
		entry.Fragment = doc.ShapesAddress
	case short != "":
		entry.Fragment = short
	case w.Doc.HideAnswer:
		entry.Fragment = doc.Encode(w.Doc.ForOthers())
	default:
		entry.Fragment = entry.Link
	}
	return entry
}

// Navigate follows the browser to an entry of its history. Unless that is new, saved is what the page left in it.
func (s *Session) Navigate(fragment string, saved *HistoryEntry) {
	h := &s.history
	if here := s.HistoryEntry(); saved == nil && !s.starting && fragment == here.Fragment {
		saved = &here // going to the same address again replaces its entry
	}
	if saved != nil {
		h.entry = saved.Entry
	} else if !s.starting {
		h.entry++
	}
	if saved != nil && s.starting {
		s.restoreWorkspaces(saved.Workspaces)
		s.current, s.workedOn = s.workspaces[ownWorkspace], saved.WorkedOn
	}
	s.ClearProblem()
	h.looks, h.pendingLink, h.saved = 0, doc.Some(fragment), nil
	if saved != nil && saved.Fragment == fragment {
		s.openFragment(saved.Link, func(d doc.Doc) {
			s.revisit(doc.Work{Doc: d, Drafts: saved.Drafts}, saved.Workspaces != nil)
			h.looks = saved.Looks
		})
	} else {
		s.openFragment(fragment, func(d doc.Doc) { s.openLink(d, s.put) })
	}
	s.OpenBook(isBook(fragment))
	s.book.openedAt = doc.Encode(s.current.work().Doc)
	if s.feedback.Problem.IsZero() && s.worker.started == nil {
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
		leavesHidden := s.current.settings.HideAnswer && !s.starting
		// Test my code has its own workspace, but it is about the user's board.
		testsHidden := d.Screen == doc.TestCode && s.workspaces[ownWorkspace].settings.HideAnswer && !s.starting
		d.HideAnswer = d.HideAnswer || ws.settings.HideAnswer || leavesHidden || testsHidden
		if len(ws.steps) > 0 {
			ws.amend(ws.work())
		}
		ws.settings = d.Settings
	}
}
