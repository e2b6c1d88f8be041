package doc

import (
	"maps"
	"reflect"
	"slices"
)

// Work is what Undo takes back, apart from the settings in it.
type Work struct {
	Doc    Doc
	Drafts Drafts
}

// Drafts are the texts that the user has typed or pasted. No link holds them.
type Drafts struct {
	Board  Maybe[string] // in place of the board's own text
	Chosen int           // which of its boards is on screen
	Title  string        // of the puzzle that the board is sent as
	Notes  Notes
}

// Notes are what single screens keep with the work, each under names of its own. They are never written to.
type Notes map[string]string

// With returns the notes with a text under a name. An empty text is none.
func (n Notes) With(name, text string) Notes {
	changed := Notes{name: text}
	for other, kept := range n {
		if other != name {
			changed[other] = kept
		}
	}
	maps.DeleteFunc(changed, func(_, text string) bool { return text == "" })
	if len(changed) == 0 {
		return nil
	}
	return changed
}

// Texts returns the drafts that can be long.
func (d Drafts) Texts() []string { return append(slices.Collect(maps.Values(d.Notes)), d.Board.Value) }

// UpTo returns d without those of its texts that have more than limit bytes.
func (d Drafts) UpTo(limit int) Drafts {
	if len(d.Board.Value) > limit {
		d.Board, d.Chosen = Maybe[string]{}, 0
	}
	for name, text := range d.Notes {
		if len(text) > limit {
			d.Notes = d.Notes.With(name, "")
		}
	}
	return d
}

// Equal reports whether w and other are the same.
func (w Work) Equal(other Work) bool { return reflect.DeepEqual(w, other) }

// With returns w holding d. Another board drops the text and the title of the one before.
func (w Work) With(d Doc) Work {
	if d.Board != w.Doc.Board {
		w.Drafts = Drafts{Notes: w.Drafts.Notes}
	}
	w.Doc = d
	return w
}

// In returns w in another mode.
func (w Work) In(m ScreenID) Work { return w.With(w.Doc.In(m)) }

// ForOthers returns w with [Doc.ForOthers].
func (w Work) ForOthers() Work { return w.With(w.Doc.ForOthers()) }
