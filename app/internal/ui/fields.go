package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/messages"
	"wallgame/app/internal/session"
	"wallgame/app/internal/ui/browser"
)

// A fieldText is what a field should hold. The page sets it itself after each drawing, because
// go-app skips a value that equals the last one drawn, whatever the user has typed in between.
type fieldText struct {
	text    string
	changed bool // the field has to be set. Otherwise it is left alone, as the user may be in the middle of typing
}

// holding gives a field its id, notes the text that it should hold, and marks it if the error on the page is about it.
func (k Kit) holding(field app.HTMLElem, id, text string) app.HTMLElem {
	if k.fields == nil {
		k.fields = map[string]fieldText{}
	}
	if old, known := k.fields[id]; !known || old.text != text {
		k.fields[id] = fieldText{text, true}
	}
	if k.Problem.Field == id {
		field.Aria("describedby", "problem")
	}
	return field.Attr("id", id).Aria("invalid", k.Problem.Field == id)
}

// handleTyping is [Handle] for a field. It also marks the field to be filled again after the next drawing, because the
// screen may refuse what was typed, or keep only a part of it.
func handleTyping[V any](k Kit, id string, change func(V)) {
	Handle(k, id, func(typed V) {
		k.fields[id] = fieldText{k.fields[id].text, true}
		change(typed)
	})
}

// FillFields calls fill for each field after a drawing, and forgets those that fill does not find on the page.
// It passes over a field whose input was refused, so that the user can mend what they typed.
func (c *Controls) FillFields(fill func(id, text string, changed bool) (present bool)) {
	for id, f := range c.fields {
		if id == c.Session.Feedback().Problem.Field {
			continue
		}
		c.fields[id] = fieldText{f.text, false}
		if present := fill(id, f.text, f.changed); !present {
			delete(c.fields, id)
		}
	}
}

// Input makes a field show text. Whenever the named browser event fires, it calls change with the field's content.
func (k Kit) Input(field app.HTMLElem, id, text, event string, change func(string)) app.HTMLElem {
	handleTyping(k, id, change)
	return On(k.holding(field, id, text), event, id, func(app.Event) { Report(k, id, browser.Value(id)) })
}

// Field puts a label on a control.
func (k Kit) Field(label messages.Message, control app.UI) app.HTMLElem {
	return El("label", "field", k.Say("span", "label", label), control)
}

// NumberField makes a field for a number from 1 to most. It refuses anything else with an error.
func (k Kit) NumberField(id string, label messages.Message, value, most int, change func(int)) app.HTMLElem {
	return k.Field(label, k.Input(NumberInput(most), id, strconv.Itoa(value), "change", func(typed string) {
		if n, ok := ReadNumber(k.Session, id, typed, label, most); ok {
			change(n)
		}
	}))
}

// NumberInput makes the element for a number from 1 to most.
func NumberInput(most int) app.HTMLElem {
	return El("input", "").Attr("type", "number").Attr("inputmode", "numeric").Attr("min", 1).Attr("max", most)
}

// ReadNumber returns the number that was typed in a field, or reports that it is not one from 1 to most.
func ReadNumber(s *session.Session, id, typed string, label messages.Message, most int) (int, bool) {
	n, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || n < 1 || n > most {
		s.Report(id, T("{1} must be a whole number from 1 to {2}.", label, most))
		return 0, false
	}
	s.ClearProblem()
	return n, true
}

// Select makes a drop-down list. If chosen is -1, it shows the placeholder.
func (k Kit) Select(id string, placeholder messages.Message, options []messages.Message, chosen int, choose func(int)) app.HTMLElem {
	var items []app.UI
	if !placeholder.IsZero() {
		items = append(items, k.Say("option", "", placeholder).Attr("value", -1))
	}
	for i, option := range options {
		items = append(items, k.Say("option", "", option).Attr("value", i))
	}
	return k.Input(El("select", "", items...), id, strconv.Itoa(chosen), "change", func(value string) {
		if n, err := strconv.Atoi(value); err == nil && n >= 0 {
			choose(n)
		}
	})
}

// Checkbox makes a box to tick.
func (k Kit) Checkbox(id string, label messages.Message, ticked bool, change func(bool)) app.HTMLElem {
	Handle(k, id, change)
	box := El("input", "").Attr("id", id).Attr("type", "checkbox").Attr("checked", ticked)
	On(box, "change", id, func(e app.Event) {
		ticked := e.Get("target").Get("checked").Bool()
		// Undo the browser's own change to the box. If the screen accepts the change, the next drawing makes it again.
		e.Get("target").Set("checked", !ticked)
		Report(k, id, ticked)
	})
	return El("label", "check", box, k.Say("span", "", label))
}

// Form makes a form in which Enter presses the button with the id submit.
func (k Kit) Form(class, submit string, children ...app.UI) app.HTMLElem {
	return On(El("form", class, children...).Attr("novalidate", true), "keydown", submit, func(e app.Event) {
		if e.Get("key").String() == "Enter" && browser.Within(e, "input") && !e.Get("isComposing").Truthy() {
			e.PreventDefault()
			Report(k, submit, Click{})
		}
	})
}

// Verbatim keeps a phone's keyboard from correcting what is typed in a field.
func Verbatim(field app.HTMLElem) app.HTMLElem {
	return field.Attr("spellcheck", "false").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		Attr("autocomplete", "off")
}

// Alert draws the page's one error. If that came from [session.Session.Report], it gets a Close button.
// Any other error, such as a typo in a text, lasts as long as its cause, and gets the caller's button instead.
func (k Kit) Alert(button app.UI) app.HTMLElem {
	if !k.Session.Feedback().Problem.IsZero() && k.Session.WorkerFailure().IsZero() {
		button = k.IconButton("dismiss", messages.Close, CloseIcon, k.Session.ClearProblem)
	}
	return El("div", "problem", k.Say("p", "", k.Problem.Message).Attr("id", "problem").Attr("role", "alert"), button).
		DataSet("shown", !k.Problem.IsZero())
}

// AlertFor draws the error if it is about one of the fields, and otherwise an empty element that keeps its place.
func (k Kit) AlertFor(fields ...string) app.HTMLElem {
	if slices.Contains(fields, k.Problem.Field) {
		return k.Alert(nil)
	}
	return El("span", "").Hidden(true)
}
