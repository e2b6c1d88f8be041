package page

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

const helpKey session.Control = "help-key"

var steps = map[string]session.Control{
	"arrowleft": session.StepBack, "arrowright": session.StepForward, "home": session.ToStart, "end": session.ToEnd,
}

// onKey handles the shortcuts that work anywhere on the page.
func (p *page) onKey(e app.Event) {
	if e.Get("defaultPrevented").Bool() || browser.Within(e, ui.TypingIn) || p.dialog.open != "" {
		return
	}
	key := strings.ToLower(e.Get("key").String())
	command := (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) && !e.Get("altKey").Truthy()
	if command && key > "z" { // a layout without Latin letters, such as Hangul
		key = strings.ToLower(strings.TrimPrefix(e.Get("code").String(), "Key"))
	}
	var c session.Control
	switch {
	case command && (key == "y" || key == "z" && e.Get("shiftKey").Truthy()):
		c = session.Redo
	case command && key == "z":
		c = session.Undo
	case browser.Modified(e), browser.Within(e, "input:not([type=checkbox]), select, textarea"):
	case key == "?" && !p.dialog.helpKeyOff:
		c = shortcuts
	case key == "escape" && browser.Within(e, "#shapes"):
		c = session.CloseBook
	case key == "escape":
		c = session.Escape
	case p.view.MoveButtons != session.MoveButtons{}:
		c = steps[key]
	}
	if c != "" {
		// A number that is half typed counts first, so that Undo takes back that and not something older.
		if field := e.Get("target"); browser.Within(e, "input[type=number]") {
			field.Call("blur")
			field.Call("focus")
		}
		e.PreventDefault()
		p.post(session.Pressed{Control: c})
	}
}

func shortcutList(k ui.Kit, helpKeyOn bool) []app.HTMLElem {
	var rows []app.HTMLElem
	for _, shortcut := range []struct {
		keys string
		does messages.Message
	}{
		{"← ↑ → ↓", T("On the board: move between cells")}, {"Home End PgUp PgDn", T("On the board: jump to an edge")},
		{"Enter Space", T("On the board: mark, select or play the cell")},
		{"← → Home End", T("Off the board: step through the moves")},
		{"Esc", T("In Explain: clear the selection, then step out")}, {"Ctrl+Z", messages.Undo},
		{"Ctrl+Shift+Z Ctrl+Y", messages.Redo},
		{"Ctrl+V", T("Paste a board, anywhere on the page")}, {"?", T("Show this list")},
	} {
		var keys []app.HTMLElem
		for key := range strings.FieldsSeq(shortcut.keys) {
			keys = append(keys, ui.Text("kbd", "", key))
		}
		rows = append(rows, el("dt", "", keys...), k.Say("dd", "", shortcut.does))
	}
	return []app.HTMLElem{
		el("dl", "shortcuts", rows...),
		k.Say("p", "note", T("On a Mac, use ⌘ for Ctrl.")),
		// Speech input can press a one-key shortcut by accident, so it must have a switch.
		k.Checkbox(helpKey, T("Open this list with the ? key"), helpKeyOn),
	}
}
