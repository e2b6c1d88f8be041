package engine

import (
	"context"
	"encoding/json"
	"fmt"

	"wallgame/app/internal/game/maker"
	"wallgame/app/internal/game/strategy"
	"wallgame/solver"
)

// A Job is work that one screen has the worker do. The worker runs the same
// program as the page, so a job that a screen declares is known to both.
type Job[In, Out any] struct{ name string }

// A Worker is what a job works with.
type Worker struct {
	context.Context
	Asked  *strategy.Analyzer // of the query's board, if the job follows a query
	Spare  *strategy.Analyzer // for any other board, so that a cancelled job costs the user's nothing
	Report func(Progress)     // to be called often: that is when a newer request can cancel the job
}

// An anyJob is a job whose types are known only to its functions.
type anyJob struct {
	run                   func(Worker, any) (any, error)
	readInput, readOutput func(json.RawMessage) (any, error)
}

var jobs = map[string]anyJob{}

// NewJob declares a job, in a package-level variable. Its input and output travel as JSON.
func NewJob[In, Out any](name string, run func(Worker, In) (Out, error)) Job[In, Out] {
	if _, taken := jobs[name]; taken {
		panic("two jobs are named " + name)
	}
	jobs[name] = anyJob{func(w Worker, in any) (any, error) { return run(w, in.(In)) }, read[In], read[Out]}
	return Job[In, Out]{name}
}

func read[T any](data json.RawMessage) (any, error) {
	var value T
	err := json.Unmarshal(data, &value)
	return value, err
}

// A Call asks for a job to be done. The zero Call asks for none.
type Call struct {
	Job   string
	Input any
}

// A Result is what a job gave. The zero Result is none.
type Result struct {
	Job    string
	Output any
}

// With returns a call of the job.
func (j Job[In, Out]) With(input In) Call { return Call{j.name, input} }

// Input returns the input of c, if that is a call of this job.
func (j Job[In, Out]) Input(c Call) (In, bool) {
	input, ok := c.Input.(In)
	return input, ok && c.Job == j.name
}

// Output returns the output in r, if that is a result of this job.
func (j Job[In, Out]) Output(r Result) (Out, bool) {
	output, ok := r.Output.(Out)
	return output, ok && r.Job == j.name
}

// UnmarshalJSON gives the input its job's type.
func (c *Call) UnmarshalJSON(data []byte) error {
	job, message, err := readMessage(data)
	if err == nil {
		c.Job = message.Job
		c.Input, err = job.readInput(message.Input)
	}
	return err
}

// UnmarshalJSON gives the output its job's type.
func (r *Result) UnmarshalJSON(data []byte) error {
	job, message, err := readMessage(data)
	if err == nil {
		r.Job = message.Job
		r.Output, err = job.readOutput(message.Output)
	}
	return err
}

type message struct {
	Job           string
	Input, Output json.RawMessage
}

func readMessage(data []byte) (anyJob, message, error) {
	var m message
	err := json.Unmarshal(data, &m)
	job, known := jobs[m.Job]
	if err == nil && !known {
		err = fmt.Errorf("there is no job %q", m.Job)
	}
	return job, m, err
}

// A Dealing names a dealt puzzle.
type Dealing struct {
	Difficulty maker.Difficulty
	Seed       uint64
}

// DealPuzzle is the job of dealing one, which more than one screen has.
var DealPuzzle = NewJob("deal-puzzle", func(w Worker, d Dealing) (solver.Board, error) {
	return maker.Generate(w, w.Spare, d.Difficulty, d.Seed)
})
