package edit

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
)

// toolsStore names the stored value that is "open" while Puzzle tools is unfolded. It saves someone who makes puzzles
// from having to unfold the tools at every visit.
const toolsStore = "puzzle-tools.v1"

// puzzleTools makes the disclosure that holds everything for making puzzles and sets.
func (m *Screen) puzzleTools(k ui.Kit, s session.State) app.HTMLElem {
	setDifficulty := func(i int) { m.difficulty = maker.Difficulty(i) }
	setTitle := func(title string) {
		w := m.session.State().Work
		w.Drafts.Title = title
		m.session.Keystroke("title", w)
	}
	makeLabel, playable := makeIt, !session.HasNoMove(s.Doc.Board)
	if m.isCollected(s) {
		makeLabel = T("Make another puzzle")
	}
	addToSet := func() { m.session.AddToSet(m.session.Doc().Board) }
	content := ui.El("div", "stack",
		difficultyReason(k, s),
		ui.El("div", "pair",
			k.Choice("level", T("Difficulty"), messages.Difficulties, int(m.difficulty), setDifficulty),
			k.Button("make-puzzle", makeLabel, m.makePuzzle),
		).Hidden(s.Doc.HideAnswer),
		m.highlightControls(k, s),
		titleField(k, "title", T("Title of this puzzle (optional)"), s.Drafts.Title, setTitle),
		ui.El("div", "actions",
			ui.Enabled(playable, k.Button("try-puzzle", T("Try it yourself"), m.tryPuzzle)),
			ui.Enabled(playable, k.Button("add-to-set", messages.AddToSet, addToSet))),
		setCard(k, s))
	return k.KeptDetails("puzzle-tools", T("Puzzle tools"), difficultyLabel(k, s), content, m.toolsOpen, m.setToolsOpen)
}

func (m *Screen) setToolsOpen(open bool) {
	m.toolsOpen = open
	stored := ""
	if open {
		stored = "open"
	}
	m.session.Store(toolsStore).Save(stored)
}
