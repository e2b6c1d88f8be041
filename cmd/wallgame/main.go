// Wallgame prints who wins each board of the Wall Making Game in its input,
// as the contest judge expects. Run it with -h for its usage.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"

	"wallgame/solver"
)

const usage = `usage: wallgame [-json] [file]

Reads boards from the file, or from standard input, and prints First or Second
for each: the player who wins it. A board is its height and width (1 to 64) and
then its rows, with . for an empty cell and X for a marked one:

	2 2
	X.
	..

`

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run returns the exit status: 1 for bad input, 2 for bad arguments.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	flags := flag.NewFlagSet("wallgame", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "print for each board an object with its size, winner, Grundy value\nand winning moves, as [row, column] counted from 1")
	printUsage := func(w io.Writer) {
		fmt.Fprint(w, usage)
		flags.SetOutput(w)
		flags.PrintDefaults()
	}
	flags.SetOutput(stderr)
	flags.Usage = func() {} // printed below, where it is known whether it was asked for
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		printUsage(stdout)
		return 0
	case err != nil || flags.NArg() > 1:
		printUsage(stderr)
		return 2
	}
	boards, err := readBoards(flags.Arg(0), stdin)
	if err == nil {
		err = printAnswers(stdout, boards, *asJSON)
	}
	if err != nil {
		fmt.Fprintln(stderr, "wallgame:", err)
		return 1
	}
	return 0
}

func readBoards(name string, stdin io.Reader) ([]solver.Board, error) {
	input, prefix := stdin, ""
	if name != "" && name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		input, prefix = file, name+": "
	}
	// One byte more than the limit is enough for Parse to refuse it.
	text, err := io.ReadAll(io.LimitReader(input, solver.MaxText+1))
	if err != nil {
		return nil, err
	}
	boards, err := solver.Parse(text)
	if err != nil {
		return nil, fmt.Errorf("%s%w", prefix, err)
	}
	return boards, nil
}

type answer struct {
	Height       int      `json:"height"`
	Width        int      `json:"width"`
	Winner       string   `json:"winner"`
	Grundy       int      `json:"grundy"`
	WinningMoves [][2]int `json:"winningMoves"`
}

func printAnswers(stdout io.Writer, boards []solver.Board, asJSON bool) error {
	out := bufio.NewWriter(stdout)
	var table solver.Table
	for _, board := range boards {
		a, err := solve(&table, board)
		if err != nil {
			return err
		}
		if asJSON {
			err = json.NewEncoder(out).Encode(a)
		} else {
			_, err = fmt.Fprintln(out, a.Winner)
		}
		if err != nil {
			return err
		}
	}
	return out.Flush()
}

func solve(table *solver.Table, board solver.Board) (answer, error) {
	a := answer{Height: board.Height(), Width: board.Width(), Winner: "Second", WinningMoves: [][2]int{}}
	err := table.Update(context.Background(), board, nil)
	if err != nil {
		return a, err
	}
	if a.Grundy, err = table.Value(board.Bounds()); a.Grundy != 0 {
		a.Winner = "First"
	}
	moves, movesErr := table.WinningMoves(solver.Start(board))
	for _, c := range moves {
		a.WinningMoves = append(a.WinningMoves, [2]int{c.Row + 1, c.Col + 1})
	}
	return a, errors.Join(err, movesErr)
}
