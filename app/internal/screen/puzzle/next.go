package puzzle

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// A dealer opens the next puzzle: a random one, a daily one or another board of a set.
type dealer struct {
	session  *session.Session
	recorder *recorder
	ladder   *ladder
}

func (dl *dealer) next() {
	if d := dl.session.Doc(); setGoesOn(d) {
		dl.goToBoard(d.Index + 1)
	} else {
		dl.dealNext()
	}
}

// goToBoard opens another board of the set.
func (dl *dealer) goToBoard(index int) {
	s := dl.session.State()
	if isShown := index == s.Doc.Index && !dl.recorder.showsSetResult(s); !isShown && index < len(s.Doc.Set) {
		dl.session.Step(withoutNotes(s.With(s.Doc.AtBoard(index))))
		dl.recorder.keepPlaceInSet(dl.session.Doc())
		dl.recorder.recordRestart(dl.session.Doc())
	}
}

func (dl *dealer) playAgain() {
	dl.session.Step(restarted(dl.session.State().Work))
	dl.recorder.recordPosition()
	dl.recorder.recordRestart(dl.session.Doc())
	dl.showBoard()
}

// showBoard scrolls back to the headline and the board. The page scrolls there by itself only when the cells or the
// walls change, which Play again and giving up don't always do.
func (dl *dealer) showBoard() { dl.session.Browser.ScrollTo("verdict") }

// restarted returns w at the start of its puzzle.
func restarted(w doc.Work) doc.Work {
	w.Doc.GaveUp = false
	return withoutNotes(w).With(w.Doc.Truncated(w.Doc.Given))
}

// withoutNotes returns w without the two notes that this screen keeps: the losing moves that the user has tried, and
// the flag that shows a finished set's result.
func withoutNotes(w doc.Work) doc.Work {
	w.Drafts.Notes = w.Drafts.Notes.With(setResultNote, "").With(missedNote, "")
	return w
}

func (dl *dealer) resume() {
	last, visited := dl.session.State().LeftOn(doc.Puzzle)
	if visited && (dl.recorder.isUnfinished(last.Doc) || setGoesOn(last.Doc)) {
		dl.session.Jump(last)
	} else {
		dl.dealNext()
	}
}

func (dl *dealer) dealNext() { dl.deal(dl.ladder.next(dl.ladder.runAt(dl.lastPuzzle()))) }

// lastPuzzle returns the puzzle on screen, or else the one that the user last left, or the zero Doc.
func (dl *dealer) lastPuzzle() doc.Doc {
	s := dl.session.State()
	if s.Doc.Screen == doc.Puzzle {
		return s.Doc
	}
	last, _ := s.LeftOn(doc.Puzzle)
	return last.Doc
}

// deal starts a random puzzle. It passes the previous board to the worker, so that the new one is not too similar.
func (dl *dealer) deal(difficulty maker.Difficulty) {
	// A deep puzzle is one in which the user must still choose well after the first move. We usually prefer those, but
	// every deep Easy puzzle is won with matching pieces. So for variety we drop the preference whenever the number of
	// Easy puzzles played is 0, 3, 6 and so on.
	played := dl.session.Keeper.Tally(int(maker.Easy)).Played
	dealing := engine.Dealing{Difficulty: difficulty, PreferDeep: played%3 != 0}
	if b := dl.lastPuzzle().Board; !progress.TooLargeForSet(b) {
		// A large board is slow to solve, and no generated puzzle resembles it anyway.
		dealing.Previous = b
	}
	dl.dealUnseen(dealing)
}

// dealUnseen generates a puzzle and opens it. If the board is on screen or has been played before, it tries again. That
// does happen, since some Easy boards come up once in every 200 puzzles.
func (dl *dealer) dealUnseen(dealing engine.Dealing) {
	dealing.Seed = dl.session.Rand.Uint64()
	session.StartJob(dl.session, engine.DealPuzzle, dealing, func(b solver.Board) {
		d := newPuzzle(b, dealing.Difficulty, 0)
		if b == dl.session.Doc().Board || dl.session.Keeper.Record(d).Log != "" {
			dl.dealUnseen(dealing)
			return
		}
		dl.ladder.noteDealt(dealing.Difficulty)
		dl.start(d)
	})
}

var dealDaily = engine.NewJob("daily", func(w engine.Worker, number int) (solver.Board, error) {
	return maker.Daily(w, w.Spare, number)
})

// openDaily opens the daily puzzle with that number, or today's for 0. If the user has begun the puzzle, it reopens
// from their saved link. So it keeps its board, even if the generator has changed since.
func (dl *dealer) openDaily(number int) {
	s := dl.session.State()
	day := s.Today()
	if number < 0 || number > day.Number() {
		dl.session.Report("", T("Daily puzzle {1} isn’t out yet. Today’s puzzle is number {2}.", number, day.Number()))
		return
	}
	if number > 0 {
		day += doc.Day(number - day.Number())
	}
	if s.Doc.Day == day && s.Doc.Screen == doc.Puzzle {
		return
	}
	if saved, err := doc.Decode(dl.session.Keeper.Dailies()[day].Link); err == nil {
		dl.start(saved)
		return
	}
	session.StartJob(dl.session, dealDaily, day.Number(), func(b solver.Board) {
		dl.start(newPuzzle(b, maker.DailyDifficulty(day.Number()), day))
	})
}

func newPuzzle(b solver.Board, difficulty maker.Difficulty, day doc.Day) doc.Doc {
	return doc.Doc{Board: b, PuzzleInfo: doc.PuzzleInfo{Difficulty: doc.Some(int(difficulty)), Day: day}}
}

// start opens a puzzle. Random puzzles in a row share one entry of the browser's
// history, so that one press of Back returns to whatever came before them.
func (dl *dealer) start(d doc.Doc) {
	s, w := dl.session.State(), doc.Work{Doc: d.In(doc.Puzzle)}
	followsRandomPuzzle := s.Doc.Screen == doc.Puzzle && isRandom(s.Doc)
	if followsRandomPuzzle && !s.FirstEntry {
		dl.session.Step(w)
	} else {
		dl.session.Jump(w)
	}
}
