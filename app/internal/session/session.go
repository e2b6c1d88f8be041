// Package session is one open page, with no browser in it. A [Session] takes
// events and returns effects, and from it follows a view.
//
// It knows Undo, links, notices and the engine. What a click means, and what is
// shown, it leaves to a [Screen]. That is handed an [Event], reads a [State], changes
// the document only through the verbs of a [Page], and says what is shown as a [View].
package session

import (
	_ "embed"
	"iter"
	"slices"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// A Session is one open page.
type Session struct {
	device Device
	routes []Route
	keeper *progress.Keeper

	workspaces map[string]*workspace
	current    *workspace // the one on screen
	history    browserHistory
	glimpse    glimpse

	// workedOn says that the user's own board is their work, and not one that a link or a puzzle
	// has only put there. Nothing else replaces the work that the device keeps for their next visit.
	workedOn  bool
	starting  bool    // nothing is open yet
	typing    Control // the field whose keystrokes the last step is collecting
	stepped   bool    // the current event has made, undone or redone a step
	addedMove bool    // the last change was one more move

	engine   client
	feedback feedback
	pointer  Pointer
	book     book
	games    doc.Replayer
	effects  effects
}

// effects collects what the browser must do about one event.
type effects []Effect

func (list *effects) add(e Effect) { *list = append(*list, e) }

// New returns a session. Its first event is [Navigated].
func New(device Device, routes []Route, keeper *progress.Keeper) *Session {
	s := &Session{device: device, routes: routes, keeper: keeper, starting: true}
	own := s.lastOwnWork()
	s.current = &workspace{steps: []step{{Work: own}}, settings: own.Doc.Settings}
	s.workspaces = map[string]*workspace{ownWorkspace: s.current}
	s.engine.effects, s.feedback.effects = &s.effects, &s.effects
	return s
}

// Doc returns the document on screen.
func (s *Session) Doc() doc.Doc { return s.work().Doc }

// Starting reports whether the first board is still being made.
func (s *Session) Starting() bool { return s.starting }

// Answered reports whether the engine has answered all that the view needs.
func (s *Session) Answered() bool { return s.State().Answered }

func (s *Session) screen() Screen { return s.routes[s.Doc().Screen].Screen }

// screensThatAre yields the screens that implement T, in the order of the table.
func screensThatAre[T any](s *Session) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, route := range s.routes {
			if m, ok := route.Screen.(T); ok && !yield(m) {
				return
			}
		}
	}
}

// Handle takes one event, and returns what the browser must do about it.
func (s *Session) Handle(e Event) []Effect {
	before, whole, own := s.work(), s.current.work(), s.workspaces[ownWorkspace].work()
	s.effects, s.stepped, s.feedback.latest = nil, false, Feedback{}
	s.dispatch(e)
	s.afterChange(before)
	_, navigated := e.(Navigated)
	if changed := !s.current.work().Equal(whole); changed || s.stepped || navigated {
		s.history.saved = nil
		s.book.addressed = s.book.addressed && (navigated || !changed)
	}
	if s.workedOn && !s.starting && !s.workspaces[ownWorkspace].work().Equal(own) {
		s.storeOwnWork()
	}
	s.engine.ask(s.question(s.stateWithoutAnswers()))
	s.starting = s.starting && s.engine.running().Job != ""
	return s.effects
}

// dispatch hands e to the screen, unless it means the same in all of them.
func (s *Session) dispatch(event Event) {
	switch e := event.(type) {
	case Navigated:
		s.navigate(e)
	case Linked:
		page{s}.Follow(e.Fragment)
	case Imported:
		if !s.device.Framed { // where the board is its author's
			s.importText(e)
		}
	case PasteRequested:
		if fragment, ok := s.pastedLink(e.Text); ok {
			s.followInPlaceOfText(fragment)
		} else {
			s.screen().Handle(page{s}, e)
		}
	case Asked:
		AskIfHidden(page{s}, e.Action)
	case Stopped:
		s.engine.fail(T("The solver stopped. Your board is safe."))
	case PointedInList:
		s.pointer.InList = e.Cell
	case Notified:
		if e.Problem.IsZero() {
			s.feedback.notify(e.Notice)
		} else {
			s.feedback.report("", e.Problem)
		}
	case Replied:
		s.engine.receive(e.Reply)
		s.screen().Handle(page{s}, e)
	case Gestured:
		s.gesture(e)
	case Elapsed:
		s.elapse(e)
	case Pressed:
		s.press(e)
	default:
		s.screen().Handle(page{s}, e)
	}
}

