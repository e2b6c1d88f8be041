package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// Sizes in pixels.
const (
	gutter       = 20 // for row and column numbers
	largestCell  = 104
	fingerCell   = 36 // what zooming gives
	zoomBelow    = 30
	tinyCell     = 13 // below this, shapes need more weight
	readableCell = 20 // for a number
)

// stage is the room that the board has.
type stage struct {
	width, height int
	touch         bool // the main pointer is a finger
	zoom          bool
	recentre      bool
}

func (p *page) measureStage() {
	p.stage.width, p.stage.height = browser.Room("stage")
	p.stage.touch = browser.IsTouch()
}

// fittedCell returns the largest whole size of cell at which all the board shows.
func (p *page) fittedCell() int {
	const outline = 4
	b := p.doc().Board
	return max(min((p.stage.width-gutter-outline)/b.Width(), (p.stage.height-gutter-outline)/b.Height(), largestCell), 2)
}

func (p *page) canZoom() bool { return p.fittedCell() < zoomBelow }
func (p *page) zoomed() bool  { return p.stage.zoom && p.canZoom() }

func (p *page) cellSize() int {
	if p.zoomed() {
		return fingerCell
	}
	return p.fittedCell()
}

func (p *page) toggleZoom() { p.stage.zoom, p.stage.recentre = !p.stage.zoom, true }

// centreOnCursor scrolls a zoomed board, when a key or a move has taken the cursor elsewhere.
func (p *page) centreOnCursor() {
	if c := p.cursor(); p.stage.recentre && p.zoomed() {
		browser.ScrollTo("stage", gutter+c.Col*fingerCell+fingerCell/2, gutter+c.Row*fingerCell+fingerCell/2)
	}
	p.stage.recentre = false
}

func (p *page) renderStage() app.UI {
	b, size := p.doc().Board, p.cellSize()
	board := el("div", "board", p.scene()).
		DataSet("rows", b.Height()).DataSet("cols", b.Width()).TabIndex(0).Attr("role", "application").
		Aria("label", p.t(messages.BoardName.With(b.Height(), b.Width()))).Aria("describedby", "board-keys")
	p.on(board, "board", "pointerdown", p.onPointerDown)
	p.on(board, "board", "pointercancel", func(app.Event) { p.pointer.drag = nil })
	p.on(board, "board", "pointerleave", func(app.Event) { p.pointer.hover = state.Maybe[solver.Cell]{} })
	p.on(board, "board", "keydown", p.onBoardKey)
	p.on(board, "board", "focus", p.onBoardFocus)
	p.on(board, "board", "blur", func(app.Event) { p.pointer.byKeys = false })
	// These often change nothing, so they decide for themselves whether to draw.
	board.On("pointermove", p.onPointerMove).On("pointerup", p.onPointerUp).On("click", p.onBoardClick)
	return el("div", "stage",
		el("div", "ruled",
			el("div", "corner"),
			el("div", "columns", &ruler{Count: b.Width(), CellSize: size}),
			el("div", "rows", &ruler{Count: b.Height(), CellSize: size, Vertical: true}),
			board),
		p.say("p", "", messages.BoardKeys).Attr("id", "board-keys").Hidden(true),
	).Attr("id", "stage").DataSet("zoomed", p.zoomed())
}

// A ruler numbers the rows or the columns, as many of them as there is room for.
type ruler struct {
	app.Compo
	Count, CellSize int
	Vertical        bool
}

func (r *ruler) Render() app.UI {
	every := 1
	if r.CellSize < 7 {
		every = 10
	} else if r.CellSize < 16 {
		every = 5
	}
	var labels []app.UI
	for n := 1; n <= r.Count; n++ {
		x, y := n*r.CellSize-r.CellSize/2, gutter-6
		if r.Vertical {
			x, y = gutter/2-1, x+4
		}
		if n%every == 0 || n == 1 {
			labels = append(labels, svg("text").Attr("x", x).Attr("y", y).Text(strconv.Itoa(n)))
		}
	}
	width, height := r.Count*r.CellSize, gutter
	if r.Vertical {
		width, height = height, width
	}
	return svg("svg", labels...).Attr("width", width).Attr("height", height).DataSet("ruler", true).Aria("hidden", true)
}

// picture returns the board as it is shown, with its row and column numbers.
func (p *page) picture() browser.Picture {
	b, size := p.doc().Board, p.cellSize()
	return browser.Snapshot(gutter+b.Width()*size, gutter+b.Height()*size,
		browser.Part{Selector: "#stage .columns svg", X: gutter},
		browser.Part{Selector: "#stage .rows svg", Y: gutter},
		browser.Part{Selector: "#board svg", X: gutter, Y: gutter})
}
