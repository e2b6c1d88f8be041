// Package engine is what runs in the worker. The page sends it a request to do a [Job], and gets replies.
package engine

import (
	"context"
	"math/rand/v2"
	"time"

	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// An Engine keeps the solved table of the last board, so that only an edit causes more solving.
type Engine struct {
	kept, spare strategy.Analyzer
	rng         *rand.Rand
}

// New returns an engine whose opponents draw their random moves from seed.
func New(seed uint64) *Engine {
	return &Engine{rng: rand.New(rand.NewPCG(seed, 0))}
}

// A Worker gives a running job what it needs. Its context is cancelled when a newer request arrives.
type Worker struct {
	context.Context
	Spare  *strategy.Analyzer // for boards that are not on screen, so that the user's board stays solved
	Report func(Progress)     // a job must call this often, because only then is a newer request noticed
	Rand   *rand.Rand

	kept *strategy.Analyzer
}

// Solve solves the board on screen, reusing the values of the rectangles that an edit has not changed.
func (w Worker) Solve(b solver.Board) (*strategy.Analyzer, error) {
	return w.kept, w.kept.Load(w, b, func(done float64) { w.Report(Progress{Fraction: done}) })
}

// Run does the job of a request and returns the last reply to it. It calls progress often while it works.
func (e *Engine) Run(ctx context.Context, r Request, progress func(Progress)) Reply {
	output, err := jobs[r.Job].run(Worker{ctx, &e.spare, progress, e.rng, &e.kept}, r.Input)
	if err != nil {
		return Reply{ID: r.ID, Error: err.Error()}
	}
	return Reply{ID: r.ID, Output: Encode(output)}
}

const (
	// pauseEvery bounds how long a newer request waits to be noticed.
	pauseEvery = 8 * time.Millisecond
	// reportEvery is the time between progress reports. The first report waits that long too, so a short request never
	// shows a progress bar.
	reportEvery = 120 * time.Millisecond
)

// Serve answers requests until the channel closes. A request that arrives while another is running cancels it, and if
// several are waiting, only the last is run. Serve calls pause often, because a browser's worker has one thread and can
// receive a new request only while the job is paused.
func (e *Engine) Serve(requests <-chan Request, send func(Reply), pause func()) {
	for r := range requests {
		if len(requests) > 0 || r.Job == "" {
			continue
		}
		ctx, cancel := context.WithCancel(context.Background())
		paused, reported := time.Now(), time.Now()
		reply := e.Run(ctx, r, func(p Progress) {
			now := time.Now()
			if now.Sub(reported) >= reportEvery {
				reported = now
				send(Reply{ID: r.ID, Progress: p})
			}
			if now.Sub(paused) >= pauseEvery {
				pause()
				paused = time.Now()
			}
			if len(requests) > 0 {
				cancel()
			}
		})
		if ctx.Err() == nil {
			send(reply)
		}
		cancel()
	}
}
