package browser

import (
	"strings"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// Value returns what a field holds.
func Value(id string) string { return byID(id).Get("value").String() }

// Fill puts text in a field if changed is set or the field is new, and reports whether the field is on the page.
func Fill(id, text string, changed bool) (present bool) {
	field := byID(id)
	if !field.Truthy() || !changed && field.Get("filled").Truthy() {
		return field.Truthy()
	}
	field.Set("filled", true)
	if field.Get("value").String() != text { // setting even the same value would move the caret
		field.Set("value", text)
	}
	return true
}

// SelectAll focuses a field and selects all of it.
func SelectAll(id string) {
	byID(id).Call("focus")
	byID(id).Call("select")
}

// Select scrolls a text area to a character, or to whole lines if lastLine is not 0, and selects that.
func Select(id string, line, column, lastLine int) {
	area := byID(id)
	if !area.Truthy() {
		return
	}
	units := func(runes []rune) int { return len(utf16.Encode(runes)) } // JavaScript counts in UTF-16
	lines := strings.SplitAfter(area.Get("value").String(), "\n")
	line = min(line, len(lines))
	start, own := units([]rune(strings.Join(lines[:line-1], ""))), []rune(lines[line-1])
	end := start + units(own[:min(column, len(own))])
	if lastLine > 0 {
		end = units([]rune(strings.Join(lines[:min(lastLine, len(lines))], "")))
	} else {
		start += units(own[:min(column-1, len(own))])
	}
	focusInPlace(area)
	area.Call("setSelectionRange", start, end)
	centring := func(part, whole int, scroll, client string) float64 {
		return (float64(part)-0.5)/float64(whole)*area.Get(scroll).Float() - area.Get(client).Float()/2
	}
	widest := 1
	for _, l := range lines {
		widest = max(widest, len(l))
	}
	area.Call("scrollTo", centring(column, widest, "scrollWidth", "clientWidth"),
		centring(line, len(lines), "scrollHeight", "clientHeight"))
}

// AroundSelection returns what a text area holds before and after its selection.
func AroundSelection(area app.Value) (before, after string) {
	value := app.Window().Call("Object", area.Get("value"))
	start, end := area.Get("selectionStart"), area.Get("selectionEnd")
	return value.Call("slice", 0, start).String(), value.Call("slice", end).String()
}
