package pagetest

import (
	"iter"
	"reflect"
	"slices"
	"strings"
)

// An Element is a part of the page as it is drawn. Hidden ones are kept, and marked.
type Element struct {
	Tag      string
	Attrs    map[string]string
	Children []*Element
	Hidden   bool // it or something around it is hidden
	Listens  bool // it has a handler for a browser event
	IsRoot   bool // it is the outermost element of a go-app component
}

// readElement copies a tree of go-app's nodes by reflection, because go-app offers no way to walk one. Parsing the HTML
// that go-app writes would not work, since it quotes attributes by Go's rules and not by HTML's.
func readElement(node reflect.Value, hidden bool) *Element {
	for node.Kind() == reflect.Interface || node.Kind() == reflect.Pointer {
		node = node.Elem()
	}
	if component := node.FieldByName("Compo"); component.IsValid() {
		root := readElement(component.FieldByName("root"), hidden)
		root.IsRoot = true
		return root
	}
	e := &Element{Tag: node.FieldByName("tag").String(), Attrs: map[string]string{}}
	for name, value := range node.FieldByName("attributes").Seq2() {
		e.Attrs[name.String()] = value.String()
	}
	e.Listens = node.FieldByName("eventHandlers").Len() > 0
	e.Hidden = hidden || e.Attrs["hidden"] == "true"
	for _, child := range node.FieldByName("children").Seq2() {
		e.Children = append(e.Children, readElement(child, e.Hidden))
	}
	return e
}

// All yields e and all that is inside it, in the order of the page. A nil Element has nothing.
func (e *Element) All() iter.Seq[*Element] {
	return func(yield func(*Element) bool) { e.walk(yield) }
}

func (e *Element) walk(yield func(*Element) bool) bool {
	return e == nil || yield(e) && !slices.ContainsFunc(e.Children, func(child *Element) bool { return !child.walk(yield) })
}

// Find returns the element with an id, or nil.
func (e *Element) Find(id string) *Element {
	for found := range e.All() {
		if found.Attrs["id"] == id {
			return found
		}
	}
	return nil
}

// Matching returns the elements that are shown and have this tag or this class.
func (e *Element) Matching(tagOrClass string) (found []*Element) {
	for inner := range e.All() {
		if !inner.Hidden && (inner.Tag == tagOrClass || slices.Contains(strings.Fields(inner.Attrs["class"]), tagOrClass)) {
			found = append(found, inner)
		}
	}
	return found
}

// Text returns the texts that are shown in e, one on each line.
func (e *Element) Text() string {
	var lines []string
	for inner := range e.All() {
		if text := inner.Attrs["data-text"]; text != "" && !inner.Hidden {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

// Usable reports whether e is on the page, shown and not disabled.
func (e *Element) Usable() bool { return e != nil && !e.Hidden && e.Attrs["aria-disabled"] != "true" }

// IsOn reports whether e is a button that is pressed or a box that is ticked.
func (e *Element) IsOn() bool {
	return e != nil && (e.Attrs["aria-pressed"] == "true" || e.Attrs["checked"] == "true")
}

// Drawn returns the whole page. The content of a closed <details> element counts as shown.
func (r *Rig) Drawn() *Element {
	if r.drawn == nil {
		r.drawn = readElement(reflect.ValueOf(r.root), false)
	}
	return r.drawn
}

// Reachable returns the part of the page that the user can use, which is the dialog while that is open.
func (r *Rig) Reachable() *Element {
	if dialog := r.Find("sheet"); len(dialog.Children) > 0 {
		return dialog
	}
	return r.Drawn()
}

// Find returns the element with an id, or nil.
func (r *Rig) Find(id string) *Element { return r.Drawn().Find(id) }

// Shows reports whether an element is on the page and is not hidden.
func (r *Rig) Shows(id string) bool { return r.Find(id) != nil && !r.Find(id).Hidden }

// Offers reports whether a control can be used.
func (r *Rig) Offers(id string) bool { return r.Reachable().Find(id).Usable() }

// Text returns the texts that are shown in an element, one on each line.
func (r *Rig) Text(id string) string { return r.Find(id).Text() }

// Field returns what a field holds.
func (r *Rig) Field(id string) string { return r.fields[id] }
