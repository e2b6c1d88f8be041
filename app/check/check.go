// Package check runs someone's solution to the Wall Making Game on many boards, and reports the smallest that
// it fails. It is public so that wallcheck and the build can reach the judge, which is internal to the page.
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
	Seed   uint64 // of the fresh boards
	Site   string // the page's address, to which a link's fragment is added

	// A solution fails if it exceeds one of these on a board. The judge is Baekjoon Online Judge (BOJ). It gave
	// slower languages an allowance of extra time and memory, so the language is guessed from the command's name.
	TimeLimit time.Duration // of CPU time; 0 for the judge's
	WaitLimit time.Duration // of time asleep or blocked; 0 for TimeLimit, or 10 s if that is 0 too
	MemoryMB  int           // 0 for the judge's

	// Strict gives no allowance for the language, and wants exactly First or Second and a line end.
	// Otherwise white space around the word, or the Grundy value in its place, only gets a note.
	Strict bool

	// Progress, unless nil, is called at the start of a stage and after each board,
	// one call at a time. The total is 0 where it is not known.
	Progress func(stage string, done, total int)
}

// A Report is the result of Run.
type Report struct {
	Outcome  string   `json:"outcome"` // passed, wrong, crash, timeout, memory, format or unreadable
	Boards   int      `json:"boards"`  // how many different ones were run
	ByValue  bool     `json:"byValue"` // some output was a number, and was compared with the Grundy value
	*Failure          // nil if the solution passed
	Notes    []string `json:"notes,omitempty"` // advice, in English
	Limits   Limits   `json:"limits"`

	// The most that any board took, and those boards.
	CPUSeconds  float64 `json:"cpuSeconds"`
	MemoryMB    float64 `json:"memoryMB"`
	CPUBoard    Board   `json:"cpuBoard"`
	MemoryBoard Board   `json:"memoryBoard"`
}

// A Board is one that a solution was run on.
type Board struct {
	Text string `json:"text"`           // as the judge gives it
	File string `json:"file,omitempty"` // its name in the pack, if it is from there
	Link string `json:"link"`           // opens it in Explain
}

// A Failure is the smallest board found on which a solution fails.
type Failure struct {
	Board   string `json:"board"` // as the judge gives it
	Want    string `json:"want"`
	Got     string `json:"got"`  // the start of the output, on one line
	Link    string `json:"link"` // opens the board in Explain
	Mistake string `json:"mistake,omitempty"`
	Ending  string `json:"ending,omitempty"` // the exit status or signal, or why the run was stopped
	Stderr  string `json:"stderr,omitempty"` // its start and end, unless the outcome is wrong
}

// InSetup reports whether the mistake lies in how the solution is run or reads its
// input. Then it fails whatever the board, and Board is only the first of them.
func (f Failure) InSetup() bool { return judge.Mistake(f.Mistake).InSetup() }

// Run runs the command once for each board, with the board on its standard
// input: first the pack, then fresh boards, and then smaller ones if any failed.
//
// It returns an error if the command cannot start, or if ctx ends before a
// failure is found. After that, the end of ctx only cuts the search short.
//
// On Unix each run goes through a new copy of the calling program, which this
// package takes over before its main function starts.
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
		// Stored, since compressed bytes may change with the version of Go.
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
