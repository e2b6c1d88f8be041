package main

import (
	"bytes"
	"context"
	"encoding/json"
	"strconv"
	"sync"

	"wallgame/solver"
)

// A format writes the answer for one board, and solves only as much of the board as that answer needs.
// Boards are numbered from 1.
type format func(out *output, number int, board solver.Board, s solving) error

// solving holds what a format needs in order to solve a board.
type solving struct {
	ctx      context.Context
	table    *solver.Table
	progress func(share float64)
}

func (s solving) wholeTable(board solver.Board) (*solver.Table, error) {
	return s.table, s.table.Update(s.ctx, board, s.progress)
}

// firstWins reports whether the first player wins. It stops at the first winning move, which on a large
// board saves most of the work.
func (s solving) firstWins(board solver.Board) (bool, error) {
	for _, err := range s.table.FindWinningMoves(s.ctx, board, s.progress) {
		return err == nil, err
	}
	return false, nil
}

func winner(firstWins bool) string {
	if firstWins {
		return "First"
	}
	return "Second"
}

func writeWinner(out *output, _ int, board solver.Board, s solving) error {
	firstWins, err := s.firstWins(board)
	if err != nil {
		return err
	}
	out.WriteString(winner(firstWins))
	return out.WriteByte('\n')
}

type answer struct {
	Height       int      `json:"height"`
	Width        int      `json:"width"`
	Winner       string   `json:"winner"`
	Grundy       int      `json:"grundy"`
	WinningMoves [][2]int `json:"winningMoves"`
}

func writeJSON(out *output, _ int, board solver.Board, s solving) error {
	table, err := s.wholeTable(board)
	if err != nil {
		return err
	}
	grundy, err := table.Value(board.Bounds())
	if err != nil {
		return err
	}
	moves, err := table.WinningMoves(solver.Start(board))
	if err != nil {
		return err
	}
	a := answer{board.Height(), board.Width(), winner(grundy != 0), grundy, make([][2]int, len(moves))}
	for i, c := range moves {
		a.WinningMoves[i] = [2]int{c.Row + 1, c.Col + 1}
	}
	return json.NewEncoder(out).Encode(&a)
}

// writeTable writes a line of CSV for each rectangle, sorted by top, left, bottom and right.
func writeTable(out *output, number int, board solver.Board, s solving) error {
	table, err := s.wholeTable(board)
	if err != nil {
		return err
	}
	if number == 1 {
		out.WriteString("board,top,left,bottom,right,value\n")
	}
	for corner := range board.Height() * board.Width() {
		top, left := corner/board.Width(), corner%board.Width()
		start := appendFields(make([]byte, 0, 32), number, top+1, left+1)
		for bottom := top + 1; bottom <= board.Height(); bottom++ {
			for right := left + 1; right <= board.Width(); right++ {
				value, err := table.Value(solver.Rect{Top: top, Left: left, Bottom: bottom, Right: right})
				if err != nil {
					return err
				}
				line := appendFields(start, bottom, right, value)
				line[len(line)-1] = '\n'
				out.Write(line)
			}
			// The CSV for a 64×64 board is 70 MB, which is too much to keep in memory, so it is sent in chunks.
			if err := out.sendIfFull(); err != nil {
				return err
			}
		}
	}
	return nil
}

// appendFields appends each number and a comma.
func appendFields(line []byte, numbers ...int) []byte {
	for _, n := range numbers {
		line = append(strconv.AppendInt(line, int64(n), 10), ',')
	}
	return line
}

// A chunk is sent within a few lines of reaching chunkSize, so it stays under 64 KiB.
const chunkSize = 60 << 10

var emptyChunks = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// An output gathers a job's lines into chunks, which batch.print writes out. Only whole lines may be sent, so that an
// interrupted run ends with a whole answer.
type output struct {
	*bytes.Buffer
	chunks chan<- *bytes.Buffer
	ctx    context.Context
}

func newOutput(ctx context.Context, chunks chan<- *bytes.Buffer) *output {
	return &output{emptyChunks.Get().(*bytes.Buffer), chunks, ctx}
}

func (o *output) sendIfFull() error {
	if o.Len() < chunkSize {
		return nil
	}
	return o.send()
}

// send puts the current chunk in the job's queue and starts a new one. It waits if the queue is full.
func (o *output) send() error {
	select {
	case o.chunks <- o.Buffer:
		o.Buffer = emptyChunks.Get().(*bytes.Buffer)
		return nil
	case <-o.ctx.Done():
		return o.ctx.Err()
	}
}

// release returns the unsent chunk to the pool.
func (o *output) release() {
	o.Reset()
	emptyChunks.Put(o.Buffer)
}
