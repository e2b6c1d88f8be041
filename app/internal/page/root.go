// Package page draws what all the screens share: the header, the board, the dialog and the notices.
//
// [Root] draws all that, and needs no browser, so tests can use it as it is. In a browser, a
// window wraps the root: it listens for events, keeps the address bar, and talks to the worker.
package page

import (
	_ "embed"
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/board"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// A Root is the go-app component of the whole page.
type Root struct {
	app.Compo
	Controls *ui.Controls
	Viewport board.Viewport

	session *session.Session
	screens []screenRow
	view    ui.View // as it was last drawn

	dialog      dialog
	bookCells   int  // the book shows the larger shapes with this many white cells, or none if it is 0
	updateReady bool // a newer version of the page has been downloaded
	described   describedCell
}

// Open gives the root its session and screens. The caller then sets the Do and Post of
// its Controls, and runs [session.Session.Navigate] before the first drawing.
func (r *Root) Open(b session.Browser, device session.Device, rng *rand.Rand) {
	r.session = session.New(b, device, rng)
	r.screens = screensOf(r.session)
	var routes []session.Route
	for _, row := range r.screens {
		routes = append(routes, session.Route{Screen: row.screen, OwnBoards: row.ownBoards, Address: row.address})
	}
	r.session.Start(routes)
	r.Controls = &ui.Controls{Session: r.session, ShowRules: r.showRules, CloseDialog: r.closeDialog}
}

// View returns the view that was last drawn.
func (r *Root) View() ui.View { return r.view }

// Kit returns the kit for drawing the page as it is now.
func (r *Root) Kit() ui.Kit {
	s := r.session
	k := ui.Kit{Language: s.Language, Screen: s.Doc().Screen, Problem: s.Feedback().Problem, Controls: r.Controls}
	if failure := s.WorkerFailure(); !failure.IsZero() {
		k.Problem = session.Problem{Message: failure}
	}
	return k
}

func (r *Root) screen() ui.Screen { return r.screens[r.session.Doc().Screen].screen }

// largestCountableSide is the longest side on which a user can easily find a cell by counting. A board with a longer
// side always gets row and column numbers.
const largestCountableSide = 12

// makeView returns the screen's view, and adds what is the same on all screens.
func (r *Root) makeView(k ui.Kit, s session.State) ui.View {
	v := ui.View{Scene: scene.Scene{Board: grid.Cleared(s.Doc.Board)}, Status: ui.Status{Headline: messages.Checking}}
	if !r.session.Starting() {
		v = r.screen().View(k, s)
	}
	v.Scene.Grows = s.AddedMove && len(v.Scene.Walls) > 0
	if s.Pointer.ByKeys {
		v.Scene.Cursor = doc.Some(s.Cursor())
	}
	if max(s.Doc.Board.Height(), s.Doc.Board.Width()) > largestCountableSide {
		v.Rulers = true
		if c := s.Pointed(); c.OK {
			v.Caption = messages.CellName(c.Value)
		}
	}
	if !s.Answered && !v.Status.Searching {
		v.Status.Fraction = s.Progress.Fraction
	}
	if v.Status.Solving && !r.session.WorkerFailure().IsZero() {
		v.Status = ui.Status{Headline: T("No answer yet")}
	}
	if v.Problem.IsZero() {
		v.Problem = k.Problem
	}
	return v
}

// gesture handles what the user does on the board.
func (r *Root) gesture(g scene.Gesture) {
	s := r.session
	s.Pointer = s.Pointer.After(g)
	if s.Starting() {
		return
	}
	r.screen().Gesture(g)
	if g.Kind == scene.Pointed && g.Device == scene.Keys {
		s.AnnounceCell(s.State().Cursor(), messages.Plain)
	}
}
