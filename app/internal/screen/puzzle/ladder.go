package puzzle

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/ui"
)

const (
	solvesToMoveUp     = 3 // this many puzzles in a row, each solved with no wrong move and no hint
	failuresToMoveDown = 2 // this many puzzles in a row, each given up or played with a wrong move
)

// A ladder moves the user from one difficulty to the next. Only first attempts at random puzzles count,
// so that playing a daily puzzle, a friend's board or an old puzzle in between neither helps nor hurts.
type ladder struct {
	keeper *progress.Keeper
	run    stored[run]
}

// A run lists the last few random puzzles that the user has played at one difficulty. It stores only their keys. The
// results are read from the puzzles' records, so there is no second copy that could get out of date.
type run struct {
	Difficulty maker.Difficulty `json:"difficulty"`
	Puzzles    []string         `json:"puzzles"` // the keys of their records, the latest first
}

// isRandom reports whether d's puzzle was generated at random, for example by Next puzzle, and is not a daily puzzle.
func isRandom(d doc.Doc) bool { return d.Difficulty.OK && d.Day == 0 }

func (l *ladder) load() run {
	if r := l.run.load(); maker.Easy <= r.Difficulty && r.Difficulty <= maker.Hard {
		return r
	}
	return run{}
}

// runAt returns the run that applies while d is on screen. If d is an unplayed random puzzle of another difficulty,
// such as one from a friend's link, that is a new, empty run at d's difficulty.
func (l *ladder) runAt(d doc.Doc) run {
	r, difficulty := l.load(), maker.Difficulty(d.Difficulty.Value)
	if isRandom(d) && difficulty != r.Difficulty && l.keeper.Record(d).Log == "" {
		return run{Difficulty: difficulty}
	}
	return r
}

// notePlayed adds d's puzzle to the run, if it is a random puzzle that the user has not played before. Call it before
// recording what the user has done, because it recognises a new puzzle by its empty log.
func (l *ladder) notePlayed(d doc.Doc) {
	r, key := l.runAt(d), progress.Key(d)
	if isRandom(d) && l.keeper.Record(d).Log == "" && !slices.Contains(r.Puzzles, key) {
		r.Puzzles = append([]string{key}, r.Puzzles[:min(len(r.Puzzles), solvesToMoveUp)]...)
		l.run.save(r)
	}
}

// noteDealt is called for each new random puzzle, and begins a new run if the difficulty has changed. It also begins
// one if the user has earned a harder puzzle but chose the same difficulty again. Otherwise Next puzzle would move them
// up straight afterwards, against their choice.
func (l *ladder) noteDealt(difficulty maker.Difficulty) {
	if r := l.load(); difficulty != r.Difficulty || difficulty != l.next(r) {
		l.run.save(run{Difficulty: difficulty})
	}
}

// inARow counts how many puzzles in a row, from the latest backwards, have a first attempt for which went returns true.
// An unfinished puzzle in which the user has made only right moves is skipped, and doesn't end the count.
func (l *ladder) inARow(r run, went func(progress.Log) bool) (count int) {
	for _, key := range r.Puzzles {
		switch log := l.keeper.Puzzles[key].Log; {
		case went(log):
			count++
		case log.Count(progress.Right) < len(log):
			return count
		}
	}
	return count
}

func (l *ladder) solves(r run) int { return min(l.inARow(r, progress.Log.Clean), solvesToMoveUp) }

// next returns the difficulty that Next puzzle deals.
func (l *ladder) next(r run) maker.Difficulty {
	if l.solves(r) == solvesToMoveUp {
		return min(r.Difficulty+1, maker.Hard)
	}
	return r.Difficulty
}

// easier returns the next easier difficulty, and whether to offer it. It is offered if d's puzzle is the latest of
// several that the user has failed in a row.
func (l *ladder) easier(d doc.Doc) (maker.Difficulty, bool) {
	r := l.runAt(d)
	keepsFailing := slices.Index(r.Puzzles, progress.Key(d)) == 0 && l.inARow(r, progress.Log.Stumbled) >= failuresToMoveDown
	return r.Difficulty - 1, keepsFailing && r.Difficulty > maker.Easy
}

// applies reports whether d is a random puzzle of the run's difficulty, and there is a harder one to move up to.
func (l *ladder) applies(d doc.Doc) bool {
	r := l.runAt(d)
	return isRandom(d) && maker.Difficulty(d.Difficulty.Value) == r.Difficulty && r.Difficulty < maker.Hard
}

// show says under the headline how far the user is from the next difficulty.
func (l *ladder) show(status *ui.Status, d doc.Doc) {
	r := l.runAt(d)
	solves, now, next := l.solves(r), messages.Difficulties[r.Difficulty], messages.Difficulties[r.Difficulty+1]
	status.Dots = doc.Some(solves)
	status.Label = Plural("{2} · 1 perfect win to reach {3}", "{2} · {1} perfect wins to reach {3}", solvesToMoveUp-solves, now, next)
	if solves == solvesToMoveUp {
		status.Label = T("{1} · {2} is next", now, next)
	}
}
