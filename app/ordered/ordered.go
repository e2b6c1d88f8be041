// Package ordered runs jobs side by side and hands them back in their order.
// It is public only so that both commands can reach it, and it may change.
package ordered

import (
	"context"
	"iter"
	"math"
	"runtime"
	"sync"
)

// Run calls work for each job, on the given number of workers, and yields the jobs in order. A job may be yielded
// before it has finished, so that its output can be used as it arrives. Each job is yielded with a function that waits
// for the job and returns its error.
//
// The first job that fails is the last to be yielded, just as if the jobs ran one at a time: earlier jobs still finish,
// and later ones are cancelled at once. At most window jobs are queued, running or waiting to be yielded at any time.
// The work function is given its worker's index, so that it can reuse memory between jobs. By the time the caller's
// loop ends, every call of work has returned.
func Run[Job any](
	ctx context.Context, jobs iter.Seq[Job], workers, window int,
	work func(ctx context.Context, worker int, job Job) error,
) iter.Seq2[Job, func() error] {
	return func(yield func(Job, func() error) bool) {
		unstarted, inHand := make(chan *task[Job], window), make(chan *task[Job], window)
		p := &pool{last: math.MaxInt, workers: make([]worker, workers)}
		var running sync.WaitGroup
		defer running.Wait()
		defer close(unstarted)
		defer p.cancelAfter(-1)
		for i := range p.workers {
			ctx, cancel := context.WithCancel(ctx)
			p.workers[i].cancel = cancel
			running.Go(func() {
				for t := range unstarted {
					if !p.start(i, t.index) {
						return
					}
					if t.err = work(ctx, i, t.job); t.err != nil {
						p.cancelAfter(t.index)
					}
					close(t.done)
					// Let the caller's loop run now. With a worker on every core, it would otherwise have to wait until
					// the scheduler interrupted one of them.
					runtime.Gosched()
				}
			})
		}

		yieldOldest := func() bool {
			t := <-inHand
			return yield(t.job, t.wait) && t.wait() == nil
		}
		index := 0
		for job := range jobs {
			if len(inHand) == window && !yieldOldest() {
				return
			}
			t := &task[Job]{job: job, index: index, done: make(chan struct{})}
			unstarted <- t
			inHand <- t
			index++
		}
		for len(inHand) > 0 && yieldOldest() {
		}
	}
}

type task[Job any] struct {
	job   Job
	index int
	err   error // set before done is closed
	done  chan struct{}
}

func (t *task[Job]) wait() error {
	<-t.done
	return t.err
}

// A pool knows which job each worker has, so that a failure can cancel the later jobs.
type pool struct {
	mu      sync.Mutex
	last    int // the index of the last job that is still wanted
	workers []worker
}

// A worker takes jobs in the order of their indexes. If its current job is cancelled, every job that it could take
// later is unwanted too. So a worker needs only one context, and not one for each job.
type worker struct {
	index  int // the index of the worker's current job
	cancel context.CancelFunc
}

// start gives a worker the job at index, and reports whether that job is still wanted.
func (p *pool) start(worker, index int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.workers[worker].index = index
	return index <= p.last
}

func (p *pool) cancelAfter(index int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.last = min(p.last, index)
	for _, w := range p.workers {
		if w.index > p.last {
			w.cancel()
		}
	}
}
