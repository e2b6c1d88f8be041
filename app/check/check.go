// Package check runs someone's solution to the Wall Making Game on many boards, and reports the smallest failing board
// that it finds. It is public because wallcheck and the build need package judge, which is internal to app and so
// cannot be imported from cmd.
package check

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"wallgame/app/check/internal/process"
	"wallgame/app/internal/game/judge"
	"wallgame/solver"
)

// Options say how to test a solution.
type Options struct {
	Jobs   int    // how many boards to run at once; at least 1
	Boards int    // how many newly generated ("fresh") boards to run after the test pack
	Seed   uint64 // the seed from which the fresh boards are generated
	Site   string // the page's address, to which a link's fragment is added

	// A solution fails if it exceeds one of these limits on a board. The defaults are those of the judge, Baekjoon
	// Online Judge (BOJ). BOJ gave slower languages an allowance of extra time and memory, so the solution's language
	// is guessed from the command's name.
	TimeLimit time.Duration // CPU time; 0 means the judge's limit
	WaitLimit time.Duration // time spent asleep or blocked; 0 means TimeLimit, or 10 s if that is 0 too
	MemoryMB  int           // 0 means the judge's limit

	// Strict gives slower languages no extra time or memory, and requires exactly First or Second and a line end.
	// Without it, white space around the word, or the Grundy value in its place, passes with a note.
	Strict bool

	// Progress, unless it is nil, is called at the start of each stage and after each board. The calls never overlap.
	// The total is 0 if it is not known.
	Progress func(stage string, done, total int)
}

// A Report is the result of Run.
type Report struct {
	Outcome  string   `json:"outcome"` // passed, wrong, crash, timeout, memory, format or unreadable
	Boards   int      `json:"boards"`  // how many different boards were run
	ByValue  bool     `json:"byValue"` // some output was a number, and was compared with the Grundy value
	*Failure          // nil if the solution passed
	Notes    []string `json:"notes,omitempty"` // advice, in English
	Limits   Limits   `json:"limits"`

	// These are the most CPU time and memory that any run took, and the boards on which that happened.
	CPUSeconds  float64 `json:"cpuSeconds"`
	MemoryMB    float64 `json:"memoryMB"`
	CPUBoard    Board   `json:"cpuBoard"`
	MemoryBoard Board   `json:"memoryBoard"`
}

// A Board is one that a solution was run on.
type Board struct {
	Text string `json:"text"`           // the board in the judge's input format
	File string `json:"file,omitempty"` // its file name in the test pack, if it comes from there
	Link string `json:"link"`           // a link that opens the board on the Explain screen
}

// A Failure is the smallest board found on which a solution fails.
type Failure struct {
	Board   string `json:"board"` // the board in the judge's input format
	Want    string `json:"want"`
	Got     string `json:"got"`  // the start of the output, on one line
	Link    string `json:"link"` // a link that opens the board on the Explain screen
	Mistake string `json:"mistake,omitempty"`
	Ending  string `json:"ending,omitempty"` // the exit status or signal, or why the run was stopped
	Stderr  string `json:"stderr,omitempty"` // the start and end of standard error, if it may help
}

// InSetup reports whether the mistake lies in how the solution is run or reads its input. Such a solution fails on any
// board, so there is nothing special about the one in f.Board.
func (f Failure) InSetup() bool { return judge.Mistake(f.Mistake).InSetup() }

// Run runs the command once for each board, with the board on its standard
// input: first the pack, then fresh boards, and then smaller ones if any failed.
//
// It returns an error if the command cannot start, or if ctx ends before a failure is found. If ctx ends later, Run
// reports the smallest failure that it has found so far.
//
// On Unix, Run starts the solution through a new copy of the calling program. In that copy, an init function launches
// the solution and then exits, so the program's main function never runs.
func Run(ctx context.Context, command []string, options Options) (Report, error) {
	if len(command) == 0 || options.Jobs < 1 || min(options.TimeLimit, options.WaitLimit) < 0 || options.MemoryMB < 0 {
		return Report{}, errors.New("check: a run needs a command, a job, and limits that are not negative")
	}
	t := newTrial(command[0], options)
	limits := process.Limits{CPU: t.TimeLimit, Wait: t.WaitLimit, Memory: int64(t.MemoryMB) << 20}
	t.solution = func(ctx context.Context, b solver.Board) (process.Result, error) {
		return process.Run(ctx, command, b.String(), limits)
	}
	return t.run(ctx)
}

// Archive returns the test pack as a zip of test/NNN.in and test/NNN.out, the
// layout that online-judge-tools reads. The bytes are always the same.
func Archive() []byte {
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	add := func(name, text string) {
		// The files are not compressed, because the compressed bytes could change with the version of Go.
		header := &zip.FileHeader{Name: name, Method: zip.Store, Modified: time.Date(2020, 1, 1, 12, 0, 0, 0, time.UTC)}
		header.SetMode(0o644)
		file, err := w.CreateHeader(header)
		if err == nil {
			_, err = io.WriteString(file, text)
		}
		if err != nil {
			panic(err) // writing to memory cannot fail
		}
	}
	for _, c := range judge.Pack() {
		add(c.Name()+".in", c.Board.String())
		add(c.Name()+".out", judge.Winner(c.Value)+"\n")
	}
	if err := w.Close(); err != nil {
		panic(err)
	}
	return archive.Bytes()
}
