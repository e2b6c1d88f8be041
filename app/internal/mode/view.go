package mode

import (
	"slices"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// A View is all that the page shows.
type View struct {
	Scene      scene.Scene
	Paints     bool             // a mouse picks a cell as it goes down, since a drag may follow
	Drags      bool             // dragging means something
	Steps      bool             // a mouse user's arrow keys step through the moves
	HasMoves   bool             // there are moves to step through
	Challenges bool             // the link to share is more likely the challenge
	Leaves     state.Maybe[int] // the value that the previewed move leaves
	Caption    messages.Message

	Status  Status
	Verdict state.Maybe[Verdict] // only while the answer is shown
	Actions []Action
	Panel   func(Panels)
	Fields  map[Control]string // what the panel's fields hold

	// The session fills in the rest.
	Mode             state.Mode
	Cursor           solver.Cell
	CanUndo, CanRedo bool
	Feedback
}

// A Status is the words beside the board.
type Status struct {
	Headline, Detail messages.Message
	Solving          bool    // they only stand in for an answer
	Searching        bool    // there is work of unknown length
	Share            float64 // of a long solve
}

// An Action is one of a mode's main buttons.
type Action struct {
	Control          Control
	Label            messages.Message
	Enabled, Primary bool
}

// A WinList lists the starred moves.
type WinList struct {
	Shown, Known bool
	Cells        []solver.Cell
}

// View returns what the page shows now.
func (s *Session) View() View {
	v := s.mode().view(s)
	v.Mode, v.Cursor, v.Feedback = s.doc.Mode, s.cursor(), s.feedback
	v.CanUndo, v.CanRedo = s.history.CanUndo(), s.history.CanRedo()
	v.Scene.Grows = s.grown
	if s.pointer.byKeys {
		v.Scene.Cursor = state.Some(s.cursor())
	}
	if c := s.pointed(); c.OK {
		v.Caption = messages.CellName(c.Value)
	}
	if s.engine.analysis(s.mode().query(s)) == nil {
		v.Status.Share = s.engine.progress.Share
	}
	if failure := s.engine.failure; !failure.IsZero() {
		v.Problem = Problem{Message: failure, Mend: Restart}
		if v.Status.Solving {
			v.Status = Status{Headline: messages.NoAnswer}
		}
	}
	return v
}

// Describe says of a cell all that the view shows of it, and no more.
func (v View) Describe(c solver.Cell) messages.Message {
	content, drawn := messages.Empty, v.Scene
	switch last := len(drawn.Cuts) - 1; {
	case last >= 0 && drawn.Cuts[last].Cell == c:
		content = messages.Ring
	case drawn.Walled(c):
		content = messages.Wall
	case drawn.Board.Marked(c):
		content = messages.Mark
	case slices.Contains(drawn.Stars, c):
		content = messages.Star
	}
	if v.Leaves.OK && drawn.Preview.Value.Cell == c {
		content = messages.Leaves.With(content, v.Leaves.Value)
	}
	if slices.ContainsFunc(drawn.Lit, func(r solver.Rect) bool { return r.Contains(c) }) {
		content = messages.Lit.With(content)
	}
	return messages.CellIs.With(messages.CellName(c), content)
}
