package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/browser"
)

// chips is a list of small buttons that is one tab stop. It is a component, and
// has no handlers, so that go-app skips it while its items stay the same.
type chips struct {
	app.Compo
	ID, Label string
	Items     []chip
	Inert     bool // the items are text, not buttons
}

type chip struct {
	Text, Label string
	Cell        string // for data-cell
	Kind        string // for the style sheet
	Current     bool
}

func (c *chips) Render() app.UI {
	stop, items := 0, make([]app.UI, len(c.Items))
	for i, item := range c.Items {
		if item.Current {
			stop = i
		}
	}
	for i, item := range c.Items {
		e := el("span", "chip")
		if !c.Inert {
			e = el("button", "chip").Attr("type", "button").DataSet("index", i).Aria("label", item.Label).TabIndex(-min(max(i-stop, stop-i), 1))
		}
		if item.Cell != "" {
			e.DataSet("cell", item.Cell)
		}
		if item.Kind != "" {
			e.DataSet("kind", item.Kind)
		}
		if item.Current {
			e.Aria("current", true)
		}
		items[i] = el("li", "", e.Text(item.Text))
	}
	list := el("ol", "chips", items...).Attr("id", c.ID).Aria("label", c.Label)
	if c.Inert && len(items) > 0 { // so that the keyboard can still scroll it
		list.TabIndex(0)
	}
	return list
}

// list wraps chips with their handlers: pick for a click, and arrow keys to move the focus.
func (p *page) list(c *chips, pick func(index int)) app.HTMLElem {
	id := c.ID
	wrapper := p.on(el("div", "list", c), id+"-list", "click", func(e app.Event) {
		if i, ok := browser.Index(e); ok {
			pick(i)
		}
	})
	return p.on(wrapper, id+"-list", "keydown", func(e app.Event) {
		step, isArrow := arrows[e.Get("key").String()]
		if i, ok := browser.Index(e); ok && isArrow && !modified(e) {
			e.PreventDefault()
			focusChip(id, i+step.Row+step.Col)
		}
	})
}

func focusChip(listID string, index int) {
	browser.Focus("#" + listID + " [data-index='" + strconv.Itoa(index) + "']")
}
