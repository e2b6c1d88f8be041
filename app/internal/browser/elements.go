package browser

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Value returns what a field holds.
func Value(id string) string { return byID(id).Get("value").String() }

// SetValue puts text in a field, if that is on the page. go-app cannot: it
// skips a value equal to the last one rendered, whatever has been typed since.
func SetValue(id, text string) {
	if field := byID(id); field.Truthy() && field.Get("value").String() != text {
		field.Set("value", text)
	}
}

// SetAttribute sets an attribute that go-app does not render, or removes it if value is empty.
func SetAttribute(id, name, value string) {
	if element := byID(id); value == "" {
		element.Call("removeAttribute", name)
	} else if element.Call("getAttribute", name).String() != value {
		element.Call("setAttribute", name, value)
	}
}

// HasFocus reports whether the element has the keyboard's focus.
func HasFocus(id string) bool { return document().Get("activeElement").Get("id").String() == id }

// Focus moves the focus to the first element that the selector finds.
func Focus(selector string) {
	if element := document().Call("querySelector", selector); element.Truthy() {
		element.Call("focus")
	}
}

// KeepFocus runs change. If that removes or hides the focused element, it focuses fallback.
func KeepFocus(fallback string, change func()) {
	focused := document().Get("activeElement")
	change()
	if focused.Truthy() && focused.Call("getClientRects").Length() == 0 {
		byID(fallback).Call("focus", map[string]any{"preventScroll": true})
	}
}

// Click clicks the element, as the way to open a file chooser.
func Click(id string) { byID(id).Call("click") }

// Reveal scrolls the page as little as brings the element into view.
func Reveal(id string) {
	if element := byID(id); element.Get("textContent").Truthy() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

// RevealInList scrolls a list, but not the page, to the item that the selector finds.
func RevealInList(id, selector string) {
	if item := document().Call("querySelector", "#"+id+" "+selector); item.Truthy() {
		list := byID(id)
		list.Set("scrollTop", item.Get("offsetTop").Float()-list.Get("clientHeight").Float()/2)
	}
}

// ScrollTo centres a scrolling element on a point of its content.
func ScrollTo(id string, x, y int) {
	element := byID(id)
	element.Call("scrollTo", x-element.Get("clientWidth").Int()/2, y-element.Get("clientHeight").Int()/2)
}

// SetDialog opens or closes a modal dialog.
func SetDialog(id string, open bool) {
	if dialog := byID(id); open && !dialog.Get("open").Bool() {
		dialog.Call("showModal")
	} else if !open && dialog.Get("open").Bool() {
		dialog.Call("close")
	}
}

// Room returns the width of an element and the height it may grow to, in pixels.
func Room(id string) (width, height int) {
	element := byID(id)
	limit := app.Window().Call("getComputedStyle", element).Get("maxHeight").String()
	pixels, _ := strconv.ParseFloat(strings.TrimSuffix(limit, "px"), 64)
	return element.Get("offsetWidth").Int(), int(pixels)
}

// IsTouch reports whether the main pointer is a finger.
func IsTouch() bool {
	return app.Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// OnResize calls f when the element or the window changes size.
func OnResize(id string, f func()) {
	resized := callback(func(app.Value) { f() })
	app.Window().Call("addEventListener", "resize", resized)
	// An observer may not itself cause a resize, so f waits for the next frame.
	app.Window().Get("ResizeObserver").New(callback(func(app.Value) {
		app.Window().Call("requestAnimationFrame", resized)
	})).Call("observe", byID(id))
}

// PointIn returns where a pointer event is in the element, from 0 to 1 each way.
func PointIn(id string, e app.Event) (x, y float64) {
	box := byID(id).Call("getBoundingClientRect")
	return (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float(),
		(e.Get("clientY").Float() - box.Get("top").Float()) / box.Get("height").Float()
}

// Capture sends the rest of a drag to the element, wherever the pointer goes.
func Capture(id string, e app.Event) {
	attempt(func() { byID(id).Call("setPointerCapture", e.Get("pointerId")) })
}

// Within reports whether the event's target is, or is inside, a match for the selector.
func Within(e app.Event, selector string) bool { return closest(e, selector).Truthy() }

// Modified reports whether a key was pressed with Ctrl, Alt or ⌘.
func Modified(e app.Event) bool {
	return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("altKey").Truthy()
}

// Index returns the data-index of the list item that an event came from.
func Index(e app.Event) (int, bool) {
	item := closest(e, "[data-index]")
	if !item.Truthy() {
		return 0, false
	}
	index, err := strconv.Atoi(item.Get("dataset").Get("index").String())
	return index, err == nil
}

func closest(e app.Event, selector string) app.Value {
	if target := e.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return app.Null()
}
