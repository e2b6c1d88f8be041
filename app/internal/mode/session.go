package mode

import (
	"math/rand/v2"
	"slices"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// A Session is one open page.
type Session struct {
	timeline
	modes    []mode
	engine   conversation
	progress ledger
	pointer  pointer
	feedback feedback
	grown    bool // the last change was one more move

	games   state.Replayer
	reader  reader
	effects []Effect
	rng     *rand.Rand
	host    Host
}

// A Host is what the session needs of where it runs.
type Host struct {
	Seed    uint64
	Today   func() state.Day // on the user's calendar
	Touch   bool             // the main pointer is a finger
	Framed  bool             // the page is inside another
	Address string           // of the page, ending in "#"
	Store   Store
}

// New returns a session. Its first event is [Navigated].
func New(host Host) *Session {
	s := &Session{rng: rand.New(rand.NewPCG(host.Seed, 0)), host: host, progress: ledger{store: host.Store}}
	s.doc, s.fresh = state.Welcome(), true
	for _, listing := range Table {
		s.modes = append(s.modes, listing.new())
	}
	s.progress.sync()
	return s
}

// Doc returns the document on screen.
func (s *Session) Doc() state.Doc { return s.doc }

func (s *Session) mode() mode { return s.modes[s.doc.Mode] }

func (s *Session) game() state.Game { return s.games.Game(s.doc) }

func (s *Session) run(e Effect) { s.effects = append(s.effects, e) }

// Handle takes one event, and returns what the browser must do about it.
func (s *Session) Handle(e Event) []Effect {
	before := s.work
	s.effects, s.stepped, s.feedback = nil, false, feedback{Feedback: s.feedback.Feedback}
	s.route(e)
	s.notice(before)
	s.progress.watch(s)
	s.engine.ask(s)
	s.fresh = s.fresh && s.engine.request.Order != nil
	return s.effects
}

// route hands e to the mode, unless it means the same in all of them.
func (s *Session) route(e Event) {
	switch e := e.(type) {
	case Navigated:
		navigate(s, e)
	case Linked:
		openLink(s, e.Fragment)
	case Imported:
		bring(s, e)
	case Stopped:
		s.engine.fail(s, messages.SolverStopped)
	case StoreChanged:
		s.progress.sync()
	case PointedInList:
		s.pointer.listed = e.Cell
	case Reported:
		if e.Problem.IsZero() {
			s.notify(e.Notice)
		} else {
			s.report("", e.Problem)
		}
	case Replied:
		s.engine.receive(s, e.Reply)
		s.mode().handle(s, e)
	case Gestured:
		if s.pointer.follow(e.Gesture); !s.fresh {
			s.mode().handle(s, e)
			s.pointer.speak(s, e.Gesture)
		}
	case Elapsed:
		s.elapse(e)
	case Pressed:
		s.press(e)
	default:
		s.mode().handle(s, e)
	}
}

func (s *Session) elapse(e Elapsed) {
	switch e.Timer {
	case noticeTimer:
		s.feedback.Notice = messages.Message{}
	case silenceTimer:
		s.engine.fail(s, messages.SolverStopped)
	default:
		s.mode().handle(s, e)
	}
}

func (s *Session) press(e Pressed) {
	switch e.Control {
	case Tab:
		s.switchTo(state.Mode(e.N))
	case Undo:
		if s.undo() {
			s.announce(messages.Undone)
		}
	case Redo:
		if s.redo() {
			s.announce(messages.Redone)
		}
	case OwnBoard:
		if own, ok := s.own(); ok {
			s.jump(own)
		}
	case Reveal:
		if s.doc.HideAnswer = false; s.doc.PuzzleMoves.OK {
			s.progress.look(s.doc)
		}
	case Dismiss:
		s.feedback.Problem = Problem{}
	case Restart:
		s.engine.revive(s)
	default:
		s.mode().handle(s, e)
	}
}

// notice is the one place that compares the work with what it was before an event.
func (s *Session) notice(before work) {
	d, was := s.doc, before.doc
	elsewhere := d.Board != was.Board || d.Mode != was.Mode
	if elsewhere || !slices.Equal(d.Moves[:d.Ply], was.Moves[:was.Ply]) || s.stepped {
		s.grown = !elsewhere && d.Ply == was.Ply+1 && slices.Equal(d.Moves[:was.Ply], was.Moves[:was.Ply])
		s.mode().handle(s, moved{})
	}
	if s.stepped || elsewhere {
		s.engine.cancelOrder()
		s.feedback.outdate()
	}
	if s.unread.OK && !s.work.same(before) {
		s.unread.OK = false
	}
	if d.Selected.OK && d.Selected != was.Selected {
		s.pointer.cursor = d.Selected.Value
	}
}

func (s *Session) switchTo(m state.Mode) {
	target, isGuest := s.modes[m].(guest)
	_, fromGuest := s.mode().(guest)
	switch {
	case m == s.doc.Mode:
		s.engine.cancelOrder()
	case isGuest:
		target.enter(s)
	case fromGuest:
		s.step(s.home(m))
	default:
		s.doc.Mode = m
	}
}

// home returns the work as it is in m, which is no guest.
func (s *Session) home(m state.Mode) work {
	w := s.work
	if g, ok := s.mode().(guest); ok {
		w = g.leave(s)
	}
	w.doc.Mode = m
	return w
}

// own returns the user's last board of their own, while a guest's is on screen.
func (s *Session) own() (work, bool) {
	isOwn := func(d state.Doc) bool {
		_, isGuest := s.modes[d.Mode].(guest)
		return !isGuest && !d.PuzzleMoves.OK
	}
	if isOwn(s.doc) {
		return work{}, false
	}
	for _, earlier := range s.history.Past.Nearest() {
		if w := earlier.work; isOwn(w.doc) {
			w.doc = w.doc.WithSettings(s.doc.Settings)
			return w, true
		}
	}
	return work{}, false
}
