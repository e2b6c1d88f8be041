package page

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/browser"
)

// helpKeyStore holds "off" if the ? key should not open the list of shortcuts.
const helpKeyStore = "helpKey"

func (r *Root) helpKeyIsOn() bool {
	setting, _ := r.session.Browser.Store(helpKeyStore).Load()
	return setting != "off"
}

// movesByKey says how many moves each key goes forward through the game.
var movesByKey = map[string]int{"ArrowLeft": -1, "ArrowRight": 1, "Home": -allMoves, "End": allMoves}

// Shortcut returns the action for a key that works anywhere on the page, or nil if the key has none. key is the
// browser's name for the key, or "Undo" or "Redo".
func (r *Root) Shortcut(key string) func() {
	s := r.session
	var action func()
	button := slices.IndexFunc(r.view.Actions, func(a ui.Action) bool { return key != "" && a.Key == key && !a.Disabled })
	switch by, steps := movesByKey[key]; {
	case r.dialogIsOpen():
		return nil
	case button >= 0:
		action = r.view.Actions[button].Do
	case key == "Undo":
		action = s.Undo
	case key == "Redo":
		action = s.Redo
	case key == "?" && r.helpKeyIsOn():
		action = r.showShortcuts
	case key == "Escape":
		action = func() { r.screen().Escape() }
	case steps && r.view.StepsThroughMoves && len(s.Doc().Moves) > 0:
		action = func() { stepThrough(s, by) }
	default:
		return nil
	}
	return func() {
		s.Answer(false)
		action()
	}
}

// onKey runs the shortcut for a key that no control has taken.
func (r *Root) onKey(e app.Event) {
	if e.Get("defaultPrevented").Bool() || browser.Within(e, ui.TypingIn) {
		return
	}
	key := shortcutKey(e)
	action := r.Shortcut(key)
	if key == "Escape" && browser.Within(e, "#shapes") {
		action = func() { r.session.OpenBook(false) }
	}
	if action == nil {
		return
	}
	// A number field reports only when it loses the focus. Making it do so now lets Undo take back what was typed there.
	if field := e.Get("target"); browser.Within(e, "input[type=number]") {
		field.Call("blur")
		field.Call("focus")
	}
	e.PreventDefault()
	// A key that is held down presses its button only once.
	if !e.Get("repeat").Truthy() || !slices.Contains(r.view.Keys(), key) {
		r.Controls.Post(action)
	}
}

// shortcutKey names a key press for [Root.Shortcut], or returns "" if a field or the browser needs it.
func shortcutKey(e app.Event) string {
	key := e.Get("key").String()
	letter := strings.ToLower(key)
	if letter > "z" { // a layout without Latin letters, such as Hangul
		letter = strings.ToLower(strings.TrimPrefix(e.Get("code").String(), "Key"))
	}
	command := (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy()) && !e.Get("altKey").Truthy()
	switch {
	case command && (letter == "y" || letter == "z" && e.Get("shiftKey").Truthy()):
		return "Redo"
	case command && letter == "z":
		return "Undo"
	case browser.Modified(e), browser.Within(e, "input:not([type=checkbox]), select, textarea"):
		return ""
	}
	return key
}

func (r *Root) showShortcuts() { r.openDialog(T("Keyboard shortcuts"), r.shortcutList) }

func (r *Root) shortcutList(k ui.Kit) []app.UI {
	var rows []app.UI
	add := func(keys string, does messages.Message) {
		var caps []app.UI
		for key := range strings.FieldsSeq(keys) {
			caps = append(caps, ui.Text("kbd", "", key))
		}
		rows = append(rows, el("dt", "", caps...), k.Say("dd", "", does))
	}
	add("← ↑ → ↓", T("On the board: move between cells"))
	add("Home End PgUp PgDn", T("On the board: jump to an edge"))
	add("Enter Space", T("On the board: the same as a click on the cell"))
	add("← → Home End", T("Off the board: step through the moves"))
	add("Esc", T("In Explain: clear the selection, then step out"))
	add("PgUp PgDn", T("In the lesson: go to the previous or the next step"))
	add("Ctrl+Z", messages.Undo)
	add("Ctrl+Shift+Z Ctrl+Y", messages.Redo)
	add("Ctrl+V", T("Paste a board, anywhere on the page"))
	add("?", T("Show this list"))
	return []app.UI{
		el("dl", "shortcuts", rows...),
		k.Say("p", "note", T("On a Mac, use ⌘ for Ctrl.")),
		// Speech input can trigger a one-key shortcut by accident, so the user must be able to turn this one off.
		k.Checkbox("help-key", T("Open this list with the ? key"), r.helpKeyIsOn(), r.setHelpKey),
	}
}

func (r *Root) setHelpKey(on bool) {
	setting := "off"
	if on {
		setting = "on"
	}
	r.session.Browser.Store(helpKeyStore).Save(setting)
}
