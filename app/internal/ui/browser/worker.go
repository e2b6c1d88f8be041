package browser

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// A Worker is the page's handle on a web worker, which runs a second copy of this program.
type Worker struct {
	value            app.Value
	onMessage, onEnd app.Func
}

// StartWorker starts a worker. It calls died if that fails to load or stops.
func StartWorker(receive func(message string), died func()) *Worker {
	w := &Worker{onEnd: callback(func(app.Value) { died() })}
	w.onMessage = callback(func(e app.Value) {
		if data := e.Get("data"); data.Type() == app.TypeString {
			receive(data.String())
		} else { // web/worker.js sends null when the program has ended
			died()
		}
	})
	w.value = boot().Call("startWorker")
	w.value.Set("onmessage", w.onMessage)
	w.value.Set("onerror", w.onEnd)
	return w
}

// Post sends the worker a message.
func (w *Worker) Post(message string) { w.value.Call("postMessage", message) }

// Stop ends the worker. No callback follows.
func (w *Worker) Stop() {
	w.value.Set("onmessage", nil)
	w.value.Set("onerror", nil)
	w.value.Call("terminate")
	w.onMessage.Release()
	w.onEnd.Release()
}

// InWorker reports whether the program is running in a worker.
func InWorker() bool { return app.IsClient && !document().Truthy() }

// ReceiveFromPage makes the worker call f with each message from the page.
func ReceiveFromPage(f func(message string)) {
	app.Window().Set("onmessage", callback(func(e app.Value) { f(e.Get("data").String()) }))
}

// PostToPage sends the page a message from the worker.
func PostToPage(message string) { app.Window().Call("postMessage", message) }

// NewPause returns a function that blocks until the browser has delivered the waiting messages. A short sleep would
// also work, but browsers stretch such sleeps to 4 ms.
func NewPause() func() {
	resumed, channel := make(chan struct{}, 1), app.Window().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", callback(func(app.Value) { resumed <- struct{}{} }))
	return func() {
		channel.Get("port2").Call("postMessage", nil)
		<-resumed
	}
}
