package edit

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// This file has the controls that change the whole board at once.

func (m *Screen) sizeFields(k ui.Kit, b solver.Board) app.HTMLElem {
	setHeight := func(height int) { m.resize(height, m.session.Doc().Board.Width()) }
	setWidth := func(width int) { m.resize(m.session.Doc().Board.Height(), width) }
	return ui.El("div", "size-and-fill",
		ui.El("div", "sizes",
			k.NumberField("height", T("Rows"), b.Height(), solver.MaxSide, setHeight),
			k.NumberField("width", T("Columns"), b.Width(), solver.MaxSide, setWidth),
			k.Button("random", T("Random"), m.fillRandomly),
			k.Button("clear", T("Clear"), func() { m.startAfresh(grid.Cleared(m.session.Doc().Board)) })),
		k.AlertFor("height", "width"))
}

func (m *Screen) moreEdits(k ui.Kit, b solver.Board) app.HTMLElem {
	editButton := func(id string, label messages.Message, edit func(solver.Board) solver.Board) app.HTMLElem {
		return k.Button(id, label, func() { m.setBoard(edit(m.session.Doc().Board)) })
	}
	openFile, fileChooser := k.FileButton("open-file", T("Open a file…"), "file")
	slider := ui.El("input", "").Attr("type", "range").Attr("min", 0).Attr("max", 100).Attr("step", 5)
	setDensity := func(value string) { m.density, _ = strconv.Atoi(value) } // a slider's value is always a number
	return k.Details("more", T("More"), ui.El("div", "stack",
		ui.El("div", "actions",
			ui.Repeats(editButton("turn", T("Rotate"), grid.Turned)),
			editButton("flip", T("Flip"), grid.Flipped),
			editButton("invert", T("Swap white and ×"), grid.Inverted)),
		m.exampleList(k, b),
		openFile, fileChooser,
		k.Say("p", "", T("You can also paste a board or drop a file anywhere on the page.")),
		k.Field(T("Random puts an × on {1}% of the cells", m.density),
			k.Input(slider, "density", strconv.Itoa(m.density), "input", setDensity)),
		k.Checkbox("for-second", T("Random makes a board that the second player wins (up to {1}×{1})", maker.MaxSecondSide),
			m.forSecond, func(ticked bool) { m.forSecond = ticked })))
}

// A secondSearch is the input of the job that looks for a board that the second player wins.
type secondSearch struct {
	Start   solver.Board
	Density float64
	Seed    uint64
}

var findSecondWins = engine.NewJob("second-wins", func(w engine.Worker, s secondSearch) (solver.Board, error) {
	tried := func(count int) { w.Report(engine.Progress{Tried: count}) }
	return maker.SecondWins(w, w.Spare, s.Start, s.Density, s.Seed, tried)
})

func (m *Screen) fillRandomly() {
	s, old, density := m.session, m.session.Doc().Board, float64(m.density)/100
	switch b := grid.Random(s.Rand, old.Height(), old.Width(), density); {
	case !m.forSecond:
		m.startAfresh(b)
	case max(b.Height(), b.Width()) > maker.MaxSecondSide:
		s.Report("", T("Random can find a win for the second player only up to {1}×{1}. Make the board smaller first.", maker.MaxSecondSide))
	default:
		s.AskIfHidden(func() { session.StartJob(s, findSecondWins, secondSearch{b, density, s.Rand.Uint64()}, m.startAfresh) })
	}
}

func (m *Screen) resize(height, width int) {
	m.setBoard(m.offcuts.resize(m.session.Doc().Board, height, width))
}

// offcuts remembers the marked cells that were cut off when the board was
// made smaller, so that they come back if the user makes it larger again.
type offcuts struct {
	whole solver.Board // a board of the largest size, on which the cut-off cells are still marked
	// owners holds the boards that the cut-off cells belong to. It keeps earlier ones too, as Undo can return to them.
	owners map[solver.Board]bool
}

// resize returns b at another size, with any of its marked cells that were cut off earlier and now fit.
func (o *offcuts) resize(b solver.Board, height, width int) solver.Board {
	if !o.owners[b] {
		*o = offcuts{b, map[solver.Board]bool{b: true}}
	}
	o.whole = grid.New(solver.MaxSide, solver.MaxSide, func(c solver.Cell) bool {
		return b.Marked(c) || !b.Bounds().Contains(c) && o.whole.Marked(c)
	})
	resized := grid.New(height, width, o.whole.Marked)
	o.owners[resized] = true
	return resized
}

// follow records that a click or a drag has turned one board into another, so that enlarging the new board still brings
// back the cells that were cut off the old one.
func (o *offcuts) follow(from, to solver.Board) {
	if o.owners[from] {
		o.owners[to] = true
	}
}
