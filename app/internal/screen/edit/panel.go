package edit

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/boardtext"
	"wallgame/solver"
)

// The controls of Edit's panel that concern the browser and not the screen.
const (
	Paste    session.Control = "paste"
	OpenFile session.Control = "open-file"
	File     session.Control = "file"
)

// Draw implements [ui.Panel]. It has a component for each part, so that a toggle draws few of them again.
func (p Panel) Draw(k ui.Kit, v session.View) app.UI {
	problem := v.Problem
	return ui.El("div", "stack").Body(
		&sizeFields{Kit: k, Problem: problem},
		&making{Kit: k, Difficulty: p.Difficulty, Toggles: p.Toggles},
		&setCard{Kit: k, Boards: p.Set, WasDamaged: p.SetWasDamaged},
		&ui.Wins{Kit: k, WinList: p.Wins},
		&judgeText{Kit: k, BoardList: p.BoardList, BadText: p.BadText, TooLong: p.TooLong, Problem: problem},
		&moreEdits{Kit: k, Density: p.Density, ForSecond: p.ForSecond})
}

// Strip implements [ui.StripPanel].
func (p Panel) Strip(k ui.Kit) app.UI { return &gradeStrip{Kit: k, Grade: p.Grade} }

type gradeStrip struct {
	app.Compo
	Kit ui.Kit
	Grade
}

func (g *gradeStrip) Render() app.UI {
	k := g.Kit
	box := ui.El("div", "grade", k.Say("b", "", g.Name),
		ui.El("div", "told", k.Shapes(g.Shapes), k.Say("p", "note", g.Detail)))
	if g.Difficulty != "" {
		box.DataSet("level", g.Difficulty)
	}
	return box.Attr("id", "grade")
}

type making struct {
	app.Compo
	Kit        ui.Kit
	Difficulty maker.Difficulty
	Toggles    ToggleList
}

func (p *making) Render() app.UI {
	k, list := p.Kit, p.Toggles
	var cells []ui.Chip
	for i, c := range list.Cells {
		pair := messages.CellPair(c)
		label := k.T(messages.CellIs.With(pair, T("toggle {1}", messages.CellName(c))))
		cells = append(cells, ui.Chip{N: i, Text: pair, Label: label, Cell: pair})
	}
	state, said := "working", messages.Solving
	if list.Ready {
		state, said = "ready", sayToggles(list)
	}
	toggleSwitch := func(c session.Control, label messages.Message) app.HTMLElem {
		return k.Button(c, label).Aria("pressed", list.Shown == c)
	}
	return ui.El("section", "card stack",
		ui.El("div", "pair",
			k.Choice(Difficulty, T("Level to make"), int(p.Difficulty), messages.Difficulties...),
			titleField(k, Title, T("Title of this puzzle (optional)"))),
		ui.El("div", "",
			k.Segments("toggles-that", T("Show where marking or unmarking would…"),
				toggleSwitch(ShowFlips, T("change the winner")),
				toggleSwitch(ShowPuzzles, T("give a puzzle"))),
			ui.El("div", "toggles").Body(
				k.Say("p", "note", said).Attr("role", "status"),
				&ui.Chips{Kit: k, Control: Toggles, Label: k.T(T("Show where marking or unmarking would…")),
					Items: cells, State: state},
			).Hidden(list.Shown == ""),
		).Hidden(!list.Offered))
}

func titleField(k ui.Kit, c session.Control, label messages.Message) app.HTMLElem {
	field := ui.El("input", "").Attr("type", "text").Attr("maxlength", 2*doc.MaxTitle).Attr("autocomplete", "off").
		Attr("dir", "auto")
	return k.Field(label, k.SendOn(field, c, "input"))
}

type setCard struct {
	app.Compo
	Kit        ui.Kit
	Boards     []SetBoard
	WasDamaged bool
}

