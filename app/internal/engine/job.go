package engine

import (
	"encoding/json"
	"reflect"

	"wallgame/app/internal/game/maker"
	"wallgame/solver"
)

// A Job is one kind of work that the worker can do. The worker runs the same
// program as the page, so a job that a screen declares is known to both.
type Job[In, Out any] struct{ Name string }

// An anyJob is a job with its types hidden, so that all jobs fit in one table.
type anyJob struct {
	run        func(w Worker, input json.RawMessage) (output any, err error)
	readOutput func(json.RawMessage) any
}

var jobs = map[string]anyJob{}

// NewJob declares a job. Call it to initialise a package-level variable, so that the worker registers the job too. The
// job's input and output travel as JSON.
func NewJob[In, Out any](name string, run func(Worker, In) (Out, error)) Job[In, Out] {
	if _, taken := jobs[name]; taken {
		panic("two jobs are named " + name)
	}
	jobs[name] = anyJob{
		run:        func(w Worker, input json.RawMessage) (any, error) { return run(w, Decode[In](input)) },
		readOutput: func(output json.RawMessage) any { return Decode[Out](output) },
	}
	return Job[In, Out]{name}
}

// A Call is a job with its input. The zero Call asks the worker to stop what it is doing and start nothing new.
type Call struct {
	Job   string
	input any
}

// With returns a call of the job.
func (j Job[In, Out]) With(input In) Call { return Call{j.Name, input} }

// Input returns the input of c, if that is a call of this job.
func (j Job[In, Out]) Input(c Call) (In, bool) {
	input, ok := c.input.(In)
	return input, ok && c.Job == j.Name
}

// Equal reports whether c and other are calls of the same job with equal inputs.
func (c Call) Equal(other Call) bool {
	return c.Job == other.Job && reflect.DeepEqual(c.input, other.input)
}

// Request returns the message that asks the worker for c.
func (c Call) Request(id int) Request { return Request{ID: id, Job: c.Job, Input: Encode(c.input)} }

// ReadOutput decodes the output in r, which must be the final reply to c. The result has the job's Out type.
func (c Call) ReadOutput(r Reply) any { return jobs[c.Job].readOutput(r.Output) }

// A Request is a message from the page to the worker. It cancels all earlier ones.
type Request struct {
	ID    int
	Job   string
	Input json.RawMessage
}

// A Reply is a message from the worker to the page. While a request runs, its replies carry Progress. The final reply
// carries either Output or Error.
type Reply struct {
	ID       int
	Progress Progress        `json:",omitzero"`
	Output   json.RawMessage `json:",omitzero"`
	Error    string          `json:",omitzero"`
}

// Progress is how far a long request has come.
type Progress struct {
	Fraction float64 // how much of the board has been solved, from 0 to 1
	Tried    int     // how many boards a search has tried
}

// Encode returns the JSON of a message, or of a part of one. The page and the worker are
// one program, so a value that Encode or [Decode] cannot handle is a bug, and they panic.
func Encode(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// Decode reads what [Encode] wrote.
func Decode[T any](data []byte) (value T) {
	if err := json.Unmarshal(data, &value); err != nil {
		panic(err)
	}
	return value
}

// A Dealing says which puzzle to deal. The same Dealing always gives the same board.
type Dealing struct {
	Difficulty maker.Difficulty
	Seed       uint64

	// These make a puzzle differ from the one before it, as [maker.GenerateAfter] describes.
	Previous   solver.Board `json:",omitzero"`
	PreferDeep bool
}

// DealPuzzle is the job of dealing a puzzle, which more than one screen needs.
var DealPuzzle = NewJob("deal-puzzle", func(w Worker, d Dealing) (solver.Board, error) {
	return maker.GenerateAfter(w, w.Spare, d.Difficulty, d.Seed, d.Previous, d.PreferDeep)
})
