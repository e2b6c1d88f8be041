package ui

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// listedRegions is how many untouched regions a sum names; the rest make one term.
const listedRegions = 6

// explanation returns the values for Explain, or nil in another mode or while solving.
func (p *page) explanation() *engine.Explanation {
	if a := p.session.Analysis(); a != nil {
		return a.Explanation
	}
	return nil
}

// selection returns the selected cell, if it is a legal move.
func (p *page) selection() (solver.Cell, bool) {
	selected := p.doc().Selected
	_, err := p.session.Cut(selected.Value)
	return selected.Value, selected.OK && err == nil
}

func (p *page) stepInto(r solver.Rect) {
	p.session.Amend(p.doc().SteppedInto(r))
	p.clearProblem()
	p.announce(messages.SteppedInto.With(rectName(r)))
}

// stepOut clears the selection or, if there is none, goes up the trail.
func (p *page) stepOut() {
	d := p.doc()
	if d.Selected.OK || d.Reach.OK || len(d.Trail) == 0 {
		d.Lens = state.Lens{Trail: d.Trail}
	} else {
		d = d.SteppedOut(len(d.Trail) - 1)
	}
	p.session.Amend(d)
}

func (p *page) explainActions() []app.UI {
	_, selected := p.selection()
	return []app.UI{
		p.button("guide", messages.HowItWorks, func() { p.openSheet(messages.HowItWorks, p.guide) }),
		enabled(selected && p.doc().Focus().Empty(), p.button("play-selected", messages.PlayThis, func() {
			if err := p.session.Move(p.doc().Selected.Value); err != nil {
				p.notify(refusal(err))
			}
		})),
	}
}

func (p *page) explainPanel() []app.UI {
	d := p.doc()
	var tooSmall messages.Message
	if d.Numbers && p.cellSize() < readableCell {
		tooSmall = messages.ZoomToRead
	}
	return []app.UI{
		p.breadcrumb(),
		p.working(),
		p.mexStrip(),
		el("div", "", p.checkbox("numbers", messages.ShowNumbers, d.Numbers, func(on bool) {
			d := p.doc()
			d.Numbers = on
			p.session.Amend(d)
		}), p.say("p", "note", tooSmall)),
		p.winningMoves(),
		p.moveList().Hidden(len(d.Moves) == 0),
		p.rectangleForm(),
	}
}

func (p *page) breadcrumb() app.UI {
	names := []messages.Message{messages.Whole}
	for _, r := range p.doc().Trail {
		names = append(names, rectName(r))
	}
	var steps []app.UI
	for i, name := range names {
		step := p.button("trail-"+strconv.Itoa(i), name, func() { p.session.Amend(p.doc().SteppedOut(i)) }).Class("quiet")
		steps = append(steps, el("li", "", step.Aria("current", i == len(names)-1)))
	}
	return el("nav", "trail", el("ol", "", steps...)).Aria("label", p.t(messages.Path)).Hidden(len(names) == 1)
}

// meaning says what leaving a value means for the player.
func (p *page) meaning(c solver.Cell, after int) messages.Message {
	sentence := messages.MoveWins.With(cellName(c))
	if after != 0 {
		sentence = messages.MoveLoses.With(cellName(c), after)
	}
	if !p.doc().Focus().Empty() {
		return messages.Alone.With(sentence)
	}
	return sentence
}

// terms returns the rectangles of the sum on show, of which the first are pieces of a move.
func (p *page) terms() (terms []engine.Region, pieces int) {
	e := p.explanation()
	if cut, ok := p.previewedCut(); ok && e != nil {
		sum := e.Sum(cut.Cell)
		return slices.Concat(sum.Pieces, sum.Others), len(sum.Pieces)
	} else if e != nil {
		terms = e.Regions
	}
	return terms, 0
}

