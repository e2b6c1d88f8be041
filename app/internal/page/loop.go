package page

import (
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"wallgame/app/internal/ui/browser"
)

// A loop makes changes to the page one at a time. A change that arrives in the middle of another waits in the queue.
// That happens, for example, when a drawing removes a focused field and the browser sends its event at once.
type loop struct {
	ctx   app.Context
	queue []func()
	busy  bool
	after func() // runs whenever the queue has been emptied
}

// run makes a change from a go-app handler.
func (l *loop) run(change func()) {
	l.queue = append(l.queue, change)
	if l.busy {
		return
	}
	l.busy = true
	for len(l.queue) > 0 {
		next := l.queue[0]
		l.queue = l.queue[1:]
		next()
		if len(l.queue) == 0 {
			l.after()
		}
	}
	l.busy = false
}

// post makes a change from a timer or any other callback of the browser.
func (l *loop) post(change func()) { l.emit(func() { l.run(change) }) }

// emit runs work from a browser callback on go-app's goroutine. Unlike post, it does not draw the page afterwards.
func (l *loop) emit(work func()) {
	l.ctx.Emit(func() {
		work()
		l.ctx.PreventUpdate()
	})
}

// draw updates the DOM now. By itself, go-app would wait 8 ms, which is longer than most solves take. During that time
// the page would still show the verdict for the old board.
func (l *loop) draw(root app.Composer) {
	dispatcher := l.ctx.Dispatcher().(app.ClientDispatcher)
	dispatcher.Consume() // first run any handler that is waiting, as its PreventUpdate would cancel the update below
	root.Update()
	dispatcher.Consume()
}

// A timer makes at most one change, later.
type timer struct {
	cancel func() // or nil, if the timer is not running
	runs   int    // how often it has been set
}

func (t *timer) running() bool { return t.cancel != nil }

func (t *timer) stop() {
	if t.running() {
		t.cancel()
		t.cancel = nil
	}
}

// set makes the timer pass change to through after the delay, and cancels any change that was set earlier. through is
// the loop's post or emit.
func (t *timer) set(delay time.Duration, through func(func()), change func()) {
	t.stop()
	t.runs++
	run := t.runs
	t.cancel = browser.After(delay, func() {
		through(func() {
			if t.running() && t.runs == run { // the timer may have been stopped or set again in the meantime
				t.cancel = nil
				change()
			}
		})
	})
}
