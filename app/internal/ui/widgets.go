package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/messages"
	"wallgame/solver"
)

// el makes any element. Each of go-app's typed constructors would add its
// hundred methods to the download.
func el(tag, class string, children ...app.UI) app.HTMLElem {
	e := app.Elem(tag)
	if class != "" {
		e.Class(class)
	}
	return e.Body(children...)
}

// say makes an element that holds a message.
func (p *page) say(tag, class string, m messages.Message) app.HTMLElem {
	return el(tag, class, app.Text(p.t(m)))
}

// on gives e an id and a handler. The id is the handler's key, so the change
// must read the page when it runs and capture nothing that varies under that id.
func (p *page) on(e app.HTMLElem, id, event string, change func(app.Event)) app.HTMLElem {
	return e.Attr("id", id).On(event, p.handle(change), id)
}

func (p *page) button(id string, label messages.Message, action func()) app.HTMLElem {
	return p.clickable(id, p.say("button", "", label), action)
}

func (p *page) iconButton(id string, label messages.Message, path string, action func()) app.HTMLElem {
	return p.clickable(id, el("button", "icon", icon(path)), action).Aria("label", p.t(label)).Attr("title", p.t(label))
}

func (p *page) clickable(id string, button app.HTMLElem, action func()) app.HTMLElem {
	return p.on(button.Attr("type", "button"), id, "click", func(e app.Event) {
		if !browser.Within(e, "[aria-disabled=true]") {
			action()
		}
	})
}

// enabled leaves a button focusable either way, so that the focus survives its last use.
func enabled(on bool, button app.HTMLElem) app.HTMLElem { return button.Aria("disabled", !on) }

// choice makes a row of buttons of which one is pressed.
func (p *page) choice(id string, label messages.Message, options []messages.Message, chosen int, choose func(int)) app.HTMLElem {
	var buttons []app.UI
	for i, option := range options {
		buttons = append(buttons, p.button(id+"-"+strconv.Itoa(i), option, func() { choose(i) }).Aria("pressed", i == chosen))
	}
	return el("div", "field",
		p.say("span", "label", label).Attr("id", id),
		el("div", "segments", buttons...).Attr("role", "group").Aria("labelledby", id))
}

func (p *page) checkbox(id string, label messages.Message, checked bool, set func(bool)) app.HTMLElem {
	box := p.on(el("input", "").Attr("type", "checkbox").Attr("checked", checked), id, "change", func(e app.Event) {
		set(e.Get("target").Get("checked").Bool())
	})
	return el("label", "check", box, p.say("span", "", label))
}

func (p *page) field(label messages.Message, control app.UI) app.HTMLElem {
	return el("label", "field", p.say("span", "label", label), control)
}

func numberInput(id string, most int) app.HTMLElem {
	return el("input", "").Attr("id", id).Attr("type", "number").Attr("inputmode", "numeric").Attr("min", 1).Attr("max", most)
}

// readNumber returns the number in a field, or reports that it is not 1 to most.
func (p *page) readNumber(id string, label messages.Message, most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(browser.Value(id)))
	if err != nil || n < 1 || n > most {
		p.report(messages.BadNumber.With(label, most))
		return 0, false
	}
	return n, true
}

func svg(tag string, children ...app.UI) app.HTMLElem {
	return app.Elem(tag).XMLNS(browser.SVGNamespace).Body(children...)
}

func icon(path string) app.UI {
	return svg("svg", svg("path").Attr("d", path)).Attr("viewBox", "0 0 20 20").DataSet("icon", "line").Aria("hidden", true)
}

const (
	undoIcon  = "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8"
	redoIcon  = "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4"
	zoomIcon  = "M3 8.5a5.5 5.5 0 1 0 11 0 5.5 5.5 0 1 0-11 0m9.5 4L17 17M6 8.5h5M8.5 6v5"
	closeIcon = "m5 5 10 10m0-10L5 15"
	backIcon  = "m12 4-6 6 6 6"
	onIcon    = "m8 4 6 6-6 6"
	startIcon = "m15 4-6 6 6 6M5 4v12"
	endIcon   = "m5 4 6 6-6 6M15 4v12"
	keysIcon  = "M2 5h16v10H2zm3.5 3.5h0m3 0h0m3 0h0m3 0h0M6 12h8"
)

func cellName(c solver.Cell) messages.Message { return messages.Cell.With(c.Row+1, c.Col+1) }

// cellPair writes c as data-cell has it.
func cellPair(c solver.Cell) string { return strconv.Itoa(c.Row+1) + "," + strconv.Itoa(c.Col+1) }

func rectName(r solver.Rect) messages.Message {
	rows, cols := strconv.Itoa(r.Top+1)+"–"+strconv.Itoa(r.Bottom), strconv.Itoa(r.Left+1)+"–"+strconv.Itoa(r.Right)
	switch oneRow, oneColumn := r.Bottom-r.Top == 1, r.Right-r.Left == 1; {
	case oneRow && oneColumn:
		return messages.Cell.With(r.Bottom, r.Right)
	case oneRow:
		return messages.RectOfRow.With(r.Bottom, cols)
	case oneColumn:
		return messages.RectOfColumn.With(rows, r.Right)
	}
	return messages.Rect.With(rows, cols)
}
