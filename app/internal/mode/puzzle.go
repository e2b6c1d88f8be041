package mode

import (
	"wallgame/app/internal/engine"
	"wallgame/app/internal/link"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Puzzle, beside [Hint].
const (
	Retry         Control = "puzzle-retry"
	Why           Control = "why"
	PlayOut       Control = "play-out"
	GiveUp        Control = "give-up"
	Again         Control = "puzzle-again"
	NextPuzzle    Control = "next-puzzle"
	ExplainPuzzle Control = "puzzle-explain"
	ShareResult   Control = "share-result"
	Level         Control = "level"
	ResetProgress Control = "reset-progress" // N is 0 to ask, 1 to confirm and 2 to keep it
)

// puzzles has the user find the winning moves against the perfect opponent.
type puzzles struct {
	turns     turns
	level     puzzle.Level // the last one played
	resetting bool         // the user has been asked whether to

	hinted *engine.Analysis // what the areas were made from
	areas  []solver.Rect
}

// A standing is all that follows from a puzzle's moves.
type standing struct {
	ready      bool // the board is solved, so rivalOpens is known
	judged     bool // so is the last move
	rivalOpens bool // the user always gets the winning side
	rivalsTurn bool
	void       bool // the board has no move
	won        bool
	mistake    state.Maybe[int]
	refuted    bool // the game stops at the mistake's reply
}

func judge(s *Session) standing {
	d, values := s.doc, s.engine.values(s.doc)
	p := standing{ready: len(values) > 0, judged: len(values) > len(d.Moves), void: !d.Playable()}
	p.rivalOpens = p.ready && values[0] == 0
	p.rivalsTurn = (d.Ply%2 == 0) == p.rivalOpens
	for ply := 0; ply+1 < len(values) && !p.mistake.OK; ply++ {
		if engine.ThrewAway(values, ply) {
			p.mistake = state.Some(ply)
		}
	}
	p.won = p.judged && !p.void && !p.mistake.OK && s.game().Over
	p.refuted = p.mistake.OK && len(d.Moves) <= p.mistake.Value+2 && !d.PlayOut
	return p
}

func (*puzzles) due(s *Session) state.Player {
	if judge(s).rivalsTurn {
		return state.Perfect
	}
	return state.Human
}

func (*puzzles) allows(s *Session) error {
	switch p := judge(s); {
	case p.refuted:
		return errRefuted
	case p.rivalsTurn || !p.ready:
		return errWait
	}
	return nil
}

// query always asks for a move, since whose turn it is depends on the answer.
func (*puzzles) query(s *Session) engine.Query {
	q := positionQuery(s.doc)
	q.Mover, q.Explain = engine.Perfect, s.doc.Why
	return q
}

// enter returns to the puzzle whose board is on screen, or to the last one if that is unfinished. Else it makes one.
func (m *puzzles) enter(s *Session) {
	if s.doc.PuzzleMoves.OK {
		s.do(resumed(s.doc))
		return
	}
	for _, earlier := range s.history.Past.Nearest() {
		if d := earlier.doc; d.Mode == state.Puzzle || d.PuzzleMoves.OK {
			if !s.progress.record(d).Log.Ended() && d.Playable() {
				m.start(s, resumed(d))
				return
			}
			break
		}
	}
	m.next(s, m.level)
}

func resumed(d state.Doc) state.Doc {
	if moves := d.PuzzleMoves.Value; d.PuzzleMoves.OK {
		d.Moves, d.Movers, d.Ply, d.Display, d.PuzzleMoves = moves, nil, len(moves), state.Display{}, state.Maybe[[]solver.Cell]{}
	}
	return d.In(state.Puzzle)
}

func (*puzzles) leave(s *Session) work {
	d := s.doc
	d.Display, d.PuzzleMoves = state.Display{}, state.Some(d.Moves)
	return s.with(d)
}

func (m *puzzles) next(s *Session, level puzzle.Level) {
	s.engine.order(s, engine.Order{Level: level, Seed: s.rng.Uint64()}, func(reply engine.Reply) {
		m.start(s, state.Doc{Board: reply.Board.Board, Attempt: state.Attempt{Level: state.Some(int(level))}})
	})
}

// daily opens today's puzzle where it was left.
func (m *puzzles) daily(s *Session) {
	today := s.host.Today()
	if s.doc.Day == today && s.mode() == m {
		return
	}
	date := today.Date()
	level, seed := puzzle.Daily(date.Year(), int(date.Month()), date.Day())
	s.engine.order(s, engine.Order{Level: level, Seed: seed}, func(reply engine.Reply) {
		d := state.Doc{Board: reply.Board.Board}
		if left, err := link.Decode(s.progress.record(d).Link); err == nil && left.Board == d.Board {
			d = left.At(len(left.Moves))
		}
		d.Level, d.Day = state.Some(int(level)), today
		m.start(s, d)
	})
}

// start opens a puzzle. However many random ones follow each other, one Back returns to what came before the first.
func (m *puzzles) start(s *Session, d state.Doc) {
	if w := s.with(d.In(state.Puzzle).WithSettings(s.doc.Settings)); s.mode() == m && s.doc.Level.OK && s.doc.Day == 0 && s.entry > 0 {
		s.step(w)
	} else {
		s.jump(w)
	}
}

func (m *puzzles) handle(s *Session, e Event) {
	if _, ok := e.(called); ok {
		m.daily(s)
	}
	if s.mode() != m {
		return
	}
	if p := judge(s); p.ready {
		s.doc = seated(s.doc, p.rivalOpens)
	}
	before, lost := s.work, judge(s).mistake.OK
	if e, ok := e.(Pressed); ok {
		if m.press(s, e); s.mode() != m {
			return
		}
	}
	moves := len(s.doc.Moves)
	m.turns.handle(s, m, e)
	if s.doc.Level.OK {
		m.level = puzzle.Level(s.doc.Level.Value)
	}
	if p := judge(s); !p.void {
		made := len(s.doc.Moves) > moves && s.doc.Mover(s.doc.Ply-1) == state.Human && !lost
		s.progress.change(s.doc, func(r *progress.Record) { m.keep(s, p, r, made, !s.same(before)) })
	}
}

// seated returns d with the perfect opponent on its side, so that Play and Undo know whose each move was.
func seated(d state.Doc, rivalOpens bool) state.Doc {
	settings := d.Settings
	d.Rival, d.RivalOpens, d.Movers = state.Perfect, rivalOpens, nil
	return d.WithSettings(settings)
}

func (m *puzzles) press(s *Session, e Pressed) {
	switch d, p := s.doc, judge(s); e.Control {
	case Hint:
		if m.canHint(s, p) {
			s.doc.Hints++
		}
	case Retry:
		if p.mistake.OK {
			s.do(d.Truncated(p.mistake.Value))
		}
	case Why:
		s.doc.Why = p.refuted && !d.Why
	case PlayOut:
		s.doc.Display = state.Display{PlayOut: p.mistake.OK}
	case GiveUp: // from the last position that the user could still win
		if d.GaveUp = true; p.mistake.OK {
			d = d.Truncated(p.mistake.Value)
		}
		s.do(d)
	case Again:
		d.GaveUp = false
		s.do(d.Truncated(0))
	case Level:
		if s.engine.cancelOrder(); d.Level != state.Some(e.N) {
			m.next(s, puzzle.Level(e.N))
		}
	case NextPuzzle:
		m.next(s, m.level)
	case ExplainPuzzle:
		m.explain(s)
	case ShareResult:
		s.run(Share{resultText(d, s.progress.record(d).Log), ChallengeLink(d)})
	case ResetProgress:
		if m.resetting = e.N == 0; e.N == 1 {
			d.GaveUp = false // or it would be recorded again at once
			s.do(d.Truncated(0))
			s.progress.reset()
			s.notify(messages.ProgressReset)
		}
		s.run(Show{ResetProgress})
	}
}

// hintAreas returns the hints for the position, once it is solved. On a large board they are too dear to make twice.
func (m *puzzles) hintAreas(s *Session) []solver.Rect {
	if a := s.analysis(); a != m.hinted {
		m.hinted, m.areas = a, hints(s.game(), s.verdict().Value.Winning)
	}
	return m.areas
}

// canHint allows a first hint before the position is solved: it shows when it can.
func (m *puzzles) canHint(s *Session, p standing) bool {
	if p.void || p.ready && p.rivalsTurn || s.doc.GaveUp {
		return false
	}
	return s.doc.Hints < len(m.hintAreas(s)) || !s.Answered() && s.doc.Hints == 0
}

// explain opens Explain where the user stopped or, after the end, at their first move.
func (m *puzzles) explain(s *Session) {
	w := s.home(state.Explain)
	if d, stars := w.doc, s.View().Scene.Stars; s.game().Over && len(d.Moves) > 0 {
		first := 0
		if d.RivalOpens && len(d.Moves) > 1 {
			first = 1
		}
		w.doc = explaining(d.At(first), d.Moves[first])
	} else if len(stars) > 0 {
		w.doc = explaining(d, stars[0])
	}
	s.jump(w)
}
