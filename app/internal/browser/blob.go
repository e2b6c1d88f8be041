package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Blob is a file that the browser holds.
type Blob struct{ value app.Value }

// URL returns an address for the blob that lasts long enough to save it from.
func (b Blob) URL() string {
	address := app.Window().Get("URL").Call("createObjectURL", b.value).String()
	time.AfterFunc(10*time.Minute, func() { app.Window().Get("URL").Call("revokeObjectURL", address) })
	return address
}

// Download asks the browser to save the blob. There is no telling whether it does.
func (b Blob) Download(name string) {
	anchor := document().Call("createElement", "a")
	anchor.Set("href", b.URL())
	anchor.Set("download", name)
	anchor.Call("click")
}

// Fetch calls done with a file of the site.
func Fetch(path string, done func(Blob, bool)) {
	await(app.Window().Call("fetch", path), func(response app.Value, ok bool) {
		if !ok || !response.Get("ok").Bool() {
			done(Blob{}, false)
			return
		}
		await(response.Call("blob"), func(blob app.Value, ok bool) { done(Blob{blob}, ok) })
	})
}
