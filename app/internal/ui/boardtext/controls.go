package boardtext

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// Chooser makes the controls that step through the boards of the user's text,
// if it has several. A screen can put buttons of its own beside them.
func (r *Reader) Chooser(k ui.Kit, w doc.Work, beside app.UI) app.HTMLElem {
	const id = "which-board"
	count, chosen := len(r.Of(w).Boards), w.Drafts.Chosen
	if count < 2 {
		return ui.El("div", "").Hidden(true)
	}
	open := func(board int) {
		now := k.Session.State().Work
		k.Session.Step(r.Of(now).Choose(now, board))
	}
	// A second click can come before the next drawing. So each click reads the current board number from the session,
	// and does not use chosen.
	step := func(by int) func() { return func() { open(k.Session.State().Drafts.Chosen + by) } }
	return ui.El("div", "", ui.El("div", "chooser",
		k.NumberField(id, T("Board number (1 to {1})", count), chosen+1, count, func(n int) { open(n - 1) }),
		ui.Repeats(ui.Enabled(chosen > 0, k.IconButton("earlier-board", T("Previous board"), ui.BackIcon, step(-1)))),
		ui.Repeats(ui.Enabled(chosen < count-1, k.IconButton("later-board", T("Next board"), ui.ForwardIcon, step(1)))),
		beside,
	), k.AlertFor(id)).Hidden(false)
}

// GuessNoteID is the id of the words in [Reader.GuessNote].
const GuessNoteID = "guess"

// GuessNote draws a note if the text gave no size for the board on screen. The note says which lines were read as that
// board. A screen can put a button of its own beside it.
func (r *Reader) GuessNote(k ui.Kit, w doc.Work, beside app.UI) app.HTMLElem {
	var note messages.Message
	if guess, ok := r.Of(w).GuessAt(w.Drafts.Chosen); ok {
		note = sayGuess(w.Doc.Board, guess)
	}
	return ui.El("div", "guess", k.Say("p", "", note).Attr("id", GuessNoteID).Attr("role", "status"), beside).Hidden(note.IsZero())
}

func sayGuess(b solver.Board, g solver.Guess) messages.Message {
	if g.FirstLine == g.LastLine {
		return T("The text gives no size, so line {3} was read as a board of {1}×{2} cells.", b.Height(), b.Width(), g.FirstLine)
	}
	return T("The text gives no size, so lines {3}–{4} were read as a board of {1}×{2} cells.",
		b.Height(), b.Width(), g.FirstLine, g.LastLine)
}

// Summary returns the notice for a text that has just been opened at its first board.
func (t Text) Summary() messages.Message {
	if guess, ok := t.GuessAt(0); ok {
		return sayGuess(t.Boards[0], guess)
	}
	if len(t.Boards) > 1 {
		return T("The text has {1} boards. This is the first.", len(t.Boards))
	}
	return T("Opened a board of {1}×{2} cells.", t.Boards[0].Height(), t.Boards[0].Width())
}
