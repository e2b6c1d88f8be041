package edit

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// This file has the controls that make the board into a puzzle, try it and send it.

// puzzleActions returns the main row of buttons. While the answer is hidden,
// reveal has the button that shows it, which takes the place of "Make it a puzzle".
func (m *Screen) puzzleActions(s session.State, reveal []ui.Action) []ui.Action {
	b, a := s.Doc.Board, gradedAnswer(s).Analysis
	isPuzzle, noMove := a != nil && a.Grade.Flaw == maker.NoFlaw, !doc.HasMove(b, b.Bounds())
	first := ui.Action{ID: "make-puzzle", Label: T("Make it a puzzle"), Do: m.makePuzzle, Primary: canMake(b) && !isPuzzle}
	if len(reveal) > 0 {
		first = reveal[0]
	} else if m.isCollected(s) {
		first.Label = T("Another puzzle")
	}
	addToSet := func() { m.session.AddToSet(m.session.Doc().Board) }
	return []ui.Action{
		first,
		{ID: "try-puzzle", Label: T("Try it"), Do: m.tryPuzzle, Disabled: noMove},
		{ID: "add-to-set", Label: messages.AddToSet, Do: addToSet, Disabled: noMove},
		{ID: "send-puzzle", Label: T("Send as a puzzle"), Do: m.sendPuzzle, Disabled: noMove, Primary: isPuzzle},
	}
}

func (m *Screen) puzzleCard(k ui.Kit, s session.State) app.HTMLElem {
	setDifficulty := func(i int) { m.difficulty = maker.Difficulty(i) }
	setTitle := func(title string) {
		w := m.session.State().Work
		w.Drafts.Title = title
		m.session.Keystroke("title", w)
	}
	return ui.El("section", "card stack",
		ui.El("div", "pair",
			k.Choice("level", T("Level to make"), messages.Difficulties, int(m.difficulty), setDifficulty),
			titleField(k, "title", T("Title of this puzzle (optional)"), s.Drafts.Title, setTitle)),
		m.highlightControls(k, s))
}

func canMake(b solver.Board) bool {
	return min(b.Height(), b.Width()) >= maker.MinNearestSide && max(b.Height(), b.Width()) <= maker.MaxNearestSide
}

// isCollected reports whether the board has the difficulty that the user wants and is
// in their set already. They are then done with it, and the next puzzle should be a new one.
func (m *Screen) isCollected(s session.State) bool {
	return s.Analysis != nil && s.Analysis.Grade.Is(m.difficulty) && slices.Contains(m.session.Keeper.Set().Boards, s.Doc.Board)
}

// A nearSearch looks for a puzzle that differs from a board in few cells.
type nearSearch struct {
	Start      solver.Board
	Difficulty maker.Difficulty
	Seed       uint64
}

// findNearest gives nil if it finds no puzzle.
var findNearest = engine.NewJob("nearest", func(w engine.Worker, s nearSearch) (*solver.Board, error) {
	found, err := maker.Nearest(w, w.Spare, s.Start, s.Difficulty, s.Seed, func() { w.Report(engine.Progress{}) })
	if found == (solver.Board{}) {
		return nil, err
	}
	return &found, err
})

func (m *Screen) makePuzzle() {
	s, b, difficulty := m.session, m.session.Doc().Board, messages.Difficulties[m.difficulty]
	if m.isCollected(s.State()) {
		session.StartJob(s, engine.DealPuzzle, engine.Dealing{Difficulty: m.difficulty, Seed: s.Rand.Uint64()}, m.startAfresh)
		return
	}
	if !canMake(b) {
		s.Report("", T("Puzzles are made from boards with sides of {1} to {2}.", maker.MinNearestSide, maker.MaxNearestSide))
		return
	}
	s.ClearProblem()
	session.StartJob(s, findNearest, nearSearch{b, m.difficulty, s.Rand.Uint64()}, func(found *solver.Board) {
		switch {
		case found == nil:
			s.Report("", T("No {1} puzzle was found near this board. Try again, or try another level or size.", difficulty))
		case *found == b:
			s.Notify(T("It is {1} already. For another, change some cells or the level.", difficulty))
		default:
			m.made = change{b, *found}
			m.setBoard(*found)
			s.Announce(m.made.say())
		}
	})
}

// A change is what "Make it a puzzle" did to the board.
type change struct{ from, to solver.Board }

func (c change) say() messages.Message {
	return Plural("The outlined cell was changed. Undo takes that back.",
		"The {1} outlined cells were changed. Undo takes that back.", len(grid.Differences(c.from, c.to)))
}

// show outlines the changed cells, for as long as this change is what Undo would take back.
func (c change) show(v *ui.View, s session.State) {
	if isLastStep := s.Previous.OK && s.Previous.Value.Doc.Board == c.from && s.Doc.Board == c.to; isLastStep {
		v.Caption = c.say()
		for _, cell := range grid.Differences(c.from, c.to) {
			v.Scene.Outlined = append(v.Scene.Outlined, grid.Spanning(cell, cell))
		}
	}
}

func (m *Screen) tryPuzzle() {
	s := m.session.State()
	d := doc.SetOf(doc.Puzzle, doc.CleanTitle(s.Drafts.Title), []solver.Board{s.Doc.Board})
	d.Trying = true
	m.session.AskIfHidden(func() { m.session.Jump(doc.Work{Doc: d}) })
}

func (m *Screen) sendPuzzle() {
	s, copied := m.session.State(), T("Puzzle link copied.")
	if s.Analysis != nil {
		copied = T("Puzzle link copied ({1}).", messages.GradeName(s.Analysis.Grade))
	}
	send(m.session, []solver.Board{s.Doc.Board}, s.Drafts.Title, copied)
}

// send shares a link to one or more puzzles. If the browser can only copy the link, the page says copied and the title.
func send(s *session.Session, boards []solver.Board, title string, copied messages.Message) {
	title = doc.CleanTitle(title)
	words := T("Can you find the winning move?")
	if title != "" {
		words, copied = messages.Plain.With(title), messages.Sentences.With(copied, messages.HasTitle.With(title))
	}
	s.AskIfHidden(func() { s.ShareLink(words, doc.SetOf(doc.Puzzle, title, boards), copied) })
}
