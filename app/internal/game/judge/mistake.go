package judge

import "slices"

// A Mistake is the id of a known way to get the problem wrong.
type Mistake string

// The mistakes. Their ids are part of the released interface.
const (
	WinLose      Mistake = "win-lose"
	Sum          Mistake = "sum"
	StopsAtMarks Mistake = "stops-at-marks"
	WholeLines   Mistake = "whole-lines"
	IgnoresMarks Mistake = "ignores-marks"
	Mask32       Mistake = "mask-32"
	Inverted     Mistake = "inverted"

	NoAnswer     Mistake = "no-answer"
	AlwaysFirst  Mistake = "always-first"
	AlwaysSecond Mistake = "always-second"
	Flaky        Mistake = "flaky"
)

// Mistakes returns every mistake that a Report can name.
func Mistakes() []Mistake {
	return []Mistake{
		WinLose, Sum, StopsAtMarks, WholeLines, IgnoresMarks, Mask32, Inverted,
		NoAnswer, AlwaysFirst, AlwaysSecond, Flaky,
	}
}

// InSetup reports whether m lies in how the solution is run or reads its input,
// so that no board is to blame.
func (m Mistake) InSetup() bool { return m == NoAnswer || m == AlwaysFirst || m == AlwaysSecond }

// A wrongSolver is a program with a known bug, represented by the values that it gives the boards of the pack. Some
// have no Mistake. Those are there so that a bug which only resembles a named mistake is not reported as that mistake.
type wrongSolver struct {
	mistake Mistake
	values  []int
}

// Unknown is a wrong solver's value for a board or rectangle that is too large for it.
const Unknown = -1

// minEvidence is how many wrong answers a mistake must explain to be named.
const minEvidence = 3

// diagnoseSetup returns the mistake of a solution that does the same on every board. It says "always First"
// or "always Second" only after the whole pack, since many bugs give one answer to all the small boards. It
// says "no answer" only if the run starts at the first board, since many bugs crash on all the large ones.
func diagnoseSetup(answers []Answer) Mistake {
	// A solution that crashes after printing its answer has read the board.
	answered := func(a Answer) bool { return readAnswer(a.Text).Readable() }
	switch first := answers[0]; {
	case first.Kind != Missing && answers[1].Kind != Missing && !slices.ContainsFunc(answers, answered):
		return NoAnswer
	case !first.Readable() || slices.ContainsFunc(answers, first.Differs):
		return ""
	case first.Value == 0:
		return AlwaysSecond
	}
	return AlwaysFirst
}

// diagnose finds the wrong solvers that agree with the answers, and returns the mistake that they all make. It returns
// "" if the answers do not clearly point to one mistake.
func diagnose(solvers []wrongSolver, answers []Answer) Mistake {
	return singleOut(len(solvers), func(i int) (Mistake, int, bool) {
		wrong, agrees := solvers[i].explains(answers)
		return solvers[i].mistake, wrong, agrees
	})
}

// singleOut returns a mistake if every wrong solver that agrees with the evidence makes that mistake, and
// explains enough wrong answers. For each solver, weigh says whether it agrees and how many it explains.
func singleOut(solvers int, weigh func(i int) (m Mistake, explained int, agrees bool)) Mistake {
	var named Mistake
	for i := range solvers {
		m, explained, agrees := weigh(i)
		if !agrees {
			continue
		}
		if m == "" || explained < minEvidence || named != "" && named != m {
			return ""
		}
		named = m
	}
	return named
}

// explains reports whether s agrees with the answers. If so, it also returns how many of the wrong answers s gives too.
func (s wrongSolver) explains(answers []Answer) (wrong int, agrees bool) {
	for i, a := range answers {
		if !a.Readable() || s.values[i] == Unknown {
			continue
		}
		if !a.Fits(s.values[i]) {
			return 0, false
		}
		if !a.Fits(Pack()[i].Value) {
			wrong++
		}
	}
	return wrong, true
}
