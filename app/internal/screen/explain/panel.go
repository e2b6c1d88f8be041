package explain

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/grid"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// panel draws the panel, with the list of winning moves above the arithmetic. Pointing at a move changes the height of
// the arithmetic, so a list below it would slide away from under the pointer.
func (m *Screen) panel(k ui.Kit, st study, board scene.Scene, wins ui.WinList, sum app.UI) app.UI {
	d, hasOneBoard := st.Doc, len(m.texts.Of(st.Work).Boards) < 2
	return ui.El("div", "stack",
		ui.El("div", "", m.texts.Chooser(k, st.Work, nil), m.texts.GuessNote(k, st.Work, nil)).Hidden(hasOneBoard),
		ui.El("div", "answer-row",
			k.Wins(wins, m.selectMove),
			m.trail(k, d.Trail),
			k.Checkbox("conceal", T("Hide the answer"), d.HideAnswer, m.setHideAnswer)),
		sum,
		m.mexSection(k, st),
		k.Checkbox("numbers", T("Show on each cell the total that it leaves"), d.Numbers, m.setNumbers).
			Hidden(stageOf(st.State) < movesShown),
		k.MoveList(ui.MoveList{Moves: d.Moves, Ply: d.Ply}),
		ui.El("div", "",
			nimDetails(k, st),
			m.codeDetails(k, st, board),
			k.Details("any-rectangle", T("Look up any rectangle"), m.rectangleForm(k, d.Board))))
}

// trail draws a button for the whole board and for each piece that the user has stepped into. Pressing one of them
// steps back out to that piece.
func (m *Screen) trail(k ui.Kit, pieces []solver.Rect) app.HTMLElem {
	names := []messages.Message{T("Whole board")}
	for _, r := range pieces {
		names = append(names, messages.RectName(r))
	}
	var steps []app.UI
	for depth, name := range names {
		button := k.Button(ui.NumberedID("trail", depth), name, func() { m.session.SetDisplay(m.session.Doc().SteppedOut(depth)) })
		steps = append(steps, ui.El("li", "", button.Class("quiet").Aria("current", depth == len(pieces))))
	}
	return ui.El("nav", "trail", ui.El("ol", "", steps...)).Aria("label", k.Translate(T("Pieces that you have stepped into"))).
		Hidden(len(pieces) == 0)
}

// A sideField is the field for one side of the rectangle to look up.
type sideField struct {
	id    string
	label messages.Message
	most  int
}

func sideFields(b solver.Board) [4]sideField {
	return [...]sideField{
		{"top", T("Top"), b.Height()}, {"left", T("Left"), b.Width()},
		{"bottom", T("Bottom"), b.Height()}, {"right", T("Right"), b.Width()},
	}
}

func (m *Screen) rectangleForm(k ui.Kit, b solver.Board) app.HTMLElem {
	var ids []string
	var controls []app.UI
	for i, side := range sideFields(b) {
		input := k.Input(ui.NumberInput(side.most), side.id, m.sides[i], "input", func(typed string) { m.sides[i] = typed })
		ids, controls = append(ids, side.id), append(controls, k.Field(side.label, input))
	}
	controls = append(controls, k.Button("show-rectangle", messages.Show, m.lookUpRectangle))
	return ui.El("section", "stack",
		k.Say("p", "", T("To see a rectangle’s value, drag across the board with a mouse, or type its first and last "+
			"rows and columns, counting from 1.")),
		k.Form("corners", "show-rectangle", controls...).Attr("id", "rectangle"),
		k.AlertFor(ids...))
}

func (m *Screen) lookUpRectangle() {
	var at [4]int
	for i, side := range sideFields(m.session.Doc().Board) {
		n, ok := ui.ReadNumber(m.session, side.id, m.sides[i], side.label, side.most)
		if !ok {
			return
		}
		at[i] = n - 1
	}
	m.stepInto(grid.Spanning(solver.Cell{Row: at[0], Col: at[1]}, solver.Cell{Row: at[2], Col: at[3]}))
}
