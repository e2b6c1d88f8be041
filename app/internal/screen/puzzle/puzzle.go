// Package puzzle is the screen on which the user finds the winning moves against a stubborn opponent.
package puzzle

import (
	"math/rand/v2"
	"slices"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
	"wallgame/app/internal/session/turns"
	"wallgame/solver"
)

// The controls of Puzzle, beside [session.Hint].
const (
	RetryMove   session.Control = "puzzle-retry"
	Why         session.Control = "why"
	PlayOut     session.Control = "play-out"
	GiveUp      session.Control = "give-up"
	PlayAgain   session.Control = "puzzle-again"
	NextPuzzle  session.Control = "next-puzzle"
	InSet       session.Control = "in-set" // N is the index
	Analyse     session.Control = "analyse"
	BackToEdit  session.Control = "back-to-edit"
	ShareResult session.Control = "share-result"
	Difficulty  session.Control = "level"
)

// lastWallTime is how long the end of a won game stays, before the board goes back to the first move.
const lastWallTime = 900 * time.Millisecond

// Screen is Puzzle.
type Screen struct {
	keeper     *progress.Keeper
	stores     progress.Stores
	rng        *rand.Rand
	turns      turns.Turns
	difficulty maker.Difficulty // the last one played
	resetting  bool             // the question before a reset is showing
	lingering  bool             // on the last wall of a won game

	unlogged map[string]help // by the key of the puzzle's record
	awaited  []solver.Cell   // the game up to the player's last winning move, which may turn out to solve it
	opened   []doc.Day       // what this page last put in the opened store, which may keep nothing
	history  history

	hintsAnalysis *engine.Analysis // what the hints were made from
	hints         []hint
}

// New returns the screen.
func New(keeper *progress.Keeper, stores progress.Stores, rng *rand.Rand) *Screen {
	return &Screen{keeper: keeper, stores: stores, rng: rng, unlogged: map[string]help{}}
}

// ToMove has the engine play both sides of a solved puzzle's ending.
func (*Screen) ToMove(s session.State) doc.Player {
	if o := judge(s); o.opponentsTurn || o.solved {
		return doc.Perfect
	}
	return doc.Human
}

func (*Screen) CheckTurn(s session.State) error {
	switch o := judge(s); {
	case o.refuted:
		return &session.Refusal{Why: T("This game is lost. Retry takes the move back.")}
	case o.solved:
		return &session.Refusal{Why: T("It is solved. The ending plays itself.")}
	case o.opponentsTurn || s.Analysis == nil: // a move is judged as it is made
		return turns.ErrWait
	}
	return nil
}

// Query always asks for a move, since whose turn it is depends on the answer.
func (*Screen) Query(s session.State) engine.Query {
	q := session.PositionQuery(s.Doc)
	q.Mover, q.Explain, q.Grade, q.Start = engine.Stubborn, s.Doc.Why, true, s.Doc.Given
	return q
}

// Enter returns to the last puzzle or set if that is unfinished, and else deals one.
func (m *Screen) Enter(p session.Page) {
	last, visited := p.State().LeftOn(doc.Puzzle)
	if d := last.Doc; visited && (m.isUnfinished(d) || setGoesOn(d)) {
		p.Jump(last)
	} else {
		m.deal(p, m.difficulty)
	}
}

func (m *Screen) isUnfinished(d doc.Doc) bool { return !m.log(d).Ended() && !d.At(d.Given).Game().Over }

// Leave implements [session.Leaver]. Whoever chooses Explain from a puzzle wants that puzzle explained.
func (m *Screen) Leave(p session.Page, to doc.ScreenID) bool {
	if to == doc.Explain {
		m.press(p, session.Pressed{Control: Analyse})
	}
	return to == doc.Explain
}

