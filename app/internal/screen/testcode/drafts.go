package testcode

import (
	"cmp"
	"encoding/json"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

// drafts are what the user has given Check. They are kept in the work's notes, so Undo and a reload bring them back.
type drafts struct {
	Output, Table string `json:"-"` // these can be long, so each is a note of its own

	// Board is the board to run for the next table: the last that failed or was pasted here. It is kept
	// apart from the user's own board, so that checking a solution never replaces what they drew in Edit.
	Board solver.Board `json:",omitzero"`

	TableBoard     solver.Board                `json:",omitzero"` // the one that the table was given for
	Convention     doc.Maybe[judge.Convention] `json:",omitzero"` // of the table, if the user has chosen it
	ConventionKept bool                        `json:",omitzero"` // from an earlier table of the same board

	InQuiz  bool          `json:",omitzero"` // the quiz is on screen, in place of the pack
	Replies []judge.Reply `json:",omitzero"`
	Dropped []judge.Reply `json:",omitzero"` // by starting again, until the next answer
	Stopped bool          `json:",omitzero"` // the user has asked for the failure without the remaining boards
}

const settingsNote = "check"

func draftsOf(w doc.Work) drafts {
	notes := w.Drafts.Notes
	d := drafts{Output: notes[string(Output)], Table: notes[string(TableText)]}
	_ = json.Unmarshal([]byte(notes[settingsNote]), &d) // with no note, nothing is set
	return d
}

// in returns w with the drafts.
func (d drafts) in(w doc.Work) doc.Work {
	settings, _ := json.Marshal(d) // none of its types can fail
	w.Drafts.Notes = w.Drafts.Notes.With(string(Output), d.Output).With(string(TableText), d.Table).
		With(settingsNote, string(settings))
	return w
}

// boardToRun returns the board that is drawn beside the table. Until Check has one, that is the user's own.
func boardToRun(w doc.Work) solver.Board { return cmp.Or(draftsOf(w).Board, w.Doc.Board) }

// hasOldTable reports whether the board has changed since the table was given.
func (d drafts) hasOldTable(b solver.Board) bool { return !blankText(d.Table) && d.TableBoard != b }
