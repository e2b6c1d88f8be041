package edit

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/session/sets"
	"wallgame/solver"
)

// The controls with which a board is made into a puzzle, and sent.
const (
	MakePuzzle  session.Control = "make-puzzle"
	Difficulty  session.Control = "level"
	TryPuzzle   session.Control = "try-puzzle"
	SendPuzzle  session.Control = "send-puzzle"
	Title       session.Control = "title"
	ShowFlips   session.Control = "show-flips"
	ShowPuzzles session.Control = "show-puzzles"
	Toggles     session.Control = "toggles" // N is an index of those listed
)

// A Grade is what Edit says of the board as a puzzle.
type Grade struct {
	Difficulty   string // as in data-level, or "" while it is not known or not shown
	Name, Detail messages.Message
	Shapes       []session.Shape
	IsPuzzle     bool
}

// A ToggleList is the cells whose toggle would do what the user has asked about.
type ToggleList struct {
	Shown          session.Control // the switch that is on, if any
	Offered, Ready bool
	Cells          []solver.Cell
}

// A change is what Make it a puzzle did.
type change struct{ from, to solver.Board }

func (c change) cells() []solver.Cell { return grid.Differences(c.from, c.to) }

// isLastStep reports whether Undo would take the change back.
func (c change) isLastStep(s session.State) bool {
	return s.Previous.OK && s.Previous.Value.Doc.Board == c.from && s.Doc.Board == c.to
}

// FollowUp implements [session.Follower].
func (m *Screen) FollowUp(s session.State) (call engine.Call) {
	if m.toggles != "" && offersToggles(s.Doc) {
		return tryToggles.With(s.Doc.Board)
	}
	return call
}

func offersToggles(d doc.Doc) bool {
	return !d.HideAnswer && max(d.Board.Height(), d.Board.Width()) <= maker.MaxToggleSide
}

func (m *Screen) toggleList(s session.State) ToggleList {
	found, ready := tryToggles.Output(s.Result)
	list := ToggleList{Shown: m.toggles, Offered: offersToggles(s.Doc), Ready: ready, Cells: found.Flips}
	if m.toggles == ShowPuzzles {
		list.Cells = found.Puzzles
	}
	return list
}

func (m *Screen) pressToMake(p session.Page, e session.Pressed) {
	s := p.State()
	switch e.Control {
	case Difficulty:
		m.difficulty = maker.Difficulty(e.N)
	case MakePuzzle:
		m.makePuzzle(p)
	case ShowFlips, ShowPuzzles:
		if m.toggles == e.Control {
			m.toggles = ""
		} else {
			m.toggles = e.Control
			p.Run(session.ScrollTo{Control: "stage"})
		}
	case Toggles:
		if cells := m.toggleList(s).Cells; e.N < len(cells) {
			m.setBoard(p, grid.Toggled(s.Doc.Board, cells[e.N]))
			m.offcuts.follow(s.Doc.Board, p.State().Doc.Board)
		}
	case TryPuzzle:
		d := doc.SetOf(doc.Puzzle, doc.CleanTitle(s.Drafts.Title), []solver.Board{s.Doc.Board})
		d.Trying = true
		session.AskIfHidden(p, func() { p.Jump(doc.Work{Doc: d}) })
	case SendPuzzle:
		copied := T("Puzzle link copied.")
		if s.Analysis != nil {
			copied = T("Puzzle link copied ({1}).", messages.GradeName(s.Analysis.Grade))
		}
		send(p, copied, s.Drafts.Title, s.Doc.Board)
	case sets.AddBoard:
		sets.Add(p, m.keeper, s.Doc.Board)
	default:
		m.pressInSet(p, e)
	}
}

// send shares a link to one or more puzzles. Where that copies it, the page says so, and names the title.
func send(p session.Page, copied messages.Message, title string, boards ...solver.Board) {
	title = doc.CleanTitle(title)
	words, link := T("Can you find the winning move?"), doc.Encode(doc.SetOf(doc.Puzzle, title, boards))
	if title != "" {
		words, copied = messages.Plain.With(title), messages.Sentences.With(copied, messages.HasTitle.With(title))
	}
	session.AskIfHidden(p, func() { p.Run(session.Share{Words: words, Fragment: link, LinkOnly: true, Copied: copied}) })
}

func canMake(b solver.Board) bool {
	return min(b.Height(), b.Width()) >= maker.MinNearestSide && max(b.Height(), b.Width()) <= maker.MaxNearestSide
}

// isCollected reports whether b is in the set and has the level to make, so that its maker is done with it.
func (m *Screen) isCollected(b solver.Board) bool {
	return slices.Contains(m.keeper.Set().Boards, b) && m.gradeInSet(b).Is(m.difficulty)
}

