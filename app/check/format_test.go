package check

import (
	"context"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"wallgame/app/check/internal/process"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

// printing tests a solution that prints what print returns for each board. In that text WORD, word and
// VALUE stand for the right answer. An empty text makes the solution run out of time.
func printing(t *testing.T, strict bool, print func(solver.Board) string) Report {
	t.Helper()
	trial := newTrial("./a.out", Options{Jobs: 2, Strict: strict})
	trial.solution = func(_ context.Context, b solver.Board) (process.Result, error) {
		value := truth(b).Value
		word := judge.Winner(value)
		answers := strings.NewReplacer("WORD", word, "word", strings.ToLower(word), "VALUE", strconv.Itoa(value))
		output := answers.Replace(print(b))
		if output == "" {
			return process.Result{Answer: judge.Answer{Kind: judge.TimedOut}}, nil
		}
		return process.Result{Answer: says(output), Output: output}, nil
	}
	r, err := trial.run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTheFormOfTheOutput(t *testing.T) {
	crlf := "format"
	if runtime.GOOS == "windows" {
		crlf = "passed"
	}
	for _, test := range []struct{ output, usual, strict string }{
		{"WORD\n", "passed", "passed"},
		{"WORD", "passed", "format"},
		{"WORD\r", "passed", "format"},
		{"WORD\r\n", "passed", crlf},
		{"WORD \n", "passed", "format"},
		{"\n\tWORD\n\n", "passed", "format"},
		{"VALUE\n", "passed", "format"},
		{"word\n", "format", "format"},
		{" word", "format", "format"},
		{"\ufeffWORD\n", "format", "format"},
		{"WORD\u00a0\n", "format", "format"},
	} {
		for _, strict := range []bool{false, true} {
			want := test.usual
			if strict {
				want = test.strict
			}
			r := printing(t, strict, func(solver.Board) string { return test.output })
			noted := strings.Contains(strings.Join(r.Notes, " "), "program printed")
			if r.Outcome != want || noted != (test.strict == "format") || r.ByValue != (test.output == "VALUE\n") ||
				r.Failure != nil && (r.Board != "1 1\n.\n" || r.Want != "First") {
				t.Errorf("%q, strict %v: got %s, %+v, %q", test.output, strict, r.Outcome, r.Failure, r.Notes)
			}
		}
	}
}

func TestWhichFaultIsReported(t *testing.T) {
	for _, test := range []struct{ small, large, outcome, note string }{
		{"WORD \n", "word\n", "format", `printed "first\n"`},
		{"word\n", "-1\n", "wrong", `printed "first\n"`},
		{"word\n", "", "format", `printed "first\n"`},
		{"WORD", "", "timeout", `printed "First"`},
	} {
		r := printing(t, false, func(b solver.Board) string {
			if cells(b) < 3 {
				return test.small
			}
			return test.large
		})
		if r.Outcome != test.outcome || !strings.Contains(strings.Join(r.Notes, " "), test.note) {
			t.Errorf("%q and then %q: got %s, %+v, %q", test.small, test.large, r.Outcome, r.Failure, r.Notes)
		}
	}
}

func TestATimeOutsNoteIsNotGivenToABadFormat(t *testing.T) {
	r := printing(t, false, func(b solver.Board) string {
		if truth(b).Peak >= 32 {
			return ""
		}
		return "word\n"
	})
	if r.Outcome != "format" || strings.Contains(strings.Join(r.Notes, " "), "32-bit mask") {
		t.Errorf("got %s, %q", r.Outcome, r.Notes)
	}
}

// Fresh boards run in batches, and a later batch that passes must not hide the failure.
func TestABadFormatBeyondThePackFails(t *testing.T) {
	t.Parallel()
	var odd solver.Board
	r := mustFail(t, Options{Jobs: 1, Boards: batchSize + 1}, func(b solver.Board) judge.Answer {
		if odd == (solver.Board{}) && truth(b).Number == 0 && cells(b) <= exhaustiveCells {
			odd = b
		}
		if b == odd {
			return says(strings.ToUpper(right(b).Text))
		}
		return right(b)
	})
	if r.Outcome != "format" || r.Board != odd.String() {
		t.Errorf("got %s and %+v", r.Outcome, r.Failure)
	}
}
