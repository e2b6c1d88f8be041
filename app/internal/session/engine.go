package session

import (
	"reflect"
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
)

// A worker that the browser kills says nothing, but a working one reports
// progress several times a second. Starting one may need the network.
const (
	silenceTimer      Timer = "silence"
	silenceLimit            = 6 * time.Second
	firstSilenceLimit       = 30 * time.Second
)

// A client sends the engine requests and takes its replies.
type client struct {
	effects  *effects
	request  engine.Request // the last one sent; replies to others are dropped
	deliver  func(engine.Result)
	progress engine.Progress
	last     Answer
	result   engine.Result // of the request's call

	waiting   bool // the last request has not been answered in full, and the timer for silence is running
	heard     bool // this engine has sent something
	restarted bool
	failure   messages.Message
}

// running returns the call that a screen has started, while that is under way.
func (c *client) running() engine.Call {
	if c.request.Query != nil {
		return engine.Call{}
	}
	return c.request.Call
}

// hasAsked reports whether the last request was for q and its follow-up.
func (c *client) hasAsked(q engine.Query, then engine.Call) bool {
	return c.request.Query != nil && c.request.Query.Equal(q) && reflect.DeepEqual(c.request.Call, then)
}

// ask sends q and its follow-up, unless they have been sent or a started call is under way.
func (c *client) ask(q engine.Query, then engine.Call) {
	if c.running().Job == "" && !c.hasAsked(q, then) {
		c.send(engine.Request{Query: &q, Call: then})
	}
}

func (c *client) start(call engine.Call, deliver func(engine.Result)) {
	c.deliver = deliver
	c.send(engine.Request{Call: call})
}

// cancel forgets a started call. The query that follows stops the engine.
func (c *client) cancel() {
	if c.running().Job != "" {
		c.request = engine.Request{ID: c.request.ID}
	}
}

func (c *client) send(r engine.Request) {
	// From one query to the next the progress stays, so that the bar does not flicker through a run of slow edits.
	if r.Query == nil || c.request.Query == nil || c.progress.Fraction == 0 {
		c.progress = engine.Progress{}
	}
	r.ID = c.request.ID + 1
	c.request, c.result = r, engine.Result{}
	c.effects.add(SendRequest{Request: r})
	if c.failure.IsZero() && !c.waiting { // if each edit set the timer again, a dead engine would go unnoticed
		c.startTimer()
	}
}

func (c *client) startTimer() {
	limit := firstSilenceLimit
	if c.heard {
		limit = silenceLimit
	}
	c.waiting = true
	c.effects.add(Wait{Timer: silenceTimer, Delay: limit})
}

func (c *client) stopTimer() {
	c.waiting = false
	c.effects.add(Wait{Timer: silenceTimer})
}

func (c *client) receive(reply engine.Reply) {
	c.heard, c.failure = true, messages.Message{} // an engine that seemed dead was only suspended with the device
	c.startTimer()
	if reply.ID != c.request.ID {
		return
	}
	c.progress = reply.Progress
	switch {
	case reply.Error != "":
		c.fail(T("The solver failed: {1}. Your board is safe.", reply.Error))
	case reply.Analysis != nil:
		c.last = Answer{Query: *c.request.Query, Analysis: reply.Analysis}
		if c.request.Call.Job == "" {
			c.stopTimer()
		}
	case reply.Result.Job != "":
		c.stopTimer()
		c.result = reply.Result
		if c.running().Job != "" {
			c.cancel()
			c.deliver(reply.Result)
		}
	}
}

func (c *client) fail(why messages.Message) {
	c.failure, c.progress = why, engine.Progress{}
	c.stopTimer()
}

// restart starts a new engine on the same request. If that fails too, its files may be gone after a
// redeploy, so the next try loads the whole page again.
func (c *client) restart() {
	c.effects.add(RestartEngine{Reload: c.restarted && !c.heard})
	c.failure, c.heard, c.restarted, c.waiting = messages.Message{}, false, true, false
	c.send(c.request)
}