func (p *setCard) Render() app.UI {
	k := p.Kit
	var rows []app.HTMLElem
	for i, each := range p.Boards {
		name := messages.Plain.With(i + 1)
		if !each.Grade.IsZero() {
			name = messages.Dotted.With(i+1, each.Grade)
		}
		numbered := func(button app.HTMLElem, c session.Control) app.HTMLElem {
			return k.Pressable(button, c, i).Attr("id", string(c)+"-"+strconv.Itoa(i))
		}
		board := ui.El("button", "set-board", ui.Thumbnail(scene.Scene{Board: each.Board}), k.Say("span", "", name))
		rows = append(rows, ui.El("li", "row",
			numbered(board, OpenFromSet).Aria("current", each.Open),
			ui.Enabled(i > 0, numbered(k.IconOnly(T("Move board {1} up", i+1), ui.UpIcon), MoveEarlier)),
			numbered(k.IconOnly(T("Remove board {1}", i+1), ui.CloseIcon), RemoveFromSet)))
	}
	return ui.El("section", "card stack",
		ui.El("div", "heading",
			k.Say("h2", "", T("Your set: {1} of {2}", len(rows), doc.MaxSetBoards)),
			k.Button(EmptySet, T("Remove all")).Class("quiet")),
		ui.El("div", "",
			k.Say("p", "note",
				T("Your saved set was damaged. The boards that could be read are here, and a copy of the rest is set aside.")),
			ui.El("div", "row",
				k.Button(SaveDamagedSet, T("Save the copy to a file")).Class("quiet"),
				k.Button(ForgetDamagedSet, T("Delete the copy")).Class("quiet")),
		).Attr("id", "damaged-set").Hidden(!p.WasDamaged),
		titleField(k, SetTitle, T("Title of the set (optional)")),
		ui.El("div", "actions", k.Button(PrintSet, T("Worksheet")), k.Button(SendSet, T("Send the set"))).
			Hidden(rows == nil),
		ui.El("ol", "set-boards", rows...),
	).Attr("id", "my-set").Hidden(rows == nil && !p.WasDamaged)
}

type sizeFields struct {
	app.Compo
	Kit     ui.Kit
	Problem session.Problem
}

func (p *sizeFields) Render() app.UI {
	k := p.Kit
	side := func(c session.Control, label messages.Message) app.HTMLElem {
		return k.Field(label, k.SendOn(ui.MarkInvalid(ui.Number(c, solver.MaxSide), c, p.Problem), c, "change"))
	}
	return ui.El("div", "",
		ui.El("div", "sizes", side(Height, T("Height")), side(Width, T("Width")), k.Button(Random, T("Random")),
			k.Button(Clear, T("Clear"))),
		k.ProblemIn(p.Problem, Height, Width))
}

type judgeText struct {
	app.Compo
	Kit ui.Kit
	boardtext.BoardList
	BadText, TooLong bool
	Problem          session.Problem
}

func (p *judgeText) Render() app.UI {
	k := p.Kit
	var unshown messages.Message
	if p.TooLong {
		unshown = T("The text is too long to show, so this is only the board on screen.")
	}
	return ui.El("section", "judge",
		ui.El("div", "heading",
			k.Say("label", "label", T("Judge text")).Attr("for", string(BoardText)),
			k.PasteButton(Paste, T("Paste"), BoardText).Class("quiet"),
			ui.Enabled(!p.BadText, k.Button(session.CopyText, messages.Copy).Class("quiet")).
				Aria("label", k.T(messages.CopyOf.With(T("Judge text"))))),
		ui.MarkInvalid(k.Area(BoardText), BoardText, p.Problem),
		k.ProblemIn(p.Problem, BoardText),
		boardtext.Note(k, p.BoardList,
			k.Button(ShowLines, T("Show the lines")).Class("quiet").Attr("id", "show-guess").Hidden(p.TooLong)),
		k.Say("p", "note", unshown),
		boardtext.Chooser(k, p.BoardList, p.Problem,
			ui.El("div", "row", k.Button(CopyAnswers, T("Copy all answers")).Class("quiet"),
				k.Button(AddAll, T("Add all to the set")).Class("quiet"))),
		k.ProblemIn(p.Problem, boardtext.WhichBoard))
}

type moreEdits struct {
	app.Compo
	Kit       ui.Kit
	Density   int
	ForSecond bool
}

func (p *moreEdits) Render() app.UI {
	k := p.Kit
	density := ui.El("input", "").Attr("type", "range").Attr("min", 0).Attr("max", 100).Attr("step", 5)
	options := []app.HTMLElem{k.Say("option", "", T("Choose…")).Attr("value", -1)}
	for i, example := range ExampleBoards {
		options = append(options, k.Say("option", "", example.Name).Attr("value", i))
	}
	return k.Details("more", T("Turn, flip, examples and more"), ui.El("div", "stack",
		ui.El("div", "actions", ui.Repeats(k.Button(Turn, T("Turn"))), k.Button(Flip, T("Flip")),
			k.Button(Invert, T("Invert"))),
		k.Field(T("Examples"), k.SendOn(ui.El("select", "", options...), Examples, "change")),
		k.FileButton(OpenFile, T("Open a file…"), File),
		k.FileInput(File),
		k.Say("p", "note", T("You can also paste or drop a board anywhere.")),
		k.Field(T("Random marks {1}% of the cells", p.Density), k.SendOn(density, Density, "input")),
		k.Checkbox(ForSecond, T("Random makes a board that Second wins (up to {1}×{1})", maker.MaxSecondSide),
			p.ForSecond)))
}
