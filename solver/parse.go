package solver

import "wallgame/solver/internal/reader"

// MaxText is the most bytes that [Parse] reads.
const MaxText = 16 << 20

// Parse returns the boards in text, of which there is at least one, or else a
// [*ParseError]. It takes time in proportion to the length of the text.
//
// The plain form is the judge's, as [Board.String] writes it. Parse also reads
// what people paste: UTF-16, either letter case, separators between cells, a
// size written in another way or left out, and the prose or source code around
// a board. It refuses whatever could be read as more than one board.
func Parse(text []byte) ([]Board, error) {
	var boards []Board
	if e := reader.Read(text, func(rows []uint64, width int) { boards = append(boards, packBoard(rows, width)) }); e != nil {
		return nil, &ParseError{ErrorKind(e.Kind), e.Line, e.Column, e.Char, e.Got, e.Want}
	}
	return boards, nil
}
