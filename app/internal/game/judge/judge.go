// Package judge checks someone's solution to the programming problem. It judges what the solution printed for the pack,
// a fixed list of test boards, and compares the solution's table of values with the right one. Its results hold no
// sentences, so that the page and the wallcheck command can each put them into words.
//
// It solves nothing: the pack's values, and the answers of the wrong solvers, are
// read from the generated pack.txt.
package judge

import (
	"slices"

	"wallgame/solver"
)

// A Report is the judgement of a solution's answers to the pack. It has a
// Problem, or a Failure, or else every answer is right.
type Report struct {
	Problem *Problem
	Failure *Failure // the smallest failing board; one that broke a limit is chosen only if no other failed

	Boards   int // how many boards were judged, which is fewer than the pack has if the run was cut short
	Failures int

	Scrolled int // how many of the first boards lack an answer, as when they have scrolled out of the terminal

	ByValue   bool   // the answers are numbers, compared as Grundy values
	OtherCase string // a verdict such as "first", which names a winner but which the judge rejects

	// WinnersRight says that every failure is a number which still gives the right
	// winner, as when a solution prints 1 for First.
	WinnersRight bool

	Mistake Mistake // empty unless exactly one known mistake fits the answers
	Shared  []Trait // what all failing boards have in common, if no mistake is named
	Above   int     // if Shared has HighValues, every failing board has a rectangle whose value is above this

	Other  Answer   // if Mistake is Flaky, the answer from the failing board's other run
	Stderr []string // for NoAnswer or NotStarted, the end of the solution's standard error

	// StopsAt32 says that the solution hung, or its output ends, on one of the first boards where a value reaches 32.
	// On such a board, a program that finds the mex with a 32-bit mask may look for a clear bit for ever.
	StopsAt32 bool
}

// A Failure is a board that a solution did not answer correctly.
type Failure struct {
	Case
	Want string // the winner, or the value if Got is a number
	Got  Answer
}

// AllRight reports whether every board has a right answer, in whatever letter case.
func (r Report) AllRight() bool { return r.Problem == nil && r.Failure == nil }

// Passed reports whether the judge would accept every answer.
func (r Report) Passed() bool { return r.AllRight() && r.OtherCase == "" }

// Judge judges a solution's output for the whole pack: the lines that
// [ShellLine] or [PowerShellLine] print, or one answer a line in pack order.
func Judge(text []byte) Report {
	if len(text) > MaxOutput {
		return Report{Problem: &Problem{Kind: LongOutput}}
	}
	o, problem := readOutput(solver.Text(text), len(Pack()))
	if problem != nil {
		return Report{Problem: problem}
	}
	started := func(a Answer) bool { return a.Kind != Missing && !a.notStarted() }
	if slices.ContainsFunc(o.answers, Answer.notStarted) && !slices.ContainsFunc(o.answers, started) {
		return Report{Problem: &Problem{Kind: NotStarted}, Stderr: o.stderr}
	}
	r := Assess(o.answers)
	if r.Mistake == NoAnswer && !slices.ContainsFunc(o.repeats, Answer.Readable) {
		r.Stderr = o.stderr
		return r
	}
	for i, c := range Pack() {
		got, other := o.answers[i], o.repeats[i]
		if got.Fits(c.Value) {
			got, other = other, got
		}
		if o.repeats[i].Kind != Missing && !got.Fits(c.Value) {
			failure := &Failure{c, got.Want(c.Value), got}
			return Report{Failure: failure, Boards: r.Boards, Scrolled: r.Scrolled, Mistake: Flaky, Other: other}
		}
	}
	return r
}

// Assess judges a solution's answers. There must be one for each board of the pack, though it may be Missing.
func Assess(answers []Answer) Report {
	var r Report
	var passed, failed []Case
	verdicts, numbers, rightWinners := 0, 0, 0
	for i, c := range Pack() {
		a := answers[i]
		switch a.Kind {
		case Missing:
			continue
		case FirstOrSecond:
			verdicts++
			if a.Text != Winner(a.Value) {
				r.OtherCase = a.Text
			}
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
		// A solution that breaks a time or memory limit may still be right, so any other failure is reported in
		// preference.
		if r.Failure == nil || r.Failure.Got.OverLimit() && !a.OverLimit() {
			r.Failure = &Failure{c, a.Want(c.Value), a}
		}
	}
	r.Boards, r.Failures, r.ByValue = len(passed)+len(failed), len(failed), numbers > 0 && verdicts == 0
	r.Scrolled = max(0, slices.IndexFunc(answers, func(a Answer) bool { return a.Kind != Missing }))
	if r.Failure == nil {
		if r.Scrolled > 0 {
			r.Problem = &Problem{Kind: Scrolled, Board: r.Scrolled + 1}
		} else if i := slices.IndexFunc(answers, func(a Answer) bool { return a.Kind == Missing }); i >= 0 {
			r.Problem = &Problem{Kind: Incomplete, Board: i + 1, Got: r.Boards, Want: len(answers)}
			r.StopsAt32 = justReaches32(Pack()[i])
		}
		return r
	}
	r.Mistake = diagnoseSetup(answers)
	if r.Mistake != "" {
		return r
	}
	r.WinnersRight = rightWinners == len(failed)
	r.StopsAt32 = r.Failure.Got.Kind == TimedOut && justReaches32(r.Failure.Case)
	if r.Failure.Got.Readable() {
		r.Mistake = diagnose(wrongSolvers(), answers)
	}
	if r.Mistake == "" {
		r.Shared, r.Above = SharedTraits(passed, failed)
	}
	return r
}

// justReaches32 reports whether c is one of the first boards on which a value reaches 32. A peak of 33 counts too,
// because a recursive solution does not visit every rectangle, and so may get past the very first such board.
func justReaches32(c Case) bool { return c.Peak == 32 || c.Peak == 33 }
