package mode

import (
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/state"
)

// A worker that the browser kills says nothing, but a working one reports
// progress several times a second. Starting one may need the network.
const (
	silenceLimit      = 6 * time.Second
	firstSilenceLimit = 30 * time.Second
)

// A conversation is the page's side of the exchange with the engine.
type conversation struct {
	request  engine.Request // the last one sent; replies to others are dropped
	deliver  func(engine.Reply)
	progress engine.Progress

	answered engine.Query
	answer   *engine.Analysis

	owed    bool // the last request has had no result, and the timer for silence is running
	heard   bool // this engine has sent something
	revived bool
	failure messages.Message
}

// ask sends the query that the mode needs, unless that has been sent or an order is under way.
func (c *conversation) ask(s *Session) {
	if q := s.mode().query(s); c.request.Order == nil && (c.request.Query == nil || !c.request.Query.Equal(q)) {
		c.send(s, engine.Request{Query: &q})
	}
}

// order passes the engine's result to deliver. Any step, or a change of mode, cancels it.
func (c *conversation) order(s *Session, o engine.Order, deliver func(engine.Reply)) {
	c.deliver = deliver
	c.send(s, engine.Request{Order: &o})
}

// cancelOrder forgets the order. The query that follows stops the engine.
func (c *conversation) cancelOrder() {
	if c.request.Order != nil {
		c.request = engine.Request{ID: c.request.ID}
	}
}

func (c *conversation) send(s *Session, r engine.Request) {
	if r.Query == nil || c.request.Query == nil || c.progress.Share == 0 {
		c.progress = engine.Progress{} // otherwise the bar stays up through a run of slow edits
	}
	r.ID = c.request.ID + 1
	c.request = r
	s.run(Ask{r})
	if c.failure.IsZero() && !c.owed { // only the engine can show that it is alive
		c.watch(s)
	}
}

func (c *conversation) watch(s *Session) {
	if c.owed = true; c.heard {
		s.run(Wait{silenceTimer, silenceLimit})
	} else {
		s.run(Wait{silenceTimer, firstSilenceLimit})
	}
}

func (c *conversation) receive(s *Session, reply engine.Reply) {
	c.heard, c.failure = true, messages.Message{} // one that seemed dead was only asleep with the device
	if c.watch(s); reply.ID != c.request.ID {
		return
	}
	c.progress = reply.Progress
	switch {
	case reply.Error != "":
		c.fail(s, messages.SolverFailed.With(reply.Error))
	case reply.Analysis != nil:
		c.answered, c.answer = *c.request.Query, reply.Analysis
	case reply.Board != nil, reply.Values != nil:
		c.cancelOrder()
		c.deliver(reply)
	default:
		return
	}
	c.owed = false
	s.run(Wait{Timer: silenceTimer})
}

func (c *conversation) fail(s *Session, why messages.Message) {
	c.failure, c.progress, c.owed = why, engine.Progress{}, false
	s.run(Wait{Timer: silenceTimer})
}

// revive starts a new engine on the same request. If that fails too, its files may be gone after a
// redeploy, so the next try loads the whole page again.
func (c *conversation) revive(s *Session) {
	s.run(RestartEngine{Reload: c.revived && !c.heard})
	c.failure, c.heard, c.revived, c.owed = messages.Message{}, false, true, false
	c.send(s, c.request)
}

// analysis returns the answer to q, or nil. It never returns one for another query.
func (c *conversation) analysis(q engine.Query) *engine.Analysis {
	if c.answer == nil || !c.answered.Equal(q) {
		return nil
	}
	return c.answer
}

// values returns the values after 0, 1, 2 and so on of d's moves, as far as the
// last answer shares them. They stay true while the next is on its way.
func (c *conversation) values(d state.Doc) []int {
	if c.answer == nil || c.answered.Board.Board != d.Board {
		return nil
	}
	shared := 0
	for shared < min(len(c.answered.Moves), len(d.Moves)) && c.answered.Moves[shared] == d.Moves[shared] {
		shared++
	}
	return c.answer.Values[:shared+1]
}

// Answered reports whether the engine has answered all that the view needs.
func (s *Session) Answered() bool { return s.analysis() != nil }

func (s *Session) analysis() *engine.Analysis { return s.engine.analysis(s.mode().query(s)) }

// positionQuery asks about the position that d shows.
func positionQuery(d state.Doc) engine.Query {
	return engine.Query{Board: engine.Board{Board: d.Board}, Moves: d.Moves, Ply: d.Ply}
}
