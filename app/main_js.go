package main

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/page"
	"wallgame/app/internal/ui/browser"
)

func main() {
	if browser.InWorker() {
		serveEngine()
		return
	}
	// The empty pattern matches every path, so the site works in whatever folder it is hosted.
	app.RouteWithRegexpFunc("", page.NewWindow)
	app.RunWhenOnBrowser()
}

// serveEngine answers the page's requests. It panics on a message that it cannot
// decode or encode, and the page then offers to start a new worker.
func serveEngine() {
	requests := make(chan engine.Request, 1)
	browser.ReceiveFromPage(func(message string) {
		r := engine.Decode[engine.Request]([]byte(message))
		select {
		case <-requests: // a newer request replaces one that has not started
		default:
		}
		requests <- r
	})
	engine.New(rand.Uint64()).Serve(requests, func(r engine.Reply) {
		browser.PostToPage(string(engine.Encode(r)))
	}, browser.NewPause())
}
