package testcode_test

import (
	"strconv"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/game/naive"
	"wallgame/solver"
)

func rightValue(b solver.Board) int { return naive.New(b).Value(b.Bounds()) }

func startQuiz(t *testing.T) *Rig {
	r := NewDevice().Visit(t, "check")
	r.Do(Press("check-one"))
	return r
}

// shown returns the headline and all the words of the quiz.
func shown(r *Rig) string {
	quiz, _, _ := strings.Cut(r.Text("panel"), "How to compare your DP table")
	return r.Text("verdict") + quiz
}

// answerAll runs a solution on each board that is asked about, and returns how many there were.
func answerAll(r *Rig, solution func(solver.Board) int, byValue bool) (boards int) {
	for ; asked(r) != (solver.Board{}); boards++ {
		r.Do(Press("copy-asked"))
		b := asked(r)
		r.Expect(boards < 12 && r.Copied == b.String() && state(r) == "", "one of 12 boards is asked about")
		switch value := solution(b); {
		case byValue:
			r.Do(Fill("said-value", strconv.Itoa(value)), Press("send-value"))
		case value == 0:
			r.Do(Press("said-second"))
		default:
			r.Do(Press("said-first"))
		}
	}
	return boards
}

func TestEveryKnownMistakeIsNamedOneBoardAtATime(t *testing.T) {
	for _, s := range wrong.Solvers {
		for _, byValue := range []bool{false, true} {
			if s.Mistake == "" {
				continue
			}
			r := startQuiz(t)
			answerAll(r, s.Value, byValue)
			r.Expect(state(r) == "failed" && mistake(r, "check-result") == s.Mistake, s.Name+" is named")
			r.Expect(s.Value(failing(r)) != rightValue(failing(r)), s.Name+" fails the board shown")
			saysFirst(r, "check-result", English(advice.Mistakes[s.Mistake]))
		}
	}
}

func TestAnUnknownMistakeGetsItsSmallestBoard(t *testing.T) {
	r := startQuiz(t)
	answerAll(r, func(b solver.Board) int { // it drops the last column
		return naive.New(b).Value(solver.Rect{Bottom: b.Height(), Right: b.Width() - 1})
	}, false)
	smallest := judge.Pack()[0].Board
	r.Expect(state(r) == "failed" && mistake(r, "check-result") == "" && failing(r) == smallest, "one cell fails, unnamed")
	r.Says("The right answer is First, but your program printed Second.")
	r.Expect(r.State().OwnWork().Doc.Board == Welcome, "the user's board is kept")
	r.Expect(tableBoard(r) == failing(r), "a table is compared on the failing board")
	r.Do(Press("check-explain"))
	r.Expect(r.Doc().Screen == doc.Explain && r.Doc().Board == smallest, "it opens in Explain")
	r.Expect(r.Travel(-1) && failing(r) == smallest, "Back returns to the result")
}

func TestTwelveRightAnswersLeadToThePack(t *testing.T) {
	r := startQuiz(t)
	r.Expect(answerAll(r, rightValue, false) == 12 && state(r) == "passed", "twelve boards pass")
	r.SaysIn("check-result", "many other bugs can get through")
	r.Expect(!r.Offers("said-first"), "no more answers are taken")
	r.Says("passed all 12 boards")
	r.Do(Press("check-download"))
	r.Says("Look for wallgame-tests.zip")
	r.Expect(r.Shows("check-output") && state(r) == "", "the pack's steps follow its download")
	r.Do(Press("check-one"))
	r.Expect(state(r) == "passed", "the answers are kept")
}

func TestASlipIsTakenBackEvenAfterAReload(t *testing.T) {
	r := startQuiz(t)
	r.Expect(!r.Offers("take-back"), "there is nothing to take back")
	r.Do(Press("said-first"))
	before := shown(r)
	r.Do(Press("said-first"), Undo)
	r.Expect(shown(r) == before, "Undo takes it back")
	r.Do(Press("said-first"))
	slipped := shown(r)
	r.Expect(strings.Contains(r.Text("last-answer"), "First, was wrong"), "the slip shows")
	r.Reload()
	r.Expect(shown(r) == slipped, "a reload keeps the answers")
	r.Do(Press("take-back"))
	r.Expect(shown(r) == before, "the button takes it back")
	r.Expect(answerAll(r, rightValue, false) == 11 && state(r) == "passed", "it leaves no trace")
}

func TestStoppingAndStartingAgainAreTakenBack(t *testing.T) {
	r := startQuiz(t)
	first := asked(r)
	r.Expect(!r.Offers("stop-quiz"), "there is no failure to show yet")
	r.Do(Press("said-second"))
	asking := shown(r)
	r.Do(Press("stop-quiz"))
	r.Expect(failing(r) == first && mistake(r, "check-result") == "", "the failure shows at once")
	r.Do(Press("take-back"), Press("start-again"))
	r.Says("Board 1 of up to 12")
	r.Expect(!r.Offers("start-again"), "there is nothing more to clear")
	r.Do(Press("take-back"))
	r.Expect(shown(r) == asking, "the answers are back")
}

func TestOnlyAnAnswerIsTaken(t *testing.T) {
	r := startQuiz(t)
	r.Do(Fill("said-value", "Alice"), Press("send-value"))
	r.Says("That isn’t an answer")
	r.Expect(r.Find("said-value").Attrs["aria-invalid"] == "true", "the error is beside the field")
	r.Do(Paste(asked(r).String()))
	r.Expect(!r.Offers("start-again") && r.State().OwnWork().Doc.Board == Welcome, "pasting the board back changes nothing")
	r.Do(Paste("First\r\n"))
	r.Says("Board 2 of")
	r.Expect(r.Text("problem") == "" && r.Field("said-value") == "", "a pasted answer clears the error")
	r.Do(Paste(labelledOutput(rightAnswer)))
	r.Says("passed all 100 boards")
}

func TestATypedAnswerIsKeptUntilItIsSent(t *testing.T) {
	r := startQuiz(t)
	r.Do(Fill("said-value", "17"))
	r.Reload()
	r.Expect(r.Field("said-value") == "17", "a reload keeps it")
	r.Do(Tab(doc.Edit), Tab(doc.TestCode), Press("check-pack"), Press("check-one"))
	r.Expect(r.Field("said-value") == "17", "so does a visit to another screen, or to the other tests")
	r.Do(Press("send-value"))
	r.SaysIn("last-answer", "17, was wrong")
	r.Expect(r.Field("said-value") == "", "the next board starts with an empty field")
}