// working shows the XOR for the previewed move or, without one, for the position.
func (p *page) working() app.UI {
	box, e := el("section", "working").Attr("id", "explanation"), p.explanation()
	if e == nil {
		return box
	}
	if c, ok := p.selection(); ok {
		box.DataSet("after", e.Sum(c).After)
	}
	if !p.doc().Focus().Empty() {
		box.DataSet("rectangle-value", e.Value())
	}
	terms, pieces := p.terms()
	if cut, ok := p.previewedCut(); ok {
		meaning := p.meaning(cut.Cell, e.Sum(cut.Cell).After)
		if len(terms) == 0 {
			return box.Body(p.say("p", "", meaning), p.say("p", "note", messages.NoPieceLeft))
		}
		return box.Body(p.sum(meaning, messages.XORAfter, terms, pieces)...)
	}
	sentence := messages.PickACell.With(e.Value())
	if len(terms) == 0 {
		sentence = messages.NothingLeft
	} else if !p.doc().Focus().Empty() {
		sentence = messages.PickInPiece.With(e.Value())
	}
	if len(terms) < 2 {
		return box.Body(p.say("p", "", sentence))
	}
	return box.Body(p.sum(sentence, messages.XORNow, terms, 0)...)
}

// sum writes the XOR of the terms as a formula and in binary columns.
func (p *page) sum(sentence, totalName messages.Message, terms []engine.Region, pieces int) []app.UI {
	total, rest, width := 0, 0, 2
	listed := len(terms)
	if listed > pieces+listedRegions {
		listed = pieces + listedRegions - 1
	}
	for i, term := range terms {
		total, width = total^term.Value, max(width, bits.Len(uint(term.Value)))
		if i >= listed {
			rest ^= term.Value
		}
	}
	row := func(name app.UI, value int) app.HTMLElem {
		return el("tr", "", el("th", "", name).Attr("scope", "row"), el("td", "").Text(value), el("td", "binary").Text(fmt.Sprintf("%0*b", width, value)))
	}
	var rows []app.UI
	var values []int
	for i, term := range terms[:listed] {
		step := p.button("piece-"+strconv.Itoa(i), rectName(term.Rect), func() {
			if terms, _ := p.terms(); i < len(terms) {
				p.stepInto(terms[i].Rect)
				browser.Focus("#panel") // this button is about to go
			}
		}).Class("piece").Aria("label", p.t(messages.StepInto.With(rectName(term.Rect))))
		if i < pieces {
			step.DataSet("tint", i)
		}
		rows, values = append(rows, row(step, term.Value)), append(values, term.Value)
	}
	if listed < len(terms) {
		rows, values = append(rows, row(app.Text(p.t(messages.OtherRegions.With(len(terms)-listed))), rest)), append(values, rest)
	}
	column := func(m messages.Message) app.UI { return p.say("th", "", m).Attr("scope", "col") }
	return []app.UI{
		p.say("p", "", sentence),
		el("p", "formula").Text(formula(values...)),
		el("table", "sum",
			el("thead", "", el("tr", "", column(messages.Piece), column(messages.Value), column(messages.Binary))),
			el("tbody", "", rows...),
			el("tfoot", "", row(app.Text(p.t(totalName)), total))),
	}
}

// formula writes an XOR with its result, as in "2 ⊕ 1 = 3".
func formula(values ...int) string {
	total, written := 0, make([]string, len(values))
	for i, value := range values {
		total, written[i] = total^value, strconv.Itoa(value)
	}
	if len(values) < 2 {
		return strconv.Itoa(total)
	}
	return strings.Join(written, " ⊕ ") + " = " + strconv.Itoa(total)
}

func (p *page) rectangleForm() app.UI {
	type corner struct {
		id    string
		label messages.Message
		most  int
	}
	corners := func() []corner {
		b := p.doc().Board
		return []corner{
			{"top", messages.TopRow, b.Height()}, {"left", messages.LeftColumn, b.Width()},
			{"bottom", messages.BottomRow, b.Height()}, {"right", messages.RightColumn, b.Width()},
		}
	}
	var fields []app.UI
	for _, c := range corners() {
		fields = append(fields, p.field(c.label, numberInput(c.id, c.most)))
	}
	form := el("form", "corners", append(fields, p.say("button", "", messages.Show).Attr("id", "show-rectangle"))...).Attr("novalidate", true)
	p.on(form, "rectangle", "submit", func(e app.Event) {
		e.PreventDefault()
		var at []int
		for _, c := range corners() {
			n, ok := p.readNumber(c.id, c.label, c.most)
			if !ok {
				return
			}
			at = append(at, n-1)
		}
		p.stepInto(state.Spanning(solver.Cell{Row: at[0], Col: at[1]}, solver.Cell{Row: at[2], Col: at[3]}))
	})
	return el("details", "", p.say("summary", "", messages.AnyRectangle).Attr("id", "any-rectangle"),
		el("div", "stack", p.say("p", "note", messages.RectangleTip), form))
}
