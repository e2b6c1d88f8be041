package edit_test

import (
	"testing"
	"time"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/session"
)

func TestEditingClearsMovesInOneStep(t *testing.T) {
	r := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play})
	r.Do(Click(Loser), Tab(doc.Edit), Press("invert"))
	r.Expect(len(r.Doc().Moves) == 0, "the moves are cleared")
	r.Do(Undo)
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
	r.Send(Call(func(s *session.Session) { s.Receive(engine.Reply{ID: r.Waiting.ID, Error: "out of chalk"}) }))
	r.Says("The solver failed: out of chalk")
	r.Do(Press("retry"))
	r.Expect(r.View().Verdict.OK && r.Text("problem") == "", "Retry mends it")
}

func TestOnlyTheWorkerCanShowThatItIsAlive(t *testing.T) {
	r := Open(t, doc.Welcome())
	for col := range 5 {
		r.Send(Click(At(1, col+1)))
		r.Send(Wait(time.Second))
	}
	r.Send(Tab(doc.Puzzle))
	r.Expect(r.Text("problem") == "", "the worker has six seconds to reply")
	r.Send(Wait(time.Second)) // the edits have not given it any longer
	r.Says("The solver stopped")
	r.Do(Press("retry"))
	r.Expect(r.Doc().Screen == doc.Puzzle, "Retry brings the puzzle that was asked for")
}

func TestUndoBringsBackATextWithItsPlace(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Paste(ThreeCases), Press("later-board"), Press("later-board"), Undo)
	r.Expect(r.Field("which-board") == "2" &&
		r.Doc().Board == grid.MustParse(".X."), "board 2 is labelled 2")
	r.Do(Press("copy-answers"))
	r.Expect(r.Copied == "First\nFirst\nSecond\n", "all answers are copied")
	r.Do(Fill("examples", "1"))
	r.Expect(r.Find("which-board").Attrs["max"] == "3", "an example takes the place of one board")
	r.Do(Undo, Click(Loser), Undo)
	r.Reload()
	r.Expect(r.Field("board-text") == ThreeCases &&
		r.Field("which-board") == "2", "the text is back")

	r.Do(Typed("2"), Typed("2 "), Typed("2 2"), Click(Loser), Undo)
	r.Expect(r.Field("board-text") == "2 2", "half-typed text is back")
}

func TestABadTextKeepsItsError(t *testing.T) {
	for _, content := range []string{"2 2\r\n.o\r\n..", "\xff\xfe2\x00 \x002\x00\n\x00.\x00o\x00\n\x00.\x00.\x00"} {
		r := Open(t, doc.Welcome())
		r.Do(OpenFile("file", "case.txt", content))
		r.Expect(r.Field("board-text") == "2 2\n.o\n..", "the text is there to mend")
		r.Do(Tab(doc.Explain), Tab(doc.Edit))
		r.Says("Line 2, column 2")
		r.Says("The text has an error")
		r.Expect(!r.Offers("copy-text") && r.Doc().Board == Welcome, "the board is kept, and not offered for copying")
		r.Selected = Selection{}
		r.Do(Press("show-lines"))
		r.Expect(r.Selected == Selection{ID: "board-text", Line: 2, Column: 2}, "Show selects the wrong character")
	}
}

func TestAGuessIsDisclosed(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Paste("My board:\nX.X\n..."))
	r.Expect(r.Text("guess") == "The text gives no size, so lines 2–3 were read as a board of 2×3 cells.",
		"the page says what it took")
	r.Send(Press("show-guess"))
	r.Expect(r.Selected == Selection{ID: "board-text", Line: 2, LastLine: 3}, "it shows those lines")
}

func TestASearchGivesWayToPastedText(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Send(Tick("for-second", true))
	r.Send(Press("random"))
	search := r.Waiting
	r.Send(Paste("2 2\n.o"))
	r.Waiting = search
	r.Answer()
	r.Expect(r.Doc().Board == Welcome && r.Field("board-text") == "2 2\n.o", "the text stands")
}

func TestOnlyALinkToABoardIsFollowed(t *testing.T) {
	r := Open(t, doc.Welcome())
	before := r.Entries[0].Fragment
	for _, text := range []string{"https://example.com/post#view", "https://example.com/docs#check",
		"https://example.com/#" + before[:20]} {
		r.Do(Paste(text))
		r.Expect(len(r.Entries) == 1 && r.Entries[0].Fragment == before &&
			r.Text("problem") != "", "the address is kept")
	}
	r.Do(Paste("<https://example.com/#v1-edit-1x1-g0-catvj30>"))
	r.Expect(r.Doc().Board == grid.MustParse("X") && r.Travel(-1) &&
		r.Doc().Board == Welcome, "a link opens, and Back leaves it")
}

func TestUndoOutlivesAReload(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Press("invert"), Typed("?"), Tab(doc.Puzzle))
	r.Reload()
	r.Do(Tab(doc.Edit), Undo)
	r.Expect(r.Doc().Board == grid.Inverted(Welcome) && r.Doc().Screen == doc.Edit, "the own board is back")
	r.Do(Undo)
	r.Expect(r.Doc().Board == Welcome && !r.Offers("undo"), "and so is the one before")
}

func TestABinaryFileIsNoBoard(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(OpenFile("file", "a.png", "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR and so on\nX\n"))
	r.Says("a.png: That does not look like text")
	r.Expect(r.Doc().Board == Welcome, "the board is kept")
}

func TestGoingToTheSameAddressAddsNoEntry(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Click(Loser))
	r.Do(Call(func(s *session.Session) { s.Navigate(r.Fragment(), nil) }), Undo)
	r.Expect(len(r.Entries) == 1 && r.Doc().Board == Welcome, "Undo stays in the one entry")
}

func TestRandomMarksTheShareOfCellsThatTheSliderSays(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Fill("density", "100"), Press("random"))
	r.Expect(r.Doc().Board == grid.Inverted(grid.Cleared(Welcome)), "every cell is marked")
}

func TestCopyGivesTheBoardOnScreen(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Paste(ThreeCases), Press("later-board"), Press("copy-text"))
	r.Expect(r.Copied == "1 3\n.X.\n", "only the second board is copied")
}

func TestAScreenReaderIsToldWhatAClickedCellBecomes(t *testing.T) {
	r := Open(t, doc.Doc{Board: SecondWins})
	r.Send(Click(At(1, 2)))
	r.Expect(r.Feedback().AnnouncedCell == doc.Some(At(1, 2)), "the cell is announced")
	r.Expect(English(r.Feedback().Announcement.With("its description")) == "its description", "and nothing else is")
}
