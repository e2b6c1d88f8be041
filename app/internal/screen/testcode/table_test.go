package testcode_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/boards"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/screen/testcode"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func TestATableIsCompared(t *testing.T) {
	r, b := NewDevice().Visit(t, "check"), grid.MustParse("..X./..../X...")
	r.Do(Paste(b.String()))
	bad, reference := solver.Rect{Top: 1, Left: 1, Bottom: 3, Right: 4}, naive.New(b)
	var table strings.Builder
	for first := range grid.Cleared(b).Unmarked(b.Bounds()) {
		for last := range grid.Cleared(b).Unmarked(solver.Rect{Top: first.Row, Left: first.Col, Bottom: 3, Right: 4}) {
			rect := grid.Spanning(first, last)
			fmt.Fprintln(&table, rect.Top, rect.Bottom, rect.Left, rect.Right,
				reference.Value(rect)+map[bool]int{true: 1}[rect == bad])
		}
	}
	r.Do(Paste(table.String()))
	p := panel(r)
	r.Expect(p.Convention.Value == judge.Convention{Order: judge.TopBottomLeftRight, HalfOpen: true} &&
		!p.Assumption.IsZero(), "the reading is worked out")
	finds(r, p.Comparison, "Wrong entries: 1 of 60")
	finds(r, p.Comparison, "” on line ")
	r.Do(Press(testcode.HalfOpen, 0))
	r.Says("lies off the board")
	r.Do(Press(testcode.HalfOpen, 1), Press(testcode.ExplainWrong))
	r.Expect(r.Doc().Board == b && r.Doc().Focus() == bad && r.Doc().Screen == doc.Explain, "the wrong rectangle opens")
}

func TestAnAmbiguousTableIsAskedAbout(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	// The first row has the value 0, and the first column the value 1.
	r.Do(Paste("2 2\nXX\n..\n"), Paste("$ ./a.out\n0 0 0 1 0\n0 0 1 0 1\n0 0 1 1 1\n$"))
	p := panel(r)
	r.Expect(p.TableState == "ambiguous" && len(p.Choices) > 1 && !p.Convention.OK &&
		p.WrongRect.Empty(), "the page asks")
	for name, want := range map[string]string{
		"top, left, bottom, right (from 0)": "right", "left, top, right, bottom (from 0)": "wrong",
	} {
		r.Do(Press(testcode.PickFormat, slices.IndexFunc(panel(r).Choices, func(m messages.Message) bool {
			return English(m) == name
		})))
		r.Expect(panel(r).TableState == want, "as "+name+" the table is "+want)
		r.Do(Press(session.Undo), Paste("0 0 0 1 0\n0 0 1 0 1\n0 0 1 1 1\n"))
	}
}

func TestATableOfASmallerBoardDoesNotPass(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("3 3\n...\n...\n...\n"), session.Typed{
		Control: testcode.TableText, Text: "board,top,left,bottom,right,value\n1,1,1,1,1,1\n1,1,1,1,2,1\n",
	})
	r.Expect(panel(r).TableState == "partial" && len(panel(r).Comparison) == 1, "it is not called right")
	finds(r, panel(r).Comparison, "does not reach every edge of this 3×3 board")
}

func TestAnOldTableIsNotJudgedAgainstANewBoard(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("1 1\n.\n"), Paste("0 0 0 0 1"))
	r.Expect(panel(r).TableState == "right", "the table is right")
	r.Do(Paste("1 1\nX\n"))
	r.Reload()
	p := panel(r)
	r.Expect(p.OldTable && p.TableState == "" && p.WrongRect.Empty() &&
		r.View().Fields[testcode.TableText] == "0 0 0 0 1", "the table is kept but not judged")
	r.Do(Press(testcode.CompareAgain))
	r.Expect(panel(r).TableState == "wrong", "it is judged on request")
}

func TestAnEntryOfADictIsQuoted(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("1 2\n..\n"), Paste("{(0, 0, 0, 0): 1, (0, 0, 0, 1): 1, (0, 1, 0, 1): 7}\n"))
	finds(r, panel(r).Comparison, "The smallest is “(0, 1, 0, 1): 7” (")
	r.Do(Paste("{(0, 0, 0, 0): 1, (0, 0, 9, 9): 1}"))
	r.Says("“(0, 0, 9, 9): 1” lies off")
}

