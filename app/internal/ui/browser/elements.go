package browser

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// SetAttribute sets an attribute that go-app does not render, or removes it if value is empty.
func SetAttribute(id, name, value string) {
	if element := byID(id); !element.Truthy() {
		return
	} else if value == "" {
		element.Call("removeAttribute", name)
	} else if element.Call("getAttribute", name).String() != value {
		element.Call("setAttribute", name, value)
	}
}

// Exists reports whether the selector finds an element.
func Exists(selector string) bool { return document().Call("querySelector", selector).Truthy() }

// Focus moves the focus to the first element that the selector finds.
func Focus(selector string) {
	if element := document().Call("querySelector", selector); element.Truthy() {
		element.Call("focus")
	}
}

// KeepFocus runs change. If that removes or hides the focused control, or reuses its element for another control,
// KeepFocus moves the focus to the panel or the strip. It never focuses another control, because a second press of
// Enter would then trigger that control by accident.
func KeepFocus(change func()) {
	focused := document().Get("activeElement")
	if !focused.Truthy() {
		change()
		return
	}
	id, fallback := focused.Get("id").String(), "panel"
	if !focused.Call("closest", "#panel").Truthy() {
		fallback = "strip"
	}
	change()
	isReused := focused.Get("id").String() != id
	if isReused || !focused.Get("isConnected").Bool() || focused.Call("closest", "[hidden]").Truthy() {
		FocusInPlace(fallback)
	}
}

// FocusInPlace moves the focus to an element without scrolling.
func FocusInPlace(id string) {
	if element := byID(id); element.Truthy() {
		focusInPlace(element)
	}
}

// Browsers on Android ignore preventScroll, so this also puts the page back where it was.
func focusInPlace(element app.Value) {
	x, y := app.Window().Get("scrollX").Float(), app.Window().Get("scrollY").Float()
	element.Call("focus", map[string]any{"preventScroll": true})
	app.Window().Call("scrollTo", x, y)
}

// Click clicks an element. That is how a script opens a file chooser.
func Click(id string) { byID(id).Call("click") }

// ScrollIntoView scrolls just far enough to bring an element into view, unless the element has no height. In an iframe
// it does nothing, because it would scroll the outer page too.
func ScrollIntoView(id string) {
	if element := byID(id); element.Truthy() && element.Get("offsetHeight").Truthy() && !Framed() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
	}
}

// InView reports whether less than a quarter of an element has been scrolled off the top of the window.
func InView(id string) bool {
	box := byID(id).Call("getBoundingClientRect")
	return box.Get("top").Float() > -box.Get("height").Float()/4
}

// ScrollToTop scrolls the page back to its start.
func ScrollToTop() { app.Window().Call("scrollTo", 0, 0) }

// KeepInView scrolls an element so that a box of its content is in the middle. Unless always is set, it leaves
// a box that is in view where it is. The rulers cover inset pixels at the element's top and left.
func KeepInView(id string, left, top, right, bottom, inset int, always bool) {
	e := byID(id)
	x, y := e.Get("scrollLeft").Int(), e.Get("scrollTop").Int()
	width, height := e.Get("clientWidth").Int(), e.Get("clientHeight").Int()
	if always || left < x+inset || top < y+inset || right > x+width || bottom > y+height {
		e.Call("scrollTo", (left+right-width-inset)/2, (top+bottom-height-inset)/2)
	}
}

// SetDialog opens or closes a modal dialog.
func SetDialog(id string, open bool) {
	if dialog := byID(id); open && !dialog.Get("open").Bool() {
		dialog.Call("showModal")
	} else if !open && dialog.Get("open").Bool() {
		dialog.Call("close")
	}
}

// Size returns the width and height of an element, in pixels.
func Size(id string) (width, height int) {
	return byID(id).Get("offsetWidth").Int(), byID(id).Get("offsetHeight").Int()
}

// IsTouch reports whether the main pointer is a finger.
func IsTouch() bool {
	return app.Window().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
}

// OnResize calls f when the element changes size.
func OnResize(id string, f func()) {
	resized := callback(func(app.Value) { f() })
	// An observer may not itself cause a resize, so f waits for the next frame.
	app.Window().Get("ResizeObserver").New(callback(func(app.Value) {
		app.Window().Call("requestAnimationFrame", resized)
	})).Call("observe", byID(id))
}

// PointIn returns where a pointer event is in an element, as fractions of the element's width and height.
func PointIn(id string, e app.Event) (x, y float64) {
	box := byID(id).Call("getBoundingClientRect")
	return (e.Get("clientX").Float() - box.Get("left").Float()) / box.Get("width").Float(),
		(e.Get("clientY").Float() - box.Get("top").Float()) / box.Get("height").Float()
}

// Capture sends the rest of a pointer's drag to the element, wherever it goes.
func Capture(id string, pointer int) {
	attempt(func() { byID(id).Call("setPointerCapture", pointer) })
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

// LinkFragment returns where a click leads, if it was on a link within the page.
func LinkFragment(e app.Event) (string, bool) {
	link := closest(e, `a[href^="#"]`)
	if !link.Truthy() {
		return "", false
	}
	return link.Call("getAttribute", "href").String()[len("#"):], true
}

// ToggleDetails opens or closes the <details> element whose summary was clicked, and scrolls it into view if it opens.
// Scrolling on the browser's own toggle event would be too late, as the content would appear first and then jump.
func ToggleDetails(e app.Event) {
	e.PreventDefault()
	if details := closest(e, "details"); details.Call("toggleAttribute", "open").Bool() {
		ScrollIntoView(details.Get("id").String())
	}
}

func closest(e app.Event, selector string) app.Value {
	if target := e.Get("target"); target.Get("closest").Truthy() {
		return target.Call("closest", selector)
	}
	return app.Null()
}
