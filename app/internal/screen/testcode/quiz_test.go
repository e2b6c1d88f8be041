package testcode_test

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	. "wallgame/app/internal/page/pagetest"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/game/naive"
	"wallgame/app/internal/screen/testcode"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

func rightValue(b solver.Board) int { return naive.New(b).Value(b.Bounds()) }

func startQuiz(t *testing.T) *Rig {
	r := NewDevice().Visit(t, "check")
	r.Do(Press(testcode.StartQuiz))
	return r
}

// answerAll runs a solution on each board that is asked about, and returns how many there were.
func answerAll(r *Rig, solution func(solver.Board) int, byValue bool) (boards int) {
	for ; panel(r).Quiz.Asked != (solver.Board{}); boards++ {
		r.Do(Press(testcode.CopyAsked))
		b := panel(r).Quiz.Asked
		r.Expect(boards < 12 && r.Copied == b.String() && panel(r).State == "", "one of 12 boards is asked about")
		switch value := solution(b); {
		case byValue:
			r.Do(Fill(testcode.SaidValue, strconv.Itoa(value)), Press(testcode.SendValue))
		case value == 0:
			r.Do(Press(testcode.SaidSecond))
		default:
			r.Do(Press(testcode.SaidFirst))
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
			p := panel(r)
			r.Expect(p.State == "failed" && p.Mistake == s.Mistake, s.Name+" is named")
			r.Expect(s.Value(p.Failing) != rightValue(p.Failing), s.Name+" fails the board shown")
			finds(r, p.Findings[:1], English(advice.Mistakes[s.Mistake]))
		}
	}
}

func TestAnUnknownMistakeGetsItsSmallestBoard(t *testing.T) {
	r := startQuiz(t)
	answerAll(r, func(b solver.Board) int { // it drops the last column
		return naive.New(b).Value(solver.Rect{Bottom: b.Height(), Right: b.Width() - 1})
	}, false)
	p := panel(r)
	r.Expect(p.State == "failed" && p.Mistake == "" && p.Failing == judge.Pack()[0].Board, "one cell fails, unnamed")
	r.Says("Expected First, got Second")
	r.Expect(r.Doc().Board == Welcome, "the user's board is kept")
	r.Expect(p.TableBoard == p.Failing, "a table is compared on the failing board")
	r.Do(Press(testcode.ExplainBoard))
	r.Expect(r.Doc().Screen == doc.Explain && r.Doc().Board == p.Failing, "it opens in Explain")
	r.Expect(r.Travel(-1) && panel(r).Failing == p.Failing, "Back returns to the result")
}

func TestTwelveRightAnswersLeadToThePack(t *testing.T) {
	r := startQuiz(t)
	r.Expect(answerAll(r, rightValue, false) == 12 && panel(r).State == "passed", "twelve boards pass")
	finds(r, panel(r).Findings, "proves little")
	r.Do(Press(testcode.SaidFirst))
	r.Says("No failure on 12 boards")
	r.Do(Press(testcode.DownloadPack))
	r.Expect(!panel(r).Quiz.Shown && panel(r).State == "", "the pack's steps follow its download")
	r.Do(Press(testcode.StartQuiz))
	r.Expect(panel(r).State == "passed", "the answers are kept")
}

func TestASlipIsTakenBackEvenAfterAReload(t *testing.T) {
	r := startQuiz(t)
	r.Expect(!panel(r).Quiz.CanTakeBack, "there is nothing to take back")
	r.Do(Press(testcode.SaidFirst))
	before := panel(r)
	r.Do(Press(testcode.SaidFirst), Press(session.Undo))
	r.Expect(reflect.DeepEqual(panel(r), before), "Undo takes it back")
	r.Do(Press(testcode.SaidFirst))
	slipped := panel(r)
	r.Expect(strings.Contains(English(slipped.Quiz.Last), "First, was wrong"), "the slip shows")
	r.Reload()
	r.Expect(reflect.DeepEqual(panel(r), slipped), "a reload keeps the answers")
	r.Do(Press(testcode.TakeBack))
	r.Expect(reflect.DeepEqual(panel(r), before), "the button takes it back")
	r.Expect(answerAll(r, rightValue, false) == 11 && panel(r).State == "passed", "it leaves no trace")
}

func TestStoppingAndStartingAgainAreTakenBack(t *testing.T) {
	r := startQuiz(t)
	first := panel(r).Quiz.Asked
	r.Do(Press(testcode.StopQuiz), Press(testcode.SaidSecond))
	asking := panel(r)
	r.Do(Press(testcode.StopQuiz))
	r.Expect(asking.Quiz.CanStop && panel(r).Failing == first && panel(r).Mistake == "", "the failure shows at once")
	r.Do(Press(testcode.TakeBack), Press(testcode.StartAgain))
	r.Says("Board 1 of up to 12")
	r.Do(Press(testcode.StartAgain), Press(testcode.TakeBack))
	r.Expect(reflect.DeepEqual(panel(r).Quiz, asking.Quiz), "the answers are back")
}

func TestOnlyAnAnswerIsTaken(t *testing.T) {
	r := startQuiz(t)
	r.Do(Fill(testcode.SaidValue, "Alice"), Press(testcode.SendValue))
	r.Says("An answer is First, Second or a number")
	r.Expect(r.View().Problem.Field == testcode.SaidValue, "the error is beside the field")
	r.Do(Paste(panel(r).Quiz.Asked.String()))
	r.Expect(!panel(r).Quiz.Begun && r.Doc().Board == Welcome, "pasting the board back changes nothing")
	r.Do(Paste("First\r\n"))
	r.Says("Board 2 of")
	r.Expect(r.View().Problem.IsZero() && r.View().Fields[testcode.SaidValue] == "", "a pasted answer clears the error")
	r.Do(Paste(labelledOutput(rightAnswer)))
	r.Says("No failure on 100 boards")
}
