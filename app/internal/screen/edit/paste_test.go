package edit_test

import (
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/scene"
)

func TestOneRuleForAPaste(t *testing.T) {
	const own, good, damaged = "1 3\n...\n", "1 2\n.X\n", "2 3\nX.o\n..."
	for name, c := range map[string]struct {
		entered                    bool
		before, paste, after, want string
	}{
		"in the middle":           {true, "1 3\n.", good, "..\n", good},
		"damaged":                 {true, "1 3\n.", damaged, "..\n", damaged},
		"at the start":            {true, "", good, own, good},
		"at the foot":             {true, own, good, "", good},
		"below the page's text":   {false, own, good, "", good},
		"with a title":            {false, own, "Sample Input 2\n" + good, "", "Sample Input 2\n" + good},
		"on one line":             {false, "1 3\n.", "1 2 .X", "..\n", "1 2 .X"},
		"a row":                   {false, "1 3\n", "X.X", "\n", "1 3\nX.X\n"},
		"a link that is not ours": {true, own, "https://example.com/", "", "https://example.com/"},
		"a link in a sentence": {true, own,
			"Row 3, column 4 (see https://example.com/#v1-edit-1x1-g0-catvj30).\nBye", "", "1 1\nX\n"},
		"a link beside a board": {true, own, good + "https://example.com/#v1-edit-1x1-g0-catvj30", "",
			good + "https://example.com/#v1-edit-1x1-g0-catvj30"},
	} {
		t.Run(name, func(t *testing.T) {
			r := Open(t, doc.Doc{Board: grid.MustParse(own)})
			if c.entered {
				r.Do(Typed(own))
			}
			before := r.State().Work
			r.Do(PasteBetween("board-text", c.before, c.paste, c.after))
			r.Expect(r.Field("board-text") == c.want, "the text is "+c.want)
			r.Expect(!strings.Contains(c.paste, good) ||
				r.Doc().Board == grid.MustParse(good), "the pasted board is open")
			r.Do(Undo)
			r.Expect(r.State().Equal(before), "one Undo takes it back")
		})
	}
}

func TestACorrectedCaseReplacesTheDamagedOne(t *testing.T) {
	const damaged, corrected = "2 2\nX.\n.o\n", "2 2\nX.\n..\n"
	r := Open(t, doc.Welcome())
	r.Do(Paste(damaged), PasteIn("board-text", corrected))
	r.Expect(r.Field("board-text") == corrected &&
		r.Doc().Board == grid.MustParse(corrected), "only the corrected case is left")
}

func TestThePageOpensTheTextOfItsOwnMove(t *testing.T) {
	sender := Open(t, doc.Doc{Board: Welcome, Screen: doc.Play, Settings: doc.Settings{Opponent: doc.Human}})
	sender.Do(Click(Winner), Press("send-move"))
	r := Open(t, doc.Doc{Board: grid.MustParse("X.")})
	r.Do(Paste(sender.Copied))
	r.Expect(r.Doc().Board == Welcome && len(r.Doc().Moves) == 1, "the game is open")
}

func TestTypingOpensTheBoardThatChanged(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Paste(ThreeCases))
	r.Do(Typed(strings.TrimSuffix(ThreeCases, ".\n")+"\n"), Typed(strings.TrimSuffix(ThreeCases, ".\n")+"X\n"))
	r.Expect(r.State().Drafts.Chosen == 2 && r.Doc().Board == grid.MustParse("../.X"),
		"the third board is open, though the text had an error on the way")
	r.Do(Typed("Title\n" + r.Field("board-text")))
	r.Expect(r.State().Drafts.Chosen == 2, "prose changes no board")
}

func TestAClickKeepsATextOfSeveralBoardsWithATypo(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Paste("1 2\n..\n1 2\n.X\n"), Typed("1 2\n..\n1 2\n.o\n"), Click(At(1, 1)))
	r.Expect(r.Field("board-text") == "1 2\nX.\n1 2\n.o\n" &&
		r.Doc().Board == grid.MustParse("X."), "the open board's part is rewritten")
	r = Open(t, doc.Welcome())
	r.Do(Paste("1 2\n.o\n1 2\n..\n"), Click(At(1, 1)))
	r.Expect(r.Field("board-text") == "1 2\n.o\n1 2\n..\n" &&
		r.Doc().Board.Marked(At(1, 1)), "a text that lacks the open board stays")
	r.Says("Line 2, column 2")
}

func TestEditingKeepsTheOtherBoardsOfAText(t *testing.T) {
	r := Open(t, doc.Welcome())
	holds := func(second string) {
		t.Helper()
		r.Expect(r.Field("board-text") == "1 2\n..\n"+second+"2 2\n..\n..\n" &&
			r.Doc().Board == grid.MustParse(second), "the second board is "+second)
	}
	r.Do(Paste(ThreeCases), Press("later-board"), Click(At(1, 1)))
	holds("1 3\nXX.\n")
	r.Do(Gesture(scene.Gesture{Kind: scene.Dragged, From: At(1, 1), Cell: At(1, 3)}))
	holds("1 3\nXXX\n")
	r.Do(Fill("height", "2"), Press("invert"))
	holds("2 3\n...\nXXX\n")
	r.Do(Undo, Undo, Undo)
	holds("1 3\n.X.\n")
}

func TestAStrayPasteLeavesAPuzzleOnScreen(t *testing.T) {
	r := Open(t, Challenge(Welcome))
	before := r.State().Work
	r.Do(Paste("2 2\n.o\n.."))
	r.Says("Line 2, column 2")
	r.Expect(r.State().Equal(before), "nothing changes")
}
