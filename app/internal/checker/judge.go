package checker

import (
	"slices"

	"wallgame/solver"
)

// A Report is the judgement of a solution's answers to the pack. It has a
// Problem, or a Failure, or else the solution passed.
type Report struct {
	Problem *Problem
	Failure *Failure // on the smallest board

	Boards   int // how many were judged; fewer than the pack if the run was cut short
	Failures int

	ByValue   bool // the answers are numbers, compared as Grundy values
	OtherCase bool // a verdict was accepted in a letter case that the judge refuses

	// WinnersRight says that every failure is a number which still gives the right
	// winner, as when a solution prints 1 for First.
	WinnersRight bool

	Mistake Mistake // empty unless the answers single one out
	Shared  []Trait // what all failing boards have in common, if no mistake is named
	Above   int     // the number that goes with HighValues

	// StopsAt32 says that the solution hung, or its output ends, on one of the first
	// boards with a value of 32, where a search for a clear bit in 32 may never end.
	StopsAt32 bool
}

// A Failure is a board that a solution did not answer rightly.
type Failure struct {
	Case
	Want string // the winner, or the value if Got is a number
	Got  Answer
}

// Passed reports whether every board of the pack has a right answer.
func (r Report) Passed() bool { return r.Problem == nil && r.Failure == nil }

// Judge judges a solution's output for the whole pack: the lines that
// [ShellLine] or [PowerShellLine] print, or one answer a line in pack order.
func Judge(output []byte) Report {
	if len(output) > solver.MaxText {
		return Report{Problem: &Problem{Kind: TooLong}}
	}
	answers, problem := readOutput(solver.Text(output), len(Pack()))
	if problem != nil {
		return Report{Problem: problem}
	}
	if neverStarted(answers) {
		return Report{Problem: &Problem{Kind: NotStarted}}
	}
	return Assess(answers)
}

// neverStarted reports whether every run ended with a status by which shells,
// and Windows, say that a command cannot be run or found.
func neverStarted(answers []Answer) bool {
	refused := func(a Answer) bool { return a.Status == 126 || a.Status == 127 || a.Status == 9009 }
	return slices.ContainsFunc(answers, refused) &&
		!slices.ContainsFunc(answers, func(a Answer) bool { return a.Kind != Missing && !refused(a) })
}

// Assess judges answers, of which there is one for each board of the pack.
func Assess(answers []Answer) Report {
	var r Report
	var passed, failed []Case
	verdicts, numbers, rightWinners := 0, 0, 0
	for i, c := range Pack() {
		a := answers[i]
		switch a.Kind {
		case Missing:
			continue
		case Verdict:
			verdicts++
			r.OtherCase = r.OtherCase || a.Text != Winner(a.Value)
		case Number:
			numbers++
		}
		if a.Fits(c.Value) {
			passed = append(passed, c)
			continue
		}
		failed = append(failed, c)
		if a.Kind == Number && a.Value > 0 && c.Value > 0 {
			rightWinners++
		}
		// A time-out may be the machine's fault, so any other failure comes first.
		if r.Failure == nil || r.Failure.Got.Kind == TimedOut && a.Kind != TimedOut {
			r.Failure = &Failure{c, a.Want(c.Value), a}
		}
	}
	r.Boards, r.Failures, r.ByValue = len(passed)+len(failed), len(failed), numbers > 0 && verdicts == 0
	if r.Failure == nil {
		if i := slices.IndexFunc(answers, func(a Answer) bool { return a.Kind == Missing }); i >= 0 {
			r.Problem = &Problem{Kind: Incomplete, Board: i + 1, Got: r.Boards, Want: len(answers)}
			r.StopsAt32 = justReaches32(Pack()[i])
		}
		return r
	}
	r.WinnersRight = rightWinners == len(failed)
	r.StopsAt32 = r.Failure.Got.Kind == TimedOut && justReaches32(r.Failure.Case)
	if r.Failure.Got.Readable() {
		r.Mistake = diagnose(answers)
	}
	if r.Mistake == "" {
		r.Shared, r.Above = SharedTraits(passed, failed)
	}
	return r
}

// justReaches32 allows a little more than 32, since a recursion does not visit
// every rectangle, and so may get past the very first board that has the value.
func justReaches32(c Case) bool { return c.Peak == 32 || c.Peak == 33 }
