package ui

import (
	"wallgame/app/internal/browser"
	"wallgame/app/internal/mode"
)

// fields fills the panel's fields, which go-app cannot: it skips a value equal
// to the last one rendered, whatever has been typed since. It holds what each
// was last given, so that one the user is in the middle of is left alone.
type fields map[mode.Control]string

func (f *fields) fill(values map[mode.Control]string) {
	for c, value := range values {
		last, known := (*f)[c]
		browser.Fill(string(c), value, !known || value != last)
	}
	*f = values
}

// forget makes the next fill set a field again, as its content has been reported.
func (f fields) forget(c mode.Control) { delete(f, c) }
