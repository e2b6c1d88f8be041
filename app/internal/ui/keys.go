package ui

import (
	"errors"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

var arrows = map[string]solver.Cell{
	"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1},
}

var jumps = map[string]solver.Cell{
	"PageUp": {Row: -solver.MaxSide}, "PageDown": {Row: solver.MaxSide}, "Home": {Col: -solver.MaxSide}, "End": {Col: solver.MaxSide},
}

// typingIn matches the controls that take keys and pastes for themselves.
const typingIn = "textarea, select, input:not([type=checkbox]):not([type=range])"

func modified(e app.Event) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}

func (p *page) onBoardFocus(e app.Event) {
	if p.pointer.byKeys = browser.Within(e, "#board:focus-visible"); p.pointer.byKeys {
		p.announce(p.describe(p.cursor()))
	}
}

func (p *page) onBoardKey(e app.Event) {
	key := e.Get("key").String()
	step, moves := arrows[key]
	if !moves {
		step, moves = jumps[key]
	}
	// Whoever plays with the mouse expects left and right to step through the game.
	if modified(e) || step.Col != 0 && !p.pointer.byKeys && p.doc().Mode == state.Play {
		return
	}
	switch c := p.cursor(); {
	case moves:
		p.pointer.cursor, p.stage.recentre = p.clamp(solver.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}), true
		p.announce(p.describe(p.cursor()))
	case key == "Enter" || key == " ":
		p.pick(c)
	default:
		return
	}
	p.pointer.byKeys, p.pointer.hover = true, state.Maybe[solver.Cell]{}
	e.PreventDefault()
}

// onKey handles the shortcuts that work anywhere on the page.
func (p *page) onKey(e app.Event) {
	if e.Get("defaultPrevented").Bool() || browser.Within(e, typingIn) || p.sheet.content != nil {
		return
	}
	d, key := p.doc(), strings.ToLower(e.Get("key").String())
	command := (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) && !e.Get("altKey").Truthy()
	if command && key > "z" { // a layout without Latin letters, such as Hangul
		key = strings.ToLower(strings.TrimPrefix(e.Get("code").String(), "Key"))
	}
	ply, steps := map[string]int{"arrowleft": d.Ply - 1, "arrowright": d.Ply + 1, "home": 0, "end": len(d.Moves)}[key]
	switch {
	case command && (key == "y" || key == "z" && e.Get("shiftKey").Truthy()):
		p.redo()
	case command && key == "z":
		p.undo()
	case modified(e):
		return
	case key == "?" && !p.sheet.helpKeyOff:
		p.openSheet(messages.Shortcuts, p.shortcuts)
	case key == "escape" && d.Mode == state.Explain:
		p.stepOut()
	case steps && len(d.Moves) > 0 && (d.Mode == state.Play || d.Mode == state.Explain):
		p.showPly(ply)
	default:
		return
	}
	e.PreventDefault()
}

// describe says of a cell all that the board shows of it, and no more.
func (p *page) describe(c solver.Cell) messages.Message {
	d, game := p.doc(), p.session.Game()
	_, err := game.Play(c)
	content := messages.Empty
	switch last := len(game.Cuts) - 1; {
	case d.Focus().Empty() && last >= 0 && game.Cuts[last].Cell == c:
		content = messages.Ring
	case d.Focus().Empty() && errors.Is(err, solver.ErrWall):
		content = messages.Wall
	case d.Board.Marked(c):
		content = messages.Mark
	case slices.Contains(p.shownWins(), c):
		content = messages.Star
	}
	if e := p.explanation(); e != nil {
		if _, err := p.session.Cut(c); err == nil {
			content = messages.Leaves.With(content, e.Sum(c).After)
		}
	}
	if area, _ := p.puzzleHint(); area.Contains(c) || slices.Contains(p.litCells(), c) {
		content = messages.Lit.With(content)
	}
	return messages.CellIs.With(cellName(c), content)
}

const helpKeySetting = "helpKey"

func (p *page) shortcuts() []app.UI {
	var rows []app.UI
	for _, shortcut := range []struct {
		keys string
		does messages.Message
	}{
		{"← ↑ → ↓", messages.KeyCursor}, {"Home End PgUp PgDn", messages.KeyEdges}, {"Enter Space", messages.KeyPick},
		{"← → Home End", messages.KeySteps}, {"Esc", messages.KeyOut}, {"Ctrl+Z", messages.Undo}, {"Ctrl+Shift+Z Ctrl+Y", messages.Redo},
		{"Ctrl+V", messages.KeyPaste}, {"?", messages.KeyHelp},
	} {
		var keys []app.UI
		for key := range strings.FieldsSeq(shortcut.keys) {
			keys = append(keys, el("kbd", "").Text(key))
		}
		rows = append(rows, el("dt", "", keys...), p.say("dd", "", shortcut.does))
	}
	return []app.UI{
		el("dl", "shortcuts", rows...),
		p.say("p", "note", messages.KeyCommand),
		// Speech input can press a one-key shortcut by accident, so it must have a switch.
		p.checkbox("help-key", messages.HelpKeyOn, !p.sheet.helpKeyOff, func(on bool) {
			p.sheet.helpKeyOff = !on
			browser.SaveSetting(helpKeySetting, map[bool]string{true: "on", false: "off"}[on])
		}),
	}
}
