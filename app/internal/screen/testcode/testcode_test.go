package testcode_test

import (
	"fmt"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

func state(r *Rig) string      { return r.Find("check-result").Attrs["data-state"] }
func tableState(r *Rig) string { return r.Find("table-result").Attrs["data-state"] }

func mistake(r *Rig, id string) judge.Mistake { return judge.Mistake(r.Find(id).Attrs["data-mistake"]) }

// boardIn returns the board whose text an element shows, or the zero Board if there is no such element.
func boardIn(r *Rig, id string) solver.Board {
	if !r.Shows(id) {
		return solver.Board{}
	}
	return grid.MustParse(r.Text(id))
}

func failing(r *Rig) solver.Board { return boardIn(r, "failing-board") }
func asked(r *Rig) solver.Board   { return boardIn(r, "check-board") }

// tableBoard returns the board that the page offers to copy for the next table.
func tableBoard(r *Rig) solver.Board {
	r.Do(Press("copy-text"))
	return grid.MustParse(r.Copied)
}

// saysFirst checks that the first sentence of a result holds these words.
func saysFirst(r *Rig, id, words string) {
	r.Helper()
	sentences := r.Find(id).Matching("p")
	r.Expect(len(sentences) > 0 && strings.Contains(sentences[0].Text(), words), "#"+id+" begins with "+words)
}

func TestTheFirstScreenLeadsToEachWayToTest(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.SaysIn("panel", "Start here")
	r.Expect(r.Find("check-one").Attrs["data-primary"] == "true", "the way to start with has the filled button")
	r.Do(Press("show-pack"))
	r.Expect(r.Find(r.ScrolledTo).Find("check-download") != nil, "the pack's steps come into view")
	r.Do(Press("show-tables"), Press("show-tables"))
	r.Expect(tablesOpen(r) && r.Find(r.ScrolledTo).Find("check-table") != nil, "the table's steps open, and come into view")
}

func TestAnOutputIsJudged(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Fill("check-command", "./mine"), Tab(doc.Puzzle), Tab(doc.TestCode), Undo, Undo)
	r.Expect(r.Field("check-command") == "./mine", "the command is kept")
	right := OutputOf(func(value int) int { return value })
	r.Do(Paste(right))
	r.Says("passed all 100 boards")
	r.SaysIn("check-result", "print the Grundy value")

	r.Do(Paste(OutputOf(func(value int) int { return 1 - min(value, 1) })))
	r.Reload()
	r.Expect(state(r) == "failed" && mistake(r, "check-result") == judge.Inverted &&
		failing(r) == judge.Pack()[0].Board, "the mistake is named")
	r.Says("The right answer is First, but your program printed Second.")
	r.Do(Press("check-explain"))
	r.Expect(r.Doc().Screen == doc.Explain && r.Travel(-1) && state(r) == "failed", "Back returns from Explain")

	r.Do(Paste(right[len("First\r\n"):]))
	r.Says("100 boards, but the number of answers is 99")
	r.Expect(state(r) == "", "nothing is judged")
	r.Do(Undo)
	r.Expect(state(r) == "failed", "the earlier output is back")
}

// labelledOutput is what the shell line prints.
func labelledOutput(answer func(judge.Case) string) string {
	var text strings.Builder
	for _, c := range judge.Pack() {
		fmt.Fprintf(&text, "%s.in: %s\n", c.Name(), answer(c))
	}
	return text.String()
}

func rightAnswer(c judge.Case) string { return judge.Winner(c.Value) }

func TestAResultShowsABoardOnlyWhenOneFails(t *testing.T) {
	own := grid.MustParse("..X/...")
	r := Open(t, doc.Doc{Board: own, Screen: doc.TestCode})
	r.Expect(r.View().NoBoard && failing(r) == solver.Board{} && tableBoard(r) == own, "no board is blamed")
	r.Do(Paste(strings.Replace(labelledOutput(rightAnswer), "First", "Second", 1)), Press("copy-failure"))
	first := judge.Pack()[0].Board
	r.Expect(failing(r) == first && r.Copied == first.String(), "the failing board is shown, and copied")
	r.Do(Paste(labelledOutput(rightAnswer)))
	r.Expect(failing(r) == solver.Board{}, "a pass shows none")
	r.SaysIn("check-result", "build with these flags")
}

func TestOnlyAKeystrokeThatChangesTheResultScrollsToIt(t *testing.T) {
	r, right := NewDevice().Visit(t, "check"), labelledOutput(rightAnswer)
	r.Do(Paste(right))
	r.ScrolledTo = ""
	r.Send(TypeIn("check-output", right+" "))
	r.Expect(r.ScrolledTo == "", "the field stays in view")
	r.Send(TypeIn("check-output", strings.Replace(right, "First", "Firs", 1)))
	r.Expect(r.ScrolledTo == "verdict", "a new result comes into view")
}

