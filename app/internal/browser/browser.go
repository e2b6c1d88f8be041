// Package browser holds the program's calls into JavaScript, other than reading events.
//
// Callbacks run on the browser's event loop and must not block.
package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

func document() app.Value { return app.Window().Get("document") }

func byID(id string) app.Value { return document().Call("getElementById", id) }

// boot returns what web/boot.js offers to the program.
func boot() app.Value { return app.Window().Get("wallgame") }

// callback makes a JavaScript function that passes on its first argument.
func callback(f func(app.Value)) app.Func {
	return app.FuncOf(func(_ app.Value, args []app.Value) any {
		f(append(args, app.Undefined())[0])
		return nil
	})
}

// await calls done once the promise has settled.
func await(promise app.Value, done func(result app.Value, ok bool)) {
	var resolve, reject app.Func
	settle := func(ok bool) app.Func {
		return callback(func(result app.Value) {
			resolve.Release()
			reject.Release()
			done(result, ok)
		})
	}
	resolve, reject = settle(true), settle(false)
	promise.Call("then", resolve, reject)
}

// attempt runs f and reports whether it finished without a JavaScript exception.
func attempt(f func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	f()
	return
}

// Listen calls f for each event of that name that reaches the window.
func Listen(event string, f func(app.Event)) {
	app.Window().Call("addEventListener", event, callback(func(e app.Value) { f(app.Event{Value: e}) }))
}

// Fragment returns the part of the address after '#'.
func Fragment() string {
	if hash := app.Window().Get("location").Get("hash").String(); hash != "" {
		return hash[1:]
	}
	return ""
}

// Address returns the page's address with the fragment, and without any query.
func Address(fragment string) string {
	location := app.Window().Get("location")
	return location.Get("origin").String() + location.Get("pathname").String() + "#" + fragment
}

// SetFragment changes the current history entry, unless the browser refuses.
// It goes through go-app, which would otherwise ignore a return to the old link.
func SetFragment(ctx app.Context, fragment string) bool {
	return attempt(func() {
		address := app.Window().URL()
		address.Fragment, address.RawFragment = fragment, ""
		ctx.Page().ReplaceURL(address)
	})
}

// GoToFragment opens another link of this page, as the address bar would.
func GoToFragment(fragment string) { app.Window().Get("location").Set("hash", fragment) }

// ForkHistory adds a history entry for the current address, so that Back returns to it.
func ForkHistory() {
	attempt(func() { app.Window().Get("history").Call("pushState", nil, "") })
}

// Reload loads the page again, in its newest version.
func Reload() { boot().Call("reload") }

// OnUpdate calls f when a newer version of the page is ready.
func OnUpdate(f func()) {
	await(boot().Get("updateReady"), func(app.Value, bool) { f() })
}

// Setting returns a saved setting, or "".
func Setting(name string) (value string) {
	attempt(func() {
		if v := app.Window().Get("localStorage").Call("getItem", "wallgame."+name); v.Truthy() {
			value = v.String()
		}
	})
	return value
}

// SaveSetting saves a setting, if the browser has room and allows it.
func SaveSetting(name, value string) {
	attempt(func() { app.Window().Get("localStorage").Call("setItem", "wallgame."+name, value) })
}

// Language returns the language that the page started in.
func Language() string { return document().Get("documentElement").Get("lang").String() }

// SetLanguage sets the document's language and title.
func SetLanguage(language, title string) {
	document().Get("documentElement").Set("lang", language)
	document().Set("title", title)
}

// Today returns midnight, as if in UTC, of the date on the user's calendar.
func Today() time.Time {
	now := app.Window().Get("Date").New()
	return time.Date(now.Call("getFullYear").Int(), time.Month(now.Call("getMonth").Int()+1), now.Call("getDate").Int(), 0, 0, 0, 0, time.UTC)
}
