package edit_test

import (
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/screen/edit"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/boardtext"
)

func TestEditingClearsMovesInOneStep(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Click(Loser), Tab(doc.Edit), Press(edit.Invert))
	r.Expect(len(r.Doc().Moves) == 0, "the moves are cleared")
	r.Do(Press(session.Undo))
	r.Expect(len(r.Doc().Moves) == 2 && r.Doc().Board == Welcome, "they are back")
}

func TestAnAnswerToAnEarlierBoardIsNeverShown(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Send(Click(Loser))
	earlier := r.Waiting
	r.Send(Click(Winner))
	latest := r.Waiting
	r.Waiting = earlier
	r.Answer()
	r.HidesTheAnswer()
	r.Waiting = latest
	r.Answer()
	r.Expect(r.View().Verdict.Value.Value == naive.New(r.Doc().Board).After(), "the value is right")
}

func TestErrorsReachTheUserAsTheyAre(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Send(Click(Loser))
	r.Send(session.Replied{Reply: engine.Reply{ID: r.Waiting.ID, Error: "out of chalk"}})
	r.Says("The solver failed: out of chalk")
	r.Do(Press(session.RetryEngine))
	r.Expect(r.View().Verdict.OK && r.View().Problem.IsZero(), "Retry mends it")
}

func TestOnlyTheEngineCanShowThatItIsAlive(t *testing.T) {
	r := Open(t, doc.Welcome())
	for range 5 {
		r.Send(Click(Loser))
	}
	r.Expect(r.Timers["silence"] == 1, "edits do not set the timer again")
	r.Send(Tab(doc.Puzzle))
	r.Elapse("silence")
	r.Says("The solver stopped")
	r.Do(Press(session.RetryEngine))
	r.Expect(r.Doc().Screen == doc.Puzzle, "Retry brings the puzzle that was asked for")
}

func TestUndoBringsBackATextWithItsPlace(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Paste(ThreeCases), Press(boardtext.LaterBoard), Press(boardtext.LaterBoard), Press(session.Undo))
	r.Expect(r.View().Fields[boardtext.WhichBoard] == "2" &&
		r.Doc().Board == grid.MustParse(".X."), "board 2 is labelled 2")
	r.Do(Press(edit.CopyAnswers))
	r.Expect(r.Copied == "First\nFirst\nSecond\n", "all answers are copied")
	r.Do(Fill(edit.Examples, "1"))
	r.Expect(PanelOf[edit.Panel](r).Boards == 3, "an example takes the place of one board")
	r.Do(Press(session.Undo), Click(Loser), Press(session.Undo))
	r.Reload()
	r.Expect(r.View().Fields[edit.BoardText] == ThreeCases &&
		r.View().Fields[boardtext.WhichBoard] == "2", "the text is back")

	r.Do(Typed("2"), Typed("2 "), Typed("2 2"), Click(Loser), Press(session.Undo))
	r.Expect(r.View().Fields[edit.BoardText] == "2 2", "half-typed text is back")
}

func TestABadTextKeepsItsError(t *testing.T) {
	for _, content := range []string{"2 2\r\n.o\r\n..", "\xff\xfe2\x00 \x002\x00\n\x00.\x00o\x00\n\x00.\x00.\x00"} {
		r := Open(t, doc.Welcome())
		r.Do(session.Imported{Content: []byte(content), Name: "case.txt"})
		r.Expect(r.View().Fields[edit.BoardText] == "2 2\n.o\n..", "the text is there to mend")
		r.Do(Tab(doc.Explain), Tab(doc.Edit))
		r.Says("Line 2, column 2")
		r.Says("The text has an error")
		r.Expect(PanelOf[edit.Panel](r).BadText &&
			r.Doc().Board == Welcome, "the board is kept, and not offered for copying")
	}
}

func TestAGuessIsDisclosed(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Paste("My board:\nX.X\n..."))
	r.Expect(English(PanelOf[edit.Panel](r).Guess) == "Read 2×3 from lines 2–3; no size was given.",
		"the page says what it took")
	r.Send(Press(edit.ShowLines))
	r.Expect(r.Last[0] == session.Select{Field: edit.BoardText, Line: 2, LastLine: 3}, "it shows those lines")
}

func TestASearchGivesWayToPastedText(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Send(Press(edit.ForSecond, 1))
	r.Send(Press(edit.Random))
	search := r.Waiting
	r.Send(Paste("2 2\n.o"))
	r.Waiting = search
	r.Answer()
	r.Expect(r.Doc().Board == Welcome && r.View().Fields[edit.BoardText] == "2 2\n.o", "the text stands")
}

func TestOnlyALinkToABoardIsFollowed(t *testing.T) {
	r := Open(t, doc.Welcome())
	before := r.Entries[0].Fragment
	for _, text := range []string{"https://example.com/post#view", "https://example.com/docs#check",
		"https://example.com/#" + before[:20]} {
		r.Do(Paste(text))
		r.Expect(len(r.Entries) == 1 && r.Entries[0].Fragment == before &&
			!r.View().Problem.IsZero(), "the address is kept")
	}
	r.Do(Paste("<https://example.com/#v1-edit-1x1-g0-catvj30>"))
	r.Expect(r.Doc().Board == grid.MustParse("X") && r.Travel(-1) &&
		r.Doc().Board == Welcome, "a link opens, and Back leaves it")
}

func TestUndoOutlivesAReload(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Press(edit.Invert), Typed("?"), Tab(doc.Puzzle))
	r.Reload()
	r.Do(Tab(doc.Edit), Press(session.Undo))
	r.Expect(r.Doc().Board == grid.Inverted(Welcome) && r.Doc().Screen == doc.Edit, "the own board is back")
	r.Do(Press(session.Undo))
	r.Expect(r.Doc().Board == Welcome && !r.View().CanUndo, "and so is the one before")
}

func TestABinaryFileIsNoBoard(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(session.Imported{Content: []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR and so on\nX\n"), Name: "a.png"})
	r.Says("a.png: That is not text")
	r.Expect(r.Doc().Board == Welcome, "the board is kept")
}

func TestGoingToTheSameAddressAddsNoEntry(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Click(Loser))
	r.Do(session.Navigated{Fragment: r.Entries[0].Fragment}, Press(session.Undo))
	r.Expect(len(r.Entries) == 1 && r.Doc().Board == Welcome, "Undo stays in the one entry")
}
