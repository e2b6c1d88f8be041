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

	// Board is the board that the user should run their program on to get a table. It is the last board that the
	// program failed or that the user pasted here, or the zero Board if there is none.
	Board solver.Board `json:",omitzero"`

	TableBoard     solver.Board                `json:",omitzero"` // the board that the table was pasted for
	Convention     doc.Maybe[judge.Convention] `json:",omitzero"` // the table's format, if the user has chosen it
	ConventionKept bool                        `json:",omitzero"` // that format was chosen for an earlier table

	InQuiz  bool          `json:",omitzero"` // the quiz is on screen, instead of the steps for running all the boards
	Replies []judge.Reply `json:",omitzero"`
	Dropped []judge.Reply `json:",omitzero"` // the replies that Start again cleared, which the quiz's Undo can restore
	Stopped bool          `json:",omitzero"` // the user has asked to see the failure without answering more boards

	TypedAnswer string `json:",omitzero"` // what the user has typed as their next answer, but has not yet sent
}

// These are the names of the notes that hold the drafts. They must not change, because users' browsers have already
// stored notes under them.
const outputNote, tableNote, otherDraftsNote = "check-output", "check-table", "check"

func (m *Screen) drafts() drafts { return draftsOf(m.session.State().Work) }

func draftsOf(w doc.Work) drafts {
	notes := w.Drafts.Notes
	d := drafts{Output: notes[outputNote], Table: notes[tableNote]}
	_ = json.Unmarshal([]byte(notes[otherDraftsNote]), &d) // if the note is missing, the other fields stay empty
	return d
}

// in returns a copy of w whose notes hold these drafts.
func (d drafts) in(w doc.Work) doc.Work {
	others, _ := json.Marshal(d) // no field has a type that could make Marshal fail
	w.Drafts.Notes = w.Drafts.Notes.With(outputNote, d.Output).With(tableNote, d.Table).With(otherDraftsNote, string(others))
	return w
}

// step replaces the drafts, in a step that Undo takes back.
func (m *Screen) step(d drafts) { m.session.Step(d.in(m.session.State().Work)) }

// boardToRun returns the board that is drawn beside the table. Until a board
// fails or is pasted here, it is the one that the user came to this screen with.
func boardToRun(w doc.Work) solver.Board { return cmp.Or(draftsOf(w).Board, w.Doc.Board) }

// hasOldTable reports whether the user has pasted a table, but did so for a board other than b.
func (d drafts) hasOldTable(b solver.Board) bool { return !isBlank(d.Table) && d.TableBoard != b }
