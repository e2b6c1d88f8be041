package check

import (
	"fmt"
	"math"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/game/judge/advice"
	"wallgame/app/internal/game/judge/wrong"
	"wallgame/app/internal/messages"
)

// advise adds the advice that the page would give for the same findings.
func (r *Report) advise(findings judge.Report) {
	for _, m := range advice.For(findings) {
		r.Notes = append(r.Notes, m.In(messages.English))
	}
}

// notef adds a note if applies is true. Use it only for notes that are special to wallcheck. Advice that the page also
// gives belongs in package advice.
func (r *Report) notef(applies bool, format string, args ...any) {
	if applies {
		r.Notes = append(r.Notes, fmt.Sprintf(format, args...))
	}
}

func (t *trial) board(a attempt) Board {
	b := Board{Text: a.Board.String(), Link: t.Site + "#" + doc.Encode(doc.Doc{Board: a.Board, Screen: doc.Explain})}
	if a.Number != 0 {
		b.File = a.Name() + ".in"
	}
	return b
}

func (t *trial) failure(a attempt, mistake judge.Mistake) *Failure {
	b := t.board(a)
	f := &Failure{
		Board: b.Text, Link: b.Link, Want: a.got.Want(a.Value), Got: a.got.Text,
		Mistake: string(mistake), Ending: a.got.Ending,
	}
	if a.outcome() == "format" {
		f.Want = judge.Winner(a.Value)
	}
	if !a.got.Readable() || mistake.InSetup() {
		f.Stderr = a.got.Stderr
	}
	return f
}

// withMeasures adds to r the most time and memory that any run took, with notes on the limits and the format.
func (t *trial) withMeasures(r Report) Report {
	r.Boards, r.ByValue = len(t.tested), t.byValue
	cpu, memory := t.slowest.got.CPU, t.largest.got.Memory
	r.CPUSeconds, r.CPUBoard = float64(cpu.Microseconds())/1e6, t.board(t.slowest)
	r.MemoryMB, r.MemoryBoard = math.Ceil(float64(memory)/(1<<20)*10)/10, t.board(t.largest)
	r.Limits = t.limits
	timedOut, ranOutOfMemory := r.Outcome == "timeout", r.Outcome == "memory"
	r.notef(timedOut, "A run may compute for %g s and wait for %g s. "+
		"To find out whether your program is right but slow, raise these limits with -time.",
		r.Limits.CPUSeconds, r.Limits.WaitSeconds)
	r.notef(!timedOut && cpu > t.judgeAllows.cpu,
		"A board took %.2f s of CPU time, but the judge's time limit is %g s.", r.CPUSeconds, t.judgeAllows.cpu.Seconds())
	r.notef(ranOutOfMemory, "The memory limit is %d MB. "+
		"To find out whether your program's answers are right, raise it with -memory.", t.MemoryMB)
	r.notef(!ranOutOfMemory && memory > int64(t.judgeAllows.memoryMB)<<20,
		"A board took %.1f MB, but the judge's memory limit is %d MB.", r.MemoryMB, t.judgeAllows.memoryMB)
	r.notef(t.inexact.inexact(), "%s", formatNote(t.inexact))
	return r
}

// formatNote explains that an output is not exactly what the judge wants, and says whether -strict changes the result.
func formatNote(a attempt) string {
	printed := fmt.Sprintf("%+.40q", a.got.Output)
	note := "The judge wants exactly First or Second followed by a newline, but your program printed " + printed + "."
	lenient := attempt{got: a.got}
	switch {
	case lenient.badFormat():
		return note
	case a.strict:
		return note + " Without -strict, wallcheck would accept that."
	}
	return note + " That passes here, but it would fail with -strict."
}

func (t *trial) reportPass() Report {
	r := t.withMeasures(Report{Outcome: "passed"})
	if t.Strict {
		r.Notes = append(r.Notes, "A wrong value often still gives the right winner. "+
			"To test the values, print the Grundy value instead of First or Second, and run it again without -strict.")
	} else {
		r.advise(judge.Report{ByValue: t.byValue})
	}
	r.Notes = append(r.Notes, advice.Sanitizers.In(messages.English)+"\n"+advice.SanitizerFlags)
	return r
}

func (t *trial) reportBadSetup(first attempt, mistake judge.Mistake) Report {
	r := Report{Outcome: first.outcome(), Failure: t.failure(first, mistake)}
	r.advise(judge.Report{Failure: first.asFailure(), Mistake: mistake})
	return t.withMeasures(r)
}

func (t *trial) reportFlaky(failure, other attempt) Report {
	r := Report{Outcome: failure.outcome(), Failure: t.failure(failure, judge.Flaky)}
	r.advise(judge.Report{Failure: failure.asFailure(), Mistake: judge.Flaky, Other: other.got.Answer})
	return t.withMeasures(r)
}

// reportFailure reports on the smallest failure. The sample holds the attempts made before the search
// for a smaller failure, and shrinking holds those made during it.
func (t *trial) reportFailure(onPack judge.Report, sample, shrinking []attempt, smallest attempt) Report {
	findings := judge.Report{
		Failure:      smallest.asFailure(),
		WinnersRight: onPack.WinnersRight,
		StopsAt32:    onPack.StopsAt32 && smallest.overLimit() && smallest.Number != 0,
	}
	if onPack.Mistake != "" && explains(onPack.Mistake, shrinking) {
		findings.Mistake = onPack.Mistake
	} else if !smallest.overLimit() {
		findings.Shared, findings.Above = sharedTraits(sample, smallest)
	}
	r := Report{Outcome: smallest.outcome(), Failure: t.failure(smallest, findings.Mistake)}
	r.advise(findings)
	r.notef(smallest.got.FullStack > 0,
		"Your program probably filled its stack of %.0f MB, so look for a recursion that never ends.",
		float64(smallest.got.FullStack)/(1<<20))
	r.notef(smallest.Number == 1 && r.Outcome == "timeout",
		"This is the very first board, so your program may be waiting for input that never comes. "+
			"It should read one board from standard input. No number of cases comes before the board, "+
			"and no 0 0 comes after it.")
	return t.withMeasures(r)
}

// explains reports whether a mistake accounts for the attempts. It does if one of the deliberately wrong solvers with
// that mistake gives the same answers as the solution did.
func explains(mistake judge.Mistake, attempts []attempt) bool {
	return slices.ContainsFunc(wrong.Solvers, func(s wrong.Solver) bool {
		disagrees := func(a attempt) bool {
			if !a.got.Readable() {
				return false
			}
			value := s.Value(a.Board)
			return value != judge.Unknown && !a.got.Fits(value)
		}
		return s.Mistake == mistake && !slices.ContainsFunc(attempts, disagrees)
	})
}

// sharedTraits returns what the failing boards in the sample have in common. The smallest failure came from a search
// and not from a fair sample, so it is no evidence for a trait. It is used only to rule out the traits that it lacks.
func sharedTraits(sample []attempt, smallest attempt) (traits []judge.Trait, above int) {
	var passed, failed []judge.Case
	for _, a := range sample {
		if a.incorrect() || a.outcome() == smallest.outcome() {
			failed = append(failed, a.Case)
		} else {
			passed = append(passed, a.Case)
		}
	}
	traits, _ = judge.SharedTraits(passed, failed)
	withSmallest, above := judge.SharedTraits(passed, append(failed, smallest.Case))
	return slices.DeleteFunc(traits, func(t judge.Trait) bool { return !slices.Contains(withSmallest, t) }), above
}
