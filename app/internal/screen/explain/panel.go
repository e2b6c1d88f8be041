package explain

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/app/internal/ui/browser"
)

// Draw implements [ui.Panel].
func (p Panel) Draw(k ui.Kit, v session.View) app.UI {
	return &drawn{Kit: k, Panel: p, Problem: v.Problem}
}

type drawn struct {
	app.Compo
	Kit ui.Kit
	Panel
	Problem session.Problem
}

func (p *drawn) Render() app.UI {
	k := p.Kit
	box := calculation(k, p.Calculation).Attr("id", "explanation")
	if p.After.OK {
		box.DataSet("after", p.After.Value)
	}
	if p.Alone.OK {
		box.DataSet("rectangle-value", p.Alone.Value)
	}
	// What the pointer changes comes below the lists that it points at.
	return ui.El("div", "stack").Body(
		ui.El("div", "", boardtext.Chooser(k, p.BoardList, p.Problem, nil),
			k.ProblemIn(p.Problem, boardtext.WhichBoard), boardtext.Note(k, p.BoardList, nil)).Hidden(p.Boards < 2),
		p.trail(),
		&ui.Wins{Kit: k, WinList: p.Wins},
		box,
		nim(k, p.Nim),
		&valueRow{Kit: k, Row: p.ValueRow, Whole: p.WholeRow},
		asCode(k, p.Code),
		k.Checkbox(Numbers, T("Show the value that each move leaves"), p.Numbers).Hidden(p.Hidden),
		k.MoveList(p.Moves),
		k.Details("any-rectangle", T("More"), ui.El("div", "stack",
			k.Checkbox(HideAnswer, T("Hide the answer, for a class to guess"), p.HideAnswer),
			p.rectangleForm())))
}

func (p *drawn) trail() app.HTMLElem {
	names := []messages.Message{T("Whole position")}
	for _, r := range p.Trail {
		names = append(names, messages.RectName(r))
	}
	var steps []app.HTMLElem
	for i, name := range names {
		steps = append(steps, ui.El("li", "", p.Kit.Option(Trail, i, name).Class("quiet").Aria("current", i == len(names)-1)))
	}
	return ui.El("nav", "trail", ui.El("ol", "", steps...)).Aria("label", p.Kit.T(T("Rectangles stepped into"))).
		Hidden(len(names) == 1)
}

// calculation writes an XOR as a formula and in binary columns.
func calculation(k ui.Kit, c Calculation) app.HTMLElem {
	if len(c.Terms) == 0 {
		return ui.El("section", "card", k.Say("p", "", c.Sentence), k.Say("p", "note", c.Note)).
			DataSet("empty", c.Sentence.IsZero() && c.Note.IsZero())
	}
	width := max(2, bits.Len(uint(c.RestXOR)))
	for _, term := range c.Terms {
		width = max(width, bits.Len(uint(term.Value)))
	}
	row := func(name app.HTMLElem, value int) app.HTMLElem {
		return ui.El("tr", "", name.Attr("scope", "row"), ui.Text("td", "", strconv.Itoa(value)),
			ui.Text("td", "binary", fmt.Sprintf("%0*b", width, value)))
	}
	var rows []app.HTMLElem
	for i, term := range c.Terms {
		name := messages.RectName(term.Rect)
		step := k.Option(Piece, i, name).Class("piece").Aria("label", k.T(T("Step into: {1}", name)))
		if i < c.Pieces {
			step.DataSet("tint", i)
		}
		rows = append(rows, row(ui.El("th", "", step), term.Value))
	}
	if c.Rest > 0 {
		rows = append(rows, row(k.Say("th", "", T("{1} more open regions", c.Rest)), c.RestXOR))
	}
	column := func(m messages.Message) app.HTMLElem { return k.Say("th", "", m).Attr("scope", "col") }
	return ui.El("section", "card",
		k.Say("p", "", c.Sentence),
		ui.Text("p", "formula", c.Formula()).Hidden(len(c.Terms) < 2),
		ui.El("table", "sum",
			ui.El("thead", "", ui.El("tr", "", column(T("Piece")), column(T("Value")), column(T("Binary")))),
			ui.El("tbody", "", rows...),
			ui.El("tfoot", "", row(k.Say("th", "", c.TotalName), c.Total))))
}

// A valueRow shows the values that a region's moves reach, and the first gap.
type valueRow struct {
	app.Compo
	Kit   ui.Kit
	Row   doc.Maybe[ValueRow]
	Whole bool // long runs are not folded
}

func (p *valueRow) Render() app.UI {
	k, s := p.Kit, p.Row.Value
	if !p.Row.OK {
		return ui.El("section", "card mex").Hidden(true)
	}
	var items []ui.Chip
	for value, moves := range s.Moves {
		if p.folds(value) {
			if !p.folds(value - 1) {
				items = append(items,
					ui.Chip{Control: WholeRow, Text: "…", Label: k.T(T("Show every number")), Kind: "folded"})
			}
			continue
		}
		kind, label := "reached", Plural("{2}: reached by 1 move", "{2}: reached by {1} moves", moves, value)
		if value == s.Piece.Value {
			kind, label = "gap", T("{1}: the first gap, the region’s value", value)
		} else if moves == 0 {
			kind, label = "missed", T("{1}: not reached", value)
		}
		items = append(items, ui.Chip{N: value, Text: strconv.Itoa(value), Label: k.T(label), Kind: kind, Current: s.Lit == doc.Some(value)})
	}
	var target messages.Message
	if s.Target.OK {
		target = T("The other regions XOR to {1}, so only a move that reached {1} here would win.", s.Target.Value)
	}
	return ui.El("section", "card mex").Body(
		k.Say("h2", "label", T("This region alone: {1}", messages.RectName(s.Piece.Rect))),
		&ui.Chips{Kit: k, Control: ChosenValue, Label: k.T(T("Values that the region’s moves reach")), Items: items},
		k.Say("p", "note", msgMexIs.With(s.Piece.Value)),
		k.Say("p", "note", target),
	).Hidden(false)
}

// folds reports whether a long row leaves a value out. It keeps its start, the gap with its
// neighbours, and the numbers that matter to the user.
func (p *valueRow) folds(value int) bool {
	const short, near = 16, 2
	s := p.Row.Value
	return !p.Whole && len(s.Moves) > short && value > near && max(value-s.Piece.Value, s.Piece.Value-value) > near &&
		s.Lit != doc.Some(value) && s.Target != doc.Some(value)
}

func (p *drawn) rectangleForm() app.HTMLElem {
	k := p.Kit
	var fields []app.HTMLElem
	var controls []session.Control
	for _, c := range p.Corners {
		fields = append(fields, k.Field(c.Label, ui.MarkInvalid(ui.Number(c.Field, c.Most), c.Field, p.Problem)))
		controls = append(controls, c.Field)
	}
	form := ui.El("form", "corners", append(fields, k.Say("button", "", messages.Show).Attr("id", "show-rectangle"))...)
	ui.On(form.Attr("id", string(Rectangle)).Attr("novalidate", true), "submit", "", func(e app.Event) {
		e.PreventDefault()
		filled := session.Filled{Control: Rectangle}
		for _, c := range p.Corners {
			filled.Values = append(filled.Values, browser.Value(string(c.Field)))
		}
		p.Kit.Send(filled)
	})
	return ui.El("section", "", k.Say("h2", "label", T("Look up any rectangle")),
		k.Say("p", "note",
			T("Drag across the board with a mouse, or type its corners. Rows and columns count from 1 and include both ends.")), form,
		k.ProblemIn(p.Problem, controls...))
}
