package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/ui/browser"
)

// A Click is what a button reports.
type Click struct{}

// Button makes a button.
func (k Kit) Button(id string, label messages.Message, do func()) app.HTMLElem {
	return k.Clickable(k.Say("button", "", label), id, do)
}

// IconButton makes a button that shows an icon in place of its label.
func (k Kit) IconButton(id string, label messages.Message, icon Icon, do func()) app.HTMLElem {
	name := k.Translate(label)
	return k.Clickable(El("button", "icon", icon.draw()).Aria("label", name).Attr("title", name), id, do)
}

// Clickable makes a button of an element that the caller has filled, such as with a picture.
func (k Kit) Clickable(element app.HTMLElem, id string, do func()) app.HTMLElem {
	Handle(k, id, func(Click) {
		// Pressing any button closes a question that the page is asking. Only the button "agree" answers yes.
		k.Session.Answer(id == "agree")
		do()
	})
	return On(element.Attr("type", "button").Attr("id", id), "click", id, func(e app.Event) {
		e.PreventDefault()
		if !browser.Within(e, "[aria-disabled=true]") {
			Report(k, id, Click{})
		}
	})
}

// NumberedID returns the id of one of several controls of a kind, such as "level-2".
func NumberedID(kind string, n int) string { return kind + "-" + strconv.Itoa(n) }

// Primary marks a button as the main one, which is drawn filled with colour.
func Primary(button app.HTMLElem) app.HTMLElem { return button.DataSet("primary", true) }

// Enabled marks a button as usable or not. It sets aria-disabled and not disabled, because a disabled button loses the
// keyboard's focus, as Undo would once nothing is left to undo. The page ignores clicks on such a button, but a
// click can arrive just before the page is redrawn, so the button's function should read the state afresh.
func Enabled(on bool, button app.HTMLElem) app.HTMLElem { return button.Aria("disabled", !on) }

// Repeats lets a button act on both clicks of a double click. On other buttons, web/page/doubles.js drops the second.
func Repeats(button app.HTMLElem) app.HTMLElem { return button.DataSet("repeats", true) }

// Actions makes a row of buttons.
func (k Kit) Actions(actions []Action) app.HTMLElem {
	var buttons []app.UI
	for _, a := range actions {
		buttons = append(buttons, Enabled(!a.Disabled, k.Button(a.ID, a.Label, a.Do)).DataSet("primary", a.Primary))
	}
	return El("div", "actions", buttons...)
}

// Choice makes a row of buttons of which one is pressed. Their ids are numbered from id-0.
func (k Kit) Choice(id string, label messages.Message, options []messages.Message, chosen int, choose func(int)) app.HTMLElem {
	var buttons []app.UI
	for i, option := range options {
		buttons = append(buttons, k.Button(NumberedID(id, i), option, func() { choose(i) }).Aria("pressed", i == chosen))
	}
	return k.Segments(id, label, buttons...)
}

// Toggle makes a [Kit.Choice] with two options. The first stands for false, and the second for true.
func (k Kit) Toggle(id string, label, off, on messages.Message, isOn bool, change func(bool)) app.HTMLElem {
	chosen := 0
	if isOn {
		chosen = 1
	}
	return k.Choice(id, label, []messages.Message{off, on}, chosen, func(i int) { change(i == 1) })
}

// Segments puts buttons side by side under a label, which gets the id.
func (k Kit) Segments(id string, label messages.Message, buttons ...app.UI) app.HTMLElem {
	return El("div", "field",
		k.Say("span", "label", label).Attr("id", id),
		El("div", "segments", buttons...).Attr("role", "group").Aria("labelledby", id))
}

// UndoButtons makes Undo and Redo.
func (k Kit) UndoButtons(canUndo, canRedo bool) app.HTMLElem {
	return El("div", "row",
		Repeats(Enabled(canUndo, k.IconButton("undo", messages.Undo, UndoIcon, k.Session.Undo))),
		Repeats(Enabled(canRedo, k.IconButton("redo", messages.Redo, RedoIcon, k.Session.Redo))))
}

// BookAction returns the main button that opens or closes the shape book.
func (k Kit) BookAction() Action {
	return Action{ID: "open-shapes", Label: messages.ShapeBook, Do: func() { k.Session.OpenBook(!k.Session.BookIsOpen()) }}
}

// Link makes a link to an address of this page.
func (k Kit) Link(fragment string, label messages.Message) app.HTMLElem {
	return k.Say("a", "", label).Attr("href", "#"+fragment)
}

// HandleClicks makes an element handle the clicks on each [Kit.Link] and [Kit.Details] inside it.
func (c *Controls) HandleClicks(around app.HTMLElem) app.HTMLElem {
	return On(around, "click", "", func(e app.Event) {
		wantsNewTab := browser.Modified(e) || e.Get("shiftKey").Truthy()
		if fragment, isLink := browser.LinkFragment(e); isLink && !wantsNewTab {
			e.PreventDefault()
			c.Do(func() { c.Follow(fragment) })
		} else if browser.Within(e, "summary") && !e.Get("defaultPrevented").Bool() {
			browser.ToggleDetails(e)
		}
	})
}

// Follow opens a link or a permanent address of this page.
func (c *Controls) Follow(fragment string) {
	c.CloseDialog()
	c.Session.Follow(fragment)
}

// An Icon is SVG path data, for a square of side 20.
type Icon string

// The icons.
const (
	UndoIcon    Icon = "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8"
	RedoIcon    Icon = "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4"
	ZoomIcon    Icon = "M3 8.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0m9.5 4L17 17M6 8.5h5M8.5 6v5"
	CloseIcon   Icon = "m5 5 10 10m0-10L5 15"
	UpIcon      Icon = "m4 12 6-6 6 6"
	BackIcon    Icon = "m12 4-6 6 6 6"
	ForwardIcon Icon = "m8 4 6 6-6 6"
	StartIcon   Icon = "m15 4-6 6 6 6M5 4v12"
	EndIcon     Icon = "m5 4 6 6-6 6M15 4v12"
	MenuIcon    Icon = "M3.5 10a.6.6 0 1 0 0-.01M9.4 10a.6.6 0 1 0 0-.01M15.3 10a.6.6 0 1 0 0-.01"
)

func (i Icon) draw() app.HTMLElem {
	return SVG(scene.Node{
		Tag: "svg", Attributes: []string{"viewBox", "0 0 20 20", "data-icon", "line", "aria-hidden", "true"},
		Children: []scene.Node{{Tag: "path", Attributes: []string{"d", string(i)}}},
	})
}
