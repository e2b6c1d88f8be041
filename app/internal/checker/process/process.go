// Package process runs someone's solution on one board, in bounded time and
// memory, and leaves no process behind.
package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"time"

	"wallgame/app/internal/checker"
)

// A Result is what came of one run.
type Result struct {
	checker.Answer
	Ending string // how a run ended that did not end well, such as "exit status 1"
	Stderr string // its start and its end
}

const (
	maxOutput = 64 << 10
	// pipeGrace bounds the wait for a process that has left the group and still
	// holds the output open.
	pipeGrace = 2 * time.Second
)

var (
	errTimeLimit = errors.New("time limit")
	errFlood     = errors.New("too much output")
)

// Run runs the command with the input, which is short enough for a pipe to
// hold. It returns an error only if the command cannot start or ctx ends.
func Run(ctx context.Context, command []string, input string, limit time.Duration) (Result, error) {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	cmd := exec.CommandContext(running, command[0], command[1:]...)
	cmd.Cancel = func() error { return killGroup(cmd.Process) }
	cmd.SysProcAttr = ownGroup()

	// With pipes of its own, Wait does not wait for a child's children.
	var stdin, stdout, stderr pipe
	for _, p := range []*pipe{&stdin, &stdout, &stderr} {
		if err := p.open(); err != nil {
			return Result{}, err
		}
		defer p.r.Close()
		defer p.w.Close()
	}
	if _, err := stdin.w.WriteString(input); err != nil {
		return Result{}, err
	}
	stdin.w.Close()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin.r, stdout.w, stderr.w
	if err := cmd.Start(); err != nil {
		return Result{}, err
	}
	stdout.w.Close()
	stderr.w.Close()

	var output []byte
	var errorOutput headAndTail
	var reading sync.WaitGroup
	reading.Go(func() {
		output, _ = io.ReadAll(io.LimitReader(stdout.r, maxOutput+1))
		if len(output) > maxOutput {
			stop(errFlood)
		}
	})
	reading.Go(func() { io.Copy(&errorOutput, stderr.r) })

	timer := time.AfterFunc(limit, func() { stop(errTimeLimit) })
	failure := cmd.Wait()
	timer.Stop()
	killLeftovers(cmd.Process)
	grace := time.AfterFunc(pipeGrace, func() { stdout.r.Close(); stderr.r.Close() })
	reading.Wait()
	grace.Stop()

	r := Result{Answer: checker.ReadAnswer(output), Stderr: errorOutput.String()}
	switch cause := context.Cause(running); {
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case cause == errFlood:
		r.Kind, r.Ending = checker.Unreadable, fmt.Sprintf("stopped after %d KiB of output", maxOutput>>10)
	case cause == errTimeLimit:
		r.Kind, r.Ending = checker.TimedOut, fmt.Sprintf("stopped after %v", limit)
	case failure != nil:
		r.Kind, r.Ending = checker.Crashed, failure.Error()
	}
	return r, nil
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

func (e *headAndTail) Write(data []byte) (int, error) {
	const size = 1 << 10
	n := min(len(data), size-len(e.head))
	e.head, e.tail = append(e.head, data[:n]...), append(e.tail, data[n:]...)
	if extra := len(e.tail) - size; extra > 0 {
		e.tail, e.cut = append(e.tail[:0], e.tail[extra:]...), true
	}
	return len(data), nil
}

func (e *headAndTail) String() string {
	gap := ""
	if e.cut {
		gap = "\n[…]\n"
	}
	return strings.ToValidUTF8(string(e.head)+gap+string(e.tail), "\ufffd")
}
