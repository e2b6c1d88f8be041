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
	"wallgame/app/internal/messages"
	"wallgame/app/internal/screen/testcode"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func panel(r *Rig) testcode.Panel { return PanelOf[testcode.Panel](r) }

// scrolls reports whether the last event scrolled to a control.
func scrolls(r *Rig, to session.Control) bool {
	return slices.Contains(r.Last, session.Effect(session.ScrollTo{Control: to}))
}

func finds(r *Rig, among []messages.Message, words string) {
	r.Helper()
	r.Expect(slices.ContainsFunc(among, func(m messages.Message) bool {
		return strings.Contains(English(m), words)
	}), "the panel says "+words)
}

func TestAnOutputIsJudged(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Fill(testcode.Command, "./mine"), Tab(doc.Puzzle), Tab(doc.TestCode), Press(session.Undo), Press(session.Undo))
	r.Expect(r.View().Fields[testcode.Command] == "./mine", "the command is kept")
	right := OutputOf(func(value int) int { return value })
	r.Do(Paste(right))
	r.Says("No failure on 100 boards")
	finds(r, panel(r).Findings, "print the Grundy value")

	r.Do(Paste(OutputOf(func(value int) int { return 1 - min(value, 1) })))
	r.Reload()
	p := panel(r)
	r.Expect(p.State == "failed" && p.Mistake == judge.Inverted &&
		p.Failing == judge.Pack()[0].Board, "the mistake is named")
	r.Says("Expected First, got Second")
	r.Do(Press(testcode.ExplainBoard))
	r.Expect(r.Doc().Screen == doc.Explain && r.Travel(-1) && panel(r).State == "failed", "Back returns from Explain")

	r.Do(Paste(right[len("First\r\n"):]))
	r.Says("99 lines for 100 boards")
	r.Expect(panel(r).State == "", "nothing is judged")
	r.Do(Press(session.Undo))
	r.Expect(panel(r).State == "failed", "the earlier output is back")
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
	r.Expect(r.View().NoBoard && panel(r).Failing == solver.Board{} && panel(r).TableBoard == own, "no board is blamed")
	r.Do(Paste(strings.Replace(labelledOutput(rightAnswer), "First", "Second", 1)), Press(testcode.CopyFailure))
	first := judge.Pack()[0].Board
	r.Expect(panel(r).Failing == first && r.Copied == first.String(), "the failing board is shown, and copied")
	r.Do(Paste(labelledOutput(rightAnswer)))
	r.Expect(panel(r).Failing == solver.Board{}, "a pass shows none")
	finds(r, panel(r).Findings, "build with these flags")
}

func TestOnlyAKeystrokeThatChangesTheResultScrollsToIt(t *testing.T) {
	r, right := NewDevice().Visit(t, "check"), labelledOutput(rightAnswer)
	r.Do(Paste(right))
	r.Send(session.Typed{Control: testcode.Output, Text: right + " "})
	r.Expect(!scrolls(r, "verdict"), "the field stays in view")
	r.Send(session.Typed{Control: testcode.Output, Text: strings.Replace(right, "First", "Firs", 1)})
	r.Expect(scrolls(r, "verdict"), "a new result comes into view")
}

