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
	"wallgame/solver"
)

func tablesOpen(r *Rig) bool { return r.Find("compare-tables-details").Attrs["open"] == "true" }

// pickFormat presses the button of one of the formats that an ambiguous table may have.
func pickFormat(r *Rig, name string) {
	r.Helper()
	buttons := r.Find("table-result").Matching("button")
	r.Do(Press("table-format", slices.IndexFunc(buttons, func(b *Element) bool { return b.Text() == name })))
}

func TestATableIsCompared(t *testing.T) {
	r, b := NewDevice().Visit(t, "check"), grid.MustParse("..X./..../X...")
	r.Do(Paste(b.String()))
	bad, reference := solver.Rect{Top: 1, Left: 1, Bottom: 3, Right: 4}, naive.New(b)
	var table strings.Builder
	for first := range grid.Cleared(b).Unmarked(b.Bounds()) {
		for last := range grid.Cleared(b).Unmarked(solver.Rect{Top: first.Row, Left: first.Col, Bottom: 3, Right: 4}) {
			rect := grid.Spanning(first, last)
			value := reference.Value(rect)
			if rect == bad {
				value++
			}
			fmt.Fprintln(&table, rect.Top, rect.Bottom, rect.Left, rect.Right, value)
		}
	}
	r.Do(Paste(table.String()))
	r.Expect(r.Field("table-order") == fmt.Sprint(int(judge.TopBottomLeftRight)) && r.Find("half-open").IsOn() &&
		!r.Find("one-based").IsOn(), "the format is worked out")
	r.SaysIn("table-assumed", "worked out your table’s format")
	r.SaysIn("table-result", "has one wrong value")
	r.SaysIn("table-result", "” on line ")
	r.Do(Tick("half-open", false))
	r.Says("lies off the board")
	r.Do(Tick("half-open", true), Press("table-explain"))
	r.Expect(r.Doc().Board == b && r.Doc().Focus() == bad && r.Doc().Screen == doc.Explain, "the wrong rectangle opens")
}

func TestAnAmbiguousTableIsAskedAbout(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	// The first row has the value 0, and the first column the value 1.
	r.Do(Paste("2 2\nXX\n..\n"), Paste("$ ./a.out\n0 0 0 1 0\n0 0 1 0 1\n0 0 1 1 1\n$"))
	r.Expect(tableState(r) == "ambiguous" && r.Offers("table-format-1") && !r.Shows("table-order") &&
		!r.Shows("table-explain"), "the page asks")
	for name, want := range map[string]string{
		"top, left, bottom, right (counted from 0)": "right", "left, top, right, bottom (counted from 0)": "wrong",
	} {
		pickFormat(r, name)
		r.Expect(tableState(r) == want, "as "+name+" the table is "+want)
		r.Do(Undo, Paste("0 0 0 1 0\n0 0 1 0 1\n0 0 1 1 1\n"))
	}
}

func TestATableOfASmallerBoardDoesNotPass(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("3 3\n...\n...\n...\n"), TypeIn("check-table", "board,top,left,bottom,right,value\n1,1,1,1,1,1\n1,1,1,1,2,1\n"))
	r.Expect(tableState(r) == "partial" && len(r.Find("table-result").Matching("p")) == 1, "it is not called right")
	r.SaysIn("table-result", "does not reach every edge of this 3×3 board")
}

func TestAnOldTableIsNotJudgedAgainstANewBoard(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("1 1\n.\n"), Paste("0 0 0 0 1"))
	r.Expect(tableState(r) == "right", "the table is right")
	r.Do(Paste("1 1\nX\n"))
	r.Reload()
	r.Expect(r.Offers("table-again") && tableState(r) == "" && !r.Shows("table-explain") &&
		r.Field("check-table") == "0 0 0 0 1", "the table is kept but not judged")
	r.Do(Press("table-again"))
	r.Expect(tableState(r) == "wrong", "it is judged on request")
}

