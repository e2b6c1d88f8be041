package pagetest

import (
	"strconv"
	"time"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui"
	"wallgame/app/internal/ui/board"
	"wallgame/solver"
)

// An Action is something that a user does. Give it to [Rig.Do].
type Action func(*Rig)

// use returns an action in which the control with this id reports a value, as if the user had used it. The test fails
// if a user could not use that control.
func use[V any](id string, value V) Action {
	return func(r *Rig) {
		r.Helper()
		r.Expect(r.Offers(id), "#"+id+" can be used")
		ui.Report(r.root.Kit(), id, value)
	}
}

// Press presses a button. With a number, it presses the one whose id ends in that, such as "level-2".
func Press(id string, number ...int) Action {
	if len(number) > 0 {
		id = ui.NumberedID(id, number[0])
	}
	return use(id, ui.Click{})
}

// PressLate presses a button that is no longer drawn. In a browser, that happens when a click arrives just before the
// drawing that removes the button.
func PressLate(id string) Action { return func(r *Rig) { ui.Report(r.root.Kit(), id, ui.Click{}) } }

// Tab opens a screen by its tab.
func Tab(screen doc.ScreenID) Action { return Press("mode-" + screen.String()) }

// Tick ticks a box, or unticks it.
func Tick(id string, ticked bool) Action { return use(id, ticked) }

// Pick presses an item of a list, such as "moves" or "winning-moves". The first is 0.
func Pick(list string, index int) Action {
	return func(r *Rig) {
		r.Helper()
		r.Expect(index < len(r.Find(list).Matching("button")), "#"+list+" has item "+strconv.Itoa(index))
		use(list, index)(r)
	}
}

// Fill types a value in a field, or chooses the option with that number in a drop-down list.
func Fill(id, value string) Action { return enter(id, value, value) }

// TypeIn types in a text area, until it holds this text.
func TypeIn(id, text string) Action { return enter(id, text, ui.TextChange{Text: text}) }

func enter[V any](id, text string, report V) Action {
	return func(r *Rig) {
		r.Helper()
		r.fields[id] = text
		use(id, report)(r)
	}
}

// Typed types the text of a board in Edit.
func Typed(text string) Action { return TypeIn("board-text", text) }

// PasteIn pastes at the end of a text area.
func PasteIn(id, text string) Action {
	return func(r *Rig) {
		r.Helper()
		PasteBetween(id, r.Field(id), text, "")(r)
	}
}

// PasteBetween pastes into a text area, given what that holds before and after the caret.
func PasteBetween(id, before, text, after string) Action {
	return func(r *Rig) {
		r.Helper()
		r.Expect(r.Offers(id), "#"+id+" can be used")
		r.act(func() { r.root.Kit().Paste(id, before, text, after) })
	}
}

// Paste pastes a text outside the text areas.
func Paste(text string) Action { return OpenFile("", "", text) }

// OpenFile opens a file through the file chooser with this id. If chooser is empty, it drops the file on the page.
func OpenFile(chooser, name, content string) Action {
	return func(r *Rig) { r.act(func() { r.root.Kit().Import([]byte(content), name, chooser) }) }
}

// Follow follows a link inside the page, given by its fragment.
func Follow(fragment string) Action {
	return func(r *Rig) { r.act(func() { r.root.Controls.Follow(fragment) }) }
}

// Key presses a key, such as "Escape" or "End", outside the board and the fields. A key with no shortcut does nothing.
func Key(name string) Action {
	return func(r *Rig) {
		if action := r.root.Shortcut(name); action != nil {
			r.act(action)
		}
	}
}

// Undo and Redo press the keyboard shortcuts, which work even on a screen that has no such buttons.
var Undo, Redo = Key("Undo"), Key("Redo")

// Gesture makes any gesture on the board.
func Gesture(g scene.Gesture) Action { return use(board.ID, g) }

// Click clicks a cell with the mouse.
func Click(c solver.Cell) Action { return Gesture(scene.Gesture{Kind: scene.Picked, Cell: c}) }

// Tap taps a cell with a finger.
func Tap(c solver.Cell) Action {
	return Gesture(scene.Gesture{Kind: scene.Picked, Cell: c, Device: scene.Finger})
}

// Hover moves the mouse over a cell.
func Hover(c solver.Cell) Action { return Gesture(scene.Gesture{Kind: scene.Pointed, Cell: c}) }

// Wait lets time pass, and runs the timers that come due.
func Wait(duration time.Duration) Action {
	return func(r *Rig) {
		end := r.elapsed + duration
		for r.Elapse(end - r.elapsed) {
		}
		r.elapsed = end
	}
}
