package worksheet

import (
	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// A Panel is the sheet.
type Panel struct {
	Difficulty int
	Title      string
	Link       string // at which the same puzzles can be played
	HasHard    bool
	Puzzles    []Entry
	Key        []Entry // empty while the answer is hidden
}

// An Entry is a board on the sheet or in the key.
type Entry struct {
	Title messages.Message
	Scene scene.Scene

	// In the key only.
	Move   doc.Maybe[solver.Cell]
	Shapes []session.Shape
	Reason messages.Message
}

func (*Screen) View(s session.State) session.View {
	key := session.Action{Control: HideKey, Label: T("Hide the key")}
	status := session.Status{Headline: messages.Worksheet,
		Detail:    T("Print gives six puzzles to a page, without the key. The QR code opens them on a phone."),
		Searching: s.Running.Job != ""}
	if s.Doc.HideAnswer {
		status.Detail, key = T("The key is left out of the screen, the printout and the link until you show it."),
			session.Action{Control: ShowKey, Label: T("Show the key")}
	}
	v := session.View{Scene: scene.Scene{Board: s.Doc.Board}, NoBoard: true, Status: status}
	v.Actions = []session.Action{
		{Control: Deal, Label: T("New puzzles")}, key,
		{Control: Play, Label: T("Play on screen")}, {Control: Print, Label: T("Print"), Primary: true},
	}
	if s.Framed { // where the boards are their author's, and Back is the outer page's
		v.Actions = []session.Action{key, v.Actions[3]}
	}
	return v
}

// Panel implements [ui.Screen].
func (*Screen) Panel(s session.State) ui.Panel {
	d := s.Doc
	panel := Panel{Difficulty: int(difficultyOf(d)), Title: d.Title, Link: s.Address + doc.Challenge(d)}
	for i, b := range d.Boards() {
		grade, winning := maker.Solve(b)
		panel.HasHard = panel.HasHard || grade.Is(maker.Hard)
		title := T("{1}.", i+1)
		if grade.Flaw == maker.NoFlaw { // saying why a board has no difficulty would tell who wins it
			title = T("{1}. {2}", i+1, messages.Difficulties[grade.Difficulty])
		}
		panel.Puzzles = append(panel.Puzzles, Entry{Title: title, Scene: scene.Scene{Board: b}})
		if !d.HideAnswer {
			panel.Key = append(panel.Key, answer(i+1, b, winning))
		}
	}
	return panel
}

// answer returns puzzle number n as the key has it.
func answer(n int, b solver.Board, winning []solver.Cell) Entry {
	e := Entry{Title: T("{1}.", n), Reason: T("No move here can be read as winning. Any that wins has a star.")}
	e.Scene = scene.Scene{Board: b, Stars: winning, PlainWalls: true}
	if len(winning) == 1 {
		e.Title, e.Move = T("{1}. {2}", n, messages.CellName(winning[0])), doc.Some(winning[0])
	}
	if move, left, readable := shape.Easiest(solver.Start(b), winning...); readable {
		e.Scene.Cuts = []doc.Cut{{Cell: move, Piece: b.Bounds()}}
		e.Shapes = session.ValuedShapes(b, left.Pieces()) // tints would all print as one grey
		e.Reason = T("It leaves 0: {1}.", messages.Reason(left))
	}
	return e
}
