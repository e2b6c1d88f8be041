package edit

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/game/puzzle"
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
		&making{Kit: k, Level: p.Level, Toggles: p.Toggles},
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
	if g.Level != "" {
		box.DataSet("level", g.Level)
	}
	return box.Attr("id", "grade")
}

type making struct {
	app.Compo
	Kit     ui.Kit
	Level   puzzle.Level
	Toggles ToggleList
}

func (p *making) Render() app.UI {
	k, list := p.Kit, p.Toggles
	var cells []ui.Chip
	for i, c := range list.Cells {
		pair := messages.CellPair(c)
		label := k.T(messages.CellIs.With(pair, msgToggleCell.With(messages.CellName(c))))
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
			k.Choice(Level, msgLevelToMake, int(p.Level), messages.Levels...),
			titleField(k, Title, msgTitle)),
		ui.El("div", "",
			k.Segments("toggles-that", msgShowToggles, toggleSwitch(ShowFlips, msgFlipTheWinner),
				toggleSwitch(ShowPuzzles, msgGiveAPuzzle)),
			ui.El("div", "toggles").Body(
				k.Say("p", "note", said).Attr("role", "status"),
				&ui.Chips{Kit: k, Control: Toggles, Label: k.T(msgShowToggles), Items: cells, State: state},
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
			ui.Enabled(i > 0, numbered(k.IconOnly(msgMoveEarlier.With(i+1), ui.UpIcon), MoveEarlier)),
			numbered(k.IconOnly(msgRemove.With(i+1), ui.CloseIcon), RemoveFromSet)))
	}
	return ui.El("section", "card stack",
		ui.El("div", "heading",
			k.Say("h2", "", msgYourSet.With(len(rows), doc.MaxSetBoards)),
			k.Button(EmptySet, msgEmptySet).Class("quiet")),
		ui.El("div", "", k.Say("p", "note", messages.New(
			"Your saved set was damaged. The boards that could be read are here, and a copy of the rest is set aside.",
			"저장된 세트가 손상되었습니다. 읽을 수 있는 판은 여기에 있고, 나머지는 사본으로 따로 보관했습니다.")),
			ui.El("div", "row",
				k.Button(SaveDamagedSet, messages.New("Save the copy to a file", "사본을 파일로 저장")).Class("quiet"),
				k.Button(ForgetDamagedSet, messages.New("Delete the copy", "사본 지우기")).Class("quiet")),
		).Attr("id", "damaged-set").Hidden(!p.WasDamaged),
		titleField(k, SetTitle, messages.New("Title of the set (optional)", "세트 제목 (선택)")),
		ui.El("div", "actions", k.Button(PrintSet, msgPrintSet), k.Button(SendSet, msgSendSet)).Hidden(rows == nil),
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
		ui.El("div", "sizes", side(Height, msgHeight), side(Width, msgWidth), k.Button(Random, msgRandom),
			k.Button(Clear, msgClear)),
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
		unshown = msgUnshown
	}
	return ui.El("section", "judge",
		ui.El("div", "heading",
			k.Say("label", "label", msgBoardText).Attr("for", string(BoardText)),
			k.PasteButton(Paste, msgPaste, BoardText).Class("quiet"),
			ui.Enabled(!p.BadText, k.Button(session.CopyText, messages.Copy).Class("quiet")).
				Aria("label", k.T(messages.CopyOf.With(msgBoardText)))),
		ui.MarkInvalid(k.Area(BoardText), BoardText, p.Problem),
		k.ProblemIn(p.Problem, BoardText),
		boardtext.Note(k, p.BoardList, k.Button(ShowLines, msgShowLines).Class("quiet").Attr("id", "show-guess").Hidden(p.TooLong)),
		k.Say("p", "note", unshown),
		boardtext.Chooser(k, p.BoardList, p.Problem,
			ui.El("div", "row", k.Button(CopyAnswers, msgCopyAnswers).Class("quiet"),
				k.Button(AddAll, msgAddAll).Class("quiet"))),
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
	options := []app.HTMLElem{k.Say("option", "", msgChoose).Attr("value", -1)}
	for i, example := range ExampleBoards {
		options = append(options, k.Say("option", "", example.Name).Attr("value", i))
	}
	return k.Details("more", msgMoreEdits, ui.El("div", "stack",
		ui.El("div", "actions", ui.Repeats(k.Button(Turn, msgTurn)), k.Button(Flip, msgFlip),
			k.Button(Invert, msgInvert)),
		k.Field(msgExamples, k.SendOn(ui.El("select", "", options...), Examples, "change")),
		k.FileButton(OpenFile, msgOpenFile, File),
		k.FileInput(File),
		k.Say("p", "note", msgOrPaste),
		k.Field(msgDensity.With(p.Density), k.SendOn(density, Density, "input")),
		k.Checkbox(ForSecond, msgForSecond.With(puzzle.MaxSecondSide), p.ForSecond)))
}
