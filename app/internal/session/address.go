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
	entry     int // the number of the entry that the browser is on
	workEntry int // the number of the last entry in which work was opened or changed

	pieceEntries int // how many of the last entries were added by opening a piece in Explain

	// pendingLink is a link that was refused or is still opening. It stays in the address bar until the work changes.
	pendingLink doc.Maybe[string]
	// saved caches the result of saveWorkspaces. It is nil if the workspaces have changed since that call.
	saved json.RawMessage
}

// A HistoryEntry is what the page keeps in one entry of the browser's history, so that a reload can restore it.
type HistoryEntry struct {
	Entry    int    // counts this visit's entries from 0
	Fragment string // what the address bar shows after the #
	Link     string // the document's full link; Fragment may be a shorter form, such as "daily"
	Drafts   doc.Drafts

	PieceEntries int  `json:"Looks"` // see browserHistory; browsers already store it as "Looks"
	WorkedOn     bool // see Session.workedOn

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
		PieceEntries: h.pieceEntries, WorkedOn: s.workedOn, Workspaces: h.saved,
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

// Navigate follows the browser to an entry of its history. After Back, Forward or a reload,
// saved is what the page left in that entry. It is nil for a new entry, such as a typed address.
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
		s.current, s.workedOn = s.own(), saved.WorkedOn
	}
	s.ClearProblem()
	h.pieceEntries, h.pendingLink, h.saved = 0, doc.Some(fragment), nil
	if saved != nil && saved.Fragment == fragment {
		s.openFragment(saved.Link, func(d doc.Doc) {
			s.revisit(doc.Work{Doc: d, Drafts: saved.Drafts}, saved.Workspaces != nil)
			h.pieceEntries = saved.PieceEntries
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

// revisit shows the work that was saved in a history entry, after a reload, Back or Forward. hasWorkspaces says whether
// the entry also saved the steps for Undo.
func (s *Session) revisit(w doc.Work, hasWorkspaces bool) {
	d, now := w.Doc, s.current.work()
	onlyPieceDiffers := isSameGame(d, now.Doc) && d.Screen == now.Doc.Screen && !slices.Equal(d.Trail, now.Doc.Trail)
	switch ws := s.workspaces[s.workspaceOf(d)]; {
	case s.starting && hasWorkspaces && ws != nil: // after a reload, Navigate has restored the steps already
		s.current = ws
		ws.amend(w)
	case !s.starting && onlyPieceDiffers:
		// Back or Forward has only opened or closed a piece in Explain. The board and the moves are the same, so this
		// adds no step for Undo.
		now.Doc.Ply, now.Doc.Display = d.Ply, d.Display
		s.current.amend(now)
	default:
		s.adoptSettings(d)
		s.put(w)
	}
}
