package check

import (
	"slices"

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

// note adds the message to r's notes if it applies.
func (r *Report) note(applies bool, m messages.Message) {
	if applies {
		r.Notes = append(r.Notes, m.In(messages.English))
	}
}

func (t *trial) passed(onPack checker.Report) Report {
	r := Report{Outcome: "passed", Boards: len(t.tested)}
	r.note(onPack.OtherCase, messages.OtherCase)
	r.note(!onPack.ByValue, messages.PrintValues)
	return r
}

// failed reports on best, the smallest failure. The sample is the attempts made
// before shrinking, whose boards were chosen without knowing of any failure.
func (t *trial) failed(onPack checker.Report, sample []attempt, best attempt, shrinking []attempt) Report {
	r := Report{Outcome: outcome(best), Boards: len(t.tested), Failure: &Failure{
		Board:  best.Board.String(),
		Want:   best.got.Want(best.Value),
		Got:    best.got.Text,
		Link:   t.Site + "#" + link.Encode(state.Doc{Board: best.Board, Mode: state.Explain}),
		Ending: best.got.Ending,
	}}
	if !best.got.Readable() {
		r.Stderr = best.got.Stderr
	}
	if onPack.Mistake != "" && explains(onPack.Mistake, shrinking) {
		r.Mistake = string(onPack.Mistake)
		r.note(true, messages.Mistakes[onPack.Mistake])
	} else {
		traits, above := sharedTraits(sample, best)
		for _, trait := range traits {
			r.note(!best.timedOut(), messages.AllHave.With(messages.Traits[trait].With(above)))
		}
	}
	r.note(r.Outcome == "unreadable", messages.PrintOnly)
	if best.timedOut() {
		r.Notes = append(r.Notes, "No other failure was found. If your solution is only slow, raise the time limit to test it further.")
	}
	r.note(onPack.WinnersRight, messages.WinnersRight)
	r.note(onPack.StopsAt32 && best.Number != 0, messages.StopsAt32)
	r.note(onPack.OtherCase, messages.OtherCase)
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

// sharedTraits returns what the failures of the sample have in common. The best
// failure was searched for, so it is no evidence for a trait, but it can rule one out.
func sharedTraits(sample []attempt, best attempt) (traits []checker.Trait, above int) {
	var passed, failed []checker.Case
	for _, a := range sample {
		if a.failed() {
			failed = append(failed, a.Case)
		} else {
			passed = append(passed, a.Case)
		}
	}
	traits, _ = checker.SharedTraits(passed, failed)
	withBest, above := checker.SharedTraits(passed, append(failed, best.Case))
	return slices.DeleteFunc(traits, func(t checker.Trait) bool { return !slices.Contains(withBest, t) }), above
}