func TestAnEntryOfADictIsQuoted(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("1 2\n..\n"), Paste("{(0, 0, 0, 0): 1, (0, 0, 0, 1): 1, (0, 1, 0, 1): 7}\n"))
	r.SaysIn("table-result", "should be 1, but your entry “(0, 1, 0, 1): 7” gives 7")
	r.Do(Paste("{(0, 0, 0, 0): 1, (0, 0, 9, 9): 1}"))
	r.Says("“(0, 0, 9, 9): 1” lies off")
}

func TestAChosenFormatOutlastsItsTable(t *testing.T) {
	const format, mended = "top, left, bottom, right (counted from 0)", "0 0 0 1 0\n0 0 1 0 1\n0 0 1 1 1\n"
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("2 2\nXX\n..\n"), Paste(strings.Replace(mended, "1 0\n", "1 5\n", 1)))
	pickFormat(r, format)
	r.Expect(tableState(r) == "wrong", "the first table is wrong")
	for _, before := range []string{mended, ""} {
		r.Do(TypeIn("check-table", before), Paste(mended))
		r.Reload()
		r.Expect(tableState(r) == "right" &&
			strings.Contains(r.Text("table-assumed"), "chose before: "+format), "the choice is kept, and named")
	}
	r.Do(Paste("1 1 1 2 0\n1 1 2 1 1\n1 1 2 2 1\n"))
	r.Expect(tableState(r) == "ambiguous" && !r.Shows("table-order"), "bounds that rule it out are asked about")
	r.Do(Paste("2 2\n..\nXX\n"), Paste(mended))
	r.Expect(tableState(r) == "ambiguous", "so is a table of another board")
}

func TestMinusOneMeansNotComputed(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste("1 2\n..\n"), Paste("0 0 0 0 -1\n0 0 0 1 1\n0 1 0 1 1\n"))
	r.SaysIn("table-result", "One entry has the value -1, so it was skipped")
}

func TestATableNamesItsMistakeInView(t *testing.T) {
	r, b := NewDevice().Visit(t, "check"), judge.Pack()[29].Board
	var table strings.Builder
	for rect := range boards.Rects(b) {
		fmt.Fprintln(&table, rect.Top, rect.Left, rect.Bottom, rect.Right,
			wrong.Solvers[0].Value(grid.Cropped(b, rect)))
	}
	r.Do(Paste(b.String()), Paste(table.String()))
	r.Expect(r.ScrolledTo == "table-result" && mistake(r, "table-result") == judge.WinLose, "the mistake is named, in view")
	saysFirst(r, "table-result", "store only a win or a loss")
}

func TestATableComesWithItsBoardOnScreen(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Expect(!tablesOpen(r), "the tables start closed")
	r.Do(Press("compare-tables"), Press("compare-tables"), Paste("0 0 5 5 9"))
	r.Expect(tablesOpen(r) && tableBoard(r) == Welcome, "a pasted table opens them, with the board")
	r.Reload()
	r.Expect(tablesOpen(r), "so does a reload")
	r.Do(Press("compare-tables"), Paste("1 2\n.X\n"), Press("copy-text"))
	r.Expect(tablesOpen(r) && r.Copied == "1 2\n.X\n" && r.Offers("table-again"), "and a pasted board")
}

func TestTheChosenLanguagesLineIsCopied(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Press("print-language", 2), Press("copy-print-line"))
	r.Expect(strings.HasPrefix(r.Copied, "print(") && r.Find("print-language-2").IsOn(), "it is Python's")
}

func TestDraftsOfAnEarlierReleaseOpen(t *testing.T) {
	r := Open(t, doc.Doc{Board: grid.MustParse("."), Screen: doc.TestCode})
	r.Do(Paste("0 0 0 0 1"))
	drafts := &r.Entries[r.On].Drafts
	drafts.Notes = drafts.Notes.With("check", `{"TableBoard":"1 1\n.\n","HiddenBoard":"1 1\nX\n"}`)
	r.Reload()
	r.Expect(tableState(r) == "right" && r.Shows("check-output"), "the table is compared as before")
}
