package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func history() app.Value { return app.Window().Get("history") }

// Entry returns the part of the address after '#', and what the page has kept in this entry of the history, or "".
func Entry() (fragment, kept string) {
	if state := history().Get("state"); state.Type() == app.TypeString {
		kept = state.String()
	}
	if hash := app.Window().Get("location").Get("hash"); hash.Truthy() {
		fragment = strings.TrimPrefix(hash.String(), "#")
	}
	return fragment, kept
}

// Address returns the page's address with the fragment, and without any query.
func Address(fragment string) string {
	location := app.Window().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String() + "#" + fragment
}

// ReplaceEntry changes the current entry, unless the browser refuses.
func ReplaceEntry(fragment, kept string) bool {
	return attempt(func() { history().Call("replaceState", kept, "", "#"+fragment) })
}

// PushEntry adds an entry, unless the browser refuses.
func PushEntry(fragment, kept string) bool {
	return attempt(func() { history().Call("pushState", kept, "", "#"+fragment) })
}

// GoBack asks the browser to go back by that many entries. It returns before the browser has done so.
func GoBack(entries int) { history().Call("go", -entries) }

// HandOver tells the next page that loads in this tab what a history entry should hold, which is kept. If the browser's
// entry is out of date, outdated is what it still holds. Otherwise outdated is "". web/page/handover.js says why.
func HandOver(entry int, fragment, kept, outdated string) {
	boot().Call("handOver", map[string]any{"entry": entry, "fragment": fragment, "kept": kept, "outdated": outdated})
}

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

// Save stores a value, and reports whether the browser allowed that and had room.
func (s Stored) Save(value string) bool {
	return attempt(func() { app.Window().Get("localStorage").Call("setItem", s.key(), value) })
}

// OnStorageChange calls f when another tab has stored something.
func OnStorageChange(f func()) {
	Listen("storage", func(e app.Event) {
		if strings.HasPrefix(e.Get("key").String(), Stored("").key()) {
			f()
		}
	})
}

// KeepStorage asks the browser not to delete the page's storage by itself. The browser may refuse.
func KeepStorage() {
	if storage := app.Window().Get("navigator").Get("storage"); storage.Truthy() && storage.Get("persist").Truthy() {
		await(storage.Call("persist"), func(app.Value, bool) {})
	}
}
