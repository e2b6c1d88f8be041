package main

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"wallgame/solver"
)

// The boards are cut into jobs. Workers solve the jobs side by side, each into
// a short queue of its own, and one goroutine prints those queues in order.
// When there are fewer large boards than cores, the solver uses the rest.
const (
	// Boards that take less than this between them share a job, and so a write.
	jobTime = time.Millisecond

	// These bound the output that waits for its turn.
	jobsPerWorker = 4
	chunksPerJob  = 8
	chunkSize     = 60 << 10 // a little more still fits in 64 KiB

	// There are no more workers than fit in batchMemory with the boards. Beside
	// its table, each needs the solver's working space and room for waiting output.
	batchMemory    = 128 << 20
	boardOverhead  = 40
	workerOverhead = 1200<<10 + jobsPerWorker*chunksPerJob*chunkSize
)

// A batch is the work on all the boards of one run.
type batch struct {
	boards []solver.Board
	write  format
	total  time.Duration // by estimate
	done   atomic.Int64  // the part of total that is solved
}

// A job is the work on the boards from first up to end.
type job struct {
	first, end int
	estimate   time.Duration
	chunks     chan *bytes.Buffer // whole lines of output
	err        error              // set before chunks is closed
}

// printAnswers writes the answers in order, each as soon as it is ready.
func printAnswers(stdout io.Writer, boards []solver.Board, write format, m *meter) error {
	b := &batch{boards: boards, write: write}
	for _, board := range boards {
		b.total += estimate(board)
	}
	workers := countWorkers(boards, runtime.GOMAXPROCS(0))
	unsolved := make(chan *job, workers*jobsPerWorker)
	unprinted := make(chan *job, workers*jobsPerWorker)

	ctx, cancel := context.WithCancel(context.Background())
	var group sync.WaitGroup
	for range workers {
		group.Go(func() { b.work(ctx, unsolved) })
	}
	defer group.Wait()
	defer close(unsolved)
	defer cancel()
	defer m.erase()

	for next := 0; next < len(boards) || len(unprinted) > 0; {
		for next < len(boards) && len(unprinted) < cap(unprinted) {
			j := newJob(boards, next)
			unsolved <- j
			unprinted <- j
			next = j.end
		}
		if err := b.print(stdout, <-unprinted, m); err != nil {
			return err
		}
	}
	return nil
}

// estimate returns roughly how long a board takes on one core. It only sizes
// jobs and weighs progress, so the machine matters little.
func estimate(board solver.Board) time.Duration {
	moves := rectangles(board) * (board.Height() + 2) * (board.Width() + 2) / 9
	return time.Duration(500+30*rectangles(board)+moves/2) * time.Nanosecond
}

func rectangles(board solver.Board) int {
	h, w := board.Height(), board.Width()
	return h * (h + 1) * w * (w + 1) / 4
}

// countWorkers allows for any worker meeting the largest board.
func countWorkers(boards []solver.Board, cores int) int {
	tableSize := 0
	for _, board := range boards {
		tableSize = max(tableSize, 2*rectangles(board))
	}
	free := batchMemory - len(boards)*boardOverhead
	fit := free / 2 / (tableSize + workerOverhead) // half is left for garbage
	return min(cores, len(boards), max(fit, 2))
}

// newJob takes boards from first on. A slow one is alone, so that it holds
// back no answer before it.
func newJob(boards []solver.Board, first int) *job {
	j := &job{first: first, end: first + 1, estimate: estimate(boards[first]), chunks: make(chan *bytes.Buffer, chunksPerJob)}
	for ; j.end < len(boards); j.end++ {
		longer := j.estimate + estimate(boards[j.end])
		if longer > jobTime {
			break
		}
		j.estimate = longer
	}
	return j
}

// print copies a job's output as it comes, and keeps the meter going meanwhile.
func (b *batch) print(stdout io.Writer, j *job, m *meter) error {
	for {
		select {
		case chunk, ok := <-j.chunks:
			if !ok {
				return j.err
			}
			m.beforeOutput()
			if _, err := chunk.WriteTo(stdout); err != nil {
				return err
			}
			emptyChunks.Put(chunk)
		case <-m.ticks:
			m.tick(j.first+1, len(b.boards), float64(b.done.Load())/float64(b.total))
		}
	}
}

func (b *batch) work(ctx context.Context, jobs <-chan *job) {
	var table solver.Table
	for j := range jobs {
		j.err = b.solve(ctx, j, &table)
		close(j.chunks)
		// With a worker on every core, the printer would wait for a time slice to end.
		runtime.Gosched()
	}
}

func (b *batch) solve(ctx context.Context, j *job, table *solver.Table) error {
	var counted int64
	count := func(share float64) {
		now := int64(share * float64(j.estimate))
		b.done.Add(now - counted)
		counted = now
	}
	var progress func(share float64)
	if j.estimate > meterPeriod/10 { // and so is one board
		progress = count
	}
	out := &output{emptyChunks.Get().(*bytes.Buffer), j.chunks, ctx}
	defer out.release()
	for i := j.first; i < j.end; i++ {
		if err := table.Update(ctx, b.boards[i], progress); err != nil {
			return err
		}
		if err := out.sendIfFull(); err != nil {
			return err
		}
		if err := b.write(out, i+1, b.boards[i], table); err != nil {
			return err
		}
	}
	count(1)
	return out.send()
}
