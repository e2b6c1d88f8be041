package ui

import (
	"encoding/json"
	"time"

	"wallgame/app/internal/browser"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/state"
	"wallgame/solver"
)

// A worker that the browser kills says nothing, but a working one reports
// progress several times a second. Starting one may need the network.
const (
	silenceLimit      = 6 * time.Second
	firstSilenceLimit = 30 * time.Second
)

// A toggle on a board of up to quickCells is usually answered within a frame,
// so drawing waits up to holdLimit and shows both at once.
const (
	quickCells = 32 * 32
	holdLimit  = 25 * time.Millisecond
)

// workerLink is the page's side of the conversation with the engine.
type workerLink struct {
	worker   *browser.Worker
	request  engine.Request // the last one sent; replies to others are dropped
	progress engine.Progress
	watchdog timer
	hold     timer
	heard    bool // this worker has sent something
	retried  bool
	dead     bool

	orderedAt state.Doc
	deliver   func(solver.Board)
}

func (p *page) startWorker() {
	w := &p.worker
	w.request, w.dead, w.heard = engine.Request{ID: w.request.ID}, false, false
	w.worker = browser.StartWorker(func(message string) {
		p.later(func() { p.receive(message) })()
	}, p.later(p.workerDied))
}

func (p *page) workerDied() {
	w := &p.worker
	w.watchdog.stop()
	w.dead, w.progress, p.feedback.unseen = true, engine.Progress{}, true
}

// retryWorker starts a new worker. If that fails too, its files may be gone
// after a redeploy, so the next try loads the whole page again.
func (p *page) retryWorker() {
	if w := &p.worker; w.retried && !w.heard {
		p.reload()
	} else {
		w.worker.Stop()
		w.retried = true
		p.startWorker()
	}
}

// askEngine sends the query that the document needs, unless that has been sent
// or an order is under way. A change of board or mode cancels the order.
func (p *page) askEngine() {
	w, d := &p.worker, p.doc()
	if p.ordering() && d.Board == w.orderedAt.Board && d.Mode == w.orderedAt.Mode {
		return
	}
	if q := p.session.Query(); w.request.Query == nil || !w.request.Query.Equal(q) {
		p.send(engine.Request{Query: &q})
	}
}

// holdForAnswer is called just before a toggle.
func (p *page) holdForAnswer() {
	if b := p.doc().Board; b.Height()*b.Width() <= quickCells && p.session.Analysis() != nil {
		p.schedule(&p.worker.hold, holdLimit, func() {})
	}
}

func (p *page) holding() bool {
	if p.session.Analysis() != nil {
		p.worker.hold.stop()
	}
	return p.worker.hold.running()
}

// order asks for a new board, and passes it to deliver.
func (p *page) order(o engine.Order, deliver func(solver.Board)) {
	p.worker.orderedAt, p.worker.deliver = p.doc(), deliver
	p.send(engine.Request{Order: &o})
}

func (p *page) ordering() bool { return p.worker.request.Order != nil }

// cancelOrder forgets the order. The query that follows stops the worker.
func (p *page) cancelOrder() { p.worker.request.Order = nil }

func (p *page) send(r engine.Request) {
	w := &p.worker
	r.ID = w.request.ID + 1
	if r.Query == nil || w.request.Query == nil || w.progress.Share == 0 {
		w.progress = engine.Progress{} // otherwise the bar stays up through a run of slow edits
	}
	message, err := json.Marshal(r)
	if err != nil {
		panic(err)
	}
	w.request = r
	w.worker.Post(string(message))
	if !w.dead {
		p.watchWorker()
	}
}

func (p *page) watchWorker() {
	limit := silenceLimit
	if !p.worker.heard {
		limit = firstSilenceLimit
	}
	p.schedule(&p.worker.watchdog, limit, p.workerDied)
}

func (p *page) receive(message string) {
	w := &p.worker
	var reply engine.Reply
	if err := json.Unmarshal([]byte(message), &reply); err != nil {
		panic(err)
	}
	w.heard = true
	if w.dead { // it was only asleep with the device
		w.dead = false
		p.watchWorker()
	}
	if reply.ID != w.request.ID {
		return
	}
	w.progress = reply.Progress
	w.watchdog.stop()
	switch {
	case reply.Analysis != nil:
		p.session.Learn(*w.request.Query, reply.Analysis)
	case reply.Board != nil:
		p.cancelOrder()
		w.deliver(reply.Board.Board)
	default:
		p.watchWorker()
	}
}
