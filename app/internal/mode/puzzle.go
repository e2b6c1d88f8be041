package mode

import (
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Puzzle, beside [Hint].
const (
	Retry         Control = "puzzle-retry"
	GiveUp        Control = "give-up"
	NextPuzzle    Control = "next-puzzle"
	ExplainPuzzle Control = "puzzle-explain"
	Level         Control = "level"
	Daily         Control = "daily"
)

// A PuzzleState is how a puzzle stands. The values are those of the page's data-state.
type PuzzleState string

// The states of a puzzle.
const (
	Open   PuzzleState = "open"
	Failed PuzzleState = "failed"
	Solved PuzzleState = "solved"
)

// A PuzzlePanel is Puzzle's panel.
type PuzzlePanel struct {
	State        PuzzleState
	Origin, Note messages.Message
	Moves        MoveList
	Wins         WinList
	Level        puzzle.Level
}

// puzzles has the user find the winning moves against the perfect opponent.
type puzzles struct {
	opponent  opponent
	hints     int // asked for in this position
	level     puzzle.Level
	left      state.Doc    // an unfinished puzzle that the user left by a tab
	generated solver.Board // the last puzzle that was not opened from a link
	daily     solver.Board
	date      string // of the daily board
}

// A standing is all that follows from a puzzle's moves.
type standing struct {
	state      PuzzleState
	ready      bool // the board is solved, so rivalOpens is known
	judged     bool // so is the last move
	rivalOpens bool // the user always gets the winning side
	rivalsTurn bool
	void       bool // the board has no move
	mistake    state.Maybe[int]
}

func judge(s *Session) standing {
	d, values := s.doc, s.engine.values(s.doc)
	p := standing{state: Open, ready: len(values) > 0, judged: len(values) > len(d.Moves), void: !state.HasMove(d.Board, d.Board.Bounds())}
	p.rivalOpens = p.ready && values[0] == 0
	p.rivalsTurn = (d.Ply%2 == 0) == p.rivalOpens
	for ply := 0; ply+1 < len(values) && !p.mistake.OK; ply++ {
		if engine.ThrewAway(values, ply) {
			p.mistake = state.Some(ply)
		}
	}
	if p.mistake.OK || d.GaveUp {
		p.state = Failed
	} else if !p.void && p.judged && s.game().Over {
		p.state = Solved
	}
	return p
}

// enter makes a puzzle, unless the board is that of an unfinished one.
func (m *puzzles) enter(s *Session) {
	if s.doc.Board == m.left.Board {
		s.do(m.left)
	} else {
		m.next(s)
	}
}

func (m *puzzles) leave(s *Session, to state.Mode) {
	d, p := s.doc, judge(s)
	if m.left = (state.Doc{}); p.state != Solved && !p.void && !d.GaveUp {
		m.left = d
	}
	if to == state.Edit && d.Board == m.generated {
		s.notify(messages.UndoLeaves)
	}
	if len(d.Moves) > 0 { // in Play the user keeps the same side
		d.Rival, d.RivalOpens = state.Perfect, p.rivalOpens || !p.ready && len(d.Moves)%2 == 1
	}
	d.GaveUp = false
	s.amend(d)
}

func (m *puzzles) next(s *Session) {
	s.engine.order(s, engine.Order{Level: m.level, Seed: s.rng.Uint64()}, func(b solver.Board) { m.start(s, b) })
}

// start opens a generated puzzle. However many follow it, one Undo or Back
// returns to what came before the first.
func (m *puzzles) start(s *Session, b solver.Board) {
	if d := (state.Doc{Board: b, Mode: state.Puzzle}); s.doc.Mode == state.Puzzle && s.doc.Board == m.generated {
		s.amend(d)
	} else {
		s.run(Fork{})
		s.do(d)
	}
	m.generated = b
}

// query always asks for a move, since whose turn it is depends on the answer.
func (*puzzles) query(s *Session) engine.Query {
	q := positionQuery(s.doc)
	q.Mover = engine.Perfect
	return q
}

func (*puzzles) cut(s *Session, c solver.Cell) (state.Cut, error) {
	cut, err := gameCut(s.game(), c)
	if p := judge(s); err == nil && p.mistake.OK {
		err = errRefuted
	} else if err == nil && (p.rivalsTurn || !p.ready) {
		err = errRivalsTurn
	}
	return cut, err
}

func (m *puzzles) handle(s *Session, e Event) {
	if c, ok := picked(s, e); ok {
		if _, err := m.cut(s, c); accepted(s, err) {
			s.amend(s.doc.WithMove(c)) // a whole puzzle is one step, so Undo leaves it
			s.announce(s.View().Describe(c))
		}
	}
	switch e := e.(type) {
	case moved:
		m.hints = 0
	case leaving:
		m.leave(s, e.to)
	case Pressed:
		m.press(s, e)
	}
	m.opponent.follow(s, e, s.doc.Mode == state.Puzzle && judge(s).rivalsTurn)
}

func (m *puzzles) press(s *Session, e Pressed) {
	switch d, p := s.doc, judge(s); e.Control {
	case Hint:
		m.hints++
	case Retry:
		d.GaveUp = false
		s.amend(d.Truncated(p.mistake.Value))
	case GiveUp: // from the last position that the user could still win
		if d.GaveUp = true; p.mistake.OK {
			d = d.Truncated(p.mistake.Value)
		}
		s.amend(d)
	case Level:
		m.level = puzzle.Level(e.N)
		m.next(s)
	case NextPuzzle:
		m.next(s)
	case Daily:
		today := s.host.Today()
		level, seed := puzzle.Daily(today.Year(), int(today.Month()), today.Day())
		s.engine.order(s, engine.Order{Level: level, Seed: seed}, func(b solver.Board) {
			m.daily, m.date = b, today.Format(time.DateOnly)
			m.start(s, b)
		})
	case ExplainPuzzle:
		m.explain(s)
	}
}

// explain opens Explain where the user stopped or, after the end, at their first move.
func (m *puzzles) explain(s *Session) {
	stars := s.View().Scene.Stars
	m.leave(s, state.Explain)
	switch d := s.doc; {
	case d.Game().Over && len(d.Moves) > 0:
		first := 1 - len(d.Moves)%2
		s.amend(explaining(d.At(first), d.Moves[first]))
	case len(stars) > 0:
		s.amend(explaining(d, stars[0]))
	default:
		s.show(state.Explain)
	}
}

func (m *puzzles) view(s *Session) View {
	d, g, p := s.doc, s.game(), judge(s)
	v := View{Scene: scene.Of(g), Challenges: true}
	panel := PuzzlePanel{State: p.state, Moves: MoveList{Moves: d.Moves, Ply: d.Ply, Fixed: true}, Level: m.level}
	var answer, hint messages.Message
	if winning := s.verdict().Value.Winning; d.GaveUp {
		if panel.Wins = v.reveal(s, g); v.Verdict.OK {
			answer = v.Status.Headline
		}
	} else if m.hints > 0 && len(winning) > 0 {
		var area solver.Rect
		area, hint = hintAt(d.Board, winning[0], m.hints)
		v.Scene.Lit, v.Scene.Outlined = []solver.Rect{area}, []solver.Rect{area}
	}
	if p.mistake.OK {
		v.Scene.Wrong = state.Some(d.Moves[p.mistake.Value])
	}
	v.Status = Status{}
	v.Status.Headline, v.Status.Detail = p.words(d, answer, hint)
	v.preview(s, func(c solver.Cell) (state.Cut, error) { return m.cut(s, c) }, s.pointed())
	v.Actions = m.actions(d, p)
	if d.Board == m.daily {
		panel.Origin = messages.DailyOf.With(m.date)
	}
	if s.history.CanUndo() {
		panel.Note = messages.UndoLeaves
	}
	v.Panel = func(p Panels) { p.Puzzle(panel) }
	return v
}

func (p standing) words(d state.Doc, answer, hint messages.Message) (headline, detail messages.Message) {
	switch {
	case p.void:
		return messages.NoPuzzle, detail
	case p.state == Solved:
		return messages.PuzzleSolved, messages.SolvedIn.With((len(d.Moves) + 1) / 2)
	case p.mistake.OK:
		if reply := p.mistake.Value + 1; reply < len(d.Moves) {
			detail = messages.Refutation.With(messages.CellName(d.Moves[reply]))
		}
		return messages.WrongMove.With(messages.CellName(d.Moves[p.mistake.Value])), detail
	case d.GaveUp && d.Game().Over:
		return answer, messages.NoMoveLeft
	case d.GaveUp:
		return answer, messages.SolutionShown
	case p.ready && p.rivalsTurn && d.Ply == 0:
		return messages.RivalOpening, detail
	case !p.ready, p.rivalsTurn && !p.judged:
		return messages.Checking, detail
	case p.rivalsTurn:
		return messages.RightMove, messages.RivalsTurn
	case hint.IsZero():
		hint = messages.PickToPlay
	}
	return []messages.Message{messages.FindTheMove, messages.FindTheReply, messages.KeepGoing}[min(d.Ply, 2)], hint
}

// actions gives each kind of button a place of its own, so that a double click
// on "Show solution" cannot land on "Next".
func (m *puzzles) actions(d state.Doc, p standing) []Action {
	help := Action{Hint, messages.Hint, !p.void && !p.rivalsTurn && m.hints < hintSteps, false}
	if p.mistake.OK {
		help = Action{Retry, messages.Retry, true, true}
	} else if d.GaveUp || p.state == Solved {
		help = Action{ExplainPuzzle, messages.ModeExplain, true, false}
	}
	return []Action{
		help,
		{GiveUp, messages.ShowSolution, !p.void && p.state != Solved && (!d.GaveUp || p.mistake.OK), false},
		{NextPuzzle, messages.Next, true, p.state == Solved},
	}
}
