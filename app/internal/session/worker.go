package session

import (
	"time"

	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
)

// A worker that the browser has killed says nothing, whereas a busy one reports its progress several times
// a second. So a long silence means that it is gone. The first reply may have to wait for the network.
const (
	silenceLimit      = 6 * time.Second
	firstSilenceLimit = 30 * time.Second
)

// worker is what the session knows of the worker, which does one call at a time.
type worker struct {
	requestID int              // the id of the last request; replies to earlier ones are dropped
	call      engine.Call      // what the worker is doing, or the zero Call
	started   func(output any) // if that call came from [StartJob], what to do with its output
	progress  engine.Progress
	results   map[string]result // the latest result of each job that a screen has needed, by the job's name

	silence   Timer
	heard     bool // this worker has sent something
	restarted bool
	failure   messages.Message
}

type result struct {
	call   engine.Call
	output any
}

func (w *worker) hasResult(call engine.Call) bool { return w.results[call.Job].call.Equal(call) }

func (w *worker) lastAnswer() Answer {
	last := w.results[engine.Analyze.Name]
	query, _ := engine.Analyze.Input(last.call)
	analysis, _ := last.output.(*engine.Analysis)
	return Answer{query, analysis}
}

// Result returns the output of a call that the screen needs, once the worker has sent it.
// While the answer is hidden, it returns none.
func Result[In, Out any](s State, job engine.Job[In, Out], input In) (output Out, ok bool) {
	if w := &s.session.worker; w.hasResult(job.With(input)) && s.session.mayShowAnswer() {
		return w.results[job.Name].output.(Out), true
	}
	return output, false
}

// StartJob has the worker do a job before anything else, and calls done with its output.
// Any step or change of screen cancels it, as its output would no longer be wanted.
func StartJob[In, Out any](s *Session, job engine.Job[In, Out], input In, done func(Out)) {
	s.send(job.With(input))
	s.worker.started, s.worker.progress = func(output any) { done(output.(Out)) }, engine.Progress{}
}

// CancelJob cancels the job from [StartJob], if one is under way.
func (s *Session) CancelJob() {
	if s.worker.started != nil {
		s.worker.started, s.worker.progress = nil, engine.Progress{}
		s.send(engine.Call{})
	}
}

// sendNextRequest asks the worker for the first result that the screen needs and does not have yet. If nothing is
// missing, it cancels whatever the worker is doing. It never interrupts a job from [StartJob].
func (s *Session) sendNextRequest() {
	w := &s.worker
	if w.started != nil {
		return
	}
	var next engine.Call
	for _, call := range s.screen().Needs(s.stateWithoutAnswers()) {
		// A screen gets nothing but the computer's move while the answer is hidden, so any other work would be wasted.
		if !w.hasResult(call) && (s.mayShowAnswer() || call.Job == engine.Analyze.Name) {
			next = call
			break
		}
	}
	if !next.Equal(w.call) {
		s.send(next)
	}
}

func (s *Session) send(call engine.Call) {
	w := &s.worker
	if call.Job != w.call.Job { // the same job keeps its progress, or the bar would flicker during a run of slow edits
		w.progress = engine.Progress{}
	}
	w.requestID++
	w.call = call
	s.Browser.Send(call.Request(w.requestID))
	switch {
	case call.Job == "":
		w.silence.Stop()
	case w.failure.IsZero() && !w.silence.Running():
		// A timer that is running is left alone. If every request restarted it, a dead worker would go unnoticed for as
		// long as the user kept editing.
		s.expectReply()
	}
}

func (s *Session) expectReply() {
	limit := firstSilenceLimit
	if s.worker.heard {
		limit = silenceLimit
	}
	s.worker.silence.Set(s.Browser, limit, s.WorkerStopped)
}

// Receive takes a reply from the worker.
func (s *Session) Receive(reply engine.Reply) {
	w := &s.worker
	// Any reply shows that the worker is alive. If it had seemed dead, the device was probably just asleep.
	w.heard, w.failure = true, messages.Message{}
	if w.call.Job == "" {
		return
	}
	s.expectReply()
	if reply.ID != w.requestID {
		return
	}
	w.progress = reply.Progress
	if reply.Error != "" {
		w.fail(T("The solver failed: {1}. Your board is safe.", reply.Error))
	} else if reply.Output != nil {
		w.finish(w.call.ReadOutput(reply))
	}
}

func (w *worker) finish(output any) {
	call, deliver := w.call, w.started
	w.call, w.started = engine.Call{}, nil
	w.silence.Stop()
	if deliver != nil {
		deliver(output)
		return
	}
	if w.results == nil {
		w.results = map[string]result{}
	}
	w.results[call.Job] = result{call, output}
}

func (w *worker) fail(why messages.Message) {
	w.failure, w.progress = why, engine.Progress{}
	w.silence.Stop()
}

// WorkerStopped notes that the worker is gone.
func (s *Session) WorkerStopped() { s.worker.fail(T("The solver stopped. Your board is safe.")) }

// WorkerFailure returns why the worker will not answer, or the zero Message if it will.
func (s *Session) WorkerFailure() messages.Message { return s.worker.failure }

// RetryWorker starts a new worker and sends it the same call. If the last retry's worker never replied, it reloads the
// whole page instead, because an update to the site may have removed the worker's files.
func (s *Session) RetryWorker() {
	w := &s.worker
	if w.restarted && !w.heard {
		s.Browser.Reload()
	} else {
		s.Browser.RestartWorker()
	}
	w.failure, w.heard, w.restarted = messages.Message{}, false, true
	s.send(w.call)
}
