// Package browser holds the program's calls into JavaScript, other than those on an event and its target.
//
// Callbacks run on the browser's event loop and must not block.
package browser

import (
	"sync"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// document is looked up once, as each call into JavaScript delays a drawing.
var document = sync.OnceValue(func() app.Value { return app.Window().Get("document") })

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

// once is like callback, for a function that JavaScript calls exactly once. It releases the function on that call.
func once(f func(app.Value)) (fn app.Func) {
	fn = callback(func(v app.Value) {
		fn.Release()
		f(v)
	})
	return fn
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

// Reload loads the page again, in its newest version.
func Reload() { boot().Call("reload") }

// Print opens the browser's print dialog, and sets data-print on the <html> element to part until the dialog closes.
// window.print blocks and calls the program's listeners, so it is run from a timeout, when the program is idle.
func Print(part string) {
	root := document().Get("documentElement")
	root.Call("setAttribute", "data-print", part)
	reset := once(func(app.Value) { root.Call("removeAttribute", "data-print") })
	app.Window().Call("addEventListener", "afterprint", reset, map[string]any{"once": true})
	app.Window().Call("setTimeout", app.Window().Get("print"))
}

// OnUpdate calls f when a newer version of the page is ready.
func OnUpdate(f func()) {
	await(boot().Get("updateReady"), func(app.Value, bool) { f() })
}

// Framed reports whether the page is inside an iframe.
func Framed() bool {
	return document().Get("documentElement").Call("hasAttribute", "data-embedded").Bool()
}

// FillText gives each element the text of its data-text. web/page/text.js says why.
func FillText() { boot().Call("fillText") }

// Language returns the language that the page started in.
func Language() string { return document().Get("documentElement").Get("lang").String() }

// SetLanguage sets the document's language and title.
func SetLanguage(language, title string) {
	document().Get("documentElement").Set("lang", language)
	document().Set("title", title)
}

// Now returns the time on the user's clock, as if that were UTC.
func Now() time.Time {
	now := app.Window().Get("Date").New()
	return time.UnixMilli(int64(now.Call("getTime").Float())).UTC().
		Add(-time.Duration(now.Call("getTimezoneOffset").Int()) * time.Minute)
}

// After calls f after the delay, in a browser task of its own, unless stop is called first. It avoids Go's timers,
// because one of those would run inside whichever event next wakes the program, and would slow that event down.
func After(delay time.Duration, f func()) (stop func()) {
	call := once(func(app.Value) { f() })
	id := app.Window().Call("setTimeout", call, delay.Milliseconds())
	return func() {
		app.Window().Call("clearTimeout", id)
		call.Release()
	}
}
