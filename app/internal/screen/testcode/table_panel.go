package testcode

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/game/judge"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/solver"
)

// Parts of Compare tables that are scrolled to.
const (
	tablesFold session.Control = "compare-tables-details"
	comparison session.Control = "table-board"
)

// tables is a disclosure that the screen opens, and not the browser, since a paste must open it too.
func (p *drawn) tables() app.HTMLElem {
	k := p.Kit
	opener := k.Say("summary", "", T("Compare tables")).Attr("id", string(OpenTables))
	ui.On(opener, "click", "", func(e app.Event) {
		e.PreventDefault()
		p.Kit.Press(OpenTables, 0)
	})
	return ui.El("details", "", opener, ui.El("section", "card stack",
		k.Say("p", "", T("Find the smallest rectangle that your program gets wrong.")), p.printLine(),
		ui.El("div", "comparison", p.tableBoard(),
			ui.El("div", "stack", p.area(TableText,
				T("Up to {1} MiB. CSV and a Python dict work too, and a value of -1 is skipped.", judge.MaxTable>>20)),
				p.tableResult(),
				p.format())),
	)).Attr("id", string(tablesFold)).Attr("open", p.TablesOpen)
}

func (p *drawn) printLine() app.HTMLElem {
	k, chosen := p.Kit, PrintLines[p.Language]
	var languages []app.HTMLElem
	for i, l := range PrintLines {
		option := k.Option(PrintLanguage, i, messages.Plain.With(l.Language))
		languages = append(languages, option.Aria("pressed", i == p.Language))
	}
	return ui.El("div", "field",
		k.Say("h3", "", T("1. Add this line, with your own names, where a rectangle’s value is stored")),
		ui.El("div", "segments", languages...).Attr("translate", "no"),
		ui.El("div", "line", code(chosen.Line).Attr("id", "print-line"), k.Button(CopyPrintLine, messages.Copy)))
}

func (p *drawn) tableBoard() app.HTMLElem {
	k, picture := p.Kit, scene.Scene{Board: p.TableBoard}
	if !p.WrongRect.Empty() {
		picture.Lit, picture.Outlined = []solver.Rect{p.WrongRect}, []solver.Rect{p.WrongRect}
	}
	return ui.El("div", "field", k.Say("h3", "", T("2. Run it on this board")),
		ui.El("div", "beside", ui.Thumbnail(picture),
			ui.El("div", "field",
				k.Button(session.CopyText, msgCopyBoard),
				k.Button(UseFailure, T("Use the failing board")).Hidden(!p.OtherFailing),
				k.Button(UseOwnBoard, T("Use the board from Edit")).Hidden(!p.NotOwnBoard),
				k.Say("p", "note", T("For another board, paste it anywhere outside the fields.")))),
	).Attr("id", string(comparison))
}

func (p *drawn) tableResult() app.HTMLElem {
	k := p.Kit
	var buttons []app.HTMLElem
	for i, name := range p.Choices {
		buttons = append(buttons, k.Option(PickFormat, i, name))
	}
	if p.OldTable {
		buttons = append(buttons, k.Button(CompareAgain, T("Compare it with this board")))
	}
	if !p.WrongRect.Empty() {
		buttons = append(buttons, k.Button(ExplainWrong, T("Explain this rectangle")))
	}
	box := p.sentences(p.Comparison, ui.El("div", "field formats", buttons...))
	return withState(box, TableResult, p.TableState, p.TableMistake).DataSet("shown", len(p.Comparison) > 0)
}

func (p *drawn) format() app.HTMLElem {
	k := p.Kit
	var orders []app.HTMLElem
	for i, name := range msgOrders {
		orders = append(orders, k.Say("option", "", name).Attr("value", i))
	}
	return ui.El("div", "stack",
		k.Say("p", "note", p.Assumption).Attr("id", "table-assumed"),
		k.Field(T("Order of the bounds"), k.SendOn(ui.El("select", "", orders...), TableOrder, "change")),
		k.Checkbox(OneBased, T("Rows and columns count from 1"), p.Convention.Value.OneBased),
		k.Checkbox(HalfOpen, T("Bottom and right lie just outside (half-open)"), p.Convention.Value.HalfOpen),
	).Hidden(!p.Convention.OK)
}