func TestAChosenFormatOutlastsItsTable(t *testing.T) {
	const format, mended = "top, left, bottom, right (from 0)", "0 0 0 1 0\n0 0 1 0 1\n0 0 1 1 1\n"
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("2 2\nXX\n..\n"), Paste(strings.Replace(mended, "1 0\n", "1 5\n", 1)))
	r.Do(Press(testcode.PickFormat, slices.IndexFunc(panel(r).Choices, func(m messages.Message) bool {
		return English(m) == format
	})))
	r.Expect(panel(r).TableState == "wrong", "the first table is wrong")
	for _, before := range []string{mended, ""} {
		r.Do(session.Typed{Control: testcode.TableText, Text: before}, Paste(mended))
		r.Reload()
		p := panel(r)
		r.Expect(p.TableState == "right" &&
			strings.Contains(English(p.Assumption), "chose before: "+format), "the choice is kept, and named")
	}
	r.Do(Paste("1 1 1 2 0\n1 1 2 1 1\n1 1 2 2 1\n"))
	r.Expect(panel(r).TableState == "ambiguous" && !panel(r).Convention.OK, "bounds that rule it out are asked about")
	r.Do(Paste("2 2\n..\nXX\n"), Paste(mended))
	r.Expect(panel(r).TableState == "ambiguous", "so is a table of another board")
}

func TestMinusOneMeansNotComputed(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("1 2\n..\n"), Paste("0 0 0 0 -1\n0 0 0 1 1\n0 1 0 1 1\n"))
	finds(r, panel(r).Comparison, "not computed (-1): 1.")
}

func TestATableNamesItsMistakeInView(t *testing.T) {
	r, b := NewDevice().Visit(t, "check"), judge.Pack()[29].Board
	var table strings.Builder
	for rect := range boards.Rects(b) {
		fmt.Fprintln(&table, rect.Top, rect.Left, rect.Bottom, rect.Right,
			wrong.Solvers[0].Value(grid.Cropped(b, rect)))
	}
	r.Do(Paste(b.String()), Paste(table.String()))
	r.Expect(scrolls(r, testcode.TableResult) && panel(r).TableMistake == judge.WinLose, "the mistake is named, in view")
	finds(r, panel(r).Comparison[:1], "keeping only 0 or 1")
}

func TestATableComesWithItsBoardOnScreen(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Expect(!panel(r).TablesOpen, "the tables start closed")
	r.Do(Press(testcode.OpenTables), Press(testcode.OpenTables), Paste("0 0 5 5 9"))
	r.Expect(panel(r).TablesOpen && panel(r).TableBoard == Welcome, "a pasted table opens them, with the board")
	r.Reload()
	r.Expect(panel(r).TablesOpen, "so does a reload")
	r.Do(Press(testcode.OpenTables), Paste("1 2\n.X\n"), Press(session.CopyText))
	r.Expect(panel(r).TablesOpen && r.Copied == panel(r).TableBoard.String() && panel(r).OldTable, "and a pasted board")
}

func TestTheChosenLanguagesLineIsCopied(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Press(testcode.PrintLanguage, 2), Press(testcode.CopyPrintLine))
	r.Expect(strings.HasPrefix(r.Copied, "print(") && panel(r).Language == 2, "it is Python's")
}

func TestDraftsOfAnEarlierReleaseOpen(t *testing.T) {
	r := Open(t, doc.Doc{Board: grid.MustParse("."), Screen: doc.TestCode})
	r.Do(Paste("0 0 0 0 1"))
	drafts := &r.Entries[r.On].Drafts
	drafts.Notes = drafts.Notes.With("check", `{"TableBoard":"1 1\n.\n","HiddenBoard":"1 1\nX\n"}`)
	r.Reload()
	r.Expect(panel(r).TableState == "right" && !panel(r).Quiz.Shown, "the table is compared as before")
}
