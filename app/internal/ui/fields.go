package ui

import (
	"wallgame/app/internal/browser"
	"wallgame/app/internal/mode"
)

// fields fills the panel's fields, which go-app cannot: it skips a value equal
// to the last one rendered, whatever has been typed since.
type fields struct{}

// fill sets each field, except a number that the user is in the middle of.
func (fields) fill(values map[mode.Control]string) {
	for c, value := range values {
		if c == mode.BoardText || !browser.HasFocus(string(c)) {
			browser.SetValue(string(c), value)
		}
	}
}
