package browser

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Stored is a key of localStorage, without the page's prefix.
type Stored string

func (s Stored) key() string { return "wallgame." + string(s) }

// Load returns what is saved, or "", and reports whether the browser allows storage.
func (s Stored) Load() (value string, ok bool) {
	ok = attempt(func() {
		if v := app.Window().Get("localStorage").Call("getItem", s.key()); v.Truthy() {
			value = v.String()
		}
	})
	return value, ok
}

// Save reports whether the browser allows it and has room.
func (s Stored) Save(value string) bool {
	return attempt(func() { app.Window().Get("localStorage").Call("setItem", s.key(), value) })
}

// OnChange calls f when another tab has changed it.
func (s Stored) OnChange(f func()) {
	Listen("storage", func(e app.Event) {
		if e.Get("key").String() == s.key() {
			f()
		}
	})
}

const handover Stored = "handover"

func sessionStorage() app.Value { return app.Window().Get("sessionStorage") }

// HandOver leaves a text for the next page in this tab, if the browser allows it.
func HandOver(text string) {
	attempt(func() { sessionStorage().Call("setItem", handover.key(), text) })
}

// TakeHandover removes the text that was left and returns it, or "".
func TakeHandover() (text string) {
	attempt(func() {
		if v := sessionStorage().Call("getItem", handover.key()); v.Truthy() {
			text = v.String()
			sessionStorage().Call("removeItem", handover.key())
		}
	})
	return text
}
