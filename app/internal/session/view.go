package session

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

// A View is all that the page shows, apart from the screen's panel.
type View struct {
	Scene        scene.Scene
	NoBoard      bool           // the panel has the page to itself
	Rulers       bool           // the rows and columns are numbered
	Paints       bool           // a mouse picks a cell as it goes down, since a drag may follow
	Drags        bool           // dragging means something
	PreviewValue doc.Maybe[int] // the value that the previewed move leaves
	Caption      messages.Message
	MoveButtons  MoveButtons
	OffersUndo   bool // beside the headline

	Shapes       []Shape          // the board's tinted pieces, squeezed, in the strip under it
	LeavesShapes messages.Message // those of the previewed move, in words

	Status  Status
	Verdict doc.Maybe[Verdict] // only while the answer is shown
	Actions []Action           // at most four, unless they are numbered
	Fields  map[Control]string // what the panel's fields hold

	// The session fills in the fields below. A screen may set Problem and History.Fragment first.
	Screen           doc.ScreenID
	Cursor           solver.Cell
	CanUndo, CanRedo bool
	BookOpen         bool
	History          HistoryEntry
	Feedback
}

// A Status is the words around the board.
type Status struct {
	Label    messages.Message // a small line with the headline
	Headline messages.Message
	Shapes   []Shape          // that the headline speaks of
	Detail   messages.Message // in the strip under the board
	Note     messages.Message // after the detail, and set off from it
	Mood     Mood
	Turn     doc.Maybe[int] // the side to move, 0 for First, whose hub stands before the headline
	Done     float64        // how much of a course lies behind, if this is part of one

	Solving   bool    // the words only stand in for an answer
	Searching bool    // there is work of unknown length
	Fraction  float64 // of a long solve
}

// A Mood is how things have turned out for the user, for the style sheet.
type Mood string

// The moods, beside none.
const (
	Won  Mood = "won"
	Lost Mood = "lost"
)

// An Action is one of a screen's main buttons.
type Action struct {
	Control           Control
	N                 int
	Label             messages.Message
	Disabled, Primary bool
	Numbered          bool // it is one of several of its control
}

// A WinList lists the starred moves.
type WinList struct {
	Shown, Known bool
	Cells        []solver.Cell
}

// Feedback is what the page tells the user, apart from the game itself.
type Feedback struct {
	Problem       Problem          // stays until the user mends or dismisses it
	Question      messages.Message // see [Page.Ask]
	Notice        messages.Message // shows for a moment
	NoticeUndoes  bool             // Undo stands beside the notice, which tells of a change far from the Undo button
	Announcement  messages.Message // for screen readers only
	Announcements int              // how many there have been, which tells one from the next
}

// A Problem is an error for the user to see.
type Problem struct {
	messages.Message
	Field       Control // where the cause is, if in a field
	Button      Control // beside it
	ButtonLabel messages.Message
}

// Describe says of a cell all that the view shows of it, and no more.
func (v View) Describe(c solver.Cell) messages.Message {
	content, drawn := T("empty"), v.Scene
	switch last := len(drawn.Cuts) - 1; {
	case last >= 0 && drawn.Cuts[last].Cell == c:
		content = T("last move")
	case drawn.Walled(c):
		content = T("wall")
	case drawn.Board.Marked(c):
		content = T("mark")
	case slices.Contains(drawn.Stars, c):
		content = T("winning move")
	}
	if v.PreviewValue.OK && drawn.Preview.Value.Cell == c {
		content = T("{1}, leaves {2}", content, v.PreviewValue.Value)
	}
	if slices.ContainsFunc(drawn.Lit, func(r solver.Rect) bool { return r.Contains(c) }) {
		content = T("{1}, lit", content)
	}
	if slices.Contains(drawn.Missed, c) {
		content = T("{1}, already tried", content)
	}
	if !v.LeavesShapes.IsZero() && drawn.Preview.Value.Cell == c {
		content = T("{1}; it would leave {2}", content, v.LeavesShapes)
	}
	return messages.CellIs.With(messages.CellName(c), content)
}
