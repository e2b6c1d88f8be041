package mode

import (
	"math/bits"
	"slices"
	"strconv"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/lesson"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// The controls of Learn.
const (
	Answer   Control = "answer" // N is the number
	TryAgain Control = "try-again"
	NextStep Control = "next-step"
	ToDaily  Control = "try-daily"
)

// A LearnPanel is Learn's panel.
type LearnPanel struct {
	Step    int // from 1
	Done    int // a bit for each step
	Titles  []messages.Message
	Trouble messages.Message
}

// learn leads through the lesson.
type learn struct{ turns turns }

// An outcome is how the learner has done in a step so far.
type outcome struct {
	done, wrong bool
	judging     bool // the engine has yet to say
	slip        int  // the ply of a move that lost the game, or -1
}

// StepAddress returns the permanent address of a step, given from 1.
func StepAddress(n int) string { return Table[state.Learn].Address + "-" + strconv.Itoa(n) }

func nearestStep(n int) int { return min(max(n, 1), len(lesson.Steps)) }

func stepOf(d state.Doc) lesson.Step { return lesson.Steps[nearestStep(d.Step)-1] }

func (*learn) outcome(s *Session) outcome {
	d, step, values := s.doc, stepOf(s.doc), s.engine.values(s.doc)
	o, given := outcome{slip: -1}, len(step.Given)
	if step.Choices != nil {
		o.judging = len(values) <= d.Ply
		o.done = d.ChosenValue.OK && !o.judging && d.ChosenValue.Value == values[d.Ply]
		o.wrong = d.ChosenValue.OK && !o.judging && !o.done
		return o
	}
	if d.Ply <= given {
		return o
	}
	switch g := s.game(); step.Goal {
	case lesson.AnyMove:
		o.done = true
	case lesson.BuryTwo:
		buried, _ := lesson.Buried(d.Board, g.Cuts[given])
		o.done = len(buried) >= 2
	case lesson.FourPieces:
		o.done = len(g.Regions()) == 4
	default:
		for ply := len(values) - 2; ply >= given; ply-- {
			if engine.ThrewAway(values, ply) {
				o.slip, o.wrong = ply, true
			}
		}
		o.judging = len(values) <= d.Ply
		o.done = !o.judging && !o.wrong && (g.Over || step.Goal == lesson.WinningMove)
		return o
	}
	o.wrong = !o.done
	return o
}

// due has the opponent answer only in a game, and only once after a slip.
func (m *learn) due(s *Session) state.Player {
	step, o := stepOf(s.doc), m.outcome(s)
	if (s.doc.Ply-len(step.Given))%2 == 1 && (step.Goal == lesson.WinTheGame || o.slip >= 0) {
		return state.Perfect
	}
	return state.Human
}

func (m *learn) allows(s *Session) error {
	switch o := m.outcome(s); {
	case stepOf(s.doc).Choices != nil:
		return errNumberWanted
	case o.done || o.wrong:
		return errStepOver
	case (s.doc.Ply-len(stepOf(s.doc).Given))%2 == 1:
		return errWait
	}
	return nil
}

func (*learn) query(s *Session) engine.Query {
	q := positionQuery(s.doc)
	q.Mover, q.Explain = engine.Perfect, true
	return q
}

func (m *learn) enter(s *Session) { m.open(s, s.progress.Lesson) }

// leave returns to the user's own board: a step's is of no use elsewhere, unless there is no other.
func (*learn) leave(s *Session) work {
	if own, ok := s.own(); ok {
		return own
	}
	return s.with(state.Doc{Board: s.doc.Board, Settings: s.doc.Settings})
}

// open opens a step, given from 1, at its start. However many follow it, one Back leaves the lesson.
func (m *learn) open(s *Session, n int) {
	n = nearestStep(n)
	d := lesson.Steps[n-1].Start().In(state.Learn).WithSettings(s.doc.Settings)
	s.run(Show{Control("step-" + strconv.Itoa(n))})
	if d.Step = n; s.mode() == m {
		s.do(d)
	} else {
		s.jump(s.with(d))
	}
}

func (m *learn) handle(s *Session, e Event) {
	switch e := e.(type) {
	case called:
		if e.n == 0 && s.mode() != m {
			m.enter(s)
		} else if e.n != 0 && (e.n != s.doc.Step || s.mode() != m) {
			m.open(s, e.n)
		}
	case Pressed:
		m.press(s, e)
	}
	if s.mode() != m {
		return
	}
	// A link may hold a step as an earlier release had it.
	if d, start := s.doc, stepOf(s.doc).Start(); d.Board != start.Board || d.Ply != len(d.Moves) || d.Step != nearestStep(d.Step) ||
		!slices.Equal(d.Moves[:min(d.Ply, start.Ply)], start.Moves) {
		start.Step = nearestStep(d.Step)
		s.doc = start.In(state.Learn).WithSettings(d.Settings)
	}
	m.turns.handle(s, m, e)
	if m.outcome(s).done {
		s.progress.reach(nearestStep(s.doc.Step+1), 1<<(s.doc.Step-1))
	}
}

func (m *learn) press(s *Session, e Pressed) {
	switch e.Control {
	case Answer:
		if slices.Contains(stepOf(s.doc).Choices, e.N) {
			s.doc.ChosenValue = state.Some(e.N)
		}
	case TryAgain:
		if slip := m.outcome(s).slip; slip >= 0 {
			s.do(s.doc.Truncated(slip))
		} else {
			m.open(s, s.doc.Step)
		}
	case NextStep:
		m.open(s, s.doc.Step+1)
		s.progress.reach(s.doc.Step, 0)
	case ToDaily:
		openLink(s, Table[state.Puzzle].Address)
	}
}

func (m *learn) view(s *Session) View {
	d, step, o := s.doc, stepOf(s.doc), m.outcome(s)
	title := messages.StepTitle.With(d.Step, step.Title)
	v := View{Scene: scene.Of(s.game()), Status: Status{Headline: title, Detail: step.Task}}
	if d.Ply == len(step.Given) && !d.ChosenValue.OK {
		v.Place.Fragment = StepAddress(d.Step)
	}
	panel := LearnPanel{Step: d.Step, Done: s.progress.Done, Trouble: s.progress.trouble}
	for i, each := range lesson.Steps {
		panel.Titles = append(panel.Titles, messages.StepTitle.With(i+1, each.Title))
	}
	m.turns.show(s, m, &v)
	m.showPieces(s, &v, o)
	switch {
	case o.done:
		v.Status = Status{Headline: messages.StepDone.With(title), Detail: step.Shown}
	case o.wrong:
		v.Status = Status{Headline: messages.NotYet, Detail: m.showWrong(s, &v, o)}
	}

	next := Action{Control: NextStep, Label: messages.SkipStep}
	if d.Step == len(lesson.Steps) {
		next = Action{Control: ToDaily, Label: messages.Daily, Primary: o.done}
	} else if o.done {
		next = Action{Control: NextStep, Label: messages.NextStep, Primary: true}
	}
	v.Actions = []Action{{Control: TryAgain, Label: messages.TryAgain, Disabled: d.Ply == len(step.Given) && !o.done, Primary: o.wrong}, next}
	if step.Choices != nil && !o.done {
		v.Actions = nil
		for _, n := range step.Choices {
			v.Actions = append(v.Actions, Action{Control: Answer, N: n, Label: messages.Plain.With(n), Numbered: true})
		}
	}
	v.Panel = func(p Panels) { p.Learn(panel) }
	return v
}

// showPieces tints and numbers what the step has come to by now.
func (*learn) showPieces(s *Session, v *View, o outcome) {
	var valued []engine.Region
	step, pieces, a := stepOf(s.doc), s.game().Regions(), s.analysis()
	if cut := v.Scene.Preview; cut.OK && step.Values && a != nil {
		sum := a.Explanation.Sum(cut.Value.Cell)
		valued = slices.Concat(sum.Pieces, sum.Others)
	} else if step.Values && a != nil && s.doc.Ply > 0 {
		valued = a.Explanation.Regions
	}
	if step.Values {
		pieces, v.Scene.Pieces = rectsOf(valued), badges(valued)
	}
	if step.Tints && (len(pieces) > 1 || o.wrong || step.Values) {
		v.Scene.Tint(pieces...)
	}
	if step.Goal == lesson.NameValue && a != nil {
		for c, after := range a.Explanation.Afters(s.doc.Board) {
			v.Scene.Numbers = append(v.Scene.Numbers, scene.Number{Cell: c, Value: after})
		}
	}
}

// showWrong shows on the board what is wrong with the answer, and returns that in words.
func (*learn) showWrong(s *Session, v *View, o outcome) messages.Message {
	d, g, step := s.doc, s.game(), stepOf(s.doc)
	outline := func(cells ...solver.Cell) {
		for _, c := range cells {
			v.Scene.Outlined = append(v.Scene.Outlined, state.Spanning(c, c))
		}
	}
	switch step.Goal {
	case lesson.BuryTwo:
		buried, others := lesson.Buried(d.Board, g.Cuts[len(step.Given)])
		outline(others...)
		return []messages.Message{messages.BuriedNone, messages.BuriedOne}[len(buried)]
	case lesson.FourPieces:
		return messages.PiecesOnly.With(len(g.Regions()))
	case lesson.NameValue:
		for _, n := range v.Scene.Numbers {
			if n.Value == d.ChosenValue.Value {
				outline(n.Cell)
			}
		}
		v.Scene.Lit = v.Scene.Outlined
		return messages.IsNotMissing
	case lesson.NameXOR:
		part := 1 << bits.TrailingZeros(uint(d.ChosenValue.Value^s.engine.values(d)[d.Ply]))
		for _, piece := range v.Scene.Pieces {
			if piece.Value&part != 0 {
				v.Scene.Outlined = append(v.Scene.Outlined, piece.Rect)
			}
		}
		return messages.PartsCancel.With(part)
	}
	v.Scene.Wrong = state.Some(d.Moves[o.slip])
	switch {
	case d.Ply == o.slip+1:
		return messages.RivalWinsNow
	case step.Values:
		return messages.LeftNotZero.With(s.engine.values(d)[o.slip+1])
	case g.Over:
		return messages.RivalHadLast
	}
	return messages.RivalAnswers
}