func (m *Screen) makePuzzle(p session.Page) {
	b, difficulty := p.State().Doc.Board, messages.Difficulties[m.difficulty]
	if m.isCollected(b) {
		dealing := engine.Dealing{Difficulty: m.difficulty, Seed: m.rng.Uint64()}
		session.Start(p, engine.DealPuzzle, dealing, func(dealt solver.Board) { m.startAfresh(p, dealt) })
		return
	}
	if !canMake(b) {
		p.Report("",
			T("Puzzles are made from boards with sides of {1} to {2}.", maker.MinNearestSide, maker.MaxNearestSide))
		return
	}
	p.Report("", messages.Message{})
	session.Start(p, findNearest, nearSearch{b, m.difficulty, m.rng.Uint64()}, func(found *solver.Board) {
		switch {
		case found == nil:
			p.Report("", T("No {1} puzzle was found near this board. Try again, or try another level or size.", difficulty))
		case *found == b:
			p.Notify(T("It is {1} already. For another, change some cells or the level.", difficulty))
		default:
			m.made = change{b, *found}
			m.setBoard(p, *found)
			p.Announce(msgChanged.With(len(m.made.cells())))
		}
	})
}

// grade says what kind of puzzle the board is. A small board's answer takes
// only a moment, so until then the words for the last edit stay, and nothing flickers.
func (m *Screen) grade(s session.State) (g Grade) {
	a, b := s.Last.Analysis, s.Last.Query.Board
	wasEdited := a != nil && s.Last.Query.Equal(query(b)) // and not a puzzle, whose answer must stay in Puzzle
	if s.Analysis == nil && (!wasEdited || !session.CanRead(s.Doc.Board)) {
		return g
	}
	switch {
	case !session.CanRead(b):
		g.Detail = messages.GradeName(a.Grade)
	case a.Grade.Flaw != maker.NoFlaw:
		g.Name, g.Detail = T("Not a puzzle yet"), msgFlaws[a.Grade.Flaw]
	default:
		g = m.describePuzzle(b, a)
	}
	if title := doc.CleanTitle(s.Drafts.Title); title != "" && !g.Name.IsZero() {
		g.Name = messages.Dotted.With(g.Name, title)
	}
	g.IsPuzzle = a.Grade.Flaw == maker.NoFlaw
	if s.Analysis != nil {
		g.Difficulty = "none"
		if g.IsPuzzle {
			g.Difficulty = []string{"easy", "medium", "hard"}[a.Grade.Difficulty]
		}
	}
	return g
}

// describePuzzle gives a puzzle's level and depth, and why its move wins.
func (m *Screen) describePuzzle(b solver.Board, a *engine.Analysis) Grade {
	left := shape.After(solver.Start(b), a.Grade.Move)
	g := Grade{Name: msgPuzzleOf[a.Grade.Difficulty], Detail: T("After the star, {1}.", messages.Reason(left))}
	for _, piece := range session.Paired(left) {
		g.Shapes = append(g.Shapes, piece)
	}
	if a.Depth > 0 {
		g.Name = messages.Dotted.With(g.Name, Plural("1 move deep", "{1} moves deep", a.Depth))
	}
	return g
}

// showMaking adds the buttons for a puzzle's maker, and marks the cells that they have asked about.
func (m *Screen) showMaking(s session.State, v *session.View, panel *Panel) {
	b := s.Doc.Board
	panel.Grade, panel.Toggles, panel.Difficulty, panel.Set = m.grade(s), m.toggleList(s), m.difficulty, m.setList(s)
	v.Fields[Title], v.Fields[SetTitle] = s.Drafts.Title, m.keeper.Set().Title
	panel.SetWasDamaged = m.keeper.DamagedSet != ""
	v.Scene.Toggles = panel.Toggles.Cells
	if panel.Toggles.Ready {
		v.Caption = sayToggles(panel.Toggles)
	}
	if m.made.isLastStep(s) {
		v.Caption = msgChanged.With(len(m.made.cells()))
		for _, c := range m.made.cells() {
			v.Scene.Outlined = append(v.Scene.Outlined, grid.Spanning(c, c))
		}
	}
	if s.Framed {
		return
	}
	isPuzzle, noMove := panel.Grade.IsPuzzle, !doc.HasMove(b, b.Bounds())
	v.Actions = append(v.Actions,
		session.Action{Control: TryPuzzle, Label: T("Try it"), Disabled: noMove},
		session.Action{Control: sets.AddBoard, Label: messages.AddToSet, Disabled: noMove},
		session.Action{Control: SendPuzzle, Label: T("Send as a puzzle"), Disabled: noMove, Primary: isPuzzle})
	if v.Actions[0].Control != session.ShowHidden {
		makeIt := session.Action{Control: MakePuzzle, Label: T("Make it a puzzle"), Primary: canMake(b) && !isPuzzle}
		if m.isCollected(b) {
			makeIt.Label = T("Another puzzle")
		}
		v.Actions = slices.Insert(v.Actions, 0, makeIt)
	}
}

func sayToggles(list ToggleList) messages.Message {
	switch n := len(list.Cells); {
	case list.Shown == ShowFlips && n == 0:
		return T("No single toggle changes the winner.")
	case list.Shown == ShowFlips:
		return Plural("◆ 1 toggle changes the winner.", "◆ {1} toggles change the winner.", n)
	case n == 0:
		return T("No single toggle gives a puzzle.")
	default:
		return Plural("◆ 1 toggle gives a puzzle.", "◆ {1} toggles give a puzzle.", n)
	}
}
