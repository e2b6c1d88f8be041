package check

import (
	"cmp"
	"runtime"
	"strings"

	"wallgame/app/check/internal/process"
	"wallgame/app/internal/game/judge"
)

// An attempt is one run of the solution. The zero attempt stands for a board that was not run.
type attempt struct {
	judge.Case
	got    process.Result
	strict bool
}

// incorrect reports whether the run failed to give the right answer. The format of the output does not matter here.
func (a attempt) incorrect() bool { return a.got.Kind != judge.Missing && !a.got.Fits(a.Value) }
func (a attempt) overLimit() bool { return a.got.OverLimit() }

// rejected reports whether the solution failed this run, either by giving no right answer or by its output's format.
func (a attempt) rejected() bool { return a.outcome() != "passed" }

// slowToRepeat reports whether the run used up its time, memory or stack, which would take long to do again.
func (a attempt) slowToRepeat() bool { return a.overLimit() || a.got.FullStack > 0 }

// inexact reports whether the output holds an answer, but is not exactly First or Second and a line end.
func (a attempt) inexact() bool {
	output := a.got.Output
	if runtime.GOOS == "windows" { // where the same program writes CRLF for the judge's LF
		output = strings.ReplaceAll(output, "\r\n", "\n")
	}
	return a.got.Readable() && output != judge.Winner(a.got.Value)+"\n"
}

// badFormat reports whether the output holds an answer, but in a format that is not accepted. Spaces around the word,
// or a number in place of the word, are accepted unless the trial is strict.
func (a attempt) badFormat() bool {
	const space = " \t\r\n" // a judge compares bytes, and knows none of Unicode's other spaces
	forgiven := a.got.Kind == judge.Number || strings.Trim(a.got.Output, space) == judge.Winner(a.got.Value)
	return a.inexact() && (a.strict || !forgiven)
}

func (a attempt) asFailure() *judge.Failure {
	return &judge.Failure{Case: a.Case, Want: a.got.Want(a.Value), Got: a.got.Answer}
}

func (a attempt) outcome() string {
	switch {
	case !a.incorrect() && a.badFormat():
		return "format"
	case !a.incorrect():
		return "passed"
	case a.got.Readable():
		return "wrong"
	case a.got.Kind == judge.Crashed:
		return "crash"
	case a.got.Kind == judge.TimedOut:
		return "timeout"
	case a.got.Kind == judge.OverMemory:
		return "memory"
	}
	return "unreadable"
}

// worstFirst orders attempts with the most serious outcome first, and then with the smallest board first. A solution
// that only exceeds a limit may still be right, so every other kind of failure comes before that.
func worstFirst(a, b attempt) int {
	rank := map[string]int{"format": 1, "timeout": 2, "memory": 2, "passed": 3}
	return cmp.Or(rank[a.outcome()]-rank[b.outcome()], judge.CompareSize(a.Board, b.Board))
}