// deal starts a puzzle that the user has not met. Some Easy boards come up once in 200 deals.
func (m *Screen) deal(p session.Page, difficulty maker.Difficulty) {
	session.Start(p, engine.DealPuzzle, engine.Dealing{Difficulty: difficulty, Seed: m.rng.Uint64()}, func(b solver.Board) {
		if s, d := p.State(), dealt(b, difficulty, 0); b == s.Doc.Board || m.keeper.Record(d).Log != "" {
			m.deal(p, difficulty)
		} else {
			m.start(p, d)
		}
	})
}

func dealt(b solver.Board, difficulty maker.Difficulty, day doc.Day) doc.Doc {
	return doc.Doc{Board: b, PuzzleInfo: doc.PuzzleInfo{Difficulty: doc.Some(int(difficulty)), Day: day}}
}

// setGoesOn reports whether a board follows d's in its set.
func setGoesOn(d doc.Doc) bool { return d.Index+1 < len(d.Set) }

// start opens a puzzle. However many random ones follow each other, one Back returns to what came before the first.
func (m *Screen) start(p session.Page, d doc.Doc) {
	s, w := p.State(), doc.Work{Doc: d.In(doc.Puzzle)}
	if s.Doc.Screen == doc.Puzzle && s.Doc.Difficulty.OK && s.Doc.Day == 0 && s.Entry > 0 {
		p.Step(w)
	} else {
		p.Jump(w)
	}
}

func (m *Screen) Handle(p session.Page, e session.Event) {
	if opened, ok := e.(session.Opened); ok {
		m.openDaily(p, opened.N)
		return
	}
	s := p.State()
	o := judge(s)
	if o.grade.OK { // so that Undo knows whose each move was
		s.Doc.OpponentOpens = o.first%2 == 1
		p.Amend(s.Work)
	}
	if s.Doc.Difficulty.OK {
		m.difficulty = maker.Difficulty(s.Doc.Difficulty.Value)
	}
	m.noteDay(s)
	m.dropRecordedAttempts(p)
	m.noteHelp(s, o)
	m.recordWin(p, o)
	switch e := e.(type) {
	case session.Changed:
		m.resetting, m.lingering = false, s.Game.Over && (e.ByReply || m.awaited != nil)
		if m.lingering {
			p.Run(session.Wait{Timer: turns.ReplyTimer, Delay: lastWallTime})
		}
	case session.Elapsed:
		m.lingering = false
	}
	if pressed, ok := e.(session.Pressed); ok && pressed.Control != turns.Build {
		m.press(p, pressed)
		return
	}
	if c, picked := s.Picked(e); picked && slices.Contains(missedCells(s), c) { // as by a doubled Enter on Retry
		p.Notify(T("You have tried that cell. It loses."))
		return
	}
	if made := m.turns.Handle(p, m, e); made.OK {
		m.recordMove(s, p.State(), made.Value)
	}
}

func (m *Screen) press(p session.Page, e session.Pressed) {
	s := p.State()
	switch d, o := s.Doc, judge(s); e.Control {
	case session.Hint:
		if m.canHint(s, o) {
			d.Hints++
			p.SetDisplay(d)
			m.recordHint(p.State())
		}
	case RetryMove:
		m.retry(p, o)
	case Why:
		d.Why = o.refuted && !d.Why
		p.SetDisplay(d)
	case PlayOut:
		d.Display = doc.Display{PlayOut: o.mistake.OK}
		p.SetDisplay(d)
	case GiveUp:
		if d.Day != 0 && m.canStillCount(d) { // there is no other that day
			p.Ask(T("See the solution? This daily puzzle will then not count as solved."), func() { m.giveUp(p) })
		} else {
			m.giveUp(p)
		}
	case PlayAgain:
		p.Step(restarted(s.Work))
		m.recordPlace(p.State())
	case Difficulty:
		m.deal(p, maker.Difficulty(e.N))
	case NextPuzzle:
		if setGoesOn(d) {
			m.goToBoard(p, d.Index+1)
		} else {
			m.deal(p, m.difficulty)
		}
	case InSet:
		if e.N != d.Index && e.N < len(d.Set) {
			m.goToBoard(p, e.N)
		}
	case Analyse:
		if m.canStillCount(d) && !o.solved && !o.noMove {
			p.Ask(T("Analyse shows the answer, so this puzzle will not count as solved."), func() { m.analyse(p) })
		} else {
			m.analyse(p)
		}
	case BackToEdit:
		p.Jump(s.OwnWork().In(doc.Edit))
	case sets.AddBoard:
		sets.Add(p, m.keeper, d.Board)
	case ShareResult:
		p.Run(session.Share{Words: m.resultText(s, o), Fragment: doc.Challenge(d),
			Copied: T("Result copied, with the puzzle’s link.")})
	default:
		m.pressInProgress(p, e)
	}
}

