package ui

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/puzzle"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

const defaultDensity = 25

// editor is the state of Edit's controls.
type editor struct {
	density   int // in percent
	forSecond bool
	seen      state.Doc           // the document that the fields last showed
	draft     state.Maybe[string] // what the user typed, in place of the board's own text
	boards    []solver.Board      // of the last text read, if it had several
	chosen    int
	adding    bool // the paste under way adds to the text, rather than replace it
}

var examples = []struct {
	name  messages.Message
	board func() solver.Board
}{
	{messages.ExampleOneMove, func() solver.Board { return state.Welcome().Board }},
	{messages.ExampleMirror, written("X...X../..X..../.X...../X.....X/.....X./....X../..X...X")},
	{messages.ExampleEmpty, blank(10)},
	{messages.ExampleSecond, written("............/X....X...X../..X....X..X./XX........../X.X...XX.X.X/.......X.XX./" +
		"X..XXX..X..X/....XX....../......XX..../X...X..X..../...X......../X.X.X.......")},
	{messages.ExampleJudge, written("XX....X..X..XX.....X/....X.......X.XXXX../..XX....X.X.X.X.XX.X/.........X..X......./" +
		"....X...XX.X....X.XX/X....X...XX...X..XX./X..X.......XX.XX.XXX/..X...X............X/.XX..X..........X.../" +
		"X..........X.XX.X..X/............X......X/X..X..X...X.X......./.X....X...X.X.XX..../.XXX.......X...X..../" +
		".......X....X......./.....X....X..X....X./X............XX...X./X..XX...X.X..X.....X/XX..XX........X...X./" +
		".....X.X.X.......X.X")},
	{messages.ExampleLargest, blank(solver.MaxSide)},
}

func written(rows string) func() solver.Board {
	return func() solver.Board { return state.MustParse(rows) }
}

func blank(side int) func() solver.Board {
	return func() solver.Board {
		b, _ := solver.NewBoard(side, side, nil) // the sides are constants
		return b
	}
}

// setBoard replaces the board in a step that Undo reverses.
func (p *page) setBoard(b solver.Board) {
	p.session.Do(p.doc().WithBoard(b))
	p.editor.draft = state.Maybe[string]{}
	p.clearProblem()
}

func (p *page) editActions() []app.UI {
	random := p.button("random", messages.Random, p.fillRandomly)
	if p.searching() {
		random = p.button("cancel", messages.Cancel, p.cancelOrder)
	}
	return []app.UI{
		p.button("clear", messages.Clear, func() { p.setBoard(state.Cleared(p.doc().Board)) }),
		p.button("invert", messages.Invert, func() { p.setBoard(state.Inverted(p.doc().Board)) }),
		random,
	}
}

func (p *page) fillRandomly() {
	density := float64(p.editor.density) / 100
	b := state.Filled(p.doc().Board, density)
	if !p.editor.forSecond {
		p.setBoard(b)
	} else if max(b.Height(), b.Width()) > puzzle.MaxSecondSide {
		p.report(messages.TooBigToOrder.With(puzzle.MaxSecondSide))
	} else {
		p.order(engine.Order{Seed: rand.Uint64(), Like: &engine.Board{Board: b}, Density: density}, p.setBoard)
	}
}

// searching reports whether the engine is looking for a board that Second wins.
func (p *page) searching() bool {
	return p.ordering() && p.worker.request.Order.Like != nil && !p.worker.dead
}

func (p *page) editPanel() []app.UI {
	side := func(id string, label messages.Message) app.UI {
		return p.field(label, p.on(numberInput(id, solver.MaxSide), id, "change", p.onResize))
	}
	options := []app.UI{p.say("option", "", messages.Choose).Attr("value", -1)}
	for i, example := range examples {
		options = append(options, p.say("option", "", example.name).Attr("value", i))
	}
	density := el("input", "").Attr("type", "range").Attr("min", 0).Attr("max", 100).Attr("step", 5)
	return []app.UI{
		p.winningMoves(),
		el("div", "sizes", side("height", messages.Height), side("width", messages.Width),
			p.field(messages.Examples, p.on(el("select", "", options...), "examples", "change", p.onExample))),
		p.judgeText(),
		el("details", "", p.say("summary", "", messages.More).Attr("id", "more"), el("div", "stack",
			p.field(messages.Density.With(p.editor.density), p.on(density, "density", "input", func(app.Event) {
				p.editor.density, _ = strconv.Atoi(browser.Value("density")) // a range holds only whole numbers
			})),
			p.checkbox("for-second", messages.ForSecond.With(puzzle.MaxSecondSide), p.editor.forSecond, func(on bool) { p.editor.forSecond = on }),
			p.button("open-file", messages.OpenFile, func() { browser.Click("file") }),
			p.on(el("input", "").Attr("type", "file").Hidden(true), "file", "change", p.onFileChosen),
			p.say("p", "note", messages.OrPaste),
		)),
	}
}

func (p *page) onResize(app.Event) {
	height, heightOK := p.readNumber("height", messages.Height, solver.MaxSide)
	width, widthOK := p.readNumber("width", messages.Width, solver.MaxSide)
	if b, err := state.Resized(p.doc().Board, height, width); heightOK && widthOK && err == nil {
		p.setBoard(b)
	}
}

func (p *page) onExample(app.Event) {
	if i, err := strconv.Atoi(browser.Value("examples")); err == nil && i >= 0 {
		p.setBoard(examples[i].board())
	}
}

// followEdits drops the typed text, and any problem, once the document has
// moved on by other means.
func (p *page) followEdits() {
	d, e := p.doc(), &p.editor
	if d.Board != e.seen.Board {
		e.draft = state.Maybe[string]{}
	}
	if d.Board != e.seen.Board || d.Mode != e.seen.Mode && (d.Mode != state.Edit || !p.feedback.aboutText) || len(d.Moves) != len(e.seen.Moves) {
		p.clearProblem()
	}
	e.seen = d
}

// fillFields sets Edit's fields, except one that the user is in the middle of.
func (p *page) fillFields() {
	d, e := p.doc(), &p.editor
	if d.Mode != state.Edit {
		return
	}
	for id, value := range map[string]int{
		"height": d.Board.Height(), "width": d.Board.Width(), "examples": -1, "density": e.density, "which-board": e.chosen + 1,
	} {
		if !browser.HasFocus(id) {
			browser.SetValue(id, strconv.Itoa(value))
		}
	}
	if e.draft.OK {
		browser.SetValue("board-text", e.draft.Value)
	} else {
		browser.SetValue("board-text", d.Board.String())
	}
}