func (s *Session) gesture(e Gestured) {
	s.pointer = s.pointer.After(e.Gesture)
	if s.starting {
		return
	}
	s.screen().Handle(page{s}, e)
	if e.Kind == scene.Pointed && e.Device == scene.Keys {
		v := s.View()
		s.feedback.announce(v.Describe(v.Cursor))
	}
}

func (s *Session) elapse(e Elapsed) {
	switch e.Timer {
	case noticeTimer:
		s.feedback.Notice = messages.Message{}
	case silenceTimer:
		s.engine.fail(T("The solver stopped. Your board is safe."))
	default:
		s.screen().Handle(page{s}, e)
	}
}

func (s *Session) press(e Pressed) {
	s.feedback.answer(e.Control == Agree)
	switch e.Control {
	case Agree, Decline:
	case Tab:
		s.switchTo(doc.ScreenID(e.N))
	case Undo:
		s.undo()
	case Redo:
		s.redo()
	case ShowHidden:
		if s.onOwnBoard() {
			s.reveal()
		} else {
			s.screen().Handle(page{s}, e)
		}
	case WinningMoves:
		if stars := s.View().Scene.Stars; e.N < len(stars) {
			s.screen().Handle(page{s}, PickedInList{Cell: stars[e.N]})
		}
	case Book, CloseBook:
		s.setBook(e.Control == Book && !s.bookIsOpen())
	case Dismiss:
		s.feedback.Problem = Problem{}
	case RetryEngine:
		s.engine.restart()
	default:
		s.screen().Handle(page{s}, e)
	}
}

// afterChange tells the screen what an event has changed, and drops the jobs and messages that this outdates.
func (s *Session) afterChange(before doc.Work) {
	d, was := s.Doc(), before.Doc
	elsewhere := d.Board != was.Board || d.Screen != was.Screen
	if elsewhere || !slices.Equal(d.Moves[:d.Ply], was.Moves[:was.Ply]) || s.stepped {
		s.glimpse = glimpse{}
		s.addedMove = !elsewhere && d.Ply == was.Ply+1 && slices.Equal(d.Moves[:was.Ply], was.Moves[:was.Ply])
		s.screen().Handle(page{s}, Changed{ByReply: s.addedMove && !s.stepped})
	}
	if s.stepped || elsewhere {
		s.engine.cancel()
		s.feedback.dropOld()
	}
	if !was.HideAnswer && d.HideAnswer { // what was said may be the answer
		s.feedback.dropOld()
	}
	if was.HideAnswer && !d.HideAnswer && was.Screen == d.Screen && s.onOwnBoard() && !s.starting {
		s.feedback.notify(T("Answers are no longer hidden, on any screen."))
	}
	if !s.work().Equal(before) {
		s.history.pendingLink.OK = false
	}
	if d.Selected.OK && d.Selected != was.Selected {
		s.pointer.Cursor = d.Selected.Value
	}
}

func (s *Session) switchTo(m doc.ScreenID) {
	owner, toOwner := s.routes[m].Screen.(BoardOwner)
	leaver, hasSay := s.screen().(Leaver)
	switch {
	case m == s.Doc().Screen:
		s.engine.cancel()
	case hasSay && leaver.Leave(page{s}, m):
	case toOwner:
		owner.Enter(page{s})
	case !s.onOwnBoard():
		s.jump(s.workspaces[ownWorkspace].work().In(m))
	default:
		s.current.amend(s.current.work().In(m))
	}
}

// importText takes a link or a text that came from outside the text areas.
func (s *Session) importText(e Imported) {
	text := solver.Text(e.Content)
	if strings.Contains(text, "\x00") { // a binary file, or UTF-16 without its mark
		s.feedback.report("",
			messages.OfFile(e.Name, T("That is not text, or is in another encoding. Save the file as UTF-8.")))
	} else if fragment, ok := s.pastedLink(text); ok {
		page{s}.Follow(fragment)
	} else {
		importers := slices.Collect(screensThatAre[Importer](s))
		for _, importer := range append(importers[1:], importers[0]) {
			if taken := importer.Import(page{s}, e, text); taken {
				return
			}
		}
	}
}
