package doc

import (
	"maps"
	"reflect"
	"slices"
)

// Work is a document with the texts typed beside it. Undo restores all of it except the settings.
type Work struct {
	Doc    Doc
	Drafts Drafts
}

// Drafts are the texts that the user has typed or pasted. No link holds them.
type Drafts struct {
	Board  Maybe[string] // what is typed in the board's text field, if anything
	Chosen int           // which board is on screen, if that text holds several
	Title  string        // the title to use when the board is sent as a puzzle
	Notes  Notes
}

// Notes are texts that a screen keeps with the work, each under a name that the screen chooses. Copies share the map,
// so change it only through With.
type Notes map[string]string

// With returns the notes with a text stored under a name. An empty text removes the name.
func (n Notes) With(name, text string) Notes {
	changed := Notes{}
	maps.Copy(changed, n)
	changed[name] = text
	maps.DeleteFunc(changed, func(_, text string) bool { return text == "" })
	if len(changed) == 0 {
		return nil
	}
	return changed
}

// Texts returns the drafts that can be long, which are the notes and the board's text.
func (d Drafts) Texts() []string { return append(slices.Collect(maps.Values(d.Notes)), d.Board.Value) }

// UpTo returns d without any note or board text that is longer than limit bytes.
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

// With returns w holding d. If the board changes, the text and title typed for the old one are dropped.
func (w Work) With(d Doc) Work {
	if d.Board != w.Doc.Board {
		w.Drafts = Drafts{Notes: w.Drafts.Notes}
	}
	w.Doc = d
	return w
}

// In returns w on another screen.
func (w Work) In(screen ScreenID) Work { return w.With(w.Doc.In(screen)) }

// ForOthers returns w with only the part of its document that may be shared. See [Doc.ForOthers].
func (w Work) ForOthers() Work { return w.With(w.Doc.ForOthers()) }
