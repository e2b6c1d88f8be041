// Package learn is the screen that leads the user through the lesson, one step at a time.
package learn

import (
	_ "embed"
	"slices"
	"strconv"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/turns"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// Screen is Learn.
type Screen struct {
	ui.Defaults
	session *session.Session
	turns   *turns.Turns
}

// New returns the screen.
func New(s *session.Session) *Screen {
	m := &Screen{session: s}
	m.turns = turns.New(s, m, func(session.State, solver.Cell) {})
	return m
}

// StepAddress returns the permanent address of step n.
func StepAddress(n int) string { return doc.LearnAddress + "-" + strconv.Itoa(n) }

// nearestStep clamps n to the range of step numbers, because a link may hold any number.
func nearestStep(n int) int { return min(max(n, 1), len(Steps)) }

func stepOf(d doc.Doc) Step { return Steps[nearestStep(d.LessonStep)-1] }

// stepAfter returns the step that follows step n. The last step is followed by itself.
func stepAfter(n int) int { return order[min(slices.Index(order, n)+1, len(order)-1)] }

// stepBefore returns the step that comes before step n. The first step comes before itself.
func stepBefore(n int) int { return order[max(slices.Index(order, n)-1, 0)] }

// startOf returns the document in which step n begins.
func startOf(n int) doc.Doc {
	n = nearestStep(n)
	d := Steps[n-1].Start().In(doc.Learn)
	d.LessonStep = n
	return d
}

// movesMade returns how many moves the learner and the computer have made since the step began.
func movesMade(d doc.Doc) int { return d.Ply - len(stepOf(d).given) }

// milestone returns the number that is stored as the learner's progress once they reach step n. The stored number never
// goes down. Step 9 is taken last, so it needs a milestone that is higher than any step's number.
func milestone(n int) int {
	if n == lastStep {
		return len(Steps) + 1
	}
	return n
}

// stepBit returns the bit for step n in the stored bit set of finished steps.
func stepBit(n int) int { return 1 << (n - 1) }

// An outcome is how the learner has done in a step so far.
type outcome struct {
	done, wrong bool
	onTrack     bool           // the first move was right, and no mistake has followed
	mistake     doc.Maybe[int] // the ply of the first move that threw away the win
}

// judge returns the outcome of the step on screen. For goals that depend on the values, the outcome is empty until the
// worker has sent them.
func judge(s session.State) (o outcome) {
	d, step, values := s.Doc, stepOf(s.Doc), s.Values()
	given, valueIsKnown := len(step.given), d.Ply < len(values)
	rightIf := func(right bool) outcome { return outcome{done: right, wrong: !right} }
	switch {
	case step.Choices != nil && d.ChosenValue.OK && valueIsKnown:
		return rightIf(d.ChosenValue.Value == values[d.Ply])
	case step.Choices != nil, d.Ply <= given:
		return outcome{}
	}
	switch step.Goal {
	case AnyMove:
		return rightIf(true)
	case CoverTwoMarks:
		covered, _ := coveredMarks(d.Board, s.Game.Walls[given])
		return rightIf(len(covered) >= 2)
	case FourPieces:
		return rightIf(len(s.Game.Regions()) == 4)
	case LeaveShape:
		_, found := step.wantedPiece(s.Game)
		return rightIf(found)
	}
	for ply := given; ply+1 < len(values); ply++ {
		if engine.ThrewAway(values, ply) {
			return outcome{wrong: true, mistake: doc.Some(ply)}
		}
	}
	return outcome{onTrack: given+1 < len(values), done: valueIsKnown && (s.Game.Over || step.Goal == WinningMove)}
}

// ToMove gives the computer a turn in two cases: the step is a whole game, or the learner has made a mistake and one
// reply will show why it loses. In the lesson's second part a mistake gets no reply, because the screen explains it by
// showing the pieces that it left.
func (*Screen) ToMove(s session.State) doc.Player {
	step, o := stepOf(s.Doc), judge(s)
	replies := step.Goal == WinTheGame || o.mistake.OK
	piecesShowWhy := o.wrong && step.Help != noHelp
	if movesMade(s.Doc)%2 == 1 && replies && !piecesShowWhy {
		return doc.Perfect
	}
	return doc.Human
}

// CheckTurn implements [turns.Referee].
func (*Screen) CheckTurn(s session.State) error {
	switch o := judge(s); {
	case stepOf(s.Doc).Choices != nil:
		return &ui.Refusal{Why: T("Choose one of the numbers under the question.")}
	case o.done || o.wrong:
		return &ui.Refusal{Why: T("Try again, or go on to the next step.")}
	case movesMade(s.Doc)%2 == 1:
		return turns.ErrWait
	}
	return nil
}

// Needs asks for the values of the position and of its pieces, and for the computer's reply.
func (*Screen) Needs(s session.State) []engine.Call {
	q := session.PositionQuery(s.Doc)
	q.Mover, q.Explain = engine.Perfect, true
	return []engine.Call{engine.Analyze.With(q)}
}

// Enter opens the step that the learner has reached.
func (m *Screen) Enter() {
	n := order[0]
	for n != lastStep && milestone(n) < m.session.Keeper.Lesson {
		n = stepAfter(n)
	}
	m.open(n)
}

// OpenAddress opens step n, or for 0 the step that the learner has reached. A step that is open already is left as it is.
func (m *Screen) OpenAddress(n int) {
	switch d := m.session.Doc(); {
	case d.Screen == doc.Learn && (n == 0 || n == d.LessonStep):
	case n == 0:
		m.Enter()
	default:
		m.open(n)
	}
}

// Address returns the step's short address. Once the learner has moved or chosen a number, it returns "", so that the
// address bar gets a full link, which includes what they did.
func (*Screen) Address(s session.State) string {
	if movesMade(s.Doc) != 0 || s.Doc.ChosenValue.OK {
		return ""
	}
	return StepAddress(s.Doc.LessonStep)
}

// open shows step n from its start. All the steps share one entry of the browser's history, so that one Back leaves the lesson.
func (m *Screen) open(n int) {
	if s := m.session.State(); s.Doc.Screen == doc.Learn {
		m.session.Step(s.With(startOf(n)))
		m.session.Browser.ScrollTo("verdict") // the learner may have chosen the step far down in the list
	} else {
		m.session.Jump(doc.Work{Doc: startOf(n)})
	}
}

// advanceTo opens step n, and remembers that the learner has reached it.
func (m *Screen) advanceTo(n int) {
	m.open(n)
	m.session.Keeper.RecordLesson(milestone(n), 0)
}

// Update lets the computer reply, and ticks off the step once it is done.
func (m *Screen) Update(change session.Change) {
	m.restartIfOutdated()
	m.turns.Update(change)
	if s := m.session.State(); judge(s).done {
		n := s.Doc.LessonStep
		m.session.Keeper.RecordLesson(milestone(stepAfter(n)), stepBit(n))
	}
}

// restartIfOutdated restarts the step if the document doesn't match it. For example, a link from an earlier release may
// have a different board for this step.
func (m *Screen) restartIfOutdated() {
	s := m.session.State()
	d, start := s.Doc, startOf(s.Doc.LessonStep)
	sameStart := d.Board == start.Board && slices.Equal(d.Moves[:min(d.Ply, start.Ply)], start.Moves)
	if !sameStart || d.Ply != len(d.Moves) || d.LessonStep != start.LessonStep {
		m.session.Amend(s.With(start))
	}
}

// Gesture makes a move. In the step about a piece's value it only selects the cell, to show what that move would leave.
func (m *Screen) Gesture(g scene.Gesture) {
	d := m.session.Doc()
	picksWhiteCell := g.Kind == scene.Picked && d.Board.Bounds().Contains(g.Cell) && !d.Board.Marked(g.Cell)
	if picksWhiteCell && stepOf(d).Goal == NameValue {
		d.Selected = doc.Some(g.Cell)
		m.session.SetDisplay(d)
	} else {
		m.turns.Gesture(g)
	}
}

// choose answers the step's question with a number.
func (m *Screen) choose(n int) {
	if d := m.session.Doc(); slices.Contains(stepOf(d).Choices, n) {
		d.ChosenValue = doc.Some(n)
		m.session.SetDisplay(d)
	}
}

// tryAgain goes back to just before the learner's mistake, or else to the start of the step.
func (m *Screen) tryAgain() {
	s := m.session.State()
	if mistake := judge(s).mistake; mistake.OK {
		m.session.Step(s.With(s.Doc.Truncated(mistake.Value)))
	} else {
		m.open(s.Doc.LessonStep)
	}
}