func TestASetUpFaultBlamesNoBoard(t *testing.T) {
	for printed, want := range map[string]judge.Mistake{
		"[exit 1]": judge.NoAnswer, "First": judge.AlwaysFirst, "Second": judge.AlwaysSecond,
	} {
		r := NewDevice().Visit(t, "check")
		r.Do(Paste(labelledOutput(func(judge.Case) string { return printed }) + "test/stderr: no class Main\n"))
		r.Says("Check how your program runs")
		r.Expect(state(r) == "failed" && mistake(r, "check-result") == want && failing(r) == solver.Board{} &&
			r.Doc().Board == doc.Welcome().Board, string(want)+" is named")
		r.Expect(strings.Contains(r.Text("check-result"), "no class Main") == (want == judge.NoAnswer),
			"standard error goes with no answer")
	}
}

func TestTwoAnswersToOneBoardAreFlaky(t *testing.T) {
	right := labelledOutput(rightAnswer)
	for text, twoRuns := range map[string]bool{
		"test/001.in: Second\n" + right: false, right + "test/001.in: Second\n": true,
	} {
		r := NewDevice().Visit(t, "check")
		r.Do(Paste(text))
		r.Says("two different results for board 1")
		r.SaysIn("check-result", "uninitialised")
		r.Expect(mistake(r, "check-result") == judge.Flaky && strings.Contains(r.Text("check-result"), "different runs") == twoRuns,
			"two runs are told from a second try")
	}
}

func TestALongTextIsRefusedWithItsLimit(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste(labelledOutput(rightAnswer)), Paste(strings.Repeat("First\n", 1<<20)))
	r.Says("more than 1 MiB")
	r.Expect(state(r) == "", "nothing is judged")
	r.Do(Undo)
	r.Says("passed all 100 boards")
	r.Do(Paste(strings.Repeat("0 0 0 0 0\n", 1<<20)))
	r.Says("the limit is 5 MiB")
	r.Expect(tableState(r) == "unreadable" &&
		!strings.Contains(r.Text("panel"), "of it were read"), "the table is refused, and not said to be read")
	r.Do(Paste(strings.Repeat("0 0 0 0 0\n", 6<<10)))
	r.SaysIn("compare-tables-details", "all 60 KiB of it were read")
}

func TestAFailingOutputLeavesTheUsersBoardAlone(t *testing.T) {
	own, failing := grid.MustParse("..X/..."), judge.Pack()[0].Board
	r := Open(t, doc.Doc{Board: own, Screen: doc.TestCode})
	r.Do(Paste(strings.Replace(labelledOutput(rightAnswer), "First", "Second", 1)))
	r.Reload()
	r.Expect(r.Doc().Board == own && tableBoard(r) == failing, "only this screen has the failing board")
	r.Do(Paste("1 2\n.X\n"))
	r.Expect(r.Doc().Board == own && tableBoard(r) == grid.MustParse(".X"), "only this screen has a pasted board")
	r.Do(Press("use-failure"))
	r.Expect(r.Doc().Board == own && tableBoard(r) == failing, "the failing board comes back")
	r.Do(Press("use-own-board"))
	r.Expect(tableBoard(r) == own, "a table can be compared on the user's board")
}

func TestTheWrongLetterCaseFails(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste(strings.ToLower(labelledOutput(rightAnswer))))
	r.Expect(state(r) == "failed", "the pack is failed")
	saysFirst(r, "check-result", "accepts only First or Second")

	r = startQuiz(t)
	r.Do(Paste(strings.ToLower(judge.Winner(rightValue(asked(r))))))
	r.Expect(len(r.Find("last-answer").Matching("aside")) == 1, "one board at a time objects at once")
	answerAll(r, rightValue, false)
	r.Expect(state(r) == "failed", "and ends in failure")
	saysFirst(r, "check-result", "accepts only First or Second")
}

func TestTheStatusTellsWhatCameOfARun(t *testing.T) {
	right := labelledOutput(rightAnswer)
	part, rest, _ := strings.Cut(right, "test/041")
	for want, text := range map[string]string{
		"Your program didn’t start":            "test/001.in:  [exit 127]\n",
		"couldn’t find the test folder":        "test/*.in:\n",
		"Only 40 of the 100 boards":            part,
		"Only 60 of the 100 boards":            "test/041" + rest,
		"can’t be checked":                     "First\nSecond\n",
		"segmentation fault (exit status 139)": strings.Replace(right, "First", "[exit 139]", 1),
		"crashed with exit status 3.":          strings.Replace(right, "First", "[exit 3]", 1),
	} {
		r := NewDevice().Visit(t, "check")
		r.Do(Paste(text))
		r.Says(want)
	}
}

func TestTheCommandIsASetting(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(Follow("check"), Fill("check-command", "./mine"), Undo, Redo)
	r.Expect(r.Field("check-command") == "./mine", "Undo leaves it")
	r.Expect(r.Visit(t, "check").Field("check-command") == "./mine", "a later visit finds it")
}
