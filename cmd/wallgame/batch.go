package main

import (
	"bytes"
	"context"
	"io"
	"runtime"
	"sync/atomic"

	"wallgame/app/ordered"
	"wallgame/solver"
)

// The boards are divided into jobs. A pool of workers solves several jobs at once. Each job puts its output in a short
// queue of its own, and printAnswers prints those queues in order. When there are fewer large boards than cores, the
// solver itself puts the spare cores to use.
const (
	// Small boards are grouped into one job of up to this many cells, so that their answers go out in one write.
	// Such a job takes 2 ms at most.
	jobCells = 20 * 20

	// These limit the workers' memory. Each worker needs a few MB, plus a table that grows with the board.
	maxWorkers  = 20
	cellsAtOnce = 5 * 64 * 64

	// These limit how much output can be waiting to be printed.
	jobsPerWorker = 4
	chunksPerJob  = 8
)

// A batch is all the boards of one run.
type batch struct {
	boards    []solver.Board
	write     format
	tables    []solver.Table // one for each worker
	totalWork int64
	doneWork  atomic.Int64
}

// A job is the work on some consecutive boards.
type job struct {
	number int // the number of the job's first board, counted from 1
	boards []solver.Board
	chunks chan *bytes.Buffer // whole lines of output
}

// printAnswers writes the answers in order, each as soon as it is ready.
func printAnswers(stdout io.Writer, boards []solver.Board, write format, m *meter) error {
	defer m.line.Erase()
	workers := countWorkers(boards, runtime.GOMAXPROCS(0))
	b := &batch{boards: boards, write: write, tables: make([]solver.Table, workers), totalWork: work(boards)}
	for j, wait := range ordered.Run(context.Background(), b.jobs, workers, workers*jobsPerWorker, b.solve) {
		if err := b.print(stdout, j, m); err != nil {
			return err
		}
		if err := wait(); err != nil {
			return err
		}
	}
	return nil
}

func cells(board solver.Board) int { return board.Height() * board.Width() }

// countWorkers returns one worker for each core, or fewer if that many would take too much memory. It assumes that
// every worker may be solving a board as large as the largest.
func countWorkers(boards []solver.Board, cores int) int {
	largest := 1
	for _, board := range boards {
		largest = max(largest, cells(board))
	}
	return min(cores, maxWorkers, cellsAtOnce/largest)
}

// jobs cuts the boards into jobs. A large board gets a job of its own, so
// that the answers to the small boards before it do not wait for it.
func (b *batch) jobs(yield func(*job) bool) {
	for first, end := 0, 0; first < len(b.boards); first = end {
		room := jobCells - cells(b.boards[first])
		for end = first + 1; end < len(b.boards) && cells(b.boards[end]) <= room; end++ {
			room -= cells(b.boards[end])
		}
		if !yield(&job{first + 1, b.boards[first:end], make(chan *bytes.Buffer, chunksPerJob)}) {
			return
		}
	}
}

// work estimates how long the boards take to solve, for the progress line. The solver's time grows with the
// cube of the number of cells.
func work(boards []solver.Board) (sum int64) {
	for _, board := range boards {
		n := int64(cells(board))
		sum += n * n * n
	}
	return sum
}

func (b *batch) solve(ctx context.Context, worker int, j *job) error {
	defer close(j.chunks)
	jobWork, counted := float64(work(j.boards)), int64(0)
	count := func(share float64) {
		now := int64(share * jobWork)
		b.doneWork.Add(now - counted)
		counted = now
	}
	s := solving{ctx: ctx, table: &b.tables[worker]}
	if len(j.boards) == 1 {
		s.progress = count
	}
	out := newOutput(ctx, j.chunks)
	defer out.release()
	for i, board := range j.boards {
		if err := out.sendIfFull(); err != nil {
			return err
		}
		if err := b.write(out, j.number+i, board, s); err != nil {
			return err
		}
	}
	count(1)
	return out.send()
}

// print writes a job's output as it arrives, and updates the progress line while it waits.
func (b *batch) print(stdout io.Writer, j *job, m *meter) error {
	for {
		select {
		case chunk, ok := <-j.chunks:
			if !ok {
				return nil
			}
			m.beforeOutput()
			if _, err := chunk.WriteTo(stdout); err != nil {
				return err
			}
			emptyChunks.Put(chunk)
		case <-m.ticks:
			m.tick(j.number, len(b.boards), float64(b.doneWork.Load())/float64(b.totalWork))
		}
	}
}
