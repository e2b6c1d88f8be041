package judge

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"
)

// printers are the ways to give a value as the nth answer.
var printers = map[string]func(n, value int) string{
	"verdicts": func(_, value int) string { return Winner(value) },
	"values":   func(_, value int) string { return strconv.Itoa(value) },
	"both in turn": func(n, value int) string {
		return []string{Winner(value), strconv.Itoa(value)}[n%2]
	},
}

// takeQuiz answers with a solver's values until the quiz is over.
func takeQuiz(t *testing.T, value func(Case) int, printed func(n, value int) string) (q Quiz, asked []Case) {
	t.Helper()
	var replies []Reply
	for q = QuizAfter(nil); q.Next != 0; q = QuizAfter(replies) {
		c := Pack()[q.Next-1]
		if len(asked) == QuizLength || slices.Contains(asked, c) || q.Mistake != "" {
			t.Fatalf("after %v the quiz is %+v", replies, q)
		}
		if value(c) == Unknown {
			t.Fatalf("after %v it asks for board %d, which brute force cannot finish", replies, c.Number)
		}
		replies, asked = append(replies, Reply{c.Number, printed(len(asked), value(c))}), append(asked, c)
	}
	return q, asked
}

func TestAQuizNamesEveryKnownMistakeAndNoLookAlike(t *testing.T) {
	solvers := append([]wrongSolver{
		{AlwaysFirst, slices.Repeat([]int{1}, len(Pack()))}, {AlwaysSecond, make([]int, len(Pack()))},
	}, wrongSolvers()...)
	for name, printed := range printers {
		named := map[Mistake]bool{}
		for i, s := range solvers {
			q, _ := takeQuiz(t, s.on, printed)
			if q.Mistake != s.mistake || s.mistake != "" && q.Failures < minEvidence {
				t.Errorf("by %s, wrong solver %d (%q) gets %+v", name, i, s.mistake, q)
			}
			named[q.Mistake] = true
		}
		for _, m := range Mistakes() {
			if !named[m] && m != NoAnswer && m != Flaky { // a quiz takes one answer for each board
				t.Errorf("by %s, %s is never named", name, m)
			}
		}
	}
}

func TestAQuizFindsTheBoardThatThePackWould(t *testing.T) {
	for _, name := range []string{"verdicts", "values"} {
		for i, s := range wrongSolvers() {
			q, _ := takeQuiz(t, s.on, printers[name])
			got, want := q.Failure, Assess(s.answers(name == "values")).Failure
			if (got == nil) != (want == nil) || got != nil && *got != *want {
				t.Errorf("by %s, wrong solver %d fails %+v, and in the pack %+v", name, i, got, want)
			}
		}
	}
}

func TestARightSolutionGetsTheWholeQuiz(t *testing.T) {
	for name, printed := range printers {
		q, asked := takeQuiz(t, func(c Case) int { return c.Value }, printed)
		if !reflect.DeepEqual(q, Quiz{Report: Report{Boards: QuizLength, ByValue: name == "values"}}) {
			t.Errorf("by %s: got %+v", name, q)
		}
		if cells(asked[0].Board) > 9 || cells(asked[1].Board) > 9 {
			t.Errorf("by %s it starts with %v", name, asked[:2])
		}
	}
}

func TestAnUnknownMistakeIsChasedToItsSmallestBoard(t *testing.T) {
	for least := 1; least <= 80; least++ {
		if Pack()[least-1].Value != 0 {
			continue
		}
		// From that board on it says First, as most bugs that need some size do.
		value := func(c Case) int {
			if c.Number >= least {
				return 1
			}
			return c.Value
		}
		q, asked := takeQuiz(t, value, printers["verdicts"])
		failed := slices.DeleteFunc(asked, func(c Case) bool { return Winner(value(c)) == Winner(c.Value) })
		smallest := slices.MinFunc(failed, func(a, b Case) int { return a.Number - b.Number })
		if q.Failure.Case != smallest || cells(smallest.Board) > 2*cells(Pack()[least-1].Board) {
			t.Errorf("a bug from board %d on gets board %d", least, q.Failure.Number)
		}
	}
}

func TestGuessesAreNotNamed(t *testing.T) {
	rng, named := rand.New(rand.NewPCG(1, 0)), 0
	for range 300 {
		values := rng.Perm(len(Pack()))
		toss := func(c Case) int { return values[c.Number-1] % 2 }
		if q, _ := takeQuiz(t, toss, printers["verdicts"]); q.Mistake != "" {
			named++
		}
	}
	if named > 6 { // ten tosses of a coin match one of ten suspects about once in a hundred
		t.Errorf("%d of 300 are named", named)
	}
}

func TestAQuizPassesOverDamagedReplies(t *testing.T) {
	if got := QuizAfter([]Reply{{0, "First"}, {101, "First"}, {1, "Alice"}}); !reflect.DeepEqual(got, QuizAfter(nil)) {
		t.Errorf("got %+v", got)
	}
}
