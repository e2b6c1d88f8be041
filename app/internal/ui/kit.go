// Package ui is what screens share for drawing: the view, text, buttons, fields and lists.
//
// A control is written once, with its id, its label and what it does:
//
//	k.Button("clear", T("Clear"), s.clear)
package ui

import (
	_ "embed"
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/browser"
)

//go:embed ko.json
var koJSON string

// T and Plural make this package's messages.
var T, Plural = messages.Translate(koJSON)

// A Kit makes the page's text and controls. go-app draws a component again when one of its exported fields changes. So
// a component that keeps its Kit in an exported field is drawn again whenever the language, the screen or the error
// changes.
type Kit struct {
	Language messages.Language
	Screen   doc.ScreenID
	Problem  session.Problem // the error on the page, so that its field can show it
	*Controls
}

// Controls connects what is drawn with what it does.
type Controls struct {
	Session *session.Session

	// Do and Post both run an action inside [session.Session.Do], and then draw the page. Call Do from go-app's event
	// handlers, and Post from any other callback.
	Do, Post func(action func())

	ShowRules   func() // opens the dialog that says how to play
	CloseDialog func()

	// go-app keeps the first handler that an element is given, which would go on using the values of an old
	// drawing. So that handler only looks up the element's id here, where each drawing stores its current handler.
	handlers map[string]any
	fields   map[string]fieldText
}

// Handle sets what happens when the control with this id reports a value.
func Handle[V any](k Kit, id string, handler func(V)) {
	if k.handlers == nil {
		k.handlers = map[string]any{}
	}
	k.handlers[id] = func(value V) {
		// A field can still report while a switch of screens is removing it. Ignore that, or its handler would change
		// the new screen's work.
		if k.Session.Doc().Screen == k.Screen {
			handler(value)
		}
	}
}

// Report hands a value to the handler of a control, as the user's next action.
func Report[V any](k Kit, id string, value V) {
	k.Do(func() { k.handlers[id].(func(V))(value) })
}

// On gives an element a handler for a browser event. go-app keeps the element's old handler until key changes. So if
// the handler uses a value from the current drawing, key must change whenever that value does.
//
// Don't use On in a component that comes and goes, such as one inside a panel. The handler calls PreventUpdate, and
// go-app never forgets a component that has done so. That component and the panel around it would stay in memory.
func On(e app.HTMLElem, event, key string, handle func(app.Event)) app.HTMLElem {
	return e.On(event, func(ctx app.Context, e app.Event) {
		handle(e)
		ctx.PreventUpdate() // Do draws the whole page at once
	}, key)
}

// El makes an element. It leaves out a class that is empty, and children that are nil.
func El(tag, class string, children ...app.UI) app.HTMLElem {
	e := app.Elem(tag)
	if class != "" {
		e.Class(class)
	}
	return e.Body(slices.Clone(children)...) // Body changes the slice that it is given
}

// Text makes an element that holds only text. A browser that translates the page replaces its text
// nodes, and go-app would go on updating the old ones. So the text is an attribute, and web/page/text.js fills it in.
func Text(tag, class, text string) app.HTMLElem { return El(tag, class).Attr("data-text", text) }

// Translate returns a message in the kit's language.
func (k Kit) Translate(m messages.Message) string { return m.In(k.Language) }

// Say makes an element that holds a message.
func (k Kit) Say(tag, class string, m messages.Message) app.HTMLElem {
	return Text(tag, class, k.Translate(m))
}

// SVG makes the elements of a drawing.
func SVG(n scene.Node) app.HTMLElem {
	e := app.Elem(n.Tag).XMLNS(browser.SVGNamespace)
	for i := 0; i < len(n.Attributes); i += 2 {
		e.Attr(n.Attributes[i], n.Attributes[i+1])
	}
	if n.Text != "" {
		return e.Attr("data-text", n.Text)
	}
	children := make([]app.UI, len(n.Children))
	for i, child := range n.Children {
		children[i] = SVG(child)
	}
	return e.Body(children...)
}

// Details makes a <details> element, which scrolls into view as it opens.
func (k Kit) Details(id string, summary messages.Message, content app.UI) app.HTMLElem {
	return El("details", "", k.Say("summary", "", summary).Attr("id", id), content).Attr("id", id+"-details")
}

// KeptDetails is [Kit.Details] for a screen that remembers whether the element is open. Its summary also shows a note.
func (k Kit) KeptDetails(id string, summary messages.Message, note, content app.UI, open bool, toggled func(open bool)) app.HTMLElem {
	Handle(k, id, toggled)
	details := El("details", "", El("summary", "", k.Say("span", "", summary), note).Attr("id", id), content)
	return On(details.Attr("id", id+"-details").Attr("open", open), "toggle", id, func(e app.Event) {
		Report(k, id, e.Get("target").Get("open").Bool())
	})
}
