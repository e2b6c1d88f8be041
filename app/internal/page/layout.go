package page

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/board"
	"wallgame/solver"
)

var el = ui.El

// Render draws the page. It draws an element for each part even if that part is empty, because go-app matches nodes by
// their position, and a field that shifted to another position would lose the focus.
func (r *Root) Render() app.UI {
	k, s := r.Kit(), r.session.State()
	r.view = r.makeView(k, s)
	v, b := r.view, r.view.Scene.Board
	k.Problem, r.Viewport.Ruled = v.Problem, v.Rulers
	cellSize, zoomed := r.Viewport.CellSize(b), r.Viewport.Zoomed(b)
	if len(v.Scene.Numbers) > 0 && cellSize < scene.ReadableCell {
		v.Caption = T("Zoom in to read the numbers.")
	}
	steps := &stepper{Kit: k, Back: v.StepsThroughMoves && s.Doc.Ply > 0, Forward: v.StepsThroughMoves && s.Doc.Ply < len(s.Doc.Moves)}
	ui.Handle(k, board.ID, r.gesture)
	return k.HandleClicks(el("div", "page",
		&header{Kit: k, root: r},
		el("main", "layout",
			&status{Kit: k, Status: v.Status, root: r, Tools: tools{
				OffersUndo: v.OffersUndo, CanUndo: r.session.CanUndo(), CanRedo: r.session.CanRedo(),
				CanZoom: r.Viewport.CanZoom(b) && !v.NoBoard, Zoomed: zoomed,
			}},
			&board.Board{
				Kit: k, Scene: v.Scene, Cursor: s.Cursor(), Names: cellNames(k, v),
				CellSize: cellSize, Gutter: r.Viewport.Gutter(), Zoomed: zoomed,
				Paints: v.Paints, Drags: v.Drags, MoveButtons: steps.Back || steps.Forward, ButtonKeys: v.Keys(),
			},
			el("div", "side",
				el("div", "strip",
					&strip{Kit: k, Pieces: v.Shapes, Previewed: !v.LeavesShapes.IsZero(), Status: v.Status},
					cmp.Or[app.UI](v.Strip, el("div", "")),
				).Attr("id", "strip").TabIndex(-1),
				el("div", "buttons",
					k.Actions(v.Actions).Attr("id", "actions"),
					steps,
					// A phone has no room for the caption beside the book and the whole board.
					k.Say("p", "caption", v.Caption).Attr("id", "caption").Hidden(r.session.BookIsOpen())),
				&bookPanel{Kit: k, Open: r.session.BookIsOpen(), Cells: r.bookCells, root: r},
				el("div", "panel", v.Panel).Attr("id", "panel").TabIndex(-1),
				r.fullPageLink(k, s)),
			r.notices(k)),
		r.drawDialog(k),
	)).DataSet("mode", s.Doc.Screen.String()).DataSet("board", !v.NoBoard).
		DataSet("mood", cmp.Or(string(v.Status.Mood), "none"))
}

// fullPageLink leads out of a frame, to the same position in a tab of its own.
func (r *Root) fullPageLink(k ui.Kit, s session.State) app.UI {
	if !s.Framed {
		return nil
	}
	return k.Say("a", "full-page", messages.FullPage).Attr("id", "full-page").
		Attr("href", s.Address+r.session.HistoryEntry().Fragment).Attr("target", "_blank")
}

// maxNamedCells is the most cells that a board can have for a screen reader to explore them by touch.
const maxNamedCells = 100

func cellNames(k ui.Kit, v ui.View) (names []string) {
	if b := v.Scene.Board; !v.NoBoard && b.Height()*b.Width() <= maxNamedCells {
		for c := range grid.Cells(b) {
			names = append(names, k.Translate(v.Describe(c)))
		}
	}
	return names
}

// strip is the area between the board and its buttons. It shows small pictures of pieces, and a few words.
type strip struct {
	app.Compo
	Kit       ui.Kit
	Pieces    []ui.Shape
	Previewed bool // the pieces are those of a move that is not made yet
	ui.Status
}

func (s *strip) Render() app.UI {
	k := s.Kit
	return el("div", "said",
		el("div", "told", k.Say("span", "note", T("This move leaves")).Hidden(!s.Previewed),
			k.Shapes(s.Pieces).Attr("id", "pieces")).Hidden(len(s.Pieces) == 0),
		el("div", "told", k.Say("p", "detail", s.Detail), k.Shapes(s.Shapes), k.Say("p", "aside", s.Note)).
			Attr("id", "detail").Attr("role", "status"))
}

// stepper is the row of buttons that go through the moves.
type stepper struct {
	app.Compo
	Kit           ui.Kit
	Back, Forward bool // the game has moves before, or after, the position on screen
}

func (s *stepper) Render() app.UI {
	k := s.Kit
	button := func(on bool, id string, label messages.Message, icon ui.Icon, by int) app.HTMLElem {
		return ui.Repeats(ui.Enabled(on, k.IconButton(id, label, icon, func() { stepThrough(k.Session, by) })))
	}
	return el("div", "steps",
		button(s.Back, "to-start", T("To the start"), ui.StartIcon, -allMoves),
		button(s.Back, "step-back", T("One move back"), ui.BackIcon, -1),
		button(s.Forward, "step-on", T("One move forward"), ui.ForwardIcon, 1),
		button(s.Forward, "to-end", T("To the last move"), ui.EndIcon, allMoves),
	).Hidden(!s.Back && !s.Forward)
}

// allMoves is more moves than any game has.
const allMoves = solver.MaxSide * solver.MaxSide

// stepThrough goes forward by that many moves, or back if by is negative. It stops at either end of the game.
func stepThrough(s *session.Session, by int) {
	if d := s.Doc(); len(d.Moves) > 0 {
		ui.ShowPly(s, d.Ply+by)
	}
}