func TestASetUpFaultBlamesNoBoard(t *testing.T) {
	for printed, want := range map[string]judge.Mistake{
		"[exit 1]": judge.NoAnswer, "First": judge.AlwaysFirst, "Second": judge.AlwaysSecond,
	} {
		r := NewDevice().Visit(t, "check")
		r.Do(Paste(labelledOutput(func(judge.Case) string { return printed }) + "test/stderr: no class Main\n"))
		r.Says("No board is to blame")
		p := panel(r)
		r.Expect(p.State == "failed" && p.Mistake == want && p.Failing == solver.Board{} &&
			r.Doc().Board == doc.Welcome().Board, string(want)+" is named")
		r.Expect(strings.Contains(p.Stderr, "no class Main") == (want == judge.NoAnswer),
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
		r.Says("Board 1 gets two different answers")
		p := panel(r)
		finds(r, p.Findings, "uninitialised")
		r.Expect(p.Mistake == judge.Flaky && strings.Contains(English(p.Findings[len(p.Findings)-1]), "different runs") == twoRuns,
			"two runs are told from a second try")
	}
}

func TestALongTextIsRefusedWithItsLimit(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste(labelledOutput(rightAnswer)), Paste(strings.Repeat("First\n", 1<<20)))
	r.Says("more than 1 MiB")
	r.Expect(panel(r).State == "", "nothing is judged")
	r.Do(Press(session.Undo))
	r.Says("No failure")
	r.Do(Paste(strings.Repeat("0 0 0 0 0\n", 1<<20)))
	r.Says("at most 5 MiB")
	r.Expect(panel(r).TableState == "unreadable" &&
		len(panel(r).Long) == 0, "the table is refused, and not said to be read")
	r.Do(Paste(strings.Repeat("0 0 0 0 0\n", 6<<10)))
	r.Expect(panel(r).Long[testcode.TableText] == 60, "a table within the limit is said to be read, with its size")
}

func TestAFailingOutputLeavesTheUsersBoardAlone(t *testing.T) {
	own, failing := grid.MustParse("..X/..."), judge.Pack()[0].Board
	r := Open(t, doc.Doc{Board: own, Screen: doc.TestCode})
	r.Do(Paste(strings.Replace(labelledOutput(rightAnswer), "First", "Second", 1)))
	r.Reload()
	r.Expect(r.Doc().Board == own && panel(r).TableBoard == failing, "only Check has the failing board")
	r.Do(Paste("1 2\n.X\n"))
	r.Expect(r.Doc().Board == own && panel(r).TableBoard == grid.MustParse(".X"), "only Check has a pasted board")
	r.Do(Press(testcode.UseFailure))
	r.Expect(r.Doc().Board == own && panel(r).TableBoard == failing, "the failing board comes back")
	r.Do(Press(testcode.UseOwnBoard))
	r.Expect(panel(r).TableBoard == own, "a table can be compared on the user's board")
}

func TestTheWrongLetterCaseFails(t *testing.T) {
	r := NewDevice().Visit(t, "check")
	r.Do(Paste(strings.ToLower(labelledOutput(rightAnswer))))
	r.Expect(panel(r).State == "failed", "the pack is failed")
	finds(r, panel(r).Findings[:1], "exactly First or Second")

	r = startQuiz(t)
	r.Do(Paste(strings.ToLower(judge.Winner(rightValue(panel(r).Quiz.Asked)))))
	r.Expect(panel(r).Quiz.LastWrong, "one board at a time objects at once")
	answerAll(r, rightValue, false)
	r.Expect(panel(r).State == "failed", "and ends in failure")
	finds(r, panel(r).Findings[:1], "exactly First or Second")
}

func TestTheStatusTellsWhatCameOfARun(t *testing.T) {
	right := labelledOutput(rightAnswer)
	part, rest, _ := strings.Cut(right, "test/041")
	for want, text := range map[string]string{
		"Your program was not run":              "test/001.in:  [exit 127]\n",
		"program was not run":                   "test/*.in:\n",
		"Answers for only 40 of 100":            part,
		"Answers for only 60 of 100":            "test/041" + rest,
		"cannot be judged":                      "First\nSecond\n",
		"status 139 (segmentation fault: usual": strings.Replace(right, "First", "[exit 139]", 1),
		"crashed with status 3.":                strings.Replace(right, "First", "[exit 3]", 1),
	} {
		r := NewDevice().Visit(t, "check")
		r.Do(Paste(text))
		r.Says(want)
	}
}

func TestTheCommandIsASetting(t *testing.T) {
	r := Open(t, doc.Welcome())
	r.Do(session.Linked{Fragment: "check"}, Fill(testcode.Command, "./mine"), Press(session.Undo), Press(session.Redo))
	r.Expect(r.View().Fields[testcode.Command] == "./mine", "Undo leaves it")
	r.Expect(r.Visit(t, "check").View().Fields[testcode.Command] == "./mine", "a later visit finds it")
}
