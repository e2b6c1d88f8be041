package testcode

import (
	"cmp"
	"encoding/json"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

// drafts are what the user has entered on this screen. They are kept
// in the work's notes, so that Undo and a reload bring them back.
type drafts struct {
	Output, Table string `json:"-"` // these can be long, so each is a note of its own

	// Board is the board to run for the next table: the last that failed or was pasted here, if any.
	Board solver.Board `json:",omitzero"`

	TableBoard     solver.Board                `json:",omitzero"` // the board that the table was pasted for
	Convention     doc.Maybe[judge.Convention] `json:",omitzero"` // the table's format, if the user has chosen it
	ConventionKept bool                        `json:",omitzero"` // they chose it for an earlier table of the same board

	InQuiz  bool          `json:",omitzero"` // the quiz is on screen, in place of the pack
	Replies []judge.Reply `json:",omitzero"`
	Dropped []judge.Reply `json:",omitzero"` // the replies that Start again cleared, which the quiz's Undo can restore
	Stopped bool          `json:",omitzero"` // the user has asked to see the failure without answering more boards

	TypedAnswer string `json:",omitzero"` // what the user has typed for the board that the quiz asks about, but not yet sent
}

// The names of the notes. Browsers have them stored, so they must not change.
const outputNote, tableNote, otherDraftsNote = "check-output", "check-table", "check"

func (m *Screen) drafts() drafts { return draftsOf(m.session.State().Work) }

func draftsOf(w doc.Work) drafts {
	notes := w.Drafts.Notes
	d := drafts{Output: notes[outputNote], Table: notes[tableNote]}
	_ = json.Unmarshal([]byte(notes[otherDraftsNote]), &d) // with no note, nothing is set
	return d
}

// in returns w with the drafts.
func (d drafts) in(w doc.Work) doc.Work {
	others, _ := json.Marshal(d) // none of its types can fail
	w.Drafts.Notes = w.Drafts.Notes.With(outputNote, d.Output).With(tableNote, d.Table).With(otherDraftsNote, string(others))
	return w
}

// step replaces the drafts, in a step that Undo takes back.
func (m *Screen) step(d drafts) { m.session.Step(d.in(m.session.State().Work)) }

// boardToRun returns the board that is drawn beside the table. Until a board
// fails or is pasted here, it is the one that the user came to this screen with.
func boardToRun(w doc.Work) solver.Board { return cmp.Or(draftsOf(w).Board, w.Doc.Board) }

// hasOldTable reports whether there is a table that was pasted for another board than b.
func (d drafts) hasOldTable(b solver.Board) bool { return !isBlank(d.Table) && d.TableBoard != b }
