package mode

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// A Session is one open page.
type Session struct {
	doc     state.Doc
	history state.History[state.Doc]
	games   state.Replayer
	text    text
	modes   []mode
	engine  conversation
	pointer pointer
	grown   bool // the last change was one more move
	refused bool // the address holds a link that was not opened, and nothing has changed since

	feedback Feedback
	effects  []Effect
	rng      *rand.Rand
	host     Host
}

// A Host is what the session needs to know of where it runs.
type Host struct {
	Seed  uint64
	Today func() time.Time // its date is that of the user's calendar
	Touch bool             // the main pointer is a finger
}

// New returns an empty session. Its first event is [Navigated].
func New(host Host) *Session {
	s := &Session{rng: rand.New(rand.NewPCG(host.Seed, 0)), host: host}
	for _, row := range table {
		s.modes = append(s.modes, row.new())
	}
	return s
}

// Doc returns the document on screen.
func (s *Session) Doc() state.Doc { return s.doc }

func (s *Session) mode() mode { return s.modes[s.doc.Mode] }

func (s *Session) game() state.Game { return s.games.Game(s.doc) }

// Handle takes one event, and returns what the browser must do about it.
func (s *Session) Handle(e Event) []Effect {
	before, told := s.doc, s.feedback
	s.effects = nil
	s.route(e)
	s.notice(before, told)
	s.ask()
	return s.effects
}

// route hands e to the mode, unless it means the same in all of them.
func (s *Session) route(e Event) {
	switch e := e.(type) {
	case Navigated:
		s.navigate(e.Fragment)
	case Brought:
		s.text.bring(s, e)
	case Stopped:
		s.engine.fail(s, messages.SolverStopped)
	case Listed:
		s.pointer.listed = e.Cell
	case Reported:
		s.feedback.take(s, e)
	case Replied:
		s.engine.receive(s, e.Reply)
		s.mode().handle(s, e)
	case Gestured:
		s.pointer.follow(e.Gesture)
		s.mode().handle(s, e)
		s.pointer.speak(s, e.Gesture)
	case Elapsed:
		switch e.Timer {
		case noticeTimer:
			s.feedback.Notice = messages.Message{}
		case silenceTimer:
			s.engine.fail(s, messages.SolverStopped)
		default:
			s.mode().handle(s, e)
		}
	case Pressed:
		s.press(e)
	default:
		s.mode().handle(s, e)
	}
}

func (s *Session) press(e Pressed) {
	switch e.Control {
	case Tab:
		s.switchTo(state.Mode(e.N))
	case Undo:
		s.travel(s.history.CanUndo(), s.history.Undo, messages.Undone)
	case Redo:
		s.travel(s.history.CanRedo(), s.history.Redo, messages.Redone)
	case Dismiss:
		s.feedback.Problem = Problem{}
	case Restart:
		s.engine.revive(s)
	default:
		s.mode().handle(s, e)
	}
}

// notice is the one place that compares the document with what it was before an event.
func (s *Session) notice(before state.Doc, told Feedback) {
	d := s.doc
	elsewhere := d.Board != before.Board || d.Mode != before.Mode
	if elsewhere && s.feedback.Spoken.Count == told.Spoken.Count {
		s.announce(messages.Message{}) // the last words may give an answer away
	}
	if d.Board != s.text.board {
		s.text.draft = state.Maybe[string]{}
	}
	kept := d.Board == before.Board && d.Mode == state.Edit && told.Problem.Field == BoardText
	if (elsewhere && !kept || len(d.Moves) != len(before.Moves)) && s.feedback.Problem.Count == told.Problem.Count {
		s.feedback.Problem = Problem{}
	}
	if s.refused && !before.Board.Bounds().Empty() && !reflect.DeepEqual(d, before) {
		s.refused = false
	}
	if elsewhere {
		s.engine.cancelOrder()
	}
	if elsewhere || !slices.Equal(d.Moves[:d.Ply], before.Moves[:before.Ply]) {
		s.grown = !elsewhere && d.Ply == before.Ply+1
		s.mode().handle(s, moved{})
	}
}

func (s *Session) run(e Effect) { s.effects = append(s.effects, e) }

// amend replaces the document without adding a step to undo.
func (s *Session) amend(d state.Doc) { s.doc = d }

// do replaces the document in a step that Undo reverses.
func (s *Session) do(d state.Doc) {
	if reflect.DeepEqual(d, s.doc) {
		return
	}
	if !s.doc.Board.Bounds().Empty() {
		s.history.Record(s.doc)
	}
	s.doc = d
}

func (s *Session) travel(possible bool, step func(state.Doc) state.Doc, done messages.Message) {
	if possible {
		s.doc, s.pointer.drag = step(s.doc), state.Maybe[drag]{}
		s.announce(done)
	}
}

func (s *Session) switchTo(m state.Mode) {
	if m == s.doc.Mode {
		s.engine.cancelOrder()
		return
	}
	s.mode().handle(s, leaving{m})
	s.modes[m].enter(s)
}

// show switches to a mode that keeps the board and the moves.
func (s *Session) show(m state.Mode) { s.doc.Mode = m }
