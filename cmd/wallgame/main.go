// Wallgame prints who wins each board of the Wall Making Game in its input,
// as the contest judge expects. Run it with -h for its usage.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"wallgame/solver"
)

const usage = `usage: wallgame [-json | -table] [file]

Reads boards from the file, or from standard input, and prints First or Second
for each: the player who wins it. A board is its height and width (1 to 64) and
then its rows, with . for an empty cell and X for a marked one:

	2 2
	X.
	..

`

// memoryGoal makes the garbage collector work harder as the heap nears it. By default the heap may
// grow to twice what is in use, which is too much when the input holds millions of boards.
const memoryGoal = 90 << 20

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryGoal)
	}
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run runs the command and returns its exit status: 0 for success, 1 for bad input, 2 for bad arguments.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("wallgame", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "print for each board an object with its size, winner, Grundy value\n"+
		"and winning moves, as [row, column] counted from 1")
	asTable := flags.Bool("table", false, "print the Grundy value of every rectangle as CSV, with boards, rows\n"+
		"and columns counted from 1 and both ends included")
	printUsage := func(w io.Writer) {
		fmt.Fprint(w, usage)
		flags.SetOutput(w)
		flags.PrintDefaults()
	}
	flags.SetOutput(stderr)
	flags.Usage = func() {} // the usage is printed below instead, so that -h can send it to standard output
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		printUsage(stdout)
		return 0
	case err != nil || flags.NArg() > 1:
		printUsage(stderr)
		return 2
	case *asJSON && *asTable:
		fmt.Fprintln(stderr, "wallgame: -json and -table cannot be used together")
		printUsage(stderr)
		return 2
	}
	write := writeWinner
	if *asJSON {
		write = writeJSON
	} else if *asTable {
		write = writeTable
	}
	boards, guesses, err := readBoards(flags.Arg(0), stdin)
	if err == nil {
		if len(guesses) > 0 {
			fmt.Fprintln(stderr, "wallgame:", describeGuesses(boards, guesses))
		}
		err = printAnswers(stdout, boards, write, newMeter(stdout, stderr))
	}
	if err != nil {
		fmt.Fprintln(stderr, "wallgame:", err)
		return 1
	}
	return 0
}

func readBoards(name string, stdin io.Reader) ([]solver.Board, []solver.Guess, error) {
	input, prefix := stdin, ""
	if name != "" && name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, nil, err
		}
		defer file.Close()
		input, prefix = file, name+": "
	}
	// One byte more than the limit is enough for Read to refuse it.
	text, err := io.ReadAll(io.LimitReader(input, solver.MaxText+1))
	if err != nil {
		return nil, nil, err
	}
	boards, guesses, err := solver.Read(text)
	if err != nil {
		return nil, nil, fmt.Errorf("%s%w", prefix, err)
	}
	return boards, guesses, nil
}

// describeGuesses describes the first guess and counts the others, in one line.
func describeGuesses(boards []solver.Board, guesses []solver.Guess) string {
	first, last := guesses[0], guesses[len(guesses)-1]
	lines := fmt.Sprintf("lines %d–%d", first.FirstLine, first.LastLine)
	if first.FirstLine == first.LastLine {
		lines = fmt.Sprintf("line %d", first.FirstLine)
	}
	board := boards[first.Board]
	text := fmt.Sprintf("Read %d×%d from %s; %v", board.Height(), board.Width(), lines, first.Reason)
	if len(guesses) > 1 {
		text += fmt.Sprintf(" (the first of %d guessed boards; the last ends on line %d)", len(guesses), last.LastLine)
	}
	return text
}
