// Package learn is the screen that leads through the lesson.
package learn

import (
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/turns"
)

// The controls of Learn.
const (
	Answer       session.Control = "answer" // N is the number
	TryAgain     session.Control = "try-again"
	NextStep     session.Control = "next-step"
	ToSecondPart session.Control = "to-second-part"
	ToDaily      session.Control = "try-daily"
)

// A Panel is Learn's panel.
type Panel struct {
	Step int // from 1
	Done int // a bit for each step
}

// Screen is Learn.
type Screen struct {
	keeper *progress.Keeper
	turns  turns.Turns
}

// New returns the screen.
func New(keeper *progress.Keeper) *Screen { return &Screen{keeper: keeper} }

// An outcome is how the learner has done in a step so far.
type outcome struct {
	done, wrong bool
	waiting     bool // the engine has yet to say
	mistake     int  // the ply of a move that lost the game, or -1
}

// StepAddress returns the permanent address of a step, given from 1.
func StepAddress(n int) string { return doc.LearnAddress + "-" + strconv.Itoa(n) }

func nearestStep(n int) int { return min(max(n, 1), len(Steps)) }

func stepOf(d doc.Doc) Step { return Steps[nearestStep(d.LessonStep)-1] }

// startOf returns the document in which step n, or the nearest there is, begins.
func startOf(n int) doc.Doc {
	n = nearestStep(n)
	d := Steps[n-1].Start().In(doc.Learn)
	d.LessonStep = n
	return d
}

func (*Screen) outcome(s session.State) outcome {
	d, step, values := s.Doc, stepOf(s.Doc), s.Values()
	o, given := outcome{mistake: -1}, len(step.Given)
	if step.Choices != nil {
		o.waiting = len(values) <= d.Ply
		o.done = d.ChosenValue.OK && !o.waiting && d.ChosenValue.Value == values[d.Ply]
		o.wrong = d.ChosenValue.OK && !o.waiting && !o.done
		return o
	}
	if d.Ply <= given {
		return o
	}
	switch g := s.Game; step.Goal {
	case AnyMove:
		o.done = true
	case BuryTwo:
		buried, _ := Buried(d.Board, g.Cuts[given])
		o.done = len(buried) >= 2
	case FourPieces:
		o.done = len(g.Regions()) == 4
	case LeaveShape:
		_, o.done = step.Wanted(g)
	default:
		for ply := len(values) - 2; ply >= given; ply-- {
			if engine.ThrewAway(values, ply) {
				o.mistake, o.wrong = ply, true
			}
		}
		o.waiting = len(values) <= d.Ply
		o.done = !o.waiting && !o.wrong && (g.Over || step.Goal == WinningMove)
		return o
	}
	o.wrong = !o.done
	return o
}

// ToMove has the opponent answer only in a game, and only once after a mistake.
// In the second part the pieces refute a mistake, so they stay as they are.
func (m *Screen) ToMove(s session.State) doc.Player {
	step, o := stepOf(s.Doc), m.outcome(s)
	if o.wrong && step.Help != 0 {
		return doc.Human
	}
	if (s.Doc.Ply-len(step.Given))%2 == 1 && (step.Goal == WinTheGame || o.mistake >= 0) {
		return doc.Perfect
	}
	return doc.Human
}

func (m *Screen) CheckTurn(s session.State) error {
	switch o := m.outcome(s); {
	case stepOf(s.Doc).Choices != nil:
		return &session.Refusal{Why: T("Choose one of the numbers.")}
	case o.done || o.wrong:
		return &session.Refusal{Why: T("Try again, or go on to the next step.")}
	case (s.Doc.Ply-len(stepOf(s.Doc).Given))%2 == 1:
		return turns.ErrWait
	}
	return nil
}

func (*Screen) Query(s session.State) engine.Query {
	q := session.PositionQuery(s.Doc)
	q.Mover, q.Explain = engine.Perfect, true
	return q
}

// Enter opens the step reached.
func (m *Screen) Enter(p session.Page) { m.open(p, stepAt(m.keeper.Lesson)) }

// open opens a step, given from 1, at its start. However many follow it, one Back leaves the lesson.
func (m *Screen) open(p session.Page, n int) {
	s := p.State()
	d := startOf(n)
	if s.Doc.Screen == doc.Learn {
		p.Step(s.With(d))
	} else {
		p.Jump(doc.Work{Doc: d})
	}
}

func (m *Screen) Handle(p session.Page, e session.Event) {
	s := p.State()
	switch e := e.(type) {
	case session.Opened:
		if e.N == 0 && s.Doc.Screen != doc.Learn {
			m.Enter(p)
		} else if e.N != 0 && (e.N != s.Doc.LessonStep || s.Doc.Screen != doc.Learn) {
			m.open(p, e.N)
		}
	case session.Pressed:
		if e.Control == turns.Build {
			m.handleOnBoard(p, e)
		} else {
			m.press(p, e)
		}
	default:
		restartIfOutdated(p)
		m.handleOnBoard(p, e)
	}
	if now := p.State(); now.Doc.Screen == doc.Learn && m.outcome(now).done {
		m.keeper.RecordLesson(milestone(following(now.Doc.LessonStep)), 1<<(now.Doc.LessonStep-1))
	}
}

// handleOnBoard makes moves, except where the learner only studies what each would leave.
func (m *Screen) handleOnBoard(p session.Page, e session.Event) {
	s := p.State()
	if c, picked := s.Picked(e); picked && stepOf(s.Doc).Goal == NameValue && !s.Doc.Board.Marked(c) {
		s.Doc.Selected = doc.Some(c)
		p.SetDisplay(s.Doc)
		return
	}
	m.turns.Handle(p, m, e)
}

// restartIfOutdated starts a step again whose link holds it as an earlier release had it.
func restartIfOutdated(p session.Page) {
	s := p.State()
	d, start := s.Doc, startOf(s.Doc.LessonStep)
	sameStart := d.Board == start.Board && slices.Equal(d.Moves[:min(d.Ply, start.Ply)], start.Moves)
	if !sameStart || d.Ply != len(d.Moves) || d.LessonStep != start.LessonStep {
		p.Amend(s.With(start))
	}
}

func (m *Screen) press(p session.Page, e session.Pressed) {
	s := p.State()
	switch e.Control {
	case Answer:
		if slices.Contains(stepOf(s.Doc).Choices, e.N) {
			s.Doc.ChosenValue = doc.Some(e.N)
			p.SetDisplay(s.Doc)
		}
	case TryAgain:
		if mistake := m.outcome(s).mistake; mistake >= 0 {
			p.Step(s.With(s.Doc.Truncated(mistake)))
		} else {
			m.open(p, s.Doc.LessonStep)
		}
	case NextStep:
		m.open(p, following(s.Doc.LessonStep))
		m.keeper.RecordLesson(milestone(following(s.Doc.LessonStep)), 0)
	case ToSecondPart:
		m.open(p, SecondPart)
		m.keeper.RecordLesson(SecondPart, 0)
	case ToDaily:
		p.Follow(doc.DailyAddress)
	}
}
