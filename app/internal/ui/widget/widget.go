// Package widget makes the page's small parts: text, buttons, fields and lists.
package widget

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/mode"
	"wallgame/app/internal/scene"
)

// A Kit makes widgets that speak one language and report to one place. A
// component holds it in an exported field, so that a change of language redraws it.
type Kit struct {
	Language messages.Language
	*Port
}

// A Port is where events go. It is held by pointer because go-app takes any
// two funcs to differ, and would redraw every component every time.
type Port struct{ Send func(mode.Event) }

// El makes any element. Each of go-app's typed constructors would add its
// hundred methods to the download.
func El(tag, class string, children ...app.UI) app.HTMLElem {
	e := app.Elem(tag)
	if class != "" {
		e.Class(class)
	}
	return e.Body(children...)
}

// Text makes an element that holds only text.
func Text(tag, class, text string) app.HTMLElem { return withText(El(tag, class), text) }

func withText(e app.HTMLElem, text string) app.HTMLElem { return e.Text(text) }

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
func (k Kit) Press(c mode.Control, n int) { k.Send(mode.Pressed{Control: c, N: n}) }

// Pressable makes a button report a control. Its id is the control's.
func (k Kit) Pressable(button app.HTMLElem, c mode.Control, n int) app.HTMLElem {
	return On(button.Attr("type", "button").Attr("id", string(c)), "click", string(c)+strconv.Itoa(n), func(e app.Event) {
		if !browser.Within(e, "[aria-disabled=true]") {
			k.Press(c, n)
		}
	})
}

// Button makes a button with a label.
func (k Kit) Button(c mode.Control, label messages.Message) app.HTMLElem {
	return k.Pressable(k.Say("button", "", label), c, 0)
}

// Option makes the nth of a control's buttons.
func (k Kit) Option(c mode.Control, n int, label messages.Message) app.HTMLElem {
	return k.Pressable(k.Say("button", "", label), c, n).Attr("id", string(c)+"-"+strconv.Itoa(n))
}

// IconButton makes a button whose label is not written out.
func (k Kit) IconButton(c mode.Control, label messages.Message, icon Icon) app.HTMLElem {
	return k.Pressable(El("button", "icon", icon.draw()), c, 0).Aria("label", k.T(label)).Attr("title", k.T(label))
}

// Enabled leaves a button focusable either way, so that the focus survives its last use.
func Enabled(on bool, button app.HTMLElem) app.HTMLElem { return button.Aria("disabled", !on) }

// Choice makes a row of buttons of which one is pressed.
func (k Kit) Choice(c mode.Control, label messages.Message, chosen int, options ...messages.Message) app.HTMLElem {
	var buttons []app.UI
	for i, option := range options {
		buttons = append(buttons, k.Option(c, i, option).Aria("pressed", i == chosen))
	}
	return El("div", "field",
		k.Say("span", "label", label).Attr("id", string(c)),
		El("div", "segments", buttons...).Attr("role", "group").Aria("labelledby", string(c)))
}

// Checkbox makes a box to tick.
func (k Kit) Checkbox(c mode.Control, label messages.Message, checked bool) app.HTMLElem {
	box := El("input", "").Attr("id", string(c)).Attr("type", "checkbox").Attr("checked", checked)
	On(box, "change", string(c), func(e app.Event) { k.Press(c, Index(e.Get("target").Get("checked").Bool())) })
	return El("label", "check", box, k.Say("span", "", label))
}

// Index returns 1 for true and 0 for false.
func Index(on bool) int {
	if on {
		return 1
	}
	return 0
}

// Field puts a label on a control.
func (k Kit) Field(label messages.Message, control app.UI) app.HTMLElem {
	return El("label", "field", k.Say("span", "label", label), control)
}

// Reporting makes a field report what it holds on an event.
func (k Kit) Reporting(field app.HTMLElem, c mode.Control, event string) app.HTMLElem {
	return On(field.Attr("id", string(c)), event, string(c), func(app.Event) {
		k.Send(mode.Filled{Control: c, Values: []string{browser.Value(string(c))}})
	})
}

// Number makes a field for a number from 1 to most.
func Number(c mode.Control, most int) app.HTMLElem {
	return El("input", "").Attr("id", string(c)).Attr("type", "number").Attr("inputmode", "numeric").Attr("min", 1).Attr("max", most)
}

// Problem makes the page's one alert.
func (k Kit) Problem(p mode.Problem) app.UI {
	var action app.UI
	if p.Mend != "" {
		action = k.Button(p.Mend, messages.Retry)
	} else if !p.IsZero() {
		action = k.IconButton(mode.Dismiss, messages.Close, CloseIcon)
	}
	return El("div", "problem", k.Say("p", "", p.Message).Attr("id", "problem").Attr("role", "alert"), action).DataSet("shown", !p.IsZero())
}
