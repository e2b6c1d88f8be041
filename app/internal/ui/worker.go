package ui

import (
	"encoding/json"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/mode"
)

// A worker carries requests to the engine and replies back.
type worker struct{ running *browser.Worker }

// start starts a worker in place of any other.
func (w *worker) start(post func(mode.Event)) {
	if w.running != nil {
		w.running.Stop()
	}
	w.running = browser.StartWorker(func(message string) {
		var reply engine.Reply
		if err := json.Unmarshal([]byte(message), &reply); err != nil {
			panic(err)
		}
		post(mode.Replied{Reply: reply})
	}, func() { post(mode.Stopped{}) })
}

func (w *worker) ask(r engine.Request) {
	message, err := json.Marshal(r)
	if err != nil {
		panic(err)
	}
	w.running.Post(string(message))
}
