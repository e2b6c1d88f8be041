package puzzle

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// A dealer opens the next puzzle: a random one, a daily one or another board of a set.
type dealer struct {
	session    *session.Session
	recorder   *recorder
	difficulty maker.Difficulty // of the last puzzle that had one
}

func (dl *dealer) noteDifficulty(d doc.Doc) {
	if d.Difficulty.OK {
		dl.difficulty = maker.Difficulty(d.Difficulty.Value)
	}
}

// nextAction returns the button that leaves d's puzzle.
func (dl *dealer) nextAction(d doc.Doc) ui.Action {
	next := ui.Action{ID: "next-puzzle", Label: T("Next puzzle"), Do: dl.next}
	if d.Trying {
		next = ui.Action{ID: "back-to-edit", Label: T("Back to Edit"), Do: func() {
			dl.session.Jump(dl.session.State().OwnWork().In(doc.Edit))
		}}
	}
	if isLastOfSet(d) {
		next.Label = T("Leave the set")
	}
	return next
}

func (dl *dealer) next() {
	if d := dl.session.Doc(); setGoesOn(d) {
		dl.goToBoard(d.Index + 1)
	} else {
		dl.deal(dl.difficulty)
	}
}

// goToBoard opens another board of the set.
func (dl *dealer) goToBoard(index int) {
	if s := dl.session.State(); index != s.Doc.Index && index < len(s.Doc.Set) {
		dl.session.Step(s.With(s.Doc.AtBoard(index)))
		dl.recorder.keepPlaceInSet(dl.session.Doc())
		dl.recorder.recordRestart(dl.session.Doc())
	}
}

func (dl *dealer) playAgain() {
	dl.session.Step(restarted(dl.session.State().Work))
	dl.recorder.recordPosition()
	dl.recorder.recordRestart(dl.session.Doc())
}

// restarted returns w at the start of its puzzle.
func restarted(w doc.Work) doc.Work {
	w.Doc.GaveUp = false
	return withoutMisses(w).With(w.Doc.Truncated(w.Doc.Given))
}

func (dl *dealer) resume() {
	last, visited := dl.session.State().LeftOn(doc.Puzzle)
	if visited && (dl.recorder.isUnfinished(last.Doc) || setGoesOn(last.Doc)) {
		dl.session.Jump(last)
	} else {
		dl.deal(dl.difficulty)
	}
}

// deal starts a random puzzle. It deals again if the user has met the board
// before, which does happen: some Easy boards come up once in 200 deals.
func (dl *dealer) deal(difficulty maker.Difficulty) {
	dealing := engine.Dealing{Difficulty: difficulty, Seed: dl.session.Rand.Uint64()}
	session.StartJob(dl.session, engine.DealPuzzle, dealing, func(b solver.Board) {
		if d := newPuzzle(b, difficulty, 0); b == dl.session.Doc().Board || dl.session.Keeper.Record(d).Log != "" {
			dl.deal(difficulty)
		} else {
			dl.start(d)
		}
	})
}

var dealDaily = engine.NewJob("daily", func(w engine.Worker, number int) (solver.Board, error) {
	return maker.Daily(w, w.Spare, number)
})

// openDaily opens the daily puzzle with that number, or today's for 0. One that the user has begun
// opens where they left it, so it keeps its board even if the generator has changed since.
func (dl *dealer) openDaily(number int) {
	s := dl.session.State()
	day := s.Today()
	if number < 0 || number > day.Number() {
		dl.session.Report("", T("There is no daily puzzle {1} yet. Today’s is number {2}.", number, day.Number()))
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
	followsRandomPuzzle := s.Doc.Screen == doc.Puzzle && s.Doc.Difficulty.OK && s.Doc.Day == 0
	if followsRandomPuzzle && !s.FirstEntry {
		dl.session.Step(w)
	} else {
		dl.session.Jump(w)
	}
}

// drawChoices offers the daily puzzles that can still count, and a random puzzle of each difficulty.
func (dl *dealer) drawChoices(k ui.Kit, d doc.Doc, h history) app.HTMLElem {
	chosen := -1
	if d.Difficulty.OK && d.Day == 0 {
		chosen = d.Difficulty.Value
	}
	yesterday := k.Link(dailyAddress(h.unfinished), T("Finish yesterday’s puzzle"))
	today := k.Link(doc.DailyAddress, T("Play today’s puzzle, number {1}", h.today.Number()))
	return ui.El("section", "card stack",
		yesterday.Class("button").Attr("id", "finish-daily").Hidden(h.unfinished == 0 || h.unfinished == d.Day),
		today.Class("button").Attr("id", "new-daily").Hidden(!h.todayIsOpen || d.Day == h.today),
		k.Choice("level", T("New puzzle"), messages.Difficulties, chosen, func(i int) { dl.deal(maker.Difficulty(i)) }))
}
