package judge

import (
	"cmp"
	"slices"
)

const (
	// QuizLength is the most boards that a quiz asks about.
	QuizLength = 12
	// leastToName is how many boards a quiz asks about before it names a mistake. Five answers often rule out all but
	// one known mistake, but a bug that we do not know could match so few answers by chance.
	leastToName = 10
)

// A Reply is what a solution printed for one board of the pack.
type Reply struct {
	Board int // the board's number, counted from 1
	Text  string
}

// A Quiz tests a solution on one board at a time, each chosen by the answers so far.
type Quiz struct {
	Next int // the number of the board to ask about, or 0 once the quiz is over

	// Report is about the boards that have an answer. It names a mistake only once the quiz is over. It
	// has no shared traits, since the boards were not chosen at random.
	Report
}

// QuizAfter returns the state of a quiz after the given replies. It ignores a reply that cannot be read, or whose board
// is not in the pack.
func QuizAfter(replies []Reply) Quiz {
	answers := make([]Answer, len(Pack()))
	for _, r := range replies {
		if a := readAnswer(r.Text); a.Readable() && 1 <= r.Board && r.Board <= len(answers) {
			answers[r.Board-1] = a
		}
	}
	r := Assess(answers)
	q := Quiz{Report: Report{
		Boards: r.Boards, Failures: r.Failures, Failure: r.Failure,
		ByValue: r.ByValue, OtherCase: r.OtherCase, WinnersRight: r.WinnersRight,
	}}

	// The suspects are the wrong solvers that agree with every answer so far. Two programs that always print the same
	// winner are added, because their first few answers look like those of a bug in the algorithm.
	suspects := slices.DeleteFunc(append([]wrongSolver{
		{AlwaysFirst, slices.Repeat([]int{1}, len(answers))},
		{AlwaysSecond, make([]int, len(answers))},
	}, wrongSolvers()...), func(s wrongSolver) bool {
		_, agrees := s.explains(answers)
		return !agrees
	})
	mistake := diagnose(suspects, answers)
	if q.Boards >= QuizLength || mistake != "" && q.Boards >= leastToName {
		q.Mistake, q.WinnersRight = mistake, q.WinnersRight && mistake == ""
		return q
	}

	c := chooser{answers, q.ByValue}
	known := slices.DeleteFunc(slices.Clone(suspects), func(s wrongSolver) bool { return s.mistake == "" })
	if q.Failure == nil {
		q.Next = cmp.Or(c.toCatch(known), c.toCatch(suspects), c.toCatch(wrongSolvers()))
		return q
	}
	smaller := Pack()[:q.Failure.Number-1]
	q.Next = c.firstFailed(smaller, suspects)
	if len(known) > 0 {
		q.Next = cmp.Or(c.toName(known[0], suspects), q.Next, c.toRefute(known[0], q.Failure.Case))
	}
	q.Next = cmp.Or(q.Next, c.halfway(smaller, q.Failure.Value), c.hardest(smaller))
	return q
}
