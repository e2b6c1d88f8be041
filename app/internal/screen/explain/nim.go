package explain

import (
	"slices"

	"wallgame/app/internal/doc"
	"wallgame/app/internal/engine"
	"wallgame/app/internal/messages"
	"wallgame/app/internal/scene"
	"wallgame/solver"
)

// A Nim is open pieces as heaps of counters, with the move that evens the binary columns.
type Nim struct {
	Heaps         []engine.Piece         // none is empty, and the one to take from is the first
	Rest, RestXOR int                    // the heaps too many to list
	Leave         doc.Maybe[int]         // what to leave of the first heap, unless the columns are even
	Move          doc.Maybe[solver.Cell] // that does so on the board, unless the pieces are only previewed
}

// nimOf returns the heaps that the previewed move leaves or, without one, those of the position.
func nimOf(drawn scene.Scene, e *engine.Explanation) Nim {
	pieces := e.Pieces
	if drawn.Preview.OK {
		sum := e.Sum(drawn.Preview.Value.Cell)
		pieces = slices.Concat(sum.Parts, sum.Others)
	}
	total := engine.XOR(pieces)
	n := Nim{Heaps: slices.DeleteFunc(slices.Clone(pieces), func(r engine.Piece) bool { return r.Value == 0 })}
	if i := slices.IndexFunc(n.Heaps, func(r engine.Piece) bool { return r.Value^total < r.Value }); i >= 0 {
		n.Heaps[0], n.Heaps[i] = n.Heaps[i], n.Heaps[0]
		n.Leave = doc.Some(n.Heaps[0].Value ^ total)
	}
	if n.Leave.OK && !drawn.Preview.OK {
		for c := range drawn.Board.Unmarked(n.Heaps[0].Rect) {
			if e.Leaves(c) == n.Leave.Value {
				n.Move = doc.Some(c)
				break
			}
		}
	}
	n.Heaps, n.Rest, n.RestXOR = shortened(n.Heaps, listedPieces)
	return n
}

// Sentence says how to even the columns, or why no move can.
func (n Nim) Sentence() messages.Message {
	if !n.Leave.OK {
		return T("Every column is even, which is what XOR 0 means, so whoever must move now loses.")
	}
	take := T("The marked columns are odd. Take the heap of {1} ({3}) down to {2}, and every column is even.",
		n.Heaps[0].Value, n.Leave.Value, messages.RectName(n.Heaps[0].Rect))
	if n.Move.OK {
		return messages.Sentences.With(take, T("{1} does that, and so wins.", messages.CellName(n.Move.Value)))
	}
	return messages.Sentences.With(take, T("That is the opponent’s winning reply."))
}
