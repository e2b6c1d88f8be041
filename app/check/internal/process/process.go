// Package process runs someone's solution on one board, measures its time and
// memory, and leaves no process behind.
package process

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"wallgame/app/internal/game/judge"
)

// Limits say when a run is stopped.
type Limits struct {
	CPU    time.Duration
	Wait   time.Duration // time spent asleep or blocked; waiting for a free core does not count
	Memory int64         // in bytes
}

// Usage is the time and memory that a run took, including any processes that it started.
type Usage struct {
	CPU    time.Duration
	Memory int64 // the most bytes that one process had resident
}

func (u Usage) atLeast(other Usage) Usage {
	return Usage{max(u.CPU, other.CPU), max(u.Memory, other.Memory)}
}

// A Result is the outcome of one run.
type Result struct {
	judge.Answer
	Usage
	Output string // standard output, exactly as it was printed
	Ending string // why the run crashed or was stopped, such as "exit status 1"; empty if it ended normally
	Stderr string // the start and the end of standard error

	// FullStack is the size of the stack in bytes if the run seems to have
	// crashed by filling it, and is otherwise 0.
	FullStack int64
}

// An exit is how a process ended.
type exit struct {
	Usage
	Failure   string // empty for status 0
	FullStack int64  // as in Result
}

const (
	maxOutput = 64 << 10
	// A run's waiting time is the number of ticks at which it was found asleep. Reading the clock would be unfair,
	// because the clock also runs while the machine is busy or wallcheck is suspended.
	tick = 50 * time.Millisecond
	// pipeGrace is how long to go on reading output after the run has ended. The limit is needed because a process that
	// has left the solution's process group is not killed, and may keep the pipes open.
	pipeGrace = 2 * time.Second
)

// Run runs the command with the input on its standard input, which is a regular file, as it is on a judge. It returns
// an error only if the command cannot start or ctx ends.
func Run(ctx context.Context, command []string, input string, limits Limits) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	stdin, err := inputFile(input)
	if err != nil {
		return Result{}, err
	}
	defer stdin.Close()
	// The pipes are made here because, with package exec's own pipes, Wait would block until every process that the
	// solution started had closed them.
	var stdout, stderr pipe
	for _, p := range []*pipe{&stdout, &stderr} {
		if err := p.open(); err != nil {
			return Result{}, err
		}
		defer p.r.Close()
		defer p.w.Close()
	}
	c, err := start(command, stdin, stdout.w, stderr.w)
	if err != nil {
		return Result{}, err
	}
	defer c.close()
	stdout.w.Close()
	stderr.w.Close()

	running, stop := context.WithCancel(ctx)
	defer stop()
	var output []byte
	var errorOutput headAndTail
	var reading sync.WaitGroup
	reading.Go(func() {
		output, _ = io.ReadAll(io.LimitReader(stdout.r, maxOutput+1))
		if len(output) > maxOutput {
			stop()
		}
	})
	reading.Go(func() { io.Copy(&errorOutput, stderr.r) })

	ended, waited, err := watch(running, c, limits)
	go func() {
		for range pipeGrace / tick {
			time.Sleep(tick)
		}
		stdout.r.Close()
		stderr.r.Close()
	}()
	reading.Wait()

	r := Result{
		Answer: judge.ReadAnswer(output), Usage: ended.Usage, FullStack: ended.FullStack,
		Output: string(output), Stderr: errorOutput.String(),
	}
	switch {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case err != nil:
		return Result{}, err
	case len(output) > maxOutput:
		r.Kind, r.Ending = judge.Unreadable, fmt.Sprintf("stopped after %d KiB of output", maxOutput>>10)
	case r.Memory > limits.Memory:
		r.Kind, r.Ending = judge.OverMemory, fmt.Sprintf("over %d MB", limits.Memory>>20)
	case r.CPU > limits.CPU:
		r.Kind, r.Ending = judge.TimedOut, fmt.Sprintf("over %v of CPU time", limits.CPU)
	case waited >= limits.Wait:
		r.Kind, r.Ending = judge.TimedOut, fmt.Sprintf("stopped after waiting for %v", limits.Wait)
	case ended.Failure != "":
		r.Kind, r.Ending = judge.Crashed, ended.Failure
	}
	return r, nil
}

// inputFile returns a read-only file that holds the text. The file is already deleted from its folder, so it disappears
// once every process has closed it, however the run ends.
func inputFile(text string) (*os.File, error) {
	file, err := os.CreateTemp("", "wallcheck-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(text)
	if err := cmp.Or(err, file.Close()); err != nil {
		return nil, err
	}
	// Unlike os.Open, this lets Windows remove the file while it is open.
	return os.OpenInRoot(filepath.Dir(file.Name()), filepath.Base(file.Name()))
}

// watch waits for c to end, and kills it when it passes a limit or ctx ends.
func watch(ctx context.Context, c *child, limits Limits) (ended exit, waited time.Duration, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		ended, err = c.wait()
	}()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var sampled Usage
	for stopped := false; !stopped; {
		select {
		case <-done:
			stopped = true
		case <-ctx.Done():
			stopped = true
		case <-ticker.C:
			now, asleep := c.sample()
			sampled = sampled.atLeast(now)
			if asleep {
				waited += tick
			}
			stopped = sampled.CPU > limits.CPU || waited >= limits.Wait || sampled.Memory > limits.Memory
		}
	}
	c.kill()
	<-done
	ended.Usage = ended.atLeast(sampled)
	return ended, waited, err
}

type pipe struct{ r, w *os.File }

func (p *pipe) open() (err error) {
	p.r, p.w, err = os.Pipe()
	return err
}

// A headAndTail keeps the start and the end of a stream. Java names an exception at the
// start of its trace, and Python at the end.
type headAndTail struct {
	head, tail []byte
	cut        bool
}

func (h *headAndTail) Write(data []byte) (int, error) {
	const size = 1 << 10
	n := min(len(data), size-len(h.head))
	h.head, h.tail = append(h.head, data[:n]...), append(h.tail, data[n:]...)
	if extra := len(h.tail) - size; extra > 0 {
		h.tail, h.cut = append(h.tail[:0], h.tail[extra:]...), true
	}
	return len(data), nil
}

func (h *headAndTail) String() string {
	gap := ""
	if h.cut {
		gap = "\n[…]\n"
	}
	return strings.ToValidUTF8(string(h.head)+gap+string(h.tail), "\ufffd")
}
