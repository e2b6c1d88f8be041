package page

import (
	"encoding/json"
	"time"

	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/browser"
)

// A browser may ignore or refuse more than 100 changes of address in ten seconds. So the page makes one change per
// writeGap on average. It allows a burst of quicker changes, until it is writeBurst ahead of that schedule.
const (
	writeGap   = 250 * time.Millisecond
	writeBurst = 50 * writeGap
)

// backLimit is how long the page waits for the browser to go back in its history. Browsers forget old entries, and a
// request to go back to one of those never completes.
const backLimit = 3 * time.Second

// addressBar keeps the browser's history in step with the session.
type addressBar struct {
	wanted, written       session.HistoryEntry
	inFrame               bool      // a frame adds no entries, because they would go into the outer page's history
	due                   time.Time // when the next write would be due, if all writes were spaced by writeGap
	retryWrite, goingBack timer

	// missed holds the updates that were still unwritten when the user left an entry by Back or Forward. The key is the
	// outdated JSON that the entry still holds, by which moved recognises the entry when the user returns to it.
	missed map[string]session.HistoryEntry
}

// currentEntry returns the fragment of the address, and what the page has saved in this entry of the history, if anything.
func currentEntry() (fragment string, saved *session.HistoryEntry) {
	fragment, kept := browser.Entry()
	if json.Unmarshal([]byte(kept), &saved) != nil || saved == nil || saved.Link == "" {
		return fragment, nil
	}
	return fragment, saved
}

// moved is called after Back or Forward. If the entry that the user has left had an unwritten update, moved keeps that
// in missed. If missed has an update for the entry that they have reached, moved writes it now.
func (a *addressBar) moved() {
	if a.waiting() {
		a.missed[encodeEntry(a.written)] = a.wanted
	}
	_, kept := browser.Entry()
	if entry, ok := a.missed[kept]; ok && browser.ReplaceEntry(entry.Fragment, encodeEntry(entry)) {
		delete(a.missed, kept)
	}
}

// arrived notes that the browser is on an entry that has yet to be written.
func (a *addressBar) arrived(entry int) {
	a.goingBack.stop()
	a.written = session.HistoryEntry{Entry: entry}
	a.wanted = a.written
}

// save writes entry to the browser's history, within the browser's rate limit. While the page is busy, the write is put
// off. An iframe does not put it off, because it cannot hand an unwritten change over when the page is left.
func (a *addressBar) save(l *loop, entry session.HistoryEntry, busy bool) {
	if a.inFrame {
		entry.Entry = a.written.Entry
	}
	switch back := a.written.Entry - entry.Entry; {
	case a.goingBack.running():
		return
	case back > 0:
		a.flush()
		browser.GoBack(back)
		a.wanted = entry
		a.goingBack.set(backLimit, l.post, func() { a.arrived(entry.Entry) })
		return
	case back < 0:
		a.flush() // so that Back returns to the very last edit
		for a.written.Entry < entry.Entry && browser.PushEntry(entry.Fragment, "") {
			a.written = session.HistoryEntry{Entry: a.written.Entry + 1}
		}
	}
	a.wanted = entry
	canWait := busy && !a.inFrame && a.written.Link != "" // an entry that is still blank is written at once
	if !canWait && time.Until(a.due) <= writeBurst {
		a.flush()
	}
	if !a.wanted.Equal(a.written) && !a.retryWrite.running() {
		a.retryWrite.set(writeGap, l.emit, func() { a.save(l, a.wanted, false) })
	}
}

// flush writes the change that is waiting, if there is one.
func (a *addressBar) flush() {
	if a.waiting() {
		a.due = time.Now().Add(max(time.Until(a.due), 0) + writeGap)
		if browser.ReplaceEntry(a.wanted.Fragment, encodeEntry(a.wanted)) {
			a.written = a.wanted
			a.retryWrite.stop()
		}
	}
}

func encodeEntry(entry session.HistoryEntry) string {
	data, _ := json.Marshal(entry) // it holds only numbers and strings
	return string(data)
}

// waiting reports whether a change to the browser's entry has yet to be written.
func (a *addressBar) waiting() bool {
	return !a.wanted.Equal(a.written) && a.wanted.Entry == a.written.Entry
}

// handOver passes the current entry, with any unwritten change, to the next page that loads in this tab. That keeps a
// reload from losing the last edit.
func (a *addressBar) handOver() {
	var outdated string
	if a.waiting() {
		outdated = encodeEntry(a.written)
	}
	if a.wanted.Entry == a.written.Entry && a.wanted.Link != "" {
		browser.HandOver(a.wanted.Entry, a.wanted.Fragment, encodeEntry(a.wanted), outdated)
	}
}