// restarted returns w at the start of its puzzle.
func restarted(w doc.Work) doc.Work {
	w.Doc.GaveUp = false
	w.Drafts.Notes = w.Drafts.Notes.With(missedNote, "")
	return w.With(w.Doc.Truncated(w.Doc.Given))
}

// retry takes a wrong move back. Its cell stays marked, and the hints that were paid for stay.
func (m *Screen) retry(p session.Page, o outcome) {
	s := p.State()
	if !o.mistake.OK {
		return
	}
	d := s.Doc.Truncated(o.mistake.Value)
	d.Hints = m.hintsTaken(s, d)
	p.Step(withMiss(s.With(d), s.Doc.Moves[d.Ply]))
	m.recordPlace(p.State())
}

// hintsTaken returns how many hints the player had in d's position, in which they have just missed.
func (m *Screen) hintsTaken(s session.State, d doc.Doc) (hints int) {
	if before := s.Previous.Value.Doc; s.Previous.OK && positionKey(before) == positionKey(d) {
		hints = before.Hints
	}
	if r := m.keeper.Record(d); !d.Trying && !r.Log.Ended() && r.HintPly == d.Ply { // they may be from an earlier visit
		hints = max(hints, r.Hints)
	}
	return hints
}

// giveUp shows the solution, from the last position that the user could still win.
func (m *Screen) giveUp(p session.Page) {
	s := p.State()
	d := s.Doc
	d.GaveUp = true
	if mistake := judge(s).mistake; mistake.OK {
		d = d.Truncated(mistake.Value)
	}
	p.Step(s.With(d))
	m.record(p.State(), func(r *progress.Record) { r.Add(progress.Resigned) })
}

// hintsFor returns the hints for the position, once it is solved. On a large board they are too slow to make twice.
func (m *Screen) hintsFor(s session.State) []hint {
	if a := s.Analysis; a != m.hintsAnalysis {
		m.hintsAnalysis, m.hints = a, hints(s.Game, s.Verdict().Value.Winning)
	}
	return m.hints
}

// canHint allows a first hint before the position is solved: it shows when it can.
func (m *Screen) canHint(s session.State, o outcome) bool {
	if o.noMove || o.opponentsTurn || o.solved || s.Doc.GaveUp {
		return false
	}
	return s.Doc.Hints < len(m.hintsFor(s)) || s.Analysis == nil && s.Doc.Hints == 0
}

// analyse takes the board to Explain: where the user stopped or, once it is solved, at their first move.
func (m *Screen) analyse(p session.Page) {
	s := p.State()
	d, o := s.Doc, judge(s)
	if !o.solved && !o.noMove {
		m.record(s, func(r *progress.Record) { r.Add(progress.Looked) })
	}
	d = d.In(doc.Explain)
	d.PuzzleInfo, d.Display = doc.PuzzleInfo{}, doc.Display{}
	switch winning := s.Verdict().Value.Winning; {
	case o.solved:
		d = d.At(o.first).Explaining(d.Moves[o.first])
	case o.mistake.OK:
		d = d.At(o.mistake.Value).Explaining(d.Moves[o.mistake.Value])
	case len(winning) > 0:
		d = d.Explaining(winning[0])
	}
	p.Jump(s.OwnWork().With(d))
	p.Reveal()
}
