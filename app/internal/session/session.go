// Package session holds the state of one open page: the user's work, Undo, links, notices and the requests to the
// worker. It draws nothing, and leaves each [Screen] to decide what a click means and what is shown.
//
// Everything that happens, from a click to a reply of the worker, runs inside [Session.Do].
// A screen reads [Session.State], and changes it only through the session's methods.
package session

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/progress"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// A Session is one open page.
type Session struct {
	Browser  Browser
	Keeper   *progress.Keeper
	Rand     *rand.Rand
	Language messages.Language
	Pointer  Pointer // neither saved nor undone

	device Device
	routes []Route

	workspaces map[string]*workspace
	current    *workspace // the workspace on screen
	history    browserHistory
	glimpse    glimpse

	// workedOn says that the user has changed their own board since a link or a puzzle last replaced it.
	// Only then is it stored for their next visit, so that looking at a link does not overwrite their work.
	workedOn  bool
	starting  bool   // the page has yet to open its first board
	typing    string // the id of the field in which the last step was typed; more typing there joins that step
	stepped   bool   // the current action has made, undone or redone a step
	addedMove bool   // the last change was one more move

	worker   worker
	feedback feedback
	book     book
	games    doc.Replayer
}

// New returns a session that has no screens yet.
func New(b Browser, device Device, rng *rand.Rand) *Session {
	s := &Session{Browser: b, Rand: rng, device: device, starting: true}
	s.Keeper = progress.NewKeeper(s.Store)
	return s
}

// Start gives the session its screens, indexed by [doc.ScreenID]. The caller must then run [Session.Navigate] before
// any other action.
func (s *Session) Start(routes []Route) {
	s.routes = routes
	own := s.lastOwnWork()
	s.current = &workspace{steps: []step{{Work: own}}, settings: own.Doc.Settings}
	s.workspaces = map[string]*workspace{ownWorkspace: s.current}
}

// Doc returns the document on screen.
func (s *Session) Doc() doc.Doc { return s.work().Doc }

// Starting reports whether the worker is still making the first board, such as a daily puzzle.
func (s *Session) Starting() bool { return s.starting }

func (s *Session) screen() Screen { return s.routes[s.current.work().Doc.Screen].Screen }

// Do runs one action, lets the screen respond to it, and then asks the worker for what the screen needs.
func (s *Session) Do(action func()) {
	shown, whole, own := s.work(), s.current.work(), s.own().work()
	s.feedback.latest = Feedback{}
	action()
	// The screen's response can be another change, such as a move that was waiting for the worker.
	for {
		change := s.noteChange(shown)
		shown = s.work()
		s.screen().Update(change)
		if !s.stepped && s.work().Equal(shown) {
			break
		}
	}
	if !s.current.work().Equal(whole) {
		s.history.saved = nil
	}
	if s.workedOn && !s.starting && !s.own().work().Equal(own) {
		s.storeOwnWork()
	}
	s.sendNextRequest()
	s.starting = s.starting && s.worker.started != nil
}

// noteChange compares the work on screen with before, and returns what has changed. It also cancels any job, and drops
// any messages, that the change has made out of date.
func (s *Session) noteChange(before doc.Work) Change {
	d, was, stepped := s.Doc(), before.Doc, s.stepped
	s.stepped = false
	elsewhere := d.Board != was.Board || d.Screen != was.Screen
	change := Change{Moved: stepped || elsewhere || !slices.Equal(d.Moves[:d.Ply], was.Moves[:was.Ply])}
	if change.Moved {
		s.glimpse, s.history.saved = glimpse{}, nil
		s.addedMove = !elsewhere && d.Ply == was.Ply+1 && slices.Equal(d.Moves[:was.Ply], was.Moves[:was.Ply])
		change.ByComputer = s.addedMove && !stepped
	}
	if stepped || elsewhere {
		s.CancelJob()
	}
	if justHidden := d.HideAnswer && !was.HideAnswer; stepped || elsewhere || justHidden {
		s.feedback.dropOld()
	}
	if justShown := was.HideAnswer && !d.HideAnswer; justShown && was.Screen == d.Screen && s.onOwnBoard() && !s.starting {
		s.Notify(T("Every screen shows the answer again."))
	}
	if !s.work().Equal(before) {
		s.history.pendingLink.OK = false
	}
	if d.Selected.OK && d.Selected != was.Selected {
		s.Pointer.Cursor = d.Selected.Value
	}
	return change
}

// SwitchTo opens a screen, as its tab does.
func (s *Session) SwitchTo(screen doc.ScreenID) {
	switch route := s.routes[screen]; {
	case screen == s.Doc().Screen:
		s.CancelJob() // the user wants to stay here, and a job may be about to open another screen
	case s.screen().Leave(screen):
	case route.OwnBoards:
		route.Screen.Enter()
	case !s.onOwnBoard():
		s.Jump(s.own().work().In(screen))
		route.Screen.Enter()
	default:
		s.current.amend(s.current.work().In(screen))
		route.Screen.Enter()
	}
}

// A File is a text that the user has pasted, dropped or opened outside the text areas.
type File struct {
	Text    string
	Name    string // the file's name, or "" for a text that was pasted or dropped
	Chooser string // the id of the file chooser that it came from, if any
}

// Import follows the link in a file, or else hands the file to the screen that has a use for it.
func (s *Session) Import(f File) {
	if s.device.Framed { // an embedded page goes on showing the board that its author chose
		return
	}
	if strings.Contains(f.Text, "\x00") { // a binary file, or UTF-16 without its byte-order mark
		s.Report("", messages.OfFile(f.Name, T("That does not look like text. If it is a text file, save it as UTF-8 and try again.")))
		return
	}
	if fragment, ok := s.pastedLink(f.Text); ok {
		s.Follow(fragment)
		return
	}
	// The order matters: Puzzle takes only a file of progress, Test my code
	// takes any text while it is open, and Edit takes whatever is left.
	for _, screen := range []doc.ScreenID{doc.Puzzle, doc.TestCode, doc.Edit} {
		if taken := s.routes[screen].Screen.Import(f); taken {
			return
		}
	}
}
