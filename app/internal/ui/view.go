package ui

import (
	"errors"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// A Screen is one of the page's screens. It embeds [Defaults], and needs only a View to be complete.
type Screen interface {
	session.Screen
	// View returns what the page shows, and is called once for each drawing. It must change nothing.
	View(Kit, session.State) View
	// Gesture is called when the user points at, picks or drags over a cell of the board.
	Gesture(scene.Gesture)
	// Escape is called for the Escape key.
	Escape()
}

// Defaults gives a [Screen] its usual behaviour.
type Defaults struct{ session.Defaults }

func (Defaults) Gesture(scene.Gesture) {}
func (Defaults) Escape()               {}

// A View is what a screen puts in each part of the page.
type View struct {
	Status  Status
	Verdict doc.Maybe[session.Verdict] // set only while the answer is shown

	Scene        scene.Scene
	NoBoard      bool           // the board is hidden, and the panel fills the page
	Rulers       bool           // the rows and columns are numbered
	Paints       bool           // a cell is picked as soon as the mouse button goes down, since a drag may follow
	Drags        bool           // dragging over the board means something
	PreviewValue doc.Maybe[int] // the value that the previewed move leaves

	// The strip lies between the board and its buttons. It shows Status.Detail and the next three fields.
	Shapes       []Shape          // small pictures of the board's coloured pieces
	LeavesShapes messages.Message // the pieces that the previewed move leaves, in words for a screen reader
	Strip        app.UI           // anything else that the screen wants in the strip

	Actions           []Action // the screen's main row of buttons
	Caption           messages.Message
	OffersUndo        bool // Undo and Redo stand beside the headline
	StepsThroughMoves bool // there are buttons and keys to go back and forward through the moves

	Panel   app.UI          // beside the board, or below it on a phone
	Problem session.Problem // set by [View.Report]
	Links   []Link          // what Share offers, if not the usual choices
}

// A Status is the words around the board.
type Status struct {
	Label    messages.Message // a small line with the headline
	Dots     doc.Maybe[int]   // how many of three dots after that line are lit
	Headline messages.Message
	Shapes   []Shape          // pictures of the pieces that the words speak of
	Detail   messages.Message // in the strip under the board
	Note     messages.Message // after the detail, and set off from it
	Mood     Mood
	Turn     doc.Maybe[int] // the player to move (0 for the first), whose colour is shown before the headline
	Done     float64        // how much of a lesson is done, from 0 to 1, for the progress bar

	Solving   bool    // the words are a placeholder until the worker answers
	Searching bool    // the worker is busy, and cannot tell for how long
	Fraction  float64 // how much of a long solve is done, from 0 to 1
}

// A Mood is how things have turned out for the user, for the style sheet.
type Mood string

// The moods. The zero Mood is neutral.
const (
	Won  Mood = "won"
	Lost Mood = "lost"
)

// An Action is one of a screen's main buttons.
type Action struct {
	ID                string
	Label             messages.Message
	Do                func()
	Disabled, Primary bool
	Key               string // the browser's name for a key that also presses the button, such as "PageDown"
}

// Keys returns the keys that press the view's buttons.
func (v View) Keys() (keys []string) {
	for _, a := range v.Actions {
		if a.Key != "" {
			keys = append(keys, a.Key)
		}
	}
	return keys
}

// A Link is one of the choices in Share.
type Link struct {
	ID                string // the start of the ids of its field and buttons
	Name, Description messages.Message
	Doc               doc.Doc
}

// Report shows an error that comes from the work itself, such as a typo in a text, beside the field that caused it. The
// page shows one error at a time, and an error from [session.Session.Report] takes priority. Draw the panel with the
// returned kit, so that the field can show the error.
func (v *View) Report(k Kit, field string, problem messages.Message) Kit {
	if k.Problem.IsZero() {
		k.Problem = session.Problem{Message: problem, Field: field}
		v.Problem = k.Problem
	}
	return k
}

// Preview shows the wall that a move would build. The move is the one that the user points at in
// the list of winning moves, or else the first of the candidates for which wall gives no error.
func (v *View) Preview(s session.State, wall func(solver.Cell) (doc.Wall, error), candidates ...doc.Maybe[solver.Cell]) {
	listed := s.Pointer.InList
	listed.OK = listed.OK && slices.Contains(v.Scene.Stars, listed.Value)
	if listed.OK && listed.Value == s.Pointer.Cursor { // the user has pressed it, and is not just pointing at it
		v.Scene.KeepInView = grid.Spanning(listed.Value, listed.Value)
	}
	for _, c := range append([]doc.Maybe[solver.Cell]{listed}, candidates...) {
		if !c.OK {
			continue
		}
		if made, err := wall(c.Value); err == nil {
			v.Scene.Preview = doc.Some(made)
			return
		}
	}
}

// Describe tells a screen reader what the view shows at a cell. It reads only the view, so it cannot give a hidden answer away.
func (v View) Describe(c solver.Cell) messages.Message {
	content, drawn := T("white"), v.Scene
	switch last := len(drawn.Walls) - 1; {
	case last >= 0 && drawn.Walls[last].Cell == c:
		content = T("last move")
	case drawn.Walled(c):
		content = T("wall")
	case drawn.Board.Marked(c):
		content = T("marked with ×")
	case slices.Contains(drawn.Stars, c):
		content = T("winning move")
	}
	if v.PreviewValue.OK && drawn.Preview.Value.Cell == c {
		content = T("{1}, leaves the value {2}", content, v.PreviewValue.Value)
	}
	if slices.ContainsFunc(drawn.Lit, func(r solver.Rect) bool { return r.Contains(c) }) {
		content = T("{1}, highlighted", content)
	}
	if slices.Contains(drawn.Missed, c) {
		content = T("{1}, already tried", content)
	}
	if !v.LeavesShapes.IsZero() && drawn.Preview.Value.Cell == c {
		content = T("{1}; it would leave {2}", content, v.LeavesShapes)
	}
	return messages.CellIs.With(messages.CellName(c), content)
}

// A Refusal is a screen's own reason for not letting the user pick a cell, as opposed to an error from the solver's
// rules.
type Refusal struct{ Why messages.Message }

func (r *Refusal) Error() string { return r.Why.In(messages.English) }

// ExplainRefusal tells the user why a cell could not be picked. With no error it clears the notice.
func ExplainRefusal(s *session.Session, err error) {
	var why messages.Message
	switch refusal, isRefusal := errors.AsType[*Refusal](err); {
	case isRefusal:
		why = refusal.Why
	case err == solver.ErrMarked:
		why = T("You can’t pick an ×. Pick a white cell.")
	case err == solver.ErrWall:
		why = T("There is a wall on that cell already.")
	case err != nil:
		why = T("That did not work: {1}.", err.Error())
	}
	s.Notify(why)
}
