package check

import (
	"fmt"
	"slices"
	"strings"

	"wallgame/app/internal/checker"
	"wallgame/app/internal/checker/wrong"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

func outcome(a attempt) string {
	switch {
	case !a.failed():
		return "passed"
	case a.got.Readable():
		return "wrong"
	case a.got.Kind == checker.Crashed:
		return "crash"
	case a.timedOut():
		return "timeout"
	}
	return "unreadable"
}

const caseNote = "The judge wants exactly First or Second, but your solution prints them in another letter case."

func (t *trial) passed(onPack checker.Report) Report {
	r := Report{Outcome: "passed", Boards: len(t.tried)}
	if onPack.OtherCase {
		r.Notes = append(r.Notes, caseNote)
	}
	if !onPack.ByValue {
		r.Notes = append(r.Notes, "For a far stricter test, print the board's Grundy value in place of First or Second, and run this again.")
	}
	return r
}

// failed reports on best. The sample is the attempts that were not steered
// towards a failure, as those of shrinking were.
func (t *trial) failed(onPack checker.Report, sample []attempt, best attempt, shrinking []attempt) Report {
	r := Report{Outcome: outcome(best), Boards: len(t.tried), Failure: &Failure{
		Board:  best.Board.String(),
		Want:   best.got.Want(best.Value),
		Got:    best.got.Text,
		Link:   t.Site + "#" + link.Encode(state.Doc{Board: best.Board, Mode: state.Explain}),
		Ending: best.got.Ending,
	}}
	note := func(when bool, text string) {
		if when {
			r.Notes = append(r.Notes, text)
		}
	}
	if !best.got.Readable() {
		r.Stderr = best.got.Stderr
	}
	if onPack.Mistake != "" && explains(onPack.Mistake, shrinking) {
		r.Mistake = string(onPack.Mistake)
		note(true, messages.Mistakes[onPack.Mistake].In(messages.English))
	} else if !best.timedOut() {
		shared := describeShared(sample, best)
		note(shared != "", "Every board that failed has "+shared+".")
	}
	note(r.Outcome == "unreadable", "Print only First or Second, or only the Grundy value. Standard error is free for anything else.")
	note(best.timedOut(), "No other failure was found. If your solution is only slow, raise the time limit to test it further.")
	note(onPack.WinnersRight, "Each number gives the right winner on the pack, but a number is compared as the Grundy value.")
	note(onPack.StopsAt32 && best.Number != 0, "This is one of the pack's first boards on which a Grundy value reaches 32. If the mex is kept in a 32-bit mask, the search for a clear bit may never end.")
	note(onPack.OtherCase, caseNote)
	return r
}

// explains reports whether one way of making the mistake gives all the answers.
func explains(mistake checker.Mistake, attempts []attempt) bool {
	return slices.ContainsFunc(wrong.Solvers, func(s wrong.Solver) bool {
		return s.Mistake == mistake && !slices.ContainsFunc(attempts, func(a attempt) bool {
			if !a.got.Readable() {
				return false
			}
			value := s.Value(a.Board)
			return value != wrong.Unknown && !a.got.Fits(value)
		})
	})
}

// describeShared words what the failures of the sample share with each other
// and with best, which is no evidence of its own but must not be contradicted.
func describeShared(sample []attempt, best attempt) string {
	var passed, failed []checker.Case
	for _, a := range sample {
		if a.failed() {
			failed = append(failed, a.Case)
		} else {
			passed = append(passed, a.Case)
		}
	}
	traits, _ := checker.SharedTraits(passed, failed)
	still, above := checker.SharedTraits(passed, append(failed, best.Case))
	var phrases []string
	for _, trait := range traits {
		if slices.Contains(still, trait) {
			phrases = append(phrases, map[checker.Trait]string{
				checker.OneLine:    "a single row or column",
				checker.Tall:       "more rows than columns",
				checker.Wide:       "more columns than rows",
				checker.NonSquare:  "a height that differs from its width",
				checker.FullSide:   fmt.Sprintf("a side of %d", checker.JudgeSide),
				checker.HighValues: fmt.Sprintf("a rectangle whose Grundy value is above %d", above),
			}[trait])
		}
	}
	return strings.Join(phrases, ", and ")
}
