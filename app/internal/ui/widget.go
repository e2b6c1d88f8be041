// Package ui is what screens share for drawing: text, buttons, fields and lists.
package ui

import (
	_ "embed"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/browser"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// A Kit makes widgets that speak one language and report to one place. A
// component holds it in an exported field, so that a change of language redraws it.
type Kit struct {
	Language messages.Language
	*Port
}

// A Port is where events go. It is held by pointer because go-app takes any
// two funcs to differ, and would redraw every component every time.
type Port struct {
	Send func(session.Event) // from a go-app handler
	Post func(session.Event) // from any other callback
}

// El makes any element. Each of go-app's typed constructors would add its
// hundred methods to the download. The children are elements, as converting each
// to an app.UI where it is passed would add 45 bytes; a component goes in by Body.
func El(tag, class string, children ...app.HTMLElem) app.HTMLElem {
	e := app.Elem(tag)
	if class != "" {
		e.Class(class)
	}
	body := make([]app.UI, len(children))
	for i, child := range children {
		body[i] = child
	}
	return e.Body(body...)
}

// Text makes an element that holds only text.
func Text(tag, class, text string) app.HTMLElem { return withText(El(tag, class), text) }

// withText leaves the text node to browser.FillText, as go-app loses track of one that a browser has translated.
func withText(e app.HTMLElem, text string) app.HTMLElem { return e.Attr("data-text", text) }

// SVG makes the elements of a drawing.
func SVG(n scene.Node) app.HTMLElem {
	e := app.Elem(n.Tag).XMLNS(browser.SVGNamespace)
	for i := 0; i < len(n.Attributes); i += 2 {
		e.Attr(n.Attributes[i], n.Attributes[i+1])
	}
	if n.Text != "" {
		return withText(e, n.Text)
	}
	children := make([]app.UI, len(n.Children))
	for i, child := range n.Children {
		children[i] = SVG(child)
	}
	return e.Body(children...)
}

// On gives e a handler. go-app keeps a handler until its key changes, so the
// key must hold all that the handler has captured.
func On(e app.HTMLElem, event, key string, handle func(app.Event)) app.HTMLElem {
	return e.On(event, func(ctx app.Context, e app.Event) {
		handle(e)
		ctx.PreventUpdate() // the root draws
	}, key)
}

// T returns a message in the kit's language.
func (k Kit) T(m messages.Message) string { return m.In(k.Language) }

// Say makes an element that holds a message.
func (k Kit) Say(tag, class string, m messages.Message) app.HTMLElem { return Text(tag, class, k.T(m)) }

// Press reports that a control was used.
func (k Kit) Press(c session.Control, n int) { k.Send(session.Pressed{Control: c, N: n}) }

// Pressable makes a button report a control. Its id is the control's.
func (k Kit) Pressable(button app.HTMLElem, c session.Control, n int) app.HTMLElem {
	return On(button.Attr("type", "button").Attr("id", string(c)), "click", string(c)+strconv.Itoa(n),
		func(e app.Event) {
			if !browser.Within(e, "[aria-disabled=true]") {
				k.Press(c, n)
			}
		})
}

// Button makes a button with a label.
func (k Kit) Button(c session.Control, label messages.Message) app.HTMLElem {
	return k.Pressable(k.Say("button", "", label), c, 0)
}

// Option makes the nth of a control's buttons.
func (k Kit) Option(c session.Control, n int, label messages.Message) app.HTMLElem {
	return k.Pressable(k.Say("button", "", label), c, n).Attr("id", string(c)+"-"+strconv.Itoa(n))
}

// IconButton makes a button whose label is not written out.
func (k Kit) IconButton(c session.Control, label messages.Message, icon Icon) app.HTMLElem {
	return k.Pressable(k.IconOnly(label, icon), c, 0)
}

// IconOnly makes such a button that reports nothing yet.
func (k Kit) IconOnly(label messages.Message, icon Icon) app.HTMLElem {
	return El("button", "icon", icon.draw()).Aria("label", k.T(label)).Attr("title", k.T(label))
}

// UndoButtons makes Undo and Redo.
func (k Kit) UndoButtons(canUndo, canRedo bool) app.HTMLElem {
	return El("div", "row",
		Repeats(Enabled(canUndo, k.IconButton(session.Undo, messages.Undo, UndoIcon))),
		Repeats(Enabled(canRedo, k.IconButton(session.Redo, messages.Redo, RedoIcon))))
}

// Primary makes a button the filled one.
func Primary(button app.HTMLElem) app.HTMLElem { return button.DataSet("primary", true) }

// Enabled leaves a button focusable either way, so that the focus survives its last use.
func Enabled(on bool, button app.HTMLElem) app.HTMLElem { return button.Aria("disabled", !on) }

// Repeats lets a button act on both clicks of a double click: see web/page/doubles.js.
func Repeats(button app.HTMLElem) app.HTMLElem { return button.DataSet("repeats", true) }

// Actions makes a row of a screen's buttons.
func (k Kit) Actions(actions []session.Action) app.HTMLElem {
	var buttons []app.HTMLElem
	for _, a := range actions {
		button := Enabled(!a.Disabled, k.Pressable(k.Say("button", "", a.Label), a.Control, a.N))
		if a.Numbered {
			button.Attr("id", string(a.Control)+"-"+strconv.Itoa(a.N))
		}
		buttons = append(buttons, button.DataSet("primary", a.Primary))
	}
	return El("div", "actions", buttons...)
}

// Link makes a link to an address of this page. A plain click follows it as one step.
func (k Kit) Link(fragment string, label messages.Message) app.HTMLElem {
	return k.linkTo(fragment, k.Say("a", "", label))
}

// LinkAround is Link with a picture in place of a label.
func (k Kit) LinkAround(fragment string, picture app.HTMLElem) app.HTMLElem {
	return k.linkTo(fragment, El("a", "", picture))
}

func (k Kit) linkTo(fragment string, link app.HTMLElem) app.HTMLElem {
	return On(link.Attr("href", "#"+fragment), "click", fragment, func(e app.Event) {
		if !browser.Modified(e) && !e.Get("shiftKey").Truthy() {
			e.PreventDefault()
			k.Send(session.Linked{Fragment: fragment})
		}
	})
}

// Details makes a disclosure, which scrolls into view as it opens.
func (k Kit) Details(id string, summary messages.Message, content app.HTMLElem) app.HTMLElem {
	// It is opened by hand, as the toggle event comes too late: the content would show, and then move.
	opener := On(k.Say("summary", "", summary).Attr("id", id), "click", id, func(e app.Event) {
		e.PreventDefault()
		opened := e.Get("target").Call("closest", "details").Call("toggleAttribute", "open").Bool()
		if opened {
			browser.ScrollIntoView(id + "-details")
		}
	})
	return El("details", "", opener, content).Attr("id", id+"-details")
}

// Choice makes a row of buttons of which one is pressed.
func (k Kit) Choice(c session.Control, label messages.Message, chosen int, options ...messages.Message) app.HTMLElem {
	var buttons []app.HTMLElem
	for i, option := range options {
		buttons = append(buttons, k.Option(c, i, option).Aria("pressed", i == chosen))
	}
	return k.Segments(c, label, buttons...)
}

// Segments puts a control's buttons in a row under a label.
func (k Kit) Segments(c session.Control, label messages.Message, buttons ...app.HTMLElem) app.HTMLElem {
	return El("div", "field",
		k.Say("span", "label", label).Attr("id", string(c)),
		El("div", "segments", buttons...).Attr("role", "group").Aria("labelledby", string(c)))
}
