package explain

import (
	"iter"
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/game/shape"
	"wallgame/app/internal/game/strategy"
	"wallgame/app/internal/session"
	"wallgame/solver"
)

// A replyQuery asks how to win when these pieces of the board are left.
type replyQuery struct {
	Board  solver.Board
	Pieces []solver.Rect
}

// A reply is a winning move, with all the pieces that are left after it.
type reply struct {
	Wall doc.Wall
	Left []engine.Piece
}

// findReply looks for the reply that beats the selected move. Finding one
// for every move in advance would take too long on a large board.
var findReply = engine.NewJob("reply", func(w engine.Worker, q replyQuery) (doc.Maybe[reply], error) {
	table, err := w.Solve(q.Board)
	if err != nil {
		return doc.Maybe[reply]{}, err
	}
	return clearestReply(table, q), nil
})

// replyQueryOf returns the query that asks for a reply to the selected move. It returns false if no legal move is
// selected, or if the winning moves are still hidden.
func replyQueryOf(s session.State) (replyQuery, bool) {
	wall, ok := selectedMove(s)
	if !ok || stageOf(s) < movesShown {
		return replyQuery{}, false
	}
	return replyQuery{s.Doc.Board, piecesAfter(s.Doc.Board, openPieces(s), wall)}, true
}

// openPieces returns the piece that the user has stepped into or, if there is none, all the pieces of the position.
func openPieces(s session.State) []solver.Rect {
	if isInPiece(s.Doc) {
		return []solver.Rect{s.Doc.Focus()}
	}
	return s.Game.Regions()
}

// piecesAfter returns the pieces that still have a white cell after a move.
func piecesAfter(b solver.Board, pieces []solver.Rect, move doc.Wall) []solver.Rect {
	parts := move.Piece.Split(move.Cell)
	return slices.DeleteFunc(slices.Concat(parts[:], pieces), func(r solver.Rect) bool {
		return r == move.Piece || !doc.HasMove(b, r)
	})
}

// clearestReply returns the winning move whose pieces are easiest for a person to work out, such as one that leaves
// only matching pieces. It compares only the first few winning moves.
func clearestReply(table *strategy.Analyzer, q replyQuery) doc.Maybe[reply] {
	const mostCompared = 16 // a large board can have hundreds of winning moves, each leaving hundreds of pieces
	var best doc.Wall
	compared, leastLoad := 0, 0
	for move := range winningMoves(table, q) {
		if load := shape.Read(q.Board, piecesAfter(q.Board, q.Pieces, move)).CellsToKnow(); compared == 0 || load < leastLoad {
			best, leastLoad = move, load
		}
		if compared++; compared == mostCompared {
			break
		}
	}
	if compared == 0 {
		return doc.Maybe[reply]{}
	}
	found := reply{Wall: best}
	for _, r := range piecesAfter(q.Board, q.Pieces, best) {
		found.Left = append(found.Left, engine.Piece{Rect: r, Value: table.RectValue(r)})
	}
	return doc.Some(found)
}

// winningMoves yields the moves after which the values of the pieces XOR to 0.
func winningMoves(table *strategy.Analyzer, q replyQuery) iter.Seq[doc.Wall] {
	xor := func(pieces ...solver.Rect) (total int) {
		for _, r := range pieces {
			total ^= table.RectValue(r)
		}
		return total
	}
	return func(yield func(doc.Wall) bool) {
		total := xor(q.Pieces...)
		for _, piece := range q.Pieces {
			others := total ^ xor(piece)
			for c := range q.Board.Unmarked(piece) {
				if parts := piece.Split(c); xor(parts[:]...) == others && !yield(doc.Wall{Cell: c, Piece: piece}) {
					return
				}
			}
		}
	}
}
